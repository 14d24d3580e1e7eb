//! Where the cells of a part are. Each place is worked out when it is asked for, so a hidden cell costs nothing.

use super::tree::Cells;
use crate::base::{Rect, Vec2, vec2};

/// In canvas pixels. Its functions take and give places as they are before any scrolling.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Grid {
    pub count: usize,
    /// At least 1.
    pub columns: usize,
    /// The size of a cell; at least 1 by 1.
    pub cell: Vec2,
    pub gap: f32,
    pub padding: f32,
    /// The area that it is seen through.
    pub view: Rect,
    pub is_draggable: bool,
}

impl Grid {
    /// From one cell to the next.
    pub fn pitch(&self) -> Vec2 {
        self.cell + self.gap
    }

    /// The size of the view that it asks for.
    pub fn wanted_size(&self, cells: &Cells) -> Vec2 {
        let mut lines = self.lines();
        match (cells.showing, cells.columns) {
            (Some(shown), Some(_)) => lines.y = shown,
            (Some(shown), None) => lines = vec2(shown, 1.0),
            (None, _) => {}
        }
        self.size_of(lines).round()
    }

    pub fn furthest_scroll(&self) -> Vec2 {
        (self.size_of(self.lines()) - self.view.size).max(Vec2::ZERO)
    }

    pub fn area_of(&self, index: usize) -> Rect {
        let place = vec2((index % self.columns) as f32, (index / self.columns) as f32);
        Rect { min: self.first_corner() + place * self.pitch(), size: self.cell }
    }

    /// The cells that overlap an area, in order.
    pub fn cells_in(&self, area: Rect) -> impl Iterator<Item = usize> + use<> {
        let Self { count, columns, .. } = *self;
        let first = ((area.min - self.first_corner() + self.gap) / self.pitch()).floor();
        let end = ((area.max() - self.first_corner()) / self.pitch()).ceil().min(self.lines());
        let has_area = area.size.min_element() > 0.0;
        let rows = if has_area { first.y as usize..end.y as usize } else { 0..0 };
        let cells_of = move |row: usize| (first.x as usize..end.x as usize).map(move |x| row * columns + x);
        rows.flat_map(cells_of).filter(move |&index| index < count)
    }

    /// The cell at a point, if each reached this far beyond its edges.
    pub fn cell_at(&self, point: Vec2, reach: f32) -> Option<usize> {
        self.cells_in(Rect { min: point, size: Vec2::ONE }.grown(Vec2::splat(reach))).next()
    }

    /// Its columns and rows.
    fn lines(&self) -> Vec2 {
        vec2(self.columns as f32, self.count.div_ceil(self.columns) as f32)
    }

    fn size_of(&self, lines: Vec2) -> Vec2 {
        if lines.y == 0.0 { Vec2::ZERO } else { lines * self.pitch() - self.gap + 2.0 * self.padding }
    }

    fn first_corner(&self) -> Vec2 {
        self.view.min + self.padding
    }
}
