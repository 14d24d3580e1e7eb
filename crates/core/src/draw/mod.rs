//! Recording a picture: everything becomes quads that are snapped to pixels, culled and sorted here, above the seam.

mod canvas;
mod chunks;
mod fine;
mod groups;
mod images;
mod layers;
mod list;
mod map;
mod shapes;
mod sort;
mod sprites;
mod stacks;

pub use canvas::Canvas;
pub(crate) use layers::{Contents, Layer, Mask, whole_texels};
pub use list::{DrawList, Moment};
pub(crate) use list::{State, Tag};
