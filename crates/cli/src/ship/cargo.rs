//! Having cargo build a game, and say what it is made of.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::SystemTime;

use lutin::Error;
use lutin_pack::REFRESH_VARIABLE;
use serde::Deserialize;

/// macroquad needs no library beside the program, so it is what ships, whatever the game's own features.
const FEATURES: &str = "lutin/macroquad,lutin/audio,lutin/pads";

/// How cargo is run.
#[derive(clap::Args)]
pub struct Rust {
    /// Use the cargo and rustc in this folder, where the usual ones lack the target
    #[arg(long = "rust", value_name = "FOLDER", env = "LUTIN_WEB_RUST")]
    folder: Option<PathBuf>,
    /// Arguments for `cargo build`, such as `-- --package my-game`
    #[arg(last = true, value_name = "CARGO")]
    arguments: Vec<OsString>,
}

/// Cargo's message about one thing that it built.
#[derive(Deserialize)]
pub struct Artifact {
    pub package_id: String,
    pub target: Target,
    pub filenames: Vec<PathBuf>,
    pub executable: Option<PathBuf>,
}

#[derive(Deserialize)]
pub struct Target {
    pub name: String,
}

/// What `cargo metadata` says.
#[derive(Deserialize)]
pub struct Workspace {
    pub packages: Vec<Package>,
    pub workspace_root: PathBuf,
    pub target_directory: PathBuf,
}

#[derive(Clone, Default, Deserialize)]
pub struct Package {
    pub id: String,
    pub name: String,
    pub version: String,
    /// The registry or the repository. One that is named by its path has none.
    pub source: Option<String>,
    pub license: Option<String>,
    pub license_file: Option<PathBuf>,
    pub authors: Vec<String>,
    pub repository: Option<String>,
    pub manifest_path: PathBuf,
    pub metadata: serde_json::Value,
    pub dependencies: Vec<Dependency>,
}

#[derive(Clone, Deserialize)]
pub struct Dependency {
    pub name: String,
    /// `dev` or `build`. One that is linked into the program has none.
    pub kind: Option<String>,
}

impl Package {
    pub fn folder(&self) -> &Path {
        self.manifest_path.parent().unwrap_or(Path::new("."))
    }
}

impl Rust {
    pub fn host(&self) -> Result<String, Error> {
        self.print(&["host-tuple"])
    }

    pub fn has_target(&self, target: &str) -> Result<bool, Error> {
        Ok(Path::new(&self.print(&["target-libdir", "--target", target])?).is_dir())
    }

    /// The folder of the toolchain.
    pub fn sysroot(&self) -> Result<PathBuf, Error> {
        self.print(&["sysroot"]).map(PathBuf::from)
    }

    /// Builds in release, with these flags added to the game's own. `embeds_afresh` has each `embed!` run again.
    pub fn build(&self, target: &str, flags: &[&str], embeds_afresh: bool) -> Result<Vec<Artifact>, Error> {
        let mut cargo = self.cargo()?;
        if embeds_afresh {
            cargo.env(REFRESH_VARIABLE, format!("{:?}", SystemTime::now()));
        }
        cargo.args(["build", "--release", "--target", target, "--features", FEATURES]);
        cargo.args(["--message-format", "json-render-diagnostics"]);
        add_flags(&mut cargo, target, flags);
        let messages = run(cargo.args(&self.arguments), "cargo could not build the game")?;
        // Each line is a message, and those of other kinds do not parse.
        Ok(messages.lines().filter_map(|line| serde_json::from_str(line).ok()).collect())
    }

    /// All the packages that the games of the workspace may use.
    pub fn describe(&self, target: &str) -> Result<Workspace, Error> {
        let mut cargo = self.cargo()?;
        cargo.args(["metadata", "--format-version", "1", "--filter-platform", target]);
        cargo.args(["--all-features", "--features", FEATURES]).args(self.arguments_of_the_workspace());
        serde_json::from_str(&run(&mut cargo, "cargo could not describe the game")?).map_err(Error::game)
    }

    /// Those of the arguments for `cargo build` that say which workspace is meant, and what may be fetched for it.
    fn arguments_of_the_workspace(&self) -> Vec<&OsString> {
        let mut shared = Vec::new();
        let mut arguments = self.arguments.iter();
        while let Some(argument) = arguments.next() {
            match argument.to_string_lossy().split_inclusive('=').next() {
                Some("--manifest-path" | "--config") => {
                    shared.extend([argument].into_iter().chain(arguments.next()))
                }
                Some("--manifest-path=" | "--config=" | "--locked" | "--offline" | "--frozen") => {
                    shared.push(argument)
                }
                _ => {}
            }
        }
        shared
    }

    fn print(&self, what: &[&str]) -> Result<String, Error> {
        let printed = run(Command::new(self.program("rustc")?).arg("--print").args(what), "rustc failed")?;
        Ok(printed.trim_end().to_owned())
    }

    fn cargo(&self) -> Result<Command, Error> {
        let mut cargo = Command::new(self.program("cargo")?);
        if self.folder.is_some() {
            cargo.env("RUSTC", self.program("rustc")?);
        }
        Ok(cargo)
    }

    fn program(&self, name: &str) -> Result<PathBuf, Error> {
        let Some(folder) = &self.folder else { return Ok(name.into()) };
        std::path::absolute(folder.join(name)).map_err(Error::game)
    }
}

/// Cargo takes flags from only one place, and the environment comes before its configuration.
fn add_flags(cargo: &mut Command, target: &str, flags: &[&str]) {
    // Only the encoded form can hold a path with a space.
    let encoded = |plain: String| plain.split_whitespace().collect::<Vec<_>>().join("\x1f");
    if let Ok(own) =
        std::env::var("CARGO_ENCODED_RUSTFLAGS").or_else(|_| std::env::var("RUSTFLAGS").map(encoded))
    {
        let all = [own.as_str()].into_iter().filter(|own| !own.is_empty()).chain(flags.iter().copied());
        cargo.env("CARGO_ENCODED_RUSTFLAGS", all.collect::<Vec<_>>().join("\x1f"));
    } else {
        // A list of strings in JSON is one in TOML too.
        cargo.arg("--config").arg(format!("target.{target}.rustflags = {}", serde_json::json!(flags)));
    }
}

/// What a command prints. Its complaints go straight to the user.
fn run(command: &mut Command, failure: &str) -> Result<String, Error> {
    let output = command.stderr(Stdio::inherit()).output();
    let output = output.map_err(|error| format!("{:?} did not start: {error}", command.get_program()))?;
    if output.status.success() {
        Ok(String::from_utf8_lossy(&output.stdout).into_owned())
    } else {
        Err(failure.into())
    }
}
