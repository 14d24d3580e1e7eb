//! The lutin.

use lutin::prelude::*;
use lutin::{Intent, PlatformerController, Stance, Step};

use super::kit::Kit;

const SIZE: Vec2 = vec2(40.0, 50.0);
/// Upward pixels a tick after stomping an enemy, and after being hurt.
const BOUNCE: f32 = 8.0;

#[derive(Clone)]
pub struct Player {
    pub sprite: Sprite,
    pub body: Body,
    legs: PlatformerController,
    /// Runs while it tumbles off the screen.
    pub dying: Timer,
    /// Runs for a while after it has come back, and enemies cannot hurt it.
    pub grace: Timer,
}

impl Player {
    pub fn new(kit: &Kit, feet: Vec2, map: &Map) -> Self {
        let mut legs = PlatformerController::default();
        (legs.run_speed, legs.gravity, legs.top_fall_speed, legs.jump_speed) = (4.0, 0.6, 15.0, 10.0);
        (legs.coyote_ticks, legs.buffer_ticks, legs.jump_cut) = (5, 4, Some(0.6));
        let mut body = Body::new(Rect::standing(feet, SIZE));
        body.sense(map);
        Self { sprite: kit.player.clone(), body, legs, dying: Timer::default(), grace: Timer::default() }
    }

    pub fn run(&mut self, intent: Intent, solids: Solids, tick: &mut Tick) -> Step {
        let step = self.legs.update(&mut self.body, intent, solids, tick);
        if intent.direction.x != 0.0 {
            self.sprite.flip.x = intent.direction.x < 0.0;
        }
        self.sprite.play(match step.stance {
            Stance::Running => "walk",
            Stance::Rising => "jump",
            Stance::Falling => "fall",
            Stance::Climbing => "climb",
            _ => "idle",
        });
        if step.stance != Stance::Climbing || intent.direction != Vec2::ZERO {
            self.sprite.advance(tick);
        }
        self.grace.advance();
        self.sprite.tint = Color::WHITE.faded(if self.grace.left() % 8 < 4 { 1.0 } else { 0.4 });
        step
    }

    /// What can be hurt, which is kinder than the whole frame.
    pub fn hurt_box(&self) -> Rect {
        self.body.bounds().grown(vec2(-10.0, -4.0))
    }

    pub fn bounce(&mut self) {
        self.legs.launch(&mut self.body, BOUNCE);
    }

    pub fn die(&mut self) {
        (self.dying, self.body.velocity) = (Timer::after(60), vec2(0.0, -BOUNCE));
        self.sprite.play("hurt");
    }

    /// Falls through everything. Returns whether the tumble is over.
    pub fn tumble(&mut self, tick: &mut Tick) -> bool {
        self.body.fall(self.legs.gravity, self.legs.top_fall_speed);
        self.body.advance(tick);
        self.sprite.advance(tick);
        self.dying.advance()
    }
}
