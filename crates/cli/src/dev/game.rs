//! A running build of the game, and how it moves along a timeline.

use std::ffi::OsString;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::Sender;
use std::time::SystemTime;

use lutin::UVec2;
use lutin::input::Event;
use lutin_live::message::{
    Answer, Beginning, Drawn, Feedback, Part, Reply, Request, Status, Steps, Viewing, Wants,
};
use lutin_live::snapshot::Snapshot;
use lutin_live::state::{Blob, Path};

use super::process::{GivesUp, Process};
use super::program::Program;
use super::timeline::{SPACING, Timeline};

/// The most ticks in one request to a game that has no snapshots to stop for.
const LONGEST_REQUEST: u64 = 1000;

/// How each process of the game is started.
#[derive(Clone)]
pub struct Launch {
    /// The folder of its package.
    pub folder: PathBuf,
    pub arguments: Vec<OsString>,
    pub has_real_saves: bool,
    /// Takes the files that a game asks for, to be watched.
    pub files: Sender<Files>,
}

/// Files to watch, none of which was read before `since`.
pub struct Files {
    pub paths: Vec<PathBuf>,
    pub since: SystemTime,
}

/// Premultiplied pixels.
pub struct Picture {
    pub size: UVec2,
    pub pixels: Vec<u8>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Health {
    /// It is at a tick of the timeline.
    Placed,
    /// It is at tick 0 of its own, and has taken up nothing.
    New,
    /// It failed in the middle of a change, or the timeline has changed under it.
    Lost,
    Dead,
}

pub struct Game {
    pub process: Process<Answer>,
    pub beginning: Beginning,
    /// The last status, in which each optional part is the last that was given.
    pub status: Status,
    pub health: Health,
    /// The checksum of each tick from 1, for a game that has no snapshots.
    pub marks: Vec<u32>,
    /// What could not be carried from the last snapshot that it took up.
    pub notes: Vec<String>,
    files: Sender<Files>,
    started: SystemTime,
}

/// The value of the one reply that a request has.
macro_rules! expect {
    ($reply:expr, $variant:path) => {
        match $reply? {
            $variant(value) => Ok(value),
            _ => Err("the game has answered another request".to_owned()),
        }
    };
}

impl Game {
    pub fn start(
        program: Arc<Program>,
        launch: &Launch,
        header: Option<String>,
        gives_up: GivesUp,
    ) -> Result<Self, String> {
        let started = SystemTime::now();
        let process = Process::start(program, Part::Game, gives_up, |command| {
            // `cargo run` sets it too.
            command.args(&launch.arguments).env("CARGO_MANIFEST_DIR", &launch.folder);
        })?;
        let mut game = Self {
            process,
            beginning: Beginning::default(),
            status: Status::default(),
            health: Health::New,
            marks: Vec::new(),
            notes: Vec::new(),
            files: launch.files.clone(),
            started,
        };
        let begin = Request::Begin { header, has_real_saves: launch.has_real_saves };
        game.beginning = expect!(game.ask(&begin), Reply::Began)?;
        Ok(game)
    }

    pub fn tick(&self) -> u64 {
        self.status.tick
    }

    pub fn has_snapshots(&self) -> bool {
        self.beginning.has_snapshots
    }

    /// Whether it is at this tick of the timeline, or has quit before.
    pub fn has_reached(&self, goal: u64) -> bool {
        self.health == Health::Placed && (self.tick() == goal || (self.status.has_quit && self.tick() < goal))
    }

    /// Goes to the best tick from which to play to `goal`, unless it is on the way there already.
    pub fn set_out_for(&mut self, timeline: &Timeline, goal: u64) -> Result<(), String> {
        match timeline.snapshot_for(goal).filter(|_| self.has_snapshots()) {
            Some((tick, _)) if self.health == Health::Placed && (tick..=goal).contains(&self.tick()) => {}
            Some((_, snapshot)) => self.restore(snapshot)?,
            None if self.health == Health::Lost || self.tick() > goal => {
                self.change(&Request::Rewind(goal.min(self.tick())))?;
                self.marks.truncate(self.tick() as usize);
            }
            None => {}
        }
        self.health = Health::Placed;
        Ok(())
    }

