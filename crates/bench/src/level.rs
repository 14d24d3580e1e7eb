//! A platformer's level with bodies that walk and jump through it, and clutter that should not slow them.

use lutin::Frame;
use lutin::map::{Content, Layer, Object, Shape, Tiles, Tileset};
use lutin::prelude::*;

use crate::work::TILE;

/// The level's width and height in cells.
const CELLS: UVec2 = uvec2(256, 32);
/// The ground wanders between these rows.
const HIGHEST_GROUND: i32 = 16;
const LOWEST_GROUND: i32 = 28;
/// A ledge is this many cells over the ground.
const LEDGE_HEIGHT: i32 = 3;

pub const BLOCK: Tile = Tile::new(0);
/// It rises to the right.
pub const SLOPE: Tile = Tile::new(1);
const LEDGE: Tile = Tile::new(2);
const GRASS: Tile = Tile::new(3);

pub const WALKER_SIZE: Vec2 = vec2(12.0, 22.0);
/// The chance that a walker presses jump on a tick.
pub const JUMPINESS: f32 = 1.0 / 90.0;

const FAR_OBJECTS: u32 = 2_000;
/// The side of the large tile in pixels.
const LARGE_TILE: u16 = 256;

/// What a level has that no body ever meets.
#[derive(Clone, Copy)]
pub enum Clutter {
    None,
    FarObjects,
    UnusedTile,
}

/// Flats, slopes, steps and one-way ledges between two walls.
pub fn level(clutter: Clutter) -> Map {
    let mut map = Map::new(IRect::from_size(CELLS), UVec2::splat(TILE));
    map.add_tileset(kit());
    map.layers.push(Layer::new("solid", Content::Tiles(terrain())));
    match clutter {
        Clutter::None => {}
        Clutter::FarObjects => {
            let objects = far_objects(map.bounds());
            map.layers.push(Layer::new("solid", Content::Objects(objects.into())));
        }
        Clutter::UnusedTile => {
            map.add_tileset(large_tile());
        }
    }
    map
}

/// The level without its one-way ledges, which rapier's controller lacks, and with boxes in the air over it. A jump from
/// high ground meets the lowest.
pub fn level_with_boxes() -> Map {
    let mut map = level(Clutter::None);
    for cell in map.cells().points() {
        if map.tile("solid", cell) == Some(LEDGE) {
            map.set_tile("solid", cell, None);
        }
    }
    let mut rng = Rng::new(7);
    let room = vec2(map.bounds().size.x - 48.0, (HIGHEST_GROUND - 4) as f32 * TILE as f32);
    let object = |_| {
        let min = vec2(rng.range(16.0..=room.x), rng.range(0.0..=room.y));
        Object::new(Shape::Rectangle, Rect { min, size: vec2(rng.range(6.0..=16.0), rng.range(6.0..=16.0)) })
    };
    map.layers.push(Layer::new("solid", Content::Objects((0..FAR_OBJECTS).map(object).collect())));
    map
}

fn kit() -> Tileset {
    let frame = Frame::from(Image::filled(TILE as u16, TILE as u16, Color::WHITE));
    let mut kit = Tileset::new("kit", vec![frame; 4]);
    let corners = [Vec2::Y, Vec2::X, Vec2::ONE].map(|corner| corner * TILE as f32);
    let wedge = Object::new(Shape::Polygon(corners.to_vec()), Rect::default());
    kit.tiles[SLOPE.index() as usize].shapes.push(wedge);
    kit.tiles[LEDGE.index() as usize].properties.set("one_way", true);
    kit.tiles[GRASS.index() as usize].properties.set("solid", false);
    kit
}

fn terrain() -> Tiles {
    let mut rng = Rng::new(3);
    let mut tiles = Tiles::from_fn(CELLS, |_| None);
    // The row of the highest block of this column.
    let mut ground = LOWEST_GROUND;
    for x in 0..CELLS.x as i32 {
        let mut next_ground = ground;
        match rng.range(0..16) {
            0 | 1 if ground > HIGHEST_GROUND => {
                tiles.set(ivec2(x, ground - 1), Some(SLOPE));
                next_ground -= 1;
            }
            2 | 3 if ground < LOWEST_GROUND => {
                tiles.set(ivec2(x, ground), Some(SLOPE.with_flip(Flip::X)));
                ground += 1;
                next_ground += 1;
            }
            4 => next_ground = (ground + rng.range(-1..=1_i32)).clamp(HIGHEST_GROUND, LOWEST_GROUND),
            5 | 6 => {
                tiles.set(ivec2(x, ground - LEDGE_HEIGHT), Some(LEDGE));
            }
            7 | 8 => {
                tiles.set(ivec2(x, ground - 1), Some(GRASS));
            }
            _ => {}
        }
        let is_wall = x == 0 || x == CELLS.x as i32 - 1;
        let top = if is_wall { 0 } else { ground };
        for y in top..CELLS.y as i32 {
            tiles.set(ivec2(x, y), Some(BLOCK));
        }
        ground = next_ground;
    }
    tiles
}

