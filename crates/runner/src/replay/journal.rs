//! A player's input, kept in memory so that a panic can be written as a replay.
//!
//! It has no checksums, and so draws nothing: it costs 24 bytes for each event.

use std::cell::RefCell;
use std::panic;
use std::rc::{Rc, Weak};
use std::sync::Once;

use lutin_core::input::Event;

use super::record::{save_line, start_lines};
use super::{NEWEST_VERSION, event};
use crate::console::say;
use crate::game::Setup;
use crate::saves::Saves;

thread_local! {
    /// Where panics do not unwind, as on the web, only a panic hook still runs, and this is its way to the journal.
    static CURRENT: RefCell<Weak<RefCell<Entries>>> = const { RefCell::new(Weak::new()) };
}

pub(crate) struct Journal {
    entries: Rc<RefCell<Entries>>,
    /// From then on the game runs only in frames, which catch its panics. Any other panic is the backend's.
    pub is_built: bool,
}

struct Entries {
    start_lines: String,
    saves: Saves,
    /// In order of tick.
    events: Vec<TimedEvent>,
    /// The tick being run, or the last.
    tick: u64,
    is_reported: bool,
}

struct TimedEvent {
    tick: u64,
    event: Event,
}

/// What is kept of a crash.
#[derive(Debug)]
#[non_exhaustive]
pub struct CrashReport {
    /// The text of the replay.
    pub replay: String,
    /// Where it was written, or why it was not.
    pub location: Result<String, String>,
}

impl CrashReport {
    /// What the player is told.
    pub(crate) fn advice(&self) -> String {
        match &self.location {
            Ok(location) => format!(
                "Its author can make it happen again with this file, if you send it to them. It holds your saves, \
                 and all that you pressed and typed in the game:\n{location}"
            ),
            Err(cause) => format!("Its replay could not be kept: {cause}"),
        }
    }
}

impl Journal {
    /// Starts before the game is built, since that may panic too.
    pub fn new(setup: &Setup) -> Self {
        let entries = Rc::new(RefCell::new(Entries {
            start_lines: start_lines(setup),
            saves: setup.saves.clone(),
            events: Vec::new(),
            tick: 0,
            is_reported: false,
        }));
        CURRENT.set(Rc::downgrade(&entries));
        // A web page has a hook of its own.
        if cfg!(all(panic = "abort", not(target_family = "wasm"))) {
            static HOOK: Once = Once::new();
            HOOK.call_once(report_from_a_hook);
        }
        Self { entries, is_built: false }
    }

    /// Notes what a tick is about to see. After a step back, it replaces the ticks that had followed.
    pub fn before_tick(&self, tick: u64, events: &[Event], saves: &Saves) {
        let mut entries = self.entries.borrow_mut();
        let earlier = entries.events.partition_point(|known| known.tick < tick);
        entries.events.truncate(earlier);
        entries.events.extend(events.iter().map(|&event| TimedEvent { tick, event }));
        entries.tick = tick;
        entries.saves = saves.clone();
    }

    /// Writes the replay, unless that has been done.
    pub fn report(&self, message: &str) -> Option<CrashReport> {
        self.entries.borrow_mut().report(message)
    }
}

impl Drop for Journal {
    /// For a panic while the game is built.
    fn drop(&mut self) {
        if std::thread::panicking()
            && !self.is_built
            && let Some(report) = self.report("")
        {
            say(report.advice());
        }
    }
}

/// Writes the replay of the game that is running on this thread, if that game keeps its crashes. Call it from a panic
/// hook on a platform where panics do not unwind, such as the web.
pub fn report_crash(message: &str) -> Option<CrashReport> {
    let entries = CURRENT.with_borrow(Weak::upgrade)?;
    entries.try_borrow_mut().ok()?.report(message)
}

fn report_from_a_hook() {
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        usual_hook(panic);
        if let Some(report) = report_crash(&panic.to_string()) {
            say(report.advice());
        }
    }));
}

impl Entries {
    fn report(&mut self, message: &str) -> Option<CrashReport> {
        if std::mem::replace(&mut self.is_reported, true) {
            return None;
        }
        let replay = self.text(message);
        Some(CrashReport { location: self.saves.keep_crash(&replay), replay })
    }

    fn text(&self, message: &str) -> String {
        let mut text = format!("replay {NEWEST_VERSION}\n");
        if !message.is_empty() {
            text += &format!("# {}\n", message.replace(char::is_control, " "));
        }
        text += &self.start_lines;
        for (name, save) in self.saves.to_record(|_| false) {
            text += &save_line(&name, &save);
        }
        for of_one_tick in self.events.chunk_by(|first, second| first.tick == second.tick) {
            let events: Vec<Event> = of_one_tick.iter().map(|timed| timed.event).collect();
            for words in event::write_all(&events, &self.saves).into_iter().flatten() {
                text += &format!("{} {words}\n", of_one_tick[0].tick);
            }
        }
        text + &format!("{} panic\n", self.tick)
    }
}
