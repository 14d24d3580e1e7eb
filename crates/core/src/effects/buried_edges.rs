//! Which parts of an edge lie buried in a solid. Where solids overlap, a ray that leaves one is still inside another,
//! so that part of the edge casts no shadow. Points here are in texels from the light.

use std::ops::Range;

use crate::base::{Rect, Vec2};

/// How far along each ray an edge is moved before it is tested, as a part of its distance from the light. An edge that
/// only touches a solid then lies inside it.
const STEP: f32 = 1.0 / 4096.0;
/// In texels. An edge is buried only where it is this far from the sides that cast the shadow in its stead.
const LEAST_DEPTH: f32 = 1.0 / 256.0;
/// In texels. A buried part that is shorter than this is only a corner that the edge touches.
const LEAST_LENGTH: f32 = 1.0 / 16.0;

/// Which edges of the solids cast shadows.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Casters {
    /// Those by which rays leave, so that the solids themselves are lit.
    WaysOut,
    /// Those by which rays enter, for a light that is inside a solid.
    WaysIn,
}

/// The convex pieces of the solids around a light.
#[derive(Debug, Default)]
pub(super) struct Pieces {
    all: Vec<Piece>,
    corners: Vec<Vec2>,
    greatest_height: f32,
    /// Room for the buried parts of one edge, each from 0 to 1 along it.
    buried: Vec<Range<f32>>,
}

#[derive(Debug)]
struct Piece {
    bounds: Rect,
    /// Indices of the shared list.
    corners: Range<usize>,
    /// 1 if its corners run clockwise, and −1 if not.
    winding: f32,
}

impl Pieces {
    pub fn clear(&mut self) {
        self.all.clear();
        self.corners.clear();
        self.greatest_height = 0.0;
    }

    /// `winding` is positive if the corners run clockwise.
    pub fn add(&mut self, corners: &[Vec2], winding: f32) {
        let first_corner = self.corners.len();
        self.corners.extend_from_slice(corners);
        let bounds = Rect::around(corners.iter().copied());
        self.greatest_height = self.greatest_height.max(bounds.size.y);
        self.all.push(Piece { bounds, corners: first_corner..self.corners.len(), winding: winding.signum() });
    }

    /// Call this once all are added. An edge then looks only at the pieces that are level with it.
    pub fn sort(&mut self) {
        self.all.sort_unstable_by(|a, b| a.bounds.min.y.total_cmp(&b.bounds.min.y));
    }

    /// Calls `visit` with the ends of each part of an edge that is not buried.
    pub fn visit_exposed(&mut self, ends: [Vec2; 2], casters: Casters, mut visit: impl FnMut([Vec2; 2])) {
        self.find_buried(ends, casters);
        let [from, to] = ends;
        let mut start = 0.0;
        for part in &self.buried {
            if part.start > start {
                visit([from.lerp(to, start), from.lerp(to, part.start)]);
            }
            start = part.end.max(start);
        }
        if start < 1.0 {
            visit([from.lerp(to, start), to]);
        }
    }

    fn find_buried(&mut self, ends: [Vec2; 2], casters: Casters) {
        let scale = if casters == Casters::WaysOut { 1.0 + STEP } else { 1.0 - STEP };
        let [from, to] = ends.map(|end| end * scale);
        let reach = Rect::between(from, to);
        let first = self.all.partition_point(|piece| piece.bounds.min.y + self.greatest_height < reach.min.y);
        let level = self.all[first..].iter().take_while(|piece| piece.bounds.min.y < reach.max().y);
        let is_near = |piece: &&Piece| {
            piece.bounds.min.cmplt(reach.max()).all() && reach.min.cmplt(piece.bounds.max()).all()
        };

        self.buried.clear();
        for piece in level.filter(is_near) {
            let part = piece.part_inside(&self.corners[piece.corners.clone()], [from, to], casters);
            if (part.end - part.start) * from.distance(to) >= LEAST_LENGTH {
                self.buried.push(part);
            }
        }
        self.buried.sort_unstable_by(|a, b| a.start.total_cmp(&b.start));
    }
}

impl Piece {
    /// The part of a line that is inside, from 0 to 1 along it. The range is backwards or empty if there is none.
    fn part_inside(&self, corners: &[Vec2], line: [Vec2; 2], casters: Casters) -> Range<f32> {
        let mut part = 0.0_f32..1.0_f32;
        for (&corner, &next) in corners.iter().zip(corners.iter().cycle().skip(1)) {
            let Some(inwards) = ((next - corner).perp() * self.winding).try_normalize() else { continue };
            let is_way_out = corner.dot(inwards) < 0.0;
            let margin = if is_way_out == (casters == Casters::WaysOut) { LEAST_DEPTH } else { 0.0 };
            let [first_depth, last_depth] = line.map(|end| (end - corner).dot(inwards) - margin);
            let crossing = first_depth / (first_depth - last_depth);
            match (first_depth > 0.0, last_depth > 0.0) {
                (true, true) => {}
                (true, false) => part.end = part.end.min(crossing),
                (false, true) => part.start = part.start.max(crossing),
                (false, false) => return 0.0..0.0,
            }
        }
        part
    }
}
