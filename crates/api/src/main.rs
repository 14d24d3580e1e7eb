//! Holds lutin's public API to the listings beside this crate, so that no break goes unnoticed.

use std::collections::BTreeSet;
use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::{env, fs};

const CRATES: [&str; 9] = [
    "lutin",
    "lutin_audio",
    "lutin_core",
    "lutin_formats",
    "lutin_macroquad",
    "lutin_runner",
    "lutin_sdl",
    "lutin_soft",
    "lutin_testing",
];
/// Set where this program stands in for rustdoc.
const AS_RUSTDOC: &str = "LUTIN_API_AS_RUSTDOC";
/// What the compiler implements of its own accord, and no game relies on.
const UNLISTED_TRAITS: [&str; 5] =
    ["Freeze for", "Unpin for", "UnwindSafe for", "StructuralPartialEq for", "!core::"];

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result<ExitCode> {
    // Only rustdoc is let use its unstable JSON: build scripts that saw the variable would have all built again.
    if env::var_os(AS_RUSTDOC).is_some() {
        let status =
            Command::new("rustdoc").args(env::args_os().skip(1)).env("RUSTC_BOOTSTRAP", "1").status()?;
        return Ok(ExitCode::from(u8::from(!status.success())));
    }
    let (folder, is_accepting) =
        (describe_crates()?, env::var("LUTIN_ACCEPT").is_ok_and(|value| value == "1"));
    let mut is_same = true;
    for name in CRATES {
        let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("{name}.txt"));
        let now = listing(&folder.join(format!("{name}.json")))?;
        if is_accepting {
            fs::write(&path, &now)?;
        }
        let before = fs::read_to_string(&path)?;
        let [before, now] = [&before, &now].map(|text| text.lines().collect::<BTreeSet<_>>());
        before.difference(&now).for_each(|line| println!("gone, which breaks games: {line}"));
        now.difference(&before).for_each(|line| println!("new, and then for good: {line}"));
        is_same &= before == now;
    }
    if !is_same {
        return Err("the public API is not as listed; if that is meant, run again with LUTIN_ACCEPT=1".into());
    }
    println!("the public API is as listed");
    Ok(ExitCode::SUCCESS)
}

/// Returns the folder of rustdoc's JSON files.
fn describe_crates() -> Result<PathBuf> {
    let (this, mut cargo) = (env::current_exe()?, Command::new(env!("CARGO")));
    cargo.args("doc --quiet --workspace --all-features --locked --no-deps --lib".split(' '));
    cargo
        .env("RUSTDOC", &this)
        .env(AS_RUSTDOC, "1")
        .env("RUSTDOCFLAGS", "-Zunstable-options --output-format=json");
    // Build scripts that watch these would run again.
    for (name, _) in env::vars_os() {
        if ["CARGO_PKG_", "CARGO_MANIFEST_"].iter().any(|prefix| name.to_string_lossy().starts_with(prefix)) {
            cargo.env_remove(name);
        }
    }
    cargo.status()?.success().then_some(()).ok_or("rustdoc failed")?;
    Ok(this.ancestors().nth(2).ok_or("no target folder")?.join("doc"))
}

fn listing(json: &Path) -> Result<String> {
    let api = public_api::Builder::from_rustdoc_json(json).omit_blanket_impls(true).build()?;
    let lines = api.items().map(|item| format!("{item}\n"));
    Ok(lines.filter(|line| !UNLISTED_TRAITS.iter().any(|name| line.contains(name))).collect())
}
