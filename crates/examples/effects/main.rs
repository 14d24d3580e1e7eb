//! Layers, light, transitions, a smooth camera, viewports, text and menus: `cargo run --example effects`.
//!
//! Each scene is a game of its own, in a file to copy from. This file only switches among them.

mod colours;
mod lights;
mod menus;
mod pan;
mod split;
mod text;
mod walker;
mod wipes;

use lutin::prelude::*;

struct Scene {
    name: &'static str,
    build: fn(&Setup) -> Result<Box<dyn Game>, Error>,
}

const SCENES: &[Scene] = &[
    Scene { name: "lights", build: |setup| Ok(Box::new(lights::Lights::new(setup)?)) },
    Scene { name: "colours", build: |setup| Ok(Box::new(colours::Colours::new(setup)?)) },
    Scene { name: "wipes", build: |setup| Ok(Box::new(wipes::Wipes::new(setup)?)) },
    Scene { name: "pan", build: |setup| Ok(Box::new(pan::Pan::new(setup)?)) },
    Scene { name: "split", build: |setup| Ok(Box::new(split::Split::new(setup)?)) },
    Scene { name: "text", build: |setup| Ok(Box::new(text::Text::new(setup)?)) },
    Scene { name: "menus", build: |setup| Ok(Box::new(menus::Menus::new(setup)?)) },
];
const SCENE_KEYS: [Key; 7] =
    [Key::Digit1, Key::Digit2, Key::Digit3, Key::Digit4, Key::Digit5, Key::Digit6, Key::Digit7];

/// Shows one scene, and switches on the number keys.
pub struct Effects {
    setup: Setup,
    name: &'static str,
    game: Box<dyn Game>,
}

impl Effects {
    fn new(scene: &Scene, setup: &Setup) -> Result<Self, Error> {
        Ok(Self { setup: setup.clone(), name: scene.name, game: (scene.build)(setup)? })
    }
}

impl Game for Effects {
    fn stage(&self) -> Stage {
        self.game.stage().with_scene(self.name)
    }

    fn update(&mut self, tick: &mut Tick) {
        self.game.update(tick);
        // A digit may be part of a name, or the key that is being bound.
        if tick.is_input_claimed() {
            return;
        }
        let chosen = SCENES.iter().zip(SCENE_KEYS).find(|&(_, key)| tick.input.pressed(key));
        let Some((scene, _)) = chosen else { return };
        match Self::new(scene, &self.setup) {
            Ok(switched) => *self = switched,
            Err(error) => tick.fail(error),
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.game.draw(canvas);
    }

    fn overlay(&self, canvas: &mut Canvas, _: &Status) {
        const HINT: &str = "1–7: scenes";
        let style = TextStyle::new().shadow(Color::BLACK);
        let corner = canvas.size().as_vec2() - style.measure(HINT) - 4.0;
        canvas.text(HINT, corner, &style);
    }
}

/// The example, for a window or a test.
pub fn app() -> App<Effects> {
    let first_scene = |setup: &Setup| {
        let named = SCENES.iter().find(|scene| Some(scene.name) == setup.scene.as_deref());
        Effects::new(named.unwrap_or(&SCENES[0]), setup)
    };
    App::new(first_scene)
        .title("Effects")
        .assets(lutin::embed!("$CARGO_MANIFEST_DIR/../../assets"))
        .scenes(SCENES.iter().map(|scene| scene.name))
}

fn main() -> Result<(), Error> {
    lutin::run(app().dev_tools())
}
