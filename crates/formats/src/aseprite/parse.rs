//! Reading the bytes of an Aseprite file: a header, then frames, each of which is a list of chunks.
//!
//! Each function reads its fields in the order of the file.

use std::collections::BTreeMap;
use std::rc::Rc;

use lutin_core::{Color, Direction, IRect, ivec2};

use super::bytes::Bytes;
use super::file::{Cel, File, Frame, Header, Layer, Palette, TileMasks, Tileset};
use super::user_data::{CelPlace, Owner, UserData};
use super::{Fault, Layers, blend};
use crate::Limits;
use crate::limits::{Budget, Cost};
use crate::sheets::{Animation, Run, SliceKey, SliceTrack, Tag};

const HEADER_BYTES: usize = 128;
const HEADER_HAS_LAYER_OPACITY: u32 = 1;
const HEADER_COMPOSES_GROUPS: u32 = 2;

const FRAME_MAGIC: u16 = 0xf1fa;

const CHUNK_OLD_PALETTE_8_BITS: u16 = 0x0004;
const CHUNK_OLD_PALETTE_6_BITS: u16 = 0x0011;
const CHUNK_LAYER: u16 = 0x2004;
const CHUNK_CEL: u16 = 0x2005;
const CHUNK_CEL_EXTRA: u16 = 0x2006;
const CHUNK_TAGS: u16 = 0x2018;
const CHUNK_PALETTE: u16 = 0x2019;
const CHUNK_USER_DATA: u16 = 0x2020;
const CHUNK_SLICE: u16 = 0x2022;
const CHUNK_TILESET: u16 = 0x2023;

const COLOR_HAS_NAME: u16 = 1;

const LAYER_IS_VISIBLE: u16 = 1;
const LAYER_IS_BACKGROUND: u16 = 8;
const LAYER_IS_REFERENCE: u16 = 64;

const LAYER_KIND_PIXELS: u16 = 0;
const LAYER_KIND_GROUP: u16 = 1;
const LAYER_KIND_TILE_MAP: u16 = 2;

const CEL_KIND_RAW: u16 = 0;
const CEL_KIND_LINKED: u16 = 1;
const CEL_KIND_COMPRESSED: u16 = 2;
const CEL_KIND_TILE_MAP: u16 = 3;
const UNKNOWN_CEL: &str = "a cel is of an unknown kind";

const SLICE_HAS_CENTER: u32 = 1;
const SLICE_HAS_PIVOT: u32 = 2;

const TILESET_HAS_LINK: u32 = 1;
const TILESET_HAS_PIXELS: u32 = 2;

pub(super) fn header(bytes: &[u8]) -> Result<Header, Fault> {
    let mut header = Bytes::of_file(bytes).take(HEADER_BYTES)?;
    header.skip(6)?; // The file's length and its magic number.
    let frame_count = header.u16()?;
    let size = header.size()?;
    let bits_per_pixel = header.u16()?;
    if !matches!(bits_per_pixel, 8 | 16 | 32) {
        return Err(header.invalid(format!("{bits_per_pixel} bits a pixel is no colour mode of Aseprite")));
    }
    let flags = header.u32()?;
    let usual_millis = header.u16()?;
    header.skip(8)?; // Reserved.
    let transparent_index = header.u8()?;
    Ok(Header {
        frame_count,
        size,
        bytes_per_pixel: usize::from(bits_per_pixel / 8),
        transparent_index,
        has_layer_opacity: flags & HEADER_HAS_LAYER_OPACITY != 0,
        composes_groups: flags & HEADER_COMPOSES_GROUPS != 0,
        usual_millis,
    })
}

