//! Builds Aseprite files, field by field.

use std::io::Write;

use flate2::{Compression, write::ZlibEncoder};
use lutin_core::Color;

pub const VISIBLE: u16 = 1;
pub const BACKGROUND: u16 = 8;
pub const REFERENCE: u16 = 64;
pub const FLIP_X: u32 = 1 << 31;
pub const FLIP_Y: u32 = 1 << 30;
pub const FLIP_DIAGONAL: u32 = 1 << 29;

pub type Chunk = Vec<u8>;

pub struct Ase {
    pub size: [u16; 2],
    pub bits: u16,
    /// 1: layers have an opacity; 2: groups are composed apart.
    pub flags: u32,
    pub transparent_index: u8,
    frames: Vec<Vec<u8>>,
}

impl Ase {
    pub fn new(width: u16, height: u16) -> Self {
        Self { size: [width, height], bits: 32, flags: 1, transparent_index: 0, frames: Vec::new() }
    }

    pub fn with(mut self, change: impl FnOnce(&mut Self)) -> Self {
        change(&mut self);
        self
    }

    pub fn frame(mut self, millis: u16, chunks: &[Chunk]) -> Self {
        let count = chunks.len();
        self.frames.push(sized(&[
            words(&[0xf1fa, count as u16, millis, 0]),
            longs(&[count as u32]),
            chunks.concat(),
        ]));
        self
    }

    pub fn bytes(&self) -> Vec<u8> {
        let head = words(&[0xa5e0, self.frames.len() as u16, self.size[0], self.size[1], self.bits]);
        let mut header =
            [head, longs(&[self.flags]), words(&[70, 0, 0, 0, 0]), vec![self.transparent_index]].concat();
        header.resize(124, 0);
        sized(&[header, self.frames.concat()])
    }
}

#[derive(Clone, Copy)]
pub struct Layer {
    pub flags: u16,
    pub kind: u16,
    pub depth: u16,
    pub mode: u16,
    pub opacity: u8,
}

pub const PLAIN: Layer = Layer { flags: VISIBLE, kind: 0, depth: 0, mode: 0, opacity: 255 };
pub const GROUP: Layer = Layer { kind: 1, ..PLAIN };
/// It uses tileset 0.
pub const TILE_MAP: Layer = Layer { kind: 2, ..PLAIN };

pub fn layer(layer: Layer) -> Chunk {
    named_layer("layer", layer)
}

pub fn named_layer(name: &str, Layer { flags, kind, depth, mode, opacity }: Layer) -> Chunk {
    let tileset = if kind == 2 { longs(&[0]) } else { Vec::new() };
    sized(&[words(&[0x2004, flags, kind, depth, 0, 0, mode]), vec![opacity, 0, 0, 0], string(name), tileset])
}

#[derive(Clone, Copy)]
pub struct Cel {
    pub layer: u16,
    pub at: [i16; 2],
    pub opacity: u8,
    pub z: i16,
}

pub fn on(layer: u16) -> Cel {
    Cel { layer, at: [0, 0], opacity: 255, z: 0 }
}

impl Cel {
    pub fn raw(self, size: [u16; 2], bytes: &[u8]) -> Chunk {
        self.chunk(0, &[words(&size), bytes.to_vec()])
    }

    pub fn linked(self, frame: u16) -> Chunk {
        self.chunk(1, &[words(&[frame])])
    }

    pub fn compressed(self, size: [u16; 2], bytes: &[u8]) -> Chunk {
        self.chunk(2, &[words(&size), zlib(bytes)])
    }

    pub fn row(self, colors: &[Color]) -> Chunk {
        self.compressed([colors.len() as u16, 1], &rgba(colors))
    }

    pub fn tiles(self, cells: &[u32]) -> Chunk {
        let masks = longs(&[FLIP_DIAGONAL - 1, FLIP_X, FLIP_Y, FLIP_DIAGONAL]);
        self.chunk(3, &[words(&[cells.len() as u16, 1, 32]), masks, vec![0; 10], zlib(&longs(cells))])
    }

    fn chunk(self, kind: u16, rest: &[Vec<u8>]) -> Chunk {
        let place = words(&[0x2005, self.layer, self.at[0] as u16, self.at[1] as u16]);
        sized(&[place, vec![self.opacity], words(&[kind, self.z as u16]), vec![0; 5], rest.concat()])
    }
}

pub fn palette(first: u32, colors: &[Color]) -> Chunk {
    let end = first + colors.len() as u32;
    let entries = colors.iter().flat_map(|&color| [words(&[1]), rgba(&[color]), string("name")].concat());
    sized(&[words(&[0x2019]), longs(&[end, first, end - 1, 0, 0]), entries.collect()])
}

pub fn old_palette(kind: u16, colors: &[[u8; 3]]) -> Chunk {
    sized(&[words(&[kind, 1]), vec![0, colors.len() as u8], colors.concat()])
}

/// Tiles of 2×2.
pub fn tileset(tiles: &[[Color; 4]]) -> Chunk {
    let data = zlib(&rgba(&tiles.concat()));
    let head =
        [words(&[0x2023]), longs(&[0, 6, tiles.len() as u32]), words(&[2, 2]), vec![0; 16], string("set")];
    sized(&[head.concat(), longs(&[data.len() as u32]), data])
}

/// Each is a name, its first and last frame, a direction and a repeat count.
pub fn tags(tags: &[(&str, u16, u16, u8, u16)]) -> Chunk {
    let tag = |&(name, from, to, direction, repeat): &(&str, u16, u16, u8, u16)| {
        [words(&[from, to]), vec![direction], words(&[repeat]), vec![0; 10], string(name)].concat()
    };
    sized(&[words(&[0x2018, tags.len() as u16]), vec![0; 8], tags.iter().flat_map(tag).collect()])
}

/// Each key is a frame and bounds, then a centre if `flags` has 1, then a pivot if it has 2.
pub fn slice(name: &str, flags: u32, keys: &[&[u32]]) -> Chunk {
    sized(&[words(&[0x2022]), longs(&[keys.len() as u32, flags, 0]), string(name), longs(&keys.concat())])
}

/// With a colour, and with a text unless that is empty.
pub fn user_data(text: &str) -> Chunk {
    let (flags, text) = if text.is_empty() { (2, Vec::new()) } else { (3, string(text)) };
    sized(&[words(&[0x2020]), longs(&[flags]), text, vec![0, 0, 0, 255]])
}

pub fn unknown_chunk() -> Chunk {
    sized(&[words(&[0x7777, 1, 2, 3])])
}

pub fn rgba(colors: &[Color]) -> Vec<u8> {
    colors.iter().flat_map(|c| [c.r, c.g, c.b, c.a]).collect()
}

pub fn words(numbers: &[u16]) -> Vec<u8> {
    numbers.iter().flat_map(|number| number.to_le_bytes()).collect()
}

pub fn longs(numbers: &[u32]) -> Vec<u8> {
    numbers.iter().flat_map(|number| number.to_le_bytes()).collect()
}

fn string(text: &str) -> Vec<u8> {
    [words(&[text.len() as u16]), text.into()].concat()
}

fn sized(parts: &[Vec<u8>]) -> Vec<u8> {
    let body = parts.concat();
    [longs(&[body.len() as u32 + 4]), body].concat()
}

fn zlib(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}
