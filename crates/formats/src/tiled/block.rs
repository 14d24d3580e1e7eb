//! Turning global ids into tiles as they are decoded, so that only the cells themselves take memory.

use lutin_core::internal::TilesBuilder;
use lutin_core::map::Tiles;
use lutin_core::{IRect, UVec2, ivec2};

use super::element::Node;
use super::gids::{Gids, UnknownTile};
use crate::LoadError;

/// The cells of a layer or a chunk, as they arrive row by row.
pub(super) struct Block<'a> {
    /// The element whose content they are.
    pub node: Node<'a>,
    pub area: IRect,
    /// In quotes, for messages.
    pub layer_name: &'a str,
    gids: &'a Gids,
    cells: TilesBuilder,
}

/// A cell whose id is in no tileset.
struct BadCell {
    /// Its index in the block, row by row.
    index: usize,
    cause: UnknownTile,
}

impl<'a> Block<'a> {
    pub fn new(node: Node<'a>, area: IRect, layer_name: &'a str, gids: &'a Gids) -> Self {
        Self { node, area, layer_name, gids, cells: TilesBuilder::new(area.size) }
    }

    /// Adds cells. An error points at `written_at`, if that is a slice of the file.
    pub fn extend(
        &mut self,
        gids: impl ExactSizeIterator<Item = u32> + Clone,
        written_at: &str,
    ) -> Result<(), LoadError> {
        let start = self.cells.count();
        if (start + gids.len()) as u64 > self.area.count() {
            return Err(self.wrong_count("too many"));
        }
        let mut lookup = self.gids.lookup();
        if let Some(run) = lookup.run_of_all(gids.clone()) {
            self.cells.extend(gids.map(|gid| run.tile(gid)));
            return Ok(());
        }
        // This is a loop of `push(lookup.tile(gid)?)`. With no early exit, `extend` checks for room only once.
        let mut first_bad = None;
        self.cells.extend(gids.enumerate().map(|(step, gid)| match lookup.tile(gid) {
            Ok(tile) => tile,
            Err(cause) => {
                first_bad.get_or_insert(BadCell { index: start + step, cause });
                None
            }
        }));
        match first_bad {
            Some(bad) => Err(self.refuse_cell(bad, written_at)),
            None => Ok(()),
        }
    }

    /// The cells, counted from its own corner, if all have arrived.
    pub fn finish(self) -> Result<Tiles, LoadError> {
        if self.cells.count() as u64 != self.area.count() {
            return Err(self.wrong_count(&format!("only {}", self.cells.count())));
        }
        Ok(self.cells.finish())
    }

    fn wrong_count(&self, found: &str) -> LoadError {
        let layer = self.layer_name;
        let UVec2 { x: width, y: height } = self.area.size;
        let needed = self.area.count();
        self.node
            .invalid(format!("layer {layer} has {found} tiles where {width}×{height} cells need {needed}"))
    }

    fn refuse_cell(&self, bad: BadCell, written_at: &str) -> LoadError {
        if let Some(error) = self.gids.missing_file(&bad.cause) {
            return error;
        }
        let width = self.area.size.x as usize;
        let cell = self.area.min + ivec2((bad.index % width) as i32, (bad.index / width) as i32);
        let cause = format!("layer {}, cell ({}, {}): {}", self.layer_name, cell.x, cell.y, bad.cause);
        self.node.invalid_at(written_at, cause)
    }
}
