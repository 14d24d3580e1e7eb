//! The options that say how to read a file, which every command shares.

use lutin::formats::{Asset, Limits};
use lutin::map::{Content, Layer, Tiles, Tileset};
use lutin::prelude::*;
use lutin::world::{Room, World};

use crate::linked::AroundFile;

const MOST_NAMES_LISTED: usize = 20;

#[derive(Clone, clap::Args)]
pub struct Input {
    /// One level of an LDtk project, or one map of a Tiled world [default: all that are level with the first]
    #[arg(long, value_name = "NAME", help_heading = "Worlds")]
    level: Option<String>,
    /// Lay the tiles of LDtk's auto-layers from their rules, in place of the stored ones
    #[arg(long, help_heading = "Worlds")]
    run_rules: bool,

    /// The image that a matrix's numbers are tiles of
    #[arg(long, value_name = "IMAGE", requires = "tile_size", help_heading = "Matrices")]
    tileset: Option<String>,
    /// The size of a tile in pixels
    #[arg(long, value_name = "N[xM]", value_parser = parse_tile_size, requires = "tileset", help_heading = "Matrices")]
    tile_size: Option<UVec2>,
    /// Pixels above and left of the first tile
    #[arg(long, value_name = "N", default_value_t = 0, help_heading = "Matrices")]
    margin: u32,
    /// Pixels between tiles
    #[arg(long, value_name = "N", default_value_t = 0, help_heading = "Matrices")]
    spacing: u32,
    /// The number that means the first tile: 0 in Tiled's CSV, 1 in Flare's and Mappy's files [default: 1 for Flare,
    /// otherwise 0]
    #[arg(long, value_name = "N", help_heading = "Matrices")]
    first_tile: Option<u32>,

    /// The most cells in all layers of a map
    #[arg(long, value_name = "N", default_value_t = Limits::default().cells, help_heading = "Limits")]
    max_cells: u64,
    /// The most pixels in all images of a file, and in the output
    #[arg(long, value_name = "N", default_value_t = Limits::default().pixels, help_heading = "Limits")]
    pub max_pixels: u64,
    /// The most tiles in all tilesets, or frames in a sheet
    #[arg(long, value_name = "N", default_value_t = Limits::default().tiles, help_heading = "Limits")]
    max_tiles: u64,
    /// The deepest nesting of groups, properties and files
    #[arg(long, value_name = "N", default_value_t = Limits::default().nesting, help_heading = "Limits")]
    #[arg(value_parser = clap::value_parser!(u32).range(..=1000))]
    max_nesting: u32,
    /// The most bytes that compressed data may expand to
    #[arg(long, value_name = "N", default_value_t = Limits::default().decompressed_bytes, help_heading = "Limits")]
    max_decompressed_bytes: u64,
}

/// What can be drawn.
pub enum Subject {
    Map(Box<Map>),
    /// One room of a world, and its box in the pixels of its map.
    Room(Box<Map>, Rect),
    World(World),
    Sheet(Sheet),
}

impl Input {
    /// Files from the current folder, within the limits, for opening this one.
    pub fn assets(&self, file: &str) -> Assets {
        let mut limits = Limits::default();
        limits.cells = self.max_cells;
        limits.pixels = self.max_pixels;
        limits.tiles = self.max_tiles;
        limits.nesting = self.max_nesting;
        limits.decompressed_bytes = self.max_decompressed_bytes;
        Assets::new(AroundFile::new(file)).with_limits(limits)
    }

