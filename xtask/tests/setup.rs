//! `cargo xtask setup` on a machine that lacks things.

#![cfg(target_os = "linux")]

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::Command;

#[test]
fn no_install_names_the_packages_and_installs_none() {
    let programs = Path::new(env!("CARGO_TARGET_TMPDIR")).join("bare-machine");
    let _ = fs::remove_dir_all(&programs);
    fs::create_dir_all(&programs).unwrap();
    for (name, script) in [("cargo", ""), ("apt-get", r#": > "$0.ran""#), ("sudo", r#""$@""#)] {
        fs::write(programs.join(name), format!("#!/bin/sh\n{script}\n")).unwrap();
        fs::set_permissions(programs.join(name), PermissionsExt::from_mode(0o755)).unwrap();
    }
    let mut xtask = Command::new(env!("CARGO_BIN_EXE_xtask"));
    let done = xtask.args(["setup", "--no-install"]).env("PATH", &programs).output().unwrap();
    let said = String::from_utf8(done.stderr).unwrap();
    assert!(said.contains("sudo apt-get install -y --no-install-recommends libsdl2-dev git"), "{said}");
    assert!(!done.status.success() && !programs.join("apt-get.ran").exists());
}
