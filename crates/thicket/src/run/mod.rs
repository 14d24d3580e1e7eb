//! One run: about nine minutes of waves, and then the stag.
//!
//! | file | job |
//! |---|---|
//! | `arena` | all that is in the forest, and the order of a tick |
//! | `forest` | generates the map |
//! | `hero`, `party` | one hero's moves; how heroes come, go, fall and get up |
//! | `build`, `upgrades` | a hero's weapons and boons; the cards that add to them |
//! | `weapons`, `shots`, `blows` | firing; what flies; what a hit does |
//! | `foe`, `horde`, `waves` | one foe; moving them all; bringing them in |
//! | `moves`, `spores` | what an attack pattern can do; the foes' shots |
//! | `pickups`, `shrines` | the prizes |
//! | `story` | the stag's entrance and the two endings |
//! | `view`, `sparks`, `shocks` | the camera; particles; shock waves |
//! | `draw`, `hud` | drawing |

mod arena;
mod blows;
mod build;
mod draw;
mod foe;
mod forest;
mod hero;
mod horde;
mod hud;
mod moves;
mod party;
mod pickups;
mod shocks;
mod shots;
mod shrines;
mod sparks;
mod spores;
mod story;
mod upgrades;
mod view;
mod waves;
mod weapons;

use std::rc::Rc;

use lutin::prelude::*;
use serde::{Deserialize, Serialize};

pub use self::arena::{Arena, Outcome};
pub use self::build::Loadout;
pub use self::hero::Hero;
pub use self::hud::clock;
pub use self::moves::Move;
pub use self::story::Act;
pub use self::upgrades::Face;
use crate::content::Content;
use crate::settings::Settings;

#[derive(Clone, Serialize, Deserialize)]
pub struct Run {
    /// The arena's time, which slows and stops while the menus keep their rate.
    pub pace: Pace,
    pub arena: Arena,
    /// How much of the run's amber is in the grove already.
    pub saved_amber: u32,
    pub is_win_saved: bool,
}

impl Run {
    pub fn new(content: &Rc<Content>, loadout: Loadout, seed: u64) -> Self {
        let arena = Arena::new(content, loadout, seed);
        Self { pace: Pace::new(), arena, saved_amber: 0, is_win_saved: false }
    }

    pub fn update(&mut self, players: &Players, settings: &Settings, tick: &mut Tick) {
        self.pace.run(tick, |tick| self.arena.update(players, settings, tick));
    }

    pub fn draw(&self, settings: &Settings, canvas: &mut Canvas) {
        let mut canvas = canvas.paced(&self.pace);
        self.arena.draw(&mut canvas);
        self.arena.draw_hud(settings, &mut canvas);
    }
}
