//! How one run of a game goes.

use std::collections::BTreeMap;
use std::path::PathBuf;

/// Who draws the picture.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum RenderMode {
    /// [`Cpu`](Self::Cpu) where the graphics driver is itself a software rasteriser, else [`Gpu`](Self::Gpu).
    #[default]
    Auto,
    /// The backend's renderer.
    Gpu,
    /// The software renderer; the backend only shows it. Every pixel is then the same on every machine.
    Cpu,
}

/// How one run of a game goes. Most fields are also flags under [`App::dev_tools`](crate::App::dev_tools).
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// The scene to start in.
    pub scene: Option<String>,
    /// The seed. Without one it is random for a player, and 0 for a replay, a test or a counted run.
    pub seed: Option<u64>,
    /// Values for the game's own settings.
    pub settings: BTreeMap<String, String>,
    /// Runs exactly this many ticks, as fast as possible.
    pub ticks: Option<u64>,
    /// Takes the input from this replay, and ends with it. Its scene, seed and settings apply.
    pub replay: Option<PathBuf>,
    /// Plays a replay without comparing its checksums.
    pub no_verify: bool,
    /// Writes the run as a replay.
    pub record: Option<PathBuf>,
    /// Saves the last picture as PNG.
    pub screenshot: Option<PathBuf>,
    /// Exports the run as an animated GIF, with no window. It needs a replay or a count of ticks.
    pub gif: Option<PathBuf>,
    /// Writes a line of JSON for each tick.
    pub trace: Option<PathBuf>,
    /// Who draws the picture.
    pub render: RenderMode,
    /// Opens no window.
    pub headless: bool,
    /// Leaves out the overlay.
    pub no_hud: bool,
    /// The most frames a second, in the window or in a GIF. The game's speed does not depend on it.
    pub fps: Option<u32>,
    /// Starts in full screen. F11 switches.
    pub fullscreen: bool,
}
