//! Having cargo build a game for the web.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use lutin::Error;
use serde::Deserialize;

const TARGET: &str = "wasm32-unknown-unknown";
/// For the software renderer. Cargo adds it to the game's own flags.
const VECTORS: &str = r#"target.wasm32-unknown-unknown.rustflags = ["-Ctarget-feature=+simd128"]"#;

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
    pub fn target_folder(&self) -> &Path {
        self.program
            .ancestors()
            .find(|path| path.ends_with(TARGET))
            .and_then(Path::parent)
            .unwrap_or(Path::new("."))
    }
}

/// `rust` is a folder with the `cargo` and `rustc` to use.
pub fn for_wasm(rust: Option<&Path>, arguments: &[OsString]) -> Result<Built, Error> {
    let mut cargo = Command::new(rust.map_or("cargo".into(), |folder| folder.join("cargo")));
    cargo.envs(rust.map(|folder| ("RUSTC", folder.join("rustc"))));
    cargo.args([
        "build",
        "--release",
        "--target",
        TARGET,
        "--features",
        "lutin/macroquad",
        "--config",
        VECTORS,
    ]);
    cargo.args(["--message-format", "json-render-diagnostics"]).args(arguments).stderr(Stdio::inherit());
    let output = cargo.output().map_err(|error| Error::game(format!("cargo did not start: {error}")))?;
    if !output.status.success() {
        return Err(Error::game("cargo could not build the game for the web"));
    }
    let lines = output.stdout.split(|&byte| byte == b'\n');
    let artifacts: Vec<Artifact> = lines.filter_map(|line| serde_json::from_slice(line).ok()).collect();
    let sources = |name: &str| {
        let found = artifacts.iter().find(|artifact| artifact.target.name == name);
        let folder = found.and_then(|artifact| artifact.manifest_path.parent());
        folder.map(Path::to_owned).ok_or_else(|| Error::game("this package is not a lutin game"))
    };
    let programs: Vec<_> = artifacts
        .iter()
        .filter_map(|artifact| Some((&artifact.target.name, artifact.executable.clone()?)))
        .collect();
    let [(_, program)] = <[_; 1]>::try_from(programs).map_err(|programs| {
        let names: Vec<_> = programs.into_iter().map(|(name, _)| name).collect();
        Error::game(format!(
            "cargo built the programs {names:?}; pick one with `-- --bin NAME` or `-- --example NAME`"
        ))
    })?;
    Ok(Built { program, backend: sources("lutin_macroquad")?, miniquad: sources("miniquad")? })
}
