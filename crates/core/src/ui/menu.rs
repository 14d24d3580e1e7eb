//! A list to choose from.

use serde::{Deserialize, Serialize};

use super::focus::{Pointer, Stops};
use super::plate::GOLD;
use super::{Control, Controls};
use crate::base::{Color, Input, Rect, Vec2, vec2};
use crate::draw::Canvas;
use crate::text::{Align, TextStyle};

/// How much wider and taller a row is than its text, in heights of that text.
const PADDING: Vec2 = vec2(1.0, 0.25);

/// A column of lines, worked by the arrows and Enter, by any pad, or by the mouse. For sliders, toggles and
/// scrolling, use a [`Form`](super::Form).
///
/// ```
/// # use lutin_core::{*, input::*};
/// let mut menu = Menu::new(["Resume", "Quit"], vec2(400.0, 200.0), TextStyle::new().scale(2));
/// let mut input = Input::default();
/// input.advance(&[Event::Press(Key::Down.into()), Event::Press(Key::Enter.into())]);
/// assert_eq!(menu.update(&input), Some(1));
/// ```
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Menu {
    /// Its lines, which may change at any time.
    pub items: Vec<String>,
    /// Which is selected.
    pub selected: usize,
    /// The middle of its top edge, on the canvas.
    pub top: Vec2,
    /// The colour of the selected line.
    pub highlight: Color,
    style: TextStyle,
}

impl Menu {
    /// A menu that hangs from `top`, with its first line selected.
    pub fn new(items: impl IntoIterator<Item = impl Into<String>>, top: Vec2, style: TextStyle) -> Self {
        let items = items.into_iter().map(Into::into).collect();
        Self { items, selected: 0, top, highlight: GOLD, style: style.align(Align::Center) }
    }

    /// Moves the selection, and returns the line that was chosen on this tick, if one was.
    pub fn update(&mut self, input: &Input) -> Option<usize> {
        let count = self.items.len();
        if count == 0 {
            return None;
        }
        let controls = Controls::of_presses(input);
        self.selected %= count;
        self.selected = Stops::list(count, |_| true).after(&controls, self.selected).unwrap_or(self.selected);

        if let Some(pointer) = Pointer::of(input)
            && let Some(pointed) = self.row_under(pointer.at)
        {
            self.selected = pointed;
            if pointer.is_clicked {
                return Some(pointed);
            }
        }
        controls.pressed(Control::Accept).then_some(self.selected)
    }

    /// The area of a line, as wide as the widest.
    pub fn row(&self, index: usize) -> Rect {
        self.row_of_size(index, self.row_size())
    }

    /// The size of every row. It measures all the items, so a loop over the rows asks once.
    fn row_size(&self) -> Vec2 {
        let largest = self.items.iter().map(|item| self.style.measure(item)).fold(Vec2::ZERO, Vec2::max);
        (largest + largest.y * PADDING).round()
    }

    fn row_of_size(&self, index: usize, size: Vec2) -> Rect {
        Rect { min: self.top + size * vec2(-0.5, index as f32), size }
    }

    fn row_under(&self, point: Vec2) -> Option<usize> {
        let size = self.row_size();
        (0..self.items.len()).find(|&index| self.row_of_size(index, size).contains(point))
    }
}

impl Canvas<'_> {
    /// Draws a menu, with a bar behind its selected line.
    pub fn menu(&mut self, menu: &Menu) {
        let size = menu.row_size();
        let highlighted = menu.style.clone().color(menu.highlight);
        for (index, item) in menu.items.iter().enumerate() {
            let row = menu.row_of_size(index, size);
            let mut style = &menu.style;
            if index == menu.selected {
                self.rect(row, menu.highlight.faded(0.15));
                style = &highlighted;
            }
            self.text(item, row.center() - style.measure(item) * vec2(0.0, 0.5), style);
        }
    }
}
