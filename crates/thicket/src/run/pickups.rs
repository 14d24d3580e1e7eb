//! What foes drop, and how heroes gather it.

use lutin::prelude::*;
use serde::{Deserialize, Serialize};

use super::Arena;
use crate::content::art::{GOLD, LEAF, PAPER};
use crate::content::names::Boon;

/// Past so many pickups, new dew joins a drop that is there.
const MOST_PICKUPS: usize = 350;
/// In pixels a tick, each tick.
const PULL: f32 = 0.3;
const FASTEST: f32 = 9.0;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Prize {
    Dew(u32),
    Berry,
    /// Draws in all the dew in the forest.
    Dandelion,
    Amber,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Pickup {
    pub prize: Prize,
    pub position: Position,
    /// In ticks.
    pub age: u32,
    /// How fast it flies to the nearest hero, once it does.
    speed: Option<f32>,
}

impl Arena {
    pub fn drop_dew(&mut self, point: Vec2, dew: u32) {
        if self.pickups.len() >= MOST_PICKUPS {
            let drops = self.pickups.iter_mut().filter(|pickup| matches!(pickup.prize, Prize::Dew(_)));
            let distance = |pickup: &Pickup| pickup.position.get().distance_squared(point);
            if let Some(Pickup { prize: Prize::Dew(held), .. }) =
                drops.min_by(|a, b| distance(a).total_cmp(&distance(b)))
            {
                *held = held.saturating_add(dew);
                return;
            }
        }
        if dew > 0 {
            self.drop_prize(Prize::Dew(dew), point);
        }
    }

    pub fn drop_prize(&mut self, prize: Prize, point: Vec2) {
        let bounds = self.forest.inner_bounds();
        let point = (point + self.rng.direction() * 5.0).clamp(bounds.min, bounds.max());
        self.pickups.push(Pickup { prize, position: Position::new(point), age: 0, speed: None });
    }

    /// Sends all dew and amber on its way to the heroes.
    pub fn draw_in_pickups(&mut self) {
        for pickup in &mut self.pickups {
            if matches!(pickup.prize, Prize::Dew(_) | Prize::Amber) {
                pickup.speed.get_or_insert(0.0);
            }
        }
    }

    pub fn move_pickups(&mut self, tick: &mut Tick) {
        let balance = &self.content.balance;
        let standing = self.heroes.iter().enumerate().filter(|(_, hero)| hero.is_up());
        let gatherers: Vec<(usize, Circle)> = standing
            .map(|(index, hero)| {
                let reach = balance.hero.reach * (1.0 + hero.build.bonus(Boon::Magnet, balance));
                (index, Circle::new(hero.center(), reach))
            })
            .collect();

        let mut taken = Vec::new();
        self.pickups.retain_mut(|pickup| {
            pickup.age += 1;
            let point = pickup.position.get();
            let distance = |reach: &Circle| reach.center.distance(point);
            let nearest = gatherers.iter().min_by(|(_, a), (_, b)| distance(a).total_cmp(&distance(b)));
            let Some(&(index, reach)) = nearest else { return true };
            if reach.hits(point) {
                // It starts backwards, which makes the snap feel elastic.
                pickup.speed.get_or_insert(-1.2);
            }
            let Some(speed) = &mut pickup.speed else { return true };
            *speed = (*speed + PULL).min(FASTEST);
            if distance(&reach) < speed.max(0.0) + 4.0 {
                taken.push((index, pickup.prize));
                return false;
            }
            pickup.position.move_by((reach.center - point).normalize_or_zero() * *speed, tick);
            true
        });
        for (index, prize) in taken {
            self.take(index, prize, tick);
        }
    }

    fn take(&mut self, index: usize, prize: Prize, tick: &mut Tick) {
        let content = self.content.clone();
        let center = self.heroes[index].center();
        match prize {
            Prize::Dew(dew) => {
                // The note climbs as the bar fills.
                let fullness = self.tally.dew as f32 / self.dew_for_next_level() as f32;
                tick.play_at(&content.sounds.dew.with_pitch(0.85 + 0.65 * fullness.min(1.0)), center);
                self.gain_dew(dew, tick);
            }
            Prize::Berry => {
                self.heroes[index].heal(content.balance.prizes.berry_health, &content.balance);
                self.sparks.burst(center, 12, LEAF);
                tick.play_at(&content.sounds.berry, center);
            }
            Prize::Dandelion => {
                self.draw_in_pickups();
                self.sparks.blast(center, 60.0, PAPER);
                tick.play_at(&content.sounds.magnet, center);
            }
            Prize::Amber => {
                self.tally.amber += 1;
                self.sparks.burst(center, 6, GOLD);
                tick.play_at(&content.sounds.amber, center);
            }
        }
    }
}
