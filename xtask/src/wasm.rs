//! Finding or installing a Rust that builds for the web.

use std::path::{Path, PathBuf};
use std::process::Command;

use crate::shell::{self, Result, command};

pub const TARGET: &str = "wasm32-unknown-unknown";
/// Where a second Rust goes if rustup cannot add the target to the first.
const SECOND_RUST: &str = "target/wasm-rust";
/// conda-forge has no 1.95 for this target.
const SECOND_VERSION: &str = "1.96";

pub struct Toolchain {
    /// The folder of its programs, unless they are the ones on `PATH`.
    programs: Option<PathBuf>,
}

pub fn find() -> Option<Toolchain> {
    let candidates = [None, Some(shell::root().join(SECOND_RUST).join("bin"))];
    candidates.into_iter().map(|programs| Toolchain { programs }).find(|toolchain| {
        let folder =
            shell::output(&mut toolchain.command(&format!("rustc --print target-libdir --target {TARGET}")));
        folder.is_some_and(|folder| Path::new(folder.trim_end()).is_dir())
    })
}

pub fn provide(may_install: bool) -> Result<Toolchain> {
    let ways = [
        format!("rustup target add {TARGET}"),
        format!(
            "micromamba create -y -q -p ./{SECOND_RUST} -c conda-forge rust={SECOND_VERSION} rust-std-{TARGET}={SECOND_VERSION}"
        ),
    ];
    let install = |way: &String| {
        shell::run(&mut command(way)).inspect_err(|error| println!("{error}")).ok().and_then(|()| find())
    };
    let found = find().or_else(|| ways.iter().filter(|_| may_install).find_map(install));
    found.ok_or_else(|| format!("Rust cannot build for {TARGET}; run one of:\n  {}", ways.join("\n  ")))
}

impl Toolchain {
    /// Has `lutin web` use it, wherever it runs under this command.
    pub fn hand_to(&self, command: &mut Command) {
        command.envs(self.programs.as_ref().map(|folder| ("LUTIN_WEB_RUST", folder)));
    }

    pub fn cargo(&self, arguments: &str) -> Command {
        self.command(&format!("cargo {arguments} --target {TARGET}"))
    }

    pub fn clippy(&self, arguments: &str) -> Command {
        // Asked for `clippy`, any cargo would take rustup's.
        self.command(&format!("cargo-clippy clippy --target {TARGET} {arguments}"))
    }

    fn command(&self, line: &str) -> Command {
        let mut command = command(line);
        if let Some(folder) = &self.programs {
            let path = std::env::var_os("PATH").unwrap_or_default();
            let folders = [folder.clone()].into_iter().chain(std::env::split_paths(&path));
            command.env("PATH", std::env::join_paths(folders).unwrap_or(path)).env_remove("CARGO");
        }
        command
    }
}
