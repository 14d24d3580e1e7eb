//! Find the key, open the door and take the crown: `cargo run --example keep`.
//!
//! The game can also play itself: `cargo run --example keep -- --explore found`.

use lutin::map::Tiles;
use lutin::prelude::*;

/// `#` is a wall, `D` the door, `k` its key, `@` the hero and `W` the crown.
pub(crate) const PLAN: &str = "\
##############################
#@....#...........#..........#
#.....#..#######..#..######..#
#.....#..#.....#..#..#....#..#
#........#..#..#..#..#.W..#..#
#######..#..#.....#..#....#..#
#........#..#######..###.##..#
#..#######........#..........#
#..#.....#######..######D#####
#..#..#........#.............#
#.....#######..############..#
#######.....#..#..........#..#
#k.......#.....#..######.....#
##############################";

const STAGE: Stage = Stage::new(480, 224, 60);
/// The side of a cell, in pixels.
const CELL: u16 = 16;
/// In pixels.
const HERO_SIZE: Vec2 = vec2(10.0, 10.0);
/// Pixels a tick.
const WALKING_SPEED: f32 = 2.0;

const LAYER: &str = "tiles";
const WALL: Tile = Tile::new(0);
const DOOR: Tile = Tile::new(1);
const KEY: Tile = Tile::new(2);
const CROWN: Tile = Tile::new(3);

#[derive(Clone)]
pub(crate) struct Keep {
    map: Map,
    pub(crate) hero: Body,
    legs: TopDownController,
    pub(crate) has_key: bool,
    pub(crate) has_crown: bool,
}

impl Keep {
    fn new(plan: &str) -> Result<Self, Error> {
        let mut start = None;
        let rows: Vec<&[u8]> = plan.lines().map(str::as_bytes).collect();
        let tiles = Tiles::from_fn(uvec2(rows[0].len() as u32, rows.len() as u32), |cell| {
            let letter = rows[cell.y as usize][cell.x as usize];
            start = start.or((letter == b'@').then_some(cell));
            b"#DkW".iter().position(|&known| known == letter).map(|index| Tile::new(index as u32))
        });
        let colors = [0x5a5a78, 0x9a5b34, 0xfdd95e, 0xe8566c];
        let kit = Sheet::new(colors.map(|color| Image::filled(CELL, CELL, Color::hex(color))));
        let mut map = Map::from_tiles(&kit, tiles);
        map.edit_kinds(|tile, kind| kind.properties.set("solid", tile == WALL || tile == DOOR));

        let hero = Body::new(Rect::centered(map.cell_bounds(start.ok_or("no hero")?).center(), HERO_SIZE));
        Ok(Self { map, hero, legs: TopDownController::new(WALKING_SPEED), has_key: false, has_crown: false })
    }
}

impl Game for Keep {
    fn stage(&self) -> Stage {
        STAGE
    }

    fn update(&mut self, tick: &mut Tick) {
        self.legs.update(&mut self.hero, tick.input.direction(Key::ARROWS), &self.map, tick);
        let ahead = self.hero.bounds().center() + self.legs.facing.vector() * HERO_SIZE;
        let cell = self.map.cell_at(ahead);
        match self.map.tile(LAYER, cell) {
            Some(KEY) => self.has_key = true,
            Some(CROWN) => self.has_crown = true,
            Some(DOOR) if self.has_key => {}
            _ => return,
        }
        self.map.set_tile(LAYER, cell, None);
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.set_background(Color::hex(0x221c33));
        canvas.map(&self.map);
        canvas.rect(self.hero, Color::hex(0x6abe30));
        let news = match (self.has_key, self.has_crown) {
            (_, true) => "The crown is yours!",
            (true, _) => "Now the door",
            _ => "Find the key",
        };
        canvas.text(news, vec2(4.0, 1.0), &TextStyle::new());
    }

    fn checksum(&self, state: &mut Checksum) {
        state.field("hero", self.hero);
        state.field("has_key", self.has_key);
    }
}

fn explorer() -> Explorer<Keep> {
    Explorer::new(|keep: &Keep| Some(Situation::new("keep", keep.hero.bounds().center()).with(keep.has_key)))
        .one_of([Key::Left, Key::Right])
        .one_of([Key::Up, Key::Down])
        .goal(|keep| keep.has_crown)
        .rule("the hero stays in the keep", |keep| keep.map.bounds().overlaps(keep.hero.bounds()))
        .always_possible("the hero can walk", |keep| keep.hero.velocity != Vec2::ZERO)
        .map(|keep| Some(&keep.map))
        .budget(1_000_000)
}

pub(crate) fn app(plan: String) -> App<Keep> {
    App::new(move |_| Keep::new(&plan)).title("Keep").explorer(explorer())
}

fn main() -> Result<(), Error> {
    lutin::run(app(PLAN.into()).dev_tools())
}
