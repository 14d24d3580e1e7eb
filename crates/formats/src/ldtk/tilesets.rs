//! A project's tilesets, and the pieces of them that entities and fields show.

use std::collections::BTreeMap;

use lutin_core::map::Tileset;
use lutin_core::{Color, Frame, IRect, IVec2, Image, Map, Tile, UVec2, uvec2};

use super::schema::{TileRect, TilesetDef, Uid};
use crate::error::quoted;
use crate::limits::{Budget, Cost};
use crate::text::TextFile;
use crate::{Assets, ErrorKind, LoadError, paths};

/// The tiles that were made for parts of tilesets other than single cells.
pub(super) type Pieces = BTreeMap<TileRect, Tile>;

pub(super) struct Tilesets(BTreeMap<Uid, Entry>);

pub(super) enum Entry {
    Loaded(LoadedTileset),
    /// The editor's own icons, or a tileset that was never given an image.
    Imageless,
    /// Its image is missing, which is an error only for a level that has tiles of it.
    Missing(LoadError),
}

pub(super) struct LoadedTileset {
    name: String,
    image: Image,
    pub grid: TileGrid,
    first_tile: u32,
    /// `1` for each tile that hides what is under it, as the editor found.
    opaque: String,
}

/// How an image is cut into tiles. Lengths are in pixels.
#[derive(Clone, Copy)]
pub(super) struct TileGrid {
    pub side: u32,
    /// From one tile to the next.
    step: u32,
    padding: u32,
    /// Columns and rows. A tile that the image's edge cuts counts.
    count: UVec2,
}

impl Tilesets {
    /// Reads their images and adds them to `map`.
    pub fn load(
        assets: &Assets,
        project: &TextFile,
        defs: &[TilesetDef],
        map: &mut Map,
        budget: &mut Budget,
    ) -> Result<Self, LoadError> {
        let place = || assets.place(&project.path);
        let mut entries = BTreeMap::new();
        for def in defs {
            let Some(path) = &def.rel_path else {
                entries.insert(def.uid, Entry::Imageless);
                continue;
            };
            let path = paths::resolve(&project.path, path);
            let image =
                assets.image_within(&path, budget).map(|image| image.loaded_from(assets.file_name(&path)));
            let entry = match image.map_err(|error| error.referred_to_by(place())) {
                Ok(image) => {
                    let name = quoted(&def.identifier);
                    let too_large = |cause| place().over_limit(format!("tileset {name}: {cause}"));
                    Entry::Loaded(LoadedTileset::add(def, image, map, budget).map_err(too_large)?)
                }
                Err(error) if error.kind() == ErrorKind::Missing => {
                    assets.warn(place(), format!("tileset {} is left out: {error}", quoted(&def.identifier)));
                    Entry::Missing(error)
                }
                Err(error) => return Err(error),
            };
            entries.insert(def.uid, entry);
        }
        Ok(Self(entries))
    }

    pub fn get(&self, uid: Uid) -> Option<&Entry> {
        self.0.get(&uid)
    }

    /// The tile that shows a part of a tileset, which is added to `map` unless it is one cell or among `pieces`.
    /// `None` if there is nothing to show.
    pub fn piece(&self, rect: TileRect, pieces: &mut Pieces, map: &mut Map) -> Option<Tile> {
        let Entry::Loaded(tileset) = self.get(rect.tileset?)? else { return None };
        let area = IRect { min: rect.corner.into(), size: IVec2::from(rect.size).try_into().ok()? };
        if let Some(id) = tileset.grid.id_of(area) {
            return Some(tileset.tile(id));
        }
        let area = area.intersection(tileset.image.bounds());
        if area.is_empty() {
            return None;
        }
        let add = || {
            let name = format!("{} at {}, {}", tileset.name, area.min.x, area.min.y);
            Tile::new(map.add_tileset(Tileset::new(name, [Frame::new(&tileset.image, area)])))
        };
        Some(*pieces.entry(rect).or_insert_with(add))
    }
}

