//! One level, in a project or in a file of its own.

use serde::Deserialize;
use serde_json::value::RawValue;

use super::{HexColor, TileRect, Uid, one, or_default, yes};

/// A level with its layers left unread.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase", expecting = "an LDtk level")]
pub(in crate::ldtk) struct LevelHead<'a> {
    pub identifier: String,
    #[serde(default, deserialize_with = "or_default")]
    pub iid: String,
    #[serde(default, deserialize_with = "or_default")]
    pub world_x: i32,
    #[serde(default, deserialize_with = "or_default")]
    pub world_y: i32,
    #[serde(default, deserialize_with = "or_default")]
    pub world_depth: i32,
    pub px_wid: u32,
    pub px_hei: u32,
    #[serde(rename = "__bgColor")]
    pub background: Option<HexColor>,
    pub bg_rel_path: Option<String>,
    pub bg_pos: Option<String>,
    #[serde(rename = "__bgPos")]
    pub picture_place: Option<PicturePlace>,
    #[serde(default, deserialize_with = "or_default")]
    pub bg_pivot_x: f64,
    #[serde(default, deserialize_with = "or_default")]
    pub bg_pivot_y: f64,
    #[serde(borrow)]
    pub external_rel_path: Option<&'a RawValue>,
    #[serde(borrow, default, deserialize_with = "or_default")]
    pub field_instances: Vec<Field<'a>>,
    /// From the top. `None` where the level has a file of its own.
    #[serde(borrow)]
    pub layer_instances: Option<&'a RawValue>,
}

/// Where a background picture goes.
#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(in crate::ldtk) struct PicturePlace {
    pub top_left_px: [f64; 2],
    pub scale: [f64; 2],
    /// The left, top, width and height of the part that is shown.
    pub crop_rect: [f64; 4],
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(in crate::ldtk) struct Field<'a> {
    #[serde(rename = "__identifier")]
    pub name: String,
    #[serde(rename = "__type")]
    pub kind: String,
    #[serde(rename = "__value", borrow)]
    pub value: Option<&'a RawValue>,
    pub def_uid: Option<Uid>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(in crate::ldtk) struct LayerInstance<'a> {
    pub layer_def_uid: Uid,
    #[serde(rename = "__cWid")]
    pub columns: u32,
    #[serde(rename = "__cHei")]
    pub rows: u32,
    #[serde(rename = "__gridSize")]
    pub cell_side: u16,
    #[serde(rename = "__opacity", default = "one")]
    pub opacity: f32,
    #[serde(rename = "__pxTotalOffsetX", default, deserialize_with = "or_default")]
    pub offset_x: f32,
    #[serde(rename = "__pxTotalOffsetY", default, deserialize_with = "or_default")]
    pub offset_y: f32,
    #[serde(rename = "__tilesetDefUid")]
    pub tileset: Option<Uid>,
    #[serde(default = "yes")]
    pub visible: bool,
    #[serde(default, deserialize_with = "or_default")]
    pub seed: i64,
    /// The optional groups of rules that are on.
    #[serde(default, deserialize_with = "or_default")]
    pub optional_rules: Vec<Uid>,
    #[serde(default, deserialize_with = "or_default")]
    pub int_grid_csv: Vec<u32>,
    #[serde(default, deserialize_with = "or_default")]
    pub auto_layer_tiles: Vec<TileInstance>,
    #[serde(default, deserialize_with = "or_default")]
    pub grid_tiles: Vec<TileInstance>,
    #[serde(borrow, default, deserialize_with = "or_default")]
    pub entity_instances: Vec<Entity<'a>>,
}

#[derive(Deserialize)]
pub(in crate::ldtk) struct TileInstance {
    #[serde(rename = "px")]
    pub position: [i32; 2],
    #[serde(rename = "t")]
    pub id: u32,
    /// Bit 0 mirrors it left to right, and bit 1 top to bottom.
    #[serde(rename = "f", default, deserialize_with = "or_default")]
    pub flips: u8,
    #[serde(rename = "a", default = "one")]
    pub alpha: f32,
    /// For a tile of a rule, that rule and the cell that it matched.
    #[serde(rename = "d", default, deserialize_with = "or_default")]
    pub origin: Vec<i64>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(in crate::ldtk) struct Entity<'a> {
    #[serde(rename = "__identifier")]
    pub name: String,
    #[serde(default, deserialize_with = "or_default")]
    pub iid: String,
    #[serde(rename = "px")]
    pub position: [f32; 2],
    #[serde(rename = "__pivot", default, deserialize_with = "or_default")]
    pub pivot: [f32; 2],
    pub width: f32,
    pub height: f32,
    #[serde(rename = "__tags", default, deserialize_with = "or_default")]
    pub tags: Vec<String>,
    #[serde(rename = "__tile")]
    pub tile: Option<TileRect>,
    #[serde(borrow, default, deserialize_with = "or_default")]
    pub field_instances: Vec<Field<'a>>,
}

#[derive(Deserialize)]
pub(in crate::ldtk) struct GridPoint {
    pub cx: i32,
    pub cy: i32,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(in crate::ldtk) struct EntityRef {
    pub entity_iid: String,
    pub level_iid: String,
}
