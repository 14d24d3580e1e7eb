//! How a saved value names a file.

use serde::{Deserialize, Serialize};

/// A file, as seen from the game's own assets.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FileName {
    /// Its normalised path.
    pub path: String,
    /// What leads from the game's own assets to those that have it, in order.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub via: Vec<Detour>,
}

/// A call that makes other assets out of some.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Detour {
    /// `Assets::in_folder`.
    Folder(String),
    /// `Assets::with_project`.
    Project(String),
}
