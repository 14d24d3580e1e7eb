//! Typing into a real window: layouts, dead keys, repeats and the clipboard.

#[expect(dead_code, reason = "its `main` is not called")]
#[path = "../../../examples/name_entry.rs"]
mod name_entry;

use std::process::Stdio;

use lutin_testing::Harness;

use super::process::{Process, eventually};
use super::window::Window;

/// X's numbers for two keys of a French keyboard.
const E_ACUTE: u8 = 11;
const DEAD_CIRCUMFLEX: u8 = 34;

/// The name entry example in a window, with its field open.
fn open(test: &str) -> Option<Window> {
    Window::of_app(test, name_entry::app())
}

#[track_caller]
fn wait_for_name(window: &Window, name: &str) {
    window.wait(&format!("the name is {name:?}"), |tick| tick["name"] == name);
}

/// Holds a key for some ticks, as a finger does. Repeats are off, so a slow machine changes nothing.
fn strike(window: &Window, key: u8) {
    window.run(&format!("xdotool keydown {key}"));
    window.later();
    window.run(&format!("xdotool keyup {key}"));
}

/// Has the clipboard hold these bytes for as long as the returned process lives.
fn copy(window: &Window, bytes: &[u8]) -> Process {
    window.folder.write("copied", bytes);
    let mut owner = window.command("xclip -quiet -selection clipboard");
    owner.arg(window.folder.path("copied")).stdout(Stdio::null()).stderr(Stdio::null());
    let owner = Process(owner.spawn().expect("xclip"));
    eventually("the clipboard is set", || {
        (window.command("xclip -out -selection clipboard").output().unwrap().stdout == bytes).then_some(())
    });
    owner
}

#[test]
#[ignore = "needs the packages of `cargo xtask setup`"]
fn typing_follows_the_layout_with_its_accents_and_plays_back() {
    let Some(mut window) = open("typing_follows_the_layout_with_its_accents_and_plays_back") else { return };
    window.run("xdotool key Z o minus space numbersign quotedbl");
    wait_for_name(&window, "Zo- #\"");

    window.run("setxkbmap fr");
    window.run(&format!("xset -r {DEAD_CIRCUMFLEX}"));
    window.later();
    window.run(&format!("xdotool key {E_ACUTE}"));
    strike(&window, DEAD_CIRCUMFLEX);
    window.run("xdotool key e keydown Shift_L");
    strike(&window, DEAD_CIRCUMFLEX);
    window.run("xdotool keyup Shift_L key U EuroSign");
    wait_for_name(&window, "Zo- #\"éêÜ€");

    window.run("xdotool key Left BackSpace Return");
    window.wait("Enter finishes", |tick| tick["greeting"] == "Hello, Zo- #\"éê€!");
    window.run("wmctrl -i -c $ID");
    window.wait_for_exit();
    let again = Harness::replay(name_entry::app(), window.folder.path("run.replay"));
    assert_eq!(again.game().greeting, "Hello, Zo- #\"éê€!");
}

#[test]
#[ignore = "needs the packages of `cargo xtask setup`"]
fn held_keys_repeat_and_only_an_open_field_is_pasted_into() {
    let Some(mut window) = open("held_keys_repeat_and_only_an_open_field_is_pasted_into") else { return };
    for (key, name) in [("a", "a".repeat(24)), ("BackSpace", String::new())] {
        window.run(&format!("xdotool keydown {key}"));
        wait_for_name(&window, &name);
        window.run(&format!("xdotool keyup {key}"));
    }

    let _first = copy(&window, "日本\nZoé\n".as_bytes());
    window.run("xdotool key ctrl+v");
    wait_for_name(&window, "日本 Zoé");
    window.run("xdotool key shift+Insert");
    wait_for_name(&window, "日本 Zoé日本 Zoé");
    let _not_utf8 = copy(&window, b"\xff");
    window.run("xdotool key ctrl+v");
    window.later();
    window.run("xdotool key Return");
    window.wait("Enter finishes", |tick| tick["greeting"] != "");

    let _second = copy(&window, b"secret");
    window.later();
    window.run("xdotool key ctrl+v");
    eventually("V is a key again", || window.folder.read("run.replay").contains("+v").then_some(()));
    window.run("wmctrl -i -c $ID");
    window.wait_for_exit();
    assert!(!window.folder.read("run.replay").contains("secret"));
}
