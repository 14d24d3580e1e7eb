//! What a backend implements: the [`Renderer`] trait, and the batches of quads and triangles that it is asked to draw.

mod interface;
mod masking;
mod quad;
mod shading;
mod triangle;

pub use interface::{Capabilities, RenderError, Renderer, TextureId};
pub use masking::Masking;
pub use quad::{Batch, Blend, Pass, Quad};
pub use shading::{Dialect, Glsl, Program, Shading};
#[doc(hidden)]
pub use shading::{Parameter, ParameterKind, Prepared, Ramp, ShadeJob, Texels};
pub use triangle::{Corner, Triangle};
