//! The file that a map came from, and the map as it was then.

use std::fmt;
use std::sync::{Arc, OnceLock};

use super::Checksum;
use crate::base::shelf::Recipe;
use crate::base::{Capacity, FileName, UVec2};
use crate::map::Map;
use crate::map::edits::stored::RoomName;

/// All that is needed to load a map again.
#[derive(Clone, Debug, PartialEq)]
pub struct MapFile {
    /// That of the map, or of its world.
    pub name: FileName,
    pub(crate) room: Option<RoomName>,
}

impl MapFile {
    /// A file that holds one map.
    pub fn new(name: FileName) -> Self {
        Self { name, room: None }
    }

    /// Whether the name is that of a world, and the map one of its rooms.
    pub fn is_room(&self) -> bool {
        self.room.is_some()
    }
}

impl Recipe for MapFile {
    type Thing = Map;
}

impl Map {
    /// This map, to be saved by the name of the file that it was just loaded from.
    #[doc(hidden)]
    #[must_use]
    pub fn loaded_from(self, file: MapFile) -> Self {
        let map = Self { origin: None, ..self };
        let origin = Shared { file, emptied_size: None, original: Original::new(map.clone()) };
        Self { origin: Some(Origin(Arc::new(origin))), ..map }
    }
}

/// A map before the game changed it. It shares with the changed map all that was left alone.
#[derive(Debug)]
pub(crate) struct Original {
    pub map: Map,
    checksum: OnceLock<Checksum>,
    /// Whether it is from [`Map::emptied`], so that its rules have yet to run.
    pub(super) is_emptied: bool,
}

impl Original {
    pub fn new(map: Map) -> Self {
        Self { map, checksum: OnceLock::new(), is_emptied: false }
    }

    /// It visits every cell, but only the first time.
    pub(super) fn checksum(&self) -> Checksum {
        *self.checksum.get_or_init(|| Checksum::of_contents(&self.map))
    }
}

/// Where a map came from. Its clones share this.
#[derive(Clone)]
pub(in crate::map) struct Origin(Arc<Shared>);

struct Shared {
    file: MapFile,
    emptied_size: Option<UVec2>,
    original: Original,
}

impl Origin {
    pub fn file(&self) -> &MapFile {
        &self.0.file
    }

    pub(super) fn original(&self) -> &Original {
        &self.0.original
    }

    pub(super) fn emptied_size(&self) -> Option<UVec2> {
        self.0.emptied_size
    }

    /// The origin of what [`Map::emptied`] makes.
    pub fn emptied(&self, size: UVec2) -> Self {
        let original = Original { is_emptied: true, ..Original::new(self.original().map.emptied(size)) };
        Self(Arc::new(Shared { file: self.file().clone(), emptied_size: Some(size), original }))
    }

    /// Refuses a size at which [`emptied`](Self::emptied) might panic.
    pub(super) fn check_emptied(&self, size: UVec2) -> Result<(), String> {
        let map = &self.original().map;
        let pixels = size.saturating_mul(map.cell_size());
        for tiles in map.all_layers().into_iter().filter_map(|layer| layer.tiles()) {
            let cell_size = map.cell_size_of(tiles);
            Capacity::TILES
                .allow_grid(UVec2::new(pixels.x.div_ceil(cell_size.x), pixels.y.div_ceil(cell_size.y)))?;
        }
        Ok(())
    }
}

impl fmt::Debug for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Origin").finish_non_exhaustive()
    }
}
