//! The backups and other copies of a save. Their number is limited.

use lutin_core::input::SaveFault;

use super::record::Contents;
use super::storage::{Failure, Slot, Storage};

/// The first backup is the same as the save. The others are the save as the last two runs that changed it found it.
pub(super) const BACKUPS: u32 = 3;
const MOST_KEPT: u32 = 3;

/// Writes something that matters more than backups. If the storage is full, they are removed, the oldest first.
pub(super) fn write_making_room(
    storage: &mut dyn Storage,
    name: &str,
    slot: Slot,
    bytes: &[u8],
) -> Result<(), Failure> {
    let mut outcome = storage.write(name, slot, bytes);
    for age in (1..=BACKUPS).rev() {
        if !matches!(outcome, Err(Failure { fault: SaveFault::Full, .. })) {
            break;
        }
        let removed = storage.names().iter().filter(|other| storage.remove(other, Slot::Backup(age))).count();
        if removed > 0 {
            outcome = storage.write(name, slot, bytes);
        }
    }
    outcome
}

/// Backs up a save that was just written. It is good without its backups, so a failure here is none of the player's concern.
pub(super) fn back_up(storage: &mut dyn Storage, name: &str, written: &[u8]) {
    let _ = storage.write(name, Slot::Backup(1), written);
}

/// Backs up what a run's first write has replaced, if that was a good save.
pub(super) fn back_up_as_found(storage: &mut dyn Storage, name: &str, found: Option<&[u8]>) {
    // It differs if the save was deleted, damaged or changed from outside, and may be the last good one.
    let newest = storage.read(name, Slot::Backup(1)).ok().flatten().map(Contents::Bytes);
    let last_written = newest.as_ref().filter(|newest| newest.bytes() != found && newest.is_json());
    for bytes in last_written.and_then(Contents::bytes).into_iter().chain(found) {
        let _ = storage.rename(name, Slot::Backup(2), Slot::Backup(3));
        let _ = storage.write(name, Slot::Backup(2), bytes);
    }
}

/// Keeps a save that is about to be replaced. With no `bytes` it cannot be read, and is moved.
pub(super) fn keep(storage: &mut dyn Storage, name: &str, bytes: Option<&[u8]>) -> Result<(), Failure> {
    // Neither a write that is tried again nor a failed attempt here may push the older ones out.
    let newest = storage.read(name, Slot::Kept(1));
    if bytes.is_some() && newest.as_ref().is_ok_and(|newest| newest.as_deref() == bytes) {
        return Ok(());
    }
    if !matches!(newest, Ok(None)) {
        for age in (1..MOST_KEPT).rev() {
            storage.rename(name, Slot::Kept(age), Slot::Kept(age + 1))?;
        }
    }
    match bytes {
        Some(bytes) => write_making_room(storage, name, Slot::Kept(1), bytes),
        None => storage.rename(name, Slot::Main, Slot::Kept(1)),
    }
}
