//! Moments and tests that the author saves, as files in the game's folder.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use lutin_live::moment::Moment;

use super::timeline::Timeline;

const FOLDER: &str = "moments";
const EXTENSION: &str = "moment";

/// Writes the timeline's input, and the snapshots of its start and of one tick. Returns the file's path.
pub fn save(game_folder: &Path, name: &str, timeline: &Timeline, tick: u64) -> Result<PathBuf, String> {
    let snapshot_for = |tick| timeline.snapshot_for(tick).map(|(tick, snapshot)| (tick, snapshot.clone()));
    let moment = Moment {
        header: timeline.header.clone().unwrap_or_default(),
        start: timeline.start(),
        tick,
        end: timeline.end(),
        events: timeline.events_until(timeline.end()).to_vec(),
        snapshots: [timeline.start(), tick].into_iter().filter_map(snapshot_for).collect(),
    };
    let bytes = moment.to_file()?;
    let (path, mut file) = new_file(&game_folder.join(FOLDER), name, EXTENSION)?;
    file.write_all(&bytes).map_err(|error| format!("cannot write {}: {error}", path.display()))?;
    Ok(path)
}

/// The timeline, and the moment's tick in it.
pub fn load(game_folder: &Path, name: &str) -> Result<(Timeline, u64), String> {
    let named = game_folder.join(FOLDER).join(format!("{name}.{EXTENSION}"));
    let path = if !named.is_file() && Path::new(name).is_file() { name.into() } else { named };
    let read = fs::read(&path).map_err(|error| error.to_string()).and_then(|bytes| Moment::from_file(&bytes));
    let moment = read.map_err(|cause| format!("cannot read {}: {cause}", path.display()))?;
    let mut timeline = Timeline::of_input(Some(moment.header), moment.start..=moment.end, moment.events);
    for (tick, snapshot) in moment.snapshots {
        timeline.keep(tick, snapshot);
    }
    Ok((timeline, moment.tick))
}

/// Makes a file with a name that the author typed. It never replaces one.
pub fn new_file(folder: &Path, name: &str, extension: &str) -> Result<(PathBuf, File), String> {
    if !name.chars().all(|letter| letter.is_alphanumeric() || "-_".contains(letter)) || name.starts_with('-')
    {
        return Err(format!("{name:?} cannot name a file: use letters, digits, - and _"));
    }
    let path = folder.join(format!("{name}.{extension}"));
    match fs::create_dir_all(folder).and_then(|()| File::create_new(&path)) {
        Ok(file) => Ok((path, file)),
        Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {
            Err(format!("{} is there already; type another name", path.display()))
        }
        Err(error) => Err(format!("cannot write {}: {error}", path.display())),
    }
}

#[cfg(test)]
mod tests {
    use super::super::timeline::tests::played;
    use super::*;

    #[test]
    fn a_moment_has_the_input_so_far_and_never_replaces_a_file() {
        let folder = tempfile::tempdir().unwrap();
        let timeline = played(200, 100);
        save(folder.path(), "boss", &timeline, 90).unwrap();
        assert!(save(folder.path(), "boss", &timeline, 30).unwrap_err().contains("is there already"));
        assert!(save(folder.path(), "../boss", &timeline, 30).unwrap_err().contains("cannot name a file"));

        let (loaded, tick) = load(folder.path(), "boss").unwrap();
        assert_eq!((tick, loaded.end(), loaded.next_snapshot(0)), (90, 200, Some(90)));
        assert_eq!(loaded.events_until(90), timeline.events_until(90));
        assert!(load(folder.path(), "bass").is_err_and(|error| error.contains("bass.moment")));
    }
}
