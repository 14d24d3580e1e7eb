//! Moves all the foes, and finds them for the weapons.

use lutin::prelude::*;
use serde::{Deserialize, Serialize};

use super::Arena;
use super::foe::Foe;
use super::hero::Hero;
use crate::content::art::LEAF;
use crate::content::names::Kind;

/// The part of a blow's push that is left after a tick.
const KNOCK_KEPT: f32 = 0.82;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Horde {
    pub foes: Vec<Foe>,
    /// The foes' targets, by their places in the list.
    pub targets: Overlaps,
    /// Leads to the nearest hero.
    pub field: FlowField,
    pub last_id: u32,
    /// How many more should have come by now. It keeps the fraction from tick to tick.
    pub due: f32,
    /// This tick's blows on the ground, each with its damage.
    pub slams: Vec<(Circle, f32)>,
    walkers: Crowd,
    fliers: Crowd,
}

impl Horde {
    pub fn stag(&self) -> Option<&Foe> {
        self.foes.iter().find(|foe| foe.kind == Kind::Stag)
    }

    pub fn stag_mut(&mut self) -> Option<&mut Foe> {
        self.foes.iter_mut().find(|foe| foe.kind == Kind::Stag)
    }

    /// The places of the living foes in a circle.
    pub fn within(&self, circle: Circle) -> Vec<usize> {
        let mut found = Vec::new();
        self.targets.query_circle(circle, |index| found.push(index));
        found.retain(|&index| self.foes[index].is_alive());
        found
    }

    /// The places of the living foes on a segment, from its start.
    pub fn along(&self, segment: Segment) -> Vec<usize> {
        let mut found = Vec::new();
        self.targets.query_segment(segment, |index, _| found.push(index));
        found.retain(|&index| self.foes[index].is_alive());
        found
    }

    /// The middle of the nearest living foe, other than those with some ids.
    pub fn nearest(&self, point: Vec2, range: f32, spared: &[u32]) -> Option<Vec2> {
        let is_wanted = |index: usize| self.foes[index].is_alive() && !spared.contains(&self.foes[index].id);
        self.targets.nearest(point, range, is_wanted).map(|index| self.foes[index].target().center())
    }
}

impl Arena {
    pub fn move_foes(&mut self, tick: &mut Tick) {
        let standing = self.heroes.iter().filter(|hero| hero.is_up());
        self.horde.field.update(&self.forest.map, standing.map(Hero::center));
        for index in 0..self.horde.foes.len() {
            self.horde.foes[index].body.velocity = Vec2::ZERO;
            match self.horde.foes[index].pattern.take() {
                Some(mut pattern) => {
                    pattern.advance(tick, |action, cue, tick| self.perform(index, action, cue, tick));
                    self.horde.foes[index].pattern = Some(pattern);
                }
                None => self.chase(index),
            }
            let foe = &mut self.horde.foes[index];
            foe.body.velocity += foe.knock;
            foe.knock *= KNOCK_KEPT;
        }

        let Horde { foes, walkers, fliers, .. } = &mut self.horde;
        let on_foot = foes.iter_mut().filter(|foe| !foe.flies).map(|foe| (&mut foe.body, foe.weight));
        walkers.slide_through(on_foot, &self.forest.map, tick);
        fliers.advance(foes.iter_mut().filter(|foe| foe.flies).map(|foe| (&mut foe.body, foe.weight)), tick);
        self.let_stag_trample(tick);
        self.horde.targets.fill(self.horde.foes.iter().map(Foe::target));
    }

    /// Steers a foe towards the nearest hero for one tick.
    pub fn chase(&mut self, index: usize) {
        let foe = &self.horde.foes[index];
        let direction = match foe.kind {
            Kind::Moth => self.way_to_hero(foe.center()).rotate(flutter(foe)),
            _ if foe.flies => self.way_to_hero(foe.center()),
            _ => self.horde.field.direction(foe.center()),
        };
        let foe = &mut self.horde.foes[index];
        foe.body.velocity = direction * foe.speed;
        foe.face(direction);
    }

    /// Straight to the nearest hero, and 1 long. It is zero if all are down.
    pub fn way_to_hero(&self, from: Vec2) -> Vec2 {
        self.nearest_hero(from).map_or(Vec2::ZERO, |hero| (hero.center() - from).normalize_or_zero())
    }

    pub fn animate_foes(&mut self, tick: &Tick) {
        for foe in &mut self.horde.foes {
            foe.age += 1;
            foe.animator.advance(tick);
            foe.flash.advance();
            foe.cut_rest.advance();
        }
    }

    pub fn let_foes_bite(&mut self, tick: &mut Tick) {
        let slams = std::mem::take(&mut self.horde.slams);
        for index in 0..self.heroes.len() {
            let spot = self.heroes[index].soft_spot();
            if self.heroes[index].dash.is_running() {
                self.shove(Circle::new(spot.center, 14.0), 1.5);
            }
            let near = self.horde.within(spot).into_iter().map(|place| &self.horde.foes[place]);
            let biting = near.filter(|foe| spot.hits(&foe.body));
            let bites = biting.map(|foe| self.content.balance.foes[&foe.kind].damage);
            let blows = slams.iter().filter(|(zone, _)| zone.hits(spot.center)).map(|&(_, damage)| damage);
            if let Some(damage) = bites.chain(blows).reduce(f32::max) {
                self.hurt_hero(index, damage, tick);
            }
        }
    }

    /// The stag goes through hedges, and leaves a lane that all can use.
    pub fn let_stag_trample(&mut self, tick: &mut Tick) {
        let Some(stag) = self.horde.stag_mut() else { return };
        stag.body.clamp(self.forest.inner_bounds());
        for point in self.forest.trample(stag.body.bounds()) {
            self.sparks.scatter(point, 6, LEAF);
            tick.play_at(&self.content.sounds.leaf, point);
        }
    }
}

/// A turn that swings from side to side, as a unit vector.
fn flutter(foe: &Foe) -> Vec2 {
    let swing = Vec2::from_angle((foe.age + 37 * (foe.id % 64)) as f32 * 0.07).y;
    Vec2::from_angle(0.9 * swing)
}
