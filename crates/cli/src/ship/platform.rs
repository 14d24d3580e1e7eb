//! The platforms that a game is built for, and the tools that each needs.

use std::path::Path;
use std::process::{Command, Stdio};

use lutin::Error;

use super::cargo::Rust;

const MINGW_LINKER: &str = "x86_64-w64-mingw32-gcc";

#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum)]
pub enum Platform {
    Web,
    Linux,
    Windows,
}

/// What one tool is called by each package manager.
struct Packages {
    apt: &'static str,
    dnf: &'static str,
    pacman: &'static str,
    brew: &'static str,
}

impl Platform {
    pub fn name(self) -> &'static str {
        match self {
            Self::Web => "web",
            Self::Linux => "linux",
            Self::Windows => "windows",
        }
    }

    /// Rust's name for it, once all that it needs is there. The error gives one command that installs the rest.
    pub fn target(self, rust: &Rust) -> Result<String, Error> {
        let target = match self {
            Self::Web => "wasm32-unknown-unknown".to_owned(),
            Self::Linux if cfg!(target_os = "linux") => rust.host()?,
            Self::Linux => {
                return Err(
                    "a game for Linux can be built only on Linux; see the workflow of `lutin new`".into()
                );
            }
            Self::Windows if cfg!(all(windows, target_arch = "x86_64")) => rust.host()?,
            Self::Windows if cfg!(windows) => "x86_64-pc-windows-msvc".to_owned(),
            Self::Windows => "x86_64-pc-windows-gnu".to_owned(),
        };
        let mut steps = Vec::new();
        if !rust.has_target(&target)? {
            steps.push(format!("rustup target add {target}"));
        }
        steps.extend(self.missing_packages().map(|packages| packages.install_command()));
        if steps.is_empty() {
            return Ok(target);
        }
        Err(format!("building for {} needs more tools; run: {}", self.name(), steps.join(" && ")).into())
    }

    fn missing_packages(self) -> Option<Packages> {
        let has_own_linker = std::env::var_os("CARGO_TARGET_X86_64_PC_WINDOWS_GNU_LINKER").is_some();
        match self {
            Self::Windows if !cfg!(windows) && !has_own_linker && !succeeds(MINGW_LINKER, &["--version"]) => {
                Some(Packages {
                    apt: "gcc-mingw-w64-x86-64",
                    dnf: "mingw64-gcc mingw64-winpthreads-static",
                    pacman: "mingw-w64-gcc",
                    brew: "mingw-w64",
                })
            }
            // For sound and for pads.
            Self::Linux if !succeeds("pkg-config", &["--exists", "alsa", "libudev"]) => Some(Packages {
                apt: "pkg-config libasound2-dev libudev-dev",
                dnf: "pkgconf-pkg-config alsa-lib-devel systemd-devel",
                pacman: "pkgconf alsa-lib systemd-libs",
                brew: "pkgconf alsa-lib systemd",
            }),
            _ => None,
        }
    }
}

impl Packages {
    fn install_command(&self) -> String {
        if cfg!(target_os = "macos") {
            format!("brew install {}", self.brew)
        } else if Path::new("/etc/fedora-release").exists() {
            format!("sudo dnf install {}", self.dnf)
        } else if Path::new("/etc/arch-release").exists() {
            format!("sudo pacman -S {}", self.pacman)
        } else {
            format!("sudo apt-get install {}", self.apt)
        }
    }
}

fn succeeds(program: &str, arguments: &[&str]) -> bool {
    let status = Command::new(program).args(arguments).stdout(Stdio::null()).stderr(Stdio::null()).status();
    status.is_ok_and(|status| status.success())
}
