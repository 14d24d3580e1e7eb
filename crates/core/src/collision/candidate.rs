//! The parts of a map that a search of an area has to look at.

use glam::Vec4;

use super::open_ground::{OPEN_GROUND_LIMIT, floor_to_ints};
use super::placed_object::PlacedObject;
use super::thing::{PlacedTile, Thing};
use crate::base::{IRect, IVec2, Rect, UVec2, Vec2, ivec2, vec2};
use crate::map::{Content, Layer, LayerIndex, Layout, Map, Marks, Objects, Tile, Tiles};

/// Pixels that are added to the reach of tiles, so that no rounding loses a tile that barely reaches into an area.
const SPARE_REACH: f32 = 1.0;
/// From a reach of this many cells, one look at the tiles around a move is cheaper than a wide search in each sweep.
const NARROWING_PAYS_FROM: f32 = 2.0;

/// A tile layer, or an object that lies near an area.
///
/// Of two solids that are met at once the first wins, so candidates always come in the map's order: layers from the
/// back, and objects as their layer lists them.
#[derive(Clone, Copy)]
pub(super) enum Candidate<'a> {
    Tiles(TileLayer<'a>),
    Object(PlacedObject<'a>),
}

/// What a layer and the groups around it add up to.
#[derive(Clone, Copy)]
pub(super) struct Inherited {
    /// In pixels.
    pub offset: Vec2,
    pub marks: Marks,
}

#[derive(Clone, Copy)]
pub(super) struct TileLayer<'a> {
    pub map: &'a Map,
    pub tiles: &'a Tiles,
    pub inherited: Inherited,
    /// All that one of its tiles can cover, in pixels from the bottom-left corner of its cell.
    pub reach: Rect,
}

impl Inherited {
    /// What a member of this group inherits.
    #[inline]
    pub fn with(self, member: &Layer, index: &LayerIndex) -> Self {
        Self { offset: self.offset + member.offset, marks: index.marks(member).in_group(self.marks) }
    }
}

impl<'a> Candidate<'a> {
    /// Calls `visit` with each of its tiles, or with its object, that may reach into `area`.
    pub fn visit_things(&self, area: Rect, visit: &mut impl FnMut(&Thing<'a>)) {
        match self {
            Self::Tiles(layer) => layer.visit_tiles(area, |cell, tile| {
                visit(&Thing::Tile(PlacedTile::new(layer, cell, tile)));
            }),
            Self::Object(object) if object.reach.overlaps(area) => visit(&Thing::Object(*object)),
            Self::Object(_) => {}
        }
    }
}

impl<'a> TileLayer<'a> {
    #[inline]
    pub fn new(map: &'a Map, tiles: &'a Tiles, inherited: Inherited) -> Self {
        let shape_reach = if map.may_overhang(tiles) { map.kit.shape_reach } else { Rect::default() };
        Self { map, tiles, inherited, reach: with_cell(map.cell_size_of(tiles), shape_reach) }
    }

    /// This layer for searches within `area` alone, which need look only as far as the tiles there reach.
    #[inline]
    pub fn narrowed_to(self, area: Rect) -> Self {
        let cell = self.cell_size().as_vec2();
        let spans_few_cells = self.reach.size.cmplt(cell * NARROWING_PAYS_FROM).all();
        if spans_few_cells { self } else { self.narrowed(self.cells_near(area)) }
    }

    /// This layer with the reach of the tiles that it has in some cells, rather than of all that it might have.
    fn narrowed(self, cells: IRect) -> Self {
        let mut shape_reach = Rect::default();
        let has_own_cells = self.tiles.own_cell_size().is_some();
        if has_own_cells || self.tiles.holds_in(cells, &self.map.kit.overhanging) {
            self.tiles.visit(cells, |_, tile| {
                let footprint = self.map.footprint(tile);
                if footprint.shapes.is_some() {
                    shape_reach = shape_reach.union(footprint.reach);
                }
            });
        }
        Self { reach: with_cell(self.cell_size(), shape_reach), ..self }
    }

    /// Calls `visit` with each tile that may reach into `area`.
    fn visit_tiles(&self, area: Rect, visit: impl FnMut(IVec2, Tile)) {
        self.tiles.visit(self.cells_near(area), visit);
    }

    /// No tile reaches more pixels than this beyond its cell.
    fn farthest(&self) -> Vec2 {
        self.reach.min.abs().max(self.reach.max().abs())
    }

