//! Where a world's rooms come from. A closure cannot be saved, so what it makes of each room is saved in its place.

use std::any::Any;
use std::sync::{Arc, OnceLock};

use rustc_hash::FxHashMap;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::rooms::{RoomKey, RoomMap};
use crate::base::FileName;
use crate::base::shelf::{self, Recipe};
use crate::map::saved::{MapFile, Original};
use crate::map::{Map, Mistakes};
use crate::world::{FarRooms, Loader, Room, RoomError, World};

/// The most rooms that are all read for a save. With more, that would take minutes, and perhaps all memory.
const MOST_ROOMS: usize = 1 << 14;

/// What `Assets::world` was asked for.
#[derive(Debug)]
pub struct WorldFile(pub FileName);

impl Recipe for WorldFile {
    type Thing = World;
}

/// Each room, with its map or else why that could not be made.
type WholeRooms = Shared<Vec<(Room, Result<Map, String>)>>;
/// What [`World::prepared`] does to each room that can be read.
type PreparedRooms = Shared<Vec<(RoomKey, RoomMap)>>;

/// The lists are made when the world, or a clone of it, is first saved.
pub(in crate::world) struct Source(Kind);

enum Kind {
    Code(OnceLock<WholeRooms>),
    File(File),
    Prepared(File, OnceLock<PreparedRooms>),
}

#[derive(Clone)]
struct File {
    name: FileName,
    /// It gives each room as the file has it.
    loader: Arc<Loader>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum StoredSource {
    File(FileName),
    Prepared { file: FileName, rooms: PreparedRooms },
    Whole(WholeRooms),
}

impl Default for Source {
    fn default() -> Self {
        Self(Kind::Code(OnceLock::new()))
    }
}

impl Source {
    /// The source of what [`World::prepared`] makes.
    pub fn prepared(&self) -> Self {
        match &self.0 {
            Kind::Code(_) => Self::default(),
            Kind::File(file) | Kind::Prepared(file, _) => Self(Kind::Prepared(file.clone(), OnceLock::new())),
        }
    }

    pub(super) fn stored(&self, world: &World) -> Result<StoredSource, String> {
        let count = world.rooms().len();
        match &self.0 {
            Kind::File(file) => Ok(StoredSource::File(file.name.clone())),
            _ if count > MOST_ROOMS => Err(format!(
                "a world that is made or prepared in code is saved with all of its rooms, and {count} are too many: the \
                 limit is {MOST_ROOMS}. Save `World::edits` in its place"
            )),
            Kind::Code(rooms) => Ok(StoredSource::Whole(rooms.get_or_init(|| whole_rooms(world)).clone())),
            Kind::Prepared(file, rooms) => {
                let rooms = rooms.get_or_init(|| prepared_rooms(file, world)).clone();
                Ok(StoredSource::Prepared { file: file.name.clone(), rooms })
            }
        }
    }
}

fn whole_rooms(world: &World) -> WholeRooms {
    let with_map = |room: &Room| (room.clone(), (world.loader)(room).map_err(|error| error.to_string()));
    Shared(Arc::new(world.rooms().iter().map(with_map).collect()))
}

fn prepared_rooms(file: &File, world: &World) -> PreparedRooms {
    let prepared = |room: &Room| {
        let original = Original::new((file.loader)(room).ok()?);
        let key = RoomKey::of(room, world);
        let map = RoomMap::between(&original, &(world.loader)(room).ok()?, &key.name);
        Some((key, map))
    };
    Shared(Arc::new(world.rooms().iter().filter_map(prepared).collect()))
}

impl StoredSource {
    /// The world with no room loaded.
    pub fn fresh_world(self) -> Result<World, String> {
        match self {
            Self::File(name) => open(name),
            Self::Prepared { file, rooms } => Ok(prepared_again(open(file)?, rooms)),
            Self::Whole(rooms) => Ok(made_again(rooms)),
        }
    }
}

fn open(name: FileName) -> Result<World, String> {
    // The shelf gives clones of one world, which would share these although their saved edits differ.
    Ok(World {
        far_rooms: FarRooms::default(),
        mistakes: Mistakes::default(),
        ..shelf::load_thing(&WorldFile(name))?
    })
}

fn prepared_again(mut world: World, rooms: PreparedRooms) -> World {
    let Kind::File(file) = &world.source.0 else { return world };
    let file = file.clone();
    let index_of_id: FxHashMap<usize, usize> = rooms
        .0
        .iter()
        .enumerate()
        .filter_map(|(index, (room, _))| Some((room.find(&world)?, index)))
        .collect();
    world.source = Arc::new(Source(Kind::Prepared(file.clone(), rooms.clone().into())));
    world.loader = Arc::new(move |room: &Room| {
        let map = (file.loader)(room)?;
        match index_of_id.get(&room.id) {
            Some(&index) => rooms.0[index].1.applied_to(&Original::new(map), room),
            None => Ok(map),
        }
    });
    world
}

fn made_again(rooms: WholeRooms) -> World {
    let maps = rooms.0.clone();
    let load = move |room: &Room| maps[room.id].1.clone().map_err(RoomError::new);
    let world = World::new(rooms.0.iter().map(|(room, _)| room.clone()), load);
    World { source: Arc::new(Source(Kind::Code(rooms.into()))), ..world }
}

impl World {
    /// This world, to be saved by the name of the file that it was just opened from. So is the map of each room.
    #[doc(hidden)]
    #[must_use]
    pub fn loaded_from(self, name: FileName) -> Self {
        let (load, file_name) = (self.loader, name.clone());
        let loader: Arc<Loader> = Arc::new(move |room: &Room| {
            Ok(load(room)?.loaded_from(MapFile { name: file_name.clone(), room: Some(room.saved_name()) }))
        });
        Self { source: Arc::new(Source(Kind::File(File { name, loader: loader.clone() }))), loader, ..self }
    }

    /// Reads the room that a saved map came from.
    #[doc(hidden)]
    pub fn read_room_of(&self, file: &MapFile) -> Result<Map, RoomError> {
        let wanted = file.room.clone().unwrap_or_default();
        let id = self
            .find_room(&wanted)
            .ok_or_else(|| RoomError::new(format!("it has no room {:?}", wanted.name)))?;
        (self.loader)(&self.rooms()[id])
    }
}

/// It is written once for all clones of a world.
pub(super) struct Shared<T>(Arc<T>);

impl<T> Clone for Shared<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<T: Serialize> Serialize for Shared<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        shelf::write_shared(Arc::as_ptr(&self.0), || &*self.0, serializer)
    }
}

impl<'de, T: Any + DeserializeOwned> Deserialize<'de> for Shared<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        shelf::read_shared(|form: T| Ok(Self(Arc::new(form))), deserializer)
    }
}
