//! The project's chores: `cargo xtask help`. It has no dependencies, so that it starts at once on a new machine.

mod builds;
mod checks;
mod needs;
mod outside;
mod packages;
mod platforms;
mod reloads;
mod setup;
mod shell;
mod site;
mod wasm;

use std::process::ExitCode;

use crate::shell::Result;

const HELP: &str = "\
cargo xtask setup [--no-install] [--web]          install the system packages that are missing, or only name them;
                                                  with --web, Chromium and Rust for wasm32 too
cargo xtask setup --platforms                     install what `cargo xtask platforms` needs
cargo xtask test-all [--no-install] [--no-skip]   setup, rustfmt, clippy, rustdoc and the tests;
                                                  with --no-skip, the packages and the slow tests too
cargo xtask web [--serve] [--port N] [-o FOLDER]  build the demo and the games for a browser, in target/web
cargo xtask packages                              package the crates, and use them from outside as a newcomer would
cargo xtask platforms                             run on Windows (Wine) and Arm (QEMU), check macOS, and package a game
cargo xtask api                                   compare the public API with crates/api/public-api.txt;
                                                  with LUTIN_ACCEPT=1, write that file anew
cargo xtask bench-builds                          time the software renderer in a game's profiles, and in wasm
cargo xtask bench-reloads [WORD...]               time an edit under `lutin dev`, beside a bare `cargo build`
cargo xtask bench [--json FILE] [--chart FILE.svg] [CASE...]   lutin beside its peers";

fn main() -> ExitCode {
    let arguments: Vec<String> =
        std::env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned()).collect();
    let result = run(&arguments.iter().map(String::as_str).collect::<Vec<_>>());
    result.inspect_err(|error| eprintln!("error: {error}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn run(words: &[&str]) -> Result {
    let has = |flag| words.contains(&flag);
    let are_among = |flags: &[&str], known: &[&str]| flags.iter().all(|flag| known.contains(flag));
    match words {
        [] | [.., "help" | "--help" | "-h"] => {
            println!("{HELP}");
            Ok(())
        }
        ["setup", flags @ ..] if are_among(flags, &["--no-install", "--web"]) => {
            setup::run(!has("--no-install"))?;
            if has("--web") { setup::for_web(!has("--no-install")) } else { Ok(()) }
        }
        ["setup", "--platforms"] => platforms::set_up(),
        ["test-all", flags @ ..] if are_among(flags, &["--no-install", "--no-skip"]) => {
            setup::run(!has("--no-install"))?;
            checks::all(!has("--no-skip"))
        }
        ["web", flags @ ..] => site::build(flags),
        ["bench-builds"] => builds::compare(),
        ["bench-reloads", words @ ..] => setup::run(true).and_then(|()| reloads::compare(words)),
        ["packages"] => setup::run(true).and_then(|()| packages::check()),
        ["platforms"] => setup::run(true).and_then(|()| platforms::check()),
        ["api"] => setup::run(true).and_then(|()| checks::api()),
        ["bench", flags @ ..] => {
            setup::for_bench()?;
            shell::run(shell::cargo_here("run --release --locked --package bench --")?.args(flags))
        }
        _ => Err(format!("unknown task {words:?}; see `cargo xtask help`")),
    }
}
