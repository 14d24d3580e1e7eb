//! Moving a box among solids, one axis and a few pixels at a time.

use glam::DVec2;

use super::{Contact, Contacts, Platform, Solids};
use crate::{Body, Rect, Sides, Tick, Vec2};

/// The longest step in pixels. Steps are swept, so this only keeps a diagonal on its line and a runner on a slope.
const STEP: f64 = 8.0;
/// The steepest ground that can be walked, as rise over run: about 50°.
const STEEPEST: f64 = 1.2;

/// The overlap, in pixels, under which two shapes only touch: a few roundings of an `f32` that far from the origin.
pub(super) fn skin(area: Rect) -> f64 {
    f64::from(area.min.abs().max(area.max().abs()).max_element() / 2_097_152.0).max(1.0 / 1024.0)
}

fn is_walkable(contact: &Contact) -> bool {
    f64::from(contact.normal.x.abs()) <= -f64::from(contact.normal.y) * STEEPEST
}

impl Body {
    /// Moves by the velocity in a side view, at any speed, and stops flush against solids; the blocked part of the
    /// velocity becomes zero. It walks up and down slopes of up to 50° and slides off steeper ones, and platforms carry
    /// and push it.
    pub fn move_through<'a>(&mut self, solids: impl Into<Solids<'a>>, tick: &Tick) -> Contacts {
        self.travel(solids.into(), true, tick)
    }

    /// Moves by the velocity in a view from above, at any speed, sliding along walls at any slant. One-way solids are
    /// ignored.
    pub fn slide_through<'a>(&mut self, solids: impl Into<Solids<'a>>, tick: &Tick) -> Contacts {
        self.travel(solids.into(), false, tick)
    }

    /// Lets its next move pass down through one-way solids.
    pub fn drop_through(&mut self) {
        self.is_dropping = true;
    }

    /// Finds what it touches without moving it, so that a body placed on the ground can jump on its first tick.
    pub fn sense<'a>(&mut self, solids: impl Into<Solids<'a>>) -> Contacts {
        let mover = Mover::new(self, solids.into(), true);
        self.feel(&mover, DVec2::ZERO)
    }

    /// Whether it stands with no ground just ahead, the way that its velocity points: where a patrol should turn.
    pub fn is_at_ledge<'a>(&self, solids: impl Into<Solids<'a>>) -> bool {
        let toe = self.bounds().feet() + Vec2::X * (self.size.x * 0.5).copysign(self.velocity.x);
        let solids = solids.into();
        if !self.is_on_ground() || solids.overlaps(Rect { min: toe - 1.0, size: Vec2::new(2.0, 3.0) }) {
            return false;
        }
        // Going downhill it rests on its heel, with its toe in the air.
        let below = solids.cast(toe, toe + Vec2::Y * (self.size.x * STEEPEST as f32 + 2.0));
        !below.is_some_and(|hit| hit.contact.normal.x != 0.0 || Mover::new(self, solids, true).is_on_slope())
    }

    /// Whether it came down on another body during this tick: they overlap, and its feet had been above the other's
    /// middle.
    pub fn lands_on(&self, other: &Self, tick: &Tick) -> bool {
        let (before, others) = (self.bounds_before(tick.number()), other.bounds_before(tick.number()));
        self.bounds().overlaps(other.bounds())
            && before.max().y <= others.center().y
            && before.min.y < self.position.get().y
    }

    fn travel(&mut self, solids: Solids, is_side_view: bool, tick: &Tick) -> Contacts {
        let mut mover = Mover::new(self, solids, is_side_view);
        let mut may_ride = self.is_on_ground() && is_side_view;
        for (index, platform) in solids.platforms.iter().enumerate() {
            mover.solids.pusher = Some((index, tick.number()));
            may_ride &= !mover.meet(platform, may_ride, tick);
        }
        mover.solids.pusher = None;

        let velocity = if self.velocity.is_finite() { self.velocity.as_dvec2() } else { DVec2::ZERO };
        let blocked = mover.go(velocity, self.is_on_ground() && is_side_view && velocity.y >= 0.0);
        self.velocity = Vec2::select(blocked.as_vec2().cmpeq(Vec2::ZERO), velocity.as_vec2(), Vec2::ZERO);
        self.position.move_to(mover.at.as_vec2(), tick);
        self.is_dropping = false;
        mover.heeds_one_way = is_side_view && self.velocity.y >= 0.0;
        self.feel(&mover, blocked)
    }

    fn feel(&mut self, mover: &Mover, blocked: DVec2) -> Contacts {
        let touch = |axis: usize, way: f64| {
            let (_, contact) = mover.sweep(axis, way * 2.0 * mover.skin)?;
            // A slope underfoot is no wall.
            (axis == 1 || !mover.is_side_view || !is_walkable(&contact) || blocked.x * way > 0.0)
                .then_some(contact)
        };
        let [left, right, top, bottom] =
            [(0, -1.0), (0, 1.0), (1, -1.0), (1, 1.0)].map(|(axis, way)| touch(axis, way));
        let is_standing =
            bottom.is_some_and(|ground| !mover.is_side_view || is_walkable(&ground) || blocked.y > 0.0);
        self.touching =
            Sides { left: left.is_some(), right: right.is_some(), top: top.is_some(), bottom: is_standing };
        Contacts { left, right, top, bottom, is_crushed: mover.is_inside() }
    }
}

