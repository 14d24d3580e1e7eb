//! How a saved sheet or frame names its file.

use std::any::Any;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::base::shelf::{self, Recipe, Shelf};
use crate::base::{Color, FileName, Image, ImageFile};
use crate::sprite::{ColorKey, Frame, Grid, Sheet};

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

/// A shelf with no files, on which each sheet and each image is empty.
pub(crate) fn shelf_of_blanks() -> Rc<Shelf> {
    Shelf::new(|recipe| {
        let blank: Rc<dyn Any> = if recipe.is::<ImageFile>() {
            Rc::new(Image::filled(0, 0, Color::TRANSPARENT))
        } else {
            Rc::new(Sheet::new(Vec::<Frame>::new()))
        };
        Some(Ok(blank))
    })
}
