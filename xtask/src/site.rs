//! The project's web site: the demo, with each game in a folder of its own.

use std::path::PathBuf;

use crate::shell::{self, Result};
use crate::wasm;

/// `flags` are those of `lutin web`.
pub fn build(flags: &[&str]) -> Result {
    let toolchain = wasm::provide(true)?;
    let lutin_web = || -> Result<_> {
        let mut lutin = shell::cargo_here("run --locked --package lutin-cli -- web")?;
        toolchain.hand_to(&mut lutin);
        Ok(lutin)
    };
    for game in ["burrow", "thicket"] {
        let game_folder = folder(flags)?.join(game);
        shell::run(lutin_web()?.arg("-o").arg(game_folder).args(["--", "--locked", "--package", game]))?;
    }
    // Last, as this one may go on to serve.
    shell::run(lutin_web()?.args(flags).args(["--", "--locked", "--package", "demo-mq"]))
}

/// Where the demo goes.
fn folder(flags: &[&str]) -> Result<PathBuf> {
    if let Some(pair) = flags.windows(2).find(|pair| matches!(pair[0], "-o" | "--output")) {
        return Ok(pair[1].into());
    }
    let this_program = std::env::current_exe().map_err(|error| error.to_string())?;
    let target_folder = this_program.ancestors().nth(2).ok_or("xtask is in no target folder")?;
    Ok(target_folder.join("web"))
}
