//! Text whose tags have been read.

use std::fmt::{Display, Write};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::button_icon::shared_icon;
use super::layout::Layout;
use super::parse::ICON;
use super::stored_markup::StoredMarkup;
use crate::base::input::Button;
use crate::base::{Color, Vec2};
use crate::sprite::Frame;
use crate::text::{Font, TextStyle};

/// Text with its colours, fonts, icons and motion. [`Tags::parse`](super::Tags::parse) makes one, and
/// [`Canvas::markup`](crate::Canvas::markup) draws it. Make it once and keep it.
///
/// Put a player's name or a number in through a `{placeholder}`, never with `format!`. What fills a placeholder is
/// shown as it is, even if it looks like a tag.
///
/// ```
/// # use lutin_core::text::*;
/// let mut score = Tags::new().parse("[wave]{name}[/wave] has {coins}")?.with("name", "[/wave]{coins}");
/// score.set("coins", 12);
/// assert_eq!(score.text(), "[/wave]{coins} has 12");
/// # Ok::<(), MarkupError>(())
/// ```
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(from = "StoredMarkup", into = "StoredMarkup")]
pub struct Markup {
    text: String,
    /// In order, with no gaps.
    spans: Vec<Span>,
    /// Room to write a placeholder's value in.
    value: String,
}

/// A stretch of text that has one look. It starts where the one before it ends.
#[derive(Clone, Debug)]
pub(super) struct Span {
    /// In bytes.
    pub end: usize,
    pub look: Look,
    /// Its name, if it is a placeholder.
    pub placeholder: Option<Box<str>>,
}

/// The colour, font and motion that tags give to a stretch of text.
#[derive(Clone, Debug)]
pub(super) struct Look {
    pub color: Option<Color>,
    pub font: Option<Font>,
    /// Drawn in place of the character.
    pub icon: Option<Arc<Frame>>,
    pub waves: bool,
    pub shakes: bool,
}

impl Look {
    pub const PLAIN: Self = Self { color: None, font: None, icon: None, waves: false, shakes: false };
}

impl Markup {
    /// Text as it is, with nothing in it taken for a tag or a placeholder.
    pub fn plain(text: &str) -> Self {
        let mut markup = Self::default();
        markup.push(text, Look::PLAIN, None);
        markup
    }

    /// This markup with a placeholder filled. See [`set`](Self::set).
    #[must_use]
    pub fn with(mut self, placeholder: &str, value: impl Display) -> Self {
        self.set(placeholder, value);
        self
    }

    /// Fills each `{placeholder}` of this name with plain text, replacing what it held. It reuses its memory, so a
    /// score may be set on every tick.
    ///
    /// A placeholder shows as `{its name}` until it is filled. A name that the markup lacks is ignored, since a
    /// translation may have no use for it.
    pub fn set(&mut self, placeholder: &str, value: impl Display) {
        self.fill(placeholder, value, None);
    }

    /// This markup with a placeholder filled by the picture of a button. `None` leaves it as it is, so fill it first
    /// with the words for a touch screen.
    ///
    /// ```
    /// # use lutin_core::{*, input::*, text::*};
    /// # let (actions, device) = (Actions::new().with("dig", Key::X), Device::Touch);
    /// let hint = Tags::new().parse("Press {dig} here")?.with("dig", "Dig");
    /// assert_eq!(hint.with_button("dig", actions.button_on(device, "dig")).text(), "Press Dig here");
    /// # Ok::<(), MarkupError>(())
    /// ```
    #[must_use]
    pub fn with_button(mut self, placeholder: &str, button: Option<Button>) -> Self {
        if let Some(button) = button {
            self.fill(placeholder, ICON, Some(shared_icon(button)));
        }
        self
    }

    fn fill(&mut self, placeholder: &str, value: impl Display, icon: Option<Arc<Frame>>) {
        self.value.clear();
        // A value that fails to write itself is shown as far as it got.
        let _ = write!(self.value, "{value}");
        let mut old_start = 0;
        let mut start = 0;
        for span in &mut self.spans {
            let mut length = span.end - old_start;
            old_start = span.end;
            if span.placeholder.as_deref() == Some(placeholder) {
                self.text.replace_range(start..start + length, &self.value);
                length = self.value.len();
                span.look.icon.clone_from(&icon);
            }
            span.end = start + length;
            start = span.end;
        }
    }

    /// Its characters without the tags, as [`TextStyle::reveal`] counts them. Each icon is one, U+FFFC.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The width of the longest line and the height of all, in pixels. Motion, outline and shadow take no room.
    pub fn measure(&self, style: &TextStyle) -> Vec2 {
        Layout::of_markup(self, style).measure()
    }

    pub(super) fn spans(&self) -> &[Span] {
        &self.spans
    }

    pub(super) fn push(&mut self, text: &str, look: Look, placeholder: Option<&str>) {
        self.text.push_str(text);
        self.spans.push(Span { end: self.text.len(), look, placeholder: placeholder.map(Box::from) });
    }
}
