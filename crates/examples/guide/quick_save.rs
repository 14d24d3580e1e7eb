//! The arrows walk, S saves the whole game, and L loads it.

use lutin::prelude::*;
use serde::{Deserialize, Serialize};

/// All that is saved. The sprite is saved as its file's name and its place in the clip.
#[derive(Serialize, Deserialize)]
pub(crate) struct Walk {
    pub(crate) place: Vec2,
    pub(crate) hero: Sprite,
    saves: Saves,
    assets: Assets,
}

impl Walk {
    fn new(setup: &Setup) -> Result<Self, Error> {
        Ok(Self {
            place: vec2(140.0, 70.0),
            hero: Sprite::new(&setup.assets.sheet("platformer/player.json")?),
            saves: setup.saves.clone(),
            assets: setup.assets.clone(),
        })
    }
}

impl Game for Walk {
    fn stage(&self) -> Stage {
        Stage::new(320, 180, 60)
    }

    fn update(&mut self, tick: &mut Tick) {
        let direction = tick.input.direction(Key::ARROWS);
        self.place += direction;
        self.hero.play(if direction == Vec2::ZERO { "idle" } else { "walk" });
        self.hero.advance(tick);

        if tick.input.pressed(Key::S) {
            self.saves.save("quick", self);
        }
        if tick.input.pressed(Key::L)
            && let Ok(Some(saved)) = self.saves.load_with("quick", &self.assets)
        {
            *self = saved;
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.set_background(Color::hex(0x3f7a48));
        canvas.sprite(&self.hero, self.place);
        canvas.text("S saves, and L loads", vec2(8.0, 8.0), &TextStyle::new());
    }
}

pub(crate) fn app() -> App<Walk> {
    App::new(Walk::new).saves("lutin-quick-save-example").dev_tools()
}

fn main() -> Result<(), Error> {
    lutin::run(app())
}
