//! Noticing that a file was saved. It looks again and again, which works alike on every system, drive and editor.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant, SystemTime};

use walkdir::WalkDir;

use super::Project;
use crate::dev::game::Files;

/// The least time between two looks. A file must also stay the same for this long, so that a save in progress is not read.
const POLL: Duration = Duration::from_millis(20);
/// In a large project the pause is this many times as long as a look takes.
const IDLENESS: u32 = 20;

/// A file's time and length, or `None` if it is not there.
type Stamp = Option<(SystemTime, u64)>;

pub struct Watcher {
    folder: PathBuf,
    /// Files that need a build.
    sources: BTreeMap<PathBuf, Stamp>,
    /// Files that the game reads as it runs.
    assets: BTreeMap<PathBuf, Stamp>,
    new_assets: Receiver<Files>,
    /// Whether cargo has said which files the game is built from. Until then any Rust file in its folder may be one.
    knows_sources: bool,
}

pub struct Change {
    pub has_source: bool,
    pub has_assets: bool,
    pub has_sounds: bool,
    /// When it was first seen.
    pub since: Instant,
}

impl Change {
    pub fn first() -> Self {
        Self { has_source: true, has_assets: false, has_sounds: false, since: Instant::now() }
    }
}

impl Watcher {
    pub fn new(project: &Project, new_assets: Receiver<Files>) -> Self {
        let mut sources = BTreeMap::new();
        watch(&mut sources, project.manifests.iter().cloned().chain(rust_files(&project.folder)), None);
        Self {
            folder: project.folder.clone(),
            sources,
            assets: BTreeMap::new(),
            new_assets,
            knows_sources: false,
        }
    }

    /// Takes the files that a build was made from, or `None` if it failed.
    pub fn follow_build(&mut self, sources: Option<Files>) {
        self.knows_sources = sources.as_ref().is_some_and(|sources| !sources.paths.is_empty());
        let Some(Files { paths, since }) = sources else { return };
        // What a build script writes would start the next build, and an editor's spare files change a folder.
        let is_edited = |path: &PathBuf| !path.is_dir() && !is_from_build_script(path);
        watch(&mut self.sources, paths.into_iter().filter(is_edited), Some(since));
    }

    /// Waits until files have changed and settled, or else until `should_stop`.
    pub fn wait(&mut self, should_stop: impl Fn() -> bool) -> Option<Change> {
        let mut change: Option<Change> = None;
        while !should_stop() {
            let start = Instant::now();
            let (sources, assets) = self.look();
            if sources.is_empty() && assets.is_empty() {
                if change.is_some() {
                    return change;
                }
                std::thread::sleep(POLL.max(start.elapsed() * IDLENESS));
                continue;
            }
            let change = change.get_or_insert(Change { has_source: false, since: start, ..Change::first() });
            change.has_source |= !sources.is_empty();
            change.has_assets |= !assets.is_empty();
            change.has_sounds |= sources.iter().chain(&assets).any(|path| is_sound(path));
            std::thread::sleep(POLL);
        }
        None
    }

    /// The sources and the assets that have changed since the last look.
    fn look(&mut self) -> (Vec<PathBuf>, Vec<PathBuf>) {
        for Files { paths, since } in self.new_assets.try_iter() {
            watch(
                &mut self.assets,
                paths.iter().filter_map(|path| std::path::absolute(path).ok()),
                Some(since),
            );
        }
        if !self.knows_sources {
            for path in rust_files(&self.folder) {
                self.sources.entry(path).or_default();
            }
        }
        let mut sources = changed(&mut self.sources);
        // A build script may name all the assets, but those that the game reads from the disk need no build.
        sources.retain(|path| !self.assets.contains_key(path));
        (sources, changed(&mut self.assets))
    }
}

/// A file that was saved after `since` may have been read before that, so the next look takes it for changed.
fn watch(
    known: &mut BTreeMap<PathBuf, Stamp>,
    paths: impl Iterator<Item = PathBuf>,
    since: Option<SystemTime>,
) {
    let is_older = |(saved, _): &(SystemTime, u64)| {
        since.is_none_or(|since| *saved < since || *saved > SystemTime::now())
    };
    for path in paths {
        known.entry(path).or_insert_with_key(|path| stamp_of(path).filter(is_older));
    }
}

fn changed(known: &mut BTreeMap<PathBuf, Stamp>) -> Vec<PathBuf> {
    let mut changed = Vec::new();
    for (path, stamp) in known {
        let now = stamp_of(path);
        if std::mem::replace(stamp, now) != now {
            changed.push(path.clone());
        }
    }
    changed
}

fn stamp_of(path: &Path) -> Stamp {
    let metadata = path.metadata().ok()?;
    Some((metadata.modified().ok()?, metadata.len()))
}

fn rust_files(folder: &Path) -> impl Iterator<Item = PathBuf> {
    let is_searched = |entry: &walkdir::DirEntry| {
        let is_hidden = entry.file_name().as_encoded_bytes().starts_with(b".");
        let is_built =
            entry.file_type().is_dir() && (entry.file_name() == "target" || is_cache(entry.path()));
        entry.depth() == 0 || !(is_hidden || is_built)
    };
    let entries = WalkDir::new(folder).into_iter().filter_entry(is_searched).flatten();
    entries
        .map(walkdir::DirEntry::into_path)
        .filter(|path| path.extension().is_some_and(|extension| extension == "rs"))
}

fn is_from_build_script(path: &Path) -> bool {
    // It is `target/debug/build/PACKAGE/out`.
    path.ancestors().any(|folder| {
        folder.ends_with("out") && folder.ancestors().nth(2).is_some_and(|above| above.ends_with("build"))
    })
}

fn is_cache(folder: &Path) -> bool {
    folder.join("CACHEDIR.TAG").is_file()
}

fn is_sound(path: &Path) -> bool {
    path.extension()
        .is_some_and(|extension| ["ogg", "wav"].iter().any(|sound| extension.eq_ignore_ascii_case(sound)))
}
