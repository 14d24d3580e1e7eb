//! The pause menu, which also waits for a pad that was pulled out.

use lutin::prelude::*;

use super::{Screen, new_form, sound_form};
use crate::SCREEN;
use crate::content::art::HEROES;
use crate::kit::Kit;
use crate::settings::Action;

impl Screen {
    pub fn pause(kit: &Kit) -> Self {
        Self::Pause(new_form(Rect::centered(SCREEN.center(), vec2(230.0, 124.0)), kit))
    }
}

pub fn update(form: &mut Form, kit: &mut Kit, tick: &mut Tick) -> Go<Screen> {
    let missing = kit.players.iter().find(|player| player.has_lost_pad()).map(|player| player.index());
    let can_go_on = missing.is_none() && !kit.players.is_empty();
    let mut go = Go::Stay;
    let response = form.update(tick, |rows, _| {
        match missing {
            Some(seat) => rows.heading(&format!("Plug {}'s pad back in", HEROES[seat])),
            None if kit.players.is_empty() => rows.heading("Nobody is playing"),
            None => rows.heading("Paused"),
        }
        if rows.enabled(can_go_on).button("Go on") {
            go = Go::Pop;
        }
        if rows.button("Join or leave") {
            go = Go::Push(Screen::lobby(true));
        }
        if rows.button("Options") {
            go = Go::Push(Screen::options(kit));
        }
        if rows.button("Give up") {
            kit.run.iter_mut().for_each(|run| run.arena.give_up());
            go = Go::Fade(Screen::Fight, 0);
        }
    });
    sound_form(response, kit, tick);
    let is_back =
        response == Some(Response::Back) || response.is_none() && kit.pressed(Action::Pause, tick.input);
    if is_back && can_go_on { Go::Pop } else { go }
}
