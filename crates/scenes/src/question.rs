//! Asking before a run is dropped for the menu.

use lutin::prelude::*;

use crate::{area, hud};

/// In pixels, as are the places below, which are measured from the middle of the panel's top edge.
const PANEL_SIZE: Vec2 = vec2(380.0, 190.0);
const TITLE_AT: Vec2 = vec2(0.0, 14.0);
const TEXT_AT: Vec2 = vec2(0.0, 66.0);
const ANSWERS_AT: Vec2 = vec2(0.0, 108.0);

#[derive(Clone, Copy, PartialEq)]
pub enum Answer {
    Stay,
    Leave,
}

/// The first is selected.
const ANSWERS: [(Answer, &str); 2] = [(Answer::Stay, "Keep playing"), (Answer::Leave, "Leave")];

#[derive(Clone)]
pub struct LeaveQuestion {
    panel: Rect,
    answers: Menu,
}

impl LeaveQuestion {
    pub fn new(stage: Stage) -> Self {
        let panel = Rect::centered(area(stage).center(), PANEL_SIZE);
        let labels = ANSWERS.map(|(_, label)| label);
        Self { panel, answers: Menu::new(labels, top_of(panel) + ANSWERS_AT, hud::style()) }
    }

    pub fn update(&mut self, input: &Input) -> Option<Answer> {
        self.answers.update(input).map(|line| ANSWERS[line].0)
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        canvas.cover(hud::INK.faded(0.5));
        canvas.rect(self.panel, hud::INK);
        canvas.outline(self.panel, hud::GOLD);
        let (top, style) = (top_of(self.panel), hud::style().align(Align::Center));
        canvas.text("Back to the menu?", top + TITLE_AT, &style.clone().scale(3).color(hud::GOLD));
        canvas.text("This game will be lost.", top + TEXT_AT, &style);
        canvas.menu(&self.answers);
    }
}

fn top_of(panel: Rect) -> Vec2 {
    vec2(panel.center().x, panel.min.y)
}
