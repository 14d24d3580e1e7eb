//! The saved form of an image: the name of its file, or else its pixels.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::shelf::{self, Recipe};
use super::stored::Bytes;
use crate::base::{Color, FileName, IRect, Image, UVec2};

/// An image with a longer history than this is saved whole.
const MOST_CHANGES: usize = 16;

/// What `Assets::image` was asked for.
#[derive(Debug)]
pub struct ImageFile(pub FileName);

impl Recipe for ImageFile {
    type Thing = Image;
}

/// A file, and what was done to its picture.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Origin {
    name: FileName,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    changes: Vec<Change>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Change {
    Crop(IRect),
    Key(Color),
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Image", rename_all = "snake_case")]
enum StoredImage {
    File(Origin),
    Pixels { size: UVec2, rgba: Bytes },
}

impl Origin {
    /// The origin of what a change makes. It grows no further once it is too long to be saved.
    pub fn then(&self, change: Change) -> Self {
        let mut origin = self.clone();
        if self.is_short() {
            origin.changes.push(change);
        }
        origin
    }

    fn is_short(&self) -> bool {
        self.changes.len() <= MOST_CHANGES
    }

    fn load(&self) -> Result<Image, String> {
        if !self.is_short() {
            return Err(format!("an image has more than {MOST_CHANGES} changes"));
        }
        let mut image = shelf::load_thing(&ImageFile(self.name.clone()))?;
        for &change in &self.changes {
            image = match change {
                Change::Crop(area) => image.crop(area),
                Change::Key(color) => image.keyed(color),
            };
        }
        // A crop that takes in the whole of an edited file leaves no trace by itself.
        Ok(if image.origin() == Some(self) { image } else { image.with_origin(Some(self.clone())) })
    }
}

impl Image {
    /// This image, to be saved by the name of the file that it was just loaded from.
    #[doc(hidden)]
    #[must_use]
    pub fn loaded_from(self, name: FileName) -> Self {
        self.with_origin(Some(Origin { name, changes: Vec::new() }))
    }

    pub(crate) fn is_saved_by_name(&self) -> bool {
        self.origin().is_some_and(Origin::is_short)
    }

    fn stored(&self) -> StoredImage {
        match self.origin() {
            Some(origin) if origin.is_short() => StoredImage::File(origin.clone()),
            _ => StoredImage::Pixels { size: self.size(), rgba: Bytes(self.as_rgba().to_vec()) },
        }
    }

    fn from_stored(stored: StoredImage) -> Result<Self, String> {
        match stored {
            StoredImage::File(origin) => shelf::make_once(&origin, || origin.load()),
            StoredImage::Pixels { size, rgba } => {
                Self::from_rgba(size, rgba.0).map_err(|error| error.to_string())
            }
        }
    }
}

impl Serialize for Image {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        shelf::write_shared(self.address(), || self.stored(), serializer)
    }
}

impl<'de> Deserialize<'de> for Image {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        shelf::read_shared(Self::from_stored, deserializer)
    }
}
