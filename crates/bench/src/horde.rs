//! A forest in which a horde chases four heroes. A chaser that reaches one starts again elsewhere, so the crowd stays as dense.

use lutin::Overlaps;
use lutin::crowd::{Crowd, FlowField, Regions};
use lutin::map::{Content, Layer, Tiles};
use lutin::prelude::*;

use crate::Result;
use crate::link::Link;
use crate::work::TILE;

/// The forest's side in cells.
pub const SIDE: u32 = 128;
/// The chance of a tree in each cell.
const TREES: f32 = 0.06;
/// In pixels a tick.
const HERO_SPEED: f32 = 1.5;
/// Pixels from a hero within which a chaser has reached it.
const REACH: f32 = 20.0;
/// Ticks before the first frame, in which the horde gathers.
const GATHERING: u32 = 600;

pub struct Chaser {
    pub body: Body,
    /// In pixels a tick.
    pub speed: f32,
}

pub struct Horde {
    pub map: Map,
    pub heroes: [Vec2; 4],
    pub chasers: Vec<Chaser>,
    routes: [Route; 4],
    /// The middles of the cells that can be reached.
    spots: Vec<Vec2>,
    rng: Rng,
    arrivals: u32,
    ticks: u64,
}

/// A layer of grass, and a layer of trees with a wall of them around it.
fn forest(side: u32, rng: &mut Rng) -> Map {
    let kit =
        Sheet::new([Color::WHITE, Color::BLACK].map(|color| Image::filled(TILE as u16, TILE as u16, color)));
    let mut map = Map::from_tiles(&kit, Tiles::from_fn(UVec2::splat(side), |_| Some(Tile::new(0))));
    let is_rim = |cell: IVec2| cell.min_element() == 0 || cell.max_element() == side as i32 - 1;
    let trees =
        Tiles::from_fn(UVec2::splat(side), |cell| (is_rim(cell) || rng.chance(TREES)).then(|| Tile::new(1)));
    map.layers.push(Layer::new("solid", Content::Tiles(trees)));
    map
}

impl Horde {
    pub fn new(count: usize, side: u32) -> Self {
        let mut rng = Rng::new(10);
        let map = forest(side, &mut rng);
        let regions = Regions::of(&map);
        let cells = regions.largest();
        let center = |cell| map.cell_bounds(cell).center();
        let routes = [(); 4].map(|()| {
            let stops = [(); 3].map(|()| cells[rng.range(0..cells.len() as u32) as usize]);
            let finder = PathFinder::for_map(&map).diagonals();
            let legs = (0..3).filter_map(|leg| regions.path(finder, stops[leg], stops[(leg + 1) % 3]));
            Route::new(legs.flatten().map(center), HERO_SPEED)
        });
        let spots: Vec<Vec2> = cells.into_iter().map(center).collect();
        let chaser = |_| {
            let spot = spots[rng.range(0..spots.len() as u32) as usize] + rng.range(-0.9..=0.9_f32);
            let body = Body::new(Rect::centered(spot, Vec2::splat(rng.range(8.0..=14.0))));
            Chaser { body, speed: rng.range(0.6..=1.2) }
        };
        let chasers = (0..count).map(chaser).collect();
        Self { map, heroes: [Vec2::ZERO; 4], chasers, routes, spots, rng, arrivals: 0, ticks: 0 }
    }

    /// Has `chase` move the chasers in each tick.
    pub fn run(mut self, mut link: Link, mut chase: impl FnMut(&mut Self, &Tick)) -> Result {
        let input = Input::default();
        let mut step = |horde: &mut Self| {
            horde.move_heroes();
            chase(horde, &Tick::new(horde.ticks, 60, &input));
        };
        for _ in 0..GATHERING {
            step(&mut self);
        }
        while link.next_frame()? {
            step(&mut self);
            link.offer(|| Ok(self.tally()))?;
        }
        Ok(())
    }

    /// It looks at a tenth of the chasers in each tick, so that this is little of what is timed.
    fn move_heroes(&mut self) {
        self.ticks += 1;
        self.heroes = self.routes.each_mut().map(Route::advance);
        for chaser in self.chasers.iter_mut().skip(self.ticks as usize % 10).step_by(10) {
            let center = chaser.body.bounds().center();
            if self.heroes.iter().any(|hero| hero.distance_squared(center) < REACH * REACH) {
                let spot = self.spots[self.rng.range(0..self.spots.len() as u32) as usize];
                chaser.body.position.teleport(spot - chaser.body.size * 0.5);
                self.arrivals += 1;
            }
        }
    }

    /// How many have arrived, how far the rest are from a hero, how many of them overlap, and how many are in trees.
    fn tally(&self) -> Vec<u8> {
        let boxes = || self.chasers.iter().map(|chaser| chaser.body.bounds());
        let distance = |area: Rect| {
            self.heroes.map(|hero| hero.distance(area.center())).into_iter().fold(f32::MAX, f32::min)
        };
        let mut index = Overlaps::new();
        index.fill(boxes());
        let mut overlaps = 0.0;
        index.pairs(|_, _| overlaps += 1.0);
        let in_trees = boxes().filter(|&area| Solids::new(&self.map).overlaps(area)).count();
        // One more, so that none against none is a ratio.
        let figures = [self.arrivals as f32, boxes().map(distance).sum(), overlaps, in_trees as f32 + 1.0];
        figures.into_iter().flat_map(f32::to_le_bytes).collect()
    }
}

pub fn chase(link: Link, count: usize) -> Result {
    let mut field = FlowField::new();
    let mut crowd = Crowd::new();
    Horde::new(count, SIDE).run(link, |Horde { map, heroes, chasers, .. }, tick| {
        field.update(map, *heroes);
        for chaser in &mut *chasers {
            chaser.body.velocity = field.direction(chaser.body.bounds().center()) * chaser.speed;
        }
        crowd.slide_through(chasers.iter_mut().map(|chaser| &mut chaser.body), &*map, tick);
    })
}

/// Edits a cell and finds the regions again, `times` in each frame.
pub fn label(mut link: Link, side: u32, times: u32) -> Result {
    let mut map = forest(side, &mut Rng::new(10));
    let mut regions = Regions::of(&map);
    let door = ivec2(9, 9);
    while link.next_frame()? {
        for _ in 0..times {
            map.set_tile("solid", door, map.tile("solid", door).xor(Some(Tile::new(1))));
            regions.update(&map);
            std::hint::black_box(regions.connects(IVec2::ONE, door));
        }
    }
    Ok(())
}

/// Works a field out `times` in each frame, for four goals that are in new cells each time.
pub fn spread(mut link: Link, side: u32, times: u32) -> Result {
    let Horde { map, spots, mut rng, .. } = Horde::new(0, side);
    let mut field = FlowField::new();
    while link.next_frame()? {
        for _ in 0..times {
            field.update(&map, [(); 4].map(|()| spots[rng.range(0..spots.len() as u32) as usize]));
            std::hint::black_box(field.distance(spots[0]));
        }
    }
    Ok(())
}
