//! The parts of LDtk's JSON that are read, from version 0.9 on. What a version lacks has a default.

mod definitions;
mod level;

use lutin_core::Color;
use serde::{Deserialize, Deserializer, de};
use serde_json::value::RawValue;

pub(super) use self::definitions::*;
pub(super) use self::level::*;
use crate::error::quoted;
use crate::tiled::element::parse_color;

/// The editor's number for a definition.
pub(super) type Uid = i64;

/// Read where the whole cannot be, since a version that is not known may have changed all the rest.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase", expecting = "an LDtk project")]
pub(super) struct Header<'a> {
    #[serde(borrow)]
    pub json_version: Option<&'a RawValue>,
    pub layer_instances: Option<de::IgnoredAny>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct ProjectFile<'a> {
    #[serde(borrow)]
    pub json_version: &'a RawValue,
    pub default_grid_size: Option<u16>,
    pub defs: Definitions,
    pub world_layout: Option<WorldLayout>,
    #[serde(borrow, default, deserialize_with = "or_default")]
    pub levels: Vec<LevelHead<'a>>,
    /// Empty unless the project has several.
    #[serde(borrow, default, deserialize_with = "or_default")]
    pub worlds: Vec<WorldDef<'a>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct WorldDef<'a> {
    pub identifier: String,
    pub world_layout: Option<WorldLayout>,
    #[serde(borrow)]
    pub levels: Vec<LevelHead<'a>>,
}

#[derive(Clone, Copy, Deserialize)]
pub(super) enum WorldLayout {
    Free,
    GridVania,
    LinearHorizontal,
    LinearVertical,
}

/// A part of a tileset's image, in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(from = "WrittenTileRect")]
pub(super) struct TileRect {
    /// `None` once the tileset is deleted.
    pub tileset: Option<Uid>,
    pub corner: [i32; 2],
    pub size: [i32; 2],
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct WrittenTileRect {
    tileset_uid: Option<Uid>,
    /// In place of the other four, before 1.0.
    src_rect: Option<[i32; 4]>,
    #[serde(default, deserialize_with = "or_default")]
    x: i32,
    #[serde(default, deserialize_with = "or_default")]
    y: i32,
    #[serde(default, deserialize_with = "or_default")]
    w: i32,
    #[serde(default, deserialize_with = "or_default")]
    h: i32,
}

impl From<WrittenTileRect> for TileRect {
    fn from(written: WrittenTileRect) -> Self {
        let [x, y, width, height] = written.src_rect.unwrap_or([written.x, written.y, written.w, written.h]);
        Self { tileset: written.tileset_uid, corner: [x, y], size: [width, height] }
    }
}

/// A colour written as `#rrggbb`.
#[derive(Clone, Copy)]
pub(super) struct HexColor(pub Color);

impl<'de> Deserialize<'de> for HexColor {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        let not_a_color = || de::Error::custom(format!("{} is not a colour such as #rrggbb", quoted(&text)));
        parse_color(&text).map(Self).ok_or_else(not_a_color)
    }
}

/// The editor writes `null` for a number that it failed to work out, and for some fields that an old project lacked.
fn or_default<'de, D: Deserializer<'de>, T: Deserialize<'de> + Default>(
    deserializer: D,
) -> Result<T, D::Error> {
    Ok(Option::deserialize(deserializer)?.unwrap_or_default())
}

fn one<T: From<u8>>() -> T {
    T::from(1)
}

fn yes() -> bool {
    true
}
