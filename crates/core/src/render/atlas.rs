//! Where images live on one renderer: small ones packed into shared pages, large ones split into textures of their own.

use std::sync::Weak;

use etagere::{AllocId, AtlasAllocator, size2};
use rustc_hash::FxHashMap;

use super::{Pixel, RenderError, Renderer, TextureId};
use crate::image::Pixels;
use crate::{IRect, IVec2, Image, UVec2, ivec2, uvec2};

/// Texels on a side of a page, where the device allows.
const PAGE_SIDE: u32 = 2048;
/// Texels of repeated edge around a packed image, so that a GPU's rounding never reaches a neighbour.
const PADDING: u32 = 1;

#[derive(Default)]
pub(super) struct Atlas {
    pages: Vec<Page>,
    entries: Vec<Entry>,
    by_identity: FxHashMap<usize, usize>,
}

struct Page {
    texture: TextureId,
    space: AtlasAllocator,
}

struct Entry {
    image: Weak<Pixels>,
    pieces: Vec<Piece>,
}

/// A part of an image, and where it is kept.
#[derive(Clone, Copy)]
pub(super) struct Piece {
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
        let largest = renderer.capabilities().max_texture_side.max(4);
        let page_side = largest.min(PAGE_SIDE);
        let pieces = if image.size().max_element() + 2 * PADDING <= page_side / 2 {
            vec![self.pack(image, page_side, renderer)?]
        } else {
            split(image, largest, renderer)?
        };
        self.by_identity.insert(image.identity(), self.entries.len());
        self.entries.push(Entry { image: image.watch(), pieces });
        Ok(self.entries.len() - 1)
    }

    #[inline]
    pub fn pieces(&self, entry: usize) -> &[Piece] {
        &self.entries[entry].pieces
    }

    /// Frees the room of images that were dropped.
    pub fn evict(&mut self, renderer: &mut dyn Renderer) {
        for index in (0..self.entries.len()).rev() {
            if self.entries[index].image.strong_count() > 0 {
                continue;
            }
            let entry = self.entries.swap_remove(index);
            self.by_identity.remove(&entry.image.as_ptr().addr());
            if let Some(moved) = self.entries.get(index) {
                self.by_identity.insert(moved.image.as_ptr().addr(), index);
            }
            entry.pieces.iter().for_each(|piece| self.free(piece, renderer));
        }
    }

    fn free(&mut self, piece: &Piece, renderer: &mut dyn Renderer) {
        let page = self.pages.iter().position(|page| page.texture == piece.texture);
        if let Some((page, place)) = page.zip(piece.packed) {
            self.pages[page].space.deallocate(place);
            // The last page stays, or a game that makes an image a frame would make a page a frame.
            if !self.pages[page].space.is_empty() || self.pages.len() == 1 {
                return;
            }
            self.pages.remove(page);
        }
        renderer.free_texture(piece.texture);
    }

    fn pack(
        &mut self,
        image: &Image,
        page_side: u32,
        renderer: &mut dyn Renderer,
    ) -> Result<Piece, RenderError> {
        let padded = IRect { min: IVec2::splat(-(PADDING as i32)), size: image.size() + 2 * PADDING };
        // Rows that start on a cache line are read twice as fast, and in a sheet of 16s they all can.
        let alignment = if image.size().x.is_multiple_of(16) && page_side == PAGE_SIDE { 16 } else { 1 };
        let wanted = size2((padded.size.x + alignment - 1) as i32, padded.size.y as i32);
        let (texture, place) = loop {
            if let Some(found) =
                self.pages.iter_mut().find_map(|page| Some((page.texture, page.space.allocate(wanted)?)))
            {
                break found;
            }
            if self.pages.last().is_some_and(|page| page.space.is_empty()) {
                return Err(RenderError::new(format!("{image:?} does not fit an empty atlas page")));
            }
            let space = AtlasAllocator::new(size2(page_side as i32, page_side as i32));
            self.pages.push(Page { texture: renderer.create_texture(UVec2::splat(page_side))?, space });
        };
        let left = (place.rectangle.min.x as u32 + PADDING).next_multiple_of(alignment) - PADDING;
        let corner = ivec2(left as i32, place.rectangle.min.y);
        renderer.update_texture(texture, IRect { min: corner, size: padded.size }, &texels(image, padded))?;
        Ok(Piece { area: image.bounds(), texture, shift: corner - padded.min, packed: Some(place.id) })
    }
}

fn split(image: &Image, largest: u32, renderer: &mut dyn Renderer) -> Result<Vec<Piece>, RenderError> {
    let grid = IRect::from_size(uvec2(image.size().x.div_ceil(largest), image.size().y.div_ceil(largest)));
    let upload = |cell: IVec2| {
        let area =
            IRect { min: cell * largest as i32, size: UVec2::splat(largest) }.intersection(image.bounds());
        let texture = renderer.create_texture(area.size)?;
        renderer.update_texture(texture, IRect::from_size(area.size), &texels(image, area))?;
        Ok(Piece { area, texture, shift: -area.min, packed: None })
    };
    grid.points().map(upload).collect()
}

/// An area of an image, premultiplied; outside the image its edge repeats.
fn texels(image: &Image, area: IRect) -> Vec<Pixel> {
    let (last, width) = (image.size().as_ivec2() - 1, image.size().x as usize);
    let mut texels = Vec::with_capacity(area.size.x as usize * area.size.y as usize);
    for y in area.min.y..area.max().y {
        let row = &image.pixels()[y.clamp(0, last.y) as usize * width..][..width];
        texels.extend((area.min.x..area.max().x).map(|x| row[x.clamp(0, last.x) as usize].premultiplied()));
    }
    texels
}
