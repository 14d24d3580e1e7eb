//! What all levels of a project share.

use serde::Deserialize;

use super::{HexColor, TileRect, Uid, one, or_default, yes};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(in crate::ldtk) struct Definitions {
    pub layers: Vec<LayerDef>,
    pub tilesets: Vec<TilesetDef>,
    #[serde(default, deserialize_with = "or_default")]
    pub entities: Vec<Pictured>,
    #[serde(default, deserialize_with = "or_default")]
    pub enums: Vec<EnumDef>,
    #[serde(default, deserialize_with = "or_default")]
    pub external_enums: Vec<EnumDef>,
}

#[derive(Deserialize)]
pub(in crate::ldtk) struct EnumDef {
    pub values: Vec<Pictured>,
}

/// A kind of entity, or a value of an enum.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(in crate::ldtk) struct Pictured {
    pub tile_rect: Option<TileRect>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(in crate::ldtk) struct TilesetDef {
    pub uid: Uid,
    pub identifier: String,
    /// `None` for the editor's own icons, and until an image is chosen.
    pub rel_path: Option<String>,
    pub px_wid: u32,
    pub px_hei: u32,
    pub tile_grid_size: u16,
    #[serde(default, deserialize_with = "or_default")]
    pub spacing: u16,
    #[serde(default, deserialize_with = "or_default")]
    pub padding: u16,
    #[serde(default, deserialize_with = "or_default")]
    pub enum_tags: Vec<EnumTag>,
    #[serde(default, deserialize_with = "or_default")]
    pub custom_data: Vec<CustomData>,
    pub cached_pixel_data: Option<PixelData>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(in crate::ldtk) struct EnumTag {
    pub enum_value_id: String,
    pub tile_ids: Vec<u32>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(in crate::ldtk) struct CustomData {
    pub tile_id: u32,
    pub data: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(in crate::ldtk) struct PixelData {
    /// `1` or `0` for each tile.
    pub opaque_tiles: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
pub(in crate::ldtk) enum LayerType {
    IntGrid,
    Entities,
    Tiles,
    AutoLayer,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(in crate::ldtk) struct LayerDef {
    pub uid: Uid,
    pub identifier: String,
    #[serde(rename = "__type")]
    pub kind: LayerType,
    pub grid_size: u16,
    #[serde(default, deserialize_with = "or_default")]
    pub parallax_factor_x: f32,
    #[serde(default, deserialize_with = "or_default")]
    pub parallax_factor_y: f32,
    #[serde(default, deserialize_with = "or_default")]
    pub parallax_scaling: bool,
    #[serde(default, deserialize_with = "or_default")]
    pub int_grid_values: Vec<ValueDef>,
    #[serde(default, deserialize_with = "or_default")]
    pub int_grid_values_groups: Vec<ValueGroup>,
    #[serde(default, deserialize_with = "or_default")]
    pub auto_rule_groups: Vec<RuleGroup>,
    pub auto_source_layer_def_uid: Option<Uid>,
    pub auto_tiles_killed_by_other_layer_uid: Option<Uid>,
    /// The level's field that says which groups of rules apply.
    pub biome_field_uid: Option<Uid>,
    #[serde(default, deserialize_with = "or_default")]
    pub tile_pivot_x: f64,
    #[serde(default, deserialize_with = "or_default")]
    pub tile_pivot_y: f64,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(in crate::ldtk) struct ValueDef {
    /// Without it, values count from 1.
    pub value: Option<u32>,
    pub identifier: Option<String>,
    pub color: HexColor,
    #[serde(default, deserialize_with = "or_default")]
    pub group_uid: Uid,
}

#[derive(Deserialize)]
pub(in crate::ldtk) struct ValueGroup {
    pub uid: Uid,
    pub identifier: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(in crate::ldtk) struct RuleGroup {
    pub uid: Uid,
    #[serde(default = "yes")]
    pub active: bool,
    #[serde(default, deserialize_with = "or_default")]
    pub is_optional: bool,
    #[serde(default, deserialize_with = "or_default")]
    pub required_biome_values: Vec<String>,
    /// 0 for any of them, 1 for all.
    #[serde(default, deserialize_with = "or_default")]
    pub biome_requirement_mode: u8,
    pub rules: Vec<RuleDef>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(in crate::ldtk) struct RuleDef {
    pub uid: Uid,
    #[serde(default = "yes")]
    pub active: bool,
    /// The side of the pattern, in cells.
    pub size: u8,
    pub pattern: Vec<i64>,
    /// Since 1.5, in place of `tile_ids`.
    pub tile_rects_ids: Option<Vec<Vec<u32>>>,
    pub tile_ids: Option<Vec<u32>>,
    pub tile_mode: TileMode,
    #[serde(default = "one")]
    pub alpha: f32,
    pub chance: f64,
    #[serde(default = "yes")]
    pub break_on_match: bool,
    pub flip_x: bool,
    pub flip_y: bool,
    pub out_of_bounds_value: Option<u32>,
    pub checker: CheckerMode,
    pub x_modulo: i32,
    pub y_modulo: i32,
    #[serde(default, deserialize_with = "or_default")]
    pub x_offset: i32,
    #[serde(default, deserialize_with = "or_default")]
    pub y_offset: i32,
    pub pivot_x: f64,
    pub pivot_y: f64,
    #[serde(default, deserialize_with = "or_default")]
    pub tile_x_offset: i32,
    #[serde(default, deserialize_with = "or_default")]
    pub tile_y_offset: i32,
    #[serde(default, deserialize_with = "or_default")]
    pub tile_random_x_min: i32,
    #[serde(default, deserialize_with = "or_default")]
    pub tile_random_x_max: i32,
    #[serde(default, deserialize_with = "or_default")]
    pub tile_random_y_min: i32,
    #[serde(default, deserialize_with = "or_default")]
    pub tile_random_y_max: i32,
    pub perlin_active: bool,
    pub perlin_seed: f64,
    pub perlin_scale: f64,
    pub perlin_octaves: f64,
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
pub(in crate::ldtk) enum TileMode {
    Single,
    Stamp,
}

#[derive(Clone, Copy, Deserialize)]
pub(in crate::ldtk) enum CheckerMode {
    None,
    Horizontal,
    Vertical,
}
