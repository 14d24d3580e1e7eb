//! A note beside a cell, which stays on the canvas.

use super::plate::{draw_plate, unit_for};
use crate::base::{Rect, Vec2, vec2};
use crate::draw::Canvas;
use crate::text::{Align, TextStyle};

/// From the plate's edge to the text, in units.
const PADDING: Vec2 = vec2(4.0, 2.0);
/// From a tooltip to what it explains, and to the edges of the canvas, in canvas pixels.
const MARGIN: f32 = 3.0;

impl Canvas<'_> {
    /// Draws a text on a dark plate beside an area, such as that of [`Layout::tooltip`](super::Layout::tooltip). A text
    /// that is wider than the canvas wraps, and an empty one draws nothing.
    pub fn tooltip(&mut self, text: &str, beside: Rect, style: &TextStyle) {
        if text.is_empty() {
            return;
        }
        let unit = unit_for(style.measure(" ").y);
        let padding = PADDING * unit;
        let widest = self.view().size.x - 2.0 * (padding.x + MARGIN);
        let mut style = style.clone().align(Align::Left);
        if style.measure(text).x > widest {
            style = style.wrap(widest.max(1.0));
        }
        let area = self.tooltip_area(style.measure(text).ceil() + 2.0 * padding, beside);
        draw_plate(self, area, unit);
        self.text(text, area.min + padding, &style);
    }

    /// Where to draw a tooltip of your own. It goes above `beside`, where no finger hides it. If there is no room there,
    /// it goes below, to the right or to the left, and it always stays on the canvas.
    pub fn tooltip_area(&mut self, size: Vec2, beside: Rect) -> Rect {
        if !(size.is_finite() && size.min_element() >= 0.0 && beside.max().is_finite()) {
            self.warn("a tooltip's size and place must not be NaN or infinite, nor its size negative");
            return Rect::default();
        }
        let room = self.view().grown(Vec2::splat(-MARGIN));
        let kept_in_room = |min: Vec2| Rect { min: min.min(room.max() - size).max(room.min).floor(), size };
        let centered = beside.center() - size / 2.0;
        let before = beside.min - size - MARGIN;
        let after = beside.max() + MARGIN;
        let above = vec2(centered.x, before.y);
        let places =
            [above, vec2(centered.x, after.y), vec2(after.x, centered.y), vec2(before.x, centered.y)];
        let is_clear = |area: &Rect| !area.overlaps(beside);
        places.map(kept_in_room).into_iter().find(is_clear).unwrap_or(kept_in_room(above))
    }
}
