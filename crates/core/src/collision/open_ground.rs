//! A quick test that no solid is near an area. Most moves pass it, and then need no sweep.

use glam::Vec4;

use super::candidate::{self, Inherited};
use crate::base::{IRect, Rect, Vec2, ivec2};
use crate::map::{Content, Layer, LayerIndex, Layout, Map, Marks, Tiles};

/// The quick tests are made only within this many pixels of the origin, and for bodies that are no larger. A skin is then at
/// most 1/32 of a pixel.
pub(super) const OPEN_GROUND_LIMIT: f32 = 32_768.0;

/// Whether a map that lies at `position` surely has no solid and no ladder in an area. It may say no when it is not sure.
/// The area must lie within 2²¹ pixels of the origin, and have a little to spare for rounding.
#[inline(always)]
pub(super) fn is_open(map: &Map, position: Vec2, area: Rect) -> bool {
    let whole = Inherited { offset: position, marks: Marks::default() };
    map.layout == Layout::Orthogonal && are_members_open(map, &map.layers, map.layers.index(), whole, area)
}

#[inline(always)]
fn are_members_open(
    map: &Map,
    layers: &[Layer],
    group_index: &LayerIndex,
    group: Inherited,
    area: Rect,
) -> bool {
    for (layer, index) in layers.iter().zip(group_index.of_members(layers)) {
        let inherited = group.with(layer, index);
        let is_open = match &layer.content {
            Content::Tiles(tiles) => {
                !map.may_stop_bodies(tiles, inherited.marks) || are_tiles_open(map, tiles, inherited, area)
            }
            Content::Picture(_) => true,
            content => is_other_content_open(map, content, index, inherited, area),
        };
        if !is_open {
            return false;
        }
    }
    true
}

#[inline(never)]
fn is_other_content_open(
    map: &Map,
    content: &Content,
    index: &LayerIndex,
    inherited: Inherited,
    area: Rect,
) -> bool {
    let mut is_open = true;
    match content {
        Content::Group(members) => is_open = are_members_open(map, members, index, inherited, area),
        Content::Objects(objects) => {
            candidate::visit_objects(map, objects, inherited, area, &mut |object| {
                is_open &= !object.role.stops_bodies()
            });
        }
        Content::Tiles(_) | Content::Picture(_) => {}
    }
    is_open
}

#[inline(always)]
fn are_tiles_open(map: &Map, tiles: &Tiles, layer: Inherited, area: Rect) -> bool {
    /// Pixels. A layer that is moved further than this rounds its tiles' edges by more than the area can spare.
    const FARTHEST_OFFSET: f32 = 65_536.0;

    if map.may_overhang(tiles) || !layer.offset.abs().cmplt(Vec2::splat(FARTHEST_OFFSET)).all() {
        return false;
    }
    let cell_size = map.cell_size().as_vec2();
    let edges = Vec4::from((area.min, area.max())) - Vec4::from((layer.offset, layer.offset));
    let [left, top, right, bottom] = floor_to_ints(edges / Vec4::from((cell_size, cell_size)));
    let [first, last] = [ivec2(left, top), ivec2(right, bottom)];
    tiles.is_plainly_empty(first, last)
        || are_cells_open(map, tiles, layer.marks, IRect::from_edges(first, last + 1))
}

#[inline(never)]
fn are_cells_open(map: &Map, tiles: &Tiles, layer: Marks, cells: IRect) -> bool {
    let mut is_open = true;
    tiles.visit_rows(cells, |_, tile| is_open &= !map.footprint(tile).marks.role_in(layer).stops_bodies());
    is_open
}

/// Plainly `values.floor().as_ivec4()`, for values within 2²² of zero, but with no checks of their range.
#[inline(always)]
pub(crate) fn floor_to_ints(values: Vec4) -> [i32; 4] {
    /// From 2²³ to 2²⁴, an `f32` is a whole number that its bits count.
    const WHOLE: f32 = 12_582_912.0;

    let nearest = values + WHOLE;
    let floor = nearest - Vec4::select((nearest - WHOLE).cmpgt(values), Vec4::ONE, Vec4::ZERO);
    floor.to_array().map(|whole| whole.to_bits().wrapping_sub(WHOLE.to_bits()) as i32)
}
