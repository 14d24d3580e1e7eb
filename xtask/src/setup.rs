//! Installing what is missing.

use crate::needs::{self, Need};
use crate::shell::{self, Result, command};

pub fn run(may_install: bool) -> Result {
    for (tool, component) in [("fmt", "rustfmt"), ("clippy", "clippy")] {
        if shell::output(&mut command(&format!("cargo {tool} --version"))).is_none() {
            let step = format!("rustup component add {component}");
            if may_install {
                shell::run(&mut command(&step))?
            } else {
                return Err(format!("{component} is missing; run: {step}"));
            }
        }
    }
    install(if cfg!(target_os = "linux") { needs::LINUX } else { &[needs::SDL2] }, may_install)
}

/// What the browser test needs.
pub fn for_web(may_install: bool) -> Result {
    crate::wasm::provide(may_install)?;
    if cfg!(target_os = "linux") { install(&[needs::CHROMIUM], may_install) } else { Ok(()) }
}

/// What the benchmarks need.
pub fn for_bench() -> Result {
    run(true)?;
    if cfg!(target_os = "linux") { install(&[needs::LOVE], true) } else { Ok(()) }
}

pub fn install(needs: &[Need], may_install: bool) -> Result {
    let missing = || needs.iter().filter(|need| !need.is_met()).collect::<Vec<_>>();
    let absent = missing();
    if absent.is_empty() {
        println!("no system package is missing");
        return Ok(());
    }
    absent.iter().for_each(|need| println!("missing: {}", need.what));
    let sudo =
        if shell::output(&mut command("id -u")).is_some_and(|id| id.trim() == "0") { "" } else { "sudo " };
    let steps = steps(&absent, sudo);
    if !may_install || !shell::is_on_path("apt-get") {
        return Err(format!("to install what is missing:\n  {}", steps.join("\n  ")));
    }
    for step in steps {
        shell::run(command(&step).env("DEBIAN_FRONTEND", "noninteractive"))?;
    }
    missing().first().map_or(Ok(()), |need| Err(format!("{} is still missing", need.what)))
}

fn steps(missing: &[&Need], sudo: &str) -> Vec<String> {
    let names =
        |manager: usize| missing.iter().map(|need| need.packages[manager]).collect::<Vec<_>>().join(" ");
    if cfg!(target_os = "macos") {
        vec!["brew install sdl2".into(), "export LIBRARY_PATH=\"$LIBRARY_PATH:$(brew --prefix)/lib\"".into()]
    } else if cfg!(windows) {
        vec![
            "unpack SDL2-devel-2.x-VC.zip from https://github.com/libsdl-org/SDL/releases".into(),
            "copy its lib\\x64\\*.lib into the folder that `rustc --print target-libdir` names".into(),
            "copy its lib\\x64\\SDL2.dll into a folder on PATH".into(),
        ]
    } else if shell::is_on_path("apt-get") {
        vec![
            format!("{sudo}apt-get update"),
            format!("{sudo}apt-get install -y --no-install-recommends {}", names(0)),
        ]
    } else if shell::is_on_path("dnf") {
        vec![format!("{sudo}dnf install {}", names(1))]
    } else if shell::is_on_path("pacman") {
        vec![format!("{sudo}pacman -S --needed {}", names(2))]
    } else {
        vec![format!("install your system's packages for what Debian calls: {}", names(0))]
    }
}
