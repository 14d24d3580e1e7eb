//! Which cells of a map are open, as last read from its solids.

use std::sync::Arc;

use glam::Vec4;
use serde::{Deserialize, Serialize};

use crate::base::{Capacity, IRect, IVec2, Rect, UVec2, Vec2, ivec2};
use crate::collision::{Fill, SolidCells, Solids, floor_to_ints};
use crate::map::{Layout, Map, Revision, Stagger};

/// The cells of a map, with a border of closed ones, so that every cell of the map has eight neighbours. A *place* is an
/// index into those, row by row.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "StoredGround", into = "StoredGround")]
pub(super) struct Ground {
    pub cells: IRect,
    /// In pixels.
    pub cell_size: UVec2,
    pub layout: Layout,
    /// For each place.
    pub is_open: Vec<bool>,
    finder: CellFinder,
}

/// Finds the rectangular cell of a point. [`Layout::cell_at`] gives the same but for rounding, and costs more than all the
/// rest of reading a field.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct CellFinder {
    cell_size: Vec2,
    first_cell: Vec2,
    /// The last column and row, counted from the first.
    last_within: Vec2,
}

impl CellFinder {
    fn new(cells: IRect, cell_size: UVec2) -> Self {
        /// [`floor_to_ints`] goes no further.
        const MOST_COLUMNS: f32 = 4_194_303.0;

        let last_within = (cells.size.as_vec2() - 1.0).min(Vec2::splat(MOST_COLUMNS));
        Self { cell_size: cell_size.as_vec2(), first_cell: cells.min.as_vec2(), last_within }
    }

    /// The column and the row of the nearest cell, counted from the first.
    #[inline(always)]
    fn within(self, point: Vec2) -> UVec2 {
        let twice = |half: Vec2| Vec4::from((half, half));
        let within = twice(point) / twice(self.cell_size) - twice(self.first_cell);
        // Unlike `max`, this treats NaN alike on every processor.
        let within = Vec4::select(within.cmpgt(Vec4::ZERO), within, Vec4::ZERO).min(twice(self.last_within));
        let [column, row, ..] = floor_to_ints(within);
        ivec2(column, row).as_uvec2()
    }
}

/// A [`Ground`] that follows a map. It is saved as just the ground.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(from = "Ground", into = "Ground")]
pub(super) struct Survey {
    pub ground: Arc<Ground>,
    /// That of the map when it was read.
    revision: Option<Revision>,
}

impl Survey {
    /// Reads the map again, if it may have changed, and returns whether the ground did. A cell is open if it is clear of
    /// solids, and so is a box of `body_size` pixels around its middle.
    pub fn update(&mut self, map: &Map, body_size: Vec2) -> bool {
        if self.revision.as_ref().is_some_and(|revision| revision.is_of(map)) {
            return false;
        }
        self.revision = Some(Revision::of(map));
        let ground = Ground::of(map, body_size);
        let has_changed = ground != *self.ground;
        if has_changed {
            self.ground = Arc::new(ground);
        }
        has_changed
    }
}

impl Ground {
    fn of(map: &Map, body_size: Vec2) -> Self {
        let mut ground = match Self::closed(map.cells(), map.cell_size(), map.layout) {
            Ok(ground) => ground,
            Err(refusal) => {
                map.mistakes.note(&refusal);
                return Self::default();
            }
        };
        // The box around a diamond or a hexagon takes in parts of its neighbours.
        let part_of_cell = if map.layout == Layout::Orthogonal { 1.0 } else { 0.25 };
        let room = (map.cell_size().as_vec2() * part_of_cell).max(body_size);
        let solids = Solids::new(map);
        let mut solid_cells = SolidCells::default();
        solid_cells.read(map, map.bounds(), u64::MAX);
        let fits_cell = room == map.cell_size().as_vec2();
        for cell in map.cells().points() {
            let place = ground.place_inside(cell);
            let fill = solid_cells.fill(cell);
            let is_known = if fits_cell { fill != Fill::Unknown } else { fill == Fill::Wall };
            ground.is_open[place] = if is_known {
                fill == Fill::Empty
            } else {
                !solids.has_wall_in(Rect::centered(ground.center(cell), room))
            };
        }
        ground
    }

    fn closed(cells: IRect, cell_size: UVec2, layout: Layout) -> Result<Self, String> {
        let with_border = IRect::from_size(cells.size.saturating_add(UVec2::splat(2)));
        if cells.count() > Capacity::FIELD.most || with_border.count() > 2 * Capacity::FIELD.most {
            return Err(Capacity::FIELD.refusal(format_args!("{}×{}", cells.size.x, cells.size.y)));
        }
        let is_open = vec![false; with_border.count() as usize];
        Ok(Self { cells, cell_size, layout, is_open, finder: CellFinder::new(cells, cell_size) })
    }

    /// How many places apart two rows are.
    #[inline]
    pub fn stride(&self) -> usize {
        self.cells.size.x as usize + 2
    }

    /// `None` for a cell outside the map.
    #[inline]
    pub fn place(&self, cell: IVec2) -> Option<usize> {
        self.cells.contains(cell).then(|| self.place_inside(cell))
    }

    #[inline]
    fn place_inside(&self, cell: IVec2) -> usize {
        self.place_within(cell.wrapping_sub(self.cells.min).as_uvec2())
    }

