//! Splitting a polygon's box into tiles, each of which depends on only a few of its corners.
//!
//! If three corners in a row all lie beyond the same side of a tile, the middle one can be left out: that changes only
//! the triangle between them, which the tile does not meet. So a tile is halved until few enough are left.

use super::recorded::edges;
use crate::base::{IRect, Rect, UVec2, Vec2};
use crate::renderer::Patch;

/// The most times that a box is halved. Edges that cross everywhere would need ever more, and rows are then cheaper.
const MOST_HALVINGS: u32 = 1024;

/// Keeps its memory from one polygon to the next.
#[derive(Debug, Default)]
pub(super) struct Tiler {
    /// The corners that each tile depends on, from the whole box down to the tile in hand.
    corners: Vec<Vec2>,
    halvings: u32,
}

#[derive(Clone, Copy)]
pub(super) struct Limits {
    /// In one tile.
    pub most_pixels: f32,
    /// `None` for a polygon that is filled.
    pub outline_width: Option<f32>,
}

impl Tiler {
    /// Visits tiles that cover all of a polygon within an area, each with the corners of a polygon that is the same there
    /// and fits a patch. Returns whether it came to the end.
    pub fn split(
        &mut self,
        area: IRect,
        corners: &[Vec2],
        limits: Limits,
        visit: &mut impl FnMut(Rect, &[Vec2]),
    ) -> bool {
        self.corners.clear();
        self.corners.extend_from_slice(corners);
        self.halvings = 0;
        area.is_empty() || corners.is_empty() || self.halve(area, 0, limits, visit)
    }

    /// The tile depends on the corners from `first` on.
    fn halve(
        &mut self,
        tile: IRect,
        first: usize,
        limits: Limits,
        visit: &mut impl FnMut(Rect, &[Vec2]),
    ) -> bool {
        self.halvings += 1;
        if self.halvings > MOST_HALVINGS || tile.size == UVec2::ONE {
            return false;
        }
        let end = self.corners.len();
        halves(tile).into_iter().all(|mut half| {
            self.corners.truncate(end);
            // The corner of a square end is √2 half widths from the polygon's own.
            let margin = Vec2::splat(limits.outline_width.unwrap_or(0.0) * 0.75);
            let surroundings = half.as_rect().grown(margin);
            self.add_those_that_matter(first, surroundings);
            let corners = &self.corners[end..];
            if limits.outline_width.is_some() {
                let parts = edges(corners).filter_map(|edge| box_of_part_in(edge, surroundings));
                let Some(crossed) = parts.reduce(Rect::union) else { return true };
                half = half.intersection(crossed.grown(margin).round_out());
            }
            let area = half.as_rect();
            if half.is_empty() {
                return true;
            }
            if corners.len() > Patch::MOST_POINTS || area.size.element_product() > limits.most_pixels {
                return self.halve(half, end, limits, visit);
            }
            visit(area, corners);
            true
        })
    }

    /// Of the corners from `first` on, adds again those that an area depends on. The first is always one.
    fn add_those_that_matter(&mut self, first: usize, area: Rect) {
        let end = self.corners.len();
        self.corners.extend_from_within(first..);
        let corners = &mut self.corners[end..];
        let of_first = sides_beyond(corners[0], area);
        let mut of_last_kept = of_first;
        let mut of_next = corners.get(1).map_or(0, |&next| sides_beyond(next, area));
        let mut kept = 1;
        for index in 1..corners.len() {
            let of_this = of_next;
            of_next = corners.get(index + 1).map_or(of_first, |&next| sides_beyond(next, area));
            if of_last_kept & of_this & of_next == 0 {
                corners[kept] = corners[index];
                kept += 1;
                of_last_kept = of_this;
            }
        }
        self.corners.truncate(end + kept);
    }
}

/// Across its longer side.
fn halves(IRect { min, size }: IRect) -> [IRect; 2] {
    let axis = if size.x >= size.y { UVec2::X } else { UVec2::Y };
    let step = size / 2 * axis;
    [IRect { min, size: size - size * axis + step }, IRect { min: min + step.as_ivec2(), size: size - step }]
}

/// A bit for each side of an area that a point lies beyond.
#[inline(always)]
fn sides_beyond(point: Vec2, area: Rect) -> u32 {
    glam::Vec4::from((point, -point)).cmplt(area.edges()).bitmask()
}

/// The box around the part of an edge that is in an area, if any is.
fn box_of_part_in([from, to]: [Vec2; 2], area: Rect) -> Option<Rect> {
    // How far along the edge it meets the line of each side, from 0 to 1. That is infinite for one that it runs beside.
    let (near, far) = ((area.min - from) / (to - from), (area.max() - from) / (to - from));
    let enters = near.min(far).max_element().max(0.0);
    let leaves = near.max(far).min_element().min(1.0);
    (enters <= leaves).then(|| Rect::between(from + (to - from) * enters, from + (to - from) * leaves))
}
