//! The options.

use lutin::prelude::*;

use super::{Screen, new_form, sound_form};
use crate::SCREEN;
use crate::kit::Kit;
use crate::settings::{Action, Settings};

const REBOUND: [(&str, Action); 5] = [
    ("Dash", Action::Dash),
    ("Up", Action::Up),
    ("Left", Action::Left),
    ("Down", Action::Down),
    ("Right", Action::Right),
];

impl Screen {
    pub fn options(kit: &Kit) -> Self {
        Self::Options(new_form(Rect::centered(SCREEN.center(), vec2(280.0, 230.0)), kit))
    }
}

pub fn update(form: &mut Form, kit: &mut Kit, tick: &mut Tick) -> Go<Screen> {
    let settings = &mut kit.settings;
    settings.is_fullscreen = tick.input.is_fullscreen();
    let mut is_done = false;
    let response = form.update(tick, |rows, _| {
        rows.slider("Music", &mut settings.music, 0.0..=1.0, 10);
        rows.slider("Sounds", &mut settings.effects, 0.0..=1.0, 10);
        rows.toggle("Full screen", &mut settings.is_fullscreen);
        rows.toggle("Screen shake", &mut settings.shakes);
        rows.toggle("Rumble", &mut settings.rumbles);
        for (label, action) in REBOUND {
            rows.binding(label, &mut settings.actions, action);
        }
        rows.reset_bindings("Reset controls", &mut settings.actions, &Settings::default().actions);
        is_done = rows.button("Back");
    });
    if response == Some(Response::Changed) {
        kit.settings.apply(tick);
        kit.saves.save(Settings::SAVE, &kit.settings);
    }
    sound_form(response, kit, tick);
    if is_done || response == Some(Response::Back) { Go::Pop } else { Go::Stay }
}
