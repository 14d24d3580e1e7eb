//! The seam between a game and whatever shows it. Only backends and loops of your own need this module.
//!
//! A [`Canvas`](crate::Canvas) records into a [`DrawList`]; a [`Painter`] uploads the list's images and hands a
//! [`Renderer`] one [`Pass`] of batched [`Quad`]s, after those for any off-screen layers.

mod atlas;
mod batcher;
mod layer_pages;
mod masking;
mod painter;
mod projection;
mod quad;
mod renderer;
mod textures;

pub use crate::draw::{DrawList, Moment};
pub use masking::Masking;
pub use painter::{Painter, Stats};
pub use quad::{Batch, Blend, Pass, Pixel, Quad};
pub use renderer::{Capabilities, RenderError, Renderer, TextureId};
