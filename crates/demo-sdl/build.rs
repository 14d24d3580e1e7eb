//! Stops with one clear message where SDL2 is missing; the `sdl2` crate would leave that to the linker.

use std::env;
use std::path::PathBuf;
use std::process::Command;

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    let variable = |name| env::var(name).unwrap_or_default();
    let folder = PathBuf::from(variable("OUT_DIR"));
    std::fs::write(folder.join("probe.rs"), "fn main() {}")?;
    // Linking an empty program asks exactly the question that the real link will.
    let mut probe = Command::new(variable("RUSTC"));
    probe.current_dir(folder).args(["probe.rs", "-l", "SDL2", "--target", &variable("TARGET")]);
    probe.args(variable("CARGO_ENCODED_RUSTFLAGS").split('\x1f').filter(|flag| !flag.is_empty()));
    probe.args(env::var("RUSTC_LINKER").map(|linker| format!("-Clinker={linker}")));
    if !probe.output()?.status.success() {
        println!(
            "cargo::error=SDL2 is not installed: run `cargo xtask setup` (or use `cargo run -p demo-mq`, which needs nothing)"
        );
    }
    Ok(())
}
