//! Making patches of a figure. Most figures are one, and a GPU tests each pixel of the box around them. A figure is split
//! where that would be many pixels that it does not cover, or where it has too many corners.

use super::fan;
use super::recorded::{Figure, Polygon, Round, Sector, Shape, edges, has_round_joints};
use super::region::Region;
use super::rows::Cutter;
use super::tiles::{Limits, Tiler};
use crate::base::{Rect, Vec2, snap, vec2};
use crate::renderer::{Patch, PatchKind};

/// The least radius of a hole, in pixels, that is worth going around.
const LARGE_HOLE: f32 = 48.0;
const COS_30: f32 = 0.866_025_4;
const COS_15: f32 = 0.965_925_8;
/// From the centre of a ring to the borders between its patches, 30° apart.
const SPOKES: [Vec2; 13] = [
    vec2(1.0, 0.0),
    vec2(COS_30, 0.5),
    vec2(0.5, COS_30),
    vec2(0.0, 1.0),
    vec2(-0.5, COS_30),
    vec2(-COS_30, 0.5),
    vec2(-1.0, 0.0),
    vec2(-COS_30, -0.5),
    vec2(-0.5, -COS_30),
    vec2(0.0, -1.0),
    vec2(0.5, -COS_30),
    vec2(COS_30, -0.5),
    vec2(1.0, 0.0),
];
/// The most pixels in the box of one patch of a filled polygon.
const LARGEST_FILL: f32 = 512.0 * 512.0;
/// The same for an outline, which covers less of its box and is more work for each pixel.
const LARGEST_OUTLINE: f32 = 128.0 * 128.0;

/// Keeps its memory from one figure to the next.
#[derive(Debug, Default)]
pub(crate) struct Patcher {
    tiler: Tiler,
    pub cutter: Cutter,
}

/// What all the patches of a figure have in common.
#[derive(Clone, Copy)]
pub(crate) struct Brush {
    /// The figure's position on the target, in whole pixels.
    pub origin: Vec2,
    /// Pixels of the target to a pixel of the canvas.
    pub scale: f32,
    pub tint: [u8; 4],
    /// Whether a pixel looks the same if it is drawn twice.
    pub is_opaque: bool,
}

impl Patcher {
    /// Adds a figure's patches. `all_corners` are the picture's.
    #[inline(always)]
    pub fn add(&mut self, figure: &Figure, all_corners: &[Vec2], brush: Brush, patches: &mut Vec<Patch>) {
        let Polygon { corners, outline_width } = match &figure.shape {
            Shape::Round(round) => return add_round(figure, round, brush, patches),
            Shape::Polygon(polygon) => polygon,
        };
        let corners = &all_corners[corners.clone()];
        let hull = figure.hull();
        let most_pixels = if outline_width.is_some() { LARGEST_OUTLINE } else { LARGEST_FILL };
        let is_small = hull.size.element_product() <= most_pixels;
        if let Some(width) = *outline_width
            && brush.is_opaque
        {
            add_edges(corners, width, brush, patches);
        } else if corners.len() <= Patch::MOST_POINTS && is_small {
            brush.add_polygon(hull.corners(), corners, *outline_width, patches);
        } else if is_small && outline_width.is_none() && fan::goes_once_around(corners, hull.center()) {
            add_slices(corners, hull.center(), brush, patches);
        } else {
            let limits = Limits { most_pixels, outline_width: *outline_width };
            if !self.add_tiles(figure, corners, limits, brush, patches) {
                self.add_rows(figure, all_corners, brush, patches);
            }
        }
    }

    /// Returns whether it could.
    fn add_tiles(
        &mut self,
        figure: &Figure,
        corners: &[Vec2],
        limits: Limits,
        brush: Brush,
        patches: &mut Vec<Patch>,
    ) -> bool {
        let before = patches.len();
        let area = figure.hull().round_out().intersection(figure.seen());
        let is_tiled = self.tiler.split(area, corners, limits, &mut |tile: Rect, corners: &[Vec2]| {
            brush.add_polygon(tile.corners(), corners, limits.outline_width, patches);
        });
        if !is_tiled {
            patches.truncate(before);
        }
        is_tiled
    }

    #[cold]
    fn add_rows(&mut self, figure: &Figure, all_corners: &[Vec2], brush: Brush, patches: &mut Vec<Patch>) {
        let on_grid = |point: Vec2| snap((point - figure.at) * brush.scale) / brush.scale;
        for area in self.cutter.cut(figure, all_corners) {
            brush.add_solid(area.corners().map(on_grid), patches);
        }
    }
}

