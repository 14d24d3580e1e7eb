//! Fragment shaders for lutin. Games use this crate through the feature `shaders` of `lutin`.
//!
//! ```text
//! a user's WGSL, between wgsl/prelude.wgsl and an entry point
//!    │ read.rs, parameters.rs      naga parses and checks it
//!    ├──► glsl.rs                  naga writes it for OpenGL and WebGL 2
//!    ▼
//! lower/    inlines calls, unrolls loops, and turns branches into choices: a graph of operations on single numbers
//!    ▼
//! cpu/      orders the graph so that nothing is worked out more often than it changes, for lutin-soft to run
//! ```
//!
//! A shader that lowers has a bounded cost on any device, so lowering is also the check of the limits.

#![forbid(unsafe_code)]

mod cpu;
mod glsl;
mod graph;
mod hints;
mod lower;
mod mistake;
mod nesting;
mod parameters;
mod program;
mod read;
pub mod ready;

pub use mistake::Mistake;
pub use program::compile;
