//! The scenes of the `effects` example, against their golden pictures.

#[path = "../../../examples/tests/effects/shots.rs"]
mod shots;

use lutin::prelude::*;

use self::shots::SHOTS;
use crate::chromium::{Page, Progress};
use crate::process::eventually;
use crate::{Site, difference};

#[test]
#[ignore = "needs `cargo xtask setup --web`"]
fn every_effect_looks_the_same_in_a_browser() {
    let site = Site::serve_built_with("--package examples --example effects");
    let mut page = Page::open();
    for shot in SHOTS {
        let golden = Assets::folder("").image(&shot.golden()).unwrap();
        for (mode, tolerance) in [("cpu", 0), ("gpu", shot.gpu_tolerance())] {
            site.visit(&mut page, &format!("scene={}&ticks={}&render={mode}&no-hud", shot.scene, shot.tick));
            let Progress { state, message } = page.wait_past("running");
            assert_eq!(state, "ended", "{}: {message}", shot.scene);
            page.evaluate("document.querySelector('#status').hidden = true");
            page.fit(golden.size(), 1);
            eventually(&format!("{} on the {mode} shows its golden picture", shot.scene), || {
                (difference(&page.canvas(), &golden) <= tolerance).then_some(())
            });
        }
    }
    assert!(page.errors.is_empty(), "{:?}", page.errors);
}
