//! The debug keys: pause, step forwards, step back, and figures of the frame.

use std::time::Duration;

use lutin_core::render::Stats;
use lutin_core::{Align, Canvas, Color, Key, Rect, vec2};

use super::legible_style;
use crate::error::Error;
use crate::game::Game;
use crate::meter::Cost;
use crate::play::Play;

/// How long F6 or F7 is held before it repeats.
const SCRUB_DELAY: Duration = Duration::from_millis(300);
/// The most time of one frame that counts, so that a slow step back does not ask for more of them.
const LONGEST_SCRUB: Duration = Duration::from_millis(100);

#[derive(Debug, Default)]
pub(crate) struct Debugger {
    pub is_paused: bool,
    shows_figures: bool,
    /// Steps that were asked for and not yet taken; below zero is back.
    steps: i64,
    /// Whether the last key asked for a step back that could not be taken.
    was_refused: bool,
    /// While F6 or F7 is held, when its next step is due.
    next_scrub: Option<Duration>,
}

/// What the debugger shows.
pub(crate) struct Figures {
    pub tick: u64,
    pub awaits_take_over: bool,
    /// Frames a second, once they have been measured.
    pub frame_rate: Option<f32>,
    pub worst_frame: Duration,
    /// Of a tick.
    pub update: Option<Cost>,
    /// Of recording a picture.
    pub draw: Option<Cost>,
    /// Of handing it to the renderer.
    pub paint: Option<Cost>,
    pub stats: Stats,
}

impl Debugger {
    /// Acts on a key, and says whether it is a debug key.
    pub fn handle_key(&mut self, key: Key) -> bool {
        match key {
            Key::F5 => self.is_paused = !self.is_paused,
            Key::F6 => self.ask_for_step(-1),
            Key::F7 => self.ask_for_step(1),
            Key::F8 => self.shows_figures = !self.shows_figures,
            _ => return false,
        }
        self.was_refused = false;
        true
    }

    /// Asks for steps at the game's own speed while F6 or F7 is held.
    pub fn scrub(&mut self, held: &[Key], now: Duration, tick_rate: u32) {
        let direction = i64::from(held.contains(&Key::F7)) - i64::from(held.contains(&Key::F6));
        if direction == 0 || !self.is_paused {
            self.next_scrub = None;
            return;
        }
        let due = self.next_scrub.get_or_insert(now + SCRUB_DELAY);
        *due = now.saturating_sub(LONGEST_SCRUB).max(*due);
        while *due <= now {
            *due += Duration::from_secs(1) / tick_rate;
            self.steps += direction;
        }
    }

    /// Takes the steps that were asked for.
    pub fn take_steps<G: Game>(&mut self, play: &mut Play<G>) -> Result<(), Error> {
        let tick = play.session().tick();
        let goal = tick.saturating_add_signed(std::mem::take(&mut self.steps));
        if goal < tick {
            if play.can_rewind() {
                play.rewind(goal)?;
            } else {
                self.was_refused = true;
            }
        }
        while play.session().tick() < goal && !play.is_over() {
            play.step_forwards()?;
        }
        Ok(())
    }

    pub fn draw(&self, canvas: &mut Canvas, figures: &Figures) {
        let text = self.text(figures);
        if text.is_empty() {
            return;
        }
        let style = legible_style(canvas).align(Align::Right);
        let size = style.measure(&text) + vec2(12.0, 6.0);
        let right = canvas.size().x as f32;
        canvas.rect(Rect { min: vec2(right - size.x, 0.0), size }, Color::BLACK.faded(0.75));
        canvas.text(&text, vec2(right - 6.0, 2.0), &style);
    }

    fn ask_for_step(&mut self, ticks: i64) {
        self.is_paused = true;
        self.steps += ticks;
        self.next_scrub = None;
    }

    pub fn text(&self, figures: &Figures) -> String {
        let mut text = String::new();
        if self.shows_figures {
            let mean_millis = figures.frame_rate.map_or(0.0, |rate| 1000.0 / rate);
            let worst_millis = figures.worst_frame.as_secs_f32() * 1000.0;
            text += &format!("frame {mean_millis:.1} ms, worst {worst_millis:.1}\n");
            for (name, cost) in [("update", figures.update), ("draw", figures.draw), ("paint", figures.paint)]
            {
                if let Some(cost) = cost {
                    text += &format!("{name} {cost}\n");
                }
            }
            text += &format!("quads {}, batches {}\n", figures.stats.quads, figures.stats.batches);
        }
        if self.is_paused {
            text += &format!("paused at tick {}\n", figures.tick);
            text += if figures.awaits_take_over {
                "F5 play on, F6 back, F7 forwards\npress a game key to take over,\nor wait for the recording's end"
            } else {
                "F5 go on, F6 back, F7 forwards"
            };
        }
        if self.was_refused {
            text += "\nno way back: a file has changed";
        }
        text
    }
}
