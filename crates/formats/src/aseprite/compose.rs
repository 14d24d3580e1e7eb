//! Flattening layers into frames.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::io::Read;

use lutin_core::{Color, IRect, Image, UVec2};

use super::Fault;
use super::bytes::Bytes;
use super::parse::{Cel, File, Frame, Layer};

/// The bytes that drawing every frame inflates, and a byte for each pixel that it blends.
pub(super) fn work(file: &File) -> u64 {
    let canvas = IRect::from_size(file.size).count();
    let of_cel = |(&layer, cel): (&usize, &Cel)| {
        let groups = if file.composes_groups { file.layers[layer].depth as u64 } else { 0 };
        cel.area.count() + if cel.masks.is_some() { canvas } else { 0 } + groups * canvas
    };
    file.frames.iter().flat_map(|frame| &frame.cels).map(of_cel).fold(0, u64::saturating_add)
}

pub(super) fn frames(file: &File) -> Result<Vec<Image>, Fault> {
    let mut tiles = BTreeMap::new();
    for (&id, tileset) in &file.tilesets {
        let pixels = IRect::from_size(tileset.tile_size).count() * u64::from(tileset.count);
        tiles.insert(id, inflate(tileset.data, pixels * file.bytes_per_pixel as u64)?);
    }
    let draw = |frame| {
        let composer = Composer { file, frame, tiles: &tiles };
        composer.group(None, &frame.cels.iter().map(|(&layer, cel)| (layer, cel)).collect::<Vec<_>>())
    };
    file.frames.iter().map(draw).collect()
}

fn inflate(data: Bytes, length: u64) -> Result<Vec<u8>, Fault> {
    let mut bytes = Vec::new();
    match flate2::bufread::ZlibDecoder::new(data.rest).take(length + 1).read_to_end(&mut bytes) {
        Ok(read) if read as u64 == length => Ok(bytes),
        Ok(_) => {
            Err(data
                .invalid(format!("the compressed pixels are not the {length} bytes that their size needs")))
        }
        Err(error) => Err(data.invalid(format!("the compressed pixels are damaged: {error}"))),
    }
}

struct Composer<'a> {
    file: &'a File<'a>,
    frame: &'a Frame<'a>,
    tiles: &'a BTreeMap<u32, Vec<u8>>,
}

impl Composer<'_> {
    /// Draws the cels that are in a group, which are in the order of their layers.
    fn group(&self, group: Option<usize>, cels: &[(usize, &Cel)]) -> Result<Image, Fault> {
        let layers = &self.file.layers;
        // The layer that is a member of this group and is, or holds, this one.
        let member = |layer: usize| {
            let mut outwards = std::iter::successors(Some(layer), |&layer| layers[layer].parent);
            outwards
                .find(|&layer| !self.file.composes_groups || layers[layer].parent == group)
                .unwrap_or(layer)
        };
        let mut members: Vec<_> =
            cels.chunk_by(|a, b| member(a.0) == member(b.0)).map(|run| (member(run[0].0), run)).collect();
        members.sort_by_key(|&(member, run)| {
            let z_index = if member == run[0].0 { i64::from(run[0].1.z_index) } else { 0 };
            (member as i64 + z_index, z_index)
        });
        let mut canvas = Image::filled(self.file.size.x as u16, self.file.size.y as u16, Color::TRANSPARENT);
        for (member, run) in members {
            let layer = &layers[member];
            if member == run[0].0 {
                self.cel(run[0].1, layer, &mut canvas)?;
            } else {
                let apart = self.group(Some(member), run)?;
                for (under, &over) in canvas.pixels_mut().iter_mut().zip(apart.pixels()) {
                    *under = layer.mode.apply(*under, over, layer.opacity);
                }
            }
        }
        Ok(canvas)
    }

    fn cel(&self, cel: &Cel, layer: &Layer, canvas: &mut Image) -> Result<(), Fault> {
        if cel.area.is_empty() {
            return Ok(());
        }
        let (mut data, depth) = (cel.data, self.file.bytes_per_pixel);
        let length = cel.area.count() * if cel.masks.is_some() { 4 } else { depth as u64 };
        let bytes = if cel.is_compressed {
            Cow::Owned(inflate(data, length)?)
        } else {
            data.take(length as usize)?.rest.into()
        };
        let index = |at: UVec2, size: UVec2| at.y as usize * size.x as usize + at.x as usize;
        let Some([id_mask, flips @ ..]) = cel.masks else {
            return self.lay(cel.area, cel, layer, canvas, |at| {
                Ok(&bytes[index(at, cel.area.size) * depth..][..depth])
            });
        };
        let set = layer.tileset.and_then(|id| self.file.tilesets.get(&id).zip(self.tiles.get(&id)));
        let (tileset, tiles) = set.ok_or_else(|| data.invalid("a tile map's tileset is not in this file"))?;
        let (size, cells) = (tileset.tile_size, bytes.as_chunks().0);
        self.lay(IRect { min: cel.area.min, size: cel.area.size * size }, cel, layer, canvas, |at| {
            let cell = u32::from_le_bytes(cells[index(at / size, cel.area.size)]);
            let ([flip_x, flip_y, is_diagonal], within) = (flips.map(|mask| cell & mask != 0), at % size);
            let mirrored = UVec2::select([flip_x, flip_y].into(), size - 1 - within, within);
            let texel = if is_diagonal { UVec2::new(mirrored.y, mirrored.x) } else { mirrored };
            match cell & id_mask {
                // The first files with tile maps marked an empty cell so.
                _ if cell == u32::MAX || texel.cmpge(size).any() => Ok(&[]),
                id if id < tileset.count => Ok(&tiles
                    [(id as usize * index(size.with_x(0), size) + index(texel, size)) * depth..][..depth]),
                id => {
                    Err(data.invalid(format!("tile {id} is out of range: the tileset has {}", tileset.count)))
                }
            }
        })
    }

    /// Blends `area` onto the canvas; `pixel` gives the bytes at each point of it.
    fn lay<'p>(
        &self,
        area: IRect,
        cel: &Cel,
        layer: &Layer,
        canvas: &mut Image,
        pixel: impl Fn(UVec2) -> Result<&'p [u8], Fault>,
    ) -> Result<(), Fault> {
        let opacity = Color::rgba(0, 0, 0, cel.opacity).tinted(Color::rgba(0, 0, 0, layer.opacity)).a;
        let mode = if self.file.bytes_per_pixel == 2 { layer.mode.for_grey() } else { layer.mode };
        let (seen, pixels) = (area.intersection(canvas.bounds()), canvas.pixels_mut());
        for at in seen.points() {
            let over = match *pixel((at - area.min).as_uvec2())? {
                [r, g, b, a] => Color::rgba(r, g, b, a),
                [grey, a] => Color::rgba(grey, grey, grey, a),
                [index] if layer.is_background || index != self.file.transparent_index => {
                    self.frame.palette[usize::from(index)]
                }
                _ => continue,
            };
            let under = &mut pixels[at.y as usize * self.file.size.x as usize + at.x as usize];
            *under = mode.apply(*under, over, opacity);
        }
        Ok(())
    }
}
