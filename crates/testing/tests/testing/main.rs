//! The harness, golden pictures and the conformance suite, used as a game's or a backend's author would.

mod conformance;
mod dead_ends;
mod determinism;
mod explorer;
mod harness;
mod verifying;
