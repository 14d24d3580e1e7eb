//! A list to choose from.

use crate::input::Button;
use crate::{Align, Canvas, Color, Input, Key, MouseButton, PadButton, Rect, TextStyle, Vec2, vec2};

const UP: [Button; 4] = [
    Button::Key(Key::Up),
    Button::Key(Key::W),
    Button::Pad(0, PadButton::Up),
    Button::Pad(0, PadButton::StickUp),
];
const DOWN: [Button; 4] = [
    Button::Key(Key::Down),
    Button::Key(Key::S),
    Button::Pad(0, PadButton::Down),
    Button::Pad(0, PadButton::StickDown),
];
const CHOOSE: [Button; 4] = [
    Button::Key(Key::Enter),
    Button::Key(Key::KeypadEnter),
    Button::Key(Key::Space),
    Button::Pad(0, PadButton::South),
];

/// A column of lines, worked by the arrows and Enter, by the first pad, or by the mouse.
///
/// ```
/// # use lutin_core::{*, input::*};
/// let mut menu = Menu::new(["Resume", "Quit"], vec2(400.0, 200.0), TextStyle::new().scale(2));
/// let mut input = Input::default();
/// input.advance(&[Event::Press(Key::Down.into()), Event::Press(Key::Enter.into())]);
/// assert_eq!(menu.update(&input), Some(1));
/// ```
#[derive(Clone, Debug)]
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
        Self { items, selected: 0, top, highlight: Color::hex(0xfdd95e), style: style.align(Align::Center) }
    }

    /// Moves the selection, and returns the line that was chosen on this tick, if one was.
    pub fn update(&mut self, input: &Input) -> Option<usize> {
        let (count, any) = (self.items.len(), |buttons: [Button; 4]| {
            buttons.into_iter().any(|button| input.pressed(button))
        });
        self.selected = (self.selected + count + usize::from(any(DOWN)))
            .checked_sub(any(UP).into())?
            .checked_rem(count)?;
        let (pointed, is_clicked) = (
            (0..count).find(|&index| self.row(index).contains(input.mouse())),
            input.pressed(MouseButton::Left),
        );
        self.selected = pointed.filter(|_| input.mouse_moved() || is_clicked).unwrap_or(self.selected);
        (any(CHOOSE) || is_clicked && pointed.is_some()).then_some(self.selected)
    }

    /// The area of a line, as wide as the widest.
    pub fn row(&self, index: usize) -> Rect {
        let text = self.items.iter().map(|item| self.style.measure(item)).fold(Vec2::ZERO, Vec2::max);
        let size = (text + text.y * vec2(1.0, 0.25)).round();
        Rect { min: self.top + size * vec2(-0.5, index as f32), size }
    }
}

impl Canvas<'_> {
    /// Draws a menu, with a bar behind its selected line.
    pub fn menu(&mut self, menu: &Menu) {
        for (index, item) in menu.items.iter().enumerate() {
            let (row, mut style) = (menu.row(index), menu.style.clone());
            if index == menu.selected {
                self.rect(row, menu.highlight.faded(0.15));
                style = style.color(menu.highlight);
            }
            self.text(item, row.center() - style.measure(item) * vec2(0.0, 0.5), &style);
        }
    }
}
