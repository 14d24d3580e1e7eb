//! The pause menu, which also waits for a pad that was pulled out.

use lutin::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Screen, dim, new_form, sound_form};
use crate::SCREEN;
use crate::content::art::HEROES;
use crate::kit::Kit;
use crate::settings::Command;

#[derive(Clone, Serialize, Deserialize)]
pub struct Pause {
    form: Form,
    /// Whether "Give up" has been chosen once, and waits to be chosen again.
    is_asking: bool,
}

impl Screen {
    pub fn pause(kit: &Kit) -> Self {
        let form = new_form(Rect::centered(SCREEN.center(), vec2(230.0, 124.0)), kit);
        Self::Pause(Pause { form, is_asking: false })
    }
}

impl Pause {
    pub fn update(&mut self, kit: &mut Kit, tick: &mut Tick) -> Go<Screen> {
        let missing = kit.players.iter().find(|player| player.has_lost_pad()).map(|player| player.index());
        let can_go_on = missing.is_none() && !kit.players.is_empty();
        let (mut go, mut gives_up) = (Go::Stay, false);
        let response = self.form.update(tick, |rows, _| {
            rows.heading("Paused");
            // This row keeps the focus even while it does nothing, so that a late press of dash chooses no other.
            let first_row = match missing {
                Some(seat) => format!("Plug {}'s pad back in", HEROES[seat]),
                None if kit.players.is_empty() => "Nobody is playing".into(),
                None => "Go on".into(),
            };
            if rows.button(&first_row) && can_go_on {
                go = Go::Pop;
            }
            match missing.filter(|_| kit.players.len() > 1) {
                Some(seat) if rows.button(&format!("Go on without {}", HEROES[seat])) => {
                    kit.players.remove(seat);
                    go = Go::Pop;
                }
                None if rows.button("Join or leave") => go = Go::Push(Screen::lobby(true)),
                _ => {}
            }
            if rows.button("Options") {
                go = Go::Push(Screen::options(kit));
            }
            gives_up = rows.button(if self.is_asking { "Really give up?" } else { "Give up" });
        });
        sound_form(response, kit, tick);

        if gives_up && self.is_asking {
            kit.run.iter_mut().for_each(|run| run.arena.give_up());
            return Go::Fade(Screen::Fight, 0);
        }
        if response.is_some() {
            self.is_asking = gives_up;
        }
        let is_back =
            response.map_or(kit.pressed(Command::Pause, tick.input), |response| response == Response::Back);
        if is_back && can_go_on { Go::Pop } else { go }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        dim(canvas);
        canvas.form(&self.form);
    }
}
