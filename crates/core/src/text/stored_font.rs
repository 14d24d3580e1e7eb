//! The saved form of a font: its file or its glyphs, and what code has added.

use std::sync::Arc;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::base::FileName;
use crate::base::shelf::{self, Recipe};
use crate::text::{Font, Glyph};

/// What `Assets::font` or `Assets::bitmap_font` was asked for.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct FontFile {
    /// The file.
    pub name: FileName,
    /// The size of an outline font's em. A bitmap font has none.
    pub pixels: Option<f32>,
}

impl Recipe for FontFile {
    type Thing = Font;
}

#[derive(Clone, Debug)]
pub(super) enum Name {
    BuiltIn,
    File(FontFile),
}

/// Where a font came from, and enough to tell what code has changed since.
#[derive(Clone, Debug)]
pub(super) struct Origin {
    name: Name,
    own_baseline: i32,
    pub added_kerning: FxHashMap<[char; 2], i32>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Font")]
struct StoredFont {
    source: Source,
    /// `None` is the source's own.
    baseline: Option<i32>,
    kerning: Vec<(char, char, i32)>,
    fallbacks: Vec<Font>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Source {
    BuiltIn,
    File(FontFile),
    Glyphs { line_height: u32, glyphs: Vec<(char, Glyph)> },
}

impl Font {
    /// This font, to be saved by the name of the file that it was just loaded from.
    #[doc(hidden)]
    #[must_use]
    pub fn loaded_from(self, file: FontFile) -> Self {
        self.known_as(Name::File(file))
    }

    pub(super) fn known_as(mut self, name: Name) -> Self {
        let face = Arc::make_mut(&mut self.0);
        face.origin = Some(Origin { name, own_baseline: face.baseline, added_kerning: FxHashMap::default() });
        self
    }
}

impl StoredFont {
    fn of(font: &Font) -> Self {
        let face = &*font.0;
        let origin = face.origin.as_ref();
        let source = match origin.map(|origin| &origin.name) {
            Some(Name::BuiltIn) => Source::BuiltIn,
            Some(Name::File(file)) => Source::File(file.clone()),
            None => Source::Glyphs { line_height: font.line_height(), glyphs: font.glyphs().to_list() },
        };
        let has_own_baseline = origin.is_some_and(|origin| origin.own_baseline == face.baseline);
        let pairs = origin.map_or(&face.kerning, |origin| &origin.added_kerning);
        let mut kerning: Vec<_> =
            pairs.iter().map(|(&[left, right], &pixels)| (left, right, pixels)).collect();
        kerning.sort_unstable();
        Self {
            source,
            baseline: (!has_own_baseline).then_some(face.baseline),
            kerning,
            fallbacks: face.fallbacks.clone(),
        }
    }

    /// A font with no changes stays a clone of its source.
    fn into_font(self) -> Result<Font, String> {
        let mut font = match self.source {
            Source::BuiltIn => Font::default(),
            Source::File(file) => shelf::load_thing(&file)?,
            Source::Glyphs { line_height, glyphs } => Font::new(line_height, glyphs),
        };
        if let Some(pixels) = self.baseline {
            font = font.with_baseline(pixels);
        }
        if !self.kerning.is_empty() {
            font = font.with_kerning(self.kerning);
        }
        if !self.fallbacks.is_empty() {
            Arc::make_mut(&mut font.0).fallbacks = self.fallbacks;
        }
        Ok(font)
    }
}

impl Serialize for Font {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        shelf::write_shared(Arc::as_ptr(&self.0), || StoredFont::of(self), serializer)
    }
}

impl<'de> Deserialize<'de> for Font {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        shelf::read_shared(StoredFont::into_font, deserializer)
    }
}
