//! The tests that each backend's demo must pass. The crate that includes this gives `DEMO`, `check_renderer` and
//! `host`.

mod command_line;
mod parity;
mod process;
pub mod support;
pub mod window;
