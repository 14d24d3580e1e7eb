//! Fires each hero's weapons, which never need a button.

use std::f32::consts::TAU;

use lutin::prelude::*;

use super::Arena;
use super::blows::Blow;
use super::hero::Hero;
use super::shots::{Flight, Shot};
use crate::content::art::GOLD;
use crate::content::balance::WeaponLevel;
use crate::content::names::{Boon, Weapon};

/// How far weapons look for a foe by themselves, in pixels.
const SIGHT: f32 = 135.0;
const RAY_LENGTH: f32 = 280.0;
/// These two are in radians: between the darts of a volley, and by which the leaves turn in a tick.
const FAN_ANGLE: f32 = 0.13;
pub const LEAF_TURN: f32 = 0.075;
const LEAF_RADIUS: f32 = 8.0;
/// From the middle of a hero's body to their paws.
pub const PAWS: Vec2 = vec2(0.0, -5.0);

/// Where each of a hero's leaves is from their paws, when the ring has turned by an angle.
pub fn leaf_offsets(level: &WeaponLevel, angle: f32) -> impl Iterator<Item = Vec2> + use<> {
    let (count, radius) = (level.count, level.size);
    (0..count).map(move |leaf| Vec2::from_angle(angle + TAU * leaf as f32 / count as f32) * radius)
}

impl Arena {
    pub fn fire_weapons(&mut self, tick: &mut Tick) {
        let content = self.content.clone();
        for index in 0..self.heroes.len() {
            let hero = &mut self.heroes[index];
            if !hero.is_up() {
                continue;
            }
            let target = take_aim(hero, self.horde.nearest(hero.center() + PAWS, SIGHT, &[]));
            let haste = 1.0 + hero.build.bonus(Boon::Haste, &content.balance);
            for weapon in Weapon::ALL {
                let Some(arm) = self.heroes[index].build.weapons.get_mut(&weapon) else { continue };
                let level = content.balance.weapon(weapon, arm.level);
                arm.rest = (arm.rest - haste).max(0.0);
                if weapon == Weapon::Leaves {
                    self.whirl_leaves(index, level, haste, tick);
                } else if let Some(target) = target.filter(|_| arm.rest == 0.0) {
                    arm.rest = level.rest_ticks as f32;
                    self.fire(index, weapon, level, target, tick);
                }
            }
        }
    }

    fn fire(&mut self, index: usize, weapon: Weapon, level: &WeaponLevel, target: Vec2, tick: &mut Tick) {
        let content = self.content.clone();
        let hero = &self.heroes[index];
        let (from, aim, blow) = (hero.center() + PAWS, hero.aim, Blow::new(level, hero, &content.balance));
        for number in 0..level.count {
            let round_the_hero = aim.rotate(Vec2::from_angle(TAU * number as f32 / level.count as f32));
            let (flight, direction, sound) = match weapon {
                Weapon::Thorns => {
                    let turn = FAN_ANGLE * (number as f32 - (level.count - 1) as f32 / 2.0);
                    (Flight::Dart, aim.rotate(Vec2::from_angle(turn)), &content.sounds.thorn)
                }
                Weapon::Fireflies => (Flight::Homing, round_the_hero, &content.sounds.zap),
                Weapon::Acorns => {
                    let scatter = if number == 0 { 0.0 } else { 1.5 * level.size };
                    let landing = target + self.rng.direction() * scatter;
                    (Flight::Lob, landing - from, &content.sounds.throw)
                }
                Weapon::Sunbeam => {
                    let ray = Segment::new(from, from + round_the_hero * RAY_LENGTH).with_width(level.size);
                    self.shine(index, ray, blow, tick);
                    continue;
                }
                Weapon::Leaves => continue,
            };
            self.shots.push(Shot::new(flight, from, direction, blow, level));
            tick.play_at(sound, from);
        }
    }

    fn shine(&mut self, index: usize, ray: Segment, blow: Blow, tick: &mut Tick) {
        let push = (ray.to - ray.from).normalize() * 1.5;
        for foe in self.horde.along(ray) {
            self.strike(foe, blow, push, tick);
        }
        self.sparks.ray(ray);
        self.sparks.burst(ray.from, 4, GOLD);
        self.heroes[index].rumble(0.0, 0.2, 60, tick);
        tick.play_at(&self.content.sounds.beam, ray.from);
    }

    fn whirl_leaves(&mut self, index: usize, level: &WeaponLevel, haste: f32, tick: &mut Tick) {
        let hero = &mut self.heroes[index];
        hero.leaf_angle = (hero.leaf_angle + LEAF_TURN) % TAU;
        let (paws, blow) = (hero.center() + PAWS, Blow::new(level, hero, &self.content.balance));
        for offset in leaf_offsets(level, hero.leaf_angle) {
            for foe in self.horde.within(Circle::new(paws + offset, LEAF_RADIUS)) {
                if !self.horde.foes[foe].cut_rest.is_running() {
                    self.horde.foes[foe].cut_rest = Timer::after((level.rest_ticks as f32 / haste) as u32);
                    self.strike(foe, blow, offset.normalize_or_zero() * 2.2, tick);
                    tick.play_at(&self.content.sounds.leaf, paws + offset);
                }
            }
        }
    }
}

/// Turns a hero who is not aiming to the nearest foe. Returns the point for a lob, if there is reason to fire.
fn take_aim(hero: &mut Hero, nearest_foe: Option<Vec2>) -> Option<Vec2> {
    const SHORTEST_LOB: f32 = 36.0;
    const AIMED_LOB: f32 = 85.0;
    let paws = hero.center() + PAWS;
    if hero.is_aiming {
        return Some(paws + hero.aim * AIMED_LOB);
    }
    let way = nearest_foe? - paws;
    hero.aim = way.normalize_or(hero.aim);
    Some(paws + hero.aim * way.length().max(SHORTEST_LOB))
}