/// Reserves the pixels of the tilesets and of the largest cel, but not those of the frames.
pub(super) fn file<'a>(
    bytes: &'a [u8],
    chosen: Layers,
    limits: &Limits,
    budget: &mut Budget,
) -> Result<File<'a>, Fault> {
    let file = File {
        header: header(bytes)?,
        layers: Vec::new(),
        frames: Vec::new(),
        tilesets: BTreeMap::new(),
        animation: Animation::default(),
    };
    let mut parser = Parser {
        file,
        chosen,
        user_data: UserData::default(),
        limits,
        budget,
        palette: Rc::new([Color::TRANSPARENT; 256]),
        has_new_palette: false,
        open_groups: Vec::new(),
        cels: BTreeMap::new(),
    };
    let mut frames = Bytes::of_file(bytes);
    frames.skip(HEADER_BYTES)?;
    for _ in 0..parser.file.header.frame_count {
        parser.read_frame(frames.block()?)?;
    }

    let mut file = parser.file;
    file.animation.events = parser.user_data.into_events();

    // One cel at a time is held decompressed.
    if let Some(cel) = file.largest_cel() {
        let spent = budget.spend(Cost::Pixels, cel.area.count());
        spent.map_err(|cause| Fault::over_limit(cel.data.offset, cause))?;
    }
    Ok(file)
}

struct Parser<'a, 'load> {
    file: File<'a>,
    chosen: Layers<'load>,
    user_data: UserData,
    limits: &'load Limits,
    budget: &'load mut Budget,
    /// Frames share it until a chunk changes it.
    palette: Rc<Palette>,
    /// Once there is one, the old kinds of palette are only copies for old readers.
    has_new_palette: bool,
    /// The groups that the next layer may be in, outermost first.
    open_groups: Vec<usize>,
    /// Those of the frame that is being read, by layer.
    cels: BTreeMap<usize, Cel<'a>>,
}

