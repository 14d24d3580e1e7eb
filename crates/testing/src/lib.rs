//! Tests for lutin games and backends, with no window, GPU or system package.
//!
//! - [`Harness`] plays a game by hand, and [`Harness::replay`] plays a recording and checks every tick of it.
//! - [`assert_golden`] compares a picture with a stored one.
//! - [`check_renderer`] holds a backend to the software renderer.
//!
//! After a change that was meant, run the tests with `LUTIN_ACCEPT=1` to store the new pictures and checksums.

mod conformance;
mod golden;
mod harness;

pub use conformance::{Nonconformance, check_renderer};
pub use golden::assert_golden;
pub use harness::Harness;

/// The variable that stores new pictures and checksums in place of failing.
const ACCEPT: &str = "LUTIN_ACCEPT";

fn is_accepting() -> bool {
    std::env::var_os(ACCEPT).is_some_and(|value| !value.is_empty() && value != "0" && value != "false")
}

/// The value, or a failed test that says why at the test's own line.
#[track_caller]
fn or_fail<T>(result: Result<T, impl std::fmt::Display>) -> T {
    match result {
        Ok(value) => value,
        Err(error) => panic!("{error}"),
    }
}
