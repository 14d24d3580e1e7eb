//! How text looks.

use serde::{Deserialize, Serialize};

use super::layout::Layout;
use crate::base::stored::Unbounded;
use crate::base::{Color, Vec2, round};
use crate::text::Font;

/// Which part of each line is at the text's position.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Align {
    /// Its left end.
    #[default]
    Left,
    /// Its middle.
    Center,
    /// Its right end.
    Right,
}

/// How text looks.
///
/// ```
/// # use lutin_core::*;
/// let title = TextStyle::new().scale(2).align(Align::Center).shadow(Color::BLACK);
/// assert_eq!(title.measure("Déjà\nvu").y, 52.0);
/// ```
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(from = "StoredStyle", into = "StoredStyle")]
pub struct TextStyle {
    pub(super) font: Font,
    pub(super) color: Color,
    pub(super) shadow: Option<Color>,
    pub(super) outline: Option<Color>,
    /// Canvas pixels to a pixel of the font.
    pub(super) scale: f32,
    pub(super) align: Align,
    /// The longest that a line may be, in canvas pixels.
    pub(super) wrap: Option<f32>,
    /// How many characters are drawn.
    pub(super) reveal: Option<usize>,
    pub(super) is_sharp: bool,
}

impl Default for TextStyle {
    fn default() -> Self {
        Self::new()
    }
}

impl TextStyle {
    /// White text in the built-in font.
    pub fn new() -> Self {
        Self {
            font: Font::default(),
            color: Color::WHITE,
            shadow: None,
            outline: None,
            scale: 1.0,
            align: Align::Left,
            wrap: None,
            reveal: None,
            is_sharp: false,
        }
    }

    /// Draws the text in this font.
    #[must_use]
    pub fn font(self, font: &Font) -> Self {
        Self { font: font.clone(), ..self }
    }

    /// Draws the text in this colour.
    #[must_use]
    pub fn color(self, color: Color) -> Self {
        Self { color, ..self }
    }

    /// Adds a shadow, one font pixel down and to the right.
    #[must_use]
    pub fn shadow(self, color: Color) -> Self {
        Self { shadow: Some(color), ..self }
    }

    /// Adds an outline, one font pixel wide, around each glyph. Like the shadow, it takes no room in the layout.
    #[must_use]
    pub fn outline(self, color: Color) -> Self {
        Self { outline: Some(color), ..self }
    }

    /// Draws the text this many times as large.
    #[must_use]
    pub fn scale(self, scale: u32) -> Self {
        Self { scale: scale as f32, ..self }
    }

    /// Puts the left end, the middle or the right end of each line at the text's position.
    #[must_use]
    pub fn align(self, align: Align) -> Self {
        Self { align, ..self }
    }

    /// Wraps the text into lines of at most this many pixels. A word that is longer than that is cut.
    ///
    /// Lines break by Unicode's rules: at a space, after a hyphen, a dash or a zero-width space, between Chinese or
    /// Japanese characters, and never before closing punctuation. Korean words are kept whole.
    #[must_use]
    pub fn wrap(self, width: f32) -> Self {
        Self { wrap: Some(width), ..self }
    }

    /// Draws TrueType and OpenType fonts at the size at which they are seen: the style's scale, times the camera's
    /// zoom, times the stage's render scale. Bitmap fonts and icons keep their pixels.
    ///
    /// Its letters are spaced by fractions of a pixel. So it may measure differently from text that is not sharp, but
    /// it measures the same at every zoom and render scale.
    #[must_use]
    pub fn sharp(self) -> Self {
        Self { is_sharp: true, ..self }
    }

    /// Draws only this many characters, for a typewriter effect. Each is already where it will be in the whole text.
    #[must_use]
    pub fn reveal(self, characters: usize) -> Self {
        Self { reveal: Some(characters), ..self }
    }

    /// The width of the longest line and the height of all, in pixels.
    pub fn measure(&self, text: &str) -> Vec2 {
        Layout::new(text, self).measure()
    }

    /// A length in the font's pixels, made whole unless the text is sharp.
    #[inline]
    pub(super) fn on_grid(&self, pixels: f32) -> f32 {
        if self.is_sharp { pixels } else { round(pixels) }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "TextStyle")]
struct StoredStyle {
    font: Font,
    color: Color,
    shadow: Option<Color>,
    outline: Option<Color>,
    scale: u32,
    align: Align,
    wrap: Option<Unbounded>,
    /// A browser's `usize` holds no more.
    reveal: Option<u32>,
    sharp: bool,
}

impl From<TextStyle> for StoredStyle {
    fn from(
        TextStyle { font, color, shadow, outline, scale, align, wrap, reveal, is_sharp }: TextStyle,
    ) -> Self {
        let wrap = wrap.map(Unbounded);
        let reveal = reveal.map(|characters| characters.try_into().unwrap_or(u32::MAX));
        Self { font, color, shadow, outline, scale: scale as u32, align, wrap, reveal, sharp: is_sharp }
    }
}

impl From<StoredStyle> for TextStyle {
    fn from(
        StoredStyle { font, color, shadow, outline, scale, align, wrap, reveal, sharp }: StoredStyle,
    ) -> Self {
        let wrap = wrap.map(|width| width.0);
        let reveal =
            reveal.map(|characters| if characters == u32::MAX { usize::MAX } else { characters as usize });
        Self { font, color, shadow, outline, scale: scale as f32, align, wrap, reveal, is_sharp: sharp }
    }
}
