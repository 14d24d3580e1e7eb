//! A stored replay with every word of version 3. It stands for users' files, so what it means may not change.

use lutin_core::input::Device;
use lutin_core::*;
use lutin_testing::Harness;

use crate::rig::Scripted;

#[test]
fn motions_and_on_screen_controls_mean_what_they_did() {
    let run = Harness::replay(Scripted::app(|_| {}), "tests/runner/version-3.replay");
    let at = |tick: usize| &run.game().inputs[tick - 1];
    assert_eq!(run.tick(), 12);

    assert_eq!((at(2).mouse_motion(), at(2).mouse()), (vec2(-1.5, 0.25), vec2(98.0, 50.0)));

    assert_eq!((at(3).all_pressed(), at(3).device()), (&[PadButton::South.into()][..], Device::Touch));
    assert_eq!(at(3).strength(Key::Left), 8192.0 / 32767.0);
    assert_eq!((at(4).pressed(Key::Left), at(4).aim(Vec2::ZERO)), (true, Some(Vec2::NEG_Y)));
    assert_eq!((at(5).all_held(), at(5).aim(Vec2::ZERO)), (&[][..], None));

    assert_eq!((at(6).device(), at(6).aim(Vec2::ZERO)), (Device::Pad(1), Some(Vec2::X)));
}
