//! How far a box can go along one axis before it meets a piece.

use glam::DVec2;

use super::Contact;
use super::piece::{Band, Piece};
use super::solids::Solid;
use crate::base::Rect;

/// The steepest ground that can be walked, as rise over run: about 50°.
pub(super) const STEEPEST: f64 = 1.2;
/// How much nearer, in skins, walkable ground counts as being. Of two solids that are met at once, this makes a
/// slope win over the corner of its neighbour.
const SLOPE_LEAD: f64 = 1e-3;
/// The overlap, in skins, beyond which a box is inside a solid. A move that is not crushed ends with less.
pub(super) const TOLERANCE_IN_SKINS: f64 = 4.0;
/// Pixels around a move that are searched too.
const SEARCH_MARGIN: f64 = 0.25;

pub(super) fn is_walkable(contact: &Contact) -> bool {
    f64::from(contact.normal.x.abs()) <= -f64::from(contact.normal.y) * STEEPEST
}

/// A body's box while it moves, in pixels.
#[derive(Clone, Copy)]
pub(super) struct Hull {
    /// Its top-left corner.
    pub at: DVec2,
    pub size: DVec2,
    /// The overlap under which it only touches a solid.
    pub skin: f64,
}

impl Hull {
    /// The overlap in pixels beyond which it is inside a solid, rather than stopped by it.
    pub fn tolerance(&self) -> f64 {
        TOLERANCE_IN_SKINS * self.skin
    }

    /// The gap in pixels under which it lies against a solid.
    pub fn contact_gap(&self) -> f64 {
        2.0 * self.skin
    }

    /// The area to search for a move.
    #[inline]
    pub fn reach(&self, by: DVec2) -> Rect {
        Rect::between(
            (self.at + by.min(DVec2::ZERO) - SEARCH_MARGIN).as_vec2(),
            (self.at + self.size + by.max(DVec2::ZERO) + SEARCH_MARGIN).as_vec2(),
        )
    }

    pub fn is_inside(&self, piece: &Piece) -> bool {
        piece.overlaps(self.at + self.tolerance(), self.at + self.size - self.tolerance())
    }
}

/// What ends a move early.
#[derive(Clone, Copy)]
pub(super) struct Stop {
    /// How many pixels the box can go first; never negative.
    pub gap: f64,
    pub contact: Contact,
}

/// All about a sweep but its length.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Course {
    pub from: DVec2,
    pub axis: usize,
    pub is_forward: bool,
    pub heeds_one_way: bool,
}

/// A sweep that was stopped.
pub(super) struct KnownStop {
    pub course: Course,
    /// In pixels.
    pub length: f64,
    pub stop: Stop,
}

impl KnownStop {
    /// What stops another sweep, if that follows from this one. One that is no longer meets no other pieces, so the same
    /// piece wins if it is still reached.
    #[inline]
    pub fn stop_of(&self, course: Course, length: f64) -> Option<Stop> {
        (course == self.course && self.stop.gap < length && length <= self.length).then_some(self.stop)
    }
}

/// A move of a box along one axis. It is shown pieces, and keeps the first that is in its way.
pub(super) struct Sweep<const AXIS: usize> {
    hull: Hull,
    /// In pixels, with a sign.
    by: f64,
    heeds_one_way: bool,
    /// The least and the greatest corner of where a piece has to reach to be in the way.
    path: [DVec2; 2],
    pub first: Option<Stop>,
}

impl<const AXIS: usize> Sweep<AXIS> {
    #[inline(always)]
    pub fn new(hull: Hull, by: f64, heeds_one_way: bool) -> Self {
        let along = DVec2::AXES[AXIS].cmpgt(DVec2::ZERO);
        let leading = if by > 0.0 { hull.at + hull.size } else { hull.at };
        let least = DVec2::select(along, leading + by.min(0.0) - hull.tolerance(), hull.at + hull.skin);
        let greatest =
            DVec2::select(along, leading + by.max(0.0) + hull.tolerance(), hull.at + hull.size - hull.skin);
        Self { hull, by, heeds_one_way, path: [least, greatest], first: None }
    }

    /// The area whose pieces it must be shown.
    pub fn reach(&self) -> Rect {
        self.hull.reach(DVec2::AXES[AXIS] * self.by)
    }

    /// Most pieces near a body are beside its way, as the floor is, and `stop_at` would only find the same.
    #[inline(always)]
    pub fn consider(&mut self, piece: &Piece, solid: Solid) {
        if !piece.is_clear_of(self.path[0], self.path[1]) {
            self.consider_closely(piece, solid);
        }
    }

    #[inline(always)]
    fn consider_closely(&mut self, piece: &Piece, solid: Solid) {
        let Some(stop) = self.stop_at(piece, solid) else { return };
        if self.first.is_none_or(|first| self.rank(stop) < self.rank(first)) {
            self.first = Some(stop);
        }
    }

    #[inline(always)]
    fn stop_at(&self, piece: &Piece, solid: Solid) -> Option<Stop> {
        let way = self.by.signum();
        let front = |margin: f64| piece.front(AXIS, way, self.band(margin));
        // The true box says where it would stop, and a slightly narrower one whether the piece is in the way at all.
        let gap = front(0.0)?.depth - self.leading_side();
        if gap >= self.by.abs() {
            return None;
        }
        let inner = front(self.hull.skin)?;
        let gap_within = |margin: f64| front(margin).unwrap_or(inner).depth - self.leading_side();
        let tolerance = self.hull.tolerance();
        let is_behind = gap < -tolerance && gap_within(tolerance) < -tolerance;
        if is_behind {
            return None;
        }
        let head_on = DVec2::AXES[AXIS] * -way;
        let contact = solid.contact(inner.slant.map_or(head_on, |edge| edge.normal_towards(head_on)));
        let is_stopped = !solid.is_one_way || (self.heeds_one_way && is_walkable(&contact));
        is_stopped.then_some(Stop { gap: gap.max(0.0), contact })
    }

    /// The depth, as a piece's front counts it, of the side of the box that goes first.
    fn leading_side(&self) -> f64 {
        let way = self.by.signum();
        let extent = if way > 0.0 { self.hull.size[AXIS] } else { 0.0 };
        (self.hull.at[AXIS] + extent) * way
    }

    /// The strip that the box goes along, less a margin on each side.
    fn band(&self, margin: f64) -> Band {
        let across = 1 - AXIS;
        let low = self.hull.at[across];
        Band { low: low + margin, high: low + self.hull.size[across] - margin }
    }

    /// Less is sooner.
    fn rank(&self, stop: Stop) -> f64 {
        let lead = if is_walkable(&stop.contact) { self.hull.skin * SLOPE_LEAD } else { 0.0 };
        stop.gap - lead
    }
}
