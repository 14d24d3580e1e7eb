//! Recording a picture: everything becomes quads that are snapped to pixels, culled and sorted here, above the seam.

mod canvas;
mod groups;
mod images;
mod list;
mod map;
mod shapes;
mod sort;
mod sprites;

pub use canvas::Canvas;
pub(crate) use list::State;
pub use list::{DrawList, Moment};
