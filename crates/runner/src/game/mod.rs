//! What a game implements, and what it is given.

mod checksum;
mod fields;
mod setup;
mod stage;
mod trace;

pub use checksum::Checksum;
pub(crate) use checksum::State;
pub(crate) use fields::Fields;
use lutin_core::{Canvas, TextStyle, Tick};
pub use setup::Setup;
pub use stage::Stage;
pub use trace::Trace;

use crate::error::Error;
use crate::saves::SaveNotice;

/// A game: state that changes in fixed ticks, and a picture of it.
///
/// Everything that it does must follow from its [`Setup`] and the input, or its replays will not match.
///
/// ```
/// # use lutin_core::*;
/// # use lutin_runner::*;
/// # use lutin_testing::Harness;
/// struct Clicker(u32);
///
/// impl Game for Clicker {
///     fn update(&mut self, tick: &mut Tick) {
///         self.0 += u32::from(tick.input.pressed(Key::Space));
///     }
///
///     fn draw(&self, canvas: &mut Canvas) {
///         canvas.text(&self.0.to_string(), vec2(8.0, 8.0), &TextStyle::new());
///     }
/// }
///
/// let app = App::new(|_| Ok(Clicker(0)));
/// assert_eq!(Harness::new(app).hold(Key::Space).run(60).game().0, 1);
/// ```
pub trait Game {
    /// Advances the game by one tick.
    fn update(&mut self, tick: &mut Tick);

    /// Draws the game. It may be called any number of times between ticks.
    fn draw(&self, canvas: &mut Canvas);

    /// The canvas size and tick rate, which are asked again after each tick. The default is 800×600 at 60.
    fn stage(&self) -> Stage {
        Stage::new(800, 600, 60)
    }

    /// Draws, over everything, what varies from run to run or is no part of the game: help, frame rate, debug text.
    /// Recordings and tests do not see it.
    fn overlay(&self, canvas: &mut Canvas, status: &Status) {
        let _ = (canvas, status);
    }

    /// The last chance to [save](crate::Saves): the window is closing, the game has [quit](Tick::quit), or it is
    /// about to be started again. A browser does not always say when a tab closes, so there it is also called whenever
    /// the tab is hidden, and the game may go on.
    fn before_exit(&mut self) {}

    /// The words in which lutin tells the player about their saves, as when the disk is full. The default is English.
    /// An empty text hides a notice, for a game that shows [its own](lutin_core::Input::save_fault).
    fn save_notice(&self, notice: SaveNotice) -> &str {
        notice.english()
    }

    /// The style of those words, for a language that needs more than the Latin letters of the built-in font.
    fn notice_style(&self) -> Option<TextStyle> {
        None
    }

    /// Adds state to each tick's checksum in a recording, so that a change is caught before it shows, and so that
    /// [`Verify::State`](crate::Verify::State) can check play apart from looks.
    fn checksum(&self, state: &mut Checksum) {
        let _ = state;
    }

    /// Adds fields to each tick's line in a `--trace` file.
    fn trace(&self, trace: &mut Trace) {
        let _ = trace;
    }

    /// Is called under [`App::hot_reload`](crate::App::hot_reload) when one of the game's files has changed. By default
    /// the game starts again from tick 0, and its sounds stop. To keep the player where they are, load what you need,
    /// swap it in and return [`Reload::Done`]. An error is shown over the game, which goes on. A shader is replaced
    /// without this. In a run that began with `--from`, a game that starts again is given the input so far.
    fn reload(&mut self, setup: &Setup) -> Result<Reload, Error> {
        let _ = setup;
        Ok(Reload::Restart)
    }
}

/// What [`Game::reload`] did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reload {
    /// The game has taken the new files.
    Done,
    /// The game should be built afresh.
    Restart,
}

/// Figures that vary from run to run. Only [`Game::overlay`] is given them, so that they cannot spoil a replay.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Status {
    /// Frames a second, measured once a second; `None` before the first measurement.
    pub frame_rate: Option<f32>,
}
