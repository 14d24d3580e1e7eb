//! Recording a picture: everything becomes quads that are snapped to pixels, culled and sorted here, above the seam.

mod canvas;
mod list;
mod map;
mod shapes;
mod sort;

pub use canvas::Canvas;
pub use list::{DrawList, Moment};
pub(crate) use list::{Item, State};
