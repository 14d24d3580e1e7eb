//! Tile maps, with all that Tiled and LDtk give them: layouts, tilesets, layers, objects and properties.
//!
//! Load a [`Map`] from a file or build one, draw it with [`Canvas::map`](crate::Canvas::map), and edit it at any
//! time. Only the cells in view cost anything to draw.

mod chunk_grid;
mod draw;
pub(crate) mod edits;
mod extent;
mod footprint;
mod kit;
mod layers;
mod layout;
pub(crate) mod ldtk;
mod marks;
mod mistakes;
mod object;
mod path;
mod properties;
mod revision;
pub(crate) mod saved;
pub(crate) mod stretch;
mod terrain;
mod tile;
pub(crate) mod tiles;
mod tileset;
pub(crate) mod typed;

use std::sync::Arc;

pub use edits::Edits;
pub use layers::{Content, Layer, Layers, Objects, ObjectsIter, Picture};
pub use layout::{Layout, RenderOrder, Stagger};
pub use marks::Mark;
pub use object::{Object, Shape, Text};
pub use path::PathFinder;
pub use properties::{Link, Properties, Value};
#[doc(hidden)]
pub use terrain::{TerrainSet, TerrainSides, TerrainTile};
pub use tile::Tile;
pub use tiles::Tiles;
pub use tileset::{TileFit, TileKind, Tileset};
pub use typed::PropertyError;

pub(crate) use draw::MapOutliner;
pub(crate) use footprint::{Footprint, Placement};
pub(crate) use kit::Kit;
pub(crate) use layers::LayerIndex;
pub(crate) use marks::{Marks, Role};
pub(crate) use mistakes::Mistakes;
pub(crate) use revision::Revision;
pub(crate) use tileset::Stamp;

use crate::base::{Color, IRect, IVec2, Rect, UVec2, Vec2};
use crate::sprite::Sheet;
use crate::text::Font;

/// A grid of cells, and layers of tiles, objects and pictures on it.
///
/// ```
/// # use lutin_core::{*, map::*};
/// # let kit = Sheet::from_grid(&Image::filled(64, 16, Color::WHITE), Grid::new(16, 16))?;
/// let mut map = Map::from_tiles(&kit, Tiles::from_fn(uvec2(20, 10), |cell| (cell.y == 9).then(|| Tile::new(2))));
/// map.set_tile("tiles", ivec2(3, 8), Some(Tile::new(1)));
/// assert_eq!(map.tile("tiles", map.cell_at(vec2(50.0, 130.0))), Some(Tile::new(1)));
/// # Ok::<(), GridError>(())
/// ```
///
/// A clone costs the same whatever the map's size, since the two share their layers. Setting a cell after a clone copies only
/// the cells around it, and removing an object copies no other.
///
/// # Saving
/// With `serde`, a map that came from a file is saved as the file's name and what the game has changed. Read back after the
/// file was edited, it has the new contents with those changes on top. A map that was made in code is saved whole.
///
/// # Misspelt names
/// A method that reads or changes the cells of a named layer gives a warning if the map has no such layer of tiles. It
/// is printed when the map is next drawn. To ask whether a layer is there, use [`layer`](Self::layer).
#[derive(Clone, Debug)]
pub struct Map {
    /// How its cells are laid out.
    pub layout: Layout,
    /// Which overlapping tile of an orthogonal or oblique map is on top.
    pub render_order: RenderOrder,
    /// Its layers, from the back.
    pub layers: Layers,
    /// The colour that fills the view behind it.
    pub background: Option<Color>,
    /// When the middle of the view is at this world point, parallax moves nothing.
    pub parallax_origin: Vec2,
    /// Its class in the editor.
    pub class: String,
    /// Its custom properties.
    pub properties: Properties,
    /// The font that its text objects are drawn in. `None`, as at first, is the built-in font.
    pub font: Option<Font>,
    cell_size: UVec2,
    cells: IRect,
    pub(crate) kit: Arc<Kit>,
    /// Saved edits that fitted nothing.
    unplaced: Option<Arc<edits::Unplaced>>,
    /// The edits that were applied last, and whether all of them fitted.
    applied: Option<(Edits, bool)>,
    /// Set if it came from a file.
    origin: Option<saved::Origin>,
    pub(crate) mistakes: Mistakes,
}

impl Map {
    /// An orthogonal map of these cells, each of `cell_size` pixels, with no tilesets or layers.
    pub fn new(cells: IRect, cell_size: UVec2) -> Self {
        Self {
            layout: Layout::Orthogonal,
            render_order: RenderOrder::RightDown,
            layers: Layers::default(),
            background: None,
            parallax_origin: Vec2::ZERO,
            class: String::new(),
            properties: Properties::default(),
            font: None,
            cell_size: cell_size.max(UVec2::ONE),
            cells,
            kit: Arc::default(),
            unplaced: None,
            applied: None,
            origin: None,
            mistakes: Mistakes::default(),
        }
    }

