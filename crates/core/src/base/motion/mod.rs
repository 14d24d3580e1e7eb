//! Things that move. Each remembers where it was a tick ago, so that frames between ticks are drawn smoothly.

mod body;
mod facing;
mod position;
mod route;

pub use body::Body;
pub use facing::Facing;
pub use position::Position;
pub use route::Route;
