//! How text looks.

use super::layout::Layout;
use crate::{Color, Font, Vec2};

/// Which part of each line is at the text's position.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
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
#[derive(Clone, Debug)]
pub struct TextStyle {
    pub(super) font: Font,
    pub(super) color: Color,
    pub(super) shadow: Option<Color>,
    /// Canvas pixels to a pixel of the font.
    pub(super) scale: f32,
    pub(super) align: Align,
    /// The longest that a line may be, in canvas pixels.
    pub(super) wrap: Option<f32>,
    /// How many characters are drawn.
    pub(super) reveal: Option<usize>,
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
            scale: 1.0,
            align: Align::Left,
            wrap: None,
            reveal: None,
        }
    }

    /// In this font.
    #[must_use]
    pub fn font(self, font: &Font) -> Self {
        Self { font: font.clone(), ..self }
    }

    /// In this colour.
    #[must_use]
    pub fn color(self, color: Color) -> Self {
        Self { color, ..self }
    }

    /// With a shadow one font pixel down and right.
    #[must_use]
    pub fn shadow(self, color: Color) -> Self {
        Self { shadow: Some(color), ..self }
    }

    /// This many times as large.
    #[must_use]
    pub fn scale(self, scale: u32) -> Self {
        Self { scale: scale as f32, ..self }
    }

    /// With each line aligned so.
    #[must_use]
    pub fn align(self, align: Align) -> Self {
        Self { align, ..self }
    }

    /// Broken at spaces into lines of at most this many pixels. A longer word is cut.
    #[must_use]
    pub fn wrap(self, width: f32) -> Self {
        Self { wrap: Some(width), ..self }
    }

    /// With only this many characters drawn, each where it will be once all are: for speech that is typed out.
    #[must_use]
    pub fn reveal(self, characters: usize) -> Self {
        Self { reveal: Some(characters), ..self }
    }

    /// The width of the longest line and the height of all, in pixels.
    pub fn measure(&self, text: &str) -> Vec2 {
        Layout::new(text, self).size() * self.scale
    }
}
