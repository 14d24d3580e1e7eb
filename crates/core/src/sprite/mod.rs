//! From pictures to animated things: a [`Sheet`] holds [`Frame`]s and named [`Clip`]s, an [`Animator`] plays a clip,
//! and a [`Sprite`] is a sheet, an animator and a look.

mod animator;
mod clip;
mod frame;
mod grid;
mod sheet;
#[expect(clippy::module_inception)]
mod sprite;

pub use animator::{Animator, Progress};
pub use clip::{Clip, Direction, Hold};
pub use frame::{Frame, Slice};
pub use grid::{Grid, GridError};
pub use sheet::{ColorKey, Sheet};
pub use sprite::{Pivot, Sprite};
