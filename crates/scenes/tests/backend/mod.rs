//! The tests that each backend's demo must pass. The crate that includes this gives `DEMO`, `run`,
//! `check_renderer` and `host`.

mod command_line;
mod commands;
mod display;
mod effects;
pub mod parity;
mod process;
pub mod support;
mod typing;
pub mod window;
