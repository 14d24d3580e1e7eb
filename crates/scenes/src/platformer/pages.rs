//! All that is written over the game: the status, the title, and the pages with a menu.

use lutin::prelude::*;
use lutin::{Ease, Menu, Saves, Tween};

use super::controls::Controls;
use super::kit::Kit;
use super::level::Level;
use super::{Progress, STAGE};
use crate::hud;

/// Ticks for which a level's banner hangs, and in which it then leaves.
const BANNER_TICKS: (u32, u32) = (150, 30);

#[derive(Clone, Copy, PartialEq)]
pub enum Choice {
    Resume,
    Restart,
}

pub struct Page {
    pub name: &'static str,
    title: &'static str,
    text: String,
    menu: Menu,
    /// What each line does; `None` asks for a new jump button.
    choices: Vec<Option<Choice>>,
    is_learning: bool,
    /// Pixels above its place.
    drop: Tween<f32>,
}

impl Page {
    fn new(name: &'static str, title: &'static str, text: String, lines: &[(&str, Option<Choice>)]) -> Self {
        let top = vec2(400.0, 190.0 + hud::style().measure(&text).y);
        let menu = Menu::new(lines.iter().map(|&(line, _)| line), top, hud::style());
        let choices = lines.iter().map(|&(_, choice)| choice).collect();
        Self {
            name,
            title,
            text,
            menu,
            choices,
            is_learning: false,
            drop: Tween::new(40.0, 0.0, 14, Ease::Overshoot),
        }
    }

    pub fn pause(controls: &Controls) -> Self {
        let jump = format!("Jump: {}", controls.jump_key());
        Self::new(
            "pause",
            "Paused",
            String::new(),
            &[("Resume", Some(Choice::Resume)), (&jump, None), ("Restart", Some(Choice::Restart))],
        )
    }

    pub fn game_over() -> Self {
        Self::new(
            "game over",
            "Game over",
            "The way home is long.".into(),
            &[("Try again", Some(Choice::Restart))],
        )
    }

    pub fn ending(progress: Progress, best_ticks: Option<u32>) -> Self {
        let best = best_ticks
            .filter(|&best| best <= progress.ticks)
            .map_or("A new best!".into(), |best| format!("Best {}", clock(best)));
        let text = format!("{} coins in {}\n{best}", progress.coins, clock(progress.ticks));
        Self::new("ending", "Home at last", text, &[("Play again", Some(Choice::Restart))])
    }

    pub fn update(&mut self, controls: &mut Controls, saves: &Saves, input: &Input) -> Option<Choice> {
        self.drop.advance();
        let line = self.menu.selected;
        if self.is_learning {
            self.is_learning = !controls.learn_jump(input, saves);
            self.menu.items[line] = if self.is_learning {
                "Press a button".into()
            } else {
                format!("Jump: {}", controls.jump_key())
            };
            return None;
        }
        if controls.pauses(input) && self.choices.contains(&Some(Choice::Resume)) {
            return Some(Choice::Resume);
        }
        let choice = self.choices[self.menu.update(input)?];
        self.is_learning = choice.is_none();
        choice
    }

    pub fn draw(&self, kit: &Kit, canvas: &mut Canvas) {
        if self.name == "ending" {
            canvas.image(&kit.ending, Vec2::ZERO);
        } else {
            canvas.cover(hud::INK.faded(0.5));
        }
        let mut camera = Camera::new(STAGE.size);
        camera.teleport(vec2(0.0, self.drop.value()));
        let (mut page, style) = (canvas.through(&camera), hud::style().align(Align::Center));
        page.panel(
            &kit.panel,
            Rect::between(vec2(230.0, 96.0), vec2(570.0, self.menu.row(self.choices.len()).min.y + 24.0)),
        );
        page.text(self.title, vec2(400.0, 114.0), &style.clone().scale(4).color(hud::GOLD));
        page.text(&self.text, vec2(400.0, 176.0), &style);
        page.menu(&self.menu);
    }
}

/// Lives, coins and time, and a banner over the first seconds of a level.
pub fn draw_status(level: &Level, kit: &Kit, best_ticks: Option<u32>, canvas: &mut Canvas) {
    let (progress, style) = (level.progress, hud::style());
    canvas.rect(Rect::new(548.0, 6.0, 246.0, 32.0), hud::INK.faded(0.7));
    canvas.image(&kit.heart, vec2(556.0, 12.0));
    canvas.text(&progress.lives.to_string(), vec2(582.0, 9.0), &style);
    canvas.sprite(&kit.coin, vec2(628.0, 22.0));
    canvas.text(&progress.coins.to_string(), vec2(644.0, 9.0), &style);
    canvas.text(&clock(progress.ticks), vec2(786.0, 9.0), &style.clone().align(Align::Right));

    let leaving = level.age.saturating_sub(BANNER_TICKS.0) as f32 / BANNER_TICKS.1 as f32;
    if leaving < 1.0 {
        let (top, style) = (50.0 - 180.0 * Ease::In.apply(leaving), style.align(Align::Center));
        let place = kit.levels[progress.level].0.properties.text("title").unwrap_or_default();
        let best = best_ticks.map(|best| format!("   best {}", clock(best))).unwrap_or_default();
        canvas.panel(&kit.panel, Rect::new(170.0, top, 460.0, 116.0));
        canvas.text("The Way Home", vec2(400.0, top + 14.0), &style.clone().scale(4).color(hud::GOLD));
        canvas.text(&format!("{place}{best}"), vec2(400.0, top + 70.0), &style);
    }
}

/// Minutes, seconds and tenths.
fn clock(ticks: u32) -> String {
    let tenths = u64::from(ticks) * 10 / u64::from(STAGE.tick_rate);
    format!("{}:{:02}.{}", tenths / 600, tenths / 10 % 60, tenths % 10)
}
