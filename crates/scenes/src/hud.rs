//! The demo's colours and lettering.

use lutin::prelude::*;

pub const INK: Color = Color::hex(0x1a1426);
pub const PAPER: Color = Color::hex(0xf4f1ec);
pub const GOLD: Color = Color::hex(0xfdd95e);
pub const MIST: Color = Color::hex(0x9a94ad);

pub fn style() -> TextStyle {
    TextStyle::new().scale(2).color(PAPER).shadow(INK)
}

/// A line at the top left, which is part of the scene's picture.
pub fn caption(canvas: &mut Canvas, text: &str) {
    label(canvas, text, Vec2::ZERO);
}

/// A line at the bottom right, clear of the lane of pong's paddle.
pub fn hint(canvas: &mut Canvas, text: &str) {
    label(canvas, text, vec2(0.9, 1.0));
}

/// A line at the top left, likewise.
pub fn note(canvas: &mut Canvas, text: &str) {
    label(canvas, text, vec2(0.07, 0.0));
}

/// A line on a dark plate, on the canvas: (0, 0) is the top left and (1, 1) the bottom right.
fn label(canvas: &mut Canvas, text: &str, place: Vec2) {
    const MARGIN: f32 = 6.0;
    const PADDING: Vec2 = vec2(8.0, 2.0);
    let size = style().measure(text) + 2.0 * PADDING;
    let room = canvas.size().as_vec2() - size - 2.0 * MARGIN;
    let min = MARGIN + (room * place).floor();
    canvas.rect(Rect { min, size }, INK.faded(0.7));
    canvas.text(text, min + PADDING, &style());
}

/// A panel of keys in the middle.
pub fn help(canvas: &mut Canvas, title: &str, keys: &str) {
    /// How much larger the panel is than its text, and where the title and the text are in it, in pixels.
    const AROUND_TEXT: Vec2 = vec2(48.0, 84.0);
    const TITLE_AT: Vec2 = vec2(24.0, 12.0);
    const TEXT_AT: Vec2 = vec2(24.0, 62.0);

    let quit = if crate::CAN_QUIT { "   Esc: quit" } else { "" };
    let text = format!("{keys}\n\n1–7: scenes   0: menu\nF11: full screen{quit}");
    let size = style().measure(&text) + AROUND_TEXT;
    let corner = ((canvas.size().as_vec2() - size) * 0.5).floor();
    let panel = Rect { min: corner, size };
    canvas.rect(panel, INK.faded(0.9));
    canvas.outline(panel, GOLD);
    canvas.text(title, corner + TITLE_AT, &style().scale(3).color(GOLD));
    canvas.text(&text, corner + TEXT_AT, &style());
}
