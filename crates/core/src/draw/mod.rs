//! Recording a picture, and painting it. Everything becomes quads that are snapped to pixels, culled and sorted.
//!
//! A [`Canvas`] records into a [`DrawList`], and a [`Painter`] hands that to a renderer. This layer knows quads, meshes,
//! groups, shaders and off-screen layers. Later layers add their own methods to the canvas, and keep what they need between pictures in
//! a [`Cache`].

mod caches;
mod camera;
mod canvas;
mod culling;
mod digest;
mod fine;
mod groups;
mod images;
mod layers;
mod list;
mod made_images;
mod mesh;
mod mosaic;
mod outlines;
mod paint;
mod shading;
mod shapes;
mod sort;
mod time;
mod triangles;
mod turning;
#[cfg(test)]
pub(crate) mod twins;

pub use camera::{Camera, Chase, Framing};
pub use canvas::Canvas;
pub use layers::{Captured, LayerStyle};
pub use list::DrawList;
pub use mesh::{Mesh, Vertex};
pub use paint::{Painter, Stats};
pub use shading::{LiveProgram, Shader, ShaderSource, ShaderValue};
pub use shapes::Paint;

pub(crate) use caches::Cache;
pub(crate) use camera::Followed;
pub(crate) use list::{Form, State, Tag};
pub(crate) use made_images::{Allowance, MadeImages};
pub(crate) use outlines::{OutlineShape, Outlines, View};
pub(crate) use shapes::{Region, Runs, half_chord, pixels_in};
pub(crate) use turning::{turned_plainly, turns_plainly};
