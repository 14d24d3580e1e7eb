//! A game of `lutin new`, packaged for the web and for Linux.

use std::path::Path;

use super::expect_in;
use crate::outside::Outside;
use crate::shell::{self, Result};
use crate::wasm::Toolchain;

const PROJECT: &str = "elsewhere/little-game";
/// In bytes.
const LARGEST_WASM: u64 = 2_500_000;
/// How the template builds its assets in.
const EMBEDDING: &str = r#"lutin::embed!("$CARGO_MANIFEST_DIR/assets")"#;

pub fn package(outside: &Outside, lutin: &Path, url: &str, wasm: &Toolchain) -> Result {
    shell::run(outside.program(lutin, "new little-game --lutin").arg(url))?;
    for_the_web(outside, lutin, wasm)?;
    for_linux(outside, lutin)
}

/// With the template's own profile, as that decides its size.
fn for_the_web(outside: &Outside, lutin: &Path, wasm: &Toolchain) -> Result {
    let mut package = outside.package(lutin, PROJECT, "web");
    wasm.hand_to(&mut package);
    shell::run(&mut package)?;
    shell::run(&mut outside.command("", "unzip -q dist/little-game-web.zip -d site"))?;
    expect_in(&outside.path("site/index.html"), &["<title>Little Game</title>"])?;
    expect_in(&outside.path("site/THIRD-PARTY-LICENSES.txt"), &["\nkira ", "\nlutin-core "])?;
    let size = outside.path("site/game.wasm").metadata().map_err(|error| error.to_string())?.len();
    if size >= LARGEST_WASM {
        return Err(format!("the template's wasm is {size} bytes, and must be under {LARGEST_WASM}"));
    }
    if outside.path("site/game-files").exists() {
        return Err("the assets are embedded, and were packed again beside the program".into());
    }
    Ok(())
}

/// As a game on SDL2 that has not embedded its assets. They must come with it, and SDL2 must not be needed.
fn for_linux(outside: &Outside, lutin: &Path) -> Result {
    replace_in(outside, "src/lib.rs", EMBEDDING, r#"lutin::Assets::folder("assets")"#)?;
    replace_in(outside, "Cargo.toml", r#"["macroquad"]"#, r#"["sdl"]"#)?;
    shell::run(outside.package(lutin, PROJECT, "linux").arg("--config").arg(outside.path("quick.toml")))?;
    shell::run(&mut outside.command("", "tar -xzf dist/little-game-linux.tar.gz"))?;
    expect_in(&outside.path("little-game/README.txt"), &["glibc 2."])?;
    outside.expect_links("little-game/little-game", &["libasound", "libudev"])?;
    let arguments = "--replay little-game/tests/run.replay --ticks 200";
    shell::run(&mut outside.program("little-game/little-game", arguments))
}

fn replace_in(outside: &Outside, file: &str, old: &str, new: &str) -> Result {
    let path = format!("{PROJECT}/{file}");
    expect_in(&outside.path(&path), &[old])?;
    outside.write(&path, &outside.read(&path)?.replace(old, new))
}
