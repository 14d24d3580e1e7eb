//! All that a game has changed in a map.

use serde::{Deserialize, Serialize};

use super::Original;
use super::arrangement::Arrangement;
use super::contents::ContentChanges;
use super::fields::{Field, PropertyChanges};
use super::layers::{ChangedLayers, Pairs};
use super::tilesets::TilesetChanges;
use crate::base::{Color, IRect, Vec2};
use crate::map::edits::stored::RoomName;
use crate::map::{Edits, Layout, Map, RenderOrder};
use crate::text::Font;

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct MapChanges {
    #[serde(skip_serializing_if = "Field::is_kept")]
    cells: Field<IRect>,
    #[serde(skip_serializing_if = "Field::is_kept")]
    layout: Field<Layout>,
    #[serde(skip_serializing_if = "Field::is_kept")]
    render_order: Field<RenderOrder>,
    #[serde(skip_serializing_if = "Field::is_kept")]
    background: Field<Option<Color>>,
    #[serde(skip_serializing_if = "Field::is_kept")]
    parallax_origin: Field<Vec2>,
    #[serde(skip_serializing_if = "Field::is_kept")]
    class: Field<String>,
    #[serde(skip_serializing_if = "PropertyChanges::is_kept")]
    properties: PropertyChanges,
    #[serde(skip_serializing_if = "Field::is_kept")]
    font: Field<Option<Font>>,
    #[serde(skip_serializing_if = "TilesetChanges::is_kept")]
    tilesets: TilesetChanges,
    layers: ChangedLayers,
    #[serde(skip_serializing_if = "Arrangement::is_kept")]
    arrangement: Arrangement,
    #[serde(skip_serializing_if = "Option::is_none")]
    contents: Option<ContentChanges>,
    /// The edits that were applied last, and whether all of them fitted.
    #[serde(skip_serializing_if = "Option::is_none")]
    applied: Option<(Edits, bool)>,
}

impl MapChanges {
    /// `None` if the map was not made from that original. `room` is the one whose map it is, in a world.
    pub fn between(original: &Original, now: &Map, room: Option<&RoomName>) -> Option<Self> {
        let before = &original.map;
        // Every field is named, so that the compiler asks about a new one.
        let Map {
            layout,
            render_order,
            background,
            parallax_origin,
            class,
            properties,
            font,
            cells,
            applied,
            origin,
            layers: _,
            cell_size: _,
            kit: _,
            unplaced: _,
            mistakes: _,
        } = now;
        if let (Some(origin_before), Some(origin)) = (&before.origin, origin)
            && origin_before.file() != origin.file()
        {
            return None;
        }
        let pairs = Pairs::of(before, now);
        Some(Self {
            tilesets: TilesetChanges::between(before, now)?,
            cells: Field::between(&before.cells, cells),
            layout: Field::between(&before.layout, layout),
            render_order: Field::between(&before.render_order, render_order),
            background: Field::between(&before.background, background),
            parallax_origin: Field::between(&before.parallax_origin, parallax_origin),
            class: Field::between(&before.class, class),
            properties: PropertyChanges::between(&before.properties, properties),
            font: Field::unless(before.font.is_none() && font.is_none(), font),
            layers: ChangedLayers::of(&pairs),
            arrangement: Arrangement::of(&pairs, before, now),
            contents: ContentChanges::of(&pairs, original, now, room),
            applied: applied.clone(),
        })
    }

    /// The changed map. What no longer fits the original is left out. `position` is that of its room, in a world.
    pub fn applied_to(&self, original: &Original, position: Option<Vec2>) -> Result<Map, String> {
        // Each step names things as the original does, so the layers get their new names and places last.
        let mut map = original.map.clone();
        self.tilesets.apply_to(&mut map);
        if let Some(contents) = &self.contents {
            contents.apply_to(&mut map, original, position)?;
        }
        self.layers.apply_to(&mut map);
        self.arrangement.apply_to(&mut map, &original.map)?;

        self.cells.apply_to(&mut map.cells);
        self.layout.apply_to(&mut map.layout);
        self.render_order.apply_to(&mut map.render_order);
        self.background.apply_to(&mut map.background);
        self.parallax_origin.apply_to(&mut map.parallax_origin);
        self.class.apply_to(&mut map.class);
        self.properties.apply_to(&mut map.properties);
        self.font.apply_to(&mut map.font);
        map.applied.clone_from(&self.applied);
        Ok(map)
    }

    /// The changes to cells and objects alone.
    pub fn edits(&self) -> Option<&Edits> {
        self.contents.as_ref().map(ContentChanges::edits)
    }
}
