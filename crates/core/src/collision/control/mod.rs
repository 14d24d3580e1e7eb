//! Ready ways to move a player: set the fields, then call `update` once a tick.

mod platformer;
mod top_down;

pub use platformer::{Intent, PlatformerController, Stance, Step};
pub use top_down::TopDownController;
