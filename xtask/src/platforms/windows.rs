//! The archives of the demo and of burrow for Windows, under Wine.

use std::path::Path;
use std::process::Command;

use super::{WHOLE_GAME, expect_in};
use crate::outside::Outside;
use crate::shell::{self, Result, command};

pub const TARGET: &str = "x86_64-pc-windows-gnu";
const PROGRAM: &str = "../demo-mq/demo-mq.exe";
const BURROW_TO_ITS_ENDING: &str =
    "../burrow/burrow.exe --headless --replay ../lutin/crates/burrow/tests/whole-game.replay";

/// Wine 8 lacks this DLL, which Rust's standard library imports. It is for this test only, and is never shipped.
const BCRYPT_PRIMITIVES: &str = "
#include <windows.h>
BOOLEAN NTAPI SystemFunction036(PVOID, ULONG);
__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE bytes, SIZE_T count) { return SystemFunction036(bytes, count); }
";

pub fn package(outside: &Outside, lutin: &Path) -> Result {
    for game in ["demo-mq", "burrow"] {
        let mut package = outside.package(lutin, "lutin", "windows");
        // Clippy can stand in for the compiler, which saves going through all the dependencies a second time.
        package.env("RUSTC_WORKSPACE_WRAPPER", "clippy-driver").env("RUSTFLAGS", "-Dwarnings");
        shell::run(
            package.args(["--locked", "--package", game, "--config"]).arg(outside.path("quick.toml")),
        )?;
        shell::run(&mut outside.command("", &format!("unzip -q dist/{game}-windows.zip")))?;
    }
    expect_in(
        &outside.path("demo-mq/THIRD-PARTY-LICENSES.txt"),
        &["\nkira ", "\ngilrs ", "Mozilla Public License"],
    )?;

    for (tool, wanted) in
        [("x86_64-w64-mingw32-objdump -p", "(Windows GUI)"), ("wrestool -l", "type=group_icon")]
    {
        let report = shell::output(&mut outside.command("elsewhere", &format!("{tool} {PROGRAM}")));
        if !report.is_some_and(|report| report.contains(wanted)) {
            return Err(format!("`{tool}` does not say {wanted:?} of the program"));
        }
    }
    Ok(())
}

/// That it runs at all shows that it needs no DLL beside it.
pub fn play(outside: &Outside) -> Result {
    let played = prepare_wine(outside).and_then(|()| {
        shell::run(&mut wine(outside, &format!("wine {PROGRAM} {WHOLE_GAME}")))?;
        shell::run(&mut wine(outside, &format!("wine {BURROW_TO_ITS_ENDING}")))?;
        for ending in ["windows.png --render gpu", "reference.png --headless"] {
            let arguments = format!("hero --seed 1 --ticks 30 --no-hud --screenshot {ending}");
            shell::run(&mut wine(outside, &format!("wine {PROGRAM} {arguments}")))?;
        }
        shell::run(&mut outside.command("elsewhere", "cmp windows.png reference.png"))
    });
    // It ends by itself once its last program has.
    played.and(shell::run(&mut wine(outside, "wineserver --wait")))
}

fn prepare_wine(outside: &Outside) -> Result {
    const DLL: &str = "wine/drive_c/windows/system32/bcryptprimitives.dll";
    shell::run(&mut wine(outside, "wine wineboot --init"))?;
    if outside.path(DLL).exists() {
        return Ok(());
    }
    outside.write("random.c", BCRYPT_PRIMITIVES)?;
    shell::run(
        &mut outside.command("", &format!("x86_64-w64-mingw32-gcc -shared random.c -ladvapi32 -o {DLL}")),
    )
}

fn wine(outside: &Outside, line: &str) -> Command {
    let mut wine = outside.on_display(command(line));
    wine.env("WINEPREFIX", outside.path("wine")).env("WINEDEBUG", "-all");
    // Or it offers to download .NET and a browser, and adds to the user's menus.
    wine.env("WINEDLLOVERRIDES", "mscoree,mshtml,winemenubuilder.exe=");
    wine
}
