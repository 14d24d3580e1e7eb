//! Having cargo build a game for the web.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use lutin::Error;
use serde::Deserialize;

const TARGET: &str = "wasm32-unknown-unknown";
/// For the software renderer. Cargo adds it to the game's own flags.
const SIMD_CONFIG: &str = r#"target.wasm32-unknown-unknown.rustflags = ["-Ctarget-feature=+simd128"]"#;

pub struct Built {
    pub program: PathBuf,
    /// The sources of `lutin-macroquad`.
    pub backend: PathBuf,
    /// The sources of `miniquad`.
    pub miniquad: PathBuf,
}

/// Cargo's message about one thing that it built.
#[derive(Deserialize)]
struct Artifact {
    manifest_path: PathBuf,
    target: Target,
    executable: Option<PathBuf>,
}

#[derive(Deserialize)]
struct Target {
    name: String,
}

impl Built {
    /// Cargo's `target` folder, wherever that is.
    pub fn target_folder(&self) -> &Path {
        let wasm_folder = self.program.ancestors().find(|path| path.ends_with(TARGET));
        wasm_folder.and_then(Path::parent).unwrap_or(Path::new("."))
    }
}

/// `rust` is a folder with the `cargo` and `rustc` to use.
pub fn for_wasm(rust: Option<&Path>, arguments: &[OsString]) -> Result<Built, Error> {
    let artifacts = run_cargo(rust, arguments)?;
    Ok(Built {
        program: only_program(&artifacts)?,
        backend: sources_of("lutin_macroquad", &artifacts)?,
        miniquad: sources_of("miniquad", &artifacts)?,
    })
}

fn run_cargo(rust: Option<&Path>, arguments: &[OsString]) -> Result<Vec<Artifact>, Error> {
    let mut cargo = Command::new(rust.map_or("cargo".into(), |folder| folder.join("cargo")));
    if let Some(folder) = rust {
        cargo.env("RUSTC", folder.join("rustc"));
    }
    cargo.args(["build", "--release", "--target", TARGET]);
    cargo.args(["--features", "lutin/macroquad", "--config", SIMD_CONFIG]);
    cargo.args(["--message-format", "json-render-diagnostics"]);
    cargo.args(arguments).stderr(Stdio::inherit());

    let output = cargo.output().map_err(|error| Error::game(format!("cargo did not start: {error}")))?;
    if !output.status.success() {
        return Err(Error::game("cargo could not build the game for the web"));
    }
    // Each line is a message, and those of other kinds do not parse.
    let lines = output.stdout.split(|&byte| byte == b'\n');
    Ok(lines.filter_map(|line| serde_json::from_slice(line).ok()).collect())
}

fn only_program(artifacts: &[Artifact]) -> Result<PathBuf, Error> {
    let programs: Vec<&Artifact> =
        artifacts.iter().filter(|artifact| artifact.executable.is_some()).collect();
    if let [Artifact { executable: Some(program), .. }] = programs[..] {
        return Ok(program.clone());
    }
    let names: Vec<&String> = programs.iter().map(|program| &program.target.name).collect();
    let advice = "pick one with `-- --bin NAME` or `-- --example NAME`";
    Err(Error::game(format!("cargo built the programs {names:?}; {advice}")))
}

/// The folder of a crate that the game was built with.
fn sources_of(name: &str, artifacts: &[Artifact]) -> Result<PathBuf, Error> {
    let artifact = artifacts.iter().find(|artifact| artifact.target.name == name);
    let folder = artifact.and_then(|artifact| artifact.manifest_path.parent());
    folder.map(Path::to_owned).ok_or_else(|| Error::game("this package is not a lutin game"))
}
