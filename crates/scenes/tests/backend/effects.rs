//! The scenes of the `effects` and `shaders` examples in a window, against their golden pictures.

#![expect(clippy::duplicate_mod, reason = "each example has the switcher")]

#[expect(dead_code, reason = "its `main` is not called")]
#[path = "../../../examples/effects/main.rs"]
mod effects_example;
#[expect(dead_code, reason = "its `main` is not called")]
#[path = "../../../examples/shaders/main.rs"]
mod shaders_example;
#[expect(dead_code, reason = "a screenshot has its size in any window")]
#[path = "../../../examples/tests/effects/shots.rs"]
mod shots;

use std::process::Command;

use lutin::internal::Options;
use lutin::{App, Game, RenderMode};

use self::shots::{EFFECTS, Example, SHADERS};
use super::support::{Display, Folder, succeeds};

/// A backend opens one window in a process, so a test runs again for each scene, with the scene's name in this.
const SCENE: &str = "LUTIN_TEST_SCENE";

#[test]
#[ignore = "needs the packages of `cargo xtask setup`"]
fn every_effect_looks_the_same_on_the_gpu() {
    compare_each_scene("every_effect_looks_the_same_on_the_gpu", &EFFECTS, effects_example::app());
}

#[test]
#[ignore = "needs the packages of `cargo xtask setup`"]
fn every_shader_looks_the_same_on_the_gpu() {
    compare_each_scene("every_shader_looks_the_same_on_the_gpu", &SHADERS, shaders_example::app());
}

fn compare_each_scene<G: Game + 'static>(test: &str, example: &Example, app: App<G>) {
    if let Ok(scene) = std::env::var(SCENE) {
        return take_screenshot(scene, example, app);
    }
    let display = Display::start();
    let mut faults = Vec::new();
    for shot in example.shots {
        let folder = Folder::new();
        let mut child = Command::new(std::env::current_exe().unwrap());
        child.args(["--ignored", test]).current_dir(folder.path(""));
        child.env(SCENE, shot.scene).env("DISPLAY", &display.name);
        succeeds(child);
        faults.extend(example.compare(shot, &folder.image("gpu.png"), true).err());
    }
    assert_eq!(faults, [""; 0]);
}

fn take_screenshot<G: Game + 'static>(scene: String, example: &Example, app: App<G>) {
    let mut options = Options::default();
    options.ticks = example.shots.iter().find(|shot| shot.scene == scene).map(|shot| shot.tick);
    options.scene = Some(scene);
    options.render = RenderMode::Gpu;
    options.no_hud = true;
    options.screenshot = Some("gpu.png".into());
    crate::run(app.options(options)).unwrap();
}
