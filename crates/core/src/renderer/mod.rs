//! What a backend implements: the [`Renderer`] trait, and the batches of quads that it is asked to draw.

mod interface;
mod masking;
mod quad;

pub use interface::{Capabilities, RenderError, Renderer, TextureId};
pub use masking::Masking;
pub use quad::{Batch, Blend, Pass, Quad};
