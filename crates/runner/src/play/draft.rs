//! Recording over the replay that is being played, without losing it.

use std::fs;
use std::path::PathBuf;

use lutin_formats::internal::is_same_file;

use crate::app::Options;
use crate::console::say;
use crate::error::Error;

/// A recording that is written beside the replay, and takes its place only once the run has ended well.
pub(super) struct Draft {
    path: PathBuf,
    replay: PathBuf,
    /// Whether this run has written the draft, and has neither kept it nor thrown it away.
    pub is_pending: bool,
}

impl Draft {
    /// If the options record over their replay, has them record to a draft instead.
    pub fn redirect(options: &mut Options) -> Option<Self> {
        let (replay, record) = (options.replay.as_ref()?, options.record.as_ref()?);
        if !record.is_file() || !is_same_file(replay, record) {
            return None;
        }
        // It is the file behind a link that is to be replaced.
        let replay = if record.is_symlink() { record.canonicalize().ok()? } else { record.clone() };
        let path = replay.with_added_extension("new");
        options.record = Some(path.clone());
        Some(Self { path, replay, is_pending: false })
    }

    /// Puts it in the replay's place.
    pub fn keep(mut self) -> Result<(), Error> {
        fs::rename(&self.path, &self.replay).map_err(Error::writing(&self.replay))?;
        self.is_pending = false;
        Ok(())
    }

    pub fn discard(mut self) {
        if std::mem::take(&mut self.is_pending) {
            // One that is left behind does no harm.
            let _ = fs::remove_file(&self.path);
        }
    }
}

impl Drop for Draft {
    /// For a run that failed or panicked.
    fn drop(&mut self) {
        if self.is_pending {
            say(format_args!("{:?} is as it was, and this run is recorded in {:?}", self.replay, self.path));
        }
    }
}
