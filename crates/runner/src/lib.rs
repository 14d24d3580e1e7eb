//! lutin's game loop, written once for every backend.
//!
//! A game implements [`Game`] and describes itself with an [`App`]. A backend passes that to [`backend::launch`],
//! opens a window if one is wanted, and hands the [`backend::Runner`] the time, the events and its renderer each frame.

mod app;
mod checksum;
mod command_line;
mod debugger;
mod error;
mod game;
mod gif_export;
mod hot_reload;
mod options;
mod pacing;
mod play;
mod queue;
mod replay;
mod runner;
mod saves;
mod screen;
mod session;
mod trace;
mod window;

pub use app::App;
pub use checksum::Checksum;
pub use error::{Error, Mismatch};
pub use game::{Game, Reload, Setup, Stage, Status};
pub use options::{Options, RenderMode};
pub use replay::{Replay, ReplayError};
pub use saves::{SaveError, Saves};
pub use screen::Scaling;
pub use session::Session;
pub use trace::Trace;

/// What a backend or a test harness needs. Games do not.
pub mod backend {
    pub use crate::replay::Recorder;
    pub use crate::runner::{Runner, launch};
    pub use crate::window::{Requests, Speakers, WindowConfig, WindowEvent, is_software_driver};
}

/// Prints a line for the person at the terminal, if there still is one.
fn say(message: impl std::fmt::Display) {
    use std::io::Write;
    let _ = writeln!(std::io::stderr(), "{message}");
}
