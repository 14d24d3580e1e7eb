//! Moving a box among solids, one axis and a few pixels at a time.
//!
//! From the top down: [`Mover::go`] cuts a move into steps; a step goes over or along what slants, in a few shifts;
//! and a shift goes straight, as far as a [`Sweep`] says that it can.

use glam::DVec2;

use super::nearby::Nearby;
use super::piece::skin;
use super::solids::Pusher;
use super::sweep::{Course, Hull, KnownStop, STEEPEST, Stop, Sweep, is_walkable};
use super::{Contact, Platform, Solids};
use crate::base::{Body, Rect, Tick, Vec2};

/// The axes, as indices into a vector.
pub(super) const X: usize = 0;
pub(super) const Y: usize = 1;

/// The longest step in pixels. Steps are swept, so this only keeps a diagonal on its line and a runner on a slope.
pub(super) const STEP: f64 = 8.0;
/// A longer move has longer steps.
const MOST_STEPS: f64 = 4096.0;
/// A step that is turned aside spends only a part of its length, so each may take this many tries.
const TRIES_PER_STEP: u32 = 4;
/// The last step may be this many times as long as the others, to take what rounding leaves over.
const LAST_STEP_STRETCH: f64 = 1.001;
/// A move is stuck when a try gains no more pixels than this.
const LEAST_PROGRESS: f64 = 1e-9;
/// Pixels. Far from the origin a skin is longer than the first step of a walker, who must still get up a slope.
const LONGEST_FUTILE_DETOUR: f64 = 1.0 / 16.0;
/// The least width and height of a body, in skins, so that it has an inside beyond the tolerance of each side.
const LEAST_SIZE: f64 = 10.0;
/// Pixels around a body at rest whose solids are gathered: enough to feel for its contacts.
const LEAST_MARGIN: f32 = 2.0;
/// Pixels around the way that a body means to go whose solids are gathered first.
const LIKELY_MARGIN: f32 = 0.5;
/// A body that goes further than this many pixels gathers again on its way.
const MOST_MARGIN: f32 = 128.0;

/// How a game looks at its world.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum View {
    /// There is ground to stand on, with slopes and one-way solids.
    Side,
    /// Every solid is a wall.
    Above,
}

/// A body during one move.
pub(super) struct Mover<'a> {
    solids: Solids<'a>,
    nearby: Nearby,
    pub hull: Hull,
    pub view: View,
    pub heeds_one_way: bool,
    /// The last sweep that was stopped. A body that stands or leans makes much the same one several times over.
    last_stop: Option<KnownStop>,
}

/// What came of a straight move.
struct Shift {
    /// In pixels, with a sign.
    moved: f64,
    stopped_by: Option<Contact>,
}

/// What is around a body, above its feet.
#[derive(Default)]
pub(super) struct Surroundings {
    pub may_touch_left: bool,
    pub may_touch_right: bool,
    pub may_touch_top: bool,
    /// Whether it is inside a solid that is not one-way.
    pub is_inside: bool,
}

impl<'a> Mover<'a> {
    #[inline(always)]
    pub fn new(body: &Body, solids: Solids<'a>, view: View) -> Self {
        let skin = skin(body.bounds());
        let size = body.size.as_dvec2().max(DVec2::splat(LEAST_SIZE * skin));
        Self {
            solids,
            nearby: Nearby::new(likely_area(body, view), gathering_margin(body)),
            hull: Hull { at: body.position.get().as_dvec2(), size, skin },
            view,
            heeds_one_way: view == View::Side && !body.is_dropping,
            last_stop: None,
        }
    }

    /// Moves by all of `by` that it can, and returns the rest. On each axis it ends at the goal or against a solid.
    pub fn go(&mut self, by: DVec2, mut hugs_ground: bool) -> DVec2 {
        let longest = by.abs().max_element();
        let steps = if longest <= STEP { 1.0 } else { (longest / STEP).ceil().clamp(1.0, MOST_STEPS) };
        let stride = (by / steps).abs();
        let mut rest = by;
        for _ in 0..TRIES_PER_STEP * (steps as u32 + 1) {
            let before = rest;

            let sideways = next_step(rest.x, stride.x);
            let start = self.hull.at;
            let moved = self.step(X, sideways);
            rest.x -= moved;
            if hugs_ground && moved != 0.0 {
                match self.drop_to_ground(moved, start) {
                    Some(drop) => self.hull.at.y += drop,
                    None => hugs_ground = false,
                }
            }

            let moved = self.step(Y, next_step(rest.y, stride.y));
            rest.y -= moved;

            if rest == DVec2::ZERO || rest.abs_diff_eq(before, LEAST_PROGRESS) {
                break;
            }
        }
        rest
    }

