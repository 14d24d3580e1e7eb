//! The pages with a menu: the pause, its question before a restart, the game over and the ending.

use lutin::prelude::*;

use super::controls::Controls;
use super::kit::Kit;
use super::status::clock;
use super::{Progress, STAGE};
use crate::hud;

// Places on a page, in pixels.
const PANEL_TOP_LEFT: Vec2 = vec2(230.0, 96.0);
const PANEL_RIGHT: f32 = 570.0;
const PANEL_BELOW_MENU: f32 = 24.0;
const TITLE_AT: Vec2 = vec2(400.0, 114.0);
const TEXT_AT: Vec2 = vec2(400.0, 176.0);
/// The menu is lower than this by the height of the text.
const MENU_AT: Vec2 = vec2(400.0, 190.0);

/// A page drops into place from this many pixels above, in this many ticks.
const DROP_HEIGHT: f32 = 40.0;
const DROP_TICKS: u32 = 14;

/// A way to leave a page.
#[derive(Clone, Copy, PartialEq)]
pub enum Choice {
    Resume,
    Restart,
}

/// What a line of the menu does.
#[derive(Clone, Copy, PartialEq)]
enum Effect {
    Leave(Choice),
    AskForJumpButton,
    AskBeforeRestart,
}

#[derive(Clone)]
pub struct Page {
    /// What the trace calls it.
    pub name: &'static str,
    title: &'static str,
    text: String,
    menu: Menu,
    /// One for each line of the menu.
    effects: Vec<Effect>,
    awaits_jump_button: bool,
    /// Pixels above its place.
    drop: Tween<f32>,
}

impl Page {
    /// A page whose menu has no lines yet.
    fn new(name: &'static str, title: &'static str, text: String) -> Self {
        let text_height = hud::style().measure(&text).y;
        let menu = Menu::new(Vec::<String>::new(), MENU_AT + vec2(0.0, text_height), hud::style());
        let drop = Tween::new(DROP_HEIGHT, 0.0, DROP_TICKS, Ease::Overshoot);
        Self { name, title, text, menu, effects: Vec::new(), awaits_jump_button: false, drop }
    }

    fn with_line(mut self, label: &str, effect: Effect) -> Self {
        self.menu.items.push(label.to_owned());
        self.effects.push(effect);
        self
    }

    pub fn pause(controls: &Controls) -> Self {
        Self::new("pause", "Paused", String::new())
            .with_line("Resume", Effect::Leave(Choice::Resume))
            .with_line(&jump_label(controls), Effect::AskForJumpButton)
            .with_line("Restart", Effect::AskBeforeRestart)
    }

    /// The safe answer is selected, and lies where "Restart" was, so that a double tap keeps the run too.
    fn restart() -> Self {
        let mut page = Self::new("restart", "Restart?", "This game will be lost.".into())
            .with_line("Restart", Effect::Leave(Choice::Restart))
            .with_line("Keep playing", Effect::Leave(Choice::Resume));
        page.menu.selected = 1;
        page
    }

    pub fn game_over() -> Self {
        Self::new("game over", "Game over", "The way home is long.".into())
            .with_line("Try again", Effect::Leave(Choice::Restart))
    }

    pub fn ending(progress: Progress, best_ticks: Option<u32>) -> Self {
        let record = match best_ticks {
            Some(best) if best <= progress.ticks => format!("Best {}", clock(best)),
            _ => "A new best!".to_owned(),
        };
        let text = format!("{} coins in {}\n{record}", progress.coins, clock(progress.ticks));
        Self::new("ending", "Home at last", text).with_line("Play again", Effect::Leave(Choice::Restart))
    }

    /// Returns how the player leaves the page, once they do.
    pub fn update(&mut self, controls: &mut Controls, saves: &Saves, input: &Input) -> Option<Choice> {
        self.drop.advance();
        if self.awaits_jump_button {
            self.await_jump_button(controls, saves, input);
            return None;
        }
        let can_resume = self.effects.contains(&Effect::Leave(Choice::Resume));
        if can_resume && controls.pauses(input) {
            return Some(Choice::Resume);
        }
        let line = self.menu.update(input)?;
        match self.effects[line] {
            Effect::Leave(choice) => Some(choice),
            Effect::AskForJumpButton => {
                self.awaits_jump_button = true;
                None
            }
            Effect::AskBeforeRestart => {
                *self = Self::restart();
                None
            }
        }
    }

    pub fn awaits_button(&self) -> bool {
        self.awaits_jump_button
    }

    fn await_jump_button(&mut self, controls: &mut Controls, saves: &Saves, input: &Input) {
        let is_done = controls.learn_jump(input, saves);
        self.awaits_jump_button = !is_done;
        let label = if is_done { jump_label(controls) } else { "Press a button".to_owned() };
        self.menu.items[self.menu.selected] = label;
    }

    pub fn draw(&self, kit: &Kit, canvas: &mut Canvas) {
        if self.name == "ending" {
            canvas.image(&kit.ending, Vec2::ZERO);
        } else {
            canvas.cover(hud::INK.faded(0.5));
        }
        // A camera moves the whole page at once.
        let mut camera = Camera::new(STAGE.size);
        camera.teleport(vec2(0.0, self.drop.value()));
        let mut page = canvas.through(&camera);

        let menu_bottom = self.menu.row(self.effects.len()).min.y;
        let panel_bottom_right = vec2(PANEL_RIGHT, menu_bottom + PANEL_BELOW_MENU);
        page.panel(&kit.panel, Rect::between(PANEL_TOP_LEFT, panel_bottom_right));
        let style = hud::style().align(Align::Center);
        page.text(self.title, TITLE_AT, &style.clone().scale(4).color(hud::GOLD));
        page.text(&self.text, TEXT_AT, &style);
        page.menu(&self.menu);
    }
}

fn jump_label(controls: &Controls) -> String {
    format!("Jump: {}", controls.jump_key())
}
