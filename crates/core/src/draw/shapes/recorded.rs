//! The circles, arcs and polygons of one picture.
//!
//! Most renderers are given a figure as [rows](super::rows), and it is cut into those as it is drawn. For a renderer that
//! takes [patches](super::patches) it is kept whole, and ordered as one quad, the box around it. The list guesses from the
//! renderer that painted it last, and if it is wrong, the painter cuts the same rows.

use std::cell::Cell;
use std::ops::Range;

use super::rows::Cutter;
use crate::base::{IRect, Rect, Vec2, snap};
use crate::draw::{DrawList, Form};
use crate::renderer::Quad;

/// Up to this many pixels wide, an outline has square corners, since a round one would leave out the corner's pixel.
const THIN: f32 = 2.0;
/// The most pixels across a patch's figure. Beyond that, floats no longer hold the square of a radius exactly.
const LARGEST: f32 = 4096.0;
/// The most pixels from its position. Beyond that, floats no longer hold 256ths of a pixel.
const FARTHEST: f32 = 32_768.0;
/// A figure's number is kept in the width and the height of its quad's source, this many bits in each.
const BITS_IN_SIDE: u32 = 15;
/// Set in both, since a source must not be empty.
const NOT_EMPTY: u16 = 1 << BITS_IN_SIDE;

#[derive(Debug, Default)]
pub(crate) struct Figures {
    /// Those that were kept whole.
    pub(super) all: Vec<Figure>,
    /// Of all their polygons, in pixels of the canvas from each one's position.
    pub corners: Vec<Vec2>,
    /// Whether the renderer that painted the list last takes patches. Painting only borrows the list.
    pub are_wanted_whole: Cell<bool>,
    /// The slot of the state that the last one was drawn in, and of the same state for figures.
    pub(super) last_state: Option<(u32, u32)>,
    pub(super) cutter: Cutter,
}

/// All its lengths are pixels of the canvas.
#[derive(Debug)]
pub(crate) struct Figure {
    pub(super) shape: Shape,
    /// Its position on the canvas, which is a corner of one of its pixels.
    pub at: Vec2,
    /// The box around it, from its position.
    pub(super) reach: Rect,
    /// The part of the canvas that it may be drawn on.
    pub(super) clip: Rect,
}

#[derive(Debug)]
pub(super) enum Shape {
    Round(Round),
    Polygon(Polygon),
}

/// A disc or a ring around the figure's position, or a part of one.
#[derive(Debug)]
pub(super) struct Round {
    pub outer: f32,
    /// It has no hole unless this radius is above 0.
    pub inner: f32,
    pub sector: Option<Sector>,
}

/// In radians, clockwise from the right.
#[derive(Clone, Copy, Debug)]
pub(super) struct Sector {
    pub start: f32,
    pub sweep: f32,
}

#[derive(Debug)]
pub(super) struct Polygon {
    /// Among those of the picture.
    pub corners: Range<usize>,
    /// `None` fills it.
    pub outline_width: Option<f32>,
}

pub(super) fn has_round_joints(outline_width: f32) -> bool {
    outline_width > THIN
}

/// The ends of each edge of a polygon.
#[inline]
pub(super) fn edges(corners: &[Vec2]) -> impl Iterator<Item = [Vec2; 2]> {
    (0..corners.len()).map(|index| [corners[index], *corners.get(index + 1).unwrap_or(&corners[0])])
}

impl Figures {
    pub fn clear(&mut self) {
        self.all.clear();
        self.corners.clear();
        self.last_state = None;
    }

    pub fn is_empty(&self) -> bool {
        self.all.is_empty()
    }

    /// The quad that stands for the figure of this number. With a state for each, they would not share a batch.
    #[inline(always)]
    pub(super) fn quad(number: usize, figure: &Figure) -> Quad {
        let source = [0, 0, number as u16 | NOT_EMPTY, (number >> BITS_IN_SIDE) as u16 | NOT_EMPTY];
        Quad { source, ..Quad::new(IRect::default(), figure.hull().moved(figure.at)) }
    }

    /// The figure that a quad stands for, and the pixels by which that quad has been moved since.
    #[inline(always)]
    pub fn find(&self, quad: &Quad) -> (&Figure, Vec2) {
        let [_, _, low, high] = quad.source.map(|side| usize::from(side & !NOT_EMPTY));
        let figure = &self.all[high << BITS_IN_SIDE | low];
        (figure, snap(quad.dest.min - figure.hull().moved(figure.at).min))
    }
}

impl Figure {
    /// From its position.
    #[inline]
    pub(super) fn heights(&self) -> Range<f32> {
        match self.shape {
            // Twice the radius may be too large for a float.
            Shape::Round(Round { outer, .. }) => -outer..outer,
            Shape::Polygon(_) => self.reach.min.y..self.reach.max().y,
        }
    }

    /// A box around the whole of each of its pixels, from its position.
    #[inline]
    pub(super) fn hull(&self) -> Rect {
        Rect { min: self.reach.min - 1.0, size: self.reach.size + 2.0 }
    }

    /// The pixels that can be seen, from its position.
    pub(super) fn seen(&self) -> IRect {
        self.clip.moved(-self.at).round_out()
    }

    #[inline]
    pub(super) fn suits_patches(&self) -> bool {
        let Rect { min, size } = self.reach;
        glam::Vec4::from((min, size)).abs().cmple([FARTHEST, FARTHEST, LARGEST, LARGEST].into()).all()
    }
}

impl DrawList {
    /// The smallest box around all that the quads from `start` on cover.
    pub(in crate::draw) fn covered_from(&mut self, start: usize) -> Option<Rect> {
        let mut cutter = std::mem::take(&mut self.figures.cutter);
        let mut covered: Option<Rect> = None;
        let joined = |covered: Option<Rect>, area: Rect| Some(covered.map_or(area, |all| all.union(area)));
        for (quad, tag) in self.quads[start..].iter().zip(&self.tags[start..]) {
            if self.figures.is_empty() || self.states[tag.state as usize].form != Form::Figures {
                covered = joined(covered, quad.reach());
                continue;
            }
            // A figure's box is loose, so only its rows can tell. Few figures reach beyond all those before them.
            let (figure, _) = self.figures.find(quad);
            let seen = quad.dest.intersection(figure.clip);
            if !covered.is_some_and(|all| all.min.cmple(seen.min).all() && seen.max().cmple(all.max()).all())
            {
                covered = cutter.cut(figure, &self.figures.corners).iter().copied().fold(covered, joined);
            }
        }
        self.figures.cutter = cutter;
        covered
    }
}
