//! Tests for lutin games and backends, with no window, GPU or system package.
//!
//! - [`Harness`] plays a game tick by tick, and [`Harness::replay`] plays a recording and checks every tick of it.
//! - [`Harness::explore`] lets a game play itself, and [`Harness::check_determinism`] finds what would spoil a recording.
//! - [`Harness::open_saves`] checks that a game still loads the saves of its earlier versions.
//! - [`assert_golden`] compares a picture with a stored one.
//! - [`check_renderer`] compares a backend's renderer with the software renderer.
//!
//! After a change that was meant, run the tests with `LUTIN_ACCEPT=1` to store the new pictures and checksums. After
//! new art, `LUTIN_ACCEPT=pictures` stores only the pictures, and fails if play has changed.

mod conformance;
mod golden;
mod harness;
mod old_saves;
mod recording;
mod stills;

#[cfg(feature = "shaders")]
pub use conformance::check_shaders;
pub use conformance::{Nonconformance, check_renderer};
pub use golden::assert_golden;
pub use harness::Harness;

/// The variable that stores new pictures and checksums in place of failing.
const ACCEPT: &str = "LUTIN_ACCEPT";

#[derive(Clone, Copy)]
enum Accepting {
    All,
    Pictures,
}

fn accepting() -> Option<Accepting> {
    match std::env::var_os(ACCEPT)?.to_string_lossy().trim().to_lowercase().as_str() {
        "" | "0" | "false" => None,
        // A slip here must not accept more than was meant.
        "pictures" | "picture" => Some(Accepting::Pictures),
        _ => Some(Accepting::All),
    }
}

/// The value, or a failed test that says why at the test's own line.
#[track_caller]
fn or_fail<T>(result: Result<T, impl std::fmt::Display>) -> T {
    match result {
        Ok(value) => value,
        Err(error) => panic!("{error}"),
    }
}
