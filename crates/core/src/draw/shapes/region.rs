//! Convex regions, asked a row at a time. A pixel is in a region if its centre is.

use std::ops::Range;

use crate::base::{Vec2, vec2};

/// The most edges on one side: a shadow has three in all, and a thick line two on each side.
const MOST_EDGES: usize = 3;
/// A line that is steeper than this, in x for each y, is level.
const LEVEL: f32 = 1e6;

/// What is left of the plane after some straight cuts. Two regions that share a cut share no pixel, and leave no gap.
#[derive(Clone, Debug)]
pub(crate) struct Region {
    lefts: Edges,
    rights: Edges,
    /// Where level cuts have left it.
    pub heights: Range<f32>,
}

#[derive(Clone, Copy, Debug)]
struct Edges {
    lines: [Line; MOST_EDGES],
    count: usize,
}

/// x = slope × y + intercept.
#[derive(Clone, Copy, Debug)]
struct Line {
    slope: f32,
    intercept: f32,
}

impl Edges {
    /// Each is upright at this x until it is set.
    const fn at(x: f32) -> Self {
        Self { lines: [Line { slope: 0.0, intercept: x }; MOST_EDGES], count: 0 }
    }
}

impl Region {
    pub const PLANE: Self =
        Self { lefts: Edges::at(f32::MIN), rights: Edges::at(f32::MAX), heights: f32::MIN..f32::MAX };

    /// What lies clockwise from one direction, as far as another that is at most half a turn on. Its tip is at (0, 0).
    pub fn wedge(from: Vec2, to: Vec2) -> Self {
        Self::PLANE.cut(Vec2::ZERO, from.perp()).cut(Vec2::ZERO, -to.perp())
    }

    /// Two wedges that together sweep clockwise from an angle, by up to a whole turn. In radians.
    pub fn sector(start: f32, sweep: f32) -> [Self; 2] {
        let [from, middle, to] = Self::rays(start, sweep);
        [Self::wedge(from, middle), Self::wedge(middle, to)]
    }

    /// The directions in which a [`sector`](Self::sector) begins, is halved and ends.
    pub fn rays(start: f32, sweep: f32) -> [Vec2; 3] {
        [0.0, 0.5, 1.0].map(|part| Vec2::from_angle(start + sweep * part))
    }

    /// A [`cut`](Self::cut) through (0, 0), as a [round patch](crate::renderer::PatchKind::Round) takes it.
    pub fn cut_through_zero(inwards: Vec2) -> Vec2 {
        let slope = -inwards.y / inwards.x;
        if slope.abs() < LEVEL {
            vec2(slope, inwards.x.signum())
        } else {
            vec2(-LEVEL.copysign(inwards.y), 1.0)
        }
    }

    /// Keeps the side of a line through `point` that `inwards` points to.
    pub fn cut(mut self, point: Vec2, inwards: Vec2) -> Self {
        let slope = -inwards.y / inwards.x;
        if slope.abs() < LEVEL {
            let edges = if inwards.x > 0.0 { &mut self.lefts } else { &mut self.rights };
            edges.lines[edges.count] = Line { slope, intercept: point.x - slope * point.y };
            edges.count += 1;
        } else if inwards.y > 0.0 {
            self.heights.start = self.heights.start.max(point.y);
        } else {
            self.heights.end = self.heights.end.min(point.y);
        }
        self
    }

    /// Where it lies at a height. The range may be backwards, and so empty.
    #[inline]
    pub fn across(&self, y: f32) -> Range<f32> {
        if !self.heights.contains(&y) {
            return 0.0..0.0;
        }
        let x_of = |line: Line| line.slope * y + line.intercept;
        // Unlike `f32::max` and `f32::min`, these are one instruction each.
        let later = |a: f32, b: f32| if a > b { a } else { b };
        let sooner = |a: f32, b: f32| if a < b { a } else { b };
        let left = self.lefts.lines.map(x_of).into_iter().fold(f32::MIN, later);
        let right = self.rights.lines.map(x_of).into_iter().fold(f32::MAX, sooner);
        left..right
    }
}

/// The pixels among `limits` whose centres lie in a range.
#[inline]
pub(crate) fn pixels_in(range: Range<f32>, limits: &Range<i32>) -> Range<i32> {
    let first_from = |edge: f32| {
        // Counted back from the last pixel, `as` rounds up, and stops at that pixel. `f32::ceil` is a library call.
        let before_end = (limits.end as f32 + 0.5 - edge) as u32;
        limits.end - before_end.min(limits.len() as u32) as i32
    };
    first_from(range.start)..first_from(range.end)
}