impl<'a> Parser<'a, '_> {
    fn read_frame(&mut self, mut frame: Bytes<'a>) -> Result<(), Fault> {
        if frame.u16()? != FRAME_MAGIC {
            return Err(frame.invalid("a frame does not start where it should"));
        }
        let old_chunk_count = frame.u16()?;
        let millis = frame.u16()?;
        frame.skip(2)?; // Reserved.
        let new_chunk_count = frame.u32()?;

        let chunk_count = if new_chunk_count == 0 { old_chunk_count.into() } else { new_chunk_count };
        for _ in 0..chunk_count {
            self.read_chunk(frame.block()?)?;
        }

        let cels = std::mem::take(&mut self.cels);
        self.file.frames.push(Frame { palette: self.palette.clone(), cels });
        self.file.animation.millis.push(if millis == 0 { self.file.header.usual_millis } else { millis });
        Ok(())
    }

    fn read_chunk(&mut self, mut chunk: Bytes<'a>) -> Result<(), Fault> {
        let start = chunk.offset;
        let kind = chunk.u16()?;
        if !matches!(kind, CHUNK_USER_DATA | CHUNK_CEL_EXTRA) {
            self.user_data.owner = Owner::Other;
        }
        match kind {
            CHUNK_OLD_PALETTE_8_BITS => self.read_old_palette(chunk, |channel| channel),
            CHUNK_OLD_PALETTE_6_BITS => self.read_old_palette(chunk, widen_6_bits),
            CHUNK_PALETTE => self.read_palette(chunk),
            CHUNK_LAYER => self.read_layer(chunk, start),
            CHUNK_CEL => self.read_cel(chunk),
            CHUNK_TAGS => self.read_tags(chunk),
            CHUNK_SLICE => self.read_slice(chunk),
            CHUNK_TILESET => self.read_tileset(chunk, start),
            CHUNK_USER_DATA => {
                self.user_data.read(chunk, &mut self.file.animation);
                Ok(())
            }
            _ => Ok(()),
        }
    }

    fn set_color(&mut self, index: u32, color: Color) {
        if let Some(entry) = Rc::make_mut(&mut self.palette).get_mut(index as usize) {
            *entry = color;
        }
    }

    /// A palette of runs of opaque colours.
    fn read_old_palette(&mut self, mut chunk: Bytes, to_8_bits: fn(u8) -> u8) -> Result<(), Fault> {
        if self.has_new_palette {
            return Ok(());
        }
        let run_count = chunk.u16()?;
        let mut index = 0;
        for _ in 0..run_count {
            let entries_skipped = chunk.u8()?;
            index += u32::from(entries_skipped);
            let color_count = match chunk.u8()? {
                0 => 256,
                count => u32::from(count),
            };
            for _ in 0..color_count {
                let [r, g, b] = chunk.array()?.map(to_8_bits);
                self.set_color(index, Color::rgb(r, g, b));
                index += 1;
            }
        }
        Ok(())
    }

    fn read_palette(&mut self, mut chunk: Bytes) -> Result<(), Fault> {
        chunk.skip(4)?; // The size of the whole palette.
        let first = chunk.u32()?;
        let last = chunk.u32()?;
        chunk.skip(8)?; // Reserved.
        self.has_new_palette = true;
        for index in first..=last {
            let flags = chunk.u16()?;
            let [r, g, b, a] = chunk.array()?;
            self.set_color(index, Color::rgba(r, g, b, a));
            if flags & COLOR_HAS_NAME != 0 {
                let _name = chunk.string()?;
            }
        }
        Ok(())
    }

    fn read_layer(&mut self, mut chunk: Bytes, start: usize) -> Result<(), Fault> {
        let flags = chunk.u16()?;
        let kind = chunk.u16()?;
        let depth = usize::from(chunk.u16()?);
        chunk.skip(4)?; // A size that the editor ignores too.
        let Some(mode) = blend::Mode::from_number(chunk.u16()?) else {
            return Err(chunk.invalid("a layer has an unknown blend mode"));
        };
        let opacity = chunk.u8()?;
        chunk.skip(3)?; // Reserved.
        let name = chunk.string()?;

        let is_known = matches!(kind, LAYER_KIND_PIXELS | LAYER_KIND_GROUP | LAYER_KIND_TILE_MAP);
        if !is_known || depth > self.open_groups.len() {
            return Err(chunk.invalid("a layer is of an unknown kind, or in a group that is not there"));
        }
        let tileset = if kind == LAYER_KIND_TILE_MAP { Some(chunk.u32()?) } else { None };
        self.limits.check_depth(depth).map_err(|cause| Fault::over_limit(start, cause))?;

        self.open_groups.truncate(depth);
        let parent = self.open_groups.last().copied();
        if kind == LAYER_KIND_GROUP {
            self.open_groups.push(self.file.layers.len());
        }

        let is_background = flags & LAYER_IS_BACKGROUND != 0;
        let has_opacity = self.file.header.has_layer_opacity && !is_background;
        let mut layer = Layer {
            name,
            parent,
            depth,
            is_visible: flags & LAYER_IS_VISIBLE != 0 && flags & LAYER_IS_REFERENCE == 0,
            is_drawn: false,
            is_background,
            mode: if is_background { blend::Mode::Normal } else { mode },
            opacity: if has_opacity { opacity } else { u8::MAX },
            tileset,
        };
        layer.is_drawn = self.chosen.draws(&layer, &self.file.layers);
        self.file.layers.push(layer);
        Ok(())
    }

    fn read_cel(&mut self, mut chunk: Bytes<'a>) -> Result<(), Fault> {
        let layer = usize::from(chunk.u16()?);
        let x = chunk.i16()?;
        let y = chunk.i16()?;
        let opacity = chunk.u8()?;
        let kind = chunk.u16()?;
        let z_index = chunk.i16()?;
        chunk.skip(5)?; // Reserved.

        let Some(owner) = self.file.layers.get(layer) else {
            return Err(chunk.invalid(format!("a cel is in layer {layer}, which is not there")));
        };
        // Events count in every layer, since artists keep them in a hidden one.
        let place = CelPlace { frame: self.file.frames.len(), layer };
        self.user_data.owner = Owner::Cel(place);
        if kind == CEL_KIND_LINKED
            && let Ok(frame) = chunk.clone().u16()
        {
            self.user_data.link(place, frame.into());
        }
        if !owner.is_drawn {
            return Ok(());
        }
        let min = ivec2(x.into(), y.into());
        let cel = if kind == CEL_KIND_LINKED {
            let linked = self.read_link(chunk, layer)?;
            Cel { area: IRect { min, size: linked.area.size }, opacity, z_index, ..linked }
        } else {
            let size = chunk.size()?;
            let tile_masks = match kind {
                CEL_KIND_RAW | CEL_KIND_COMPRESSED => None,
                CEL_KIND_TILE_MAP => Some(read_tile_masks(&mut chunk)?),
                _ => return Err(chunk.invalid(UNKNOWN_CEL)),
            };
            let is_compressed = kind != CEL_KIND_RAW;
            Cel { area: IRect { min, size }, opacity, z_index, data: chunk, is_compressed, tile_masks }
        };
        self.cels.insert(layer, cel);
        Ok(())
    }

    /// The cel of an earlier frame whose pixels a linked cel shows.
    fn read_link(&self, mut chunk: Bytes, layer: usize) -> Result<Cel<'a>, Fault> {
        let frame = usize::from(chunk.u16()?);
        match self.file.frames.get(frame).and_then(|earlier| earlier.cels.get(&layer)) {
            Some(&cel) => Ok(cel),
            None => Err(chunk.invalid(format!("a cel is linked to frame {frame}, which has none before it"))),
        }
    }

    fn read_tags(&mut self, mut chunk: Bytes) -> Result<(), Fault> {
        let count = chunk.u16()?;
        chunk.skip(8)?; // Reserved.
        let earlier = self.file.animation.tags.len();
        self.user_data.owner = Owner::Tags(earlier..earlier + usize::from(count));
        for _ in 0..count {
            let first = chunk.u16()?.into();
            let last = chunk.u16()?.into();
            let direction = match chunk.u8()? {
                0 => Direction::Forward,
                1 => Direction::Reverse,
                2 => Direction::PingPong,
                3 => Direction::PingPongReverse,
                _ => return Err(chunk.invalid("a tag has an unknown direction")),
            };
            let repeat = chunk.u16()?;
            chunk.skip(10)?; // Reserved, and the tag's colour in the editor.
            let name = chunk.string()?;
            let runs = vec![Run { first, last }];
            self.file.animation.tags.push(Tag { name, runs, direction, repeat, event: None });
        }
        Ok(())
    }

    fn read_slice(&mut self, mut chunk: Bytes) -> Result<(), Fault> {
        let key_count = chunk.u32()?;
        let flags = chunk.u32()?;
        chunk.skip(4)?; // Reserved.
        let name = chunk.string()?;
        let mut keys = Vec::new();
        for _ in 0..key_count {
            let frame = chunk.u32()? as usize;
            let bounds = chunk.rect()?;
            let center = if flags & SLICE_HAS_CENTER != 0 { Some(chunk.rect()?) } else { None };
            let pivot = if flags & SLICE_HAS_PIVOT != 0 { Some(chunk.point()?) } else { None };
            keys.push(SliceKey { frame, bounds, center, pivot });
        }
        self.file.animation.slices.push(SliceTrack { name, keys });
        Ok(())
    }

    fn read_tileset(&mut self, mut chunk: Bytes<'a>, start: usize) -> Result<(), Fault> {
        let id = chunk.u32()?;
        let flags = chunk.u32()?;
        let count = chunk.u32()?;
        let tile_size = chunk.size()?;
        chunk.skip(16)?; // The number that the editor shows for the first tile, and reserved bytes.
        let _name = chunk.string()?;
        if flags & TILESET_HAS_LINK != 0 {
            chunk.skip(8)?; // Which other file has it, and its id there.
        }
        if flags & TILESET_HAS_PIXELS == 0 {
            return Ok(());
        }
        let length = chunk.u32()? as usize;
        let tileset = Tileset { tile_size, count, data: chunk.take(length)? };
        self.budget.spend(Cost::Pixels, tileset.pixels()).map_err(|cause| Fault::over_limit(start, cause))?;
        self.file.tilesets.insert(id, tileset);
        Ok(())
    }
}

fn read_tile_masks(chunk: &mut Bytes) -> Result<TileMasks, Fault> {
    let bits_per_cell = chunk.u16()?;
    if bits_per_cell != 32 {
        return Err(chunk.invalid(UNKNOWN_CEL));
    }
    let id = chunk.u32()?;
    let flip_x = chunk.u32()?;
    let flip_y = chunk.u32()?;
    let flip_diagonal = chunk.u32()?;
    chunk.skip(10)?; // Reserved.
    Ok(TileMasks { id, flip_x, flip_y, flip_diagonal })
}

/// From 0..=63 to 0..=255. Repeating the top bits at the bottom is about `channel * 255 / 63`.
fn widen_6_bits(channel: u8) -> u8 {
    channel << 2 | channel >> 4
}
