//! Burrow in a real window.

#![cfg(target_os = "linux")]

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use lutin::prelude::*;

#[test]
#[ignore = "needs `cargo xtask setup`"]
fn the_recording_plays_to_the_ending_in_a_window() {
    let mut xvfb = Command::new("Xvfb");
    xvfb.args(["-displayfd", "1", "-noreset", "-nolisten", "tcp"]).stdout(Stdio::piped());
    let mut xvfb = xvfb.spawn().expect("Xvfb");
    let display = BufReader::new(xvfb.stdout.take().unwrap()).lines().next().unwrap().unwrap();

    let recording = "tests/whole-game.replay";
    let ticks = lutin::internal::Replay::load(recording).unwrap().last_tick().to_string();
    let folder = env!("CARGO_TARGET_TMPDIR");
    let mut game = Command::new(env!("CARGO_BIN_EXE_burrow"));
    game.env("DISPLAY", format!(":{display}")).env_remove("WAYLAND_DISPLAY");
    game.args(["--replay", recording, "--ticks", &ticks, "--render", "cpu", "--no-hud", "--screenshot"]);
    let status = game.arg(format!("{folder}/burrow-window.png")).status();
    xvfb.kill().unwrap();
    xvfb.wait().unwrap();

    assert!(status.unwrap().success());
    let shown = Assets::folder(folder).image("burrow-window.png").unwrap();
    assert!(shown.pixels() == Assets::folder("tests").image("ending.png").unwrap().pixels());
}
