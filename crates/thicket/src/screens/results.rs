//! How the run went.

use lutin::prelude::*;
use lutin::ui::{Anchor, Block, Layout, LayoutEvent};
use serde::{Deserialize, Serialize};

use super::{FADE_TICKS, Screen, dim, draw_button, sound_layout};
use crate::SCREEN;
use crate::content::art::{BLIGHT, GOLD, PAPER, centered, lettering};
use crate::kit::Kit;
use crate::run::{Outcome, clock};

const BUTTONS: [&str; 3] = ["Again", "Charms", "Title"];
/// A player who is still mashing buttons must not skip it.
const GUARD_TICKS: u32 = 45;
const PANEL: Rect = Rect::new(120.0, 34.0, 240.0, 164.0);

#[derive(Clone, Serialize, Deserialize)]
pub struct Results {
    buttons: Layout<()>,
}

impl Screen {
    pub fn results() -> Self {
        let row = Block::row((), BUTTONS.len(), vec2(76.0, 28.0)).gap(6.0).padding(36.0);
        let buttons = Layout::new(SCREEN, row).anchor(Anchor::Bottom).guard(GUARD_TICKS);
        Self::Results(Box::new(Results { buttons }))
    }
}

impl Results {
    pub fn update(&mut self, kit: &Kit, tick: &mut Tick) -> Go<Screen> {
        let event = self.buttons.update(tick);
        sound_layout(event.as_ref(), kit, tick);
        let next = match event {
            Some(LayoutEvent::Chose(slot)) if slot.index == 0 => Screen::lobby(false),
            Some(LayoutEvent::Chose(slot)) if slot.index == 1 => Screen::charms(kit),
            Some(LayoutEvent::Chose(_) | LayoutEvent::Back) => Screen::title(kit),
            _ => return Go::Stay,
        };
        Go::Fade(next, FADE_TICKS)
    }

    pub fn draw(&self, kit: &Kit, canvas: &mut Canvas) {
        let Some(arena) = kit.run.as_ref().map(|run| &run.arena) else { return };
        let (art, tally, middle) = (&kit.content.art, &arena.tally, PANEL.center().x);
        dim(canvas);
        canvas.panel(&art.panel, PANEL);
        let (heading, color) = match tally.outcome {
            Some(Outcome::Won) => ("The forest is yours", GOLD),
            _ => ("The thorns close in", BLIGHT),
        };
        canvas.text(heading, vec2(middle, 44.0), &centered(color).scale(2));
        for (place, hero) in arena.heroes.iter().enumerate() {
            let from_middle = place as f32 - (arena.heroes.len() - 1) as f32 / 2.0;
            canvas.frame_with(
                &art.portraits[hero.seat],
                vec2(middle + 40.0 * from_middle, 94.0),
                Look::CENTERED,
            );
        }
        let rows = [
            (&art.stopwatch_icon, format!("{}, at level {}", clock(tally.ticks), tally.level)),
            (&art.skull_icon, format!("{} foes", tally.kills)),
            (&art.amber_icon, format!("{} amber, and {} in all", tally.amber, kit.grove.amber)),
        ];
        for (row, (icon, words)) in rows.into_iter().enumerate() {
            let at = vec2(PANEL.min.x + 48.0, 122.0 + 21.0 * row as f32);
            canvas.frame(icon, at);
            canvas.text(&words, at + vec2(24.0, 2.0), &lettering(PAPER));
        }
        canvas.cells(&self.buttons, |canvas, cell| draw_button(BUTTONS[cell.slot.index], &cell, kit, canvas));
    }
}
