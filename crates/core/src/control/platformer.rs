//! Running, jumping and climbing in a side view.

use crate::{Body, Contacts, Rect, Solids, Tick, Vec2, vec2};

/// What the player wants during one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
#[derive(Clone, Copy, Debug, PartialEq)]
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
#[derive(Clone, Debug, PartialEq)]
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
    /// Ticks since it could last have jumped from the ground, and since jump was pressed.
    since: (u32, u32),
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
            since: (u32::MAX, u32::MAX),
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
        let (solids, direction) = (solids.into(), intent.direction.clamp(Vec2::NEG_ONE, Vec2::ONE));
        let (was_on_ground, run) = (body.is_on_ground(), direction.x * self.run_speed);
        self.is_climbing = self.holds_ladder(body, direction.y, &solids);
        body.velocity.x = self
            .acceleration
            .map_or(run, |most| body.velocity.x + (run - body.velocity.x).max(-most).min(most));
        body.fall(self.gravity, self.top_fall_speed);
        if self.is_climbing {
            body.velocity = direction * self.climb_speed;
            // It passes a one-way floor that the ladder goes through, but not one that the ladder stands on.
            let foothold = Rect {
                min: body.bounds().feet() + vec2(-body.size.x / 6.0, body.velocity.y),
                size: vec2(body.size.x / 3.0, 0.0),
            };
            if solids.ladder(foothold).is_some() {
                body.drop_through();
            }
        }

        let count = |is_now: bool, ticks: u32| if is_now { 0 } else { ticks.saturating_add(1) };
        self.since = (
            count(was_on_ground || self.is_climbing, self.since.0),
            count(intent.jump_pressed, self.since.1),
        );
        let mut jumped = self.since.0 <= self.coyote_ticks && self.since.1 <= self.buffer_ticks;
        if jumped {
            (self.since, self.is_climbing) = ((u32::MAX, u32::MAX), false);
            if direction.y > 0.5
                && was_on_ground
                && body.sense(solids).bottom.is_some_and(|ground| ground.is_one_way)
            {
                body.drop_through();
                jumped = false;
            } else {
                (body.velocity.y, self.may_cut) = (-self.jump_speed, true);
            }
        } else if self.may_cut && (!intent.jump_held || body.velocity.y >= 0.0) {
            self.may_cut = false;
            body.velocity.y = body.velocity.y.max(body.velocity.y * self.jump_cut.unwrap_or(1.0));
        }

        let falling_at = body.velocity.y;
        let contacts = body.move_through(solids, tick);
        self.is_climbing &= !(body.is_on_ground() && falling_at > body.velocity.y);
        let stance = match (body.is_on_ground(), direction.x == 0.0) {
            _ if self.is_climbing => Stance::Climbing,
            (true, true) => Stance::Idle,
            (true, false) => Stance::Running,
            _ if body.velocity.y < 0.0 => Stance::Rising,
            _ => Stance::Falling,
        };
        Step {
            stance,
            jumped,
            landed: (body.is_on_ground() && !was_on_ground).then_some(falling_at),
            contacts,
        }
    }

    /// Throws the body upwards at this many pixels a tick, as a spring or a stomp does. Letting go of jump does not cut
    /// it short.
    pub fn launch(&mut self, body: &mut Body, speed: f32) {
        (body.velocity.y, body.touching.bottom) = (-speed, false);
        (self.since.0, self.may_cut, self.is_climbing) = (u32::MAX, false, false);
    }

    /// Whether the body is, or now gets, on a ladder. One must be behind its middle third, or under it to go down.
    fn holds_ladder(&self, body: &mut Body, climb: f32, solids: &Solids) -> bool {
        let spine = Rect::standing(body.bounds().feet(), body.size * vec2(1.0 / 3.0, 1.0));
        let is_reaching = climb.abs() > 0.5 && body.velocity.y >= 0.0 && self.climb_speed > 0.0;
        let area = match climb > 0.0 && !self.is_climbing {
            true => Rect { min: spine.min + spine.size * Vec2::Y, size: spine.size.with_y(1.0) },
            false => spine,
        };
        let holds = (self.is_climbing || is_reaching) && solids.ladder(area).is_some();
        // At the top it steps off, rather than being thrown by the speed of its climb.
        if self.is_climbing && !holds {
            body.velocity.y = body.velocity.y.max(0.0);
        }
        holds
    }
}
