//! The other platforms, as far as x86-64 Linux can try them, and the archives of `lutin package`.

mod arm;
mod template;
mod windows;

use std::path::{Path, PathBuf};
use std::thread::{self, ScopedJoinHandle};

use crate::checks::EVERYTHING;
use crate::outside::Outside;
use crate::shell::{self, Result, command};
use crate::{needs, setup, wasm};

const MACOS: &str = "aarch64-apple-darwin";
/// The platformer from its first tick to its ending, as Linux recorded it. It is named from the folder `elsewhere`.
const WHOLE_GAME: &str = "--headless --replay ../lutin/crates/scenes/tests/recordings/whole-game.replay";

/// Installs the linkers, the emulators and Rust's targets.
pub fn set_up() -> Result {
    if !cfg!(all(target_os = "linux", target_arch = "x86_64")) {
        return Err("the other platforms are tried on x86-64 Linux".into());
    }
    setup::install(needs::PLATFORMS, true)?;
    shell::run(&mut command(&format!("rustup target add {} {} {MACOS}", windows::TARGET, arm::TARGET)))
}

pub fn check() -> Result {
    set_up()?;
    let wasm = wasm::provide(true)?;
    let lutin = build_command()?;
    let outside = Outside::new("platforms")?;
    let url = outside.commit_working_tree()?;

    // An emulator keeps one core busy, so the builds go on beside it.
    thread::scope(|scope| {
        arm::build(&outside)?;
        let on_arm = scope.spawn(|| arm::play(&outside));
        windows::package(&outside, &lutin)?;
        let on_windows = scope.spawn(|| windows::play(&outside));
        template::package(&outside, &lutin, &url, &wasm)?;
        lint_for_macos(&outside)?;
        joined(on_arm).and(joined(on_windows))
    })?;
    println!("Windows, Arm, macOS and the packaged games passed");
    Ok(())
}

/// Builds the `lutin` command as the tests do, so that after them there is nothing to build.
fn build_command() -> Result<PathBuf> {
    shell::cargo(&format!("test {EVERYTHING} --no-run --test command"))?;
    let this_program = std::env::current_exe().map_err(|error| error.to_string())?;
    Ok(this_program.with_file_name("lutin"))
}

fn lint_for_macos(outside: &Outside) -> Result {
    let arguments =
        format!("--release --locked --target {MACOS} -p demo-mq --features audio,pads -- -D warnings");
    shell::run(&mut outside.clippy("lutin", &arguments))
}

fn joined(thread: ScopedJoinHandle<Result>) -> Result {
    thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}

/// Fails unless a file has each of these texts in it.
fn expect_in(file: &Path, texts: &[&str]) -> Result {
    let contents = std::fs::read_to_string(file).map_err(|error| format!("{}: {error}", file.display()))?;
    match texts.iter().find(|text| !contents.contains(**text)) {
        Some(text) => Err(format!("{} lacks {text:?}", file.display())),
        None => Ok(()),
    }
}
