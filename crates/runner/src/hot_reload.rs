//! Noticing saved assets, and showing why they would not load.

use std::time::Duration;

use lutin_core::{Canvas, Color, Rect, TextStyle, Vec2, vec2};

use crate::{Game, Session, say};

/// How often files are looked at. One must stay the same for this long, so that a save in progress is not read.
const POLL: Duration = Duration::from_millis(150);

#[derive(Debug, Default)]
pub(crate) struct Watcher {
    next_poll: Duration,
    is_stale: bool,
    /// Why the last reload failed.
    error: Option<String>,
}

impl Watcher {
    /// Reloads the game if its files have changed and settled.
    pub fn poll<G: Game>(&mut self, now: Duration, session: &mut Session<G>) {
        if now < self.next_poll {
            return;
        }
        self.next_poll = now + POLL;
        let is_changing = session.setup().assets.poll_changes();
        if std::mem::replace(&mut self.is_stale, is_changing) && !is_changing {
            self.error = session.reload().err().map(|error| error.to_string());
            self.error.iter().for_each(|error| say(format_args!("error: {error}")));
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let Some(error) = &self.error else { return };
        let (width, text) = (canvas.size().x as f32, format!("Not reloaded: {error}"));
        let style = TextStyle::new().scale(if width >= 640.0 { 2 } else { 1 }).wrap(width - 16.0);
        canvas.rect(
            Rect { min: Vec2::ZERO, size: vec2(width, style.measure(&text).y + 8.0) },
            Color::hex(0x952b3a),
        );
        canvas.text(&text, vec2(8.0, 2.0), &style);
    }
}
