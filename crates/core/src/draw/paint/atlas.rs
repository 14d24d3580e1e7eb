//! Where images live on one renderer: small ones packed into shared pages, large ones split into textures of their own.

use std::iter::repeat_n;
use std::sync::Weak;

use etagere::{AllocId, Allocation, AtlasAllocator, size2};
use rustc_hash::FxHashMap;

use crate::base::{IRect, IVec2, Image, Pixel, Pixels, UVec2, ivec2, uvec2};
use crate::renderer::{RenderError, Renderer, TextureId};

/// Texels on a side of a page, where the device allows.
const PAGE_SIDE: u32 = 2048;
/// Texels of repeated edge around a packed image, so that a GPU's rounding never reaches a neighbour.
const PADDING: u32 = 1;
/// Texels in a cache line of 64 bytes.
const CACHE_LINE: u32 = 16;
/// The least that a device is taken to allow on a side, so that splitting an image comes to an end.
const LEAST_TEXTURE_SIDE: u32 = 4;

#[derive(Default)]
pub(super) struct Atlas {
    pages: Vec<Page>,
    entries: Vec<Entry>,
    /// The entry of each [`Image::identity`].
    by_identity: FxHashMap<usize, usize>,
}

struct Page {
    texture: TextureId,
    space: AtlasAllocator,
}

struct Entry {
    image: Weak<Pixels>,
    /// One, unless the image is larger than a texture may be.
    pieces: Vec<Piece>,
}

impl Entry {
    fn identity(&self) -> usize {
        self.image.as_ptr().addr()
    }
}

/// Room that was set aside in a page.
struct Room {
    texture: TextureId,
    allocation: Allocation,
}

/// A part of an image, and where it is kept.
#[derive(Clone, Copy)]
pub(super) struct Piece {
    /// In pixels of the image.
    pub area: IRect,
    pub texture: TextureId,
    /// Added to a pixel of the image, it gives the texel.
    pub shift: IVec2,
    /// Its place in a page; `None` if the texture is all its own.
    packed: Option<AllocId>,
}

impl Atlas {
    /// The number of an image's entry, good until the next eviction. Uploads the image if it is new.
    pub fn entry(&mut self, image: &Image, renderer: &mut dyn Renderer) -> Result<usize, RenderError> {
        if let Some(&entry) = self.by_identity.get(&image.identity()) {
            return Ok(entry);
        }
        let largest = renderer.capabilities().max_texture_side.max(LEAST_TEXTURE_SIDE);
        let page_side = largest.min(PAGE_SIDE);
        let is_small = image.size().max_element() + 2 * PADDING <= page_side / 2;
        let pieces = if is_small {
            vec![self.pack(image, page_side, renderer)?]
        } else {
            split(image, largest, renderer)?
        };
        let entry = self.entries.len();
        self.by_identity.insert(image.identity(), entry);
        self.entries.push(Entry { image: image.watch(), pieces });
        Ok(entry)
    }

    #[inline]
    pub fn pieces(&self, entry: usize) -> &[Piece] {
        &self.entries[entry].pieces
    }

    pub fn textures(&self) -> impl Iterator<Item = TextureId> {
        let unpacked =
            self.entries.iter().flat_map(|entry| &entry.pieces).filter(|piece| piece.packed.is_none());
        unpacked.map(|piece| piece.texture).chain(self.pages.iter().map(|page| page.texture))
    }

    /// Frees the room of images that were dropped.
    pub fn evict(&mut self, renderer: &mut dyn Renderer) {
        for index in (0..self.entries.len()).rev() {
            if self.entries[index].image.strong_count() > 0 {
                continue;
            }
            let entry = self.entries.swap_remove(index);
            self.by_identity.remove(&entry.identity());
            if let Some(moved) = self.entries.get(index) {
                self.by_identity.insert(moved.identity(), index);
            }
            for piece in &entry.pieces {
                self.free(piece, renderer);
            }
        }
    }

