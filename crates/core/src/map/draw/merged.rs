//! Squares of a map's tile layers, each merged into one image, so that a pixel is drawn once and not once a layer.
//!
//! A chunk is known by the tiles that it holds and not by where it lies. So an edit needs no notice: it makes another chunk.

use std::sync::{Arc, Weak};

use rustc_hash::FxHashMap;

use crate::base::{Color, Flip, IRect, IVec2, Image, Rect, UVec2, vec2};
use crate::draw::Cache;
use crate::map::{Kit, Layer, Map, Stamp, Tile};

/// Those that are out of view are dropped when there are more than this many.
const MOST_UNSEEN: usize = 32;

#[derive(Debug, Default)]
pub(super) struct Chunks {
    known: FxHashMap<Contents, Chunk>,
    /// The chunk that is being looked up.
    wanted: Contents,
    /// Room for the chunks of some layers, each with its cells.
    pub in_view: Vec<(IRect, ChunkState)>,
    /// Counts pictures.
    picture: u64,
    /// One is merged in a picture, which takes some tenths of a millisecond.
    has_merged: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
struct Contents {
    kit_address: usize,
    /// In cells.
    size: UVec2,
    /// The bits of each tile, or 0: layer by layer, and in each row by row.
    cells: Vec<u32>,
}

#[derive(Debug)]
struct Chunk {
    /// Keeps the address from being given to another kit.
    _kit: Weak<Kit>,
    /// The picture in which it was last wanted.
    last_seen: u64,
    state: ChunkState,
}

#[derive(Clone, Debug)]
pub(super) enum ChunkState {
    /// It is merged once it has lasted from one picture to the next.
    New,
    Merged(Arc<Merged>),
    /// It has too few tiles that could be merged.
    Sparse,
    /// A tile of it does not fill its cell exactly, and so must be drawn in order with its neighbours.
    Misfit,
}

#[derive(Debug)]
pub(super) struct Merged {
    pub image: Image,
    /// What is to be drawn over the image, in order. Cells count from the chunk's first.
    pub left_over: Vec<(IVec2, Tile)>,
}

impl Cache for Chunks {
    fn begin_picture(&mut self) {
        let is_seen = |chunk: &Chunk| chunk.last_seen == self.picture;
        if self.known.values().filter(|chunk| !is_seen(chunk)).count() > MOST_UNSEEN {
            self.known.retain(|_, chunk| is_seen(chunk));
        }
        self.picture += 1;
        self.has_merged = false;
    }
}

impl Chunks {
    /// What is known of some cells of some layers. The map's cells are square.
    pub fn look_up(&mut self, map: &Map, layers: &[Layer], cells: IRect) -> ChunkState {
        self.wanted.read(map, layers, cells);
        let Some(chunk) = self.known.get_mut(&self.wanted) else {
            let state = first_state(map, layers, cells);
            let chunk =
                Chunk { _kit: Arc::downgrade(&map.kit), last_seen: self.picture, state: state.clone() };
            self.known.insert(self.wanted.clone(), chunk);
            return state;
        };
        let has_lasted = chunk.last_seen + 1 == self.picture;
        chunk.last_seen = self.picture;
        if matches!(chunk.state, ChunkState::New) && has_lasted && !self.has_merged {
            self.has_merged = true;
            chunk.state = merge(map, layers, cells);
        }
        chunk.state.clone()
    }
}

impl Contents {
    fn read(&mut self, map: &Map, layers: &[Layer], cells: IRect) {
        self.kit_address = Arc::as_ptr(&map.kit).addr();
        self.size = cells.size;
        self.cells.clear();
        for tiles in layers.iter().filter_map(Layer::tiles) {
            tiles.append_bits(cells, &mut self.cells);
        }
    }
}

/// Calls `visit` with each tile, layer by layer, and its cell counted from the first of `cells`.
fn visit_layers(layers: &[Layer], cells: IRect, mut visit: impl FnMut(IVec2, Tile)) {
    for tiles in layers.iter().filter_map(Layer::tiles) {
        tiles.visit(cells, |cell, tile| visit(cell - cells.min, tile));
    }
}

fn first_state(map: &Map, layers: &[Layer], cells: IRect) -> ChunkState {
    let side = map.cell_size().x as f32;
    let whole_cell = Rect { min: vec2(0.0, -side), size: vec2(side, side) };
    let fits = |stamp: &Stamp| stamp.area == whole_cell && stamp.transposed() == whole_cell;
    let mut count = 0;
    let mut all_fit = true;
    visit_layers(layers, cells, |_, tile| {
        count += 1;
        all_fit &= map.kit.stamps.get(tile.index() as usize).is_none_or(fits);
    });
    if !all_fit {
        ChunkState::Misfit
    } else if count < cells.count() {
        ChunkState::Sparse
    } else {
        ChunkState::New
    }
}

/// Merges each cell's tiles from the bottom up, as far as the first that cannot be.
fn merge(map: &Map, layers: &[Layer], cells: IRect) -> ChunkState {
    let size = cells.size * map.cell_size();
    let mut image = Image::filled(size.x as u16, size.y as u16, Color::TRANSPARENT);
    let pixels = image.pixels_mut();
    let mut left_over = Vec::new();
    let mut is_closed = vec![false; cells.count() as usize];
    let mut merged_count = 0;
    visit_layers(layers, cells, |cell, tile| {
        let is_closed = &mut is_closed[cell.y as usize * cells.size.x as usize + cell.x as usize];
        match map.kit.stamps.get(tile.index() as usize) {
            Some(stamp) if !*is_closed && can_merge(stamp, map.cell_size()) => {
                let corner = cell.as_uvec2() * map.cell_size();
                let from_corner = &mut pixels[(corner.y * size.x + corner.x) as usize..];
                lay(stamp, tile.flip(), from_corner, size.x as usize);
                merged_count += 1;
            }
            _ => {
                *is_closed = true;
                left_over.push((cell, tile));
            }
        }
    });
    if merged_count < cells.count() {
        return ChunkState::Sparse;
    }
    ChunkState::Merged(Arc::new(Merged { image, left_over }))
}

/// A tile that is partly see-through would be rounded differently if it were blended early.
fn can_merge(stamp: &Stamp, cell_size: UVec2) -> bool {
    let source = stamp.frame.source;
    let is_whole = source.size == cell_size && source.intersection(stamp.frame.image.bounds()) == source;
    let is_keyed = |row: &[Color]| row.iter().all(|texel| texel.a == 0 || texel.a == u8::MAX);
    is_whole && stamp.shown(0).is_none() && rows(stamp).all(is_keyed)
}

fn rows(stamp: &Stamp) -> impl Iterator<Item = &[Color]> {
    let (image, source) = (&stamp.frame.image, stamp.frame.source);
    let whole_rows = image.pixels().chunks(image.size().x as usize);
    let own_rows = whole_rows.skip(source.min.y as usize).take(source.size.y as usize);
    own_rows.map(move |row| &row[source.min.x as usize..][..source.size.x as usize])
}

/// Copies a square tile's opaque texels to the start of `pixels`, whose rows are `stride` apart.
fn lay(stamp: &Stamp, flip: Flip, pixels: &mut [Color], stride: usize) {
    let last = stamp.frame.source.size.x as usize - 1;
    for (row, texels) in rows(stamp).enumerate() {
        for (column, &texel) in texels.iter().enumerate() {
            let (x, y) = if flip.diagonal { (row, column) } else { (column, row) };
            let x = if flip.x { last - x } else { x };
            let y = if flip.y { last - y } else { y };
            if texel.a != 0 {
                pixels[y * stride + x] = texel;
            }
        }
    }
}
