//! 64-bit Arm Linux, under QEMU.

use super::WHOLE_GAME;
use crate::outside::Outside;
use crate::shell::{self, Result, command};

pub const TARGET: &str = "aarch64-unknown-linux-gnu";
const QEMU: &str = "qemu-aarch64 -L /usr/aarch64-linux-gnu";

/// Builds the demo, and holds the NEON kernels to the scalar path.
pub fn build(outside: &Outside) -> Result {
    for task in ["build --package demo-mq", "test --package lutin-soft --features shaders --lib"] {
        let mut cargo = outside.cargo("lutin", &format!("{task} --release --locked --target {TARGET}"));
        cargo.env("CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER", "aarch64-linux-gnu-gcc");
        shell::run(cargo.env("CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER", QEMU))?;
    }
    Ok(())
}

pub fn play(outside: &Outside) -> Result {
    shell::run(
        &mut outside.on_display(command(&format!("{QEMU} ../target/{TARGET}/release/demo-mq {WHOLE_GAME}"))),
    )
}
