//! A stone in each glade. They wake one by one, and reward heroes who stand their ground by them.

use lutin::Voice;
use lutin::prelude::*;
use serde::{Deserialize, Serialize};

use super::Arena;
use super::hero::Hero;
use crate::STAGE;
use crate::content::art::DEW;

pub const SHRINE_RADIUS: f32 = 38.0;

#[derive(Clone, Serialize, Deserialize)]
pub struct Shrine {
    pub feet: Vec2,
    /// How long heroes have stood by it, in ticks.
    pub charge: u32,
    is_spent: bool,
    /// It hums while it is awake.
    hum: Option<Voice>,
}

impl Shrine {
    pub fn new(feet: Vec2) -> Self {
        Self { feet, charge: 0, is_spent: false, hum: None }
    }

    pub fn is_awake(&self) -> bool {
        self.hum.is_some() && !self.is_spent
    }

    fn is_visited(&self, heroes: &[Hero]) -> bool {
        let ring = Circle::new(self.feet, SHRINE_RADIUS);
        self.is_awake() && heroes.iter().any(|hero| hero.is_up() && ring.hits(hero.center()))
    }
}

impl Arena {
    pub fn is_anyone_at_shrine(&self) -> bool {
        self.shrines.iter().any(|shrine| shrine.is_visited(&self.heroes))
    }

    pub fn visit_shrines(&mut self, tick: &mut Tick) {
        let content = self.content.clone();
        let full_charge = content.balance.prizes.shrine_ticks.max(1);
        for index in 0..self.shrines.len() {
            let shrine = &mut self.shrines[index];
            let waking_second = content.balance.prizes.shrine_seconds.get(index);
            let is_due = waking_second.is_some_and(|&second| second <= self.tally.ticks / STAGE.tick_rate);
            if is_due && shrine.hum.is_none() {
                shrine.hum = Some(tick.play_at(&content.sounds.shrine_hum, shrine.feet));
                self.sparks.announce("A shrine has woken", DEW);
            }
            let Some(hum) = shrine.hum.filter(|_| !shrine.is_spent) else { continue };
            let is_visited = shrine.is_visited(&self.heroes);
            shrine.charge = if is_visited { shrine.charge + 1 } else { shrine.charge.saturating_sub(1) };
            if shrine.charge > 0 {
                tick.set_pitch(hum, 1.0 + shrine.charge as f32 / full_charge as f32);
            }
            if shrine.charge >= full_charge {
                shrine.is_spent = true;
                tick.stop(hum, 200);
                let feet = shrine.feet;
                self.bless(feet, tick);
            }
        }
    }

    fn bless(&mut self, at: Vec2, tick: &mut Tick) {
        let content = self.content.clone();
        for hero in &mut self.heroes {
            hero.heal(content.balance.prizes.berry_health, &content.balance);
            hero.rumble(0.4, 0.7, 300, tick);
        }
        self.tally.amber += content.balance.prizes.shrine_amber;
        self.owe_cards(tick);
        self.draw_in_pickups();
        self.shove(Circle::new(at, 150.0), 8.0);
        self.sparks.blast(at, 90.0, DEW);
        self.view.shake(5.0, 18, tick);
        self.view.shock(at, 150.0, DEW);
    }
}
