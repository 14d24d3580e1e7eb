//! Running, jumping and climbing in a side view.

use serde::{Deserialize, Serialize};

use crate::base::{Body, Rect, Tick, Vec2, vec2};
use crate::collision::{Contacts, Solids};

/// How far up or down, from 0 to 1, a direction must point to grab a ladder or to drop.
const FIRM_PUSH: f32 = 0.5;
/// A count of ticks since something that has not happened, or that has been used up.
const LONG_AGO: u32 = u32::MAX;

/// What the player wants during one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Intent {
    /// From −1 to 1 on each axis. Up and down climb a ladder, and down with a jump drops through a one-way solid.
    pub direction: Vec2,
    /// Whether the jump button went down on this tick.
    pub jump_pressed: bool,
    /// Whether it is down.
    pub jump_held: bool,
}

impl Intent {
    /// A direction, and whether the jump button was just pressed and is held.
    pub fn new(direction: Vec2, jump_pressed: bool, jump_held: bool) -> Self {
        Self { direction, jump_pressed, jump_held }
    }
}

/// What a body is doing, to choose its clip by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Stance {
    /// On the ground, and not asked to move.
    Idle,
    /// On the ground, and asked to move.
    Running,
    /// In the air, going up.
    Rising,
    /// In the air, going down.
    Falling,
    /// On a ladder.
    Climbing,
}

/// What one tick of a [`PlatformerController`] came to.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Step {
    /// What the body is doing now.
    pub stance: Stance,
    /// Whether a jump began.
    pub jumped: bool,
    /// If it landed, its downward speed then, in pixels a tick.
    pub landed: Option<f32>,
    /// What it lies against.
    pub contacts: Contacts,
}

/// Runs, jumps and climbs a body. The defaults suit 32-pixel tiles at 60 ticks a second, with every aid off.
///
/// A held jump rises about `jump_speed² ÷ (2 × gravity) + jump_speed ÷ 2` pixels: 88 by default.
///
/// ```
/// # use lutin_core::*;
/// # let (input, level) = (Input::default(), Map::new(IRect::new(0, 0, 8, 8), uvec2(32, 32)));
/// # let (tick, mut body) = (&Tick::new(1, 60, &input), Body::new(Rect::new(0.0, 0.0, 24.0, 44.0)));
/// let mut legs = PlatformerController::default();
/// legs.coyote_ticks = 5;
/// // Each tick:
/// let direction = tick.input.direction(Key::ARROWS);
/// let intent = Intent::new(direction, tick.input.pressed(Key::Space), tick.input.held(Key::Space));
/// let step = legs.update(&mut body, intent, &level, tick);
/// assert_eq!(step.stance, Stance::Falling);
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlatformerController {
    /// Pixels a tick, from 2 (a stroll) to 8. The default is 4.
    pub run_speed: f32,
    /// The most that the run changes in a tick, in pixels a tick, from 0.1 (ice) to 1. `None` starts and stops at once.
    pub acceleration: Option<f32>,
    /// Pixels a tick that are added to the fall each tick, from 0.2 (the moon) to 1.2. The default is 0.6.
    pub gravity: f32,
    /// Pixels a tick, from 8 to 20. The default is 15.
    pub top_fall_speed: f32,
    /// Upward pixels a tick at the start of a jump, from 6 to 16. The default is 10.
    pub jump_speed: f32,
    /// Pixels a tick on a ladder, from 1 to 4; 0 ignores ladders. The default is 3.
    pub climb_speed: f32,
    /// Ticks after leaving a ledge during which a jump still works; 4 to 8 go unnoticed. 0 is off.
    pub coyote_ticks: u32,
    /// Ticks before landing during which a press is kept; 4 to 8 go unnoticed. 0 is off.
    pub buffer_ticks: u32,
    /// The part of a jump's upward speed that is kept when the button is let go, from 0.3 to 0.6. `None` makes every
    /// jump full height.
    pub jump_cut: Option<f32>,
    /// Ticks since it last stood on the ground or held a ladder.
    ticks_since_footing: u32,
    /// Ticks since jump was pressed.
    ticks_since_press: u32,
    /// Whether it is rising from a jump that letting go of the button would cut short.
    may_cut: bool,
    is_climbing: bool,
}

impl Default for PlatformerController {
    fn default() -> Self {
        Self {
            run_speed: 4.0,
            acceleration: None,
            gravity: 0.6,
            top_fall_speed: 15.0,
            jump_speed: 10.0,
            climb_speed: 3.0,
            coyote_ticks: 0,
            buffer_ticks: 0,
            jump_cut: None,
            ticks_since_footing: LONG_AGO,
            ticks_since_press: LONG_AGO,
            may_cut: false,
            is_climbing: false,
        }
    }
}

