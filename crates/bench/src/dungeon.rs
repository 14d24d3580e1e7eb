//! A screenful of rooms and pillars, with people who walk about in it and may each carry a torch.

use lutin::effects::Light;
use lutin::map::{Content, Layer, Tiles, Tileset};
use lutin::prelude::*;

use crate::Result;
use crate::work::{KEY, TILE, TileWorld};

const STAGE: Stage = Stage::new(640, 360, 50);
const CELLS: UVec2 = uvec2(40, 23);
/// A room's size in cells, with its left and top walls.
const ROOM: IVec2 = ivec2(10, 8);
const AMBIENT: Color = Color::hex(0x282840);
const TORCH: Light = Light::point(64.0).color(Color::hex(0xffc080));

#[derive(Clone, Copy, PartialEq)]
pub enum Lighting {
    Daylight,
    Torches,
}

pub struct Dungeon {
    map: Map,
    person: Sprite,
    bodies: Vec<Body>,
    lighting: Lighting,
}

impl Dungeon {
    pub fn new(people: usize, lighting: Lighting) -> Result<Self> {
        let kit = Sheet::from_grid(&TileWorld::kit().keyed(KEY), Grid::new(TILE, TILE))?;
        let mut map = Map::new(IRect::from_size(CELLS), UVec2::splat(TILE));
        map.add_tileset(Tileset::new("kit", kit.frames().iter().cloned()));
        let mut add_layer = |name: &str, tile: fn(IVec2) -> Option<u32>| {
            let tiles = Tiles::from_fn(CELLS, |cell| tile(cell).map(Tile::new));
            map.layers.push(Layer::new(name, Content::Tiles(tiles)));
        };
        add_layer("floor", |cell| TileWorld::tile(0, cell));
        add_layer("litter", |cell| TileWorld::tile(2, cell));
        add_layer("solid", |cell| is_wall(cell).then_some(1));

        let mut rng = Rng::new(6);
        let free_cells: Vec<IVec2> = map.cells().points().filter(|&cell| !is_wall(cell)).collect();
        let body = |_| {
            let cell = free_cells[rng.range(0..free_cells.len() as u32) as usize];
            let mut body = Body::new(Rect::centered(map.cell_bounds(cell).center(), vec2(10.0, 10.0)));
            body.velocity = rng.direction();
            body
        };
        let bodies = (0..people).map(body).collect();
        let person = Sprite::new(&Sheet::new([kit.frames()[255].clone()])).with_pivot(Pivot::Feet);
        Ok(Self { map, person, bodies, lighting })
    }

    fn draw_things(&self, canvas: &mut Canvas) {
        canvas.map(&self.map);
        canvas.y_sorted(|canvas| {
            for body in &self.bodies {
                canvas.sprite(&self.person, body.feet());
            }
        });
    }
}

/// Each room has a door in each wall, and two pillars.
fn is_wall(cell: IVec2) -> bool {
    let is_border = cell.min_element() == 0 || cell.cmpeq(CELLS.as_ivec2() - 1).any();
    let in_room = cell % ROOM;
    let is_door = (4..6).contains(&in_room.max_element());
    let is_pillar = in_room == ivec2(3, 3) || in_room == ivec2(7, 5);
    is_border || is_pillar || (in_room.min_element() == 0 && !is_door)
}

impl Game for Dungeon {
    fn update(&mut self, tick: &mut Tick) {
        for body in &mut self.bodies {
            let heading = body.velocity;
            let contacts = body.slide_through(&self.map, tick);
            let is_stopped = contacts.left.or(contacts.right).or(contacts.top).or(contacts.bottom).is_some();
            body.velocity = if is_stopped { heading.perp() } else { heading };
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        if self.lighting == Lighting::Daylight {
            return self.draw_things(canvas);
        }
        canvas.lit(AMBIENT, |scene| {
            self.draw_things(scene);
            for body in &self.bodies {
                scene.light(TORCH.shadows(&self.map), body.bounds().center());
            }
        });
    }

    fn stage(&self) -> Stage {
        STAGE
    }
}
