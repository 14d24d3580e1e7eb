//! Having rustdoc describe the crates in JSON.
//!
//! That output is unstable, so it needs `RUSTC_BOOTSTRAP`. If cargo were given the variable, build scripts would see it
//! and everything would be built again. So cargo is told to run this program as its rustdoc, which then sets it.

use std::env;
use std::path::PathBuf;
use std::process::Command;

use crate::{CRATES, Result};

/// Set while cargo runs this program in place of rustdoc.
const STANDS_IN: &str = "LUTIN_API_AS_RUSTDOC";

/// Runs rustdoc, and returns the folder of its JSON files.
pub fn describe_crates() -> Result<PathBuf> {
    let this_program = env::current_exe()?;
    let mut cargo = Command::new(env!("CARGO"));
    // With the features of the other checks, it finds the dependencies checked already.
    cargo.args("doc --quiet --workspace --all-features --locked --no-deps --lib".split(' '));
    cargo.env("RUSTDOC", &this_program).env(STANDS_IN, "1");
    run(cargo.env("RUSTDOCFLAGS", "-Zunstable-options --output-format=json"))?;
    let target_folder = this_program.ancestors().nth(2).ok_or("this program is not in a target folder")?;
    Ok(target_folder.join("doc"))
}

pub fn is_called_by_cargo() -> bool {
    env::var_os(STANDS_IN).is_some()
}

/// Runs the real rustdoc with this program's arguments, unless they name a crate that is not listed.
pub fn stand_in() -> Result {
    let crate_name = env::args_os().skip_while(|argument| argument != "--crate-name").nth(1);
    if crate_name.is_some_and(|name| !CRATES.iter().any(|listed| name == *listed)) {
        return Ok(());
    }
    run(Command::new("rustdoc").args(env::args_os().skip(1)).env("RUSTC_BOOTSTRAP", "1"))
}

fn run(command: &mut Command) -> Result {
    let has_succeeded = command.status()?.success();
    if has_succeeded { Ok(()) } else { Err(format!("{:?} failed", command.get_program()).into()) }
}
