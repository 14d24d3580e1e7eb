//! Many maps at places, of which only those nearby are in memory.
//!
//! A [`World`] serves where a map does: draw it with [`Canvas::world`](crate::Canvas::world), and move a body through
//! it. Each tick, tell it what is near with [`World::load_near`].

mod cells;
mod directory;
mod draw;
mod edits;
mod far_rooms;
mod loading;
mod room;
pub(crate) mod saved;
mod solids;

use std::collections::BTreeMap;
use std::fmt;
use std::sync::{Arc, OnceLock};

pub use loading::RoomError;
pub use room::Room;

use self::directory::Directory;
use self::edits::SavedEdits;
use self::far_rooms::FarRooms;
use self::room::{LoadedRoom, PutAway};
use self::saved::Source;
use crate::base::{BoxTree, NumberedBox, Rect, Vec2};
use crate::map::{Map, Mistakes, Object};

/// Rooms whose boxes are less than this many pixels apart touch.
const TOUCHING: f32 = 0.5;

type Loader = dyn Fn(&Room) -> Result<Map, RoomError> + Send + Sync;

/// Rooms, and the maps of those that are near.
///
/// Points and boxes are in the world's pixels; a room's own [`Map`] counts from [`Room::position`]. Where rooms lie on
/// several floors, or in several worlds of one project, only those level with the room last [entered](Self::enter)
/// are found by place. At first that is the first room.
///
/// Only the loaded rooms are drawn. Bodies, rays and questions about cells reach the others too: such a room is read when
/// it is first needed, and let go when nothing has needed it for 120 calls of [`load_near`](Self::load_near). A layer's
/// name that no room so far has had is a warning, which is printed when the world is next drawn.
///
/// A clone shares the maps until either edits one. With `serde`, a world that came from a file is saved as the file's name,
/// which rooms are loaded, and what the game has changed in each. One that was made in code is saved with all of its rooms.
///
/// ```
/// # use lutin_core::{*, map::*, world::*};
/// # let kit = Sheet::from_grid(&Image::filled(16, 16, Color::WHITE), Grid::new(16, 16))?;
/// let place = |x: u16| Room::new(format!("cave {x}"), Rect::new(f32::from(x) * 320.0, 0.0, 320.0, 160.0));
/// let floor = Tiles::from_fn(uvec2(20, 10), |cell| (cell.y == 9).then(|| Tile::new(0)));
/// let mut world = World::new((0..1000).map(place), move |_room| Ok(Map::from_tiles(&kit, floor.clone())));
///
/// assert_eq!(world.load_near(Rect::new(600.0, 0.0, 100.0, 100.0))?, [1, 2]);
/// assert_eq!(world.room_at(vec2(650.0, 80.0)).map(|room| room.id), Some(2));
/// assert_eq!(world.tile("tiles", vec2(650.0, 150.0)), Some(Tile::new(0)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct World {
    plan: Arc<Plan>,
    loader: Arc<Loader>,
    /// What the loader reads from.
    source: Arc<Source>,
    /// By id.
    loaded: Vec<LoadedRoom>,
    /// By id.
    put_away: Arc<BTreeMap<usize, PutAway>>,
    far_rooms: FarRooms,
    saved: Arc<SavedEdits>,
    /// The id of the room that was entered last.
    entered: usize,
    /// The rooms that `enter` has loaded and `load_near` has yet to tell of.
    came_by_entering: Vec<usize>,
    /// The names of the layers of the rooms that were once loaded, by which a misspelt name is told from a rare one.
    layers_left_behind: Arc<Vec<String>>,
    mistakes: Mistakes,
}

struct Plan {
    rooms: Vec<Room>,
    places: BoxTree,
    /// Made when a save first needs it.
    directory: OnceLock<Directory>,
}

impl Plan {
    fn directory(&self) -> &Directory {
        self.directory.get_or_init(|| Directory::new(&self.rooms))
    }
}

