//! How the hero moves.

use lutin::prelude::*;
use serde::{Deserialize, Serialize};

use crate::controls::{Action, Controls};

/// In pixels. Only the feet collide, so the head can pass in front of a tree.
const FEET_SIZE: Vec2 = vec2(8.0, 6.0);
/// Pixels a tick.
const WALKING_SPEED: f32 = 1.4;
const RUNNING_SPEED: f32 = 2.3;

#[derive(Clone, Serialize, Deserialize)]
pub struct Hero {
    pub body: Body,
    pub sprite: Sprite,
    legs: TopDownController,
}

impl Hero {
    pub fn load(assets: &Assets, feet: Vec2) -> Result<Self, Error> {
        Ok(Self {
            body: Body::new(Rect::standing(feet, FEET_SIZE)),
            sprite: Sprite::new(&assets.sheet("hero.json")?).with_pivot(Pivot::Feet),
            legs: TopDownController::new(WALKING_SPEED),
        })
    }

    pub fn steer(&mut self, controls: &Controls, map: &Map, tick: &mut Tick) {
        let direction = controls.direction(tick.input);
        let is_running = controls.actions.held(tick.input, Action::Run);
        self.legs.speed = if is_running { RUNNING_SPEED } else { WALKING_SPEED };
        self.legs.update(&mut self.body, direction, map, tick);
        self.body.clamp(map.bounds());

        // The clips have names such as "walk-left".
        let gait = if direction == Vec2::ZERO { "idle" } else { "walk" };
        self.sprite.play(&format!("{gait}-{}", self.legs.facing.name()));
    }

    /// The box round the whole picture, which is what picks things up.
    pub fn reach(&self) -> Rect {
        self.sprite.bounds(self.body.feet())
    }
}
