//! A game's commands to its window, and the size that the window should have.

use std::mem::discriminant;

use lutin_core::UVec2;
use lutin_core::input::Event;
use lutin_core::window::WindowCommand;

use super::{Runner, screen};
use crate::app::Scaling;
use crate::game::Game;

/// What the runner remembers of the window.
#[derive(Debug, Default)]
pub(super) struct Changes {
    /// The last command of each kind that was passed on, so that a repeat is not.
    given: Vec<WindowCommand>,
    /// A size that was asked for, until the window is not in full screen.
    size: Option<UVec2>,
}

impl<G: Game> Runner<G> {
    /// Says how many physical pixels make one of the units in which the window is sized: 2 on a Retina display. It is 1
    /// until this is called.
    pub fn set_density(&mut self, density: f32) {
        if density.is_finite() && density > 0.0 {
            self.density = density;
        }
    }

    pub(super) fn follow_window_commands(&mut self) {
        for command in self.play.take_window_commands() {
            match command {
                WindowCommand::Fullscreen(is_on) => self.ask_for_fullscreen(is_on),
                WindowCommand::Size(size) => self.changes.size = Some(size),
                WindowCommand::WholeScale(true) => self.scaling = Scaling::Whole,
                WindowCommand::WholeScale(false) => self.scaling = Scaling::Fit,
                WindowCommand::CursorMode(mode) => self.pointer.wanted = mode,
                // A counted run is as fast as possible.
                WindowCommand::Vsync(_) if self.is_counted() => {}
                WindowCommand::Cursor(cursor) if self.pointer.shape != Some(cursor) => {
                    self.pointer.shape = Some(cursor);
                    replace_same_kind(&mut self.requests.window, WindowCommand::Cursor(cursor));
                }
                WindowCommand::Cursor(_) => {}
                other if self.changes.given.contains(&other) => {}
                other => {
                    replace_same_kind(&mut self.changes.given, other.clone());
                    replace_same_kind(&mut self.requests.window, other);
                }
            }
        }
    }

    pub(super) fn ask_for_fullscreen(&mut self, is_on: bool) {
        if is_on != self.config.fullscreen {
            replace_same_kind(&mut self.requests.window, WindowCommand::Fullscreen(is_on));
            self.note_fullscreen(is_on);
        }
    }

    pub(super) fn note_fullscreen(&mut self, is_on: bool) {
        self.config.fullscreen = is_on;
        if self.play.hears_player() {
            self.play.queue.push(Event::Fullscreen(is_on));
        }
    }

    /// The size that the window should now take, if any. One that the player has not resized follows the canvas, and
    /// so stays crisp.
    pub(super) fn new_window_size(&mut self, canvas_before: UVec2) -> Option<UVec2> {
        if self.config.fullscreen {
            return None;
        }
        let size_now = (self.window_size.as_vec2() / self.density).round().as_uvec2();
        if let Some(size) = self.changes.size.take() {
            return (size != size_now).then_some(size);
        }
        let before = screen::window_for(canvas_before);
        let wanted = screen::window_for(self.session().stage().size);
        (size_now == before && wanted != before).then_some(wanted)
    }
}

/// Adds a command to a list, in place of any earlier one of its kind.
fn replace_same_kind(commands: &mut Vec<WindowCommand>, command: WindowCommand) {
    commands.retain(|earlier| discriminant(earlier) != discriminant(&command));
    commands.push(command);
}