impl PlatformerController {
    /// Moves the body for one tick: gravity, then any jump, then the move.
    pub fn update<'a>(
        &mut self,
        body: &mut Body,
        intent: Intent,
        solids: impl Into<Solids<'a>>,
        tick: &Tick,
    ) -> Step {
        let solids = solids.into();
        let direction = within_range(intent.direction);
        let was_on_ground = body.is_on_ground();

        self.grab_or_leave_ladder(body, direction.y, &solids);
        if self.is_climbing {
            self.climb(body, direction, &solids);
        } else {
            self.run(body, direction.x);
            body.fall(self.gravity, self.top_fall_speed);
        }

        self.ticks_since_footing = ticks_since(was_on_ground || self.is_climbing, self.ticks_since_footing);
        self.ticks_since_press = ticks_since(intent.jump_pressed, self.ticks_since_press);
        let mut jumped = false;
        if self.ticks_since_footing <= self.coyote_ticks && self.ticks_since_press <= self.buffer_ticks {
            jumped = self.jump_or_drop(body, direction.y, solids);
        } else if self.may_cut && (!intent.jump_held || body.velocity.y >= 0.0) {
            self.cut_jump(body);
        }

        let falling_at = body.velocity.y;
        let contacts = body.move_through(solids, tick);
        let is_stopped_by_ground = body.is_on_ground() && falling_at > body.velocity.y;
        if is_stopped_by_ground {
            self.is_climbing = false;
        }
        let landed = (body.is_on_ground() && !was_on_ground).then_some(falling_at);
        Step { stance: self.stance(body, direction.x), jumped, landed, contacts }
    }

    /// Throws the body upwards at this many pixels a tick, as a spring or a stomp does. Letting go of jump does not cut
    /// it short.
    pub fn launch(&mut self, body: &mut Body, speed: f32) {
        body.velocity.y = -speed;
        body.touching.bottom = false;
        self.ticks_since_footing = LONG_AGO;
        self.may_cut = false;
        self.is_climbing = false;
    }

    /// A ladder must be behind the body's middle third, or under it to start going down.
    fn grab_or_leave_ladder(&mut self, body: &mut Body, down: f32, solids: &Solids) {
        let spine = Rect::standing(body.bounds().feet(), body.size * vec2(1.0 / 3.0, 1.0));
        if self.is_climbing {
            self.is_climbing = solids.ladder(spine).is_some();
            if !self.is_climbing {
                // At the top it steps off, rather than being thrown by the speed of its climb.
                body.velocity.y = body.velocity.y.max(0.0);
            }
        } else if down.abs() > FIRM_PUSH && body.velocity.y >= 0.0 && self.climb_speed > 0.0 {
            let underfoot = Rect { min: spine.min + spine.size * Vec2::Y, size: spine.size.with_y(1.0) };
            self.is_climbing = solids.ladder(if down > 0.0 { underfoot } else { spine }).is_some();
        }
    }

    fn climb(&self, body: &mut Body, direction: Vec2, solids: &Solids) {
        body.velocity = direction * self.climb_speed;
        // It passes a one-way floor that the ladder goes through, but not one that the ladder stands on.
        let next_foothold = Rect {
            min: body.bounds().feet() + vec2(-body.size.x / 6.0, body.velocity.y),
            size: vec2(body.size.x / 3.0, 0.0),
        };
        if solids.ladder(next_foothold).is_some() {
            body.drop_through();
        }
    }

    fn run(&self, body: &mut Body, right: f32) {
        let wanted = right * self.run_speed;
        match self.acceleration {
            Some(most) => body.velocity.x += (wanted - body.velocity.x).max(-most).min(most),
            None => body.velocity.x = wanted,
        }
    }

    /// Uses up a press of jump. With down held on a one-way solid it drops instead. Returns whether it jumped.
    fn jump_or_drop(&mut self, body: &mut Body, down: f32, solids: Solids) -> bool {
        self.ticks_since_footing = LONG_AGO;
        self.ticks_since_press = LONG_AGO;
        self.is_climbing = false;
        if down > FIRM_PUSH && body.is_on_ground() {
            let contacts = body.sense(solids);
            if contacts.bottom.is_some_and(|ground| ground.is_one_way) {
                body.drop_through();
                return false;
            }
        }
        body.velocity.y = -self.jump_speed;
        self.may_cut = true;
        true
    }

    fn cut_jump(&mut self, body: &mut Body) {
        self.may_cut = false;
        let kept = body.velocity.y * self.jump_cut.unwrap_or(1.0);
        // Up is negative, so this slows a rise and leaves a fall alone.
        body.velocity.y = body.velocity.y.max(kept);
    }

    fn stance(&self, body: &Body, right: f32) -> Stance {
        if self.is_climbing {
            Stance::Climbing
        } else if body.is_on_ground() {
            if right == 0.0 { Stance::Idle } else { Stance::Running }
        } else if body.velocity.y < 0.0 {
            Stance::Rising
        } else {
            Stance::Falling
        }
    }
}

/// From −1 to 1 on each axis, with 0 for NaN.
fn within_range(direction: Vec2) -> Vec2 {
    Vec2::select(direction.is_nan_mask(), Vec2::ZERO, direction).clamp(Vec2::NEG_ONE, Vec2::ONE)
}

/// A count of ticks since something happened, one tick on.
fn ticks_since(happens_now: bool, ticks: u32) -> u32 {
    if happens_now { 0 } else { ticks.saturating_add(1) }
}
