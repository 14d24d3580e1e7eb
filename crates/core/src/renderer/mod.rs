//! What a backend implements: the [`Renderer`] trait, and the batches of quads, triangles and patches that it is asked to draw.

mod interface;
mod masking;
mod patch;
mod quad;
mod shading;
mod triangle;

pub use interface::{Capabilities, RenderError, Renderer, TextureId};
pub use masking::Masking;
pub use patch::{Patch, PatchKind};
pub(crate) use quad::Shift;
pub use quad::{Batch, Blend, Pass, Quad};
pub use shading::{Dialect, Glsl, Program, Shading};
#[doc(hidden)]
pub use shading::{Parameter, ParameterKind, Prepared, Ramp, ShadeJob, Texels};
pub use triangle::{Corner, Triangle};
