//! The scenes of the `effects` example in a window, against their golden pictures.

#[expect(dead_code, reason = "its `main` is not called")]
#[path = "../../../examples/effects/main.rs"]
mod example;
#[path = "../../../examples/tests/effects/shots.rs"]
mod shots;

use std::process::Command;

use lutin::RenderMode;
use lutin::internal::Options;

use self::shots::SHOTS;
use super::support::{Display, Folder, succeeds};

/// A backend opens one window in a process, so the test runs again for each scene, with the scene's name in this.
const SCENE: &str = "LUTIN_TEST_SCENE";

#[test]
#[ignore = "needs the packages of `cargo xtask setup`"]
fn every_effect_looks_the_same_on_the_gpu() {
    if let Ok(scene) = std::env::var(SCENE) {
        return take_screenshot(scene);
    }
    let display = Display::start();
    for shot in SHOTS {
        let folder = Folder::new();
        let mut child = Command::new(std::env::current_exe().unwrap());
        child.args(["--ignored", "every_effect_looks_the_same_on_the_gpu"]).current_dir(folder.path(""));
        child.env(SCENE, shot.scene).env("DISPLAY", &display.name);
        succeeds(child);

        folder.write("golden.png", std::fs::read(shot.golden()).unwrap());
        let difference = folder.difference("gpu.png", "golden.png");
        assert!(difference <= shot.gpu_tolerance(), "{} differs by {difference}", shot.scene);
    }
}

fn take_screenshot(scene: String) {
    let mut options = Options::default();
    options.ticks = SHOTS.iter().find(|shot| shot.scene == scene).map(|shot| shot.tick);
    options.scene = Some(scene);
    options.render = RenderMode::Gpu;
    options.no_hud = true;
    options.screenshot = Some("gpu.png".into());
    crate::run(example::app().options(options)).unwrap();
}