    /// A map of one layer, named `tiles`, whose tile indices are the frames of `kit`.
    pub fn from_tiles(kit: &Sheet, tiles: Tiles) -> Self {
        let cell_size = kit.frames().first().map_or(UVec2::ONE, |frame| frame.size());
        let mut map = Self::new(tiles.bounds(), cell_size);
        map.add_tileset(Tileset::new("kit", kit.frames().iter().cloned()));
        map.layers.push(Layer::new("tiles", Content::Tiles(tiles)));
        map
    }

    /// The cells that it spans. Those of an infinite map may start below zero.
    pub fn cells(&self) -> IRect {
        self.cells
    }

    /// Changes the cells that it spans, as when an infinite map has grown.
    pub fn set_cells(&mut self, cells: IRect) {
        self.cells = cells;
    }

    /// The size in pixels of the box around a cell.
    pub fn cell_size(&self) -> UVec2 {
        self.cell_size
    }

    /// The box around its cells in the world: what a camera should stay in.
    pub fn bounds(&self) -> Rect {
        self.layout.bounds(self.cells, self.cell_size)
    }

    /// The box around a cell in the world.
    pub fn cell_bounds(&self, cell: IVec2) -> Rect {
        self.layout.bounds(IRect { min: cell, size: UVec2::ONE }, self.cell_size)
    }

    /// The cell that a world point is in.
    pub fn cell_at(&self, point: Vec2) -> IVec2 {
        self.layout.cell_at(point, self.cell_size)
    }

    /// Adds a tileset, and returns the index that its first tile has in this map; the others follow in order.
    pub fn add_tileset(&mut self, tileset: Tileset) -> u32 {
        Arc::make_mut(&mut self.kit).add(tileset, self.cell_size)
    }

    /// Its tilesets.
    pub fn tilesets(&self) -> &[Tileset] {
        &self.kit.tilesets
    }

    /// What its tileset says of a tile: id, class, properties and shapes.
    pub fn kind(&self, tile: Tile) -> Option<&TileKind> {
        let stamp = self.kit.stamps.get(tile.index() as usize)?;
        Some(&self.kit.tilesets[stamp.tileset].tiles[stamp.kind])
    }

    /// Calls `edit` with what each tileset says of each of its tiles, and that tile: to make walls of a map that has
    /// none marked, or to swap pictures.
    ///
    /// ```
    /// # use lutin_core::{*, map::*};
    /// # let kit = Sheet::from_grid(&Image::filled(64, 16, Color::WHITE), Grid::new(16, 16))?;
    /// # let mut map = Map::from_tiles(&kit, Tiles::from_fn(uvec2(4, 1), |cell| Some(Tile::new(cell.x as u32))));
    /// map.edit_kinds(|_, kind| kind.properties.set("solid", kind.id >= 2));
    /// # let is_solid = |x| Solids::new(&map).overlaps(map.cell_bounds(ivec2(x, 0)));
    /// # assert_eq!([0, 1, 2, 3].map(is_solid), [false, false, true, true]);
    /// # Ok::<(), GridError>(())
    /// ```
    pub fn edit_kinds(&mut self, mut edit: impl FnMut(Tile, &mut TileKind)) {
        // Adding each tileset anew works out again all that follows from its tiles.
        let tilesets = Arc::unwrap_or_clone(std::mem::take(&mut self.kit)).tilesets;
        for mut tileset in tilesets {
            let first_tile = self.kit.stamps.len() as u32;
            for (index, kind) in (first_tile..).zip(&mut tileset.tiles) {
                edit(Tile::new(index), kind);
            }
            self.add_tileset(tileset);
        }
    }

    /// The tile that the editor calls `id` in the named tileset.
    pub fn find_tile(&self, tileset: &str, id: u32) -> Option<Tile> {
        let mut named = self.kit.numbered_tilesets().filter(|(_, candidate)| candidate.name == tileset);
        named.find_map(|(first_tile, tileset)| {
            let index = tileset.tiles.iter().position(|kind| kind.id == id)?;
            Some(Tile::new(first_tile + index as u32))
        })
    }

    /// The first layer of this name, in any group.
    pub fn layer(&self, name: &str) -> Option<&Layer> {
        layers::find(&self.layers, name)
    }

    /// The first layer of this name, in any group, to change.
    pub fn layer_mut(&mut self, name: &str) -> Option<&mut Layer> {
        self.layers.layer_mut(&mut |layer| layer.name == name)
    }

    /// Calls `visit` with every layer, from the back, a group before its members.
    pub fn visit_layers<'a>(&'a self, mut visit: impl FnMut(&'a Layer)) {
        layers::visit(&self.layers, Vec2::ZERO, &mut |layer, _| visit(layer));
    }

    /// Calls `visit` with every layer to change it, from the back, a group before its members.
    pub fn visit_layers_mut(&mut self, mut visit: impl FnMut(&mut Layer)) {
        layers::visit_mut(&mut self.layers, &mut visit);
    }

    /// Every layer, in the order of [`visit_layers`](Self::visit_layers).
    fn all_layers(&self) -> Vec<&Layer> {
        let mut layers = Vec::new();
        self.visit_layers(|layer| layers.push(layer));
        layers
    }

