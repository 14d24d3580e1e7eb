//! lutin's game loop, written once for every backend.
//!
//! A game implements [`Game`] and describes itself with an [`App`]. A backend passes that to [`backend::launch`],
//! opens a window if one is wanted, and hands the [`backend::Runner`] the time, the events and its renderer each frame.

mod app;
mod checksum;
mod clock;
mod command_line;
mod console;
mod debugger;
mod error;
mod game;
mod gif_export;
mod hot_reload;
mod launch;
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
pub use clock::Clock;
pub use error::{Error, Mismatch};
pub use game::{Game, Reload, Setup, Stage, Status};
pub use options::RenderMode;
pub use replay::ReplayError;
pub use saves::{SaveError, Saves};
pub use screen::Scaling;
pub use trace::Trace;

use crate::console::say;
use crate::internal::{Options, Replay, Session};

/// What a backend needs. Games do not.
pub mod backend {
    pub use crate::launch::launch;
    pub use crate::runner::Runner;
    pub use crate::window::{Requests, Speakers, WindowConfig, WindowEvent};
}

/// For lutin's own crates, which pin each other exactly. Like all that is hidden, it may change in any release.
#[doc(hidden)]
pub mod internal {
    pub use crate::console::redirect_console;
    pub use crate::launch::{Visit, launch_in_page};
    pub use crate::options::Options;
    pub use crate::replay::{Recorder, Replay};
    pub use crate::session::Session;
    pub use crate::window::is_software_driver;
}
