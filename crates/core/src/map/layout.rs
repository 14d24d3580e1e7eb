//! Where cells lie in the world.
//!
//! Every layout is a lattice: a step for each column and a step for each row, from an origin. Staggered and hexagonal
//! layouts then shift every other line, which is a row or a column, by half a cell.

use glam::dvec2;
use serde::{Deserialize, Serialize};

use crate::base::{IRect, IVec2, Rect, UVec2, Vec2, ivec2, vec2};

/// Cells added on each side of a search by lattice steps, which knows nothing of shifted lines or of where in its cell
/// a tile stands.
const SEARCH_MARGIN: IVec2 = IVec2::splat(2);

/// How the cells of a map are laid out. World pixels are Tiled's screen coordinates.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Layout {
    /// Rectangles in rows and columns.
    #[default]
    Orthogonal,
    /// Rectangles, with each row moved sideways and each column moved down.
    Oblique {
        /// Pixels sideways for each row, and down for each column.
        skew: IVec2,
    },
    /// Diamonds, with x running down to the right and y down to the left.
    Isometric {
        /// The world x of the top corner of cell (0, 0).
        origin_x: i32,
    },
    /// Diamonds in zigzag rows or columns.
    Staggered(Stagger),
    /// Hexagons.
    Hexagonal {
        /// Which rows or columns are shifted.
        stagger: Stagger,
        /// Pixels along the two straight sides.
        side: u32,
    },
}

/// Which rows or columns are shifted by half a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stagger {
    /// Odd rows, to the right.
    OddRows,
    /// Even rows, to the right.
    EvenRows,
    /// Odd columns, down.
    OddColumns,
    /// Even columns, down.
    EvenColumns,
}

/// The order in which the cells of a layer are drawn, always row by row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RenderOrder {
    /// From the top left.
    #[default]
    RightDown,
    /// From the bottom left.
    RightUp,
    /// From the top right.
    LeftDown,
    /// From the bottom right.
    LeftUp,
}

impl Stagger {
    /// The axis along which a line runs and is shifted: 0 for x, 1 for y.
    fn along(self) -> usize {
        match self {
            Self::OddRows | Self::EvenRows => 0,
            Self::OddColumns | Self::EvenColumns => 1,
        }
    }

    /// The axis that counts the lines.
    fn across(self) -> usize {
        1 - self.along()
    }

    /// Whether this cell is in a shifted line.
    fn shifts(self, cell: IVec2) -> bool {
        let is_odd = cell[self.across()] % 2 != 0;
        let shifts_odd = matches!(self, Self::OddRows | Self::OddColumns);
        is_odd == shifts_odd
    }
}

/// Where cells lie before any line is shifted, in pixels of the world.
struct Lattice {
    /// From one column to the next.
    column: Vec2,
    /// From one row to the next.
    row: Vec2,
    /// The top left of the box around cell (0, 0).
    first_box: Vec2,
}

impl Lattice {
    fn upright(step: Vec2) -> Self {
        Self { column: vec2(step.x, 0.0), row: vec2(0.0, step.y), first_box: Vec2::ZERO }
    }

    /// Lines that interlock: each reaches into the next by the slanted end of its cells.
    fn interlocked(box_size: Vec2, stagger: Stagger, straight_side: u32) -> Self {
        let thickness = box_size[stagger.across()];
        let straight = (straight_side as f32).min(thickness);
        let slanted = ((thickness - straight) * 0.5).floor();
        let mut step = box_size;
        step[stagger.across()] = slanted + straight;
        Self::upright(step)
    }

    /// The point that is some columns and rows from `origin`.
    #[inline]
    fn point(&self, origin: Vec2, steps: Vec2) -> Vec2 {
        origin + self.column * steps.x + self.row * steps.y
    }
}

impl Layout {
    #[inline]
    pub(crate) fn stagger(self) -> Option<Stagger> {
        match self {
            Self::Staggered(stagger) | Self::Hexagonal { stagger, .. } => Some(stagger),
            _ => None,
        }
    }

