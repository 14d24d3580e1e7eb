//! Things that move. Each remembers where it was a tick ago, so that frames between ticks are drawn smoothly.

mod body;
mod position;
mod route;

pub use body::Body;
pub use position::Position;
pub use route::Route;