    /// Loads a file. A matrix comes as a map if there is a tileset for it.
    pub fn load(&self, assets: &Assets, file: &str) -> Result<Asset, Error> {
        let asset = assets.load(file)?;
        if let Asset::Matrix(matrix) = &asset
            && let Some(image) = &self.tileset
            && let Some(size) = self.tile_size
        {
            let grid = Grid::new(size.x, size.y).margin(self.margin).spacing(self.spacing);
            let kit = assets.grid(image, grid)?;
            let first_tile = self.first_tile.unwrap_or(matrix.first_tile());
            return Ok(Asset::Map(matrix.to_map(&kit, first_tile)?));
        }
        if !self.run_rules {
            return Ok(asset);
        }
        Ok(match asset {
            Asset::World(world) => Asset::World(world.prepared(Map::run_rules)),
            Asset::Map(mut map) => {
                map.run_rules();
                Asset::Map(map)
            }
            other => other,
        })
    }

    /// The ids of the rooms that were asked for.
    pub fn rooms(&self, world: &World, file: &str) -> Result<Vec<usize>, Error> {
        let Some(name) = &self.level else { return Ok((0..world.rooms().len()).collect()) };
        // Levels of different worlds may have one name.
        let has_name = |room: &&Room| room.name == *name || format!("{}/{}", room.world, room.name) == *name;
        let Some(room) = world.rooms().iter().find(has_name) else {
            let known: Vec<&str> =
                world.rooms().iter().take(MOST_NAMES_LISTED).map(|room| &*room.name).collect();
            let more = if known.len() < world.rooms().len() { " and more" } else { "" };
            return Err(Error::Usage(format!(
                "{file:?} has no level named {name:?}; it has {known:?}{more}"
            )));
        };
        Ok(vec![room.id])
    }

    /// Loads a file in order to draw it.
    pub fn subject(&self, assets: &Assets, file: &str) -> Result<Subject, Error> {
        let refuse = |why: &str| Err(Error::Usage(format!("{file:?} {why}")));
        match self.load(assets, file)? {
            Asset::World(world) if world.rooms().is_empty() => refuse("has no maps"),
            Asset::World(mut world) if self.level.is_some() => {
                let room = world.rooms()[self.rooms(&world, file)?[0]].clone();
                Ok(Subject::Room(world.enter(room.id)?.clone().into(), room.bounds.moved(-room.position)))
            }
            Asset::World(world) => Ok(Subject::World(world)),
            _ if self.level.is_some() => {
                refuse("has no levels; --level is for an LDtk project or a Tiled world")
            }
            Asset::Map(map) => Ok(Subject::Map(map.into())),
            Asset::Tileset(tileset) => Ok(Subject::Map(map_of_all_tiles(tileset).into())),
            Asset::Sheet(sheet) => Ok(Subject::Sheet(sheet)),
            Asset::Image(image) => Ok(Subject::Sheet(Sheet::new([image]))),
            Asset::Matrix(_) => refuse("is a matrix of numbers; give --tileset and --tile-size"),
            _ => refuse("has no picture of its own; open a map that uses it"),
        }
    }
}

/// The size in pixels that any frame of a sheet fits in.
pub fn room_for_frames(sheet: &Sheet) -> UVec2 {
    sheet.frames().iter().map(|frame| frame.size()).fold(UVec2::ZERO, UVec2::max)
}

/// It is about as wide as it is high.
fn map_of_all_tiles(tileset: Tileset) -> Map {
    let count = tileset.tiles.len() as u32;
    let columns = count.isqrt().max(1);
    let tiles = Tiles::from_rows(columns, (0..count).map(|index| Some(Tile::new(index))).collect());
    let cell_size = tileset.tiles.iter().map(|tile| tile.frame.size()).fold(UVec2::ONE, UVec2::max);
    let mut map = Map::new(tiles.bounds(), cell_size);
    map.add_tileset(tileset);
    map.layers.push(Layer::new("tiles", Content::Tiles(tiles)));
    map
}

fn parse_tile_size(text: &str) -> Result<UVec2, &'static str> {
    let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    Ok(uvec2(parse_side(width)?, parse_side(height)?))
}

fn parse_side(text: &str) -> Result<u32, &'static str> {
    match text.trim().parse() {
        Ok(side @ 1..) => Ok(side),
        _ => Err("expected a size such as 16 or 16x32"),
    }
}
