//! What passes between the game and `web/lutin.js`, which has the same numbers.

#![expect(unsafe_code)]

use std::collections::BTreeMap;
use std::time::Duration;

use lutin_core::input::SaveFault;
use lutin_runner::backend::{PageStorage, Visit, provide_files};

// SAFETY: these are the signatures in `lutin.js`, and the safe ones touch none of this module's memory.
#[link(wasm_import_module = "lutin")]
unsafe extern "C" {
    safe fn milliseconds() -> f64;
    safe fn random() -> f64;
    /// Makes an answer ready, and returns its length in bytes, or −1 if there is none.
    fn ask(question: u32, about: *const u8, length: usize) -> i32;
    fn copy_answer(to: *mut u8);
    fn hear(news: u32, bytes: *const u8, length: usize);
}

/// What the game asks of the page.
enum Question {
    /// The next name or value of the address's query.
    NextWord = 0,
    Replay = 1,
    Driver = 2,
    /// A line for each thing that has happened since this was last asked.
    Events = 3,
    HasStorage = 4,
    /// The text under a key.
    Stored = 5,
    /// About a key, a line end and a text. The answer is `full` or `blocked`, if that could not be stored.
    Store = 6,
    /// The path of the next file that was fetched, and then its bytes.
    NextFile = 7,
    /// About a key, which is taken away.
    Remove = 8,
    /// A line for each key in the storage.
    Keys = 9,
    /// The file of saves that the player has chosen since this was last asked.
    Import = 10,
}

/// What the game tells the page.
pub(super) enum News {
    Title = 0,
    /// One to link to.
    Link = 1,
    Warning = 2,
    Running = 3,
    /// With the last tick.
    Ended = 4,
    Failed = 5,
    /// The left, top, width and height of where the game takes text, or nothing when it takes none.
    TextArea = 6,
    /// The one that is showing now.
    Scene = 7,
    /// The names of the keys that the game wants and the browser would keep.
    Keys = 8,
    /// `true` or `false`.
    Fullscreen = 9,
    /// By its name in CSS.
    Cursor = 10,
    /// Its width in four bytes, the lowest first, and then its pixels as RGBA.
    Icon = 11,
    /// The replay of a panic.
    Crash = 12,
    /// A line for the words of each button for the saves, and then whether some progress is not saved.
    SaveButtons = 13,
    /// The name of a file to download, a line end and its text.
    Export = 14,
    /// Whether the pointer should be locked: `true` or `false`.
    PointerLock = 15,
    /// A pad's number, the strengths of its low and its high motor from 0 to 1, and milliseconds.
    Rumble = 16,
}

pub(super) fn tell(news: News, bytes: impl AsRef<[u8]>) {
    let bytes = bytes.as_ref();
    // SAFETY: the page reads only these bytes, and only during the call.
    unsafe { hear(news as u32, bytes.as_ptr(), bytes.len()) }
}

pub(super) fn now() -> Duration {
    Duration::from_micros((milliseconds() * 1000.0) as u64)
}

pub(super) fn visit() -> Visit {
    let storage = PageStorage {
        get: |key| text(Question::Stored, key),
        set: |key, value| {
            text(Question::Store, &format!("{key}\n{value}")).as_deref().map_or(Ok(()), |answer| {
                Err(if answer == "full" { SaveFault::Full } else { SaveFault::Blocked })
            })
        },
        remove: |key| drop(answer(Question::Remove, key)),
        keys: || text(Question::Keys, "").unwrap_or_default().lines().map(str::to_owned).collect(),
    };
    let mut visit = Visit::default();
    visit.query = query();
    visit.replay = answer(Question::Replay, "");
    visit.entropy = (random() * f64::from(u32::MAX)) as u64;
    visit.storage = answer(Question::HasStorage, "").map(|_| storage);
    visit
}

/// The page calls this before `main`, which may already load assets.
// SAFETY: no other symbol has this name.
#[unsafe(no_mangle)]
extern "C" fn lutin_take_files() {
    let mut files = BTreeMap::new();
    while let Some(path) = text(Question::NextFile, "")
        && let Some(bytes) = answer(Question::NextFile, "")
    {
        files.insert(path, bytes);
    }
    provide_files(files);
}

/// The page calls this when it is hidden or left, after which there may be no more frames.
// SAFETY: no other symbol has this name.
#[unsafe(no_mangle)]
extern "C" fn lutin_may_be_ended() {
    super::may_be_ended();
}

/// The names and values in the address's query.
fn query() -> Vec<(String, String)> {
    let mut pairs = Vec::new();
    while let Some(name) = text(Question::NextWord, "")
        && let Some(value) = text(Question::NextWord, "")
    {
        pairs.push((name, value));
    }
    pairs
}

/// The name of what is under WebGL, if the browser tells.
pub(super) fn driver() -> String {
    text(Question::Driver, "").unwrap_or_default()
}

pub(super) fn events() -> String {
    text(Question::Events, "").unwrap_or_default()
}

pub(super) fn chosen_saves() -> Option<Vec<u8>> {
    answer(Question::Import, "")
}

fn text(question: Question, about: &str) -> Option<String> {
    answer(question, about).map(|bytes| String::from_utf8_lossy(&bytes).into_owned())
}

fn answer(question: Question, about: &str) -> Option<Vec<u8>> {
    // SAFETY: the page reads only these bytes, and only during the call.
    let length = unsafe { ask(question as u32, about.as_ptr(), about.len()) };
    let mut bytes = vec![0; usize::try_from(length).ok()?];
    // SAFETY: the page writes as many bytes as `ask` has just announced.
    unsafe { copy_answer(bytes.as_mut_ptr()) };
    Some(bytes)
}
