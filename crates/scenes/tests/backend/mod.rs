//! The tests that each backend's demo must pass. The crate that includes this gives `DEMO` and `check_renderer`.

mod command_line;
mod parity;
pub mod support;
pub mod window;
