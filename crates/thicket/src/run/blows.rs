//! What a hit does to a foe, and what a fallen foe leaves.

use lutin::prelude::*;
use serde::{Deserialize, Serialize};

use super::Arena;
use super::foe::Foe;
use super::hero::Hero;
use super::pickups::Prize;
use crate::content::art::{BLIGHT, GOLD, PAPER};
use crate::content::balance::{Balance, WeaponLevel};
use crate::content::names::{Boon, Kind};

const FLASH_TICKS: u32 = 5;
/// Elites are hit all the time, and would never show their own colours.
const ELITE_FLASH_TICKS: u32 = 2;

/// How hard a weapon hits in one hero's hands.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Blow {
    damage: f32,
    critical_chance: f32,
}

impl Blow {
    pub fn new(weapon: &WeaponLevel, hero: &Hero, balance: &Balance) -> Self {
        Self {
            damage: weapon.damage * (1.0 + hero.build.bonus(Boon::Might, balance)),
            critical_chance: balance.hero.critical_chance + hero.build.bonus(Boon::Clover, balance),
        }
    }
}

impl Arena {
    /// Hits the foe at a place in the list, and pushes it with a velocity.
    pub fn strike(&mut self, index: usize, blow: Blow, push: Vec2, tick: &mut Tick) {
        let is_critical = self.rng.chance(blow.critical_chance);
        let damage = if is_critical { 2.0 * blow.damage } else { blow.damage };
        let foe = &mut self.horde.foes[index];
        let is_elite = self.content.balance.foes[&foe.kind].is_elite;
        foe.health -= damage;
        foe.flash = Timer::after(if is_elite { ELITE_FLASH_TICKS } else { FLASH_TICKS });
        foe.push(push);

        let target = foe.target();
        if foe.is_alive() {
            tick.play_at(&self.content.sounds.hit, target.center());
            self.sparks.burst(target.center(), 1, PAPER);
        }
        if is_critical || is_elite {
            let top = vec2(target.center().x, target.min.y);
            self.sparks.number(top, damage as u32, if is_critical { GOLD } else { PAPER });
        }
    }

    /// Pushes the foes in a circle outwards, at a speed in pixels a tick.
    pub fn shove(&mut self, circle: Circle, speed: f32) {
        for index in self.horde.within(circle) {
            let foe = &mut self.horde.foes[index];
            foe.push((foe.center() - circle.center).normalize_or(Vec2::Y) * speed);
        }
    }

    /// The stag stays, since the story has an end for him.
    pub fn clear_fallen_foes(&mut self, tick: &mut Tick) {
        let has_fallen = |foe: &mut Foe| !foe.is_alive() && foe.kind != Kind::Stag;
        let fallen: Vec<Foe> = self.horde.foes.extract_if(.., has_fallen).collect();
        for foe in &fallen {
            self.mourn(foe, tick);
        }
        self.horde.targets.warn_of_mistakes(tick);
        if !fallen.is_empty() {
            self.horde.targets.fill(self.horde.foes.iter().map(Foe::target));
        }
    }

    fn mourn(&mut self, foe: &Foe, tick: &mut Tick) {
        let content = self.content.clone();
        let (rules, center) = (&content.balance.foes[&foe.kind], foe.center());
        self.tally.kills += 1;
        self.sparks.puff(foe.target().center());
        tick.play_at(&content.sounds.pop, center);
        if rules.is_elite {
            self.sparks.blast(center, 40.0, BLIGHT);
            self.sparks.scatter(center, 24, BLIGHT);
            self.view.shake(5.0, 16, tick);
            self.view.shock(center, 90.0, BLIGHT);
            tick.play_at(&content.sounds.slam, center);
            tick.hit_stop(7);
        }

        self.drop_dew(center, rules.dew);
        let drops =
            [(Prize::Berry, rules.berry), (Prize::Dandelion, rules.dandelion), (Prize::Amber, rules.amber)];
        for (prize, average) in drops {
            let count = average as u8 + u8::from(self.rng.chance(average.fract()) && average < 255.0);
            for _ in 0..count {
                self.drop_prize(prize, center);
            }
        }
    }
}