    /// A function from a cell to the bottom-left corner on which its tile stands.
    #[inline]
    pub(crate) fn feet(self, cell_size: UVec2) -> impl Fn(IVec2) -> Vec2 {
        let lattice = self.lattice(cell_size);
        let box_size = self.box_size(cell_size);
        let first_foot = lattice.first_box + vec2(0.0, box_size.y);
        let stagger = self.stagger();
        let shift = match stagger {
            Some(stagger) => Vec2::AXES[stagger.along()] * box_size * 0.5,
            None => Vec2::ZERO,
        };
        move |cell| {
            let foot = lattice.point(first_foot, cell.as_vec2());
            let is_shifted = stagger.is_some_and(|stagger| stagger.shifts(cell));
            if is_shifted { foot + shift } else { foot }
        }
    }

    /// The box around some cells.
    #[inline]
    pub(crate) fn bounds(self, cells: IRect, cell_size: UVec2) -> Rect {
        // `any_bounds` gives the same, but was a fifth of a platformer's tick.
        if self == Self::Orthogonal && !cells.is_empty() {
            let cells = cells.as_rect();
            return Rect::between(cells.min * cell_size.as_vec2(), cells.max() * cell_size.as_vec2());
        }
        self.any_bounds(cells, cell_size)
    }

    fn any_bounds(self, cells: IRect, cell_size: UVec2) -> Rect {
        if cells.is_empty() {
            return Rect::default();
        }
        if self.stagger().is_some() {
            return self.staggered_bounds(cells, cell_size);
        }
        let lattice = self.lattice(cell_size);
        let origin = vec2(self.origin_x() as f32, 0.0);
        Rect::around(cells.as_rect().corners().map(|corner| lattice.point(origin, corner)))
    }

    /// The cell that a world point is in.
    pub(crate) fn cell_at(self, point: Vec2, cell_size: UVec2) -> IVec2 {
        let guess = self.lattice_cell_at(point, cell_size).unwrap_or_default();
        let Some(stagger) = self.stagger() else { return guess };
        // Shifted lines and slanted ends reach right and down, so the cells to the left and above may own the point.
        let candidates = IRect { min: guess.saturating_sub(IVec2::ONE), size: UVec2::splat(2) };
        let distance = |cell: &IVec2| self.distance_in_cell(point, *cell, stagger, cell_size);
        candidates.points().min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap_or(guess)
    }

    /// A box of cells that has all whose tiles stand in `area`, and all that overlap it.
    pub(crate) fn cells_under(self, area: Rect, cell_size: UVec2) -> IRect {
        let mut min = IVec2::MAX;
        let mut max = IVec2::MIN;
        for corner in area.corners() {
            // On a map that is folded flat, any cell may be here.
            let cell = self.lattice_cell_at(corner, cell_size);
            min = min.min(cell.unwrap_or(IVec2::MIN));
            max = max.max(cell.unwrap_or(IVec2::MAX));
        }
        IRect::from_edges(min.saturating_sub(SEARCH_MARGIN), max.saturating_add(SEARCH_MARGIN))
    }

    /// The steps to the cells that share an edge with this one. Paths break their ties by this order.
    #[inline]
    pub(crate) fn steps(self, cell: IVec2) -> impl Iterator<Item = IVec2> {
        let steps = match self.stagger() {
            None => [IVec2::NEG_Y, IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::ZERO, IVec2::ZERO],
            Some(stagger) => {
                let along = IVec2::AXES[stagger.along()];
                let across = IVec2::AXES[stagger.across()];
                let lean = if stagger.shifts(cell) { along } else { -along };
                // Two in the line before and two in the line after; only hexagons also touch in their own.
                [-across, lean - across, across, lean + across, along, -along]
            }
        };
        let edges = if matches!(self, Self::Hexagonal { .. }) { 6 } else { 4 };
        steps.into_iter().take(edges)
    }

    /// The world x at which column 0 meets row 0.
    fn origin_x(self) -> i32 {
        if let Self::Isometric { origin_x } = self { origin_x } else { 0 }
    }

