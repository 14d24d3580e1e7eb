//! The dark plate behind a form or a tooltip, and the colours that go with it.

use crate::base::{Color, Rect, Vec2, vec2};
use crate::draw::Canvas;

pub(super) const PLATE: Color = Color::hex(0x171428);
const PLATE_EDGE: Color = Color::hex(0x564f7d);
const PLATE_SHADOW: Color = Color::BLACK.faded(0.35);
/// Behind values and thumbs. A translucent grey shows on light panels and on dark ones.
pub(super) const GROOVE: Color = Color::hex(0x8b86ad).faded(0.3);
/// What is selected, unless the game has an accent of its own.
pub(super) const GOLD: Color = Color::hex(0xfdd95e);

/// The line height of the built-in font, for which lengths in units are given.
const SMALLEST_LINE: f32 = 13.0;

/// The width of the thinnest line that goes with text of this height, in canvas pixels.
pub(super) fn unit_for(line_height: f32) -> f32 {
    (line_height / SMALLEST_LINE).round().max(1.0)
}

pub(super) fn draw_plate(canvas: &mut Canvas, area: Rect, unit: f32) {
    draw_rounded(canvas, area.moved(vec2(0.0, 2.0 * unit)), unit, PLATE_SHADOW);
    draw_rounded(canvas, area, unit, PLATE_EDGE);
    draw_rounded(canvas, area.grown(Vec2::splat(-unit)), unit, PLATE);
}

/// A rectangle without its four corners. Its parts do not overlap, so a translucent one is even.
pub(super) fn draw_rounded(canvas: &mut Canvas, area: Rect, unit: f32, color: Color) {
    let edge = Rect::new(area.min.x + unit, area.min.y, area.size.x - 2.0 * unit, unit);
    canvas.rect(edge, color);
    canvas.rect(area.grown(vec2(0.0, -unit)), color);
    canvas.rect(edge.moved(vec2(0.0, area.size.y - unit)), color);
}
