//! An Aseprite file after parsing. Its pixels stay compressed until they are drawn.

use std::collections::BTreeMap;
use std::rc::Rc;

use lutin_core::{Color, IRect, UVec2};

use super::blend;
use super::bytes::Bytes;
use crate::images::pixel_count;
use crate::sheets::Animation;

/// An indexed pixel is a byte, so no later entry of a palette can be drawn.
pub(super) type Palette = [Color; 256];

pub(super) struct File<'a> {
    pub header: Header,
    /// From the back. A group comes just before its members.
    pub layers: Vec<Layer>,
    pub frames: Vec<Frame<'a>>,
    /// By id.
    pub tilesets: BTreeMap<u32, Tileset<'a>>,
    pub animation: Animation,
}

pub(super) struct Header {
    pub frame_count: u16,
    /// Of the canvas, in pixels.
    pub size: UVec2,
    /// 4 for RGBA, 2 for grey and alpha, 1 for an index.
    pub bytes_per_pixel: usize,
    pub transparent_index: u8,
    /// Old files leave a layer's opacity unset.
    pub has_layer_opacity: bool,
    /// Whether a group is composed apart, and then laid on with its own opacity and blend mode.
    pub composes_groups: bool,
    /// How long a frame is shown if it does not say.
    pub usual_millis: u16,
}

pub(super) struct Layer {
    pub name: String,
    /// The group that it is in.
    pub parent: Option<usize>,
    /// How many groups it is in.
    pub depth: usize,
    /// Whether its own eye is open in the editor, and it is no reference picture.
    pub is_visible: bool,
    /// Whether it is among the layers that were asked for.
    pub is_drawn: bool,
    pub is_background: bool,
    pub mode: blend::Mode,
    pub opacity: u8,
    /// For a tile map, the id of its tileset.
    pub tileset: Option<u32>,
}

pub(super) struct Frame<'a> {
    pub palette: Rc<Palette>,
    /// By layer, and only of layers that are drawn.
    pub cels: BTreeMap<usize, Cel<'a>>,
}

/// What one layer shows in one frame.
#[derive(Clone, Copy)]
pub(super) struct Cel<'a> {
    /// Its position in pixels, and its size in pixels or in tiles.
    pub area: IRect,
    pub opacity: u8,
    /// By how many layers it is moved to the front.
    pub z_index: i16,
    pub data: Bytes<'a>,
    pub is_compressed: bool,
    /// Only a tile map has them.
    pub tile_masks: Option<TileMasks>,
}

/// What the bits of a tile map's cell mean.
#[derive(Clone, Copy)]
pub(super) struct TileMasks {
    pub id: u32,
    pub flip_x: u32,
    pub flip_y: u32,
    pub flip_diagonal: u32,
}

pub(super) struct Tileset<'a> {
    /// In pixels.
    pub tile_size: UVec2,
    pub count: u32,
    /// The compressed pixels of one tile after another.
    pub data: Bytes<'a>,
}

impl<'a> File<'a> {
    /// How many canvases drawing a frame holds beside its own: one for each depth of groups that are composed apart.
    pub fn group_canvases(&self) -> usize {
        if self.header.composes_groups {
            self.layers.iter().map(|layer| layer.depth).max().unwrap_or(0)
        } else {
            0
        }
    }

    pub fn largest_cel(&self) -> Option<&Cel<'a>> {
        self.frames.iter().flat_map(|frame| frame.cels.values()).max_by_key(|cel| cel.area.count())
    }

    /// The most pixels that are held decompressed at one time: every tileset, and one cel.
    pub fn unpacked_pixels(&self) -> u64 {
        let of_tilesets: u64 = self.tilesets.values().map(Tileset::pixels).sum();
        of_tilesets.saturating_add(self.largest_cel().map_or(0, |cel| cel.area.count()))
    }

    /// How many pixels of the canvas the cels cover, added up over all of them.
    pub fn covered_pixels(&self) -> u64 {
        let mut covered = 0;
        for frame in &self.frames {
            for (&layer, cel) in &frame.cels {
                let area = match self.tileset_of(&self.layers[layer]) {
                    Some(tileset) if cel.tile_masks.is_some() => tileset.area_of(cel),
                    _ => cel.area,
                };
                covered += area.intersection(self.canvas()).count();
            }
        }
        covered
    }

    pub fn canvas(&self) -> IRect {
        IRect::from_size(self.header.size)
    }

    pub fn tileset_of(&self, layer: &Layer) -> Option<&Tileset<'a>> {
        self.tilesets.get(&layer.tileset?)
    }
}

impl Tileset<'_> {
    /// In all tiles.
    pub fn pixels(&self) -> u64 {
        pixel_count(self.tile_size) * u64::from(self.count)
    }

    /// The pixels that a tile map covers.
    pub fn area_of(&self, tile_map: &Cel) -> IRect {
        IRect { min: tile_map.area.min, size: tile_map.area.size * self.tile_size }
    }
}
