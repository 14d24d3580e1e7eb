//! Stands in for rustdoc, and lets it alone write its unstable JSON. Build scripts that saw the variable would have
//! everything built again.

use std::process::{Command, ExitCode};

fn main() -> std::io::Result<ExitCode> {
    let status =
        Command::new("rustdoc").args(std::env::args_os().skip(1)).env("RUSTC_BOOTSTRAP", "1").status()?;
    Ok(ExitCode::from(u8::from(!status.success())))
}
