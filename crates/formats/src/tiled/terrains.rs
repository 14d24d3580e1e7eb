//! A tileset's Wang sets, in the forms of Tiled 1.5 on and of 1.1 to 1.4, and the terrains from before those.

use std::collections::{BTreeMap, BTreeSet};

use lutin_core::Flip;
use lutin_core::map::{TerrainSet, TerrainSides, TerrainTile, Tileset};

use super::Reader;
use super::element::Node;
use super::tilesets::index_of;
use crate::LoadError;
use crate::error::quoted;
use crate::limits::Cost;

/// The name of the one set that old terrains make.
const OLD_TERRAINS: &str = "(terrain)";
/// Where the top-left, top-right, bottom-left and bottom-right corners are among [`TerrainSides`].
const CORNER_PLACES: [usize; 4] = [7, 1, 5, 3];

/// A set as it is written: its terrains, and its tiles without weights.
struct WrittenSet<'a> {
    name: String,
    terrains: Vec<Node<'a>>,
    tiles: Vec<TerrainTile>,
}

impl Reader<'_> {
    pub(super) fn read_terrain_sets(
        &mut self,
        node: Node,
        tileset: &Tileset,
    ) -> Result<Vec<TerrainSet>, LoadError> {
        let wang_sets = node.children("wangsets").flat_map(|list| list.children("wangset"));
        let mut written = Vec::new();
        for set in wang_sets.map(read_wang_set).chain(read_old_terrains(node).transpose()) {
            match set {
                Ok(set) if set.terrains.is_empty() => {}
                Ok(set) => written.push(set),
                // The map can be played without it.
                Err(error) => self.assets.warn(node.place(), format!("a terrain set is left out: {error}")),
            }
        }
        if written.is_empty() {
            return Ok(Vec::new());
        }

        let mut probabilities = BTreeMap::new();
        for tile in node.children("tile") {
            probabilities.insert(tile.required::<u32>("id")?, tile.float("probability", 1.0)?);
        }
        let mut sets = Vec::new();
        for WrittenSet { name, terrains, mut tiles } in written {
            self.spend(node, Cost::Tiles, tiles.len() as u64)?;
            tiles.retain(|tile| index_of(tileset, tile.id).is_some());
            let shares = terrains.iter().map(|terrain| terrain.float("probability", 1.0));
            let shares: Vec<f32> = shares.collect::<Result<_, _>>()?;
            for tile in &mut tiles {
                let shown =
                    tile.sides.iter().filter_map(|&side| shares.get(usize::from(side).checked_sub(1)?));
                tile.weight = probabilities.get(&tile.id).unwrap_or(&1.0) * shown.product::<f32>();
            }
            if let Some(allowed) = node.child("transformations") {
                add_flipped(&mut tiles, allowed)?;
            }
            sets.push(TerrainSet::new(
                name,
                terrains.iter().map(|terrain| terrain.string("name")).collect(),
                tiles,
            ));
        }
        Ok(sets)
    }
}

fn read_wang_set(node: Node) -> Result<WrittenSet, LoadError> {
    // Before 1.5, the colours of edges and of corners were each counted from 1.
    let edge_colors: Vec<Node> = node.children("wangedgecolor").collect();
    let before_corners = u8::try_from(edge_colors.len()).unwrap_or(u8::MAX);
    let terrains = node.children("wangcolor").chain(edge_colors).chain(node.children("wangcornercolor"));

    let mut tiles = Vec::new();
    for tile in node.children("wangtile") {
        let written = tile.text_of("wangid").unwrap_or_default();
        let not_an_id = || tile.invalid(format!("{} is not a Wang id of eight colours", quoted(written)));
        let mut sides = parse_wang_id(written).ok_or_else(not_an_id)?;
        for corner in sides.iter_mut().skip(1).step_by(2).filter(|corner| **corner != 0) {
            *corner = corner.saturating_add(before_corners);
        }
        let mut read = TerrainTile::new(tile.required("tileid")?, sides);
        read.flip = Flip {
            x: tile.flag("hflip", false)?,
            y: tile.flag("vflip", false)?,
            diagonal: tile.flag("dflip", false)?,
        };
        tiles.push(read);
    }
    Ok(WrittenSet { name: node.string("name"), terrains: terrains.collect(), tiles })
}

/// Eight numbers with commas, or eight hexadecimal digits of which the lowest is the first.
fn parse_wang_id(text: &str) -> Option<TerrainSides> {
    if let Some(digits) = text.trim().strip_prefix("0x") {
        let packed = u32::from_str_radix(digits, 16).ok()?;
        return Some(std::array::from_fn(|place| (packed >> (4 * place) & 0xf) as u8));
    }
    let numbers: Option<Vec<u8>> = text.split(',').map(|number| number.trim().parse().ok()).collect();
    numbers?.try_into().ok()
}

fn read_old_terrains(tileset: Node) -> Result<Option<WrittenSet>, LoadError> {
    let Some(list) = tileset.child("terraintypes") else { return Ok(None) };
    let mut tiles = Vec::new();
    for tile in tileset.children("tile") {
        let Some(written) = tile.filled("terrain") else { continue };
        let not_corners = || tile.invalid(format!("{} is not the terrains of four corners", quoted(written)));
        tiles.push(TerrainTile::new(tile.required("id")?, parse_corners(written).ok_or_else(not_corners)?));
    }
    Ok(Some(WrittenSet { name: OLD_TERRAINS.into(), terrains: list.children("terrain").collect(), tiles }))
}

/// Terrains count from 0 here. XML leaves a corner that has none empty, and JSON writes -1.
fn parse_corners(text: &str) -> Option<TerrainSides> {
    let corners: Vec<&str> = text.split(',').map(str::trim).collect();
    let mut sides = TerrainSides::default();
    for (place, corner) in CORNER_PLACES.into_iter().zip(<[&str; 4]>::try_from(corners).ok()?) {
        if !matches!(corner, "" | "-1") {
            sides[place] = corner.parse::<u8>().ok()?.checked_add(1)?;
        }
    }
    Some(sides)
}

/// Adds the ways round in which the tileset allows its tiles to lie.
fn add_flipped(tiles: &mut Vec<TerrainTile>, allowed: Node) -> Result<(), LoadError> {
    let (across, down) = (allowed.flag("hflip", false)?, allowed.flag("vflip", false)?);
    let turns = allowed.flag("rotate", false)?;
    let is_allowed = |flip: &Flip| {
        // An even number of mirrors is a turn.
        let is_turn = !(flip.x ^ flip.y ^ flip.diagonal);
        if turns {
            is_turn || across || down
        } else {
            !flip.diagonal && (across || !flip.x) && (down || !flip.y)
        }
    };
    let flips = (1..8).map(|bits| Flip { x: bits & 1 != 0, y: bits & 2 != 0, diagonal: bits & 4 != 0 });

    let prefers_plain = allowed.flag("preferuntransformed", false)?;
    let plain: Vec<TerrainTile> = tiles.iter().copied().filter(|tile| tile.flip == Flip::default()).collect();
    let plain_sides: BTreeSet<TerrainSides> = plain.iter().map(|tile| tile.sides).collect();
    for flip in flips.filter(is_allowed) {
        let flipped = plain.iter().map(|tile| tile.flipped(flip));
        tiles.extend(flipped.filter(|tile| !(prefers_plain && plain_sides.contains(&tile.sides))));
    }
    Ok(())
}
