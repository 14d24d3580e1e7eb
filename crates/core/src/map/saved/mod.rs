//! A map's saved form. This is stored user data: docs/reference/worlds.md describes it.
//!
//! A map that was made in code is saved whole. One that came from a file is saved as the file's name and [`MapChanges`].
//!
//! | file | job |
//! |---|---|
//! | `origin` | the file that a map came from, and the map as it was then |
//! | `changes` | all that differs from that original |
//! | `fields` | a change to one field |
//! | `tilesets`, `layers`, `arrangement` | changes to tilesets, to a layer's fields, and to which layers there are |
//! | `contents`, `objects` | changes to cells and objects |
//! | `packed` | cells as a few bytes each |
//! | `checksum` | telling whether a file is as it was |

mod arrangement;
mod changes;
mod checksum;
mod contents;
mod fields;
mod layers;
mod objects;
mod origin;
pub(super) mod packed;
mod tilesets;

use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

pub(crate) use self::changes::MapChanges;
pub(super) use self::checksum::Checksum;
pub use self::origin::MapFile;
pub(super) use self::origin::Origin;
pub(crate) use self::origin::Original;
use self::tilesets::SharedKit;
use super::edits::Unplaced;
use super::edits::stored::RoomName;
use super::{Edits, Layers, Layout, Map, Properties, RenderOrder};
use crate::base::{Color, FileName, IRect, UVec2, Vec2, shelf};
use crate::text::Font;

#[derive(Serialize, Deserialize)]
#[serde(rename = "Map", rename_all = "snake_case")]
enum StoredMap {
    File {
        name: FileName,
        /// Set if the file is that of a world.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        room: Option<RoomName>,
        /// The columns and rows that were given to [`Map::emptied`].
        #[serde(default, skip_serializing_if = "Option::is_none")]
        emptied: Option<UVec2>,
        changes: Box<MapChanges>,
    },
    Whole(Box<WholeMap>),
}

#[derive(Serialize, Deserialize)]
struct WholeMap {
    cells: IRect,
    layout: Layout,
    render_order: RenderOrder,
    background: Option<Color>,
    parallax_origin: Vec2,
    class: String,
    properties: Properties,
    font: Option<Font>,
    kit: SharedKit,
    layers: Layers,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    unplaced: Option<Arc<Unplaced>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    applied: Option<(Edits, bool)>,
}

impl StoredMap {
    fn of(map: &Map) -> Self {
        let by_name = map.origin.as_ref().and_then(|origin| {
            let changes = Box::new(MapChanges::between(origin.original(), map, None)?);
            let MapFile { name, room } = origin.file().clone();
            Some(Self::File { name, room, emptied: origin.emptied_size(), changes })
        });
        by_name.unwrap_or_else(|| Self::Whole(Box::new(map.clone().into())))
    }

    fn restored<E: de::Error>(self) -> Result<Map, E> {
        match self {
            Self::Whole(whole) => Ok((*whole).into()),
            Self::File { name, room, emptied, changes } => {
                let file = MapFile { name, room };
                let map = shelf::load::<_, E>(&file)?;
                let no_name = || E::custom(format!("{file:?} was loaded without its name"));
                let mut origin = map.origin.ok_or_else(no_name)?;
                if let Some(size) = emptied {
                    origin.check_emptied(size).map_err(E::custom)?;
                    origin = origin.emptied(size);
                }
                let map = changes.applied_to(origin.original(), None).map_err(E::custom)?;
                Ok(Map { origin: Some(origin), ..map })
            }
        }
    }
}

impl From<Map> for WholeMap {
    fn from(map: Map) -> Self {
        // Every field is named, so that the compiler asks about a new one.
        let Map {
            layout,
            render_order,
            layers,
            background,
            parallax_origin,
            class,
            properties,
            font,
            cell_size,
            cells,
            kit,
            unplaced,
            applied,
            origin: _,
            mistakes: _,
        } = map;
        let kit = SharedKit { kit, cell_size };
        Self {
            cells,
            layout,
            render_order,
            background,
            parallax_origin,
            class,
            properties,
            font,
            kit,
            layers,
            unplaced,
            applied,
        }
    }
}

impl From<WholeMap> for Map {
    fn from(whole: WholeMap) -> Self {
        Self {
            layout: whole.layout,
            render_order: whole.render_order,
            layers: whole.layers,
            background: whole.background,
            parallax_origin: whole.parallax_origin,
            class: whole.class,
            properties: whole.properties,
            font: whole.font,
            kit: whole.kit.kit,
            unplaced: whole.unplaced,
            applied: whole.applied,
            ..Self::new(whole.cells, whole.kit.cell_size)
        }
    }
}

impl Serialize for Map {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        StoredMap::of(self).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Map {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        StoredMap::deserialize(deserializer)?.restored()
    }
}
