//! The fields of a JSON sheet, as Aseprite, TexturePacker, Phaser and PixiJS name them.

use std::collections::BTreeMap;
use std::fmt;

use lutin_core::{Rect, Vec2, vec2};
use serde::de::{MapAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::value::{RawValue, Value};

#[derive(Deserialize)]
pub(super) struct Root<'a> {
    #[serde(borrow)]
    pub frames: Option<&'a RawValue>,
    /// Phaser's form, with an image and frames for each page.
    #[serde(default, borrow)]
    pub textures: Vec<Page<'a>>,
    /// PixiJS's form of tags: the names of each one's frames.
    #[serde(default)]
    pub animations: BTreeMap<String, Vec<String>>,
    #[serde(default)]
    pub meta: Meta,
}

#[derive(Deserialize)]
pub(super) struct Page<'a> {
    pub image: Option<String>,
    #[serde(default)]
    pub size: Value,
    #[serde(borrow)]
    pub frames: &'a RawValue,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct Meta {
    pub image: Option<String>,
    pub size: Value,
    pub frame_tags: Option<Vec<JsonTag>>,
    pub slices: Option<Vec<JsonSlice>>,
    /// Aseprite lists the cels that have user data here. Other exporters may mean anything by it.
    pub layers: Value,
    #[serde(rename = "related_multi_packs")]
    pub related_multi_packs: Vec<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct JsonFrame {
    pub filename: Option<String>,
    /// Where it lies in the image, with its size as it is when upright.
    pub frame: Area,
    #[serde(default)]
    pub rotated: bool,
    /// Where what was kept sits in the untrimmed frame.
    pub sprite_source_size: Option<Kept>,
    /// The untrimmed size.
    pub source_size: Option<Size>,
    /// In milliseconds.
    pub duration: Option<f32>,
    /// As fractions of the untrimmed size; exporters use either name.
    pub pivot: Option<Point>,
    pub anchor: Option<Point>,
}

#[derive(Clone, Copy, Deserialize)]
pub(super) struct Kept {
    pub x: f32,
    pub y: f32,
    pub w: Option<f32>,
    pub h: Option<f32>,
}

impl JsonFrame {
    /// The pixels of Aseprite's Inner Padding on each side, which `frame` holds and `spriteSourceSize` does not.
    pub fn inner_padding(&self) -> f32 {
        let Some(Kept { w: Some(width), h: Some(height), .. }) = self.sprite_source_size else { return 0.0 };
        let padding = (self.frame.w - width) / 2.0;
        let is_all_round = padding == (self.frame.h - height) / 2.0 && padding.fract() == 0.0;
        if is_all_round && padding > 0.0 && width.min(height) > 0.0 { padding } else { 0.0 }
    }
}

#[derive(Deserialize)]
pub(super) struct JsonTag {
    pub name: String,
    pub from: usize,
    pub to: isize,
    pub direction: Option<String>,
    /// Aseprite writes this number as a string.
    pub repeat: Option<Value>,
    /// The text of its user data.
    #[serde(default)]
    pub data: Value,
}

#[derive(Deserialize)]
pub(super) struct JsonSlice {
    pub name: String,
    pub keys: Vec<JsonKey>,
}

#[derive(Deserialize)]
pub(super) struct JsonKey {
    pub frame: usize,
    pub bounds: Area,
    pub center: Option<Area>,
    pub pivot: Option<Point>,
}

#[derive(Clone, Copy, Deserialize)]
pub(super) struct Area {
    pub x: f32,
    pub y: f32,
    pub w: f32,
    pub h: f32,
}

#[derive(Clone, Copy, Deserialize)]
pub(super) struct Point {
    pub x: f32,
    pub y: f32,
}

#[derive(Clone, Copy, Deserialize)]
pub(super) struct Size {
    pub w: f32,
    pub h: f32,
}

impl Area {
    pub fn rect(self) -> Rect {
        Rect::new(self.x, self.y, self.w, self.h)
    }
}

impl Point {
    pub fn vector(self) -> Vec2 {
        vec2(self.x, self.y)
    }
}

/// A frame that is not parsed yet, so that an error in it can give its place.
pub(super) struct RawFrame<'a> {
    /// Its key, if the frames are an object.
    pub name: Option<String>,
    pub json: &'a RawValue,
}

/// An object of frames in the order of the file, which a map would lose.
#[derive(Default)]
pub(super) struct NamedFrames<'a> {
    pub frames: Vec<RawFrame<'a>>,
}

impl<'de> Deserialize<'de> for NamedFrames<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self::default())
    }
}

impl<'de> Visitor<'de> for NamedFrames<'de> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an array or an object of frames")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some((name, json)) = map.next_entry()? {
            self.frames.push(RawFrame { name: Some(name), json });
        }
        Ok(self)
    }
}
