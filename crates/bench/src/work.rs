//! The work itself, the same for every contestant. `Crowd::step` is also the peers' hand-written update.

use std::io::Write;
use std::path::Path;

use base64::Engine;
use lutin::map::{Content, Layer, Tiles, Tileset};
use lutin::prelude::*;

use crate::Result;

pub const CANVAS: UVec2 = uvec2(800, 600);
pub const SIDE: u32 = 32;
pub const FRAMES: u8 = 8;
pub const KEY: Color = Color::hex(0xff00ff);
pub const TILE: u32 = 16;

#[derive(Clone, Copy, PartialEq)]
pub enum Look {
    Keyed,
    Alpha,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Order {
    /// All sprites of one image, then those of the next.
    Grouped,
    Mixed,
}

/// A sprite as one would write it by hand. Like lutin's, it remembers where it was, to be drawn between ticks.
#[derive(Clone, Copy)]
pub struct Actor {
    pub at: Vec2,
    pub before: Vec2,
    pub velocity: Vec2,
    pub image: u8,
    pub frame: u8,
    /// Ticks for which each frame shows.
    pub hold: u8,
    /// Ticks for which this one has.
    shown: u8,
}

#[derive(Clone)]
pub struct Crowd {
    pub look: Look,
    pub actors: Vec<Actor>,
    pub form: Form,
}

/// How large sprites are, and how they lie.
#[derive(Clone, Copy)]
pub struct Form {
    /// In pixels of the art.
    pub side: u32,
    /// In pixels of the canvas.
    pub view: UVec2,
    pub zoom: u32,
    pub flips_half: bool,
    pub turns: bool,
}

impl Form {
    pub const PLAIN: Self = Self { side: SIDE, view: CANVAS, zoom: 1, flips_half: false, turns: false };

    /// The part of the world that is seen.
    pub fn world(self) -> UVec2 {
        self.view / self.zoom
    }

    pub fn is_flipped(self, actor: usize) -> bool {
        self.flips_half && actor % 2 == 1
    }

    /// Clockwise, in radians.
    pub fn angle(actor: usize, tick: u64) -> f32 {
        actor as f32 * 0.37 + (tick % 1000) as f32 * 0.05
    }
}

impl Crowd {
    /// Places and speeds are whole numbers, so that no contestant's rounding shows.
    pub fn new(count: usize, look: Look, order: Order, form: Form) -> Self {
        let mut rng = Rng::new(1);
        let room = (form.world() - form.side).as_ivec2();
        let actor = |index| {
            let at = ivec2(rng.range(0..=room.x), rng.range(0..=room.y)).as_vec2();
            let velocity = ivec2(rng.range(-3..=3), rng.range(-3..=3)).as_vec2();
            let image = if order == Order::Grouped { (index * 4 / count) as u8 } else { rng.range(0..4) };
            Actor { at, before: at, velocity, image, frame: 0, hold: rng.range(2..=8), shown: 0 }
        };
        Self { look, actors: (0..count).map(actor).collect(), form }
    }

    pub fn step(&mut self) {
        let room = (self.form.world() - self.form.side).as_vec2();
        for actor in &mut self.actors {
            actor.shown += 1;
            if actor.shown == actor.hold {
                actor.shown = 0;
                actor.frame = (actor.frame + 1) % FRAMES;
            }
            actor.before = actor.at;
            actor.at += actor.velocity;
            for axis in 0..2 {
                if actor.at[axis] < 0.0 || actor.at[axis] > room[axis] {
                    actor.at[axis] = 2.0 * actor.at[axis].clamp(0.0, room[axis]) - actor.at[axis];
                    actor.velocity[axis] = -actor.velocity[axis];
                }
            }
        }
    }

