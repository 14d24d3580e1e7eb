//! From pictures to animated things: a [`Sheet`] holds [`Frame`]s and named [`Clip`]s, an [`Animator`] plays a clip,
//! and a [`Sprite`] is a sheet, an animator and a look.

mod animator;
mod clip;
mod draw;
mod frame;
mod grid;
mod look;
mod overlap;
mod palette;
mod recolored;
mod sheet;
mod sheet_file;
mod silhouettes;
mod speed;
#[expect(clippy::module_inception)]
mod sprite;
mod stored_frame;
mod stored_sheet;
mod stored_sprite;
mod textured;
mod timeline;

pub use animator::{Animator, Progress};
pub use clip::{Clip, Direction, Hold};
pub use frame::{Frame, Slice};
pub use grid::{Grid, GridError};
pub use look::{Look, Pivot};
pub use palette::Palette;
pub use sheet::{ColorKey, Sheet};
pub use sheet_file::{Cut, SheetFile};
pub use sprite::Sprite;

pub(crate) use sheet_file::shelf_of_blanks;
pub(crate) use silhouettes::Silhouettes;
