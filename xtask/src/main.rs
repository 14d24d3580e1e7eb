//! The project's chores: `cargo xtask help`. It has no dependencies, so that it starts at once on a new machine.

mod packages;
mod setup;
mod shell;

use std::process::ExitCode;

use crate::shell::{Result, cargo};

const HELP: &str = "\
cargo xtask setup [--no-install]      install the system packages that are missing, or only name them
cargo xtask test-all [--no-install]   setup, then rustfmt, clippy, and all tests and doctests
cargo xtask bench [--json FILE] [--chart FILE.svg] [CASE...]   lutin beside its peers";

fn main() -> ExitCode {
    let arguments: Vec<String> =
        std::env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned()).collect();
    let result = match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["setup"] => setup::run(true),
        ["setup", "--no-install"] => setup::run(false),
        ["test-all"] => test_all(true),
        ["test-all", "--no-install"] => test_all(false),
        [] | [.., "help" | "--help" | "-h"] => {
            println!("{HELP}");
            Ok(())
        }
        ["bench", ..] => bench(&arguments[1..]),
        _ => Err(format!("unknown task {arguments:?}; see `cargo xtask help`")),
    };
    result.inspect_err(|error| eprintln!("error: {error}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn bench(arguments: &[String]) -> Result {
    setup::run(true)?;
    // From here, so that the files that it writes go where the user means.
    let here = std::env::current_dir().map_err(|error| error.to_string())?;
    shell::run(
        shell::command("cargo run --release --locked --package bench --").args(arguments).current_dir(here),
    )
}

fn test_all(may_install: bool) -> Result {
    setup::run(may_install)?;
    cargo("fmt --all --check")?;
    cargo("clippy --workspace --all-targets --all-features --locked -- -D warnings")?;
    // The ignored tests are those that need the packages above.
    let on_linux = cfg!(target_os = "linux");
    cargo(&format!(
        "test --workspace --all-features --locked --no-fail-fast{}",
        if on_linux { " -- --include-ignored" } else { "" }
    ))?;
    if std::env::var_os("LUTIN_CORPUS").is_none() {
        println!("skipped: the corpus of real files, as LUTIN_CORPUS is not set");
    }
    if !on_linux {
        println!("skipped: the tests of real windows, which need Linux");
    }
    println!("all checks passed");
    Ok(())
}
