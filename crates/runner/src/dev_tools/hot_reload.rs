//! Noticing saved assets, and showing why they would not load.

use std::time::Duration;

use lutin_core::{Canvas, Color, Rect, Vec2, vec2};

use super::legible_style;
use crate::console::say;
use crate::game::Game;
use crate::play::Play;

/// How often files are looked at. One must stay the same for this long, so that a save in progress is not read.
const POLL: Duration = Duration::from_millis(150);

#[derive(Debug, Default)]
pub(crate) struct Watcher {
    next_poll: Duration,
    /// Whether a file was changing at the last poll.
    was_changing: bool,
    /// Why the last reload failed.
    error: Option<String>,
}

impl Watcher {
    /// Reloads the game if its files have changed and settled.
    pub fn poll<G: Game>(&mut self, now: Duration, play: &mut Play<G>) {
        if now < self.next_poll {
            return;
        }
        self.next_poll = now + POLL;
        let is_changing = play.poll_files();
        let has_settled = self.was_changing && !is_changing;
        self.was_changing = is_changing;
        if !has_settled {
            return;
        }
        self.error = play.reload().err().map(|error| error.to_string());
        if let Some(error) = &self.error {
            say(format_args!("error: {error}"));
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let Some(error) = &self.error else { return };
        let text = format!("Not reloaded: {error}");
        let width = canvas.size().x as f32;
        let style = legible_style(canvas).wrap(width - 16.0);
        let banner = Rect { min: Vec2::ZERO, size: vec2(width, style.measure(&text).y + 8.0) };
        canvas.rect(banner, Color::hex(0x952b3a));
        canvas.text(&text, vec2(8.0, 2.0), &style);
    }
}
