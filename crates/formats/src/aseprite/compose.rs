//! Flattening layers into frames.

use std::collections::BTreeMap;

use lutin_core::{Color, IRect, Image, UVec2, uvec2};

use super::file::{Cel, File, Frame, Layer, Palette, TileMasks};
use super::unpack::{self, OLD_EMPTY_CELL};
use super::{Fault, blend};

/// The bytes that drawing every frame inflates, and a byte for each pixel that it blends.
pub(super) fn work(file: &File) -> u64 {
    let canvas = file.canvas().count();
    let mut work: u64 = 0;
    for frame in &file.frames {
        for (&layer, cel) in &frame.cels {
            // A tile map may cover the whole canvas, and so does each group that is composed apart.
            let tile_maps = u64::from(cel.tile_masks.is_some());
            let groups = if file.header.composes_groups { file.layers[layer].depth as u64 } else { 0 };
            work = work.saturating_add(cel.area.count() + (tile_maps + groups) * canvas);
        }
    }
    work
}

pub(super) struct Composer<'a> {
    file: &'a File<'a>,
    /// The pixels of each tileset, by its id.
    tile_pixels: BTreeMap<u32, Vec<u8>>,
}

/// A cel with the number of its layer.
#[derive(Clone, Copy)]
struct LayerCel<'a> {
    layer: usize,
    cel: &'a Cel<'a>,
}

/// What is laid on a group's canvas in one step: a layer with its cel, or an inner group with all of its cels.
struct Member<'a> {
    layer: usize,
    cels: &'a [LayerCel<'a>],
}

/// A cel with all that says how its pixels are laid on.
#[derive(Clone, Copy)]
struct Stamp<'a> {
    cel: &'a Cel<'a>,
    layer: &'a Layer,
    palette: &'a Palette,
}

impl Member<'_> {
    /// `None` for an inner group.
    fn own_cel(&self) -> Option<&Cel<'_>> {
        let first = self.cels[0];
        if first.layer == self.layer { Some(first.cel) } else { None }
    }

    /// From the back. Where a z-index moves a cel to the layer of another, the higher z-index is in front.
    fn draw_order(&self) -> [i64; 2] {
        let z_index = self.own_cel().map_or(0, |cel| i64::from(cel.z_index));
        [self.layer as i64 + z_index, z_index]
    }
}

impl<'a> Composer<'a> {
    pub fn new(file: &'a File<'a>) -> Result<Self, Fault> {
        let mut tile_pixels = BTreeMap::new();
        for (&id, tileset) in &file.tilesets {
            tile_pixels.insert(id, unpack::tileset(file, tileset)?);
        }
        Ok(Self { file, tile_pixels })
    }

    pub fn draw(&self, frame: &Frame) -> Result<Image, Fault> {
        let cels: Vec<_> = frame.cels.iter().map(|(&layer, cel)| LayerCel { layer, cel }).collect();
        self.draw_group(None, &cels, &frame.palette)
    }

    /// Draws the cels that are in a group, which come in the order of their layers. `None` is the whole sprite.
    fn draw_group(&self, group: Option<usize>, cels: &[LayerCel], palette: &Palette) -> Result<Image, Fault> {
        let mut members = Vec::new();
        for run in cels.chunk_by(|a, b| self.member_of(group, a.layer) == self.member_of(group, b.layer)) {
            members.push(Member { layer: self.member_of(group, run[0].layer), cels: run });
        }
        // No z-index gets a cel behind the Background layer.
        members.sort_by_key(|member| (!self.file.layers[member.layer].is_background, member.draw_order()));

        let mut canvas = self.clear_canvas()?;
        for member in members {
            let layer = &self.file.layers[member.layer];
            if let Some(cel) = member.own_cel() {
                self.draw_cel(Stamp { cel, layer, palette }, &mut canvas)?;
            } else {
                let apart = self.draw_group(Some(member.layer), member.cels, palette)?;
                for (under, &over) in canvas.pixels_mut().iter_mut().zip(apart.pixels()) {
                    *under = layer.mode.apply(*under, over, layer.opacity);
                }
            }
        }
        Ok(canvas)
    }

    /// The layer directly in `group` that is, or holds, `layer`. Unless groups are composed apart, it is `layer`.
    fn member_of(&self, group: Option<usize>, layer: usize) -> usize {
        if !self.file.header.composes_groups {
            return layer;
        }
        let mut member = layer;
        while let Some(parent) = self.file.layers[member].parent
            && Some(parent) != group
        {
            member = parent;
        }
        member
    }

