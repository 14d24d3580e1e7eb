//! Beetles, bats and the queen.

use lutin::prelude::*;
use serde::{Deserialize, Serialize};

use super::ground;
use crate::Kit;

/// Ticks between one search for the way and the next.
const THINKING_TICKS: u32 = 12;
/// Ticks for which a hit one is white and harmless.
const STUNNED_TICKS: u32 = 16;
/// In pixels a tick.
const KNOCK_BACK_SPEED: f32 = 3.2;
/// The queen walks, then stands and glows red, then charges; these are the ticks left of her round.
const QUEENS_ROUND: u32 = 220;
const WINDS_UP_AT: u32 = 80;
const CHARGES_AT: u32 = 40;
const CHARGE_SPEED: f32 = 2.8;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Breed {
    health: u32,
    /// In pixels a tick.
    speed: f32,
    /// The most that its velocity changes in a tick. A bat has little, so it swoops past.
    agility: f32,
    /// How far away it notices the hero, in pixels.
    sight: f32,
    /// The box that it hurts and is hit in, in pixels.
    reach: Vec2,
}

const BEETLE: Breed = Breed { health: 2, speed: 0.7, agility: 0.2, sight: 95.0, reach: vec2(12.0, 10.0) };
const BAT: Breed = Breed { health: 1, speed: 1.25, agility: 0.04, sight: 85.0, reach: vec2(10.0, 10.0) };
const QUEEN: Breed = Breed { health: 9, speed: 0.6, agility: 0.3, sight: 130.0, reach: vec2(28.0, 20.0) };

#[derive(Clone, Serialize, Deserialize)]
pub struct Enemy {
    pub room: usize,
    pub id: u32,
    pub body: Body,
    pub sprite: Sprite,
    pub health: u32,
    breed: Breed,
    legs: TopDownController,
    /// The point that it walks to.
    goal: Option<Vec2>,
    thinking: Timer,
    stunned: Timer,
    round: Timer,
}

impl Enemy {
    /// `None` if the entity is no enemy.
    pub fn new(room: usize, entity: &Object, kit: &Kit) -> Option<Self> {
        let (breed, sheet) = match entity.class.as_str() {
            "Beetle" => (BEETLE, &kit.art.beetle),
            "Bat" => (BAT, &kit.art.bat),
            "Queen" => (QUEEN, &kit.art.queen),
            _ => return None,
        };
        let mut legs = TopDownController::new(breed.speed);
        legs.acceleration = Some(breed.agility);
        legs.corner_slip = 6;
        Some(Self {
            room,
            id: entity.id,
            body: Body::new(Rect::standing(entity.position, vec2(10.0, 8.0))),
            sprite: Sprite::new(sheet).with_pivot(Pivot::Feet),
            health: breed.health,
            breed,
            legs,
            goal: None,
            thinking: Timer::every(THINKING_TICKS),
            stunned: Timer::default(),
            round: Timer::every(QUEENS_ROUND),
        })
    }

    pub fn is_queen(&self) -> bool {
        self.breed == QUEEN
    }

    pub fn reach(&self) -> Rect {
        Rect::standing(self.body.bounds().feet(), self.breed.reach)
    }

    pub fn hurts(&self, area: Rect) -> bool {
        !self.stunned.is_running() && self.reach().overlaps(area)
    }

    pub fn hit(&mut self, from: Vec2) {
        self.health -= 1;
        self.stunned = Timer::after(STUNNED_TICKS);
        self.body.velocity = (self.body.bounds().center() - from).normalize_or_zero() * KNOCK_BACK_SPEED;
    }

    pub fn chase(&mut self, hero: Vec2, world: &World, tick: &mut Tick) {
        let here = self.body.bounds().center();
        if self.thinking.advance() {
            let sees_hero = here.distance(hero) < self.breed.sight;
            self.goal = if sees_hero { ground::next_stop(world, here, hero) } else { None };
        }
        let mut direction = self.goal.map_or(Vec2::ZERO, |goal| (goal - here).normalize_or_zero());
        self.sprite.flash = Color::TRANSPARENT;
        if self.is_queen() && self.goal.is_some() {
            direction = self.rage(direction, hero - here);
        }
        self.stunned.advance();
        if self.stunned.is_running() {
            direction = Vec2::ZERO;
            self.sprite.flash = Color::WHITE.faded(self.stunned.left() as f32 / STUNNED_TICKS as f32);
        }
        self.legs.update(&mut self.body, direction, world, tick);
        self.body.clamp(world.rooms()[self.room].bounds);

        if direction.x != 0.0 {
            self.sprite.flip.x = direction.x < 0.0;
        }
        self.sprite.play(if direction == Vec2::ZERO { "idle" } else { "walk" });
        self.sprite.advance(tick);
    }

    /// Runs the queen's round, and returns the way that she goes.
    fn rage(&mut self, walking: Vec2, to_hero: Vec2) -> Vec2 {
        self.round.advance();
        self.legs.speed = if self.round.left() <= CHARGES_AT { CHARGE_SPEED } else { self.breed.speed };
        match self.round.left() {
            ..CHARGES_AT => self.body.velocity.normalize_or_zero(),
            CHARGES_AT => {
                self.body.velocity = to_hero.normalize_or_zero() * CHARGE_SPEED;
                to_hero.normalize_or_zero()
            }
            left if left < WINDS_UP_AT => {
                self.sprite.flash = Color::hex(0xff5030).faded((left % 10) as f32 / 12.0);
                Vec2::ZERO
            }
            _ => walking,
        }
    }
}
