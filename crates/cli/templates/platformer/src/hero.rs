//! How the hero moves.

use lutin::prelude::*;
use serde::{Deserialize, Serialize};

use crate::controls::{Action, Controls};

/// The box that collides, in pixels. It is smaller than the picture, which feels fair.
const SIZE: Vec2 = vec2(10.0, 15.0);

#[derive(Clone, Serialize, Deserialize)]
pub struct Hero {
    pub body: Body,
    pub legs: PlatformerController,
    pub sprite: Sprite,
    jump_sound: Sound,
}

impl Hero {
    pub fn load(assets: &Assets, feet: Vec2) -> Result<Self, Error> {
        // Speeds are in pixels a tick. With these, a held jump clears three tiles.
        let mut legs = PlatformerController::default();
        legs.run_speed = 1.8;
        legs.acceleration = Some(0.25);
        legs.gravity = 0.25;
        legs.jump_speed = 5.0;
        legs.top_fall_speed = 5.0;
        // These forgive a press that is a little late or early, and let a short press make a short jump.
        legs.coyote_ticks = 6;
        legs.buffer_ticks = 6;
        legs.jump_cut = Some(0.5);

        Ok(Self {
            body: Body::new(Rect::standing(feet, SIZE)),
            legs,
            sprite: Sprite::new(&assets.sheet("hero.json")?).with_pivot(Pivot::Feet),
            jump_sound: assets.sound("sounds/jump.ogg")?,
        })
    }

    pub fn steer(&mut self, controls: &Controls, map: &Map, tick: &mut Tick) {
        let direction = controls.direction(tick.input);
        let starts_jump = controls.actions.pressed(tick.input, Action::Jump);
        let holds_jump = controls.actions.held(tick.input, Action::Jump);
        let intent = Intent::new(direction, starts_jump, holds_jump);
        let step = self.legs.update(&mut self.body, intent, map, tick);
        self.body.clamp(map.bounds());

        if step.jumped {
            tick.play(&self.jump_sound);
        }
        if direction.x != 0.0 {
            self.sprite.flip.x = direction.x < 0.0;
        }
        self.sprite.play(match step.stance {
            Stance::Running => "run",
            Stance::Rising => "jump",
            Stance::Falling => "fall",
            _ => "idle",
        });
    }

    pub fn put_at(&mut self, feet: Vec2) {
        self.body = Body::new(Rect::standing(feet, SIZE));
    }
}
