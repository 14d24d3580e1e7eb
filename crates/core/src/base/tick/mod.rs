//! One step of a game: what it may read, and what it may ask for.

mod part;
mod players;
mod rumble;
mod sound;
mod touch;
mod window;

use std::error::Error;

pub(crate) use part::{Slowing, StandingRequests};

use crate::base::input::Rumble;
use crate::base::input::touch_controls::TouchControls;
use crate::base::window::{KeySet, WindowCommand};
use crate::base::{Input, Rect, SoundCommand};

/// At this rate the longest hold of a clip still fits a `u32` of milliticks.
pub(crate) const MOST_TICKS_PER_SECOND: u32 = u16::MAX as u32;

/// What `update` is given. A game sees time only as ticks.
///
/// Read the [`input`](Self::input) from it, hand it to whatever moves, and ask it for what lies outside the game: to
/// [`play`](Self::play) a sound, to change the [window](crate::window), to [`warn`](Self::warn) or to [`quit`](Self::quit).
#[derive(Debug)]
pub struct Tick<'a> {
    /// Keys, mouse, pads and fingers during this tick.
    pub input: &'a Input,
    number: u64,
    /// The number of the game's own tick. It differs from `number` in a part of the game that has its own pace.
    real_number: u64,
    /// Ticks a second; never 0.
    rate: u32,
    pub(crate) outcome: Outcome,
    pub(crate) is_input_claimed: bool,
    /// `None` in the game's own tick, which no `Pace` can slow.
    slowing: Option<Slowing>,
}

/// What a game asked for during a tick, for whoever runs its loop.
#[derive(Debug, Default)]
#[non_exhaustive]
pub struct Outcome {
    /// The game wants to end.
    pub quit: bool,
    /// The game cannot go on.
    pub failure: Option<Box<dyn Error + Send + Sync>>,
    /// Things that the game's author should hear of.
    pub warnings: Vec<String>,
    /// What the speakers should do, in order.
    pub sounds: Vec<SoundCommand>,
    /// The game takes typed text, which it shows in this area of the canvas.
    pub text_area: Option<Rect>,
    /// What the window should do, in order.
    pub window: Vec<WindowCommand>,
    /// The pads that should rumble.
    pub rumbles: Vec<Rumble>,
    #[doc(hidden)]
    pub taken_keys: KeySet,
    #[doc(hidden)]
    pub touch_controls: TouchControls,
}

impl<'a> Tick<'a> {
    /// Tick `number` of a game that runs at `rate` ticks a second. Only a loop of your own needs this.
    pub fn new(number: u64, rate: u32, input: &'a Input) -> Self {
        let rate = rate.clamp(1, MOST_TICKS_PER_SECOND);
        Self {
            input,
            number,
            real_number: number,
            rate,
            outcome: Outcome::default(),
            is_input_claimed: false,
            slowing: None,
        }
    }

    /// Which tick this is. The first update makes tick 1.
    #[inline]
    pub fn number(&self) -> u64 {
        self.number
    }

    /// Ticks a second.
    #[inline]
    pub fn rate(&self) -> u32 {
        self.rate
    }

    /// Ends the game after this tick.
    pub fn quit(&mut self) {
        self.outcome.quit = true;
    }

    /// Ends the game with an error, such as a level that would not load.
    pub fn fail(&mut self, error: impl Into<Box<dyn Error + Send + Sync>>) {
        // The first failure is the cause of any that follow.
        if self.outcome.failure.is_none() {
            self.outcome.failure = Some(error.into());
        }
    }

    /// Reports something that does not stop the game. The runner prints each distinct message once.
    pub fn warn(&mut self, message: impl Into<String>) {
        self.outcome.warnings.push(message.into());
    }

    /// Asks for the player's typing, which the next tick finds in [`Input::typed`]. Call it on every tick for as long
    /// as a text field is open. `area` is the field on the canvas; an input method shows its pop-up beside it.
    ///
    /// Meanwhile letters, digits, signs and Space give characters and are not pressed, so they set off nothing else.
    pub fn take_text(&mut self, area: Rect) {
        let is_real = area.max().is_finite() && area.size.min_element() >= 0.0;
        if !is_real {
            self.warn("take_text's area must not be NaN, infinite or of a negative size");
        }
        self.outcome.text_area = Some(if is_real { area } else { Rect::default() });
        self.is_input_claimed = true;
    }

    /// Says that the input is spoken for in this tick, as by a prompt that waits for any key.
    pub fn claim_input(&mut self) {
        self.is_input_claimed = true;
    }

    /// Whether something has, so far in this tick, [claimed the input](Self::claim_input), [taken text](Self::take_text)
    /// or had a [`Form`](crate::ui::Form) wait for a button to bind. A game's own shortcuts should then stand aside, so
    /// ask after updating the screen.
    pub fn is_input_claimed(&self) -> bool {
        self.is_input_claimed
    }

    /// Closes the tick. Only a loop of your own needs this.
    pub fn finish(mut self) -> Outcome {
        self.drop_rumbles_of_missing_pads();
        self.outcome
    }
}