struct Mover<'a> {
    solids: Solids<'a>,
    at: DVec2,
    size: DVec2,
    skin: f64,
    is_side_view: bool,
    heeds_one_way: bool,
}

impl<'a> Mover<'a> {
    fn new(body: &Body, solids: Solids<'a>, is_side_view: bool) -> Self {
        let skin = skin(body.bounds());
        let size = body.size.as_dvec2().max(DVec2::splat(10.0 * skin));
        Self {
            solids,
            at: body.position.get().as_dvec2(),
            size,
            skin,
            is_side_view,
            heeds_one_way: is_side_view && !body.is_dropping,
        }
    }

    /// The area to search for a move.
    fn reach(&self, by: DVec2) -> Rect {
        Rect::between(
            (self.at + by.min(DVec2::ZERO) - 0.25).as_vec2(),
            (self.at + self.size + by.max(DVec2::ZERO) + 0.25).as_vec2(),
        )
    }

    fn is_inside(&self) -> bool {
        let (mut is_inside, margin) = (false, 4.0 * self.skin);
        self.solids.visit(self.reach(DVec2::ZERO), |piece, contact| {
            is_inside |=
                !contact.is_one_way && piece.overlaps(self.at + margin, self.at + self.size - margin);
        });
        is_inside
    }

    fn is_on_slope(&self) -> bool {
        self.sweep(1, 2.0 * self.skin).is_some_and(|(_, ground)| ground.normal.x != 0.0)
    }

    /// If something is in the way of a move along an axis: how far it can go, and what that is.
    fn sweep(&self, axis: usize, by: f64) -> Option<(f64, Contact)> {
        let (way, across) = (by.signum(), 1 - axis);
        let front = (self.at[axis] + if way > 0.0 { self.size[axis] } else { 0.0 }) * way;
        let band = |margin: f64| (self.at[across] + margin, self.at[across] + self.size[across] - margin);
        let mut first: Option<(f64, Contact)> = None;
        self.solids.visit(self.reach(DVec2::AXES[axis] * by), |piece, contact| {
            // The slightly narrower box says whether it is in the way, and the true one where it stops.
            let Some((inner, normal)) = piece.front(axis, way, band(self.skin)) else { return };
            let gap = piece.front(axis, way, band(0.0)).map_or(inner, |(depth, _)| depth) - front;
            let contact = Contact { normal: normal.as_vec2() + 0.0, ..contact };
            let is_behind = gap < -4.0 * self.skin
                && piece.front(axis, way, band(4.0 * self.skin)).map_or(inner, |(depth, _)| depth) - front
                    < -4.0 * self.skin;
            if gap >= by.abs()
                || is_behind
                || (contact.is_one_way && !(self.heeds_one_way && is_walkable(&contact)))
            {
                return;
            }
            // Of two that are met at once, a slope wins over the corner of its neighbour.
            let rank =
                |gap: f64, contact: &Contact| gap - if is_walkable(contact) { self.skin * 1e-3 } else { 0.0 };
            let gap = gap.max(0.0);
            if first.is_none_or(|(best, known)| rank(gap, &contact) < rank(best, &known)) {
                first = Some((gap, contact));
            }
        });
        first.map(|(gap, contact)| (gap * way, contact))
    }

