//! All that is in the forest, and the order in which a tick moves it.

use std::rc::Rc;

use lutin::prelude::*;
use serde::{Deserialize, Serialize};

use super::build::Loadout;
use super::forest::Forest;
use super::hero::Hero;
use super::horde::Horde;
use super::pickups::Pickup;
use super::shots::Shot;
use super::shrines::Shrine;
use super::sparks::Sparks;
use super::spores::Spore;
use super::story::Story;
use super::view::View;
use crate::STAGE;
use crate::content::Content;
use crate::settings::Settings;

/// How a run ends.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Outcome {
    /// The stag has fallen.
    Won,
    /// Every hero has, or the players gave up.
    Lost,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Tally {
    /// The run's clock, which stands still in a cutscene.
    pub ticks: u32,
    pub level: u32,
    /// Towards the next level.
    pub dew: u32,
    pub kills: u32,
    pub amber: u32,
    pub outcome: Option<Outcome>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Arena {
    pub content: Rc<Content>,
    pub loadout: Loadout,
    pub rng: Rng,
    pub tally: Tally,
    pub forest: Forest,
    /// In the order of their seats.
    pub heroes: Vec<Hero>,
    /// Heroes whose players have left. Whoever takes the seat finds them as they were.
    pub benched: Vec<Hero>,
    pub horde: Horde,
    pub shots: Vec<Shot>,
    pub spores: Vec<Spore>,
    pub pickups: Vec<Pickup>,
    pub shrines: Vec<Shrine>,
    pub story: Story,
    pub view: View,
    pub sparks: Sparks,
}

impl Arena {
    pub fn new(content: &Rc<Content>, loadout: Loadout, seed: u64) -> Self {
        let mut rng = Rng::new(seed);
        let forest = Forest::grow(&content.art, &mut rng);
        Self {
            content: content.clone(),
            loadout,
            rng,
            tally: Tally { level: 1, ..Tally::default() },
            heroes: Vec::new(),
            benched: Vec::new(),
            horde: Horde::default(),
            shots: Vec::new(),
            spores: Vec::new(),
            pickups: Vec::new(),
            shrines: forest.glades.iter().copied().map(Shrine::new).collect(),
            story: Story::new(&content.art),
            view: View::new(forest.map.bounds()),
            sparks: Sparks::new(&content.art, seed),
            forest,
        }
    }

    /// Starts later in the run. Heroes who are seated afterwards get the upgrades of this level.
    pub fn skip_to(&mut self, second: u32, level: u32) {
        self.tally.ticks = second.saturating_mul(STAGE.tick_rate);
        self.tally.level = level;
    }

    pub fn update(&mut self, players: &Players, settings: &Settings, tick: &mut Tick) {
        self.view.shakes = settings.shakes;
        self.move_heroes(players, settings, tick);
        if self.story.is_playing() {
            self.tell_story(tick);
        } else {
            self.fight(tick);
        }
        self.animate_foes(tick);
        self.move_pickups(tick);
        self.sparks.advance(tick);
        self.move_view(tick);
    }

    /// A factor that grows by a part for each hero after the first.
    pub fn for_party(&self, part: f32) -> f32 {
        1.0 + part * self.heroes.len().saturating_sub(1) as f32
    }

    fn fight(&mut self, tick: &mut Tick) {
        self.tally.ticks += 1;
        self.bring_waves(tick);
        self.move_foes(tick);

        // Foes are known by their places in the list from here on, so the fallen stay in it until all blows have landed.
        self.fire_weapons(tick);
        self.move_shots(tick);
        self.let_foes_bite(tick);
        self.move_spores(tick);
        self.clear_fallen_foes(tick);

        self.revive_heroes(tick);
        self.visit_shrines(tick);
        self.look_for_next_act(tick);
    }
}
