//! JSON to a game's value, with a note of all that did not go into it.

use serde::de::DeserializeOwned;
use serde_json::Value;

use super::complaint::Complaint;
use super::extras::Extras;
use super::path::{Path, Step};
use super::repair::Repair;
use super::shelf::is_about_a_file;

/// Mending one kind of mismatch may take ten attempts.
const MOST_ATTEMPTS: usize = 400;

/// How a save differed from the type that it was loaded as.
#[derive(Clone, Debug, Default)]
pub(super) struct Misfits {
    /// The values that could not be loaded, and why.
    pub dropped: Vec<String>,
    /// The members that the type has no field for.
    pub unread: Vec<Path>,
    /// Those of them that can stay in the file.
    pub extras: Extras,
    /// The fields that the save lacked, and that have no default of their own.
    pub filled: Vec<String>,
    pub was_upgraded: bool,
}

type Stopped = serde_path_to_error::Error<serde_json::Error>;

/// The error is the one that the text gave as it was, or else that of a file which it names.
pub(super) fn read<T: DeserializeOwned>(text: &str) -> serde_json::Result<(T, Misfits)> {
    let mut value = None;
    let misfits = read_with(text, &mut |text| {
        let mut unread = Vec::new();
        let mut note_unread = |path: serde_ignored::Path| unread.push(Path::from(&path));
        let mut json = serde_json::Deserializer::from_str(text);
        value = Some(serde_path_to_error::deserialize(serde_ignored::Deserializer::new(
            &mut json,
            &mut note_unread,
        ))?);
        Ok(unread)
    })?;
    Ok((value.expect("an attempt has succeeded"), misfits))
}

/// `attempt` loads a text, and returns the members that it passed over. This is apart so that it is compiled once.
fn read_with(
    text: &str,
    attempt: &mut dyn FnMut(&str) -> Result<Vec<Path>, Stopped>,
) -> serde_json::Result<Misfits> {
    serde_json::from_str::<serde::de::IgnoredAny>(text)?;
    let first_stop = match attempt(text) {
        Ok(unread) if unread.is_empty() => return Ok(Misfits::default()),
        Ok(unread) => {
            let extras = Extras::of(&unread, &serde_json::from_str(text)?);
            return Ok(Misfits { unread, extras, ..Misfits::default() });
        }
        Err(stop) => stop,
    };

    let original: Value = serde_json::from_str(text)?;
    let mut repair = Repair::new(original.clone());
    let mut last_stop = None;
    for _ in 0..MOST_ATTEMPTS {
        let stop: &Stopped = last_stop.as_ref().unwrap_or(&first_stop);
        if is_about_a_file(stop.inner()) {
            return Err(last_stop.unwrap_or(first_stop).into_inner());
        }
        if !repair.mend(stop.path().into(), &Complaint::new(stop.inner())) {
            break;
        }
        match attempt(&repair.top.to_string()) {
            Ok(unread) if has_something_left(&original, &repair.top, &unread) => {
                let extras = Extras::of(&unread, &repair.top);
                let Repair { dropped, filled, .. } = repair;
                return Ok(Misfits { dropped, unread, extras, filled, was_upgraded: false });
            }
            Ok(_) => break,
            Err(stop) => last_stop = Some(stop),
        }
    }
    Err(first_stop.into_inner())
}

/// A save of which nothing was loaded is of another type altogether.
fn has_something_left(original: &Value, repaired: &Value, unread: &[Path]) -> bool {
    fn search(before: &Value, now: &Value, path: &mut Path, unread: &[Path]) -> bool {
        if unread.contains(path) {
            return false;
        }
        match (before, now) {
            (Value::Object(members), Value::Object(members_now)) => members.iter().any(|(name, member)| {
                path.0.push(Step::Member(name.clone()));
                let is_found = members_now.get(name).is_some_and(|now| search(member, now, path, unread));
                path.0.pop();
                is_found
            }),
            (Value::Array(items), Value::Array(items_now)) => {
                items.is_empty() || items_now.iter().any(|item| !item.is_null())
            }
            (Value::Number(_), Value::Number(_)) => {
                before.as_f64().map(f64::round) == now.as_f64().map(f64::round)
            }
            _ => before == now,
        }
    }
    search(original, repaired, &mut Path::default(), unread)
}