    /// From a column and a row that are counted from the map's top left.
    #[inline]
    fn place_within(&self, within: UVec2) -> usize {
        (within.y as usize + 1) * self.stride() + within.x as usize + 1
    }

    #[inline]
    pub fn cell(&self, place: usize) -> IVec2 {
        let [place, stride] = [place as u32, self.stride() as u32];
        self.cells.min.wrapping_add(ivec2((place % stride) as i32, (place / stride) as i32) - 1)
    }

    /// The place of the cell that a point is in, or is nearest to. `None` if the map has no cells.
    #[inline]
    pub fn place_near(&self, point: Vec2) -> Option<usize> {
        if self.cells.is_empty() {
            return None;
        }
        let is_rectangular = matches!(self.layout, Layout::Orthogonal);
        Some(self.place_within(if is_rectangular {
            self.finder.within(point)
        } else {
            self.within_by_layout(point)
        }))
    }

    #[inline(never)]
    fn within_by_layout(&self, point: Vec2) -> UVec2 {
        let cell = self.layout.cell_at(point, self.cell_size);
        cell.saturating_sub(self.cells.min).max(IVec2::ZERO).as_uvec2().min(self.cells.size - 1)
    }

    /// The middle of a cell in the world.
    #[inline]
    pub fn center(&self, cell: IVec2) -> Vec2 {
        self.layout.bounds(IRect { min: cell, size: UVec2::ONE }, self.cell_size).center()
    }

    pub fn is_open_at(&self, cell: IVec2) -> bool {
        self.place(cell).is_some_and(|place| self.is_open[place])
    }

    /// The place that is some columns and rows from another.
    #[inline]
    pub fn beside(&self, place: usize, step: IVec2) -> usize {
        place.wrapping_add_signed(step.y as isize * self.stride() as isize + step.x as isize)
    }

    /// The places that share an edge with one of the map's.
    #[inline]
    pub fn neighbours(&self, place: usize) -> impl Iterator<Item = usize> {
        // Only the steps of staggered cells depend on the cell, which takes a division to find.
        let cell = if self.layout.stagger().is_some() { self.cell(place) } else { IVec2::ZERO };
        self.layout.steps(cell).map(move |step| self.beside(place, step))
    }

    pub fn open_neighbours(&self, place: usize) -> impl Iterator<Item = usize> {
        self.neighbours(place).filter(|&next| self.is_open[next])
    }
}

impl From<Ground> for Survey {
    fn from(ground: Ground) -> Self {
        Self { ground: Arc::new(ground), revision: None }
    }
}

impl From<Survey> for Ground {
    fn from(survey: Survey) -> Self {
        Arc::unwrap_or_clone(survey.ground)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Ground")]
struct StoredGround {
    cells: IRect,
    cell_size: UVec2,
    layout: StoredLayout,
    /// How many cells are closed, then open, then closed and so on, row by row.
    runs: Vec<u32>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Layout")]
enum StoredLayout {
    Orthogonal,
    Oblique { skew: IVec2 },
    Isometric { origin_x: i32 },
    Staggered(#[serde(with = "StoredStagger")] Stagger),
    Hexagonal(#[serde(with = "StoredStagger")] Stagger, u32),
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Stagger", rename = "Stagger")]
enum StoredStagger {
    OddRows,
    EvenRows,
    OddColumns,
    EvenColumns,
}

impl From<Ground> for StoredGround {
    fn from(ground: Ground) -> Self {
        let mut runs = vec![0];
        for cell in ground.cells.points() {
            let is_run_open = runs.len().is_multiple_of(2);
            match runs.last_mut() {
                Some(run) if ground.is_open_at(cell) == is_run_open => *run += 1,
                _ => runs.push(1),
            }
        }
        let layout = match ground.layout {
            Layout::Orthogonal => StoredLayout::Orthogonal,
            Layout::Oblique { skew } => StoredLayout::Oblique { skew },
            Layout::Isometric { origin_x } => StoredLayout::Isometric { origin_x },
            Layout::Staggered(stagger) => StoredLayout::Staggered(stagger),
            Layout::Hexagonal { stagger, side } => StoredLayout::Hexagonal(stagger, side),
        };
        Self { cells: ground.cells, cell_size: ground.cell_size, layout, runs }
    }
}

impl TryFrom<StoredGround> for Ground {
    type Error = String;

    fn try_from(StoredGround { cells, cell_size, layout, runs }: StoredGround) -> Result<Self, String> {
        let stored: u64 = runs.iter().map(|&run| u64::from(run)).sum();
        if stored != cells.count() {
            return Err(format!(
                "the runs of the ground add up to {stored} cells, but it has {}",
                cells.count()
            ));
        }
        let layout = match layout {
            StoredLayout::Orthogonal => Layout::Orthogonal,
            StoredLayout::Oblique { skew } => Layout::Oblique { skew },
            StoredLayout::Isometric { origin_x } => Layout::Isometric { origin_x },
            StoredLayout::Staggered(stagger) => Layout::Staggered(stagger),
            StoredLayout::Hexagonal(stagger, side) => Layout::Hexagonal { stagger, side },
        };
        let mut ground = Self::closed(cells, cell_size.max(UVec2::ONE), layout)?;
        let mut cells = cells.points();
        for (number, run) in runs.into_iter().enumerate() {
            for cell in cells.by_ref().take(run as usize) {
                let place = ground.place_inside(cell);
                ground.is_open[place] = !number.is_multiple_of(2);
            }
        }
        Ok(ground)
    }
}