impl World {
    /// A world of these rooms, none of them loaded. It calls `load` for a room's map when that comes near.
    pub fn new(
        rooms: impl IntoIterator<Item = Room>,
        load: impl Fn(&Room) -> Result<Map, RoomError> + Send + Sync + 'static,
    ) -> Self {
        let rooms: Vec<Room> = rooms.into_iter().enumerate().map(|(id, room)| Room { id, ..room }).collect();
        let boxes = rooms.iter().map(|room| NumberedBox { bounds: room.bounds, number: room.id });
        let places = BoxTree::new(boxes.collect());
        Self {
            plan: Arc::new(Plan { rooms, places, directory: OnceLock::new() }),
            loader: Arc::new(load),
            source: Arc::default(),
            loaded: Vec::new(),
            put_away: Arc::default(),
            far_rooms: FarRooms::default(),
            saved: Arc::default(),
            entered: 0,
            came_by_entering: Vec::new(),
            layers_left_behind: Arc::default(),
            mistakes: Mistakes::default(),
        }
    }

    /// All rooms, by id.
    pub fn rooms(&self) -> &[Room] {
        &self.plan.rooms
    }

    /// The first room of this name.
    pub fn room(&self, name: &str) -> Option<&Room> {
        self.rooms().iter().find(|room| room.name == name)
    }

    /// The room that holds a point, loaded or not. Of rooms that overlap, it is the last, which is drawn on top.
    pub fn room_at(&self, point: Vec2) -> Option<&Room> {
        let mut last = None;
        let around = Rect { min: point, size: Vec2::ZERO }.grown(Vec2::splat(TOUCHING));
        self.visit_rooms(around, self.entered, |room| {
            if room.bounds.contains(point) {
                last = last.max(Some(room.id));
            }
        });
        self.rooms().get(last?)
    }

    /// The rooms that touch or overlap a room and are level with it, by id. Touching at a corner counts.
    pub fn neighbours(&self, room: usize) -> Vec<&Room> {
        let Some(own) = self.rooms().get(room) else { return Vec::new() };
        let mut found = Vec::new();
        self.visit_rooms(own.bounds.grown(Vec2::splat(TOUCHING)), room, |other| {
            if other.id != room {
                found.push(other);
            }
        });
        found.sort_unstable_by_key(|other| other.id);
        found
    }

    /// The box around the rooms that are level with the one entered: what a camera should stay in. It visits every
    /// room, so keep the result.
    pub fn bounds(&self) -> Rect {
        let Some(entered) = self.rooms().get(self.entered) else { return Rect::default() };
        let level = self.rooms().iter().filter(|room| room.is_level_with(entered));
        level.fold(entered.bounds, |bounds, room| bounds.union(room.bounds))
    }

    /// The map of a room, if it is loaded.
    pub fn map(&self, room: usize) -> Option<&Map> {
        Some(&self.loaded[self.slot(room).ok()?].map)
    }

    /// The map of a loaded room, to change. From now on the world keeps it, however far away it is.
    pub fn map_mut(&mut self, room: usize) -> Option<&mut Map> {
        let slot = self.slot(room).ok()?;
        Some(self.loaded[slot].map_to_change())
    }

    /// Copies of the objects of a loaded room, moved to where they are in the world, with the points among their
    /// properties.
    pub fn objects(&self, room: usize) -> Vec<Object> {
        let Some(map) = self.map(room) else { return Vec::new() };
        map.objects().iter().map(|object| object.moved(self.rooms()[room].position)).collect()
    }

    /// Where a room is among the loaded ones, or else where it would go.
    fn slot(&self, room: usize) -> Result<usize, usize> {
        self.loaded.binary_search_by_key(&room, |loaded| loaded.id)
    }

    /// Calls `visit` with each room that overlaps `area` and is level with the room `level_with`, in no order.
    fn visit_rooms<'w>(&'w self, area: Rect, level_with: usize, mut visit: impl FnMut(&'w Room)) {
        let rooms = self.rooms();
        self.plan.places.query(area, |id| {
            if rooms[id].is_level_with(&rooms[level_with]) {
                visit(&rooms[id]);
            }
        });
    }
}

impl fmt::Debug for World {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let loaded: Vec<&str> = self.loaded.iter().map(|room| self.rooms()[room.id].name.as_str()).collect();
        f.debug_struct("World").field("rooms", &self.rooms().len()).field("loaded", &loaded).finish()
    }
}
