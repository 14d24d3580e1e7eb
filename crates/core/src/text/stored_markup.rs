//! The saved forms of markup, as stretches of text that each have one look, and of its tags.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::markup::Look;
use crate::base::Color;
use crate::sprite::Frame;
use crate::text::{Font, Markup, Tags};

#[derive(Serialize, Deserialize)]
#[serde(rename = "Markup")]
pub(super) struct StoredMarkup {
    spans: Vec<StoredSpan>,
}

#[derive(Serialize, Deserialize)]
struct StoredSpan {
    text: String,
    placeholder: Option<Box<str>>,
    color: Option<Color>,
    font: Option<Font>,
    icon: Option<Frame>,
    waves: bool,
    shakes: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Tags")]
pub(super) struct StoredTags {
    colors: BTreeMap<String, Color>,
    fonts: BTreeMap<String, Font>,
    icons: BTreeMap<String, Frame>,
}

impl From<Markup> for StoredMarkup {
    fn from(markup: Markup) -> Self {
        let mut spans = Vec::new();
        let mut start = 0;
        for span in markup.spans() {
            let Look { color, font, icon, waves, shakes } = span.look.clone();
            let text = markup.text()[start..span.end].to_owned();
            let icon = icon.map(Arc::unwrap_or_clone);
            spans.push(StoredSpan {
                text,
                placeholder: span.placeholder.clone(),
                color,
                font,
                icon,
                waves,
                shakes,
            });
            start = span.end;
        }
        Self { spans }
    }
}

impl From<StoredMarkup> for Markup {
    fn from(stored: StoredMarkup) -> Self {
        let mut markup = Self::default();
        for StoredSpan { text, placeholder, color, font, icon, waves, shakes } in stored.spans {
            let look = Look { color, font, icon: icon.map(Arc::new), waves, shakes };
            markup.push(&text, look, placeholder.as_deref());
        }
        markup
    }
}

impl From<Tags> for StoredTags {
    fn from(Tags { colors, fonts, icons }: Tags) -> Self {
        let icons = icons.into_iter().map(|(name, icon)| (name, Arc::unwrap_or_clone(icon))).collect();
        Self { colors, fonts, icons }
    }
}

impl From<StoredTags> for Tags {
    fn from(StoredTags { colors, fonts, icons }: StoredTags) -> Self {
        let icons = icons.into_iter().map(|(name, icon)| (name, Arc::new(icon))).collect();
        Self { colors, fonts, icons }
    }
}
