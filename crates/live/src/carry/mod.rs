//! Bringing an author's edits into a game that is being played.
//!
//! It is a merge of three trees: what the old build gave, what the new build gives, and what play has made of the old. A value
//! that play has left as it was given takes the new one, and any other stays.

mod births;
mod copies;
mod merge;

pub use births::{births, is_same_case};
pub use merge::{Edit, Merge};
