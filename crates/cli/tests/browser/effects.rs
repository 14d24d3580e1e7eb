//! The scenes of the `effects` and `shaders` examples, against their golden pictures.

#[path = "../../../examples/tests/effects/shots.rs"]
mod shots;

use self::shots::{EFFECTS, Example, SHADERS};
use crate::Site;
use crate::chromium::{Page, Progress};
use crate::process::eventually;

#[test]
#[ignore = "needs `cargo xtask setup --web`"]
fn every_effect_looks_the_same_in_a_browser() {
    compare_each_scene(&EFFECTS);
}

#[test]
#[ignore = "needs `cargo xtask setup --web`"]
fn every_shader_looks_the_same_in_a_browser() {
    compare_each_scene(&SHADERS);
}

fn compare_each_scene(example: &Example) {
    let site = Site::serve_built_with(&format!("--package examples --example {}", example.name));
    let mut page = Page::open();
    for shot in example.shots {
        for mode in ["cpu", "gpu"] {
            site.visit(&mut page, &format!("scene={}&ticks={}&render={mode}&no-hud", shot.scene, shot.tick));
            let Progress { state, message } = page.wait_past("running");
            assert_eq!(state, "ended", "{}: {message}", shot.scene);
            page.evaluate("document.querySelector('#status').hidden = true");
            page.fit(example.window_size(shot), 1);
            eventually(&format!("{} on the {mode} shows its golden picture", shot.scene), || {
                // This is seen only if the test fails.
                example
                    .compare(shot, &page.canvas(), mode == "gpu")
                    .inspect_err(|fault| println!("{fault}"))
                    .ok()
            });
        }
    }
    assert!(page.errors.is_empty(), "{:?}", page.errors);
}
