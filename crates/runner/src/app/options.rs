//! How one run of a game goes.

use std::collections::BTreeMap;
use std::path::PathBuf;

/// Whether the GPU or the CPU draws the picture.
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

/// What is compared with a recording's checksums.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verify {
    /// The pictures, and the state if the game adds any.
    #[default]
    All,
    /// Only what [`Game::checksum`](crate::Game::checksum) adds. Nothing is drawn, so new art changes nothing. It is an
    /// error if the recording has no state.
    State,
    /// Only the pictures.
    Pictures,
}

impl Verify {
    pub(crate) fn named(name: &str) -> Option<Self> {
        match name {
            "all" => Some(Self::All),
            "state" => Some(Self::State),
            "pictures" => Some(Self::Pictures),
            _ => None,
        }
    }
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
    /// Which of a replay's checksums are compared.
    pub verify: Verify,
    /// Skips to this tick of the replay. The ticks before it are not checked. In a window, the player can take over.
    pub from: Option<u64>,
    /// In place of playing, checks that the input always gives the same run.
    pub check_determinism: bool,
    /// In place of playing, searches the game, and leaves what it finds in this folder. `ticks` is its budget.
    pub explore: Option<PathBuf>,
    /// Writes the run as a replay.
    pub record: Option<PathBuf>,
    /// Saves the last picture as PNG.
    pub screenshot: Option<PathBuf>,
    /// Exports the run as an animated GIF, with no window. It needs a replay or a count of ticks.
    pub gif: Option<PathBuf>,
    /// Writes a line of JSON for each tick.
    pub trace: Option<PathBuf>,
    /// Whether the GPU or the CPU draws the picture.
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
