//! Which texels of a light's disc are in shadow. Points here are in texels from the light.
//!
//! Plainly, a texel is dark if the ray to it from the light has left a solid on the way. Here each edge by which rays
//! leave darkens the whole wedge behind it, a row of bits at a time. Only the parts that are buried in another solid do not.

use std::ops::Range;

use rustc_hash::FxHashSet;

use super::buried_edges::{Casters, Pieces};
use crate::base::{IRect, Rect, Vec2, vec2};
use crate::collision::Solids;
use crate::draw::{Region, Runs, half_chord, pixels_in};

/// Pixels by which a light is moved, so that one on a whole pixel is in line with no edge, and one on a floor is above it.
const NUDGE: Vec2 = vec2(1.0 / 64.0, -1.0 / 32.0);
/// A row's ends are rounded outwards to this many texels, so that rows with no shadow join into few rectangles.
const ROW_STEP: i32 = 16;
const WORD_BITS: i32 = u64::BITS as i32;

#[derive(Debug, Default)]
pub(super) struct Shadows {
    radius: i32,
    words_in_row: usize,
    /// A bit for each texel of the square around the disc, row by row, with the leftmost in the lowest bit.
    dark: Vec<u64>,
    is_any_dark: bool,
    edges: Edges,
    spans: Vec<Range<i32>>,
    runs: Runs,
}

/// The edges of the solids around a light. Each runs clockwise, as the light sees it.
#[derive(Debug, Default)]
struct Edges {
    /// Those by which rays enter a piece. Where two pieces touch, one's way out is the other's way in.
    ways_in: FxHashSet<Edge>,
    ways_out: FxHashSet<Edge>,
    /// Lines with no inside.
    screens: Vec<Edge>,
    pieces: Pieces,
    is_light_inside: bool,
}

/// Two points, as their bits so that they can be hashed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Edge([u64; 2]);

impl Shadows {
    /// Starts a disc with no shadow.
    pub fn reset(&mut self, radius: i32) {
        self.radius = radius;
        self.words_in_row = (2 * radius as usize).div_ceil(WORD_BITS as usize);
        self.dark.clear();
        self.dark.resize(self.words_in_row * 2 * radius as usize, 0);
        self.is_any_dark = false;
    }

    /// Adds the shadows of the solids in an area, for a light at a point of the world whose texels have this size.
    pub fn cast(&mut self, solids: &Solids, area: Rect, light: Vec2, texel_size: f32) {
        let mut edges = std::mem::take(&mut self.edges);
        edges.clear();
        solids.visit_opaque(area, |corners| {
            for corner in corners.iter_mut() {
                *corner = (*corner - light - NUDGE) / texel_size;
            }
            edges.add_piece(corners);
        });
        edges.pieces.sort();
        // From inside a solid the way out of it must cast no shadow, so there the ways in do.
        let casters = if edges.is_light_inside { Casters::WaysIn } else { Casters::WaysOut };
        let [casting, touching] = match casters {
            Casters::WaysIn => [&edges.ways_in, &edges.ways_out],
            Casters::WaysOut => [&edges.ways_out, &edges.ways_in],
        };
        let casts = |edge: &Edge| casting.contains(edge) && !touching.contains(edge);
        // Their order does not matter, as each only sets bits.
        for edge in casting.difference(touching) {
            // The edges along a straight wall of tiles cast one shadow, which the first of them draws.
            if edge.follows(casts) {
                continue;
            }
            let wall = edge.extended(casts);
            edges.pieces.visit_exposed(wall.ends(), casters, |ends| {
                self.darken(&Edge::between(ends).shadow(self.radius as f32));
            });
        }
        for edge in &edges.screens {
            self.darken(&edge.shadow(self.radius as f32));
        }
        self.edges = edges;
    }

    pub fn darken(&mut self, region: &Region) {
        let limits = -self.radius..self.radius;
        for y in pixels_in(region.heights.clone(), &limits) {
            let columns = pixels_in(region.across(y as f32 + 0.5), &limits);
            if !columns.is_empty() {
                let row = (y + self.radius) as usize * self.words_in_row;
                set_bits(&mut self.dark[row..], columns.start + self.radius..columns.end + self.radius);
            }
        }
        self.is_any_dark = true;
    }

    /// Calls `visit` with rectangles that cover the lit texels, counted from the top left of the disc's square.
    pub fn visit_lit(&mut self, mut visit: impl FnMut(IRect)) {
        let side = 2 * self.radius;
        if !self.is_any_dark {
            return visit(IRect::new(0, 0, side as u32, side as u32));
        }
        for (y, row) in (0..).zip(self.dark.chunks_exact(self.words_in_row)) {
            let half = half_chord(self.radius as f32, (y - self.radius) as f32 + 0.5) as i32 + 1;
            let margin = (self.radius - half).max(0) / ROW_STEP * ROW_STEP;
            let end = side - margin;
            self.spans.clear();
            let mut start = next_bit(row, margin, false);
            while start < end {
                let first_dark = next_bit(row, start, true).min(end);
                self.spans.push(start..first_dark);
                start = next_bit(row, first_dark, false);
            }
            self.runs.add_row(y, &self.spans, &mut visit);
        }
        self.runs.add_row(side, &[], visit);
    }
}

