//! lutin's seven demo scenes. Each is a [`Game`] of its own that uses only the public API; [`Demo`] switches among them.

mod balls;
mod demo;
mod gallery;
mod hero;
mod hud;
mod menagerie;
mod menu;
mod platformer;
mod pong;
mod question;
mod trace;
mod walk;
mod world;

use std::any::Any;

use lutin::prelude::*;

pub use crate::demo::Demo;

/// Where the scenes' picture goes when there is no display.
const GALLERY_FILE: &str = "lutin-scenes.png";

/// A page cannot close itself, so quitting there would only leave a dead picture.
const CAN_QUIT: bool = !cfg!(target_family = "wasm");

struct Scene {
    name: &'static str,
    /// A line under its card in the menu.
    teaches: &'static str,
    /// What F1 shows. `{jump}` stands for the key that the player has bound to jumping.
    keys: &'static str,
    /// The controls of a touch screen, unless the scene sets its own: a stick for the arrows, and a button for a key.
    has_stick: bool,
    button: Option<(Key, &'static str)>,
    build: fn(&Setup) -> Result<Box<dyn SceneGame>, Error>,
}

/// A game that can be cloned, and asked for its type, from inside a box.
trait SceneGame: Game + Any {
    fn boxed_clone(&self) -> Box<dyn SceneGame>;
}

impl<G: Game + Clone + 'static> SceneGame for G {
    fn boxed_clone(&self) -> Box<dyn SceneGame> {
        Box::new(self.clone())
    }
}

impl Clone for Box<dyn SceneGame> {
    fn clone(&self) -> Self {
        self.as_ref().boxed_clone()
    }
}

const SCENES: [Scene; 7] = [
    Scene {
        name: "walk",
        teaches: "frames, flips, speed",
        keys: "Enter: flip the walker\n↑ ↓: the cat's delay",
        has_stick: true,
        button: Some((Key::Enter, "Flip")),
        build: |setup| Ok(Box::new(walk::Walk::new(setup)?)),
    },
    Scene {
        name: "hero",
        teaches: "held keys, colour key",
        keys: "Arrows: walk\nM: next colour key",
        has_stick: true,
        button: Some((Key::M, "Mask")),
        build: |setup| Ok(Box::new(hero::Hero::new(setup)?)),
    },
    Scene {
        name: "balls",
        teaches: "one clip, many sprites",
        keys: "↑ ↓: more or fewer balls",
        has_stick: true,
        button: None,
        build: |setup| Ok(Box::new(balls::Balls::new(setup)?)),
    },
    Scene {
        name: "menagerie",
        teaches: "sheets, wrapping",
        keys: "Just watch",
        has_stick: false,
        button: None,
        build: |setup| Ok(Box::new(menagerie::Menagerie::new(setup)?)),
    },
    Scene {
        name: "world",
        teaches: "maps, masks, paths",
        keys: "Arrows: scroll\nClick: walk there\nTab: next world\nL: hidden layers",
        has_stick: true,
        button: Some((Key::Tab, "Next")),
        build: |setup| Ok(Box::new(world::World::new(setup)?)),
    },
    Scene {
        name: "platformer",
        teaches: "a whole small game",
        keys: "← →: run   ↑ ↓: climb\n{jump}: jump   ↓ + {jump}: drop\nP: pause\nC: next camera\nF3: dead zone and boxes",
        has_stick: false,
        button: None,
        build: |setup| Ok(Box::new(platformer::Platformer::new(setup)?)),
    },
    Scene {
        name: "pong",
        teaches: "pacing, timing, tints",
        keys: "Space: start a match\nW S: left paddle\n↑ ↓: right paddle",
        has_stick: true,
        button: Some((Key::Space, "Start")),
        build: |setup| Ok(Box::new(pong::Pong::new(setup)?)),
    },
];

/// The demo, for a window or a test.
pub fn app() -> App<Demo> {
    App::new(Demo::new)
        .title("lutin")
        .icon("icon.png")
        .saves("lutin-demo")
        .keep_crashes()
        .explorer(platformer::explorer())
        .assets(lutin::embed!("$CARGO_MANIFEST_DIR/../../assets"))
        .scenes(SCENES.iter().map(|scene| scene.name))
        .setting("count", "N", "Start `balls` with N balls")
        .setting("map", "FILE", "Open a Tiled map or a number matrix in `world`")
}

/// The whole demo program, on the backend whose `run` is given.
pub fn main(run: fn(App<Demo>) -> Result<(), Error>) -> Result<(), Error> {
    let has_arguments = std::env::args_os().len() != 1;
    match run(app().dev_tools().hot_reload()) {
        Err(Error::NoDisplay(_)) if !has_arguments => write_gallery(),
        result => result,
    }
}

/// Leaves a picture of the scenes for someone who has no display to play them on.
fn write_gallery() -> Result<(), Error> {
    let session = lutin::internal::Session::new(&app())?;
    let poster = gallery::poster(session.setup())?;
    lutin::formats::encode_png(&poster)
        .and_then(|png| std::fs::write(GALLERY_FILE, png))
        .map_err(Error::writing(GALLERY_FILE.as_ref()))?;
    println!(
        "There is no display, so the seven scenes were drawn into {GALLERY_FILE}; see --help for --headless."
    );
    Ok(())
}

/// The whole of a stage's canvas.
fn area(stage: Stage) -> Rect {
    IRect::from_size(stage.size).as_rect()
}

/// A body of a sprite's size, in the middle of a stage.
fn body_in_middle(sprite: &Sprite, stage: Stage) -> Body {
    let sprite_center = sprite.bounds(Vec2::ZERO).center();
    Body::new(sprite.bounds(area(stage).center() - sprite_center))
}

/// −1, 0 or 1 across and down, from the arrow keys.
fn arrows(input: &Input) -> Vec2 {
    vec2(input.axis(Key::Left, Key::Right), input.axis(Key::Up, Key::Down))
}
