//! Fonts: outlines through `ab_glyph`, and bitmap fonts.

mod bitmap;
mod bmfont;
mod descriptor;
mod font_builder;
mod gpos;
mod outlines;
mod tables;

use lutin_core::Font;
use lutin_core::internal::FontFile;

use crate::{Assets, LoadError};

impl Assets {
    /// A TrueType or OpenType font, with an em of `pixels` (1 to 4096), as in CSS. The font keeps the file's bytes,
    /// and each glyph is drawn when it is first seen, in white with smooth edges. Pairs of letters are kerned as the
    /// font's `GPOS` table says, or else its `kern` table.
    pub fn font(&self, path: &str, pixels: f32) -> Result<Font, LoadError> {
        let file = FontFile { name: self.file_name(path), pixels: Some(pixels) };
        Ok(outlines::load(self, path, pixels)?.loaded_from(file))
    }

    /// A BMFont, as text, XML or binary, with its pages and its kerning; or FontBuilder's XML. A page that is all opaque greys is taken as
    /// white glyphs on black.
    pub fn bitmap_font(&self, path: &str) -> Result<Font, LoadError> {
        let file = FontFile { name: self.file_name(path), pixels: None };
        Ok(bitmap::load(self, path)?.loaded_from(file))
    }
}
