//! The saved form of a sheet: its file or its frames, and what code has added.

use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::sheet::NamedClip;
use super::sheet_file::KeyedFile;
use crate::base::shelf;
use crate::sprite::{Clip, ColorKey, Frame, Sheet, SheetFile};

#[derive(Serialize, Deserialize)]
#[serde(rename = "Sheet")]
struct StoredSheet {
    frames: Frames,
    color_key: ColorKey,
    /// The tick rate to which the file's clips are rounded.
    in_ticks: Option<u32>,
    /// Those that are not the file's.
    clips: Vec<AddedClip>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Frames {
    File(SheetFile),
    /// Before the colour key.
    List(Vec<Frame>),
}

#[derive(Serialize, Deserialize)]
struct AddedClip {
    name: String,
    clip: ClipOfSheet,
}

/// A sprite tells a clip of its sheet from an equal one, so a clone of one is saved by its name.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum ClipOfSheet {
    Named(String),
    Own(Clip),
}

impl ClipOfSheet {
    pub fn new<'a>(clip: &Clip, known: impl IntoIterator<Item = &'a NamedClip>) -> Self {
        match known.into_iter().find(|named| named.clip.is(clip)) {
            Some(named) => Self::Named(named.name.clone()),
            None => Self::Own(clip.clone()),
        }
    }

    /// `None` if the sheet has lost it.
    pub fn find_in(self, sheet: &Sheet) -> Option<Clip> {
        match self {
            Self::Named(name) => sheet.clip(&name).cloned(),
            Self::Own(clip) => Some(clip),
        }
    }
}

impl StoredSheet {
    fn of(sheet: &Sheet) -> Self {
        let contents = &*sheet.0;
        let frames = match &contents.file {
            Some(file) => Frames::File(SheetFile::clone(file)),
            None => Frames::List(contents.unkeyed.to_vec()),
        };
        let (mut known, added): (Vec<_>, Vec<_>) =
            contents.clips.iter().partition(|named| named.is_from_file);
        let mut clips = Vec::new();
        for named in added {
            let clip = ClipOfSheet::new(&named.clip, known.iter().copied());
            clips.push(AddedClip { name: named.name.clone(), clip });
            known.push(named);
        }
        Self { frames, color_key: contents.color_key, in_ticks: contents.rounded_to, clips }
    }

    fn into_sheet(self) -> Result<Sheet, String> {
        let Self { frames, color_key, in_ticks, clips } = self;
        let mut sheet = match frames {
            Frames::File(file) => KeyedFile { file, color_key }.load()?,
            Frames::List(frames) if color_key == ColorKey::None => Sheet::new(frames),
            Frames::List(frames) => Sheet::new(frames).keyed(color_key),
        };
        if let Some(rate) = in_ticks {
            sheet = sheet.in_ticks(rate);
        }
        for AddedClip { name, clip } in clips {
            if let Some(clip) = clip.find_in(&sheet) {
                sheet = sheet.with_clip(name, clip);
            }
        }
        Ok(sheet)
    }
}

impl Serialize for Sheet {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        shelf::write_shared(Arc::as_ptr(&self.0), || StoredSheet::of(self), serializer)
    }
}

impl<'de> Deserialize<'de> for Sheet {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        shelf::read_shared(StoredSheet::into_sheet, deserializer)
    }
}
