//! The saved form of a frame: its number in a file, or else a part of an image.

use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::sheet_file::KeyedFile;
use crate::base::{Color, IRect, IVec2, Image, UVec2, Vec2};
use crate::sprite::{ColorKey, Frame, SheetFile, Slice};

#[derive(Serialize, Deserialize)]
#[serde(rename = "Frame", rename_all = "snake_case")]
enum StoredFrame {
    File { sheet: SheetFile, color_key: ColorKey, number: usize, name: Option<String> },
    Part(Part),
}

#[derive(Serialize, Deserialize)]
struct Part {
    image: Image,
    source: IRect,
    offset: IVec2,
    size: UVec2,
    pivot: Option<Vec2>,
    slices: Vec<Slice>,
    name: Option<String>,
}

impl Part {
    /// A text format would repeat an image for each of its frames, so there a frame takes only its own pixels.
    fn of(frame: &Frame, is_text: bool) -> Self {
        let (image, source) = if is_text && !frame.image.is_saved_by_name() {
            (frame.image.crop(frame.source), IRect::from_size(frame.source.size))
        } else {
            (frame.image.clone(), frame.source)
        };
        Self {
            image,
            source,
            offset: frame.offset,
            size: frame.size(),
            pivot: frame.pivot(),
            slices: frame.slices().to_vec(),
            name: frame.name().map(str::to_owned),
        }
    }

    fn into_frame(self) -> Frame {
        let mut frame = Frame::new(&self.image, self.source).untrimmed(self.offset, self.size);
        for slice in self.slices {
            frame = frame.with_slice(slice);
        }
        if let Some(pivot) = self.pivot {
            frame = frame.with_pivot(pivot);
        }
        match self.name {
            Some(name) => frame.with_name(name),
            None => frame,
        }
    }
}

/// A frame that has moved in its file is found by its name. One that is gone is empty.
fn find_in_file(file: KeyedFile, number: usize, name: Option<&str>) -> Result<Frame, String> {
    let sheet = file.load()?;
    let by_number = sheet.frames().get(number);
    let by_name = || sheet.frames().get(sheet.find_frame(name?)?);
    let found = by_number.filter(|frame| frame.name() == name).or_else(by_name).or(by_number);
    Ok(found.cloned().unwrap_or_else(|| {
        let mut empty = Frame::from(Image::filled(0, 0, Color::TRANSPARENT));
        empty.origin = Some((Arc::new(file), number));
        empty
    }))
}

impl Serialize for Frame {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let stored = match &self.origin {
            Some((origin, number)) => StoredFrame::File {
                sheet: origin.file.clone(),
                color_key: origin.color_key,
                number: *number,
                name: self.name().map(str::to_owned),
            },
            None => StoredFrame::Part(Part::of(self, serializer.is_human_readable())),
        };
        stored.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Frame {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match StoredFrame::deserialize(deserializer)? {
            StoredFrame::File { sheet, color_key, number, name } => {
                let file = KeyedFile { file: sheet, color_key };
                find_in_file(file, number, name.as_deref()).map_err(de::Error::custom)
            }
            StoredFrame::Part(part) => Ok(part.into_frame()),
        }
    }
}
