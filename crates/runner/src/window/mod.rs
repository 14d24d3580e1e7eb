//! Time, events and pictures, for a backend's window.

mod clock;
mod commands;
mod crash;
mod cursor;
mod events;
pub mod glsl;
mod keys;
mod pacing;
mod page;
mod rumble;
mod runner;
mod saving;
mod screen;
mod touch;
mod typing;

use std::time::Duration;

pub use clock::Clock;
pub use cursor::Pointer;
use lutin_core::input::{Event, Rumble};
use lutin_core::window::WindowCommand;
use lutin_core::{Image, UVec2, Vec2};
pub use pacing::{FrameClock, Ticker};
pub(crate) use rumble::Motors;
pub use runner::Runner;

/// The window that a backend should open. It should be resizable.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct WindowConfig {
    /// Its title, with no control characters.
    pub title: String,
    /// Its icon, of any size.
    pub icon: Option<Image>,
    /// Its size in pixels.
    pub size: UVec2,
    /// Whether it starts in full screen.
    pub fullscreen: bool,
    /// Whether presenting should wait for the display.
    pub vsync: bool,
}

/// Something that happened to the window.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum WindowEvent {
    /// A button, a pad, the wheel or a typed character, or a change of focus or of full screen. It does no harm to send
    /// a state that has not changed. When the focus is lost, the runner releases all that was held.
    Input(Event),
    /// The mouse is over this point, in the window's physical pixels.
    MouseMove(Vec2),
    /// The mouse moved this far, in the window's physical pixels. Send it in place of [`MouseMove`](Self::MouseMove)
    /// for as long as the cursor is [captured](lutin_core::window::CursorMode::Captured).
    MouseMotion(Vec2),
    /// The player closed it.
    Close,
    /// A finger came down on this point or moved to it, in the window's physical pixels. The number is the platform's
    /// own for that finger. Do not pass on the mouse events that a platform makes of touches.
    Touch(u64, Vec2),
    /// That finger left the screen.
    Lift(u64),
    /// The graphics device was reset, and the renderer has no textures any more.
    TexturesLost,
}

/// What the runner wants of the window after a frame.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Requests {
    /// The game is over and its files are written: close the window.
    pub quit: bool,
    /// The changes to make to the window, in this order. None of them repeats what the window has already. Skip any
    /// that your platform cannot do. The runner sees to [`WindowCommand::WholeScale`] itself.
    pub window: Vec<WindowCommand>,
    /// What each of these pads' motors should do from now on, in place of what they are doing. Obey it even on quitting.
    pub rumbles: Vec<Rumble>,
    /// Sleep until this time, on the clock that the frame was given.
    pub next_frame: Duration,
}

/// Whether the name of an OpenGL driver (`GL_RENDERER`) is that of one which runs on the CPU. Give the answer as
/// [`Capabilities::is_emulated`](lutin_core::render::Capabilities::is_emulated), so that lutin draws by itself there.
pub fn is_software_driver(name: &str) -> bool {
    let known = ["llvmpipe", "softpipe", "swiftshader", "software", "gdi generic", "microsoft basic render"];
    known.iter().any(|known| name.to_lowercase().contains(known))
}
