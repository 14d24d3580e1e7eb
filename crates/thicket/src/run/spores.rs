//! The foes' shots. They drift over hedges, and a dash goes through them.

use lutin::prelude::*;
use serde::{Deserialize, Serialize};

use super::Arena;
use crate::content::art::{BLIGHT, PAPER};
use crate::content::names::Kind;

const LIFE_TICKS: u32 = 300;
const SIZE: Vec2 = vec2(5.0, 5.0);
/// The part of its owner's bite that a spore does.
const DAMAGE: f32 = 0.7;

#[derive(Clone, Serialize, Deserialize)]
pub struct Spore {
    pub owner: Kind,
    pub body: Body,
    /// In ticks.
    pub age: u32,
}

impl Arena {
    pub fn add_spore(&mut self, owner: Kind, center: Vec2, velocity: Vec2, tick: &mut Tick) {
        let mut body = Body::new(Rect::centered(center, SIZE));
        body.velocity = velocity;
        self.spores.push(Spore { owner, body, age: 0 });
        tick.play_at(&self.content.sounds.spit, center);
    }

    pub fn move_spores(&mut self, tick: &mut Tick) {
        let mut spores = std::mem::take(&mut self.spores);
        spores.retain_mut(|spore| {
            spore.age += 1;
            spore.body.advance(tick);
            let touches = |hero: &super::Hero| hero.is_up() && hero.soft_spot().hits(&spore.body);
            let Some(index) = self.heroes.iter().position(touches) else { return spore.age < LIFE_TICKS };
            let center = spore.body.bounds().center();
            if self.heroes[index].dash.is_running() {
                // A dash through a spore is rewarded with time to think, and another dash.
                self.heroes[index].dash_rest = Timer::after(self.heroes[index].dash.left());
                self.sparks.blast(center, 16.0, PAPER);
                tick.slow_motion(0.35, 28);
            } else {
                self.sparks.burst(center, 4, BLIGHT);
                self.hurt_hero(index, DAMAGE * self.content.balance.foes[&spore.owner].damage, tick);
            }
            false
        });
        self.spores = spores;
    }
}
