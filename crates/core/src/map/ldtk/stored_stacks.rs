//! The saved form of [`Stacks`]. It holds the tiles as they lie, so reading it runs no rules.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::rules::Rules;
use super::stacks::{LaidTile, Order, Stacks};
use crate::base::{Capacity, IVec2, UVec2};
use crate::map::saved::Checksum;
use crate::map::saved::packed::{Packed, Reader, Writer};

/// All that laying tiles cannot change.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub(in crate::map) struct StacksShape {
    /// Columns and rows.
    size: UVec2,
    /// In pixels.
    cell_side: u32,
    /// In pixels.
    tile_side: u32,
    rules: Option<Arc<Rules>>,
}

impl StacksShape {
    pub fn of(stacks: &Stacks) -> Self {
        let Stacks { cells, cell_side, tile_side, rules, by_cell: _, overridden: _, overhang: _ } = stacks;
        Self { size: cells.size, cell_side: *cell_side, tile_side: *tile_side, rules: rules.clone() }
    }

    pub fn check(&self) -> Result<(), String> {
        if !(1..=u16::MAX.into()).contains(&self.cell_side) {
            return Err(format!("the side of a cell is {}, and must be from 1 to 65535", self.cell_side));
        }
        Capacity::TILES.allow_grid(self.size)
    }

    pub fn empty_stacks(&self) -> Stacks {
        Stacks { rules: self.rules.clone(), ..Stacks::new(self.size, self.cell_side, self.tile_side) }
    }
}

/// How stacks differ from others of the same shape.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(in crate::map) struct StackChanges {
    tiles: Packed,
    overridden: Packed,
    /// In pixels.
    overhang: u32,
}

impl StackChanges {
    /// `None` if there are none.
    pub fn between(before: &Stacks, now: &Stacks) -> Option<Self> {
        let tiles = Packed::between(&before.by_cell, &now.by_cell, |writer, cell, stack| {
            Home::of(cell, now).write(stack, writer);
        });
        let overridden =
            Packed::between(&before.overridden, &now.overridden, |writer, _, &tile| writer.tile(tile));
        let is_same = tiles.is_empty() && overridden.is_empty() && before.overhang == now.overhang;
        (!is_same).then_some(Self { tiles, overridden, overhang: now.overhang })
    }

    pub fn apply_to(&self, stacks: &mut Stacks) -> Result<(), String> {
        let mut by_cell = std::mem::take(&mut stacks.by_cell);
        self.tiles
            .apply_to(&mut by_cell, stacks.cells, |reader, cell| Home::of(cell, stacks).read(reader))?;
        stacks.by_cell = by_cell;
        stacks.overhang = self.overhang;
        self.overridden.apply_to(&mut stacks.overridden, stacks.cells, |reader, _| reader.tile())
    }

    pub fn add_to(&self, checksum: &mut Checksum) {
        checksum.add_bytes(self.tiles.bytes());
        checksum.add_bytes(self.overridden.bytes());
    }
}

/// The cell of a stack. Its tiles are saved by how far they are from it, which is mostly not at all.
struct Home {
    /// In pixels.
    corner: IVec2,
    /// Counted row by row.
    number: u32,
}

impl Home {
    fn of(cell: IVec2, stacks: &Stacks) -> Self {
        let corner = cell.wrapping_mul(IVec2::splat(stacks.cell_side.cast_signed()));
        Self { corner, number: stacks.number_of(cell).unwrap_or(0) }
    }

    fn write(&self, stack: &[LaidTile], writer: &mut Writer) {
        writer.number(stack.len() as u32);
        for &LaidTile { tile, position, alpha, order: Order { rule, cell, part } } in stack {
            writer.tile(tile);
            writer.point(position.wrapping_sub(self.corner));
            writer.number((u8::MAX - alpha).into());
            writer.signed(rule.cast_signed());
            writer.signed(cell.wrapping_sub(self.number).cast_signed());
            writer.number(part);
        }
    }

    fn read(&self, reader: &mut Reader) -> Option<Arc<[LaidTile]>> {
        let mut stack = Vec::new();
        for _ in 0..reader.number()? {
            let tile = reader.tile()?;
            let position = reader.point()?.wrapping_add(self.corner);
            let alpha = u8::MAX - u8::try_from(reader.number()?).ok()?;
            let rule = reader.signed()?.cast_unsigned();
            let cell = self.number.wrapping_add_signed(reader.signed()?);
            stack.push(LaidTile {
                tile,
                position,
                alpha,
                order: Order { rule, cell, part: reader.number()? },
            });
        }
        Some(stack.into())
    }
}
