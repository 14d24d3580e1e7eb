//! How the mole walks, swings and is hurt.

use lutin::prelude::*;
use serde::{Deserialize, Serialize};

use super::ground::{FLOOR, WATER};
use crate::Kit;
use crate::settings::{Action, DIRECTIONS};

/// In pixels. Only the feet collide, so the head can pass in front of a wall.
const FEET_SIZE: Vec2 = vec2(10.0, 8.0);
/// The box that a swing hits, and how far ahead of the feet its middle is, in pixels.
const CLAW_SIZE: Vec2 = vec2(22.0, 22.0);
const CLAW_REACH: f32 = 13.0;
/// In pixels a tick.
const WALKING_SPEED: f32 = 1.35;
const SLOW_SPEED: f32 = 0.8;
const KNOCK_BACK_SPEED: f32 = 4.0;
/// Ticks after a hurt in which nothing else hurts.
const SAFE_TICKS: u32 = 80;

#[derive(Clone, Serialize, Deserialize)]
pub struct Hero {
    pub body: Body,
    pub health: u32,
    pub sprite: Sprite,
    legs: TopDownController,
    /// Whether the button that digs was pressed since the last talk. The press that ends a talk must not swing, or a
    /// locked door would speak again at once.
    has_pressed_dig: bool,
    safe: Timer,
}

impl Hero {
    pub fn new(feet: Vec2, health: u32, kit: &Kit) -> Self {
        let mut legs = TopDownController::new(WALKING_SPEED);
        legs.acceleration = Some(0.3);
        legs.corner_slip = 7;
        Self {
            body: Body::new(Rect::standing(feet, FEET_SIZE)),
            health,
            sprite: Sprite::new(&kit.art.mole).with_pivot(Pivot::Feet).playing("idle-down"),
            legs,
            has_pressed_dig: true,
            safe: Timer::default(),
        }
    }

    pub fn center(&self) -> Vec2 {
        self.body.bounds().center()
    }

    /// A point in the cell that it faces, once it stands close to that.
    pub fn aim(&self) -> Vec2 {
        self.center() + self.legs.facing.vector() * CLAW_REACH
    }

    pub fn claw(&self) -> Rect {
        Rect::centered(self.aim(), CLAW_SIZE)
    }

    /// A swing is its clip and nothing more, so whatever plays another clip ends it.
    pub fn is_swinging(&self) -> bool {
        self.shows_swing() && !self.sprite.animator.is_finished()
    }

    fn shows_swing(&self) -> bool {
        self.sprite.clip().is_some_and(|clip| clip.starts_with("dig-"))
    }

    /// Returns whether its claws strike on this tick.
    pub fn steer(&mut self, world: &World, kit: &Kit, tick: &mut Tick) -> bool {
        let actions = &kit.settings.actions;
        let direction = actions.direction(tick.input, DIRECTIONS);
        let is_slow = self.shows_swing() || world.value(FLOOR, self.center()) == WATER;
        self.legs.speed = if is_slow { SLOW_SPEED } else { WALKING_SPEED };
        self.legs.update(&mut self.body, direction, world, tick);

        // The clips have names such as "walk-left".
        let facing = self.legs.facing.name();
        let presses_dig = actions.pressed(tick.input, Action::Dig);
        self.has_pressed_dig |= presses_dig;
        let wants_to_dig = presses_dig || (self.has_pressed_dig && actions.held(tick.input, Action::Dig));
        if wants_to_dig && !self.is_swinging() {
            self.sprite.play(&format!("dig-{facing}"));
            self.sprite.animator.restart();
            kit.play("swipe", tick);
        } else if !self.is_swinging() {
            let gait = if direction == Vec2::ZERO { "idle" } else { "walk" };
            self.sprite.play(&format!("{gait}-{facing}"));
        }

        self.safe.advance();
        self.sprite.flash =
            if self.safe.left() % 12 > 6 { Color::WHITE.faded(0.8) } else { Color::TRANSPARENT };
        self.sprite.advance(tick).events().any(|event| event == "strike")
    }

    pub fn stand_still(&mut self, tick: &mut Tick) {
        self.has_pressed_dig = false;
        self.sprite.play(&format!("idle-{}", self.legs.facing.name()));
        self.sprite.advance(tick);
    }

    /// Loses a heart and is thrown away from a point, unless it has just been hurt. Returns whether it was.
    pub fn hurt(&mut self, from: Vec2) -> bool {
        if self.safe.is_running() {
            return false;
        }
        self.health -= 1;
        self.safe = Timer::after(SAFE_TICKS);
        self.body.velocity = (self.center() - from).normalize_or_zero() * KNOCK_BACK_SPEED;
        true
    }
}