    pub(crate) fn layer_names(&self) -> Vec<&str> {
        self.all_layers().into_iter().map(|layer| layer.name.as_str()).collect()
    }

    /// Every object, layer by layer, without its layer's offset.
    pub(crate) fn objects_as_stored(&self) -> impl Iterator<Item = &Object> {
        self.all_layers().into_iter().flat_map(Layer::objects)
    }

    /// The tile in a cell of the named layer. A layer that is not there is a [warning](Map#misspelt-names).
    pub fn tile(&self, layer: &str, cell: IVec2) -> Option<Tile> {
        self.tiles_of(layer)?.get(cell)
    }

    /// Puts a tile, or none, in a cell of the named layer, and runs the auto-tiling rules that depend on that cell.
    /// Returns false if there is no such cell or layer. A layer that is not there is a [warning](Map#misspelt-names) too.
    pub fn set_tile(&mut self, layer: &str, cell: IVec2, tile: Option<Tile>) -> bool {
        let is_set = self.tiles_mut(layer).is_some_and(|tiles| tiles.set(cell, tile));
        if is_set {
            self.run_rules_around(layer, cell);
        }
        is_set
    }

    /// The cell of the named layer that a world point is in. Unlike [`cell_at`](Self::cell_at), it minds the layer's
    /// offset, and the size of its cells, which in LDtk is the layer's own.
    pub(crate) fn layer_cell_at(&self, layer: &str, point: Vec2) -> Option<IVec2> {
        let mut found = None;
        layers::visit(&self.layers, Vec2::ZERO, &mut |candidate, offset| {
            if found.is_none() && candidate.name == layer {
                let cell_size = candidate.tiles().map_or(self.cell_size, |tiles| self.cell_size_of(tiles));
                found = Some(self.layout.cell_at(point - offset, cell_size));
            }
        });
        found
    }

    /// A property of the topmost tile in a cell that has it, in any layer, hidden or not.
    pub fn tile_property(&self, cell: IVec2, name: &str) -> Option<&Value> {
        let mut topmost = None;
        self.visit_layers(|layer| {
            let Some(tiles) = layer.tiles() else { return };
            let own_cell = match tiles.own_cell_size() {
                Some(size) => self.layout.cell_at(self.cell_bounds(cell).center(), size),
                None => cell,
            };
            let Some(tile) = tiles.get(own_cell) else { return };
            let Some(kind) = self.kind(tile) else { return };
            if let Some(value) = kind.properties.get(name) {
                topmost = Some(value);
            }
        });
        topmost
    }

    /// Copies of all objects, hidden or not, moved to where their layers' offsets put them in the world. They are
    /// in order of id, which in Tiled is the order in which they were made.
    pub fn objects(&self) -> Vec<Object> {
        self.objects_where(|_| true)
    }

    /// The first of [`objects`](Self::objects) with this name.
    pub fn object(&self, name: &str) -> Option<Object> {
        self.objects_where(|object| object.name == name).into_iter().next()
    }

    /// The one of [`objects`](Self::objects) that a [`Value::Object`] or a [`Surface`](crate::Surface) means.
    pub fn object_by_id(&self, id: u32) -> Option<Object> {
        self.objects_where(|object| object.id == id).into_iter().next()
    }

    /// Takes out the object with this id, such as a coin or a door, or the first if several have it. Returns false if there
    /// is none.
    pub fn remove_object(&mut self, id: u32) -> bool {
        self.layers.remove_object(id)
    }

    fn objects_where(&self, is_wanted: impl Fn(&Object) -> bool) -> Vec<Object> {
        let mut wanted = Vec::new();
        layers::visit(&self.layers, Vec2::ZERO, &mut |layer, offset| {
            let Content::Objects(objects) = &layer.content else { return };
            for object in objects.iter().filter(|object| is_wanted(object)) {
                wanted.push(object.moved(offset));
            }
        });
        // Objects without an id go last, since Tiled gives each the next free one.
        wanted.sort_by_key(|object| (object.id == 0, object.id));
        wanted
    }

    /// The size in pixels of the cells of one of its layers.
    #[inline]
    pub(crate) fn cell_size_of(&self, tiles: &Tiles) -> UVec2 {
        tiles.own_cell_size().unwrap_or(self.cell_size)
    }

    /// The tiles of the named layer. If it has none, that is a warning.
    fn tiles_of(&self, name: &str) -> Option<&Tiles> {
        let layer = self.layer_or_warn(name)?;
        if layer.tiles().is_none() {
            self.mistakes.note(&format!("the layer {name:?} is not a layer of tiles, so it has no cells"));
        }
        layer.tiles()
    }

    fn tiles_mut(&mut self, name: &str) -> Option<&mut Tiles> {
        self.tiles_of(name)?;
        self.layers.tiles_mut(&mut |layer| layer.name == name)
    }

    fn layer_or_warn(&self, name: &str) -> Option<&Layer> {
        let layer = self.layer(name);
        if layer.is_none() {
            let known = self.layer_names();
            self.mistakes.note(&format!("no layer is named {name:?}; the map has {known:?}"));
        }
        layer
    }
}
