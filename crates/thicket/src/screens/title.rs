//! The title.

use lutin::prelude::*;

use super::{FADE_TICKS, Screen, new_form, sound_form};
use crate::SCREEN;
use crate::content::art::{PAPER, lettering};
use crate::kit::{Kit, SEATS};

impl Screen {
    pub fn title(kit: &Kit) -> Self {
        Self::Title(new_form(Rect::new(185.0, 150.0, 110.0, 86.0), kit))
    }
}

pub fn update(form: &mut Form, kit: &mut Kit, tick: &mut Tick) -> Go<Screen> {
    let mut go = Go::Stay;
    let response = form.update(tick, |rows, tick| {
        if rows.button("Play") {
            kit.players = Players::new(SEATS);
            kit.players.join(tick.input.device());
            go = Go::Fade(Screen::lobby(false), FADE_TICKS);
        }
        if rows.button("Charms") {
            go = Go::Fade(Screen::charms(kit), FADE_TICKS);
        }
        if rows.button("Options") {
            go = Go::Push(Screen::options(kit));
        }
        if rows.button("Quit") {
            tick.quit();
        }
    });
    sound_form(response, kit, tick);
    go
}

pub fn draw(form: &Form, kit: &Kit, canvas: &mut Canvas) {
    canvas.image(&kit.content.art.title, Vec2::ZERO);
    canvas.image(&kit.content.art.logo, vec2(130.0, 22.0));
    canvas.form(form);
    if kit.grove.most_kills > 0 {
        let records = format!("Wins: {}   Most foes: {}", kit.grove.wins, kit.grove.most_kills);
        canvas.text(&records, SCREEN.max() - vec2(6.0, 16.0), &lettering(PAPER).align(Align::Right));
    }
}
