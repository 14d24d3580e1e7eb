//! Fonts: outlines through `ab_glyph`, and BMFont through `bmfont_rs`.

mod bitmap;
mod descriptor;
mod outlines;
mod tables;

use lutin_core::Font;

use crate::{Assets, LoadError};

impl Assets {
    /// A TrueType or OpenType font, with an em of `pixels` (1 to 4096), as in CSS. Every glyph is drawn now, in white
    /// with smooth edges. Latin letters are kerned if the font has a `kern` table.
    pub fn font(&self, path: &str, pixels: f32) -> Result<Font, LoadError> {
        outlines::load(self, path, pixels)
    }

    /// A BMFont, as text, XML or binary, with its pages and its kerning. A page that is all opaque greys is taken as
    /// white glyphs on black.
    pub fn bitmap_font(&self, path: &str) -> Result<Font, LoadError> {
        bitmap::load(self, path)
    }
}
