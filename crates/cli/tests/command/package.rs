//! What `lutin package` says before it builds. `cargo xtask platforms` plays its archives.

use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use crate::Folder;

/// What it says on a machine that has only a `rustc`, with no target.
fn complaint(platform: &str) -> String {
    let folder = Folder::new();
    folder.write("rustc", "#!/bin/sh\necho x86_64-unknown-linux-gnu\n");
    std::fs::set_permissions(folder.0.path().join("rustc"), PermissionsExt::from_mode(0o755)).unwrap();
    let mut lutin = Command::new(env!("CARGO_BIN_EXE_lutin"));
    lutin
        .args(["package", "--for", platform])
        .current_dir(folder.0.path())
        .env_clear()
        .env("PATH", folder.0.path());
    let output = lutin.output().unwrap();
    assert!(output.status.code() == Some(1) && !folder.0.path().join("dist").exists(), "{output:?}");
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn a_missing_target_or_linker_gives_one_command() {
    assert_eq!(
        complaint("web"),
        "error: building for web needs more tools; run: rustup target add wasm32-unknown-unknown\n"
    );
    let windows = complaint("windows");
    assert!(
        windows.contains("run: rustup target add x86_64-pc-windows-gnu && sudo ")
            && windows.contains("mingw"),
        "{windows}"
    );
    assert!(complaint("linux").contains("pkg"));
}

#[test]
fn a_file_is_refused_as_the_folder() {
    Folder::new().refuses("package --for web -o map.tmx", "is not a folder");
}
