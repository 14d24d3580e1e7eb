//! A row, a column or a grid on the canvas: which of its cells are disabled, and how far it has scrolled.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::grid::Grid;
use crate::base::{Position, Rect, Tick, Vec2};
use crate::ui::focus::Stops;
use crate::ui::scroll_bar::ScrollBar;

/// How fast it closes in on its goal, in remaining distances a second.
const EASING: f32 = 18.0;
/// How fast it slows after a swipe, in speeds a second.
const FRICTION: f32 = 4.0;
/// The speed at which it stops, in pixels a second.
const SLOWEST: f32 = 20.0;

// These lengths are in the layout's units.
const BAR_WIDTH: f32 = 2.0;
/// Between the cells and the bar.
const BAR_GAP: f32 = 2.0;
const SHORTEST_THUMB: f32 = 6.0;

#[derive(Clone, Debug, Default)]
pub(super) struct Part {
    pub grid: Grid,
    /// Clones share it, as it can be long.
    pub disabled: Arc<BTreeSet<usize>>,
    /// The pixels that have gone out of sight on the left and at the top.
    pub scroll: Position,
    /// Where the scroll is gliding to.
    pub goal: Vec2,
    /// What is left of a swipe, in pixels a second.
    pub speed: Vec2,
}

impl Part {
    pub fn can_focus(&self, index: usize) -> bool {
        index < self.grid.count && !self.disabled.contains(&index)
    }

    pub fn stops(&self) -> Stops<impl Fn(usize) -> bool> {
        Stops { count: self.grid.count, columns: self.grid.columns, can_focus: |index| self.can_focus(index) }
    }

    /// Where a cell is on the canvas, even if that is out of sight.
    pub fn area_of(&self, index: usize) -> Rect {
        self.grid.area_of(index).moved(-self.scroll.get().round())
    }

    /// Where a cell will be once the scroll is at its goal.
    pub fn resting_area_of(&self, index: usize) -> Rect {
        self.grid.area_of(index).moved(-self.goal.round())
    }

    /// The cells that will then overlap an area.
    pub fn resting_cells_in(&self, area: Rect) -> impl Iterator<Item = usize> + use<> {
        self.grid.cells_in(area.moved(self.goal.round()))
    }

    /// The cell that is seen at a point, if each reached this far beyond its edges.
    pub fn cell_at(&self, point: Vec2, reach: f32) -> Option<usize> {
        let is_in_view = self.grid.view.contains(point);
        self.grid.cell_at(point + self.scroll.get().round(), reach).filter(|_| is_in_view)
    }

    pub fn scrolls_along(&self, axis: usize) -> bool {
        self.grid.furthest_scroll()[axis] > 0.0
    }

    /// The way that the wheel scrolls it: up and down if it can, or else sideways.
    pub fn main_axis(&self) -> Option<usize> {
        [1, 0].into_iter().find(|&axis| self.scrolls_along(axis))
    }

    /// Takes a new place or count, and scrolls back from past its end.
    pub fn set_grid(&mut self, grid: Grid) {
        self.grid = grid;
        self.goal = self.within_ends(self.goal);
        let scroll = self.within_ends(self.scroll.get());
        if scroll != self.scroll.get() {
            self.scroll = scroll.into();
        }
    }

    pub fn glide_to(&mut self, goal: Vec2) {
        self.goal = self.within_ends(goal);
        self.speed = Vec2::ZERO;
    }

    /// Scrolls with no delay, as what the player holds must.
    pub fn move_to(&mut self, scroll: Vec2, tick: &Tick) {
        self.goal = self.within_ends(scroll);
        self.scroll.move_to(self.goal, tick);
    }

    /// Glides as little as shows all of a cell.
    pub fn reveal(&mut self, index: usize) {
        let view = self.grid.view;
        let cell = self.grid.area_of(index).grown(Vec2::splat(self.grid.padding));
        self.glide_to(self.goal.max(cell.max() - view.max()).min(cell.min - view.min));
    }

    /// Scrolls on, for one tick.
    pub fn advance(&mut self, tick: &Tick) {
        let seconds = 1.0 / tick.rate() as f32;
        if self.speed != Vec2::ZERO {
            let before = self.goal;
            self.move_to(before + self.speed * seconds, tick);
            self.speed *= (1.0 - FRICTION * seconds).max(0.0);
            if self.goal == before || self.speed.length() < SLOWEST {
                self.speed = Vec2::ZERO;
            }
        }
        let remaining = self.goal - self.scroll.get();
        if remaining != Vec2::ZERO {
            // It goes at least a pixel, so that it arrives.
            let step = (remaining.abs() * (EASING * seconds).min(1.0)).max(Vec2::ONE);
            self.scroll.move_to(self.goal - (remaining - remaining.clamp(-step, step)), tick);
        }
    }

    /// The bar beside its cells, or over their edge if it would leave the layout's area.
    pub fn scroll_bar(&self, axis: usize, area: Rect, unit: f32) -> Option<ScrollBar> {
        let view = self.grid.view;
        let across = 1 - axis;
        let mut track = view;
        track.size[across] = BAR_WIDTH * unit;
        track.min[across] =
            (view.max()[across] + BAR_GAP * unit).min(area.max()[across] - track.size[across]);
        let share = view.size[axis] / (view.size[axis] + self.grid.furthest_scroll()[axis]);
        let shortest_thumb = (SHORTEST_THUMB * unit).min(view.size[axis]);
        self.scrolls_along(axis).then(|| ScrollBar::new(track, axis, share, shortest_thumb))
    }

    /// Whether a press here takes a scroll bar, which is too thin to hit exactly.
    pub fn is_on_scroll_bar(&self, point: Vec2, axis: usize, area: Rect, unit: f32) -> bool {
        let reach = Vec2::splat(BAR_GAP * unit);
        self.scroll_bar(axis, area, unit).is_some_and(|bar| bar.track.grown(reach).contains(point))
    }

    fn within_ends(&self, scroll: Vec2) -> Vec2 {
        let real = if scroll.is_finite() { scroll } else { Vec2::ZERO };
        real.clamp(Vec2::ZERO, self.grid.furthest_scroll())
    }
}
