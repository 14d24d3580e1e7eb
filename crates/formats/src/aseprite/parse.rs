//! The chunks of an Aseprite file. Pixels stay compressed until they are drawn.

use std::collections::BTreeMap;
use std::rc::Rc;

use lutin_core::{Color, Direction, IRect, IVec2, Rect, UVec2, Vec2, ivec2, uvec2};

use super::bytes::Bytes;
use super::{Fault, blend};
use crate::limits::{Budget, Cost};
use crate::sheets::{SliceKey, Tag};
use crate::{ErrorKind, Limits};

pub(super) struct File<'a> {
    pub size: UVec2,
    /// 4 for RGBA, 2 for grey and alpha, 1 for an index.
    pub bytes_per_pixel: usize,
    pub transparent_index: u8,
    /// Whether a group is composed apart, and then laid on with its own opacity and blend mode.
    pub composes_groups: bool,
    pub layers: Vec<Layer>,
    pub frames: Vec<Frame<'a>>,
    pub tilesets: BTreeMap<u32, Tileset<'a>>,
    pub tags: Vec<Tag>,
    pub slices: Vec<(String, Vec<SliceKey>)>,
    has_layer_opacity: bool,
    palette: Rc<[Color; 256]>,
    has_new_palette: bool,
    /// The groups that the next layer may be in, outermost first.
    open_groups: Vec<usize>,
}

pub(super) struct Layer {
    pub parent: Option<usize>,
    pub depth: usize,
    /// Whether it and its groups are visible, and it is no reference picture.
    pub is_drawn: bool,
    pub is_background: bool,
    pub mode: blend::Mode,
    pub opacity: u8,
    pub tileset: Option<u32>,
}

pub(super) struct Frame<'a> {
    pub millis: u16,
    pub palette: Rc<[Color; 256]>,
    /// By layer.
    pub cels: BTreeMap<usize, Cel<'a>>,
}

#[derive(Clone, Copy)]
pub(super) struct Cel<'a> {
    /// Its place in pixels, and its size in pixels or in tiles.
    pub area: IRect,
    pub opacity: u8,
    pub z_index: i16,
    pub data: Bytes<'a>,
    pub is_compressed: bool,
    /// For a tile map, the masks of a cell's tile id and of its x, y and diagonal flips.
    pub masks: Option<[u32; 4]>,
}

pub(super) struct Tileset<'a> {
    pub tile_size: UVec2,
    pub count: u32,
    pub data: Bytes<'a>,
}

pub(super) fn file<'a>(bytes: &'a [u8], limits: &Limits, budget: &mut Budget) -> Result<File<'a>, Fault> {
    let mut bytes = Bytes { rest: bytes, offset: 0 };
    let mut header = bytes.take(128)?;
    header.take(6)?;
    let (frame_count, size) = (header.u16()?, size(&mut header)?);
    let bytes_per_pixel = match header.u16()? {
        depth @ (8 | 16 | 32) => usize::from(depth / 8),
        depth => return Err(header.invalid(format!("{depth} bits a pixel is no colour mode of Aseprite"))),
    };
    let (flags, old_millis) = (header.u32()?, header.u16()?);
    header.take(8)?;
    let mut file = File {
        size,
        bytes_per_pixel,
        transparent_index: header.u8()?,
        composes_groups: flags & 2 != 0,
        layers: Vec::new(),
        frames: Vec::new(),
        tilesets: BTreeMap::new(),
        tags: Vec::new(),
        slices: Vec::new(),
        has_layer_opacity: flags & 1 != 0,
        palette: Rc::new([Color::TRANSPARENT; 256]),
        has_new_palette: false,
        open_groups: Vec::new(),
    };
    for _ in 0..frame_count {
        let mut frame = sized(&mut bytes)?;
        if frame.u16()? != 0xf1fa {
            return Err(frame.invalid("a frame does not start where it should"));
        }
        let (old_count, millis, _, count) = (frame.u16()?, frame.u16()?, frame.u16()?, frame.u32()?);
        let mut cels = BTreeMap::new();
        for _ in 0..if count == 0 { old_count.into() } else { count } {
            let mut chunk = sized(&mut frame)?;
            let offset = chunk.offset;
            let over = |cause| Fault(ErrorKind::OverLimit, offset, cause);
            match chunk.u16()? {
                0x0004 if !file.has_new_palette => file.old_palette(chunk, 255)?,
                0x0011 if !file.has_new_palette => file.old_palette(chunk, 63)?,
                0x2019 => file.palette(chunk)?,
                0x2004 => limits.check_depth(file.layer(chunk)?).map_err(over)?,
                0x2005 => cels.extend(file.cel(chunk)?),
                0x2018 => file.tags(chunk)?,
                0x2022 => file.slice(chunk)?,
                0x2023 => budget.spend(Cost::Pixels, file.tileset(chunk)?).map_err(over)?,
                _ => {}
            }
        }
        file.frames.push(Frame {
            millis: if millis == 0 { old_millis } else { millis },
            palette: file.palette.clone(),
            cels,
        });
    }
    // One cel at a time is held decompressed.
    let largest = file.frames.iter().flat_map(|frame| frame.cels.values()).max_by_key(|cel| cel.area.count());
    if let Some(cel) = largest {
        budget
            .spend(Cost::Pixels, cel.area.count())
            .map_err(|cause| Fault(ErrorKind::OverLimit, cel.data.offset, cause))?;
    }
    Ok(file)
}

