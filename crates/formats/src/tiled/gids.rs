//! From Tiled's global tile ids, which have gaps, to a map's tile indices, which have none.

use lutin_core::map::Tileset;
use lutin_core::{Flip, Tile};

/// The bits of a global id that say how the tile lies.
pub(crate) const FLAG_BITS: u32 = 0xf000_0000;

/// The tile at `index`, lying as the flags of `gid` say.
#[inline]
pub(crate) fn oriented(index: u32, gid: u32) -> Tile {
    let bit = |place: u32| gid >> place & 1 == 1;
    let tile = Tile::new(index).with_flip(Flip { x: bit(31), y: bit(30), diagonal: bit(29) });
    if bit(28) { tile.with_third_turn() } else { tile }
}

/// A global id with its flags. Programs with only signed integers write a flipped one as negative.
#[inline]
pub(super) fn parse_gid(word: &str) -> Option<u32> {
    word.parse().or_else(|_| word.parse().map(i32::cast_unsigned)).ok()
}

/// The ids that one file uses.
#[derive(Default)]
pub(super) struct Gids {
    /// In order of `gid`.
    runs: Vec<Run>,
}

/// Consecutive ids of consecutive tiles.
#[derive(Clone, Copy, Default)]
struct Run {
    gid: u32,
    index: u32,
    count: u32,
}

impl Gids {
    /// From each tileset, with its first global id and its first index.
    pub fn new<'a>(tilesets: impl Iterator<Item = (u32, u32, &'a Tileset)>) -> Self {
        let mut tilesets: Vec<_> = tilesets.collect();
        tilesets.sort_by_key(|&(first_gid, ..)| first_gid);
        let mut runs: Vec<Run> = Vec::new();
        for (place, &(first_gid, first_index, tileset)) in tilesets.iter().enumerate() {
            // A tileset whose image has grown since the map was saved does not take the next one's ids.
            let end = tilesets.get(place + 1).map_or(u32::MAX, |&(next, ..)| next);
            let gids = tileset.tiles.iter().map(|tile| first_gid.saturating_add(tile.id));
            for (index, gid) in (first_index..).zip(gids).take_while(|&(_, gid)| gid < end) {
                match runs.last_mut() {
                    Some(run) if (run.gid + run.count, run.index + run.count) == (gid, index) => {
                        run.count += 1
                    }
                    _ => runs.push(Run { gid, index, count: 1 }),
                }
            }
        }
        Self { runs }
    }

    /// A function from a global id to its tile, or to the bare id if no tileset has it.
    pub fn lookup(&self) -> impl FnMut(u32) -> Result<Option<Tile>, u32> {
        let mut run = Run::default();
        move |gid| {
            let id = gid & !FLAG_BITS;
            // Neighbouring cells nearly always share a run.
            if id.wrapping_sub(run.gid) >= run.count && id != 0 {
                let before = &self.runs[..self.runs.partition_point(|run| run.gid <= id)];
                run = *before.last().filter(|run| id - run.gid < run.count).ok_or(id)?;
            }
            Ok((id != 0).then_some(oriented(id.wrapping_sub(run.gid).wrapping_add(run.index), gid)))
        }
    }
}

pub(super) fn unknown_tile(id: u32) -> String {
    format!("tile id {id} is out of range: no tileset has it")
}
