//! A world's saved form: where its rooms come from, which of them are in play, and what the game has changed in each. This
//! is stored user data: docs/reference/worlds.md describes it.

mod rooms;
mod source;

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de, ser};

use self::rooms::{RoomKey, RoomMap};
pub(super) use self::source::Source;
use self::source::StoredSource;
pub use self::source::WorldFile;
use super::{LoadedRoom, RoomError, World};
use crate::base::shelf::CANNOT_LOAD;
use crate::map::Edits;
use crate::map::saved::Original;

#[derive(Serialize, Deserialize)]
#[serde(rename = "World")]
struct StoredWorld {
    source: StoredSource,
    /// `None` in a world with no rooms.
    entered: Option<RoomKey>,
    #[serde(default)]
    loaded: Vec<RoomKey>,
    /// By the name of each room. A name that is taken gets a number.
    #[serde(default)]
    changed: BTreeMap<String, ChangedRoom>,
    /// The rooms that `enter` has loaded and `load_near` has yet to tell of.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    came_by_entering: Vec<RoomKey>,
    /// From `apply_edits`, for rooms that the game has not changed since.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    waiting_edits: Vec<(RoomKey, Edits)>,
    /// From `apply_edits`, for rooms that are gone.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    homeless_edits: Vec<Edits>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    layers_left_behind: Vec<String>,
}

#[derive(Serialize, Deserialize)]
struct ChangedRoom {
    room: RoomKey,
    map: RoomMap,
}

impl StoredWorld {
    fn of(world: &World) -> Result<Self, String> {
        // Every field is named, so that the compiler asks about a new one.
        let World {
            loaded,
            put_away,
            saved,
            entered,
            came_by_entering,
            layers_left_behind,
            source,
            plan: _,
            loader: _,
            far_rooms: _,
            mistakes: _,
        } = world;
        let key = |id: usize| RoomKey::of(&world.rooms()[id], world);
        let in_memory = loaded.iter().chain(put_away.values().map(|put_away| &put_away.room));
        let changed: BTreeMap<usize, &LoadedRoom> =
            in_memory.filter(|room| room.is_changed).map(|room| (room.id, room)).collect();
        let waiting = saved.by_room.iter().filter(|(id, _)| !changed.contains_key(id));
        Ok(Self {
            source: source.stored(world)?,
            entered: (*entered < world.rooms().len()).then(|| key(*entered)),
            loaded: loaded.iter().map(|room| key(room.id)).collect(),
            came_by_entering: came_by_entering.iter().copied().map(key).collect(),
            waiting_edits: waiting.map(|(&id, edits)| (key(id), edits.clone())).collect(),
            homeless_edits: saved.homeless.values().flatten().cloned().collect(),
            layers_left_behind: layers_left_behind.to_vec(),
            changed: by_name(changed.into_values(), world),
        })
    }

    /// Rooms that are gone are passed over, but the world keeps their edits.
    fn restored(self) -> Result<World, RoomError> {
        let mut world = self.source.fresh_world().map_err(RoomError::new)?;
        world.entered = self.entered.and_then(|room| room.find(&world)).unwrap_or(0);
        world.came_by_entering = self.came_by_entering.iter().filter_map(|room| room.find(&world)).collect();
        world.layers_left_behind = Arc::new(self.layers_left_behind);
        for (room, edits) in self.waiting_edits {
            if let Some(id) = room.find(&world) {
                Arc::make_mut(&mut world.saved).by_room.insert(id, edits);
            } else {
                world.keep_homeless(&room.name, &edits);
            }
        }
        for changed in self.changed.values() {
            changed.restore_in(&mut world)?;
        }
        for room in &self.loaded {
            let Some(id) = room.find(&world) else { continue };
            let room = world.fetch(id).map_err(file_fault)?;
            world.insert(room);
        }
        // Their rooms may be back.
        for edits in &self.homeless_edits {
            world.apply_edits_of_one_room("", edits).map_err(file_fault)?;
        }
        Ok(world)
    }
}

/// Says that a room's file is at fault, so that the save is not taken for a damaged one.
fn file_fault(error: RoomError) -> RoomError {
    RoomError::new(format!("{CANNOT_LOAD}: {error}"))
}

fn by_name<'a>(rooms: impl Iterator<Item = &'a LoadedRoom>, world: &World) -> BTreeMap<String, ChangedRoom> {
    let mut by_name = BTreeMap::new();
    for changed in rooms {
        let room = RoomKey::of(&world.rooms()[changed.id], world);
        let map = match &changed.original {
            Some(original) => RoomMap::between(original, &changed.map, &room.name),
            None => RoomMap::default(),
        };
        let mut name = room.name.name.clone();
        while by_name.contains_key(&name) {
            name = format!("{name} ({})", changed.id);
        }
        by_name.insert(name, ChangedRoom { room, map });
    }
    by_name
}

impl ChangedRoom {
    /// Leaves it put aside, as a room that is far away is.
    fn restore_in(&self, world: &mut World) -> Result<(), RoomError> {
        let Some(id) = self.room.find(world) else {
            if let Some(edits) = self.map.edits() {
                world.keep_homeless(&self.room.name, edits);
            }
            return Ok(());
        };
        let room = &world.rooms()[id];
        let original = Original::new(world.read(room).map_err(file_fault)?);
        let map = self.map.applied_to(&original, room)?;
        world.put_aside(LoadedRoom {
            id,
            position: room.position,
            bounds: room.bounds,
            map: Arc::new(map),
            solid_bounds: None,
            original: Some(Arc::new(original)),
            is_changed: true,
        });
        Ok(())
    }
}

impl Serialize for World {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        StoredWorld::of(self).map_err(ser::Error::custom)?.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for World {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        StoredWorld::deserialize(deserializer)?.restored().map_err(de::Error::custom)
    }
}
