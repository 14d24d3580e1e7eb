//! Text, drawn as one quad for each glyph.

mod builtin;
mod font;
mod style;

pub use font::{Font, Glyph};
pub use style::{Align, TextStyle};
