//! The names that markup may use.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::stored_markup::StoredTags;
use super::{Markup, MarkupError, parse};
use crate::base::Color;
use crate::sprite::Frame;
use crate::text::Font;

/// All but black are light enough to read on a dark background.
const USUAL_COLORS: [(&str, u32); 11] = [
    ("black", 0x000000),
    ("blue", 0x6cb2ff),
    ("cyan", 0x66e5e5),
    ("gray", 0x9aa0b0),
    ("green", 0x7ddc6a),
    ("grey", 0x9aa0b0),
    ("orange", 0xffa14a),
    ("purple", 0xc48cff),
    ("red", 0xff6161),
    ("white", 0xffffff),
    ("yellow", 0xfdd95e),
];

/// The colours, fonts and icons that markup may name. The [module](super) lists the tags.
///
/// ```
/// # use lutin_core::{*, text::*};
/// let tags = Tags::new().icon("coin", Image::filled(8, 8, Color::WHITE));
/// assert_eq!(tags.parse("[icon=coin]")?.measure(&TextStyle::new()), vec2(8.0, 13.0));
///
/// let error = tags.parse("A [icon=gem]").unwrap_err();
/// assert_eq!(error.to_string(), "line 1, column 3: no icon is named \"gem\"; there is: coin");
/// # Ok::<(), MarkupError>(())
/// ```
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(from = "StoredTags", into = "StoredTags")]
pub struct Tags {
    pub(super) colors: BTreeMap<String, Color>,
    pub(super) fonts: BTreeMap<String, Font>,
    pub(super) icons: BTreeMap<String, Arc<Frame>>,
}

impl Default for Tags {
    fn default() -> Self {
        Self::new()
    }
}

impl Tags {
    /// No fonts or icons, and the colours red, orange, yellow, green, cyan, blue, purple, white, grey and black.
    pub fn new() -> Self {
        let colors = USUAL_COLORS.map(|(name, rgb)| (name.to_owned(), Color::hex(rgb)));
        Self { colors: colors.into(), fonts: BTreeMap::new(), icons: BTreeMap::new() }
    }

    /// With a colour for `[color=name]`.
    #[must_use]
    pub fn color(mut self, name: &str, color: Color) -> Self {
        self.colors.insert(name.to_owned(), color);
        self
    }

    /// With a font for `[font=name]`. It stands on the same baseline as the text around it.
    #[must_use]
    pub fn font(mut self, name: &str, font: &Font) -> Self {
        self.fonts.insert(name.to_owned(), font.clone());
        self
    }

    /// With an [`Image`](crate::Image) or a [`Frame`] for `[icon=name]`. It keeps its own colours, and sits in the
    /// middle of the line, which grows if the icon is taller.
    #[must_use]
    pub fn icon(mut self, name: &str, picture: impl Into<Frame>) -> Self {
        self.icons.insert(name.to_owned(), Arc::new(picture.into()));
        self
    }

    /// Reads markup, or says where it is broken.
    pub fn parse(&self, source: &str) -> Result<Markup, MarkupError> {
        parse::parse(source, self)
    }
}