    fn free(&mut self, piece: &Piece, renderer: &mut dyn Renderer) {
        let Some(place) = piece.packed else {
            renderer.free_texture(piece.texture);
            return;
        };
        let Some(page) = self.pages.iter().position(|page| page.texture == piece.texture) else { return };
        self.pages[page].space.deallocate(place);
        // The last page stays, or a game that makes an image a frame would make a page a frame.
        if self.pages[page].space.is_empty() && self.pages.len() > 1 {
            self.pages.remove(page);
            renderer.free_texture(piece.texture);
        }
    }

    /// Uploads an image to the first page that has room for it, or to a new one.
    fn pack(
        &mut self,
        image: &Image,
        page_side: u32,
        renderer: &mut dyn Renderer,
    ) -> Result<Piece, RenderError> {
        let padded = IRect { min: IVec2::splat(-(PADDING as i32)), size: image.size() + 2 * PADDING };
        // Rows that start on a cache line are read twice as fast, and in a sheet of 16s they all can.
        let is_aligned = image.size().x.is_multiple_of(CACHE_LINE) && page_side == PAGE_SIDE;
        let alignment = if is_aligned { CACHE_LINE } else { 1 };
        let wanted = uvec2(padded.size.x + alignment - 1, padded.size.y);

        let Room { texture, allocation } = loop {
            if let Some(room) = self.allocate(wanted) {
                break room;
            }
            if self.pages.last().is_some_and(|page| page.space.is_empty()) {
                return Err(RenderError::new(format!("{image:?} does not fit an empty atlas page")));
            }
            self.add_page(page_side, renderer)?;
        };

        // It is the image's first column that is aligned, and the padding lies before that.
        let first_column = (allocation.rectangle.min.x as u32 + PADDING).next_multiple_of(alignment);
        let corner = ivec2((first_column - PADDING) as i32, allocation.rectangle.min.y);
        renderer.update_texture(texture, IRect { min: corner, size: padded.size }, &texels(image, padded))?;
        Ok(Piece { area: image.bounds(), texture, shift: corner - padded.min, packed: Some(allocation.id) })
    }

    fn allocate(&mut self, size: UVec2) -> Option<Room> {
        for page in &mut self.pages {
            if let Some(allocation) = page.space.allocate(size2(size.x as i32, size.y as i32)) {
                return Some(Room { texture: page.texture, allocation });
            }
        }
        None
    }

    fn add_page(&mut self, side: u32, renderer: &mut dyn Renderer) -> Result<(), RenderError> {
        let texture = renderer.create_texture(UVec2::splat(side))?;
        let space = AtlasAllocator::new(size2(side as i32, side as i32));
        self.pages.push(Page { texture, space });
        Ok(())
    }
}

/// Uploads an image to textures of its own, each of at most `largest` texels on a side.
fn split(image: &Image, largest: u32, renderer: &mut dyn Renderer) -> Result<Vec<Piece>, RenderError> {
    let columns = image.size().x.div_ceil(largest);
    let rows = image.size().y.div_ceil(largest);
    let mut pieces = Vec::new();
    for cell in IRect::new(0, 0, columns, rows).points() {
        let square = IRect { min: cell * largest as i32, size: UVec2::splat(largest) };
        let area = square.intersection(image.bounds());
        let texture = renderer.create_texture(area.size)?;
        renderer.update_texture(texture, IRect::from_size(area.size), &texels(image, area))?;
        pieces.push(Piece { area, texture, shift: -area.min, packed: None });
    }
    Ok(pieces)
}

/// An area that overlaps an image, premultiplied. Outside the image its edge repeats.
fn texels(image: &Image, area: IRect) -> Vec<Pixel> {
    let last_row = image.size().y as i32 - 1;
    let width = image.size().x as usize;
    let columns = area.min.x.max(0) as usize..width.min(area.max().x as usize);
    let left_margin = (-area.min.x).max(0) as usize;
    let right_margin = area.max().x as usize - columns.end;
    let mut texels = Vec::with_capacity(area.count() as usize);
    for y in area.min.y..area.max().y {
        let row_start = y.clamp(0, last_row) as usize * width;
        let row = &image.pixels()[row_start..][..width];
        texels.extend(repeat_n(row[0].premultiplied(), left_margin));
        texels.extend(row[columns.clone()].iter().map(|color| color.premultiplied()));
        texels.extend(repeat_n(row[width - 1].premultiplied(), right_margin));
    }
    texels
}
