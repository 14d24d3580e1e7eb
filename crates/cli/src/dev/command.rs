//! All that the director is told.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use lutin::input::Event;
use lutin_live::state::{Blob, Path, Value};

use super::game::Game;
use super::program::Program;

pub enum Command {
    // From the builder.
    Building(String),
    BuildFailed(String),
    Built(Reload),
    // From errands. Each has the number of its errand, since a later one may have replaced that.
    Prepared(u64, Box<Result<Game, String>>),
    Surveyed(u64, Vec<(u64, Option<Blob>)>),
    FoundChange(u64, Result<u64, String>),
    Tell(Result<String, String>),
    // From the author's hands.
    Input(Event),
    /// A key that is not a part of a shortcut, or a pad's button, is going down. It takes over.
    Reach,
    LetGo,
    TogglePause,
    Step(i64),
    Seek(u64),
    SetSpeed(f32),
    TakeOver,
    /// Loops the last few seconds, or ends the loop.
    ToggleLoop,
    /// Makes the present tick the start of the loop, or its end.
    LoopFromHere,
    LoopToHere,
    Restart,
    /// Ends a game that hangs.
    Stop,
    Set(Path, Value),
    Watch(Option<Path>),
    FindLastChange,
    SaveMoment(String),
    SaveTest(String),
    Redraw,
    Quit,
}

/// A program to go on with.
#[derive(Clone)]
pub struct Reload {
    pub program: Arc<Program>,
    /// When the edit was noticed.
    pub since: Instant,
    pub has_new_sounds: bool,
}

impl Command {
    /// Whether it is worth ending a game that hangs for.
    fn is_urgent(&self) -> bool {
        match self {
            Self::Prepared(_, game) => game.is_ok(),
            Self::Built(_) | Self::Seek(_) | Self::Step(..0) | Self::Restart | Self::Stop | Self::Quit => {
                true
            }
            _ => false,
        }
    }
}

#[derive(Clone)]
pub struct Mailbox {
    sender: Sender<Command>,
    /// How many urgent commands wait.
    urgent: Arc<AtomicUsize>,
}

pub struct Inbox {
    receiver: Receiver<Command>,
    urgent: Arc<AtomicUsize>,
}

impl Mailbox {
    pub fn new() -> (Self, Inbox) {
        let (sender, receiver) = mpsc::channel();
        let urgent = Arc::new(AtomicUsize::new(0));
        (Self { sender, urgent: urgent.clone() }, Inbox { receiver, urgent })
    }

    pub fn send(&self, command: Command) {
        self.urgent.fetch_add(command.is_urgent().into(), Ordering::Relaxed);
        // The director has gone only when `lutin dev` is ending.
        let _ = self.sender.send(command);
    }

    pub fn has_urgent(&self) -> bool {
        self.urgent.load(Ordering::Relaxed) > 0
    }
}

impl Inbox {
    /// The next command, if one comes in time.
    pub fn next(&self, patience: Duration) -> Option<Command> {
        let command = self.receiver.recv_timeout(patience).ok()?;
        self.urgent.fetch_sub(command.is_urgent().into(), Ordering::Relaxed);
        Some(command)
    }
}
