//! Where cells lie in the world. World pixels are Tiled's screen coordinates.

use crate::{IRect, IVec2, Rect, UVec2, Vec2, ivec2, vec2};

/// How the cells of a map are laid out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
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
    /// The axis along which a shifted line runs, then the axis that counts the lines.
    fn axes(self) -> (usize, usize) {
        if matches!(self, Self::OddRows | Self::EvenRows) { (0, 1) } else { (1, 0) }
    }

    fn shifts(self, cell: IVec2) -> bool {
        (cell[self.axes().1] & 1 == 1) == matches!(self, Self::OddRows | Self::OddColumns)
    }
}

impl Layout {
    pub(crate) fn stagger(self) -> Option<Stagger> {
        match self {
            Self::Staggered(stagger) | Self::Hexagonal { stagger, .. } => Some(stagger),
            _ => None,
        }
    }

    fn origin_x(self) -> i32 {
        if let Self::Isometric { origin_x } = self { origin_x } else { 0 }
    }

    /// The size of the box around a cell. Tiled rounds staggered cells down to even sizes.
    fn box_size(self, size: UVec2) -> Vec2 {
        if self.stagger().is_some() { (size & !1).max(UVec2::splat(2)).as_vec2() } else { size.as_vec2() }
    }

    /// The world step for one column and for one row, and the top left of the box around an unshifted cell (0, 0).
    #[inline]
    fn basis(self, cell_size: UVec2) -> [Vec2; 3] {
        let size = self.box_size(cell_size);
        let staggered = |stagger: Stagger, side: u32| {
            let (mut step, across) = (size, stagger.axes().1);
            let side = (side as f32).min(size[across]);
            step[across] = ((size[across] - side) * 0.5).floor() + side;
            [step * Vec2::X, step * Vec2::Y, Vec2::ZERO]
        };
        match self {
            Self::Orthogonal => [size * Vec2::X, size * Vec2::Y, Vec2::ZERO],
            Self::Oblique { skew } => {
                let skew = skew.as_vec2();
                [vec2(size.x, skew.y), vec2(skew.x, size.y), vec2(skew.x, 0.0)]
            }
            Self::Isometric { origin_x } => {
                [size * 0.5, size * vec2(-0.5, 0.5), vec2(origin_x as f32 - (size.x * 0.5).floor(), 0.0)]
            }
            Self::Staggered(stagger) => staggered(stagger, 0),
            Self::Hexagonal { stagger, side } => staggered(stagger, side),
        }
    }

    /// A function from a cell to the bottom-left corner on which its tile stands.
    #[inline]
    pub(crate) fn feet(self, cell_size: UVec2) -> impl Fn(IVec2) -> Vec2 {
        let ([column, row, origin], size) = (self.basis(cell_size), self.box_size(cell_size));
        let origin = origin + vec2(0.0, size.y);
        let shift = self.stagger().map(|stagger| (stagger, Vec2::AXES[stagger.axes().0] * size * 0.5));
        move |cell| {
            let foot = origin + column * cell.x as f32 + row * cell.y as f32;
            match shift {
                Some((stagger, by)) if stagger.shifts(cell) => foot + by,
                _ => foot,
            }
        }
    }

    /// The box around some cells.
    pub(super) fn bounds(self, cells: IRect, cell_size: UVec2) -> Rect {
        if cells.is_empty() {
            return Rect::default();
        }
        if self.stagger().is_none() {
            let ([column, row, _], origin) = (self.basis(cell_size), vec2(self.origin_x() as f32, 0.0));
            return Rect::around(
                cells.as_rect().corners().map(|corner| origin + column * corner.x + row * corner.y),
            );
        }
        let (feet, size) = (self.feet(cell_size), self.box_size(cell_size));
        let (first, last) = (cells.min, cells.max() - 1);
        // The second row and column count too: they may be the shifted ones.
        let second = (first + 1).min(last);
        let outermost = [first.y, second.y, last.y].map(|y| [first.x, second.x, last.x].map(|x| ivec2(x, y)));
        let tops = outermost.as_flattened().iter().map(|&cell| feet(cell) - vec2(0.0, size.y));
        Rect::around(tops.flat_map(|top| [top, top + size]))
    }

    /// A point in columns and rows, ignoring any stagger; `None` if a skew folds the map flat.
    fn unproject(self, point: Vec2, cell_size: UVec2) -> Option<IVec2> {
        let [column, row, _] = self.basis(cell_size).map(|step| step.as_dvec2());

        let (point, area) =
            (point.as_dvec2() - glam::dvec2(self.origin_x().into(), 0.0), column.perp_dot(row));
        (area != 0.0)
            .then(|| (glam::dvec2(point.perp_dot(row), column.perp_dot(point)) / area).floor().as_ivec2())
    }

    pub(super) fn cell_at(self, point: Vec2, cell_size: UVec2) -> IVec2 {
        let guess = self.unproject(point, cell_size).unwrap_or_default();
        let Some(stagger) = self.stagger() else { return guess };
        let ((along, across), half) = (stagger.axes(), self.box_size(cell_size) * 0.5);
        let slant = half[across] * 2.0 - self.basis(cell_size)[across][across];
        // Below 1 inside the diamond or hexagon, and 1 on its outline.
        let distance = |cell: IVec2| {
            let off = (point - self.bounds(IRect { min: cell, size: UVec2::ONE }, cell_size).center()).abs();
            (off[along] / half[along]).max((off[across] + slant * off[along] / half[along]) / half[across])
        };
        let near = IRect { min: guess.saturating_sub(IVec2::ONE), size: UVec2::splat(2) };
        near.points().min_by(|&a, &b| distance(a).total_cmp(&distance(b))).unwrap_or(guess)
    }

    /// A box of cells that has all whose tiles stand in `area`, and all that overlap it.
    pub(crate) fn cells_under(self, area: Rect, cell_size: UVec2) -> IRect {
        let (mut min, mut max) = (IVec2::MAX, IVec2::MIN);
        for corner in area.corners() {
            let cell = self.unproject(corner, cell_size);
            (min, max) = (min.min(cell.unwrap_or(IVec2::MIN)), max.max(cell.unwrap_or(IVec2::MAX)));
        }
        IRect::from_edges(min.saturating_sub(IVec2::splat(2)), max.saturating_add(IVec2::splat(2)))
    }

    /// The steps to the cells that share an edge with this one.
    pub(crate) fn steps(self, cell: IVec2) -> impl Iterator<Item = IVec2> {
        let (steps, count) = match self.stagger() {
            None => ([IVec2::NEG_Y, IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::ZERO, IVec2::ZERO], 4),
            Some(stagger) => {
                let (along, across) = (IVec2::AXES[stagger.axes().0], IVec2::AXES[stagger.axes().1]);
                let lean = if stagger.shifts(cell) { along } else { -along };
                let count = if matches!(self, Self::Hexagonal { .. }) { 6 } else { 4 };
                ([-across, lean - across, across, lean + across, along, -along], count)
            }
        };
        steps.into_iter().take(count)
    }
}
