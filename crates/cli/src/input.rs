//! The options that say how to read a file, which every command shares.

use lutin::formats::{Asset, Limits};
use lutin::map::{Content, Layer, Tiles, Tileset};
use lutin::prelude::*;

#[derive(Clone, clap::Args)]
pub struct Input {
    /// The image that a matrix's numbers are tiles of
    #[arg(long, value_name = "IMAGE", requires = "tile_size", help_heading = "Matrices")]
    tileset: Option<String>,
    /// The size of a tile in pixels
    #[arg(long, value_name = "N[xM]", value_parser = tile_size, requires = "tileset", help_heading = "Matrices")]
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
    Sheet(Sheet),
}

impl Input {
    /// Files from the current folder, within the limits.
    pub fn assets(&self) -> Assets {
        let mut limits = Limits::default();
        (limits.cells, limits.pixels, limits.tiles) = (self.max_cells, self.max_pixels, self.max_tiles);
        (limits.nesting, limits.decompressed_bytes) = (self.max_nesting, self.max_decompressed_bytes);
        Assets::folder("").with_limits(limits)
    }

    /// Loads a file. A matrix comes as a map if there is a tileset for it.
    pub fn load(&self, assets: &Assets, file: &str) -> Result<Asset, Error> {
        match (assets.load(file)?, self.tileset.as_ref().zip(self.tile_size)) {
            (Asset::Matrix(matrix), Some((image, size))) => {
                let kit = assets
                    .grid(image, Grid::new(size.x, size.y).margin(self.margin).spacing(self.spacing))?;
                Ok(Asset::Map(matrix.to_map(&kit, self.first_tile.unwrap_or(matrix.first_tile()))?))
            }
            (asset, _) => Ok(asset),
        }
    }

    pub fn subject(&self, assets: &Assets, file: &str) -> Result<Subject, Error> {
        Ok(match self.load(assets, file)? {
            Asset::Map(map) => Subject::Map(map.into()),
            Asset::Tileset(tileset) => Subject::Map(laid_out(tileset).into()),
            Asset::Sheet(sheet) => Subject::Sheet(sheet),
            Asset::Image(image) => Subject::Sheet(Sheet::new([image])),
            Asset::Matrix(_) => {
                return Err(Error::Usage(format!(
                    "{file:?} is a matrix of numbers; give --tileset and --tile-size"
                )));
            }
            _ => {
                return Err(Error::Usage(format!(
                    "{file:?} has no picture of its own; open a map that uses it"
                )));
            }
        })
    }
}

/// A map of all a tileset's tiles, about as wide as it is high.
fn laid_out(tileset: Tileset) -> Map {
    let (count, cell) = (
        tileset.tiles.len() as u32,
        tileset.tiles.iter().map(|tile| tile.frame.size()).fold(UVec2::ONE, UVec2::max),
    );
    let tiles =
        Tiles::from_rows(count.isqrt().max(1), (0..count).map(|index| Some(Tile::new(index))).collect());
    let mut map = Map::new(tiles.bounds(), cell);
    map.add_tileset(tileset);
    map.layers.push(Layer::new("tiles", Content::Tiles(tiles)));
    map
}

fn tile_size(text: &str) -> Result<UVec2, &'static str> {
    let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    let side = |side: &str| {
        side.trim().parse().ok().filter(|&side| side > 0).ok_or("expected a size such as 16 or 16x32")
    };
    Ok(uvec2(side(width)?, side(height)?))
}