impl Edges {
    fn clear(&mut self) {
        self.ways_in.clear();
        self.ways_out.clear();
        self.screens.clear();
        self.pieces.clear();
        self.is_light_inside = false;
    }

    /// Takes a convex piece, whose corners may run either way round, or a line.
    fn add_piece(&mut self, corners: &[Vec2]) {
        if let [from, to] = *corners {
            self.screens.push(Edge::new(from, to));
            return;
        }
        let Some(&last) = corners.last() else { return };
        let sides = || [last].into_iter().chain(corners.iter().copied()).zip(corners.iter().copied());
        let winding: f32 = sides().map(|(from, to)| (from - last).perp_dot(to - last)).sum();
        let mut has_way_in = false;
        for (from, to) in sides().filter(|(from, to)| from != to) {
            let is_way_out = from.perp_dot(to) * winding > 0.0;
            let ways = if is_way_out { &mut self.ways_out } else { &mut self.ways_in };
            ways.insert(Edge::new(from, to));
            has_way_in |= !is_way_out;
        }
        if winding != 0.0 {
            self.pieces.add(corners, winding);
            self.is_light_inside |= !has_way_in;
        }
    }
}

impl Edge {
    fn new(from: Vec2, to: Vec2) -> Self {
        let ends = if from.perp_dot(to) >= 0.0 { [from, to] } else { [to, from] };
        Self::between(ends)
    }

    fn between(ends: [Vec2; 2]) -> Self {
        Self(ends.map(|end| bytemuck::cast(end.to_array())))
    }

    fn ends(self) -> [Vec2; 2] {
        self.0.map(|end| Vec2::from_array(bytemuck::cast(end)))
    }

    /// The edge of the same length that goes straight on from it, unless the numbers are too large to tell them apart.
    fn next(self) -> Option<Self> {
        let [from, to] = self.ends();
        let next = Self::between([to, to + (to - from)]);
        (next != self).then_some(next)
    }

    /// One edge from its start to the end of the last that goes straight on from it, among some.
    fn extended(self, is_among: impl Fn(&Self) -> bool) -> Self {
        let mut last = self;
        while let Some(next) = last.next().filter(&is_among) {
            last = next;
        }
        let [start, _] = self.ends();
        let [_, end] = last.ends();
        Self::between([start, end])
    }

    /// Whether it is the [`next`](Self::next) of an edge that is among some.
    fn follows(self, is_among: impl Fn(&Self) -> bool) -> bool {
        let [from, to] = self.ends();
        let before = Self::between([from - (to - from), from]);
        before.next() == Some(self) && is_among(&before)
    }

    /// All that lies behind it, in a square that reaches this far on each side of the light.
    fn shadow(self, reach: f32) -> Region {
        let [from, to] = self.ends();
        let mut shadow = Region::wedge(from, to).cut(from, -(to - from).perp());

        // The cuts say which rows it is in too, but only a row at a time.
        let leaves_square = |end: Vec2| end * reach / end.abs().max_element();
        let mut bounds = Rect::around([from, to, leaves_square(from), leaves_square(to)]).grown(Vec2::ONE);
        if from.x * to.x < 0.0 {
            // Clockwise is to the right above the light, and to the left below it.
            let straight_on = vec2(0.0, reach.copysign(from.x));
            bounds = bounds.union(Rect { min: straight_on, size: Vec2::ZERO });
        }
        shadow.heights = shadow.heights.start.max(bounds.min.y)..shadow.heights.end.min(bounds.max().y);
        shadow
    }
}

/// Plainly: `row[x] = true` for each `x` in a range that is not empty.
#[inline]
fn set_bits(row: &mut [u64], bits: Range<i32>) {
    let last = bits.end - 1;
    let first_word = (bits.start / WORD_BITS) as usize;
    let last_word = (last / WORD_BITS) as usize;
    let from_first = u64::MAX << (bits.start % WORD_BITS);
    let up_to_last = u64::MAX >> (WORD_BITS - 1 - last % WORD_BITS);
    if first_word == last_word {
        row[first_word] |= from_first & up_to_last;
    } else {
        row[first_word] |= from_first;
        row[first_word + 1..last_word].fill(u64::MAX);
        row[last_word] |= up_to_last;
    }
}

/// Plainly: the first `x` from `start` on with `row[x] == value`, or else one past the row.
#[inline]
fn next_bit(row: &[u64], start: i32, value: bool) -> i32 {
    let mut wanted = u64::MAX << (start % WORD_BITS);
    for index in start / WORD_BITS..row.len() as i32 {
        let word = row[index as usize];
        let matching = wanted & if value { word } else { !word };
        if matching != 0 {
            return index * WORD_BITS + matching.trailing_zeros() as i32;
        }
        wanted = u64::MAX;
    }
    row.len() as i32 * WORD_BITS
}
