//! The lutin.

use lutin::Step;
use lutin::prelude::*;

use super::kit::Kit;
use super::{GRAVITY, TOP_FALL_SPEED};

/// In pixels.
const SIZE: Vec2 = vec2(40.0, 50.0);
/// Upward pixels a tick after stomping an enemy, and after being hurt.
const BOUNCE: f32 = 8.0;
/// Pixels at each edge of the body that cannot be hurt.
const SAFE_MARGIN: Vec2 = vec2(10.0, 4.0);
const TUMBLE_TICKS: u32 = 60;
/// Ticks from one blink to the next while enemies cannot hurt it.
const BLINK_TICKS: u32 = 8;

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
        legs.run_speed = 4.0;
        legs.gravity = GRAVITY;
        legs.top_fall_speed = TOP_FALL_SPEED;
        legs.jump_speed = 10.0;
        legs.coyote_ticks = 5;
        legs.buffer_ticks = 4;
        legs.jump_cut = Some(0.6);

        let mut body = Body::new(Rect::standing(feet, SIZE));
        body.sense(map);
        Self { sprite: kit.player.clone(), body, legs, dying: Timer::default(), grace: Timer::default() }
    }

    pub fn run(&mut self, intent: Intent, solids: Solids, tick: &mut Tick) -> Step {
        let step = self.legs.update(&mut self.body, intent, solids, tick);
        self.animate(intent, step.stance, tick);
        self.grace.advance();
        let is_faint = self.grace.left() % BLINK_TICKS >= BLINK_TICKS / 2;
        self.sprite.tint = Color::WHITE.faded(if is_faint { 0.4 } else { 1.0 });
        step
    }

    fn animate(&mut self, intent: Intent, stance: Stance, tick: &mut Tick) {
        if intent.direction.x != 0.0 {
            self.sprite.flip.x = intent.direction.x < 0.0;
        }
        self.sprite.play(match stance {
            Stance::Running => "walk",
            Stance::Rising => "jump",
            Stance::Falling => "fall",
            Stance::Climbing => "climb",
            _ => "idle",
        });
        let rests_on_ladder = stance == Stance::Climbing && intent.direction == Vec2::ZERO;
        if !rests_on_ladder {
            self.sprite.advance(tick);
        }
    }

    /// What can be hurt, which is kinder than the whole frame.
    pub fn hurt_box(&self) -> Rect {
        self.body.bounds().grown(-SAFE_MARGIN)
    }

    pub fn bounce(&mut self) {
        self.legs.launch(&mut self.body, BOUNCE);
    }

    pub fn die(&mut self) {
        self.dying = Timer::after(TUMBLE_TICKS);
        self.body.velocity = vec2(0.0, -BOUNCE);
        self.sprite.play("hurt");
    }

    /// Falls through everything.
    pub fn tumble(&mut self, tick: &mut Tick) {
        self.body.fall(GRAVITY, TOP_FALL_SPEED);
        self.body.advance(tick);
        self.sprite.advance(tick);
        self.dying.advance();
    }
}
