//! Text, drawn as one quad for each glyph.

mod builtin;
mod draw;
mod font;
mod layout;
mod style;

pub use font::{Font, Glyph};
pub use style::{Align, TextStyle};
