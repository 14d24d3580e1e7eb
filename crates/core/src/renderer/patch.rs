//! Circles, arcs and polygons, for a GPU that tests each pixel itself.

use super::Quad;
use crate::base::{Pixel, Vec2};

/// A figure, or a part of one. A pixel of the target takes its tint if the pixel's centre is inside the `hull`, and the
/// patch [`holds`](Self::holds) it.
///
/// It has a grid of its own, which is that of the art. All but `origin` is in pixels of that grid.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[repr(C)]
pub struct Patch {
    /// The corners of a convex area, in order. Hulls that share an edge must share no pixel and leave no gap.
    pub hull: [Vec2; 4],
    /// Its `kind` says what they are. Those after the first `count` mean nothing.
    pub points: [Vec2; Self::MOST_POINTS],
    /// Where (0, 0) is on the target, in whole pixels.
    pub origin: Vec2,
    /// Pixels of the target to one of its own. It is a whole number.
    pub scale: f32,
    /// Its `kind` says what they are.
    pub sizes: [f32; 3],
    /// Which pixels of the hull it holds.
    pub kind: PatchKind,
    /// How many of the `points` it has.
    pub count: u8,
    /// So that a GPU can read the two fields above as a part of four bytes.
    padding: [u8; 2],
    /// Its colour.
    pub tint: Pixel,
}

/// What a [`Patch`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[repr(u8)]
pub enum PatchKind {
    /// A disc or a ring around (0, 0). Its sizes begin with the squares of the inner and the outer radius.
    ///
    /// An arc has four points, which are the cuts of two wedges. A cut is the line x = slope × y, as its slope, and then 1
    /// if it keeps the right or −1 if the left. The last size is the x from which cuts are measured and rounded.
    Round = 0,
    /// What the points enclose an odd number of times.
    Polygon = 1,
    /// A line through the points and back to the first, with round joints. Its first size is half of its width.
    RoundOutline = 2,
    /// The same with no joints: each edge goes on for half of the width at both ends.
    SquareOutline = 3,
    /// A quad, from [`Quad::patch`]. Its tint multiplies the texture, and the points are the texels at the hull's corners.
    Quad = 4,
}

impl Patch {
    /// How many points there is room for.
    pub const MOST_POINTS: usize = 12;
    /// Pixels by which a centre is moved before an outline tests it. So one that is exactly on a left or a top edge is
    /// inside, and on a right or a bottom edge outside, however a GPU rounds.
    pub const NUDGE: Vec2 = Vec2::splat(1.0 / 2048.0);

    /// One that holds all of its hull, which is empty so far.
    #[inline]
    pub(crate) fn solid(origin: Vec2, scale: f32, tint: Pixel) -> Self {
        /// Beyond any pixel, and within what every GPU can count to.
        const VAST: f32 = 1e18;

        Self {
            hull: [Vec2::ZERO; 4],
            points: [Vec2::ZERO; Self::MOST_POINTS],
            origin,
            scale,
            sizes: [0.0, VAST, 0.0],
            kind: PatchKind::Round,
            count: 0,
            padding: [0; 2],
            tint,
        }
    }

    /// Whether a point of the target is in the figure, leaving the hull aside. A fragment shader must do the same.
    pub fn holds(&self, on_target: Vec2) -> bool {
        let center = ((on_target - self.origin) / self.scale).floor() + 0.5;
        let points = &self.points[..self.count.into()];
        let mut edges = points.iter().copied().zip(points.iter().copied().cycle().skip(1));
        match self.kind {
            PatchKind::Round => self.is_in_ring(center) && self.is_in_wedges(center),
            PatchKind::Polygon => {
                edges.filter(|&(from, to)| passes_left_of(center, from, to)).count() % 2 == 1
            }
            PatchKind::RoundOutline | PatchKind::SquareOutline => {
                edges.any(|(from, to)| self.is_on_edge(center - from, to - from))
            }
            PatchKind::Quad => true,
        }
    }

    fn is_in_ring(&self, center: Vec2) -> bool {
        let [inner, outer, _] = self.sizes;
        (inner..outer).contains(&center.length_squared())
    }

    fn is_in_wedges(&self, center: Vec2) -> bool {
        let [.., far] = self.sizes;
        let keeps = |cut: &Vec2| ((far - cut.x * center.y).floor() >= far - center.x) == (cut.y > 0.0);
        self.count == 0 || self.points[..4].chunks(2).any(|wedge| wedge.iter().all(keeps))
    }

    /// Both are given from the start of the edge.
    fn is_on_edge(&self, center: Vec2, end: Vec2) -> bool {
        let [half, ..] = self.sizes;
        let is_round = self.kind == PatchKind::RoundOutline;
        let overshoot = if is_round { 0.0 } else { half };
        let along = end.try_normalize().unwrap_or(Vec2::X);
        let nudged = center + Self::NUDGE;
        let is_between_ends = (-overshoot..end.dot(along) + overshoot).contains(&nudged.dot(along));
        let is_in_joint = is_round && nudged.with_y(center.y).length_squared() < half * half;
        is_in_joint || (is_between_ends && along.perp_dot(nudged).abs() < half)
    }
}

/// Whether an edge crosses a point's row, at the point or to its left.
fn passes_left_of(point: Vec2, from: Vec2, to: Vec2) -> bool {
    // From the top down whichever way the edge runs, so that polygons that share it agree on it.
    let [top, bottom] = if from.y < to.y { [from, to] } else { [to, from] };
    let (edge, arm) = (bottom - top, point - top);
    (top.y..bottom.y).contains(&point.y) && edge.x * arm.y <= arm.x * edge.y
}

impl Quad {
    /// The same as a patch, so that a GPU can draw a few quads between figures in the same call.
    #[inline]
    pub fn patch(&self) -> Patch {
        let mut patch = Patch::solid(Vec2::ZERO, 1.0, self.tint);
        patch.hull = self.corners();
        patch.points[..4].copy_from_slice(&self.texels());
        Patch { kind: PatchKind::Quad, count: 4, ..patch }
    }
}
