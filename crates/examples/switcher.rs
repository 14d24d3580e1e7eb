//! Switches among the scenes of an example, each of which is a game of its own.

use lutin::prelude::*;

const SCENE_KEYS: [Key; 7] =
    [Key::Digit1, Key::Digit2, Key::Digit3, Key::Digit4, Key::Digit5, Key::Digit6, Key::Digit7];

pub struct Scene {
    pub name: &'static str,
    pub build: fn(&Setup) -> Result<Box<dyn Game>, Error>,
}

/// Shows one scene, and switches on the number keys.
pub struct Switcher {
    scenes: &'static [Scene],
    setup: Setup,
    name: &'static str,
    game: Box<dyn Game>,
}

impl Switcher {
    fn new(scenes: &'static [Scene], shown: &Scene, setup: &Setup) -> Result<Self, Error> {
        Ok(Self { scenes, setup: setup.clone(), name: shown.name, game: (shown.build)(setup)? })
    }
}

impl Game for Switcher {
    fn stage(&self) -> Stage {
        self.game.stage().with_scene(self.name)
    }

    fn update(&mut self, tick: &mut Tick) {
        self.game.update(tick);
        // A digit may be part of a name, or the key that is being bound.
        if tick.is_input_claimed() {
            return;
        }
        let chosen = self.scenes.iter().zip(SCENE_KEYS).find(|&(_, key)| tick.input.pressed(key));
        let Some((scene, _)) = chosen else { return };
        match Self::new(self.scenes, scene, &self.setup) {
            Ok(switched) => *self = switched,
            Err(error) => tick.fail(error),
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.game.draw(canvas);
    }

    fn overlay(&self, canvas: &mut Canvas, _: &Status) {
        let hint = format!("1–{}: scenes", self.scenes.len());
        let style = TextStyle::new().shadow(Color::BLACK);
        let corner = canvas.size().as_vec2() - style.measure(&hint) - 4.0;
        canvas.text(&hint, corner, &style);
    }
}

/// Starts in the scene that `--scene` names, or else in the first.
pub fn app(scenes: &'static [Scene]) -> App<Switcher> {
    let first_scene = move |setup: &Setup| {
        let named = scenes.iter().find(|scene| Some(scene.name) == setup.scene.as_deref());
        Switcher::new(scenes, named.unwrap_or(&scenes[0]), setup)
    };
    App::new(first_scene).scenes(scenes.iter().map(|scene| scene.name))
}
