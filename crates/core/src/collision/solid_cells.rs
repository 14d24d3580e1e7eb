//! Which cells of a map have solids. It is read once, and then answers thousands of questions without a look at the map.

use glam::Vec4;

use super::candidate::{self, Candidate, TileLayer};
use super::open_ground::{OPEN_GROUND_LIMIT, floor_to_ints};
use crate::base::{IRect, IVec2, Rect, UVec2, Vec2, ivec2};
use crate::map::{Layout, Map};

/// What is in a cell. Of several layers or cells, the one that comes last here counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Fill {
    /// No solid and no ladder reaches into it.
    Empty,
    /// Only a closer look can tell.
    Unknown,
    /// All of it stops a body from every side.
    Wall,
}

/// A table of some cells of a map. Every other cell is [`Fill::Unknown`].
#[derive(Debug, Default)]
pub(crate) struct SolidCells {
    cells: IRect,
    cells_per_pixel: Vec2,
    /// The [edges](Rect::edges) of an area that is inside its cells however it is rounded.
    inner_edges: Vec4,
    /// Row by row.
    fills: Vec<Fill>,
}

impl SolidCells {
    /// Reads the cells under an area, unless there are more than `most_cells`, or the map's solids do not keep to its cells.
    pub fn read(&mut self, map: &Map, area: Rect, most_cells: u64) {
        self.forget();
        self.cells_per_pixel = map.cell_size().as_vec2().recip();
        let is_near_origin = area.edges().abs().cmplt(Vec4::splat(OPEN_GROUND_LIMIT)).all();
        let cells = self.cells_under(area);
        if map.layout != Layout::Orthogonal || !is_near_origin || cells.count() > most_cells {
            return;
        }
        self.cells = cells;
        self.fills.resize(cells.count() as usize, Fill::Empty);
        let bounds = map.layout.bounds(cells, map.cell_size());
        self.inner_edges = bounds.edges() + 1.0;
        let searched = bounds.grown(Vec2::ONE);
        candidate::visit_near(map, Vec2::ZERO, searched, &mut |candidate| match candidate {
            Candidate::Tiles(layer) => self.add_layer(&layer),
            Candidate::Object(object) if object.role.stops_bodies() => {
                let covered = self
                    .cells_under(object.reach.intersection(searched).grown(Vec2::ONE))
                    .intersection(self.cells);
                covered.points().for_each(|cell| self.add(cell, Fill::Unknown));
            }
            Candidate::Object(_) => {}
        });
    }

    /// Makes every cell unknown.
    pub fn forget(&mut self) {
        self.cells = IRect::default();
        self.inner_edges = Vec4::INFINITY;
        self.fills.clear();
    }

    #[inline]
    pub fn fill(&self, cell: IVec2) -> Fill {
        let within = self.within(cell);
        if within.cmplt(self.cells.size).all() { self.fills[self.index(within)] } else { Fill::Unknown }
    }

    /// What is in the cells under an area, which is unknown if they are more than 2×2. The area must lie within 2²¹ pixels
    /// of the origin, and have a little to spare for rounding.
    #[inline(always)]
    pub(super) fn fill_under(&self, area: Rect) -> Fill {
        let scale = Vec4::from((self.cells_per_pixel, self.cells_per_pixel));
        let [left, top, right, bottom] = floor_to_ints(Vec4::from((area.min, area.max())) * scale);
        let [across, down] = [right.wrapping_sub(left) as u32, bottom.wrapping_sub(top) as u32];
        if !self.inner_edges.cmplt(area.edges()).all() || (across | down) > 1 {
            return Fill::Unknown;
        }
        let upper = self.index(self.within(ivec2(left, top)));
        let lower = upper + (down * self.cells.size.x) as usize;
        let of_row = |first: usize| self.fills[first].max(self.fills[first + across as usize]);
        of_row(upper).max(of_row(lower))
    }

    fn add_layer(&mut self, &TileLayer { map, tiles, inherited, .. }: &TileLayer) {
        if !map.may_stop_bodies(tiles, inherited.marks) {
            return;
        }
        if map.may_overhang(tiles) || inherited.offset != Vec2::ZERO {
            return self.forget();
        }
        tiles.visit_rows(self.cells, |cell, tile| {
            let footprint = map.footprint(tile);
            let role = footprint.marks.role_in(inherited.marks);
            if role.is_solid && !role.is_one_way && footprint.shapes.is_none() {
                self.add(cell, Fill::Wall);
            } else if role.stops_bodies() {
                self.add(cell, Fill::Unknown);
            }
        });
    }

    #[inline]
    fn add(&mut self, cell: IVec2, fill: Fill) {
        let index = self.index(self.within(cell));
        self.fills[index] = self.fills[index].max(fill);
    }

    fn cells_under(&self, area: Rect) -> IRect {
        Rect::between(area.min * self.cells_per_pixel, area.max() * self.cells_per_pixel).round_out()
    }

    /// A cell's column and row in the table. One that is above it or to its left gets a huge number.
    #[inline(always)]
    fn within(&self, cell: IVec2) -> UVec2 {
        cell.wrapping_sub(self.cells.min).as_uvec2()
    }

    #[inline(always)]
    fn index(&self, within: UVec2) -> usize {
        within.y as usize * self.cells.size.x as usize + within.x as usize
    }
}
