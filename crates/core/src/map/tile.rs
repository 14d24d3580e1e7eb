//! What a cell holds.

use std::fmt;
use std::num::NonZeroU32;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::base::Flip;

// From the lowest bit: 28 for the index plus 1, so that 0 is left for `None`; 3 for the flip; 1 for the third turn.
const INDEX_BITS: u32 = 28;
const INDEX_MASK: u32 = (1 << INDEX_BITS) - 1;
const THIRD_TURN: u32 = 1 << 31;

/// One of a map's tiles, and which way round it lies. An `Option<Tile>` takes four bytes.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "SavedTile", into = "SavedTile")]
pub struct Tile(NonZeroU32);

impl Tile {
    /// The tile at this index, counted from 0 through the map's tilesets in order.
    #[inline]
    pub const fn new(index: u32) -> Self {
        let index = if index < INDEX_MASK { index } else { INDEX_MASK - 1 };
        Self(NonZeroU32::MIN.saturating_add(index))
    }

    /// Its index, counted from 0 through the map's tilesets in order.
    #[inline]
    pub const fn index(self) -> u32 {
        (self.0.get() & INDEX_MASK) - 1
    }

    /// The index of a cell's tile, or `u32::MAX` for an empty cell, with no branch.
    #[inline]
    pub(super) fn index_in(cell: Option<Self>) -> u32 {
        (Self::bits_in(cell) & INDEX_MASK).wrapping_sub(1)
    }

    /// From the lowest index of any tile in some cells to the highest. It is empty if they all are.
    pub(super) fn indices_in(cells: &[Option<Self>]) -> Range<u32> {
        // These have the one more that makes 0 an empty cell. They are signed, which every processor compares in vectors.
        let numbers = cells.iter().map(|&cell| (Self::bits_in(cell) & INDEX_MASK) as i32);
        let lowest = numbers.clone().fold(i32::MAX, |lowest, number| lowest.min((number - 1) & i32::MAX));
        lowest as u32..numbers.fold(0, i32::max) as u32
    }

    /// All that a cell holds as one number, which is 0 for an empty cell.
    #[inline]
    pub(super) fn bits_in(cell: Option<Self>) -> u32 {
        cell.map_or(0, |Self(bits)| bits.get())
    }

    /// The tile for which [`bits_in`](Self::bits_in) gives this number, if there is one.
    pub(super) fn from_bits(bits: u32) -> Option<Self> {
        NonZeroU32::new(bits).filter(|_| bits & INDEX_MASK != 0).map(Self)
    }

    /// Another tile, lying the same way round.
    pub(super) fn with_index(self, index: u32) -> Self {
        Self(Self::new(index).0 | (self.0.get() & !INDEX_MASK))
    }

    /// Its mirrors. On a hexagonal map the diagonal means a turn of 60°.
    #[inline]
    pub const fn flip(self) -> Flip {
        Flip::from_bits(self.0.get() >> INDEX_BITS)
    }

    /// Whether it is turned by a further 120° on a hexagonal map.
    #[inline]
    pub const fn has_third_turn(self) -> bool {
        self.0.get() & THIRD_TURN != 0
    }

    /// This tile with these mirrors.
    #[must_use]
    #[inline]
    pub fn with_flip(self, flip: Flip) -> Self {
        let Self(index_bits) = Self::new(self.index());
        let flip_bits = flip.bits() << INDEX_BITS;
        let turn_bit = self.0.get() & THIRD_TURN;
        Self(index_bits | flip_bits | turn_bit)
    }

    /// This tile, turned by a further 120° on a hexagonal map.
    #[must_use]
    #[inline]
    pub fn with_third_turn(self) -> Self {
        Self(self.0 | THIRD_TURN)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Tile")]
struct SavedTile {
    index: u32,
    #[serde(default)]
    flip: Flip,
    #[serde(default)]
    third_turn: bool,
}

impl From<Tile> for SavedTile {
    fn from(tile: Tile) -> Self {
        Self { index: tile.index(), flip: tile.flip(), third_turn: tile.has_third_turn() }
    }
}

impl From<SavedTile> for Tile {
    fn from(SavedTile { index, flip, third_turn }: SavedTile) -> Self {
        let tile = Self::new(index).with_flip(flip);
        if third_turn { tile.with_third_turn() } else { tile }
    }
}

impl fmt::Debug for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Flip { x, y, diagonal } = self.flip();
        let marks = [(x, " x"), (y, " y"), (diagonal, " diagonal"), (self.has_third_turn(), " 120°")];
        write!(f, "Tile({}", self.index())?;
        for (is_set, mark) in marks {
            if is_set {
                f.write_str(mark)?;
            }
        }
        f.write_str(")")
    }
}
