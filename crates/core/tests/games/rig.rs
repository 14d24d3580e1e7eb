//! Maps written as letters, and a world that lets ticks pass.

use lutin_core::map::*;
use lutin_core::*;

/// Each tile's letter, its bool properties, and its collision shape in parts of a cell.
pub type Kind = (char, &'static [(&'static str, bool)], &'static [[f32; 2]]);

pub const KINDS: [Kind; 11] = [
    ('#', &[], &[]),
    ('-', &[("one_way", true)], &[]),
    ('=', &[], &[[0.0, 0.5], [1.0, 0.5], [1.0, 1.0], [0.0, 1.0]]),
    ('/', &[], &[[0.0, 1.0], [1.0, 0.0], [1.0, 1.0]]),
    ('a', &[], &[[0.0, 1.0], [1.0, 0.5], [1.0, 1.0]]),
    ('b', &[], &[[0.0, 0.5], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]]),
    ('o', &[], &[[0.5, 0.0], [1.0, 0.5], [0.5, 1.0], [0.0, 0.5]]),
    ('H', &[("ladder", true)], &[]),
    ('^', &[("hurts", true), ("solid", false)], &[[0.0, 1.0], [0.5, 0.5], [1.0, 1.0]]),
    ('S', &[("solid", true)], &[]),
    ('C', &[("collides", true)], &[]),
];

/// A map with a tile for each of [`KINDS`], in one layer named `solid`.
pub fn map_of(cell: UVec2, tiles: Tiles) -> Map {
    let frame = Frame::from(Image::filled(cell.x as u16, cell.y as u16, Color::WHITE));
    let mut kit = Tileset::new("kit", KINDS.map(|_| frame.clone()));
    for (tile, (_, flags, shape)) in kit.tiles.iter_mut().zip(KINDS) {
        flags.iter().for_each(|&(name, flag)| tile.properties.set(name, Value::Bool(flag)));
        if !shape.is_empty() {
            let points = shape.iter().map(|&point| Vec2::from(point) * cell.as_vec2()).collect();
            tile.shapes.push(Object::new(Shape::Polygon(points), Rect::default()));
        }
    }
    let mut map = Map::new(tiles.bounds(), cell);
    map.add_tileset(kit);
    map.layers.push(Layer::new("solid", Content::Tiles(tiles)));
    map
}

/// A map from rows of letters with spaces between them. `L`, `A` and `B` mirror `/`, `a` and `b`.
pub fn sized_map(cell: UVec2, rows: &str) -> Map {
    let rows: Vec<_> = rows.split_whitespace().map(str::as_bytes).collect();
    let tile = |at: IVec2| {
        let letter = char::from(rows[at.y as usize][at.x as usize]);
        let mirrored = [('L', '/'), ('A', 'a'), ('B', 'b')].into_iter().find(|pair| pair.0 == letter);
        let index = KINDS.iter().position(|kind| kind.0 == mirrored.map_or(letter, |pair| pair.1))?;
        Some(Tile::new(index as u32).with_flip(if mirrored.is_some() { Flip::X } else { Flip::NONE }))
    };
    map_of(cell, Tiles::from_fn(uvec2(rows[0].len() as u32, rows.len() as u32), tile))
}

/// With cells of 16 pixels.
pub fn map(rows: &str) -> Map {
    sized_map(uvec2(16, 16), rows)
}

/// What the first cell of a map stops.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Blocks {
    Nothing,
    FromAbove,
    FromBelow,
    All,
}

/// Found with a ray from above and one from below.
pub fn blocks(map: &Map) -> Blocks {
    let above = vec2(12.0, -20.0);
    let below = vec2(12.0, 40.0);
    let solids = Solids::new(map);
    match (solids.cast(above, below), solids.cast(below, above)) {
        (None, None) => Blocks::Nothing,
        (Some(_), None) => Blocks::FromAbove,
        (None, Some(_)) => Blocks::FromBelow,
        (Some(_), Some(_)) => Blocks::All,
    }
}

/// Rectangles of every mixture of plain, negative, huge, infinite and NaN numbers.
pub fn odd_areas() -> impl Iterator<Item = Rect> {
    const NUMBERS: [f32; 7] = [30.0, -50.0, 1e30, -1e30, f32::INFINITY, f32::NEG_INFINITY, f32::NAN];
    (0..NUMBERS.len().pow(4)).map(|mixture| {
        let number = |place| NUMBERS[mixture / NUMBERS.len().pow(place) % NUMBERS.len()];
        Rect::new(number(0), number(1), number(2), number(3))
    })
}

/// Runs `update` in the tick of this number, with nothing pressed.
pub fn at<T>(number: u64, update: impl FnOnce(&mut Tick) -> T) -> T {
    update(&mut Tick::new(number, 60, &Input::default()))
}

pub fn warnings_at(number: u64, update: impl FnOnce(&mut Tick)) -> Vec<String> {
    let input = Input::default();
    let mut tick = Tick::new(number, 60, &input);
    update(&mut tick);
    tick.finish().warnings
}

pub fn moving(bounds: Rect, velocity: Vec2) -> Body {
    let mut body = Body::new(bounds);
    body.velocity = velocity;
    body
}

pub fn hold(x: f32, y: f32) -> Intent {
    Intent::new(vec2(x, y), false, false)
}

/// Jump goes down, or stays down.
pub fn jump(x: f32, is_new: bool) -> Intent {
    Intent::new(vec2(x, 0.0), is_new, true)
}

#[track_caller]
pub fn assert_near(found: Vec2, expected: Vec2) {
    assert!(found.abs_diff_eq(expected, 0.01), "{found} is not {expected}");
}

/// A body of 8 by 12 pixels in a map.
#[derive(Clone)]
pub struct World {
    pub map: Map,
    pub platforms: Vec<Platform>,
    pub body: Body,
    pub legs: PlatformerController,
    pub ticks: u64,
}

impl World {
    pub fn new(map: Map, feet: Vec2) -> Self {
        let mut body = Body::new(Rect::standing(feet, vec2(8.0, 12.0)));
        body.sense(&map);
        Self { map, platforms: Vec::new(), body, legs: PlatformerController::default(), ticks: 0 }
    }

    pub fn with(mut self, platform: Platform) -> Self {
        self.platforms.push(platform);
        self.body.sense(Solids::new(&self.map).with_platforms(&self.platforms));
        self
    }

    pub fn step(&mut self, intent: Intent) -> Step {
        self.ticks += 1;
        at(self.ticks, |tick| {
            self.platforms.iter_mut().for_each(|platform| platform.advance(tick));
            self.legs.update(
                &mut self.body,
                intent,
                Solids::new(&self.map).with_platforms(&self.platforms),
                tick,
            )
        })
    }

    /// Returns the last step.
    pub fn run(&mut self, ticks: u32, intent: Intent) -> Step {
        (0..ticks).map(|_| self.step(intent)).reduce(|_, last| last).unwrap()
    }

    pub fn feet(&self) -> Vec2 {
        self.body.bounds().feet()
    }
}
