//! The programs for buses.