    /// Four strips of frames: a ball that pulses, with a hole in it, on the key colour or fading to nothing.
    pub fn images(&self) -> [Image; 4] {
        let side = self.form.side;
        [0_u8, 1, 2, 3].map(|image| {
            Image::from_fn(side as u16 * u16::from(FRAMES), side as u16, |at| {
                let frame = at.x / side as i32;
                // As if it were 32 pixels wide.
                let from_middle = ((at % side as i32).as_vec2() + 0.5) * 32.0 / side as f32 - 16.0;
                let edge = from_middle.length() / (14.0 + (frame % 3) as f32);
                let color = Color::rgb(60 * image + 20, (at.y * 7) as u8, (at.x % 32 * 5 + frame * 9) as u8);
                let is_in_hole = from_middle.distance(vec2(frame as f32 - 4.0, -4.0)) < 3.0;
                match self.look {
                    Look::Alpha => color.faded((1.2 - edge).clamp(0.0, 0.9)),
                    Look::Keyed if edge > 1.0 || is_in_hole => KEY,
                    Look::Keyed => color,
                }
            })
        })
    }
}

/// Up to four layers of 16-pixel tiles: a full, opaque ground, and keyed tiles in a half, a quarter and an eighth of the cells.
#[derive(Clone, Copy)]
pub struct TileWorld {
    pub side: u32,
    pub view: UVec2,
    pub layers: u32,
    pub zoom: u32,
    /// The pixels of the art that the view scrolls over before it starts again.
    pub sweep: u64,
}

impl TileWorld {
    pub fn new(side: usize, view: UVec2) -> Self {
        Self { side: side as u32, view, layers: 4, zoom: 1, sweep: 200 }
    }

    /// 16×16 tiles, of which the first 128 are opaque.
    pub fn kit() -> Image {
        Image::from_fn(256, 256, |at| {
            let is_clear = at.y >= 128 && ((at % 16).as_vec2() - 7.5).length() > 5.0 + (at.x / 16 % 4) as f32;
            if is_clear { KEY } else { Color::rgb(at.x as u8, at.y as u8 / 2 + 9, (at.x * at.y) as u8) }
        })
    }

    pub fn tileset() -> Result<Tileset> {
        let kit = Sheet::from_grid(&Self::kit().keyed(KEY), Grid::new(TILE, TILE))?;
        Ok(Tileset::new("kit", kit.frames().iter().cloned()))
    }

    pub fn map(&self, tileset: Tileset) -> Map {
        let mut map = Map::new(IRect::new(0, 0, self.side, self.side), UVec2::splat(TILE));
        map.add_tileset(tileset);
        for layer in 0..self.layers {
            let tiles = Tiles::from_fn(map.cells().size, |cell| Self::tile(layer, cell).map(Tile::new));
            map.layers.push(Layer::new("", Content::Tiles(tiles)));
        }
        map
    }

    /// It depends on the cell alone, so that maps of any size agree where they overlap.
    pub fn tile(layer: u32, cell: IVec2) -> Option<u32> {
        let mut rng = Rng::new(u64::from(layer) << 40 | (cell.y as u64) << 20 | cell.x as u64);
        rng.chance(1.0 / (1 << layer) as f32)
            .then(|| rng.range(0..128_u32) + if layer == 0 { 0 } else { 128 })
    }

    /// The top left of the view at a tick, in pixels of the art.
    pub fn scroll(&self, tick: u64) -> IVec2 {
        ivec2((tick * 3 % self.sweep) as i32, (tick * 2 % self.sweep) as i32)
    }
}

/// Writes `big.tmx`: one zlib layer, in patches of a few kinds of ground with some odd tiles among them.
pub fn write_map(folder: &Path, side: usize) -> Result {
    let mut rng = Rng::new(2);
    let mut data = flate2::write::ZlibEncoder::new(Vec::new(), flate2::Compression::default());
    for y in 0..side {
        let gid = |x: usize| {
            if rng.chance(0.1) { rng.range(0..=256) } else { (x / 13 * 7 + y / 9 * 3) as u32 % 8 + 1 }
        };
        data.write_all(&(0..side).map(gid).flat_map(u32::to_le_bytes).collect::<Vec<_>>())?;
    }
    let data = base64::engine::general_purpose::STANDARD.encode(data.finish()?);
    let size = format!(r#"width="{side}" height="{side}""#);
    let map = format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" orientation="orthogonal" {size} tilewidth="16" tileheight="16">
 <tileset firstgid="1" name="kit" tilewidth="16" tileheight="16" tilecount="256" columns="16"><image source="kit.png" width="256" height="256"/></tileset>
 <layer id="1" name="ground" {size}><data encoding="base64" compression="zlib">{data}</data></layer>
</map>"#
    );
    std::fs::write(folder.join("kit.png"), lutin::formats::encode_png(&TileWorld::kit())?)?;
    Ok(std::fs::write(folder.join("big.tmx"), map)?)
}
