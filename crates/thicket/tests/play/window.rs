//! Thicket in a real window.

#![cfg(target_os = "linux")]

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use lutin::prelude::*;

#[test]
#[ignore = "needs `cargo xtask setup`"]
fn a_window_shows_the_swarm_as_the_tests_see_it() {
    let mut xvfb = Command::new("Xvfb");
    xvfb.args(["-displayfd", "1", "-noreset", "-nolisten", "tcp"]).stdout(Stdio::piped());
    let mut xvfb = xvfb.spawn().expect("Xvfb");
    let display = BufReader::new(xvfb.stdout.take().unwrap()).lines().next().unwrap().unwrap();

    let folder = env!("CARGO_TARGET_TMPDIR");
    let mut game = Command::new(env!("CARGO_BIN_EXE_thicket"));
    game.env("DISPLAY", format!(":{display}")).env_remove("WAYLAND_DISPLAY");
    game.args([
        "--replay",
        "tests/swarm.replay",
        "--ticks",
        "480",
        "--render",
        "cpu",
        "--no-hud",
        "--screenshot",
    ]);
    let status = game.arg(format!("{folder}/thicket-window.png")).status();
    xvfb.kill().unwrap();
    xvfb.wait().unwrap();

    assert!(status.unwrap().success());
    let shown = Assets::folder(folder).image("thicket-window.png").unwrap();
    assert!(shown.pixels() == Assets::folder("tests/pictures").image("swarm.png").unwrap().pixels());
}
