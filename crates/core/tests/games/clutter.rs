//! Random maps with all that a map can hold, and random ways through them.

use lutin_core::map::*;
use lutin_core::*;

use crate::rig::*;

/// Cells on a side of a map.
const SIDE: u32 = 12;

pub struct Clutter {
    pub map: Map,
    /// Where its tiles and objects lie.
    pub area: Rect,
}

impl Clutter {
    pub fn new(rng: &mut Rng) -> Self {
        let cell = uvec2(rng.range(8..=32), rng.range(8..=32));
        let mut map = map_of(cell, Tiles::infinite());
        map.add_tileset(odd_tiles(rng, cell));
        map.layout = any(rng, &LAYOUTS);
        map.set_cells(IRect::new(0, 0, SIDE, SIDE));
        let shift = any(rng, &[Vec2::ZERO, Vec2::ZERO, vec2(-3000.5, 777.25), vec2(90_000.0, -60_000.0)]);
        let mut world = Layer::new("world", Content::Group(layers(rng, &map, 2)));
        world.offset = shift;
        map.layers[0] = world;
        Self { area: map.bounds().moved(shift), map }
    }

    /// A box of at most `most` pixels on a side.
    pub fn any_box(&self, rng: &mut Rng, most: f32) -> Rect {
        Rect { min: point_in(rng, self.area), size: vec2(rng.range(1.0..=most), rng.range(1.0..=most)) }
    }

    pub fn any_platform(&self, rng: &mut Rng) -> Platform {
        let ends = [point_in(rng, self.area), point_in(rng, self.area)];
        let route = Route::new(ends, any(rng, &[0.7, 3.0, 40.0]));
        let mut platform = Platform::new(Body::new(self.any_box(rng, 60.0))).along(route);
        platform.is_one_way = rng.chance(0.3);
        platform
    }
}

pub fn any<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    *rng.pick(choices).unwrap()
}

/// A vector of at most `most` on each axis.
pub fn any_vector(rng: &mut Rng, most: f32) -> Vec2 {
    vec2(rng.range(-most..=most), rng.range(-most..=most))
}

const LAYOUTS: [Layout; 7] = [
    Layout::Orthogonal,
    Layout::Orthogonal,
    Layout::Orthogonal,
    Layout::Oblique { skew: ivec2(3, -2) },
    Layout::Isometric { origin_x: 100 },
    Layout::Staggered(Stagger::EvenRows),
    Layout::Hexagonal { stagger: Stagger::OddColumns, side: 4 },
];

/// How many tiles [`odd_tiles`] makes.
const ODD_TILES: u32 = 3;

/// Tiles of up to five cells, with shapes that may stick out of them.
fn odd_tiles(rng: &mut Rng, cell: UVec2) -> Tileset {
    let mut frames = Vec::new();
    for _ in 0..ODD_TILES {
        let size = cell * uvec2(rng.range(1..=5), rng.range(1..=5));
        frames.push(Frame::from(Image::filled(size.x as u16, size.y as u16, Color::WHITE)));
    }
    let mut tileset = Tileset::new("odd", frames);
    tileset.offset = any_vector(rng, 20.0);
    tileset.fit = any(rng, &[TileFit::Stretch, TileFit::KeepAspect]);
    for tile in &mut tileset.tiles[1..] {
        let picture = Rect { min: Vec2::ZERO, size: tile.frame.size().as_vec2() };
        tile.shapes.push(object(rng, picture));
    }
    tileset
}

fn layers(rng: &mut Rng, map: &Map, depth: u32) -> Vec<Layer> {
    let mut list = Vec::new();
    for _ in 0..rng.range(2..=3) {
        let content = match rng.range(0..5) {
            0 if depth > 0 => Content::Group(layers(rng, map, depth - 1)),
            0..=2 => Content::Tiles(tiles(rng)),
            _ => {
                // The largest count is more than a move keeps in its list.
                let count = any(rng, &[3, 20, 20, 150]);
                Content::Objects((0..count).map(|_| object(rng, map.bounds())).collect())
            }
        };
        let mut layer = Layer::new(any(rng, &["solid", "collision", "things"]), content);
        if rng.chance(0.3) {
            layer.offset = any_vector(rng, 30.0);
        }
        mark(rng, &mut layer.properties);
        list.push(layer);
    }
    list
}

fn tiles(rng: &mut Rng) -> Tiles {
    let mut tiles =
        if rng.chance(0.5) { Tiles::infinite() } else { Tiles::from_fn(UVec2::splat(SIDE), |_| None) };
    for cell in IRect::new(0, 0, SIDE, SIDE).points() {
        if rng.chance(0.12) {
            tiles.set(cell, Some(tile(rng)));
        }
    }
    tiles
}

/// Now and then it is one that no tileset has.
fn tile(rng: &mut Rng) -> Tile {
    Tile::new(rng.range(0..=KINDS.len() as u32 + ODD_TILES)).with_flip(any(rng, &Flip::all()))
}

fn object(rng: &mut Rng, area: Rect) -> Object {
    let outline = (0..rng.range(0..=9)).map(|_| any_vector(rng, 30.0)).collect();
    let shape = match rng.range(0..9) {
        0 => Shape::Ellipse,
        1 => Shape::Capsule,
        2 => Shape::Point,
        3 => Shape::Polygon(outline),
        4 => Shape::Polyline(outline),
        5 | 6 => Shape::Tile(tile(rng)),
        _ => Shape::Rectangle,
    };
    let mut bounds = Rect { min: point_in(rng, area), size: any_vector(rng, 25.0) + 20.0 };
    if rng.chance(0.5) {
        // On a coarse grid many are met at once, and then their order decides.
        bounds = Rect { min: (bounds.min / 16.0).round() * 16.0, size: Vec2::splat(16.0) };
    }
    let mut object = Object::new(shape, bounds);
    object.id = rng.range(1..1_000_000);
    object.anchor = any(rng, &[Vec2::ZERO, Vec2::Y, vec2(0.5, 1.0)]);
    if rng.chance(0.3) {
        object.rotation = rng.range(-3.0..=3.0);
    }
    mark(rng, &mut object.properties);
    object
}

fn mark(rng: &mut Rng, properties: &mut Properties) {
    if rng.chance(0.3) {
        properties.set(any(rng, &["solid", "one_way", "ladder", "hurts"]), rng.chance(0.8));
    }
}

fn point_in(rng: &mut Rng, area: Rect) -> Vec2 {
    area.min + area.size * vec2(rng.range(0.0..=1.0), rng.range(0.0..=1.0))
}