/// Boxes, ellipses, points, tiles and polygons in no order, in a storey under the level.
fn far_objects(level: Rect) -> Vec<Object> {
    let mut rng = Rng::new(4);
    let storey = level.moved(Vec2::Y * (level.size.y + 64.0));
    let object = |id| {
        let min = storey.min + storey.size * vec2(rng.range(0.0..=1.0), rng.range(0.0..=1.0));
        let size = vec2(rng.range(8.0..=48.0), rng.range(8.0..=48.0));
        let shape = match rng.range(0..10) {
            0 => Shape::Polygon(vec![Vec2::ZERO, size.with_y(0.0), size, size.with_x(0.0) * 0.5]),
            1 => Shape::Ellipse,
            2 => Shape::Point,
            3 | 4 => Shape::Tile(BLOCK),
            _ => Shape::Rectangle,
        };
        let mut object = Object::new(shape, Rect { min, size });
        object.id = id;
        object
    };
    (1..=FAR_OBJECTS).map(object).collect()
}

/// It has a collision shape as large as itself, since a tile with none is only ever its cell.
fn large_tile() -> Tileset {
    let picture = Image::filled(LARGE_TILE, LARGE_TILE, Color::WHITE);
    let whole = Rect { min: Vec2::ZERO, size: picture.size().as_vec2() };
    let mut tileset = Tileset::new("house", [Frame::from(picture)]);
    tileset.tiles[0].shapes.push(Object::new(Shape::Rectangle, whole));
    tileset
}

/// Bodies that run until they meet a wall, then turn, and jump now and then.
pub struct Walkers {
    pub walkers: Vec<Walker>,
    pub rng: Rng,
    pub tally: Tally,
}

/// Of all walkers together.
#[derive(Default)]
pub struct Tally {
    /// Sideways, in pixels.
    pub run: f32,
    pub ticks_on_ground: f32,
}

impl Tally {
    pub fn bytes(&self) -> Vec<u8> {
        [self.run, self.ticks_on_ground].into_iter().flat_map(f32::to_le_bytes).collect()
    }
}

pub struct Walker {
    pub body: Body,
    pub legs: PlatformerController,
    /// −1 for left, or 1.
    pub heading: f32,
}

impl Walkers {
    /// They start on the ground, all along the level.
    pub fn new(count: usize, level: Solids) -> Self {
        let mut rng = Rng::new(5);
        let whole = Rect { min: Vec2::ZERO, size: (CELLS * TILE).as_vec2() };
        let room = whole.grown(Vec2::splat(-2.0 * TILE as f32));
        let walker = |_| {
            let sky =
                vec2(rng.range(room.min.x..=room.max().x), ((HIGHEST_GROUND - 1) * TILE as i32) as f32 - 1.0);
            let mut body = Body::new(Rect::standing(sky, WALKER_SIZE));
            body.velocity.y = room.size.y;
            body.move_through(level, &Tick::new(0, 60, &Input::default()));
            let mut legs = PlatformerController::default();
            legs.run_speed = rng.range(1.0..=4.0);
            legs.jump_speed = 8.0;
            Walker { body, legs, heading: if rng.chance(0.5) { 1.0 } else { -1.0 } }
        };
        Self { walkers: (0..count).map(walker).collect(), rng, tally: Tally::default() }
    }

    pub fn update(&mut self, solids: Solids, tick: &Tick) {
        for Walker { body, legs, heading } in &mut self.walkers {
            let intent = Intent::new(Vec2::X * *heading, self.rng.chance(JUMPINESS), true);
            let before = body.position.get();
            let contacts = legs.update(body, intent, solids, tick).contacts;
            self.tally.run += (body.position.get() - before).x.abs();
            self.tally.ticks_on_ground += f32::from(body.is_on_ground());
            if contacts.left.is_some() {
                *heading = 1.0;
            } else if contacts.right.is_some() {
                *heading = -1.0;
            }
        }
    }

    /// Where they all are, to the bit.
    pub fn state(&self) -> Vec<u8> {
        let coordinates = self.walkers.iter().flat_map(|walker| walker.body.position.get().to_array());
        coordinates.flat_map(f32::to_le_bytes).collect()
    }
}