/// A frame or a chunk, after its length, which counts itself.
fn sized<'a>(bytes: &mut Bytes<'a>) -> Result<Bytes<'a>, Fault> {
    let length = bytes.u32()? as usize;
    bytes.take(length.checked_sub(4).ok_or_else(|| bytes.invalid("a chunk is shorter than its own header"))?)
}

fn size(bytes: &mut Bytes) -> Result<UVec2, Fault> {
    Ok(uvec2(bytes.u16()?.into(), bytes.u16()?.into()))
}

fn point(bytes: &mut Bytes) -> Result<Vec2, Fault> {
    Ok(ivec2(bytes.u32()? as i32, bytes.u32()? as i32).as_vec2())
}

fn rect(bytes: &mut Bytes) -> Result<Rect, Fault> {
    Ok(Rect { min: point(bytes)?, size: point(bytes)? })
}

impl<'a> File<'a> {
    fn set_color(&mut self, index: u32, color: Color) {
        // An indexed pixel is a byte, so no later entry can be drawn.
        if let Some(entry) = Rc::make_mut(&mut self.palette).get_mut(index as usize) {
            *entry = color;
        }
    }

    /// A palette of runs, whose channels go up to `full`.
    fn old_palette(&mut self, mut chunk: Bytes, full: u8) -> Result<(), Fault> {
        let mut index = 0;
        for _ in 0..chunk.u16()? {
            index += u32::from(chunk.u8()?);
            for _ in 0..=chunk.u8()?.wrapping_sub(1) {
                let [r, g, b] = chunk
                    .array()?
                    .map(|channel: u8| if full == 255 { channel } else { channel << 2 | channel >> 4 });
                self.set_color(index, Color::rgb(r, g, b));
                index += 1;
            }
        }
        Ok(())
    }

    fn palette(&mut self, mut chunk: Bytes) -> Result<(), Fault> {
        let (_, first, last, _) = (chunk.u32()?, chunk.u32()?, chunk.u32()?, chunk.take(8)?);
        self.has_new_palette = true;
        for index in first..=last {
            let (flags, [r, g, b, a]) = (chunk.u16()?, chunk.array()?);
            self.set_color(index, Color::rgba(r, g, b, a));
            if flags & 1 != 0 {
                chunk.string()?;
            }
        }
        Ok(())
    }

    /// Adds a layer, and returns its depth.
    fn layer(&mut self, mut chunk: Bytes) -> Result<usize, Fault> {
        let (flags, kind, depth, _) = (chunk.u16()?, chunk.u16()?, usize::from(chunk.u16()?), chunk.take(4)?);
        let mode = blend::Mode::from_number(chunk.u16()?)
            .ok_or_else(|| chunk.invalid("a layer has an unknown blend mode"))?;
        let (opacity, _, _name) = (chunk.u8()?, chunk.take(3)?, chunk.string()?);
        if depth > self.open_groups.len() || kind > 2 {
            return Err(chunk.invalid("a layer is of an unknown kind, or in a group that is not there"));
        }
        self.open_groups.truncate(depth);
        let (parent, is_background) = (self.open_groups.last().copied(), flags & 8 != 0);
        if kind == 1 {
            self.open_groups.push(self.layers.len());
        }
        self.layers.push(Layer {
            parent,
            depth,
            is_drawn: flags & 1 != 0
                && flags & 64 == 0
                && parent.is_none_or(|group| self.layers[group].is_drawn),
            is_background,
            mode: if is_background { blend::Mode::Normal } else { mode },
            opacity: if self.has_layer_opacity && !is_background { opacity } else { 255 },
            tileset: (kind == 2).then(|| chunk.u32()).transpose()?,
        });
        Ok(depth)
    }

