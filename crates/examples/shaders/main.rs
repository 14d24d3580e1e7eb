//! Shaders, meshes and layers that last: `cargo run --example shaders`. It needs lutin's feature `shaders`.
//!
//! Each scene is a game of its own, in a file to copy from. This file only lists them.

mod bloom;
mod crt;
mod dissolve;
mod grade;
mod kite;
mod meadow;
mod mesh;
mod props;
#[path = "../switcher.rs"]
mod switcher;
mod water;
mod wave;

use lutin::prelude::*;

use self::switcher::{Scene, Switcher};

const SCENES: &[Scene] = &[
    Scene { name: "bloom", build: |setup| Ok(Box::new(bloom::Fireworks::new(setup)?)) },
    Scene { name: "crt", build: |setup| Ok(Box::new(crt::Television::new(setup)?)) },
    Scene { name: "wave", build: |setup| Ok(Box::new(wave::Starfall::new(setup)?)) },
    Scene { name: "water", build: |setup| Ok(Box::new(water::Lake::new(setup)?)) },
    Scene { name: "dissolve", build: |setup| Ok(Box::new(dissolve::Circus::new(setup)?)) },
    Scene { name: "grade", build: |setup| Ok(Box::new(grade::Moods::new(setup)?)) },
    Scene { name: "mesh", build: |setup| Ok(Box::new(mesh::Beach::new(setup)?)) },
];

/// The example, for a window or a test.
pub fn app() -> App<Switcher> {
    switcher::app(SCENES).title("Shaders").assets(lutin::embed!("$CARGO_MANIFEST_DIR/../../assets"))
}

fn main() -> Result<(), Error> {
    const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../assets");

    let mut app = app().dev_tools();
    // Embedded files never change, so hot reload needs the folder. A browser has none.
    if std::path::Path::new(FOLDER).is_dir() {
        app = app.assets(Assets::folder(FOLDER)).hot_reload();
    }
    lutin::run(app)
}
