//! What a player sees after a panic, in a game that keeps its crashes. It may have no terminal to print to.

use std::any::Any;
use std::panic::{self, AssertUnwindSafe};
use std::time::Duration;

use lutin_core::input::{Button, Event};
use lutin_core::render::Renderer;
use lutin_core::{Key, PadButton, TextStyle, UVec2, Vec2, uvec2};

use super::page::{MARGIN, Page};
use super::{Requests, Runner, WindowEvent};
use crate::console::say;
use crate::error::Error;
use crate::game::Game;

/// What the message needs, in its own pixels.
const ROOM: UVec2 = uvec2(400, 280);
/// The most characters of the panic's message, so that the file's name stays in sight.
const LONGEST_CAUSE: usize = 300;
const FRAME: Duration = Duration::from_millis(50);

pub(super) struct Crash {
    /// What `catch_unwind` caught. It goes on its way when the player has read the message.
    panic: Box<dyn Any + Send>,
    message: String,
}

impl<G: Game> Runner<G> {
    /// Runs a frame. If that panics, this and all later frames show the message instead.
    pub(super) fn guarded_frame(
        &mut self,
        now: Duration,
        renderer: &mut dyn Renderer,
    ) -> Result<Requests, Error> {
        if self.crash.is_none() {
            // Nothing of the game is called again, so it does not matter in what state the panic left it.
            match panic::catch_unwind(AssertUnwindSafe(|| self.play_frame(now, renderer))) {
                Ok(outcome) => return outcome,
                Err(panic) => self.crash = Some(self.report(panic)),
            }
        }
        let is_shown = self.show_crash(renderer).is_ok();
        if let Some(crash) = self.crash.take_if(|_| self.requests.quit || !is_shown) {
            panic::resume_unwind(crash.panic);
        }
        Ok(Requests { next_frame: now + FRAME, ..Requests::default() })
    }

    /// A player is likely to be hammering the game's keys, so few close the message.
    pub(super) fn event_after_crash(&mut self, event: WindowEvent) {
        self.requests.quit |= matches!(
            event,
            WindowEvent::Close
                | WindowEvent::Input(Event::Press(
                    Button::Key(Key::Escape) | Button::Pad(_, PadButton::Back)
                ))
        );
    }

    fn report(&mut self, panic: Box<dyn Any + Send>) -> Crash {
        let formatted = panic.downcast_ref::<String>().map(String::as_str);
        let cause = formatted.or(panic.downcast_ref::<&str>().copied()).unwrap_or_default();
        let advice = self.play.report_crash(cause).map(|report| report.advice()).unwrap_or_default();
        say(&advice);
        let cause: String = cause.replace(char::is_control, " ").chars().take(LONGEST_CAUSE).collect();
        let message =
            format!("The game has crashed. Sorry!\n\n{advice}\n\nEscape closes this window.\n\n{cause}");
        Crash { panic, message }
    }

    fn show_crash(&mut self, renderer: &mut dyn Renderer) -> Result<(), Error> {
        let (Some(crash), Some(screen)) = (&self.crash, &mut self.screen) else {
            return Err(Error::game("there is no screen to show the crash on"));
        };
        let page = Page::filling(self.window_size, ROOM);
        let style = TextStyle::new().wrap(page.width());
        page.show(screen, renderer, |canvas| canvas.text(&crash.message, Vec2::splat(MARGIN), &style))
    }
}