    /// A cel with its layer, unless it will not be drawn.
    fn cel(&self, mut chunk: Bytes<'a>) -> Result<Option<(usize, Cel<'a>)>, Fault> {
        let (layer, min) = (usize::from(chunk.u16()?), IVec2::new(chunk.i16()?.into(), chunk.i16()?.into()));
        let (opacity, kind, z_index, _) = (chunk.u8()?, chunk.u16()?, chunk.i16()?, chunk.take(5)?);
        if !self
            .layers
            .get(layer)
            .ok_or_else(|| chunk.invalid(format!("a cel is in layer {layer}, which is not there")))?
            .is_drawn
        {
            return Ok(None);
        }
        if kind == 1 {
            let frame = chunk.u16()?;
            let linked = self.frames.get(usize::from(frame)).and_then(|frame| frame.cels.get(&layer));
            let linked = linked.ok_or_else(|| {
                chunk.invalid(format!("a cel is linked to frame {frame}, which has none before it"))
            })?;
            return Ok(Some((
                layer,
                Cel { area: IRect { min, ..linked.area }, opacity, z_index, ..*linked },
            )));
        }
        let area = IRect { min, size: size(&mut chunk)? };
        let masks = match kind {
            0 | 2 => None,
            3 if chunk.u16()? == 32 => {
                Some(([chunk.u32()?, chunk.u32()?, chunk.u32()?, chunk.u32()?], chunk.take(10)?).0)
            }
            _ => return Err(chunk.invalid("a cel is of an unknown kind")),
        };
        Ok(Some((layer, Cel { area, opacity, z_index, data: chunk, is_compressed: kind != 0, masks })))
    }

    fn tags(&mut self, mut chunk: Bytes) -> Result<(), Fault> {
        for _ in 0..(chunk.u16()?, chunk.take(8)?).0 {
            let (from, to) = (chunk.u16()?.into(), chunk.u16()?.into());
            let directions =
                [Direction::Forward, Direction::Reverse, Direction::PingPong, Direction::PingPongReverse];
            let direction = directions.get(usize::from(chunk.u8()?)).copied();
            let direction = direction.ok_or_else(|| chunk.invalid("a tag has an unknown direction"))?;
            let (repeat, _, name) = (chunk.u16()?, chunk.take(10)?, chunk.string()?);
            self.tags.push(Tag { name, runs: vec![(from, to)], direction, repeat });
        }
        Ok(())
    }

    fn slice(&mut self, mut chunk: Bytes) -> Result<(), Fault> {
        let (count, flags, _, name) = (chunk.u32()?, chunk.u32()?, chunk.u32()?, chunk.string()?);
        let key = |_| {
            let (frame, bounds) = (chunk.u32()? as usize, rect(&mut chunk)?);
            let center = (flags & 1 != 0).then(|| rect(&mut chunk)).transpose()?;
            Ok(SliceKey {
                frame,
                bounds,
                center,
                pivot: (flags & 2 != 0).then(|| point(&mut chunk)).transpose()?,
            })
        };
        self.slices.push((name, (0..count).map(key).collect::<Result<_, Fault>>()?));
        Ok(())
    }

    /// Adds a tileset, and returns how many pixels it has.
    fn tileset(&mut self, mut chunk: Bytes<'a>) -> Result<u64, Fault> {
        let (id, flags, count, tile_size) = (chunk.u32()?, chunk.u32()?, chunk.u32()?, size(&mut chunk)?);
        let (_, _name, _link) =
            (chunk.take(16)?, chunk.string()?, chunk.take(if flags & 1 != 0 { 8 } else { 0 })?);
        if flags & 2 == 0 {
            return Ok(0);
        }
        let length = chunk.u32()? as usize;
        self.tilesets.insert(id, Tileset { tile_size, count, data: chunk.take(length)? });
        Ok(IRect::from_size(tile_size).count() * u64::from(count))
    }
}