impl LoadedTileset {
    fn add(def: &TilesetDef, image: Image, map: &mut Map, budget: &mut Budget) -> Result<Self, String> {
        let grid = TileGrid::new(def);
        budget.spend(Cost::Tiles, u64::from(grid.count.x) * u64::from(grid.count.y))?;
        let image = padded(image, grid.extent(), budget)?;
        let cells = IRect::from_size(grid.count).points();
        let mut tileset =
            Tileset::new(&def.identifier, cells.map(|cell| Frame::new(&image, grid.area(cell))));
        tileset.lasting_id = def.uid.to_string();
        for tag in &def.enum_tags {
            for &id in &tag.tile_ids {
                let Some(kind) = tileset.tiles.get_mut(id as usize) else { continue };
                kind.properties.set(&tag.enum_value_id, true);
            }
        }
        for custom in &def.custom_data {
            let Some(kind) = tileset.tiles.get_mut(custom.tile_id as usize) else { continue };
            kind.properties.set("data", custom.data.as_str());
        }
        let opaque = def.cached_pixel_data.as_ref().and_then(|data| data.opaque_tiles.clone());
        let first_tile = map.add_tileset(tileset);
        Ok(Self { name: def.identifier.clone(), image, grid, first_tile, opaque: opaque.unwrap_or_default() })
    }

    /// An id beyond the image, as is left when that shrinks, gives a tile that no tileset has and that shows nothing.
    pub fn tile(&self, id: u32) -> Tile {
        let is_known = id < self.grid.count.element_product();
        Tile::new(if is_known { self.first_tile + id } else { u32::MAX })
    }

    pub fn is_opaque(&self, id: u32) -> bool {
        self.opaque.as_bytes().get(id as usize) == Some(&b'1')
    }
}

impl TileGrid {
    /// By the size that the editor last saw, since ids count the columns that it saw.
    fn new(def: &TilesetDef) -> Self {
        let side = u32::from(def.tile_grid_size).max(1);
        let step = side + u32::from(def.spacing);
        let padding = u32::from(def.padding);
        let count =
            uvec2(def.px_wid, def.px_hei).map(|length| length.saturating_sub(2 * padding).div_ceil(step));
        Self { side, step, padding, count }
    }

    /// The column and row of a tile.
    pub fn cell_of(self, id: u32) -> UVec2 {
        let columns = self.count.x.max(1);
        uvec2(id % columns, id / columns)
    }

    /// The tile that is exactly this part of the image.
    fn id_of(self, area: IRect) -> Option<u32> {
        let cell = area.min.saturating_sub(IVec2::splat(self.padding as i32)) / self.step as i32;
        let is_tile = IRect::from_size(self.count).contains(cell) && self.area(cell) == area;
        is_tile.then(|| cell.y as u32 * self.count.x + cell.x as u32)
    }

    fn area(self, cell: IVec2) -> IRect {
        let corner = cell.saturating_mul(IVec2::splat(self.step as i32));
        IRect { min: corner.saturating_add(IVec2::splat(self.padding as i32)), size: UVec2::splat(self.side) }
    }

    /// The size of an image that holds every tile whole.
    fn extent(self) -> UVec2 {
        let spacing = self.step - self.side;
        self.count
            .map(|tiles| tiles.saturating_mul(self.step).saturating_add(self.padding).saturating_sub(spacing))
    }
}

/// The image, with clear pixels added on the right and below until it is at least of this size.
fn padded(image: Image, least: UVec2, budget: &mut Budget) -> Result<Image, String> {
    let bounds = image.bounds();
    let size = bounds.size.max(least);
    if size == bounds.size {
        return Ok(image);
    }
    super::reserve_image(size, budget)?;
    Ok(Image::from_fn(size.x as u16, size.y as u16, |point| image.pixel(point).unwrap_or(Color::TRANSPARENT)))
}
