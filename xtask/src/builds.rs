//! Timing the software renderer in each build that a game gets, beside the one that the benchmarks use.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::shell::{self, Result};
use crate::wasm;

const FOLDER: &str = "target/bench-builds";
const TEMPLATE: &str = "crates/cli/templates/common/Cargo.toml.in";
/// What `lutin web` adds, in `crates/cli/src/ship/game.rs`.
const WEB_FLAGS: &str = "-Ctarget-feature=+simd128";
const TURNS: usize = 3;

/// A package in a folder of `FOLDER`, for `crates/bench/src/frames.rs` alone. Its profiles follow.
const MANIFEST: &str = r#"
[package]
name = "frames"
edition = "2024"

[[bin]]
name = "frames"
path = "../../../crates/bench/src/frames.rs"

[dependencies]
base64 = "0.22"
flate2 = { version = "1", default-features = false, features = ["zlib-rs"] }
lutin = { path = "../../../crates/lutin", features = ["shaders"] }

[workspace]
"#;

/// One line that the program prints.
struct Timing {
    scene: String,
    millis: f64,
    checksum: String,
}

pub fn compare() -> Result {
    if !shell::is_on_path("node") {
        return Err("this needs Node.js, to run wasm".into());
    }
    let toolchain = wasm::provide(false)?;
    let plain = write_package("plain", "")?;
    let game = write_package("game", &game_profiles("frames")?)?;
    build(shell::command("cargo build --release"), &plain)?;
    build(shell::command("cargo build --release"), &game)?;
    build(shell::command("cargo build"), &game)?;
    let mut for_web = toolchain.cargo("build --release");
    for_web.env("RUSTFLAGS", WEB_FLAGS);
    build(for_web, &game)?;

    let mut node = shell::command("node crates/bench/src/frames.mjs");
    node.arg(game.join("target").join(wasm::TARGET).join("release/frames.wasm"));
    let columns = best_times(&mut [
        shell::program(plain.join("target/release/frames")),
        shell::program(game.join("target/release/frames")),
        shell::program(game.join("target/debug/frames")),
        node,
    ])?;
    println!("\nMilliseconds a frame on one thread, and the speed as a part of the first column's.\n");
    println!("| scene | cargo's own release | a game's release | a game's dev | a game's wasm |");
    println!("|---|---|---|---|---|");
    for (row, first) in columns[0].iter().enumerate() {
        print!("| {} | {:.2} |", first.scene, first.millis);
        for column in &columns[1..] {
            let same_picture = column.get(row).filter(|timing| timing.checksum == first.checksum);
            let timing = same_picture.ok_or(format!("the builds draw {:?} differently", first.scene))?;
            print!(" {:.2} ({:.2}) |", timing.millis, first.millis / timing.millis);
        }
        println!();
    }
    Ok(())
}

/// The profiles that `lutin new` writes. They end its manifest.
pub fn game_profiles(package: &str) -> Result<String> {
    let template =
        fs::read_to_string(shell::root().join(TEMPLATE)).map_err(|error| format!("{TEMPLATE}: {error}"))?;
    let start = template.find("[profile.").ok_or(format!("{TEMPLATE} has no profile"))?;
    Ok(template[start..].replace("{{name}}", package))
}

fn write_package(name: &str, profiles: &str) -> Result<PathBuf> {
    let folder = shell::root().join(FOLDER).join(name);
    fs::create_dir_all(&folder)
        .and_then(|()| fs::write(folder.join("Cargo.toml"), format!("{MANIFEST}\n{profiles}")))
        // For the same versions as the workspace has.
        .and_then(|()| fs::copy(shell::root().join("Cargo.lock"), folder.join("Cargo.lock")))
        .map_err(|error| format!("{}: {error}", folder.display()))?;
    Ok(folder)
}

fn build(mut cargo: Command, package: &Path) -> Result {
    shell::run(cargo.current_dir(package).env("CARGO_TARGET_DIR", package.join("target")))
}

/// The programs take turns, so that a busy moment of the machine does not fall on one alone.
fn best_times(programs: &mut [Command]) -> Result<Vec<Vec<Timing>>> {
    let mut best = programs.iter_mut().map(time).collect::<Result<Vec<_>>>()?;
    for _ in 1..TURNS {
        for (program, timings) in programs.iter_mut().zip(&mut best) {
            for (so_far, new) in timings.iter_mut().zip(time(program)?) {
                so_far.millis = so_far.millis.min(new.millis);
            }
        }
    }
    Ok(best)
}

fn time(program: &mut Command) -> Result<Vec<Timing>> {
    let printed = shell::output(program).ok_or(format!("{program:?} failed"))?;
    let parse = |line: &str| {
        let mut parts = line.split('\t');
        Some(Timing {
            scene: parts.next()?.into(),
            millis: parts.next()?.parse().ok()?,
            checksum: parts.next()?.into(),
        })
    };
    printed.lines().map(|line| parse(line).ok_or(format!("{program:?} printed {line:?}"))).collect()
}
