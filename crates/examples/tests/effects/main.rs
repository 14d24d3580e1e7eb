//! The scenes of the `effects` and `shaders` examples, with no window.

#![expect(clippy::duplicate_mod, reason = "each example has the switcher")]

#[expect(dead_code, reason = "its `main` is not called")]
#[path = "../../effects/main.rs"]
mod effects;
#[expect(dead_code, reason = "its `main` is not called")]
#[path = "../../shaders/main.rs"]
mod shaders;
#[expect(dead_code, reason = "there is no GPU here")]
mod shots;

use lutin::prelude::*;
use lutin_testing::{Harness, assert_golden};

use crate::shots::{DISPLAY, EFFECTS, Example, SHADERS};

fn check_each_scene<G: Game>(example: &Example, app: fn() -> App<G>) {
    for shot in example.shots {
        let mut scene = Harness::new(app().start_in(shot.scene));
        let golden = scene.run(shot.tick).display(DISPLAY);
        assert_golden(&shot.kept_of(&golden), example.golden(shot));
        assert!(scene.run(20).display(DISPLAY).pixels() != golden.pixels(), "{} stands still", shot.scene);
        scene.run(3000).display(DISPLAY);
        assert_eq!(scene.warnings(), [""; 0], "{}", shot.scene);
    }
}

#[test]
fn each_effect_shows_its_golden_picture_and_moves_with_no_input() {
    check_each_scene(&EFFECTS, effects::app);
}

#[test]
fn each_shader_shows_its_golden_picture_and_moves_with_no_input() {
    check_each_scene(&SHADERS, shaders::app);
}

#[test]
fn the_number_keys_switch_scenes() {
    let mut example = Harness::new(effects::app());
    assert_eq!(example.stage().scene, Some("lights"));
    assert_eq!(example.tap(Key::Digit4).stage().scene, Some("pan"));
}

#[test]
fn the_pan_moves_on_every_tick_by_less_than_half_a_pixel_of_the_art() {
    /// A part of the output that has only cobbles in it.
    const PATCH: IRect = IRect::new(144, 400, 160, 100);

    let mut pan = Harness::new(effects::app().start_in("pan"));
    let first = pan.run(10).picture();
    assert_eq!(first.size(), uvec2(1280, 720));
    let mut scrolled = 0;
    for _ in 0..10 {
        let picture = pan.run(1).picture();
        let matches =
            |shift: &i32| PATCH.points().all(|at| picture.pixel(at) == first.pixel(at + IVec2::X * *shift));
        scrolled = (scrolled + 1..=scrolled + 2).find(matches).expect("a move of one or two output pixels");
    }
    assert_eq!(scrolled, 16);
}

#[test]
fn a_click_in_the_minimap_sets_the_flag_in_the_world() {
    let picture_after_click = |at: Vec2| Harness::new(effects::app().start_in("split")).click(at).picture();
    // Both are the world's (120, 200): the left view starts at (0, 60), and the minimap is an eighth of the size.
    let in_left_view = picture_after_click(vec2(120.0, 140.0));
    assert!(in_left_view.pixels() == picture_after_click(vec2(255.0, 255.0)).pixels());
    assert!(in_left_view.pixels() != picture_after_click(vec2(256.0, 255.0)).pixels());
}
