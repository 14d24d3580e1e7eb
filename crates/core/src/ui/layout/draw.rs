//! Handing a layout's cells to the game to draw, and drawing its scroll bars.

use super::board::{Board, Spot};
use super::grip::Task;
use super::part::Part;
use super::{Cell, Layout, Slot};
use crate::base::{Rect, Vec2};
use crate::draw::Canvas;
use crate::ui::plate::GROOVE;

/// How far up and to the left of the focus a cell is held by keys or a pad, as a part of its size.
const LIFT: f32 = 0.3;

impl Canvas<'_> {
    /// Calls `draw` for each cell of a layout that is in sight, and draws the scroll bars. A part that scrolls is cut off
    /// at its ends.
    ///
    /// The cell with the focus comes after the others, so it may be drawn larger. A cell that is being carried comes twice:
    /// at its own place with [`is_vacant`](Cell::is_vacant), and last of all with [`is_carried`](Cell::is_carried).
    pub fn cells<P: Copy + PartialEq>(
        &mut self,
        layout: &Layout<P>,
        mut draw: impl FnMut(&mut Canvas, Cell<P>),
    ) {
        layout.board.draw(self, &mut |canvas, cell| draw(canvas, layout.named_cell(cell)));
    }
}

type DrawCell<'a> = &'a mut dyn FnMut(&mut Canvas, Cell<usize>);

impl Board {
    /// A cell at its own place.
    pub fn cell(&self, spot: Spot, area: Rect) -> Cell<usize> {
        Cell {
            slot: spot,
            area,
            highlight: self.signs.highlight_of(spot),
            is_focused: self.focus == Some(spot),
            is_pressed: self.looks_pressed(spot),
            is_disabled: !self.can_focus(spot),
            is_vacant: self.carried == Some(spot),
            is_carried: false,
        }
    }

    fn draw(&self, canvas: &mut Canvas, draw: DrawCell) {
        let focused_part = self.focus.map(|focus| focus.part);
        let others = (0..self.parts.len()).filter(|&number| Some(number) != focused_part);
        for number in others.chain(focused_part) {
            let part = &self.parts[number];
            let scroll = part.scroll.shown(&canvas.pen.moment).round();
            self.draw_cells(number, scroll, &mut canvas.scope(), draw);
            self.draw_scroll_bars(part, scroll, canvas);
        }
        if let Some(spot) = self.carried {
            let cell = self.cell(spot, self.area_in_hand(spot));
            let carried =
                Cell { is_carried: true, is_vacant: false, is_focused: false, highlight: 0.0, ..cell };
            draw(&mut canvas.scope(), carried);
        }
    }

    fn draw_cells(&self, number: usize, scroll: Vec2, canvas: &mut Canvas, draw: DrawCell) {
        let part = &self.parts[number];
        let view = part.grid.view;
        // Only the ends that cells scroll past cut them off, so that a glow can reach over the other edges.
        let mut clip = canvas.view();
        for axis in [0, 1].into_iter().filter(|&axis| part.scrolls_along(axis)) {
            clip.min[axis] = view.min[axis];
            clip.size[axis] = view.size[axis];
            canvas.clip_to(clip);
        }

        let in_sight = || part.grid.cells_in(view.moved(scroll)).map(|index| Slot::new(number, index));
        let is_focused = |spot: &Spot| self.focus == Some(*spot);
        for spot in in_sight().filter(|spot| !is_focused(spot)).chain(in_sight().find(is_focused)) {
            draw(&mut canvas.scope(), self.cell(spot, part.grid.area_of(spot.index).moved(-scroll)));
        }
    }

    fn draw_scroll_bars(&self, part: &Part, scroll: Vec2, canvas: &mut Canvas) {
        for axis in [0, 1] {
            if let Some(bar) = part.scroll_bar(axis, self.area, self.unit()) {
                canvas.rect(bar.track, GROOVE.faded(f32::from(self.accent.a) / 255.0));
                canvas.rect(bar.thumb(scroll[axis] / part.grid.furthest_scroll()[axis]), self.accent);
            }
        }
    }

    fn area_in_hand(&self, carried: Spot) -> Rect {
        let size = self.parts[carried.part].grid.cell;
        if let Some(grip) = self.grip.filter(|grip| grip.task == Task::Drag) {
            return Rect { min: grip.at - grip.grabbed_at, size };
        }
        let over = self.focus.unwrap_or(carried);
        let part = &self.parts[over.part];
        let middle = part.area_of(over.index).center().max(part.grid.view.min).min(part.grid.view.max());
        Rect { min: (middle - size * (0.5 + LIFT)).round(), size }
    }
}
