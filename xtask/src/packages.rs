//! Uses lutin from outside the checkout, as a newcomer would: from its packages, and from a git URL.

use std::fs;
use std::process::Command;

use crate::outside::Outside;
use crate::shell::{self, Result};

const VERSION: &str = env!("CARGO_PKG_VERSION");
/// What stands for the repository in the manual's `Cargo.toml`.
const PLACEHOLDER: &str = r#"git = "file:///path/to/lutin""#;

pub fn check() -> Result {
    let outside = Outside::new("packages")?;
    let url = outside.commit_working_tree()?;
    let patches = package(&outside)?;
    play_meadow(&outside, &format!(r#"version = "{VERSION}""#), &patches)?;
    play_meadow(&outside, &format!(r#"git = "{url}""#), "")?;
    install_programs(&outside, &url)?;
    test_templates(&outside, &url)?;
    follow_tutorial(&outside)?;
    run_programs(&outside)?;
    println!("the packages work from outside");
    Ok(())
}

/// Packages the published crates and unpacks them. Returns a table that puts them in the registry's place.
fn package(outside: &Outside) -> Result<String> {
    let names = published()?;
    shell::run(outside.cargo_package()?.args(names.iter().flat_map(|name| ["-p", name])))?;
    let mut patches = "\n[patch.crates-io]\n".to_owned();
    for name in names {
        let folder = format!("{name}-{VERSION}");
        shell::run(&mut outside.command("", &format!("tar -xzf target/package/{folder}.crate")))?;
        for (file, words) in [
            ("LICENSE-MIT", "Permission is hereby granted"),
            ("LICENSE-APACHE", "Apache License"),
            ("README.md", "# lutin"),
            ("Cargo.toml", "\nrust-version = "),
            ("Cargo.toml", "\ndescription = "),
            ("Cargo.toml", "\nlicense = "),
            ("Cargo.toml", "\nkeywords = "),
        ] {
            if !outside.read(&format!("{folder}/{file}"))?.contains(words) {
                return Err(format!("{file} in the package {folder} lacks {words:?}"));
            }
        }
        if outside.path(&format!("{folder}/src/lib.rs")).is_file() {
            patches += &format!("{name} = {{ path = \"../{folder}\" }}\n");
        }
    }
    Ok(patches)
}

fn published() -> Result<Vec<String>> {
    let folders = fs::read_dir(shell::root().join("crates")).map_err(|error| error.to_string())?;
    let manifests =
        folders.filter_map(|folder| fs::read_to_string(folder.ok()?.path().join("Cargo.toml")).ok());
    let published = manifests.filter(|manifest| !manifest.contains("publish = false"));
    Ok(published.filter_map(|manifest| Some(manifest.split('"').nth(1)?.to_owned())).collect())
}

/// Builds a game with the `Cargo.toml` of "Project setup" and no lock file, and plays it on each backend.
fn play_meadow(outside: &Outside, source: &str, patches: &str) -> Result {
    let page = outside.read("lutin/docs/reference/project-setup.md")?;
    let manifest = page.split("```toml\n").nth(1).and_then(|rest| rest.split("```").next());
    let manifest = manifest.filter(|manifest| manifest.contains(PLACEHOLDER));
    let manifest = manifest.ok_or("the page has no Cargo.toml")?.replace(PLACEHOLDER, source) + patches;
    for step in ["rm -rf tutorial", "cp -R lutin/crates/tutorial tutorial"] {
        shell::run(&mut outside.command("", step))?;
    }
    for (backend, libraries) in [("macroquad", &[][..]), ("sdl", &["libSDL2"])] {
        outside
            .write("tutorial/Cargo.toml", &manifest.replace(r#"["macroquad"]"#, &format!("[{backend:?}]")))?;
        shell::run(&mut outside.cargo("tutorial", "build"))?;
        outside.expect_links("target/debug/meadow", libraries)?;
        play(outside, "target/debug/meadow", "")?;
        if libraries.is_empty() {
            shell::run(&mut outside.cargo("tutorial", "test --test play"))?;
        }
    }
    Ok(())
}

fn install_programs(outside: &Outside, url: &str) -> Result {
    let mut install = outside.cargo("", "install --debug --root installed lutin-cli demo-mq demo-sdl --git");
    shell::run(install.arg(url))
}

/// Each game of `lutin new` passes its own tests at once.
fn test_templates(outside: &Outside, url: &str) -> Result {
    for template in ["platformer", "top-down"] {
        let name = format!("my-{template}");
        let mut new =
            outside.program("installed/bin/lutin", &format!("new {name} --template {template} --lutin"));
        shell::run(new.arg(url))?;
        let folder = format!("elsewhere/{name}");
        shell::run(&mut outside.command(&folder, "cargo fmt --check"))?;
        shell::run(&mut in_template(outside, &folder, "test"))?;
    }
    Ok(())
}

fn in_template(outside: &Outside, folder: &str, task: &str) -> Command {
    let mut cargo = outside.cargo(folder, task);
    // Its replay draws and hashes thousands of pictures.
    cargo.args(
        ["lutin-soft", "twox-hash"].map(|name| format!("--config=profile.dev.package.{name}.opt-level=2")),
    );
    cargo
}

/// Makes the tutorial's changes to the platformer of `lutin new`, which must then build with no warning.
fn follow_tutorial(outside: &Outside) -> Result {
    let page = outside.read("lutin/docs/tutorial.md")?;
    for block in page.split("```diff\n--- ").skip(1).filter_map(|rest| rest.split("```").next()) {
        let (file, change) = block.split_once('\n').ok_or("a change of the tutorial is empty")?;
        let without = |mark: char| -> String {
            change
                .split_inclusive('\n')
                .filter(|line| !line.starts_with(mark))
                .map(|line| &line[1..])
                .collect()
        };
        let path = format!("elsewhere/my-platformer/{file}");
        let source = outside.read(&path)?;
        if source.matches(&without('+')).count() != 1 {
            return Err(format!("the tutorial's change does not fit {file} in one place:\n{change}"));
        }
        outside.write(&path, &source.replace(&without('+'), &without('-')))?;
    }
    shell::run(in_template(outside, "elsewhere/my-platformer", "rustc --lib").args(["--", "-Dwarnings"]))
}

fn run_programs(outside: &Outside) -> Result {
    // Nothing may be left to find where they were built.
    shell::run(&mut outside.command("", "rm -rf lutin target"))?;
    outside.expect_links("installed/bin/lutin", &[])?;
    outside.expect_links("installed/bin/demo-mq", &[])?;
    outside.expect_links("installed/bin/demo-sdl", &["libSDL2"])?;
    play(outside, "installed/bin/demo-mq", "platformer")?;
    play(outside, "installed/bin/demo-sdl", "platformer")?;
    shell::run(
        &mut outside.program("installed/bin/lutin", "render ../tutorial/assets/level.tmx -o level.png"),
    )
}

/// Runs a game in a window and with none, and compares the pictures.
fn play(outside: &Outside, program: &str, scene: &str) -> Result {
    for ending in ["window.png", "headless.png --headless"] {
        let arguments = format!("{scene} --seed 1 --ticks 30 --no-hud --render cpu --screenshot {ending}");
        shell::run(&mut outside.program(program, &arguments))?;
    }
    shell::run(&mut outside.command("elsewhere", "cmp window.png headless.png"))?;
    shell::run(&mut outside.command("elsewhere", "rm window.png headless.png"))
}
