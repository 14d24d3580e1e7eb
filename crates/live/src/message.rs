//! What `lutin dev` asks of a game's process, and what that answers. Each request has one answer.

use std::path::PathBuf;
use std::time::Duration;

use lutin_core::UVec2;
use lutin_core::input::{Event, Rumble};
use lutin_core::window::{Cursor, CursorMode};
use serde::{Deserialize, Serialize};

use crate::snapshot::Snapshot;
use crate::state::{Blob, Blobs, Path};

/// The environment variable that tells a game that it runs under `lutin dev`. Its value is a [`Part`]'s name.
pub const VARIABLE: &str = "LUTIN_DEV";

/// The first thing that a game says. It changes whenever these messages do.
pub const GREETING: &str = concat!("lutin ", env!("CARGO_PKG_VERSION"), ", messages 1");

/// What a process of the game is for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Part {
    /// It runs the game, and takes [`Request`]s.
    Game,
    /// It outlives the builds, holds the speakers and the pads, takes [`Feedback`] and answers with the pads' events. So
    /// `lutin dev` itself needs no system package, and a game sounds as its own features say.
    Devices,
}

impl Part {
    /// The value of [`VARIABLE`].
    pub fn name(self) -> &'static str {
        match self {
            Self::Game => "game",
            Self::Devices => "devices",
        }
    }
}

/// What a game is asked to do.
#[derive(Debug, Serialize, Deserialize)]
pub enum Request {
    /// Build the game at tick 0. It is the first request.
    Begin {
        /// A replay's header, with the seed, the scene and the saves. Without one, the command line decides.
        header: Option<String>,
        /// Whether to use the player's saves.
        has_real_saves: bool,
    },
    /// Run a tick for each list of events, or as many as there is time for.
    Step {
        /// The events of each tick.
        ticks: Vec<Vec<Event>>,
        /// What to report of them.
        wants: Wants,
    },
    /// Draw the picture, whose premultiplied pixels come with the answer.
    Draw(Viewing),
    /// Give a [`Snapshot`].
    Snapshot,
    /// Take up a snapshot of any build.
    Restore(Snapshot),
    /// Go back to this tick or an earlier one, without a snapshot.
    Rewind(u64),
    /// Give the tree of a value.
    Look(Path),
    /// Set a value to a tree.
    Set(Path, Blob),
    /// Give the sound that makes any speakers sound as they should at this tick.
    Resound,
    /// Record from tick 0 on, to this file.
    Record(PathBuf),
    /// Let the game save for the last time, and close the recording.
    Finish,
}

/// How to draw a picture.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Viewing {
    /// How far it is from the last tick but one to the last, from 0 to 1.
    pub progress: f32,
    /// Whether to outline solids, hit boxes and bodies.
    pub shows_collision: bool,
    /// The size in pixels at which it is shown, for a shader for the display.
    pub display: UVec2,
    /// Frames a second, for the game's overlay.
    pub frame_rate: Option<f32>,
}

/// What to report of some ticks.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Wants {
    /// Their sounds.
    pub sound: bool,
    /// Whether a player is playing them, so that they rumble and write real saves.
    pub is_live: bool,
    /// A checksum of each.
    pub marks: bool,
    /// This value after each.
    pub watched: Option<Path>,
}

/// The answer to a request.
#[derive(Debug, Serialize, Deserialize)]
pub struct Answer {
    /// How things stand afterwards.
    pub status: Status,
    /// The outcome, or the message of an error or a panic.
    pub reply: Result<Reply, String>,
}

/// How a game stands.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Status {
    /// The last tick that was run to its end.
    pub tick: u64,
    /// Ticks a second.
    pub tick_rate: u32,
    /// The canvas's size in its own pixels.
    pub canvas: UVec2,
    /// Whether it takes typed text.
    pub is_typing: bool,
    /// Whether it has asked to end.
    pub has_quit: bool,
    /// The shape that it wants for the cursor, if it has just said.
    pub cursor: Option<Cursor>,
    /// Whether it wants to hold the mouse, if it has just said.
    pub cursor_mode: Option<CursorMode>,
    /// The event that tells it whether its saves are stored.
    pub save_fault: Option<Event>,
    /// Its warnings, if there are new ones.
    pub warnings: Option<Vec<String>>,
    /// The files that it has asked for, if there are new ones.
    pub files: Option<Vec<PathBuf>>,
    /// The header that starts another build in the same way, if that has changed.
    pub header: Option<String>,
}

/// What came of a request.
#[derive(Debug, Serialize, Deserialize)]
pub enum Reply {
    /// It is done.
    Done,
    /// The game is built.
    Began(Beginning),
    /// Some ticks were run.
    Stepped(Steps),
    /// The picture was drawn.
    Drawn(Drawn),
    /// The snapshot.
    Snapshot(Snapshot),
    /// The snapshot was taken up, but for these things.
    Restored(Vec<String>),
    /// A tree, if there is one at that path.
    Seen(Option<Blob>),
    /// The sound.
    Sound(Feedback),
}

/// What a game says of itself.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Beginning {
    /// Its window's title.
    pub title: String,
    /// Whether it has snapshots.
    pub has_snapshots: bool,
    /// Whether it has speakers or pads.
    pub has_devices: bool,
    /// Whether it is shown only at whole multiples of its size.
    pub has_whole_scale: bool,
    /// The events of the replay that its command line names, each with its tick.
    pub events: Vec<(u64, Event)>,
    /// That replay's last tick.
    pub last_tick: u64,
    /// The tick that `--from` names.
    pub from: Option<u64>,
}

/// What some ticks gave.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Steps {
    /// The time that each `update` took.
    pub costs: Vec<Duration>,
    /// The checksum of each, if that was wanted.
    pub marks: Vec<u32>,
    /// The watched value after each, where it exists.
    pub watched: Vec<Option<Blob>>,
    /// What they asked of the devices.
    pub feedback: Feedback,
}

/// What a picture took.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Drawn {
    /// Its size in pixels.
    pub size: UVec2,
    /// The time of the game's `draw`.
    pub draw: Duration,
    /// The time of the software renderer.
    pub paint: Duration,
    /// How many quads it has.
    pub quads: usize,
}

/// What the speakers and the pads are to do.
#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Feedback {
    /// Whether to fall silent and forget every setting first.
    pub is_reset: bool,
    /// The name and the bytes of each sound file that this process has not sent before.
    pub files: Vec<(String, Blob)>,
    /// The tree of a list of sound commands, and what that shares.
    pub sounds: Option<(Blob, Blobs)>,
    /// What to ask of the pads' motors.
    pub rumbles: Vec<Rumble>,
}
