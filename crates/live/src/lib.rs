//! What `lutin dev` and a game say to each other, and how a game's state is carried from one build into the next. It is not
//! API: lutin's own crates pin each other exactly.
//!
//! A game's state is [written](state::write) as a tree of named values. A new build [merges](carry::Merge) its own set-up
//! into that tree, and [reads](state::read) its own types from it.

// Each part uses only those above it.

pub mod state;

pub mod carry;

pub mod snapshot;

pub mod moment;

pub mod message;

pub mod wire;
