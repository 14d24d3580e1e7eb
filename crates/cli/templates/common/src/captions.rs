//! What is written over the level. Places are pixels of the canvas.

use lutin::prelude::*;

use crate::{TITLE, level};

const INK: Color = Color::hex(0x2b1e3a);
const PAPER: Color = Color::hex(0xfff6e6);
const GOLD: Color = Color::hex(0xffd95e);
const MIDDLE: f32 = 160.0;
const TITLE_ROOM: Vec2 = vec2(300.0, 52.0);
const BANNER: Rect = Rect::new(0.0, 0.0, 320.0, 58.0);

fn plain() -> TextStyle {
    TextStyle::new().color(PAPER).outline(INK)
}

fn centered() -> TextStyle {
    plain().align(Align::Center)
}

fn heading(scale: u32) -> TextStyle {
    centered().color(GOLD).scale(scale).wrap(TITLE_ROOM.x)
}

pub fn title(canvas: &mut Canvas) {
    let fits = |style: &TextStyle| style.measure(TITLE).y <= TITLE_ROOM.y;
    let style = [4, 3, 2].map(heading).into_iter().find(fits).unwrap_or(heading(1));
    canvas.text(TITLE, vec2(MIDDLE, 56.0 - style.measure(TITLE).y), &style);
    canvas.text("Press Enter or tap to play", vec2(MIDDLE, 57.0), &centered());
    canvas.text(level::HELP, vec2(MIDDLE, 163.0), &centered());
}

pub fn status(canvas: &mut Canvas, text: &str) {
    canvas.text(text, vec2(7.0, 4.0), &plain());
}

pub fn banner(canvas: &mut Canvas, headline: &str, text: &str) {
    canvas.rect(BANNER, INK.faded(0.7));
    canvas.text(headline, vec2(MIDDLE, 1.0), &heading(2));
    canvas.text(text, vec2(MIDDLE, 27.0), &centered());
    canvas.text("Press Enter or tap to go on", vec2(MIDDLE, 41.0), &centered().color(GOLD));
}