    /// Plays the timeline's input towards `goal`, for a short while. It takes up each snapshot that it comes to, so that the
    /// past looks as it did, whichever build played it.
    pub fn play_towards(&mut self, timeline: &Timeline, goal: u64, wants: Wants) -> Result<Steps, String> {
        let next_snapshot = timeline.next_snapshot(self.tick()).filter(|_| self.has_snapshots());
        let stride = if self.has_snapshots() { SPACING } else { LONGEST_REQUEST };
        let last = goal.min(self.tick() + stride).min(next_snapshot.unwrap_or(goal));
        let steps =
            self.step((self.tick() + 1..=last).map(|tick| timeline.events_of(tick)).collect(), wants)?;
        if next_snapshot == Some(self.tick())
            && let Some((_, snapshot)) = timeline.snapshot_for(self.tick())
        {
            self.restore(snapshot)?;
        }
        Ok(steps)
    }

    /// Does a short part of the way to `goal`, and says whether it is there.
    pub fn approach(&mut self, timeline: &Timeline, goal: u64) -> Result<bool, String> {
        self.set_out_for(timeline, goal)?;
        if !self.has_reached(goal) {
            self.play_towards(timeline, goal, Wants::default())?;
        }
        Ok(self.has_reached(goal))
    }

    pub fn step(&mut self, ticks: Vec<Vec<Event>>, wants: Wants) -> Result<Steps, String> {
        let wants = Wants { marks: !self.has_snapshots(), ..wants };
        let steps = expect!(self.change(&Request::Step { ticks, wants }), Reply::Stepped)?;
        self.marks.extend(&steps.marks);
        Ok(steps)
    }

    pub fn draw(&mut self, viewing: Viewing) -> Result<(Drawn, Picture), String> {
        let (reply, pixels) = self.ask_with_attachment(&Request::Draw(viewing))?;
        let drawn = expect!(Ok::<_, String>(reply), Reply::Drawn)?;
        Ok((drawn.clone(), Picture { size: drawn.size, pixels }))
    }

    pub fn snapshot(&mut self) -> Result<Snapshot, String> {
        expect!(self.ask(&Request::Snapshot), Reply::Snapshot)
    }

    pub fn look(&mut self, path: &Path) -> Result<Option<Blob>, String> {
        expect!(self.ask(&Request::Look(path.clone())), Reply::Seen)
    }

    pub fn resound(&mut self) -> Result<Feedback, String> {
        expect!(self.ask(&Request::Resound), Reply::Sound)
    }

    pub fn ask(&mut self, request: &Request) -> Result<Reply, String> {
        Ok(self.ask_with_attachment(request)?.0)
    }

    fn restore(&mut self, snapshot: &Snapshot) -> Result<(), String> {
        self.notes = expect!(self.change(&Request::Restore(snapshot.clone())), Reply::Restored)?;
        Ok(())
    }

    /// Asks for something that leaves the game half changed if it fails.
    fn change(&mut self, request: &Request) -> Result<Reply, String> {
        let reply = self.ask(request);
        if reply.is_err() && self.health != Health::Dead {
            self.health = Health::Lost;
        }
        reply
    }

    fn ask_with_attachment(&mut self, request: &Request) -> Result<(Reply, Vec<u8>), String> {
        let (Answer { mut status, reply }, attached) =
            self.process.ask(request).inspect_err(|_| self.health = Health::Dead)?;
        if let Some(paths) = status.files.take() {
            // The watcher has gone only when `lutin dev` is ending.
            let _ = self.files.send(Files { paths, since: self.started });
        }
        let before = std::mem::take(&mut self.status);
        self.status = Status {
            cursor: status.cursor.or(before.cursor),
            cursor_mode: status.cursor_mode.or(before.cursor_mode),
            warnings: status.warnings.or(before.warnings),
            header: status.header.or(before.header),
            ..status
        };
        Ok((reply?, attached))
    }
}
