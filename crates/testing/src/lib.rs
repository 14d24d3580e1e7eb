//! Tests for lutin games and backends, with no window, GPU or system package.

mod conformance;

pub use conformance::{Nonconformance, check_renderer};
