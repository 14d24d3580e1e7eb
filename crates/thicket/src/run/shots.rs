//! The heroes' darts, fireflies and acorns, while they fly.

use lutin::prelude::*;
use serde::{Deserialize, Serialize};

use super::Arena;
use super::blows::Blow;
use crate::content::art::GOLD;
use crate::content::balance::WeaponLevel;

/// These are in pixels a tick.
const DART_SPEED: f32 = 5.5;
const FIREFLY_SPEED: f32 = 3.4;
/// The most that a firefly's velocity changes in a tick.
const FIREFLY_SWERVE: f32 = 0.55;
const FIREFLY_SIGHT: f32 = 110.0;
const BURST_COLOR: Color = Color::hex(0xffa040);

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Flight {
    Dart,
    Homing,
    Lob,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Shot {
    pub flight: Flight,
    pub position: Position,
    pub velocity: Vec2,
    /// In ticks.
    pub age: u32,
    blow: Blow,
    size: f32,
    most_hits: usize,
    /// The ids of the foes that it has hit.
    struck: Vec<u32>,
}

impl Flight {
    pub fn life_ticks(self) -> u32 {
        match self {
            Self::Dart => 30,
            Self::Homing => 130,
            Self::Lob => 30,
        }
    }
}

impl Shot {
    /// `way` is 1 long, except for a lob, for which it leads to where that lands.
    pub fn new(flight: Flight, from: Vec2, way: Vec2, blow: Blow, level: &WeaponLevel) -> Self {
        let velocity = match flight {
            Flight::Dart => way * DART_SPEED,
            Flight::Homing => way * FIREFLY_SPEED,
            Flight::Lob => way / flight.life_ticks() as f32,
        };
        let position = Position::new(from);
        Self {
            flight,
            position,
            velocity,
            age: 0,
            blow,
            size: level.size,
            most_hits: level.hits,
            struck: Vec::new(),
        }
    }
}

impl Arena {
    pub fn move_shots(&mut self, tick: &mut Tick) {
        let mut shots = std::mem::take(&mut self.shots);
        shots.retain_mut(|shot| self.fly(shot, tick));
        self.shots = shots;
    }

    /// Returns whether it flies on.
    fn fly(&mut self, shot: &mut Shot, tick: &mut Tick) -> bool {
        let from = shot.position.get();
        if shot.flight == Flight::Homing
            && let Some(prey) = self.horde.nearest(from, FIREFLY_SIGHT, &shot.struck)
        {
            let wish = (prey - from).normalize_or_zero() * FIREFLY_SPEED;
            shot.velocity = shot.velocity.move_towards(wish, FIREFLY_SWERVE);
        }
        shot.age += 1;
        shot.position.move_by(shot.velocity, tick);
        let has_time_left = shot.age < shot.flight.life_ticks();

        if shot.flight == Flight::Lob {
            if !has_time_left {
                self.burst(Circle::new(shot.position.get(), shot.size), shot.blow, tick);
            }
            return has_time_left;
        }
        if shot.flight == Flight::Homing && shot.age.is_multiple_of(3) {
            self.sparks.trail(from, GOLD);
        }
        for index in self.horde.along(Segment::new(from, shot.position.get()).with_width(shot.size)) {
            let id = self.horde.foes[index].id;
            if !shot.struck.contains(&id) {
                shot.struck.push(id);
                self.strike(index, shot.blow, shot.velocity * 0.35, tick);
                if shot.struck.len() >= shot.most_hits {
                    return false;
                }
            }
        }
        has_time_left
    }

    /// Hits every foe in a circle.
    pub fn burst(&mut self, zone: Circle, blow: Blow, tick: &mut Tick) {
        for index in self.horde.within(zone) {
            let outwards = (self.horde.foes[index].center() - zone.center).normalize_or_zero();
            self.strike(index, blow, outwards * 3.0, tick);
        }
        self.sparks.blast(zone.center, zone.radius, BURST_COLOR);
        self.view.shake(1.5, 6, tick);
        // Acorns burst all the time, and must not keep the whole picture wobbling.
        if self.view.shocks.is_calm() {
            self.view.shock(zone.center, 1.6 * zone.radius, BURST_COLOR);
        }
        tick.play_at(&self.content.sounds.blast, zone.center);
    }
}
