//! From Tiled's global tile ids, which have gaps, to a map's tile indices, which have none.

use std::fmt;
use std::ops::Range;

use lutin_core::map::Tileset;
use lutin_core::{Flip, Tile};

use crate::LoadError;

const FLIP_X: u32 = 1 << 31;
const FLIP_Y: u32 = 1 << 30;
const FLIP_DIAGONAL: u32 = 1 << 29;
/// A turn of 120°, on hexagonal maps.
const THIRD_TURN: u32 = 1 << 28;

/// The bits of a global id that say how the tile lies.
pub(crate) const FLAG_BITS: u32 = FLIP_X | FLIP_Y | FLIP_DIAGONAL | THIRD_TURN;

/// The tile at `index`, lying as the flags of `gid` say.
#[inline]
pub(crate) fn oriented(index: u32, gid: u32) -> Tile {
    let has = |flag: u32| gid & flag != 0;
    let flip = Flip { x: has(FLIP_X), y: has(FLIP_Y), diagonal: has(FLIP_DIAGONAL) };
    let tile = Tile::new(index).with_flip(flip);
    if has(THIRD_TURN) { tile.with_third_turn() } else { tile }
}

/// A global id with its flags. Programs with only signed integers write a flipped one as negative.
#[inline]
pub(super) fn parse_gid(word: &str) -> Option<u32> {
    word.parse().or_else(|_| word.parse().map(i32::cast_unsigned)).ok()
}

/// A tileset as one file numbers it.
pub(super) struct NumberedTileset<'a> {
    pub tileset: &'a Tileset,
    /// The global id of its tile 0.
    pub first_gid: u32,
    /// The index in the map of its first tile.
    pub first_index: u32,
    pub absent: &'a [Absent],
}

/// Tiles whose file is missing. That is an error only where one of them is used.
#[derive(Clone)]
pub(super) struct Absent {
    pub ids: Range<u32>,
    pub error: LoadError,
}

/// The ids that one file uses.
#[derive(Default)]
pub(super) struct Gids {
    /// In order of `first_gid`.
    runs: Vec<Run>,
    /// By global ids.
    absent: Vec<Absent>,
}

/// Consecutive ids of consecutive tiles.
#[derive(Clone, Copy, Default)]
pub(super) struct Run {
    first_gid: u32,
    first_index: u32,
    count: u32,
}

impl Run {
    /// `first_gid <= id && id < first_gid + count` in one comparison: a lower id wraps to a huge number.
    #[inline]
    fn contains(self, id: u32) -> bool {
        id.wrapping_sub(self.first_gid) < self.count
    }

    /// The index in the map of one of its ids. Any other id gives nonsense, but does not overflow.
    #[inline]
    fn index_of(self, id: u32) -> u32 {
        id.wrapping_sub(self.first_gid).wrapping_add(self.first_index)
    }

    /// The tile of one of its ids, with flags; `None` for 0, which is an empty cell.
    #[inline]
    pub fn tile(self, gid: u32) -> Option<Tile> {
        let id = gid & !FLAG_BITS;
        // An empty cell gets a tile too, which is then dropped: that needs no branch, where an early return would.
        let tile = oriented(self.index_of(id), gid);
        (id != 0).then_some(tile)
    }

    fn is_continued_by(self, gid: u32, index: u32) -> bool {
        gid == self.first_gid + self.count && index == self.first_index + self.count
    }
}

impl Gids {
    pub fn new(mut tilesets: Vec<NumberedTileset>) -> Self {
        tilesets.sort_by_key(|numbered| numbered.first_gid);
        let mut gids = Self::default();
        for (position, numbered) in tilesets.iter().enumerate() {
            // A tileset whose image has grown since the map was saved does not take the next one's ids.
            let end_gid = tilesets.get(position + 1).map_or(u32::MAX, |next| next.first_gid);
            for (index, tile) in (numbered.first_index..).zip(&numbered.tileset.tiles) {
                let gid = numbered.first_gid.saturating_add(tile.id);
                if gid >= end_gid {
                    break;
                }
                gids.push(gid, index);
            }
            let global = |id: u32| numbered.first_gid.saturating_add(id).min(end_gid);
            for Absent { ids, error } in numbered.absent {
                gids.absent.push(Absent { ids: global(ids.start)..global(ids.end), error: error.clone() });
            }
        }
        gids
    }

    fn push(&mut self, gid: u32, index: u32) {
        match self.runs.last_mut() {
            Some(run) if run.is_continued_by(gid, index) => run.count += 1,
            _ => self.runs.push(Run { first_gid: gid, first_index: index, count: 1 }),
        }
    }

    /// The missing file that a tile would have come from, if there is one.
    pub fn missing_file(&self, tile: &UnknownTile) -> Option<LoadError> {
        self.absent.iter().find(|absent| absent.ids.contains(&tile.id)).map(|absent| absent.error.clone())
    }

    pub fn lookup(&self) -> Lookup<'_> {
        Lookup { runs: &self.runs, latest: Run::default() }
    }
}

/// Finds the tiles of global ids.
pub(super) struct Lookup<'a> {
    runs: &'a [Run],
    /// Tried before a search, since neighbouring cells nearly always share a run.
    latest: Run,
}

impl Lookup<'_> {
    /// The tile of a global id; `None` for 0, which is an empty cell.
    #[inline]
    pub fn tile(&mut self, gid: u32) -> Result<Option<Tile>, UnknownTile> {
        let id = gid & !FLAG_BITS;
        if !self.latest.contains(id) && id != 0 {
            self.latest = self.search(id).ok_or(UnknownTile { id })?;
        }
        Ok(self.latest.tile(gid))
    }

    /// The run that has all of these ids but for 0, if one does. Their tiles can then be found several at a time.
    #[inline]
    pub fn run_of_all(&self, gids: impl Iterator<Item = u32> + Clone) -> Option<Run> {
        let ids = gids.map(|gid| gid & !FLAG_BITS);
        let run = self.search(ids.clone().find(|&id| id != 0)?)?;
        ids.fold(true, |has_all, id| has_all & (run.contains(id) | (id == 0))).then_some(run)
    }

    #[inline]
    fn search(&self, id: u32) -> Option<Run> {
        let started = self.runs.partition_point(|run| run.first_gid <= id);
        self.runs[..started].last().copied().filter(|run| run.contains(id))
    }
}

/// An id that no tileset has.
pub(super) struct UnknownTile {
    /// Without its flags.
    id: u32,
}

impl fmt::Display for UnknownTile {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "tile id {} is out of range: no tileset has it", self.id)
    }
}
