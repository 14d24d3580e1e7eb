//! lutin's game loop, written once for every backend.
//!
//! A game implements [`Game`] and describes itself with an [`App`]. A backend passes that to [`backend::launch`],
//! opens a window if one is wanted, and hands the [`backend::Runner`] the time, the events and its renderer each frame.

// Each part uses only those above it.

// Why a run ends, and where its warnings go.
mod console;
mod error;
// How long a piece of work takes.
mod meter;
// What a game keeps between runs.
mod saves;
// What a game implements, and what it is given.
mod game;
// How a game describes itself.
mod app;
// A game and its ticks, with no window, clock or file.
mod simulation;
// Input as text, and the driver that plays and records it.
mod replay;
// A search that plays a game.
mod explore;
// One run, with its files and its sound.
mod play;
// The debug keys and hot reload.
mod dev_tools;
// Time, events and pictures, for a backend's window.
mod window;
// The game's side of `lutin dev`.
mod live;
// From a command line or a page's address to a run.
mod launch;

pub use app::{App, Explorer, RenderMode, Scaling, Situation, Verify};
pub use error::{Error, Mismatch, ReplayError};
pub use game::{Checksum, Game, Reload, Setup, Stage, Status, Trace};
pub use saves::{SaveError, SaveNotice, Saves};
pub use window::Clock;

/// All that a backend needs. lutin's own backends use nothing else, and games need none of it.
///
/// A backend starts a game with [`launch`](backend::launch), or in a browser with
/// [`launch_in_page`](backend::launch_in_page), and then drives the [`Runner`](backend::Runner) that it gets. The
/// example `terminal_backend` is a whole backend.
pub mod backend {
    #[cfg(target_family = "wasm")]
    pub use lutin_formats::internal::provide_files;

    pub use crate::app::{AnyGame, Pads, Speakers};
    pub use crate::console::{print_warning, redirect_console};
    pub use crate::launch::{Visit, launch, launch_in_page};
    pub use crate::replay::{CrashReport, report_crash};
    pub use crate::saves::PageStorage;
    pub use crate::window::{Requests, Runner, WindowConfig, WindowEvent, glsl, is_software_driver};
}

/// For lutin's own crates, which pin each other exactly. Like all that is hidden, it may change in any release.
#[doc(hidden)]
pub mod internal {
    pub use crate::app::{Letterbox, Options};
    pub use crate::explore::{Report, explore};
    pub use crate::meter::{Cost, Meter, system_clock};
    pub use crate::play::Queue;
    pub use crate::replay::{Driver, Replay, check_determinism};
    pub use crate::saves::unpack_saves;
    pub use crate::simulation::{Session, Simulation};
    pub use crate::window::{FrameClock, Pointer, Ticker};
}
