//! A cave that is new each time. The arrows walk and gather gems, and Space makes another cave.

use lutin::crowd::Regions;
use lutin::map::{Content, Layer, Tiles};
use lutin::prelude::*;

const CELLS: UVec2 = uvec2(40, 24);
const GEMS: usize = 12;

// Each of these is the index of a frame in the sheet.
const ROCK: Tile = Tile::new(0);
const FLOOR: Tile = Tile::new(98);
const GEM: Tile = Tile::new(94);
const MINER: usize = 97;

pub(crate) struct Cave {
    pub(crate) map: Map,
    pub(crate) miner: Body,
    kit: Sheet,
    rng: Rng,
}

/// Scatters rock, and then lets each cell follow most of its neighbours, which turns the noise into chambers.
fn rock(rng: &mut Rng) -> Tiles {
    let inside = IRect::new(1, 1, CELLS.x - 2, CELLS.y - 2);
    let mut rock = Tiles::from_fn(CELLS, |cell| (!inside.contains(cell) || rng.chance(0.42)).then_some(ROCK));
    for _ in 0..3 {
        rock = Tiles::from_fn(CELLS, |cell| {
            let around = IRect::new(cell.x - 1, cell.y - 1, 3, 3);
            let rocks = around.points().filter(|&near| rock.get(near).is_some()).count();
            (!inside.contains(cell) || rocks >= 5).then_some(ROCK)
        });
    }
    rock
}

/// A map with gems in it, and a miner who can reach them all.
fn generate(kit: &Sheet, rng: &mut Rng) -> (Map, Body) {
    let mut map = Map::from_tiles(kit, Tiles::from_fn(CELLS, |_| Some(FLOOR)));
    // The name of this layer makes its tiles solid.
    map.layers.push(Layer::new("solid", Content::Tiles(rock(rng))));
    map.layers.push(Layer::new("gems", Content::Tiles(Tiles::from_fn(CELLS, |_| None))));

    // Some chambers are cut off, so everything goes in the largest.
    let mut free = Regions::of(&map).largest();
    if free.len() <= GEMS {
        return generate(kit, rng);
    }
    let mut take_cell = || free.swap_remove(rng.range(0..free.len()));
    for _ in 0..GEMS {
        map.set_tile("gems", take_cell(), Some(GEM));
    }
    let miner = Body::new(Rect::centered(map.cell_bounds(take_cell()).center(), vec2(10.0, 10.0)));
    (map, miner)
}

impl Cave {
    fn new(setup: &Setup) -> Result<Self, Error> {
        let kit = setup.assets.grid("dig/tiles.png", Grid::new(16, 16))?;
        let mut rng = setup.rng();
        let (map, miner) = generate(&kit, &mut rng);
        Ok(Self { map, miner, kit, rng })
    }
}

impl Game for Cave {
    fn stage(&self) -> Stage {
        Stage::new(640, 384, 60)
    }

    fn update(&mut self, tick: &mut Tick) {
        if tick.input.pressed(Key::Space) {
            (self.map, self.miner) = generate(&self.kit, &mut self.rng);
        }
        self.miner.velocity = 2.0 * tick.input.direction(Key::ARROWS).normalize_or_zero();
        self.miner.slide_through(&self.map, tick);

        let cell = self.map.cell_at(self.miner.bounds().center());
        if self.map.tile("gems", cell).is_some() {
            self.map.set_tile("gems", cell, None);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.map(&self.map);
        canvas.frame(&self.kit.frames()[MINER], &self.miner);
    }
}

pub(crate) fn app() -> App<Cave> {
    App::new(Cave::new).dev_tools()
}

fn main() -> Result<(), Error> {
    lutin::run(app())
}
