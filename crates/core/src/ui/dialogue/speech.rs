//! One turn in a dialogue.

use serde::{Deserialize, Serialize};

use crate::sprite::Frame;
use crate::text::Markup;

/// What one character says in a [`Dialogue`](super::Dialogue). It starts on a new page, and takes as many as it needs.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Speech {
    pub(super) words: Markup,
    pub(super) speaker: Option<String>,
    pub(super) portrait: Option<Frame>,
    pub(super) choices: Vec<Markup>,
}

impl Speech {
    /// A speech with no speaker, portrait or choices.
    pub fn new(words: Markup) -> Self {
        Self { words, speaker: None, portrait: None, choices: Vec::new() }
    }

    /// Shows the speaker's name above the words. The name is plain text.
    #[must_use]
    pub fn speaker(self, name: impl Into<String>) -> Self {
        Self { speaker: Some(name.into()), ..self }
    }

    /// Shows an [`Image`](crate::Image) or a [`Frame`] to the left of the words. One that is taller than the box rises
    /// out of it.
    #[must_use]
    pub fn portrait(self, picture: impl Into<Frame>) -> Self {
        Self { portrait: Some(picture.into()), ..self }
    }

    /// With answers to choose from after its last page. They are listed above the box, or below it where there is no
    /// room above. The list does not scroll.
    #[must_use]
    pub fn choices(self, choices: impl IntoIterator<Item = Markup>) -> Self {
        Self { choices: choices.into_iter().collect(), ..self }
    }
}

impl From<Markup> for Speech {
    fn from(words: Markup) -> Self {
        Self::new(words)
    }
}
