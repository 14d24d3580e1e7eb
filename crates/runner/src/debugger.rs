//! The debug keys: pause, step forwards, step back, and figures of the frame.

use lutin_core::input::Event;
use lutin_core::render::Stats;
use lutin_core::{Align, Canvas, Color, Key, Rect, TextStyle, vec2};

use crate::pacing::FrameClock;
use crate::play::Play;
use crate::queue::Queue;
use crate::{Error, Game};

#[derive(Debug, Default)]
pub(crate) struct Debugger {
    pub is_paused: bool,
    shows_figures: bool,
    /// Steps that were asked for and not yet taken; below zero is back.
    steps: i64,
    /// Every live event with its tick, in order. A step back plays them again on a new game.
    history: Vec<(u64, Event)>,
    /// After a step back, the tick that had been reached.
    reached: Option<u64>,
}

impl Debugger {
    /// Acts on a key if it is a debug key.
    pub fn obey(&mut self, key: Key) -> bool {
        match key {
            Key::F5 => self.is_paused ^= true,
            Key::F6 => (self.is_paused, self.steps) = (true, self.steps - 1),
            Key::F7 => (self.is_paused, self.steps) = (true, self.steps + 1),
            Key::F8 => self.shows_figures ^= true,
            _ => return false,
        }
        true
    }

    /// Takes the steps that were asked for.
    pub fn take_steps<G: Game>(&mut self, play: &mut Play<G>, queue: &mut Queue) -> Result<(), Error> {
        let tick = play.session.tick();
        let goal = tick.saturating_add_signed(std::mem::take(&mut self.steps));
        if goal < tick {
            self.reached.get_or_insert(tick);
            play.rewind(goal, |tick| self.events(tick))?;
        }
        while play.session.tick() < goal && !play.is_over() {
            match self.reached {
                Some(reached) if play.session.tick() < reached => {
                    play.step(&self.events(play.session.tick() + 1))?
                }
                _ => self.step_live(play, queue)?,
            }
        }
        Ok(())
    }

    /// Runs a tick on the player's input. After a step back, that replaces the ticks that had followed.
    pub fn step_live<G: Game>(&mut self, play: &mut Play<G>, queue: &mut Queue) -> Result<(), Error> {
        let next = play.session.tick() + 1;
        if self.reached.take().is_some() {
            self.history.truncate(self.history.partition_point(|&(tick, _)| tick < next));
            queue.catch_up(play.session.input());
        }
        let events = queue.take();
        self.history.extend(events.iter().map(|&event| (next, event)));
        play.step(events)
    }

    fn events(&self, tick: u64) -> Vec<Event> {
        let from = &self.history[self.history.partition_point(|&(at, _)| at < tick)..];
        from.iter().take_while(|&&(at, _)| at == tick).map(|&(_, event)| event).collect()
    }

    pub fn draw(&self, canvas: &mut Canvas, tick: u64, clock: &FrameClock, stats: Stats) {
        let mut text = String::new();
        if self.shows_figures {
            let (mean, worst) =
                (clock.frame_rate.map_or(0.0, |rate| 1000.0 / rate), clock.worst.as_secs_f32() * 1000.0);
            text = format!(
                "frame {mean:.1} ms, worst {worst:.1}\nquads {}, batches {}\n",
                stats.quads, stats.batches
            );
        }
        if self.is_paused {
            text += &format!("paused at tick {tick}\nF5 go on, F6 back, F7 forwards");
        }
        if !text.is_empty() {
            let style =
                TextStyle::new().align(Align::Right).scale(if canvas.size().x >= 640 { 2 } else { 1 });
            let (size, right) = (style.measure(&text) + vec2(12.0, 6.0), canvas.size().x as f32);
            canvas.rect(Rect { min: vec2(right - size.x, 0.0), size }, Color::BLACK.faded(0.75));
            canvas.text(&text, vec2(right - 6.0, 2.0), &style);
        }
    }
}
