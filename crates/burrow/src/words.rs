//! All that the game says in one language, from a file in `words`.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

pub const LANGUAGES: [&str; 2] = ["English", "Français"];

#[derive(Serialize, Deserialize)]
pub struct Words {
    labels: BTreeMap<String, String>,
    /// In place of lutin's English ones, by their names.
    #[serde(default)]
    pub notices: BTreeMap<String, String>,
    pub talks: BTreeMap<String, Talk>,
}

/// One turn of a conversation. Its lines and choices are markup.
#[derive(Serialize, Deserialize)]
pub struct Talk {
    /// The name of a label, and of a portrait.
    pub speaker: String,
    pub lines: Vec<String>,
    #[serde(default)]
    pub choices: Vec<Choice>,
}

#[derive(Serialize, Deserialize)]
pub struct Choice {
    pub say: String,
    /// The talk that answers it.
    pub then: Option<String>,
}

impl Words {
    /// A label that is missing shows as its name.
    pub fn label<'a>(&'a self, name: &'a str) -> &'a str {
        self.labels.get(name).map_or(name, String::as_str)
    }
}
