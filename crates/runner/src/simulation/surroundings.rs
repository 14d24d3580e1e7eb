//! All of a simulation's moment but its game, in a form that another process can take up.

use std::collections::BTreeMap;

use lutin_core::{Input, Rect};
use serde::{Deserialize, Serialize};

use super::{Asked, Lasting, RateChange, Simulation};
use crate::error::Error;
use crate::game::{Game, Stage};

#[derive(Serialize, Deserialize)]
pub(crate) struct Surroundings {
    tick: u64,
    tick_rate: u32,
    /// The tick at which the rate last changed, and the milliseconds of game time until then.
    rate_change: (u64, u64),
    has_quit: bool,
    input: Input,
    text_area: Option<Rect>,
    sound: Lasting,
    /// The text of each save that the game has made.
    saves: BTreeMap<String, String>,
}

impl<G: Game> Simulation<G> {
    pub(crate) fn surroundings(&self) -> Surroundings {
        Surroundings {
            tick: self.tick,
            tick_rate: self.stage.tick_rate,
            rate_change: (self.rate_change.tick, self.rate_change.millis),
            has_quit: self.has_quit,
            input: self.input.clone(),
            text_area: self.asked.text_area,
            sound: self.lasting.clone(),
            saves: BTreeMap::clone(&self.setup.saves.saved()),
        }
    }

    /// A simulation of that game in those surroundings. It shares this one's saves, and sets them back. No file is written.
    pub(crate) fn resumed(&self, game: G, surroundings: Surroundings) -> Result<Self, Error> {
        let Surroundings { tick, tick_rate, rate_change, has_quit, input, text_area, sound, saves } =
            surroundings;
        let mut resumed = Self {
            game,
            build: self.build.clone(),
            setup: self.setup.clone(),
            input,
            tick,
            stage: Stage { tick_rate, ..self.stage }.checked()?,
            rate_change: RateChange { tick: rate_change.0.min(tick), millis: rate_change.1 },
            has_quit,
            warnings: self.warnings.clone(),
            asked: Asked { text_area, ..Asked::default() },
            lasting: sound,
        };
        resumed.follow_stage()?;
        resumed.setup.saves.restore(&saves.into());
        Ok(resumed)
    }
}