impl Brush {
    /// Adds a patch that holds all of its hull, to be changed where it lies: it is too large to move cheaply.
    #[inline(always)]
    fn add_solid(self, hull: [Vec2; 4], patches: &mut Vec<Patch>) -> &mut Patch {
        let index = patches.len();
        patches.extend(std::iter::once_with(|| Patch::solid(self.origin, self.scale, self.tint)));
        patches[index].hull = hull;
        &mut patches[index]
    }

    #[inline(always)]
    fn add_polygon(
        self,
        hull: [Vec2; 4],
        corners: &[Vec2],
        outline_width: Option<f32>,
        patches: &mut Vec<Patch>,
    ) {
        let patch = self.add_solid(hull, patches);
        patch.kind = match outline_width {
            None => PatchKind::Polygon,
            Some(width) if has_round_joints(width) => PatchKind::RoundOutline,
            Some(_) => PatchKind::SquareOutline,
        };
        patch.sizes[0] = outline_width.unwrap_or(0.0) * 0.5;
        patch.count = corners.len() as u8;
        patch.points[..corners.len()].copy_from_slice(corners);
    }
}

fn add_slices(corners: &[Vec2], hub: Vec2, brush: Brush, patches: &mut Vec<Patch>) {
    fan::visit_slices(corners, hub, |slice| {
        let hull = Rect::around(slice.iter().copied()).grown(Vec2::ONE);
        brush.add_polygon(hull.corners(), slice, None, patches);
    });
}

/// A patch for each edge of an outline. They overlap at the corners.
fn add_edges(corners: &[Vec2], width: f32, brush: Brush, patches: &mut Vec<Patch>) {
    let margin = width * 0.5 + 1.0;
    for [from, to] in edges(corners) {
        // It is from 1 to √2 margins long, which takes no square root.
        let longer_side = (to - from).abs().max_element();
        let along = if longer_side.is_normal() { (to - from) / longer_side } else { Vec2::X } * margin;
        let (start, end, side) = (from - along, to + along, along.perp());
        brush.add_polygon(
            [start - side, end - side, end + side, start + side],
            &[from, to],
            Some(width),
            patches,
        );
    }
}

#[inline(always)]
fn add_round(figure: &Figure, round: &Round, brush: Brush, patches: &mut Vec<Patch>) {
    let &Round { outer, inner, sector } = round;
    let inner = if inner > 0.0 { inner } else { 0.0 };
    let patch = brush.add_solid(figure.hull().corners(), patches);
    patch.sizes = [inner * inner, outer * outer, 0.0];
    let rays = sector.map(|sector| cut_to_sector(patch, sector, figure));
    if inner >= LARGE_HOLE && inner >= outer * 0.5 {
        go_around_hole(round, rays, patches);
    }
}

/// Returns the directions in which the sector begins, is halved and ends.
fn cut_to_sector(patch: &mut Patch, Sector { start, sweep }: Sector, figure: &Figure) -> [Vec2; 3] {
    let rays @ [from, middle, to] = Region::rays(start, sweep);
    let cuts = [from.perp(), -middle.perp(), middle.perp(), -to.perp()].map(Region::cut_through_zero);
    patch.points[..4].copy_from_slice(&cuts);
    patch.count = 4;
    // Rows are measured from here too, so a diagonal cut, which passes all but through many centres, takes the same ones.
    patch.sizes[2] = figure.seen().max().x as f32 + 0.5;
    rays
}

/// Replaces the last patch, which is a ring, by those between its spokes. An arc leaves out those far from its `rays`.
fn go_around_hole(round: &Round, rays: Option<[Vec2; 3]>, patches: &mut Vec<Patch>) {
    /// The sine of an angle that is wider than a pixel at the edge of a large hole.
    const MARGIN: f32 = 2.0 / LARGE_HOLE;

    let Some(ring) = patches.pop() else { return };
    let (near, far) = (round.inner - 1.0, (round.outer + 1.0) / COS_15);
    for spokes in SPOKES.windows(2) {
        let (first, second) = (spokes[0], spokes[1]);
        let reaches = |inwards: Vec2| inwards.dot(first) > -MARGIN || inwards.dot(second) > -MARGIN;
        // A wedge lies inside both of its rays, and in front of its tip.
        let meets_wedge =
            |rays: &[Vec2]| [rays[0].perp(), -rays[1].perp(), rays[0] + rays[1]].into_iter().all(reaches);
        if rays.is_none_or(|rays| rays.windows(2).any(meets_wedge)) {
            let index = patches.len();
            patches.extend_from_slice(std::slice::from_ref(&ring));
            patches[index].hull = [first * near, first * far, second * far, second * near];
        }
    }
}
