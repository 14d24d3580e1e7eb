//! What a [`Body`] can do among solids.

use glam::{DVec2, Vec4};

use super::mover::{Mover, STEP, View, X, Y};
use super::open_ground::OPEN_GROUND_LIMIT;
use super::piece::FARTHEST;
use super::sweep::{STEEPEST, is_walkable};
use super::{Contact, Contacts, Fill, SolidCells, Solids};
use crate::base::{Body, Rect, Sides, Tick, Vec2};

/// Where there must be ground for a body not to be at a ledge, in pixels from its toe.
const UNDER_TOE: Rect = Rect::new(-1.0, -1.0, 2.0, 3.0);

/// Pixels around a move across open ground that must be open. That is more than the least size of a body and its contact gap together.
const OPEN_GROUND_MARGIN: f32 = 0.5;

impl Body {
    /// Moves by the velocity in a side view, at any speed, and stops flush against solids; the blocked part of the
    /// velocity becomes zero. It walks up and down slopes of up to 50° and slides off steeper ones, and platforms carry
    /// and push it.
    pub fn move_through<'a>(&mut self, solids: impl Into<Solids<'a>>, tick: &Tick) -> Contacts {
        self.travel(solids.into(), View::Side, tick)
    }

    /// Moves by the velocity in a view from above, at any speed, sliding along walls at any slant. One-way solids are
    /// ignored.
    pub fn slide_through<'a>(&mut self, solids: impl Into<Solids<'a>>, tick: &Tick) -> Contacts {
        self.travel(solids.into(), View::Above, tick)
    }

    /// Lets its next move pass down through one-way solids.
    pub fn drop_through(&mut self) {
        self.is_dropping = true;
    }

    /// Finds what it touches without moving it, so that a body placed on the ground can jump on its first tick.
    pub fn sense<'a>(&mut self, solids: impl Into<Solids<'a>>) -> Contacts {
        let mut mover = Mover::new(self, solids.into(), View::Side);
        self.find_contacts(&mut mover, DVec2::ZERO)
    }

    /// Whether it stands with no ground just ahead, the way that its velocity points: where a patrol should turn.
    pub fn is_at_ledge<'a>(&self, solids: impl Into<Solids<'a>>) -> bool {
        let solids = solids.into();
        let toe = self.bounds().feet() + Vec2::X * (self.size.x * 0.5).copysign(self.velocity.x);
        if !self.is_on_ground() || solids.block(UNDER_TOE.moved(toe)) {
            return false;
        }
        // Going downhill it rests on its heel, with its toe in the air.
        let deepest_slope = self.size.x * STEEPEST as f32 + UNDER_TOE.max().y;
        let Some(below) = solids.cast(toe, toe + Vec2::Y * deepest_slope) else { return true };
        let is_slope_ahead = below.contact.normal.x != 0.0;
        !is_slope_ahead && !Mover::new(self, solids, View::Side).is_on_slope()
    }

    /// Whether it came down on another body during this tick: they overlap, and its feet had been above the other's
    /// middle.
    pub fn lands_on(&self, other: &Self, tick: &Tick) -> bool {
        let before = self.bounds_before(tick.number());
        let was_above = before.max().y <= other.bounds_before(tick.number()).center().y;
        let came_down = before.min.y < self.position.get().y;
        self.bounds().overlaps(other.bounds()) && was_above && came_down
    }

    /// Does [`slide_through`](Self::slide_through), but asks a table of the solids first. Returns whether it came near any.
    #[inline]
    pub(crate) fn slide_with_table(&mut self, solids: &Solids, table: &SolidCells, tick: &Tick) -> bool {
        let is_open = |area| {
            let fill = table.fill_under(area);
            fill == Fill::Empty || (fill == Fill::Unknown && solids.is_open(area, tick.number()))
        };
        let is_near_solids = !self.cross_open_ground(is_open, tick);
        if is_near_solids {
            self.travel_among_solids(*solids, View::Above, tick);
        }
        is_near_solids
    }

    /// One tick's move.
    #[inline]
    fn travel(&mut self, solids: Solids, view: View, tick: &Tick) -> Contacts {
        let is_standing = view == View::Side && self.is_on_ground();
        if !is_standing && self.cross_open_ground(|area| solids.is_open(area, tick.number()), tick) {
            return Contacts::default();
        }
        self.travel_among_solids(solids, view, tick)
    }

    /// Makes a move of one step with nothing near, to the same bits as a [`Mover`] would. Returns false, and changes nothing,
    /// if the move is not one of those.
    #[inline]
    fn cross_open_ground(&mut self, is_open: impl FnOnce(Rect) -> bool, tick: &Tick) -> bool {
        let from = self.position.get();
        let to = from + self.velocity;
        let is_plain = Vec4::from((from, self.size)).abs().cmplt(Vec4::splat(OPEN_GROUND_LIMIT)).all()
            & Vec4::from((-self.size, self.velocity.abs()))
                .cmple(Vec4::from((Vec2::ZERO, Vec2::splat(STEP as f32))))
                .all();
        let swept = Rect { min: from.min(to), size: self.size + self.velocity.abs() };
        if !is_plain || !is_open(swept.grown(Vec2::splat(OPEN_GROUND_MARGIN))) {
            return false;
        }
        self.position.move_to_finite(to, tick);
        self.touching = Sides::default();
        self.is_dropping = false;
        true
    }

    /// A move with the platforms, and then by its own velocity.
    fn travel_among_solids(&mut self, solids: Solids, view: View, tick: &Tick) -> Contacts {
        if !self.velocity.is_finite() {
            self.velocity = Vec2::ZERO;
        }
        let is_standing = view == View::Side && self.is_on_ground();
        let mut mover = Mover::new(self, solids, view);
        mover.follow_platforms(is_standing, tick);
        let hugs_ground = is_standing && self.velocity.y >= 0.0;
        let blocked = mover.go(self.velocity.as_dvec2(), hugs_ground);

        let is_free = blocked.as_vec2().cmpeq(Vec2::ZERO);
        self.velocity = Vec2::select(is_free, self.velocity, Vec2::ZERO);
        self.position.move_to(mover.hull.at.as_vec2(), tick);
        self.is_dropping = false;
        // A body on its way up through a one-way solid does not stand on it.
        mover.heeds_one_way = view == View::Side && self.velocity.y >= 0.0;
        let contacts = self.find_contacts(&mut mover, blocked);

        // One that has fallen off the map meets nothing, however far it goes.
        let is_too_far = self.position.get().abs().max_element() > FARTHEST;
        if is_too_far && contacts != Contacts::default() {
            solids.mistakes().note("a body met a solid more than 8,388,608 pixels from the origin, where it may stick or fall through; keep the world within that");
        }
        contacts
    }

    /// Finds and remembers what it lies against. `blocked` is the part of its move that it could not make, in pixels.
    fn find_contacts(&mut self, mover: &mut Mover, blocked: DVec2) -> Contacts {
        let bottom = mover.touch(Y, 1.0);
        let around = mover.look_around();
        let left = if around.may_touch_left { wall(mover, -1.0, blocked) } else { None };
        let right = if around.may_touch_right { wall(mover, 1.0, blocked) } else { None };
        let top = if around.may_touch_top { mover.touch(Y, -1.0) } else { None };
        // Ground that is too steep holds it only where it is wedged.
        let holds = |ground: Contact| mover.view == View::Above || is_walkable(&ground) || blocked.y > 0.0;
        self.touching = Sides {
            left: left.is_some(),
            right: right.is_some(),
            top: top.is_some(),
            bottom: bottom.is_some_and(holds),
        };
        Contacts { left, right, top, bottom, is_crushed: around.is_inside }
    }
}

/// What it lies against on its left (`way` is −1) or its right (1). A slope underfoot is no wall, unless it stopped
/// the move.
fn wall(mover: &mut Mover, way: f64, blocked: DVec2) -> Option<Contact> {
    let contact = mover.touch(X, way)?;
    let is_wall = mover.view == View::Above || !is_walkable(&contact) || blocked.x * way > 0.0;
    is_wall.then_some(contact)
}