    fn cell_size(&self) -> UVec2 {
        self.map.cell_size_of(self.tiles)
    }

    fn cells_near(&self, area: Rect) -> IRect {
        let offset = self.inherited.offset;
        let area = area.moved(-offset);
        // Where the bottom-left corners of those cells lie.
        let feet = Rect::between(area.min - self.reach.max(), area.max() - self.reach.min);
        if self.map.layout != Layout::Orthogonal {
            return self.map.layout.cells_under(feet, self.cell_size());
        }
        let cell = self.cell_size().as_vec2();
        let edges = Vec4::from((feet.min, feet.max()));
        let is_near = |values: Vec4| values.abs().cmplt(Vec4::splat(OPEN_GROUND_LIMIT)).all();
        // A cell's foot is on the line below its row.
        if is_near(edges) && is_near(Vec4::from((offset, offset))) {
            let [left, top, right, bottom] = floor_to_ints(edges / Vec4::from((cell, cell)));
            return IRect::from_edges(ivec2(left + 1, top), ivec2(right + 1, bottom));
        }
        // Far from the origin, one more column and one more row make up for rounding.
        Rect::between(feet.min / cell, feet.max() / cell).moved(Vec2::NEG_Y).round_out()
    }
}

/// The reach of tiles whose shapes have this one. A tile with no shapes is its cell, however large its picture.
fn with_cell(cell_size: UVec2, shape_reach: Rect) -> Rect {
    let size = cell_size.as_vec2();
    let cell = Rect { min: vec2(0.0, -size.y), size };
    shape_reach.union(cell).grown(Vec2::splat(SPARE_REACH))
}

/// Calls `visit` with the candidates of an area, in a map that lies at `position`.
pub(super) fn visit_near(map: &Map, position: Vec2, area: Rect, visit: &mut dyn FnMut(Candidate)) {
    visit_contents(map, position, |content, inherited| match content {
        Content::Tiles(tiles) => visit(Candidate::Tiles(TileLayer::new(map, tiles, inherited))),
        Content::Objects(objects) => {
            visit_objects(map, objects, inherited, area, &mut |object| visit(Candidate::Object(object)));
        }
        Content::Picture(_) | Content::Group(_) => {}
    });
}

/// Calls `visit`, in order, with each object of a layer that reaches into an area.
#[inline]
pub(super) fn visit_objects(
    map: &Map,
    objects: &Objects,
    layer: Inherited,
    area: Rect,
    visit: &mut impl FnMut(PlacedObject),
) {
    let in_layer = area.moved(-layer.offset).with_room_for_rounding(layer.offset);
    objects.visit_near(in_layer, map.kit.most_overhang, &mut |object| {
        let placed = PlacedObject::new(map, object, layer);
        if placed.reach.overlaps(area) {
            visit(placed);
        }
    });
}

/// All that the tiles and objects of a map can cover.
pub(crate) fn solid_bounds(map: &Map) -> Rect {
    let mut bounds = map.bounds();
    visit_contents(map, Vec2::ZERO, |content, inherited| match content {
        Content::Tiles(tiles) => {
            let cells = map.layout.bounds(tiles.bounds(), map.cell_size_of(tiles)).moved(inherited.offset);
            bounds = bounds.union(cells.grown(TileLayer::new(map, tiles, inherited).farthest()));
        }
        Content::Objects(objects) => {
            for object in objects {
                bounds = bounds.union(PlacedObject::reach(map, object, inherited.offset));
            }
        }
        Content::Picture(_) | Content::Group(_) => {}
    });
    bounds
}

/// Calls `visit` with what each layer holds, from the back, and with what it inherits.
fn visit_contents(map: &Map, position: Vec2, mut visit: impl FnMut(&Content, Inherited)) {
    let whole = Inherited { offset: position, marks: Marks::default() };
    visit_members(&map.layers, map.layers.index(), whole, &mut visit);
}

fn visit_members(
    layers: &[Layer],
    group_index: &LayerIndex,
    group: Inherited,
    visit: &mut impl FnMut(&Content, Inherited),
) {
    for (layer, index) in layers.iter().zip(group_index.of_members(layers)) {
        let inherited = group.with(layer, index);
        match &layer.content {
            Content::Group(members) => visit_members(members, index, inherited, visit),
            content => visit(content, inherited),
        }
    }
}
