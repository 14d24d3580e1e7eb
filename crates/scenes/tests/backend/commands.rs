//! A game's commands to a real window, and its crash there.

#[expect(dead_code, reason = "its `main` is not called")]
#[path = "../../../examples/window.rs"]
mod example;

use lutin::prelude::*;

use super::process::eventually;
use super::window::Window;

const SCREEN: UVec2 = uvec2(1600, 1000);

#[test]
#[ignore = "needs the packages of `cargo xtask setup`"]
fn a_game_changes_its_own_window() {
    let Some(window) = Window::of_app("a_game_changes_its_own_window", example::app()) else { return };
    window.run("xdotool key t i c v z w");
    window.wait_for_size(uvec2(700, 400));
    eventually("the title is set", || {
        (window.run("xdotool getwindowname $ID") == "<Grotte> & \"café\"\n").then_some(())
    });
    let gold = 0xff_fdd95e_u32;
    let icon = window.run("xprop -id $ID -notype -len 24 32c _NET_WM_ICON");
    assert_eq!(icon.trim(), format!("_NET_WM_ICON = 64, 64, {gold}"));
    eventually("the canvas is at twice its size, with 30 px beside it", || {
        let shown = window.display.capture(window.area());
        let row = [29, 30].map(|x| shown.pixel(ivec2(x, 200)));
        (row == [Some(Color::BLACK), Some(Color::hex(0x2b3a67))]).then_some(())
    });

    for (size, is_on) in [(SCREEN, true), (uvec2(700, 400), false)] {
        window.run("xdotool key f");
        window.wait_for_size(size);
        assert_eq!(window.later()["fullscreen"], is_on);
    }
    assert_eq!(window.later()["paused"], false, "full screen did not take the focus away");

    window.run("xdotool key k");
    window.later();
    window.run("xdotool key F11");
    assert_eq!(window.wait("the game hears F11", |tick| tick["taken_presses"] == 1)["fullscreen"], false);
    window.run("wmctrl -k on");
    window.wait("losing the focus pauses", |tick| tick["paused"] == true);
}

#[test]
#[ignore = "needs the packages of `cargo xtask setup`"]
fn a_crash_stays_on_the_screen_and_leaves_a_replay() {
    let Some(mut window) = Window::of_app("a_crash_stays_on_the_screen", example::app()) else { return };
    window.run("xdotool key x");
    eventually("the message shows", || {
        (window.display.capture(window.area()).pixel(ivec2(1270, 710)) == Some(Color::hex(0x221c33)))
            .then_some(())
    });
    let path = window.folder.path("lutin-window-example/crash-1.replay");
    let played = std::panic::catch_unwind(|| lutin_testing::Harness::replay(example::app(), path).tick());
    assert_eq!(played.unwrap_err().downcast_ref(), Some(&"X was pressed"));

    window.run("xdotool key Escape");
    assert!(!eventually("the game exits", || window.demo.0.try_wait().unwrap()).success());
}
