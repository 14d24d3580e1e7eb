//! The music and the mix, which follow from what is on the screen.

use lutin::prelude::*;
use lutin::sound::{Duck, Reverb};
use serde::{Deserialize, Serialize};

use crate::content::sounds::{NEWS, WORLD};
use crate::kit::Kit;
use crate::run::{Act, Run};
use crate::screens::Screen;

const CROSS_FADE_MILLIS: u32 = 900;

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
enum Tune {
    #[default]
    Silence,
    Title,
    Fight,
    Boss,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Mood {
    tune: Tune,
    was_in_forest: bool,
}

impl Mood {
    pub fn update(&mut self, screens: &Screens<Screen>, kit: &Kit, tick: &mut Tick) {
        if tick.number() == 1 {
            tick.add_bus(WORLD, Mix::Effects);
            tick.add_bus(NEWS, Mix::Effects);
            tick.duck(Mix::Music, Duck::under(NEWS, 0.4));
        }
        let run = kit.run.as_ref().filter(|_| matches!(screens.all()[0], Screen::Fight));
        if self.was_in_forest && run.is_none() {
            tick.stop(WORLD, 0);
        }
        self.was_in_forest = run.is_some();

        self.play(run.map_or(Tune::Title, tune_of), kit, tick);
        match run {
            Some(run) => mix_forest(run, !matches!(screens.top(), Screen::Fight), tick),
            None => tick.set_low_pass(Mix::Music, None, 300),
        }
    }

    fn play(&mut self, tune: Tune, kit: &Kit, tick: &mut Tick) {
        if std::mem::replace(&mut self.tune, tune) == tune {
            return;
        }
        tick.stop(Mix::Music, CROSS_FADE_MILLIS);
        let sounds = &kit.content.sounds;
        let sound = match tune {
            Tune::Silence => return,
            Tune::Title => &sounds.title_tune,
            Tune::Fight => &sounds.fight_tune,
            Tune::Boss => &sounds.boss_tune,
        };
        tick.play(&sound.with_fade_in(CROSS_FADE_MILLIS / 3));
    }
}

fn tune_of(run: &Run) -> Tune {
    match run.arena.story.act {
        Act::Waves => Tune::Fight,
        Act::Duel => Tune::Boss,
        Act::Entrance | Act::Ending | Act::Over => Tune::Silence,
    }
}

fn mix_forest(run: &Run, is_behind_menu: bool, tick: &mut Tick) {
    if is_behind_menu {
        tick.pause(WORLD, 60);
    } else {
        tick.resume(WORLD, 60);
    }
    let hertz = match (is_behind_menu, run.arena.is_anyone_in_danger()) {
        (true, _) => Some(700.0),
        (false, true) => Some(1800.0),
        (false, false) => None,
    };
    tick.set_low_pass(Mix::Music, hertz, 300);

    // Half of the slowing is enough to hear, and all of it would be a growl.
    tick.fade_pitch(WORLD, (1.0 + run.pace.speed()) / 2.0, 60);
    let echoes = run.arena.story.act != Act::Waves || run.arena.is_anyone_at_shrine();
    tick.set_reverb(WORLD, if echoes { Reverb::HALL } else { Reverb::NONE }, 600);
}
