//! `lutin dev` in a real window, on a game fresh from `lutin new`.

#![cfg(target_os = "linux")]

#[path = "../../../scenes/tests/backend/display.rs"]
mod display;
#[path = "../../../scenes/tests/backend/process.rs"]
mod process;
mod rig;
mod steps;

use std::process::Command;

use rig::Author;

const LUTIN: &str = env!("CARGO_BIN_EXE_lutin");

/// It is one test, as the game's first build takes minutes.
#[test]
#[ignore = "needs `cargo xtask setup`"]
fn a_new_game_is_edited_live() {
    let mut author = Author::with_new_game();
    steps::add_fields(&mut author);
    steps::change_a_constant(&mut author);
    steps::hold_a_key_through_a_reload(&mut author);
    steps::edit_the_map(&mut author);
    steps::edit_what_play_has_made(&mut author);
    steps::break_the_build(&mut author);
    steps::panic(&mut author);
    steps::hang(&mut author);
    steps::kill_the_game(&mut author);
    steps::scrub_and_take_over(&mut author);
    steps::inspect(&mut author);
    steps::loop_a_jump(&mut author);
    steps::save_a_test(&mut author);
    steps::start_from_a_moment(&mut author);
    steps::use_real_saves(&mut author);
    steps::opt_out(&mut author);
    steps::kill_the_command(&mut author);
}

#[test]
fn it_says_what_is_wrong_with_the_folder_or_the_display() {
    let folder = tempfile::tempdir().unwrap();
    let refuses = |inner: &str, arguments: &[&str], words: &str| {
        let mut dev = Command::new(LUTIN);
        dev.arg("dev").args(arguments).current_dir(folder.path().join(inner));
        let output = dev.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").output().unwrap();
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.code() == Some(1) && message.contains(words), "{words}: {message}");
    };
    refuses("", &[], "there is no Cargo.toml in this folder");

    let make = |program: &str, arguments: &[&str]| {
        assert!(
            Command::new(program).args(arguments).current_dir(&folder).output().unwrap().status.success()
        );
    };
    make("cargo", &["new", "--vcs=none", "plain"]);
    refuses("plain", &[], "plain is not a lutin game");
    make(LUTIN, &["new", "game"]);
    refuses("game/src", &[], "needs a display");
    refuses("game", &["--package", "other"], "there are: game");
    refuses("game", &["--moment", "boss", "--", "--replay", "a"], "cannot go with --replay");
    refuses("game", &["--moment", "boss"], "boss.moment");
}