    /// After a step of `run` pixels sideways from `start`, how far down the ground is, if the body should stay on it. It follows
    /// a slope down, but falls off a step.
    fn drop_to_ground(&mut self, run: f64, start: DVec2) -> Option<f64> {
        let ground = self.sweep(Y, self.steepest_rise(run))?;
        let is_slope = ground.contact.normal.x != 0.0;
        let is_level = ground.gap <= self.hull.contact_gap();
        (is_walkable(&ground.contact) && (is_slope || is_level || self.was_on_slope_at(start)))
            .then_some(ground.gap)
    }

    fn was_on_slope_at(&mut self, place: DVec2) -> bool {
        let now = std::mem::replace(&mut self.hull.at, place);
        let was_on_slope = self.is_on_slope();
        self.hull.at = now;
        was_on_slope
    }

    /// The most pixels that walkable ground rises or falls over a step of `run` pixels.
    fn steepest_rise(&self, run: f64) -> f64 {
        run.abs().min(STEP) * STEEPEST + self.hull.skin
    }

    /// One step, over or along what slants. Returns how much of it is spent.
    fn step(&mut self, axis: usize, by: f64) -> f64 {
        let Shift { moved, stopped_by } = self.shift(axis, by);
        let Some(contact) = stopped_by else { return by };
        let rest = by - moved;
        let stopped_at = self.hull.at;
        let further = if self.view == View::Side && axis == X && is_walkable(&contact) {
            self.climb(rest)
        } else if self.slides_along(&contact, axis, rest) {
            self.slide(axis, rest, contact.normal.as_dvec2())
        } else {
            0.0
        };
        if further == rest {
            return by;
        }
        if further.abs() <= self.hull.skin.min(LONGEST_FUTILE_DETOUR) {
            // The detour led nowhere.
            self.hull.at = stopped_at;
            return moved;
        }
        moved + further
    }

    /// Walks up a slope: up, over, and down onto it. Returns how much of `run` it went.
    fn climb(&mut self, run: f64) -> f64 {
        let up = self.shift(Y, -self.steepest_rise(run));
        let over = self.shift(X, run);
        self.shift(Y, -up.moved);
        over.moved
    }

    /// Seen from above, any slant turns a body aside. In a side view only a fall onto steep ground does.
    fn slides_along(&self, contact: &Contact, axis: usize, rest: f64) -> bool {
        let is_slanted = contact.normal[1 - axis] != 0.0;
        let falls_on_steep_ground = axis == Y && rest > 0.0 && !is_walkable(contact);
        is_slanted && (self.view == View::Above || falls_on_steep_ground)
    }

    /// Makes the part of a move of `rest` pixels that lies along a slant: first aside, and then on. Returns how much
    /// of `rest` is spent.
    fn slide(&mut self, axis: usize, rest: f64, normal: DVec2) -> f64 {
        let across = 1 - axis;
        self.shift(across, -rest * normal.x * normal.y);
        let share = normal[across] * normal[across];
        let onward = rest * share;
        let slid = self.shift(axis, onward).moved;
        if (slid - onward).abs() <= self.hull.skin { rest } else { slid / share }
    }

    /// Moves straight along an axis, as far as it can.
    fn shift(&mut self, axis: usize, by: f64) -> Shift {
        let stop = if by == 0.0 { None } else { self.sweep(axis, by) };
        let shift = match stop {
            Some(stop) => Shift { moved: stop.gap * by.signum(), stopped_by: Some(stop.contact) },
            None => Shift { moved: by, stopped_by: None },
        };
        self.hull.at[axis] += shift.moved;
        shift
    }

    /// What is in the way of a move along an axis, if anything is.
    #[inline]
    fn sweep(&mut self, axis: usize, by: f64) -> Option<Stop> {
        let course =
            Course { from: self.hull.at, axis, is_forward: by > 0.0, heeds_one_way: self.heeds_one_way };
        if let Some(stop) = self.last_stop.as_ref().and_then(|known| known.stop_of(course, by.abs())) {
            return Some(stop);
        }
        let stop = if axis == X { self.sweep_along::<X>(by) } else { self.sweep_along::<Y>(by) }?;
        self.last_stop = Some(KnownStop { course, length: by.abs(), stop });
        Some(stop)
    }

    /// With the axis a constant, the coordinates stay in registers.
    fn sweep_along<const AXIS: usize>(&mut self, by: f64) -> Option<Stop> {
        let mut sweep = Sweep::<AXIS>::new(self.hull, by, self.heeds_one_way);
        let Some(pieces) = self.nearby.list(&self.solids, sweep.reach()) else {
            return self.sweep_unlisted(sweep);
        };
        for (piece, solid) in pieces {
            sweep.consider(piece, *solid);
        }
        sweep.first
    }

    /// It is kept apart, since a sweep that a closure borrows cannot stay in registers.
    #[inline(never)]
    fn sweep_unlisted<const AXIS: usize>(&mut self, mut sweep: Sweep<AXIS>) -> Option<Stop> {
        self.nearby.visit_pieces(&self.solids, sweep.reach(), |piece, solid| sweep.consider(piece, solid));
        sweep.first
    }