    /// Zeroed memory costs nothing until it is drawn on, unlike that of `Image::filled`.
    fn clear_canvas(&self) -> Result<Image, Fault> {
        let rgba = vec![0; self.file.canvas().count() as usize * 4];
        Image::from_rgba(self.file.header.size, rgba).map_err(|error| Fault::invalid(0, error.to_string()))
    }

    fn draw_cel(&self, stamp: Stamp, canvas: &mut Image) -> Result<(), Fault> {
        let area = stamp.cel.area;
        if area.is_empty() {
            return Ok(());
        }
        let bytes = unpack::cel(self.file, stamp.cel)?;
        if let Some(masks) = stamp.cel.tile_masks {
            return self.draw_tile_map(stamp, masks, &bytes, canvas);
        }
        let pixel_bytes = self.file.header.bytes_per_pixel;
        self.blend(stamp, area, canvas, |at| {
            Ok(&bytes[index_of(at, area.size) * pixel_bytes..][..pixel_bytes])
        })
    }

    fn draw_tile_map(
        &self,
        stamp: Stamp,
        masks: TileMasks,
        cells: &[u8],
        canvas: &mut Image,
    ) -> Result<(), Fault> {
        let cel = stamp.cel;
        let missing = || unpack::missing_tileset(cel);
        let tileset = self.file.tileset_of(stamp.layer).ok_or_else(missing)?;
        let tile_pixels = stamp.layer.tileset.and_then(|id| self.tile_pixels.get(&id)).ok_or_else(missing)?;
        let (cells, _) = cells.as_chunks();
        let tile_size = tileset.tile_size;
        let pixels_per_tile = tile_size.x as usize * tile_size.y as usize;
        let pixel_bytes = self.file.header.bytes_per_pixel;

        self.blend(stamp, tileset.area_of(cel), canvas, |at| {
            let cell = u32::from_le_bytes(cells[index_of(at / tile_size, cel.area.size)]);
            let texel = flipped(at % tile_size, tile_size, cell, masks);
            // A diagonal flip of a tile that is not square leaves a part of the cell bare.
            if cell == OLD_EMPTY_CELL || texel.cmpge(tile_size).any() {
                return Ok(&[]);
            }
            let id = cell & masks.id;
            // A cell keeps its number when its tile is deleted.
            if id >= tileset.count {
                return Ok(&[]);
            }
            let index = id as usize * pixels_per_tile + index_of(texel, tile_size);
            Ok(&tile_pixels[index * pixel_bytes..][..pixel_bytes])
        })
    }

    /// Blends `area` onto the canvas. `pixel_at` gives the bytes at each point of it, or none where it is bare.
    fn blend<'p>(
        &self,
        Stamp { cel, layer, palette }: Stamp,
        area: IRect,
        canvas: &mut Image,
        pixel_at: impl Fn(UVec2) -> Result<&'p [u8], Fault>,
    ) -> Result<(), Fault> {
        let header = &self.file.header;
        let opacity = blend::both_opacities(cel.opacity, layer.opacity);
        let is_grey = header.bytes_per_pixel == 2;
        let mode = if is_grey { layer.mode.for_grey() } else { layer.mode };
        let seen = area.intersection(canvas.bounds());
        let pixels = canvas.pixels_mut();
        for at in seen.points() {
            let over = match *pixel_at((at - area.min).as_uvec2())? {
                [r, g, b, a] => Color::rgba(r, g, b, a),
                [grey, a] => Color::rgba(grey, grey, grey, a),
                [index] if layer.is_background || index != header.transparent_index => {
                    palette[usize::from(index)]
                }
                _ => continue,
            };
            let under = &mut pixels[index_of(at.as_uvec2(), header.size)];
            *under = mode.apply(*under, over, opacity);
        }
        Ok(())
    }
}

/// The number of a point in a grid that is stored row by row.
fn index_of(at: UVec2, size: UVec2) -> usize {
    at.y as usize * size.x as usize + at.x as usize
}

/// The pixel of a tile that shows at a point of its cell.
fn flipped(at: UVec2, tile_size: UVec2, cell: u32, masks: TileMasks) -> UVec2 {
    let x = if cell & masks.flip_x != 0 { tile_size.x - 1 - at.x } else { at.x };
    let y = if cell & masks.flip_y != 0 { tile_size.y - 1 - at.y } else { at.y };
    if cell & masks.flip_diagonal != 0 { uvec2(y, x) } else { uvec2(x, y) }
}
