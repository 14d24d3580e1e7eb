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

/// Whether the mouse stays in the window when it is pushed far to the left.
fn is_mouse_kept_in(window: &Window, area: IRect) -> bool {
    window.run("xdotool mousemove_relative -- -1500 0");
    let said = window.run("xdotool getmouselocation --shell");
    let x = said.lines().find_map(|line| line.strip_prefix("X=")?.parse::<i32>().ok());
    x >= Some(area.min.x)
}

#[test]
#[ignore = "needs the packages of `cargo xtask setup`"]
fn the_mouse_is_confined_and_captured_while_the_window_has_the_focus() {
    let Some(window) = Window::of_app("the_mouse_is_confined_and_captured", example::app()) else { return };
    window.run("xdotool windowmove $ID 200 100");
    let area = eventually("the window has moved", || Some(window.area()).filter(|area| area.min.x >= 200));
    let wait_until_kept_in = |what: &str, is_kept: bool| {
        eventually(what, || (is_mouse_kept_in(&window, area) == is_kept).then_some(()));
    };
    wait_until_kept_in("it is free at first", false);

    window.run("xdotool mousemove --window $ID 640 360 key m");
    wait_until_kept_in("it is confined", true);
    window.run("xdotool mousemove --window $ID 402 202");
    eventually("the game still hears where it is", || {
        window.folder.read("run.replay").contains("mouse 100 50").then_some(())
    });
    window.run("wmctrl -k on");
    wait_until_kept_in("it is let go with the focus", false);
    window.run("wmctrl -k off");
    window.run("wmctrl -i -a $ID");
    wait_until_kept_in("it is confined again", true);

    // It lies at the left edge, and yet moves further left. A pixel of the canvas is four of the window.
    window.run("xdotool key p m");
    let start = window.later()["x"].as_f64().unwrap();
    window.run("xdotool mousemove_relative -- -202 0");
    window.wait("the captured mouse moves the square", |tick| tick["x"] == start - 50.5);
    // It goes further to the right than from the middle of the window to its edge.
    for (pixels, x) in [(400, 49.5), (400, 149.5), (-600, -0.5)] {
        window.run(&format!("xdotool mousemove_relative -- {pixels} 0"));
        window.wait("each motion counts once", |tick| tick["x"] == start + x);
    }
    assert!(is_mouse_kept_in(&window, area));

    window.run("xdotool key m");
    wait_until_kept_in("it is free at last", false);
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
