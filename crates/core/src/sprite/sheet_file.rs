//! How a saved sheet or frame names its file.

use serde::{Deserialize, Serialize};

use crate::base::FileName;
use crate::base::shelf::{self, Recipe};
use crate::sprite::{ColorKey, Grid, Sheet};

/// What `Assets` was asked for when it gave a sheet.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SheetFile {
    /// The file, or the pattern of a sequence.
    pub name: FileName,
    /// How its frames were taken.
    pub cut: Cut,
}

/// Which method of `Assets` made a sheet.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cut {
    /// `sheet`.
    Sheet,
    /// `sheet_of_layers`.
    OfLayers(Vec<String>),
    /// `sheet_without_layers`.
    WithoutLayers(Vec<String>),
    /// `grid`.
    Grid(Grid),
    /// `sequence`.
    Sequence,
}

impl Recipe for SheetFile {
    type Thing = Sheet;
}

/// Where the frames of a sheet came from. They all share one.
#[derive(Clone, Debug)]
pub(super) struct KeyedFile {
    pub file: SheetFile,
    pub color_key: ColorKey,
}

impl KeyedFile {
    pub fn load(&self) -> Result<Sheet, String> {
        let sheet = || shelf::load_thing(&self.file);
        match self.color_key {
            ColorKey::None => sheet(),
            key => shelf::make_once(self, || Ok(sheet()?.keyed(key))),
        }
    }
}
