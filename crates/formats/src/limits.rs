//! How much one file may ask for.

use serde::{Deserialize, Serialize};

/// The most that one load, with all that it refers to, may take. Sizes are checked as they are declared, before
/// anything is decoded.
///
/// ```
/// # use lutin_formats::*;
/// let mut limits = Limits::default();
/// limits.cells = 1_000_000;
/// let assets = Assets::folder("mods").with_limits(limits);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Limits {
    /// Cells in all layers of a map, at 4 bytes each. The default is 400 million: five layers of 8192×8192.
    pub cells: u64,
    /// Pixels in all images and frames, at 4 bytes each. The default is 200 million. The pixels of a huge picture that
    /// is nearly empty count 16 times.
    pub pixels: u64,
    /// Tiles in all tilesets, or frames in a sheet. The default is a million.
    pub tiles: u64,
    /// Depth of groups, properties and files that refer to files. The default is 100.
    pub nesting: u32,
    /// Bytes that compressed data and templates expand to. The default is 1,600 million.
    pub decompressed_bytes: u64,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            cells: 400_000_000,
            pixels: 200_000_000,
            tiles: 1_000_000,
            nesting: 100,
            decompressed_bytes: 1_600_000_000,
        }
    }
}

/// What is left of the limits during one load.
#[derive(Clone, Debug)]
pub(crate) struct Budget {
    limits: Limits,
    /// So far, for each `Cost` in its order.
    spent: [u64; 4],
}

/// What a limit counts.
#[derive(Clone, Copy)]
pub(crate) enum Cost {
    Cells,
    Pixels,
    Tiles,
    Bytes,
}

impl Cost {
    fn limit(self, limits: &Limits) -> u64 {
        match self {
            Self::Cells => limits.cells,
            Self::Pixels => limits.pixels,
            Self::Tiles => limits.tiles,
            Self::Bytes => limits.decompressed_bytes,
        }
    }

    /// The name of its field in `Limits`.
    fn name(self) -> &'static str {
        match self {
            Self::Cells => "cells",
            Self::Pixels => "pixels",
            Self::Tiles => "tiles",
            Self::Bytes => "decompressed_bytes",
        }
    }
}

impl Budget {
    pub fn new(limits: Limits) -> Self {
        Self { limits, spent: [0; 4] }
    }

    /// Takes some of the budget, or gives the cause of an `OverLimit` error.
    pub fn spend(&mut self, cost: Cost, amount: u64) -> Result<(), String> {
        let limit = cost.limit(&self.limits);
        let total = self.spent[cost as usize].saturating_add(amount);
        if total > limit {
            let name = cost.name();
            return Err(format!("it needs {total} or more, and the limit on {name} is {limit}"));
        }
        self.spent[cost as usize] = total;
        Ok(())
    }
}

impl Limits {
    /// Gives the cause of an `OverLimit` error if `depth` is too deep.
    pub(crate) fn check_depth(&self, depth: usize) -> Result<(), String> {
        if depth > self.nesting as usize {
            return Err(format!("it is nested too deeply: the limit on nesting is {}", self.nesting));
        }
        Ok(())
    }
}