    /// The size of the box around a cell. Tiled rounds staggered cells down to even sizes, unless a hexagon's odd
    /// side leaves whole pixels for both its slanted ends.
    fn box_size(self, cell_size: UVec2) -> Vec2 {
        let Some(stagger) = self.stagger() else { return cell_size.as_vec2() };
        let mut size = cell_size / 2 * 2;
        if matches!(self, Self::Hexagonal { side, .. } if side % 2 == 1) {
            size[stagger.across()] = cell_size[stagger.across()];
        }
        size.max(UVec2::splat(2)).as_vec2()
    }

    #[inline]
    fn lattice(self, cell_size: UVec2) -> Lattice {
        let size = self.box_size(cell_size);
        match self {
            Self::Orthogonal => Lattice::upright(size),
            Self::Oblique { skew } => {
                let skew = skew.as_vec2();
                Lattice {
                    column: vec2(size.x, skew.y),
                    row: vec2(skew.x, size.y),
                    first_box: vec2(skew.x, 0.0),
                }
            }
            Self::Isometric { origin_x } => {
                let half = size * 0.5;
                let first_box = vec2(origin_x as f32 - half.x.floor(), 0.0);
                Lattice { column: half, row: vec2(-half.x, half.y), first_box }
            }
            Self::Staggered(stagger) => Lattice::interlocked(size, stagger, 0),
            Self::Hexagonal { stagger, side } => Lattice::interlocked(size, stagger, side),
        }
    }

    /// The box around some cells, of which there is at least one, when lines are shifted.
    fn staggered_bounds(self, cells: IRect, cell_size: UVec2) -> Rect {
        let foot_of = self.feet(cell_size);
        let box_size = self.box_size(cell_size);
        let first = cells.min;
        let last = cells.max() - 1;
        // The second row and column count too: they may be the shifted ones.
        let second = first.saturating_add(IVec2::ONE).min(last);

        let mut min = Vec2::INFINITY;
        let mut max = Vec2::NEG_INFINITY;
        for y in [first.y, second.y, last.y] {
            for x in [first.x, second.x, last.x] {
                let top_left = foot_of(ivec2(x, y)) - vec2(0.0, box_size.y);
                min = min.min(top_left);
                max = max.max(top_left + box_size);
            }
        }
        Rect::between(min, max)
    }

    /// The column and row of a point, ignoring any shift; `None` if a skew folds the map flat.
    fn lattice_cell_at(self, point: Vec2, cell_size: UVec2) -> Option<IVec2> {
        let lattice = self.lattice(cell_size);
        let column = lattice.column.as_dvec2();
        let row = lattice.row.as_dvec2();
        let cell_area = column.perp_dot(row);
        if cell_area == 0.0 {
            return None;
        }
        // Solves point = x × column + y × row by Cramer's rule.
        let point = point.as_dvec2() - dvec2(self.origin_x().into(), 0.0);
        let steps = dvec2(point.perp_dot(row), column.perp_dot(point)) / cell_area;
        Some(steps.floor().as_ivec2())
    }

    /// How far a point is from the middle of a cell: below 1 inside its diamond or hexagon, and 1 on its outline.
    fn distance_in_cell(self, point: Vec2, cell: IVec2, stagger: Stagger, cell_size: UVec2) -> f32 {
        let along = stagger.along();
        let across = stagger.across();
        let half = self.box_size(cell_size) * 0.5;
        let lattice = self.lattice(cell_size);
        let line_step = if across == 0 { lattice.column.x } else { lattice.row.y };
        // Pixels by which a cell's slanted end reaches into the next line.
        let slant = half[across] * 2.0 - line_step;

        let center = self.bounds(IRect { min: cell, size: UVec2::ONE }, cell_size).center();
        let offset = (point - center).abs();
        let to_straight_side = offset[along] / half[along];
        let to_slanted_side = (offset[across] + slant * offset[along] / half[along]) / half[across];
        to_straight_side.max(to_slanted_side)
    }
}
