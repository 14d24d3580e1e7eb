//! Layers, light, transitions, a smooth camera, viewports, text and menus: `cargo run --example effects`.
//!
//! Each scene is a game of its own, in a file to copy from. This file only lists them.

mod colours;
mod lights;
mod menus;
mod pan;
mod split;
#[path = "../switcher.rs"]
mod switcher;
mod text;
mod walker;
mod wipes;

use lutin::prelude::*;

use self::switcher::{Scene, Switcher};

const SCENES: &[Scene] = &[
    Scene { name: "lights", build: |setup| Ok(Box::new(lights::Lights::new(setup)?)) },
    Scene { name: "colours", build: |setup| Ok(Box::new(colours::Colours::new(setup)?)) },
    Scene { name: "wipes", build: |setup| Ok(Box::new(wipes::Wipes::new(setup)?)) },
    Scene { name: "pan", build: |setup| Ok(Box::new(pan::Pan::new(setup)?)) },
    Scene { name: "split", build: |setup| Ok(Box::new(split::Split::new(setup)?)) },
    Scene { name: "text", build: |setup| Ok(Box::new(text::Text::new(setup)?)) },
    Scene { name: "menus", build: |setup| Ok(Box::new(menus::Menus::new(setup)?)) },
];

/// The example, for a window or a test.
pub fn app() -> App<Switcher> {
    switcher::app(SCENES).title("Effects").assets(lutin::embed!("$CARGO_MANIFEST_DIR/../../assets"))
}

fn main() -> Result<(), Error> {
    lutin::run(app().dev_tools())
}