    /// Moves as far as it can along an axis. Returns how far that was, and what stopped it.
    fn shift(&mut self, axis: usize, by: f64) -> (f64, Option<Contact>) {
        let stop = if by == 0.0 { None } else { self.sweep(axis, by) };
        let moved = stop.map_or(by, |(free, _)| free);
        self.at[axis] += moved;
        (moved, stop.map(|(_, contact)| contact))
    }

    /// Moves by all of `by` that it can, and returns the rest. On each axis it ends at the goal or against a solid.
    fn go(&mut self, by: DVec2, mut hugs_ground: bool) -> DVec2 {
        let steps = (by.abs().max_element() / STEP).ceil().clamp(1.0, 4096.0);
        let (mut rest, stride) = (by, (by / steps).abs());
        for _ in 0..4 * steps as u32 + 4 {
            let before = rest;
            for axis in 0..2 {
                // What rounding leaves over goes with the last step.
                let step = if rest[axis].abs() < stride[axis] * 1.001 {
                    rest[axis]
                } else {
                    stride[axis].copysign(rest[axis])
                };
                let was_on_slope = axis == 0 && hugs_ground && step != 0.0 && self.is_on_slope();
                let moved = self.step(axis, step);
                rest[axis] -= moved;
                if axis == 0 && hugs_ground && moved != 0.0 {
                    // It follows a slope down, but falls off a step.
                    let ground = self
                        .sweep(1, moved.abs().min(STEP) * STEEPEST + self.skin)
                        .filter(|(_, ground)| is_walkable(ground))
                        .filter(|(drop, ground)| {
                            was_on_slope || ground.normal.x != 0.0 || *drop <= 2.0 * self.skin
                        });
                    hugs_ground = ground.map(|(drop, _)| self.at.y += drop).is_some();
                }
            }
            if rest == DVec2::ZERO || rest.abs_diff_eq(before, 1e-9) {
                break;
            }
        }
        rest
    }

    /// One step, over or along what slants. Returns how much of it is spent.
    fn step(&mut self, axis: usize, by: f64) -> f64 {
        let (moved, Some(contact)) = self.shift(axis, by) else { return by };
        let (rest, normal, start) = (by - moved, contact.normal.as_dvec2(), self.at);
        let further = if self.is_side_view && axis == 0 && is_walkable(&contact) {
            let (up, _) = self.shift(1, -(rest.abs().min(STEP) * STEEPEST + self.skin));
            let (over, _) = self.shift(0, rest);
            self.shift(1, -up);
            over
        } else if normal[1 - axis] != 0.0
            && (!self.is_side_view || axis == 1 && rest > 0.0 && !is_walkable(&contact))
        {
            self.shift(1 - axis, -rest * normal.x * normal.y);
            let along = normal[1 - axis] * normal[1 - axis];
            let (slid, _) = self.shift(axis, rest * along);
            if (slid - rest * along).abs() <= self.skin { rest } else { slid / along }
        } else {
            0.0
        };
        if further.abs() <= self.skin && further != rest {
            self.at = start;
            return moved;
        }
        if further == rest { by } else { moved + further }
    }

    /// Follows one platform's move of this tick: down or up first, then sideways. Returns whether it was ridden.
    fn meet(&mut self, platform: &Platform, may_ride: bool, tick: &Tick) -> bool {
        let (old, size) = (platform.body.bounds_before(tick.number()), platform.body.size.as_dvec2());
        let (mut at, mut is_ridden) = (old.min.as_dvec2(), false);
        for axis in [1, 0] {
            let by = f64::from(platform.body.position.get()[axis]) - at[axis];
            // How far the body is clear of the platform, past its far sides and before its near ones.
            let (past, before) = (self.at - at - size, at - self.at - self.size);
            let meets = |axis: usize| past[axis].max(before[axis]) < -self.skin;
            let is_solid = !platform.is_one_way || self.heeds_one_way;
            is_ridden = may_ride && is_solid && meets(0) && before.y.abs() <= 4.0 * self.skin;
            let gap = if by > 0.0 { past[axis] } else { before[axis] };
            let pushes = is_solid && (!platform.is_one_way || axis == 1 && by < 0.0) && meets(1 - axis);
            if is_ridden {
                self.go(DVec2::AXES[axis] * by, false);
            } else if pushes && (-4.0 * self.skin..by.abs()).contains(&gap) {
                self.go(DVec2::AXES[axis] * (by - gap * by.signum()), false);
            }
            at[axis] += by;
        }
        is_ridden
    }
}