    /// Looks once at the pieces around it, which spares the sweeps of the sides that have none.
    pub fn look_around(&mut self) -> Surroundings {
        let hull = self.hull;
        let reach = hull.contact_gap() + hull.tolerance();
        let [min, max] = [hull.at, hull.at + hull.size];
        let [outer_min, outer_max] = [min - reach, max + reach];
        let [inner_min, inner_max] = [min + hull.skin, max - hull.skin];
        let area = Rect::between(outer_min.as_vec2(), outer_max.as_vec2()).union(hull.reach(DVec2::ZERO));
        let mut around = Surroundings::default();
        self.nearby.visit_pieces(&self.solids, area, |piece, solid| {
            let is_in = |least: DVec2, greatest: DVec2| !piece.is_clear_of(least, greatest);
            // Most pieces are the ground.
            if !is_in(outer_min, outer_max.with_y(inner_max.y)) {
                return;
            }
            around.may_touch_left |= is_in(inner_min.with_x(outer_min.x), inner_max.with_x(min.x + reach));
            around.may_touch_right |= is_in(inner_min.with_x(max.x - reach), inner_max.with_x(outer_max.x));
            around.may_touch_top |= is_in(inner_min.with_y(outer_min.y), inner_max.with_y(min.y + reach));
            around.is_inside |= !solid.is_one_way && hull.is_inside(piece);
        });
        around
    }

    /// What it lies against on one side: `way` is −1 for the left or the top, and else 1.
    pub fn touch(&mut self, axis: usize, way: f64) -> Option<Contact> {
        self.sweep(axis, way * self.hull.contact_gap()).map(|stop| stop.contact)
    }

    pub fn is_on_slope(&mut self) -> bool {
        self.touch(Y, 1.0).is_some_and(|ground| ground.normal.x != 0.0)
    }

    /// Lets each platform in turn carry or push it, by that platform's move of this tick. It rides one at most.
    pub fn follow_platforms(&mut self, mut may_ride: bool, tick: &Tick) {
        for (index, platform) in self.solids.platforms.iter().enumerate() {
            self.solids.pusher = Some(Pusher { index, tick: tick.number() });
            let is_ridden = self.follow_platform(platform, may_ride, tick);
            // The platforms are about to be elsewhere.
            self.last_stop = None;
            if is_ridden {
                may_ride = false;
            }
        }
        self.solids.pusher = None;
    }

    /// Follows one platform's move: down or up first, then sideways. Returns whether it rode the platform.
    fn follow_platform(&mut self, platform: &Platform, may_ride: bool, tick: &Tick) -> bool {
        let goal = platform.body.position.get().as_dvec2();
        let size = platform.body.size.as_dvec2();
        let is_solid = !platform.is_one_way || self.heeds_one_way;
        let tolerance = self.hull.tolerance();
        let mut at = platform.body.position.before(tick.number()).as_dvec2();
        let mut is_ridden = false;
        for axis in [Y, X] {
            let by = goal[axis] - at[axis];
            // How far the body is clear of the platform: past its right and bottom, and before its left and top.
            let past = self.hull.at - at - size;
            let before = at - self.hull.at - self.hull.size;
            let is_level_on = |axis: usize| past[axis].max(before[axis]) < -self.hull.skin;

            let gap = if by > 0.0 { past[axis] } else { before[axis] };
            let is_in_the_way = is_level_on(1 - axis) && (-tolerance..by.abs()).contains(&gap);
            let can_push = !platform.is_one_way || (axis == Y && by < 0.0);
            is_ridden = may_ride && is_solid && is_level_on(X) && before.y.abs() <= tolerance;
            if is_ridden {
                self.go(DVec2::AXES[axis] * by, false);
            } else if is_solid && can_push && is_in_the_way {
                self.go(DVec2::AXES[axis] * (by - gap * by.signum()), false);
            }
            at[axis] += by;
        }
        is_ridden
    }
}

/// The next step along an axis, with the sign of the `rest` that is still to go.
fn next_step(rest: f64, stride: f64) -> f64 {
    if rest.abs() < stride * LAST_STEP_STRETCH { rest } else { stride.copysign(rest) }
}

/// The area that a move stays within, unless a slanted wall or a platform turns it aside. It sets only the cost of the move.
fn likely_area(body: &Body, view: View) -> Rect {
    let ahead = body.velocity.clamp(Vec2::splat(-MOST_MARGIN), Vec2::splat(MOST_MARGIN));
    let rise = if view == View::Side && body.is_on_ground() { ahead.x.abs() * STEEPEST as f32 } else { 0.0 };
    let swept = Rect { min: body.position.get() + ahead.min(Vec2::ZERO), size: body.size + ahead.abs() };
    swept.grown(Vec2::new(0.0, rise) + LIKELY_MARGIN)
}

/// Pixels around a body that its move is likely to stay within, even on the steepest slope. It sets only the cost of
/// the move, never its result.
fn gathering_margin(body: &Body) -> f32 {
    let speed = body.velocity.abs().element_sum();
    (LEAST_MARGIN + speed * STEEPEST as f32).min(MOST_MARGIN)
}
