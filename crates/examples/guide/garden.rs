//! A click plants a flower, and the garden is still there next time.

use lutin::prelude::*;

/// All that is saved. `default` fills in what an older save lacks.
#[derive(Default, serde::Serialize, serde::Deserialize)]
#[serde(default)]
pub(crate) struct Progress {
    pub(crate) flowers: Vec<Vec2>,
}

pub(crate) struct Garden {
    pub(crate) progress: Progress,
    saves: Saves,
}

impl Garden {
    fn new(setup: &Setup) -> Result<Self, Error> {
        let progress = match setup.saves.load("progress") {
            Ok(Some(progress)) => progress,
            // Nothing was saved. Or nothing of it can be loaded, and lutin tells the player and keeps it.
            Ok(None) | Err(_) => Progress::default(),
        };
        Ok(Self { progress, saves: setup.saves.clone() })
    }
}

impl Game for Garden {
    fn stage(&self) -> Stage {
        Stage::new(320, 180, 60)
    }

    fn update(&mut self, tick: &mut Tick) {
        if tick.input.pressed(MouseButton::Left) {
            self.progress.flowers.push(tick.input.mouse());
            self.saves.save("progress", &self.progress);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.set_background(Color::hex(0x3f7a48));
        for &flower in &self.progress.flowers {
            canvas.circle(flower, 7.0, Color::WHITE);
            canvas.circle(flower, 3.0, Color::hex(0xffc93e));
        }
        canvas.text("Click to plant", vec2(8.0, 8.0), &TextStyle::new());
    }
}

pub(crate) fn app() -> App<Garden> {
    App::new(Garden::new).saves("lutin-garden-example").dev_tools()
}

fn main() -> Result<(), Error> {
    lutin::run(app())
}
