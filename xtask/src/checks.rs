//! All that must pass.

use crate::shell::{self, Result, cargo, command};
use crate::{needs, packages, wasm};

pub const EVERYTHING: &str = "--workspace --all-features --locked";

pub fn all(may_skip: bool) -> Result {
    let (on_linux, wasm) = (cfg!(target_os = "linux"), wasm::find());
    let has_browser = wasm.is_some() && needs::CHROMIUM.is_met();
    let skipped = [
        (on_linux, "the tests of real windows and of the packages, which need Linux"),
        (wasm.is_some(), "clippy for wasm32, which needs `cargo xtask setup --web`"),
        (
            on_linux && has_browser,
            "the browser test, which needs wasm32 and Chromium: `cargo xtask setup --web`",
        ),
        (
            on_linux && is_oldest_rust(),
            concat!("the API listing, which needs Linux and Rust ", env!("CARGO_PKG_RUST_VERSION")),
        ),
    ];
    let skipped: Vec<_> = skipped.iter().filter(|(can_run, _)| !can_run).map(|(_, what)| what).collect();
    if let (Some(what), false) = (skipped.first(), may_skip) {
        return Err(format!("--no-skip, but this would be skipped: {what}"));
    }

    cargo("fmt --all --check")?;
    cargo(&format!("clippy {EVERYTHING} --all-targets -- -D warnings"))?;
    if let Some(wasm) = &wasm {
        shell::run(&mut wasm.clippy("--release --locked --package demo-mq --features audio -- -D warnings"))?;
    }
    shell::run(command(&format!("cargo doc {EVERYTHING} --no-deps")).env("RUSTDOCFLAGS", "-D warnings"))?;

    let mut tests = command(&format!("cargo test {EVERYTHING} --no-fail-fast --"));
    // The ignored tests are those that need system packages.
    tests.args(on_linux.then_some("--include-ignored"));
    match wasm.filter(|_| has_browser) {
        Some(wasm) => wasm.hand_to(&mut tests),
        None => _ = tests.args(["--skip", "in_a_browser"]),
    }
    // Each takes minutes.
    if may_skip {
        tests.args(["--skip", "plays_in_release", "--skip", "the_explorer_finishes_burrow"]);
        tests.args(["--skip", "the_explorer_finds_a_mole", "--skip", "a_new_game_is_edited_live"]);
    }
    shell::run(&mut tests)?;
    if on_linux && is_oldest_rust() {
        api()?;
    }
    // It builds every crate several times over, which takes as long as all the rest.
    if on_linux && !may_skip {
        packages::check()?;
    }

    skipped.iter().for_each(|what| println!("skipped: {what}"));
    if may_skip {
        println!(
            "skipped: the packages, a release build, live editing and exploring burrow, which --no-skip adds"
        );
    }
    if std::env::var_os("LUTIN_CORPUS").is_none() {
        println!("skipped: other people's files, which are no part of this repository; see LUTIN_CORPUS");
    }
    println!("all checks passed");
    Ok(())
}

pub fn api() -> Result {
    match is_oldest_rust() {
        true => cargo("run --quiet --locked --package api"),
        false => Err(concat!("the API listing needs Rust ", env!("CARGO_PKG_RUST_VERSION")).into()),
    }
}

/// The listing is read from rustdoc's JSON, whose format changes from one Rust to the next.
fn is_oldest_rust() -> bool {
    let version = shell::output(&mut command("rustc --version")).unwrap_or_default();
    version.starts_with(concat!("rustc ", env!("CARGO_PKG_RUST_VERSION"), "."))
}
