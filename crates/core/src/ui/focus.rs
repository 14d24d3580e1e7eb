//! Moving the focus among cells, by the controls and by the mouse. Layouts, forms and menus share this: a list is a grid
//! of one column.

use super::{Control, Controls};
use crate::base::{Input, MouseButton, Vec2, vec2};

/// A direction in which the focus moves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Way {
    Left,
    Right,
    Up,
    Down,
}

impl Way {
    /// Left or right, if the controls ask for one and not for both.
    pub fn sideways(controls: &Controls) -> Option<Self> {
        Self::either(controls, [(Control::Left, Self::Left), (Control::Right, Self::Right)])
    }

    /// Up or down, if the controls ask for one and not for both.
    pub fn upright(controls: &Controls) -> Option<Self> {
        Self::either(controls, [(Control::Up, Self::Up), (Control::Down, Self::Down)])
    }

    fn either(controls: &Controls, [first, second]: [(Control, Self); 2]) -> Option<Self> {
        match (controls.pressed(first.0), controls.pressed(second.0)) {
            (true, false) => Some(first.1),
            (false, true) => Some(second.1),
            _ => None,
        }
    }

    pub fn opposite(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
            Self::Up => Self::Down,
            Self::Down => Self::Up,
        }
    }

    pub fn vector(self) -> Vec2 {
        match self {
            Self::Left => vec2(-1.0, 0.0),
            Self::Right => vec2(1.0, 0.0),
            Self::Up => vec2(0.0, -1.0),
            Self::Down => vec2(0.0, 1.0),
        }
    }
}

/// Whether a move past the end comes back in at the other end. A new press does, and a held key stops.
pub(super) fn goes_round(controls: &Controls) -> bool {
    !controls.is_repeating()
}

/// Cells that are counted row by row, as the focus sees them.
pub(super) struct Stops<F> {
    pub count: usize,
    /// At least 1.
    pub columns: usize,
    pub can_focus: F,
}

impl<F: Fn(usize) -> bool> Stops<F> {
    pub fn list(count: usize, can_focus: F) -> Self {
        Self { count, columns: 1, can_focus }
    }

    /// The cell of a list that has the focus after up or down, or `None` if the controls ask for no move.
    pub fn after(&self, controls: &Controls, from: usize) -> Option<usize> {
        let way = Way::upright(controls)?;
        let round = || self.round(from, way).filter(|_| goes_round(controls));
        Some(self.next(from, way).or_else(round).unwrap_or(from))
    }

    /// The next cell in the same row or column that can take the focus.
    pub fn next(&self, from: usize, way: Way) -> Option<usize> {
        let [mut before, mut after] = self.line_through(from, way);
        match way {
            Way::Left | Way::Up => before.rfind(|&cell| (self.can_focus)(cell)),
            Way::Right | Way::Down => after.find(|&cell| (self.can_focus)(cell)),
        }
    }

    /// The first such cell after coming back in at the other end.
    pub fn round(&self, from: usize, way: Way) -> Option<usize> {
        let [mut before, mut after] = self.line_through(from, way);
        match way {
            Way::Left | Way::Up => after.rfind(|&cell| (self.can_focus)(cell)),
            Way::Right | Way::Down => before.find(|&cell| (self.can_focus)(cell)),
        }
    }

    /// This cell if it can take the focus, or else the next that can, or else the last.
    pub fn settle(&self, from: usize) -> Option<usize> {
        let from = from.min(self.count);
        (from..self.count).chain((0..from).rev()).find(|&cell| (self.can_focus)(cell))
    }

    /// The cells before one and after it, in its row for a move sideways, and else in its column.
    fn line_through(&self, from: usize, way: Way) -> [impl DoubleEndedIterator<Item = usize>; 2] {
        let from = from.min(self.count);
        let column = from % self.columns;
        let (first, end, stride) = match way {
            Way::Left | Way::Right => (from - column, self.count.min(from - column + self.columns), 1),
            Way::Up | Way::Down => (column, self.count, self.columns),
        };
        [(first..from).step_by(stride), (from + stride..end).step_by(stride)]
    }
}

/// The mouse, on a tick when it picks a cell.
#[derive(Clone, Copy)]
pub(super) struct Pointer {
    pub at: Vec2,
    pub is_clicked: bool,
}

impl Pointer {
    /// A mouse that lies still gives `None`, so that it does not take the focus from the keys.
    pub fn of(input: &Input) -> Option<Self> {
        let is_clicked = input.pressed(MouseButton::Left);
        (is_clicked || input.mouse_moved()).then(|| Self { at: input.mouse(), is_clicked })
    }
}
