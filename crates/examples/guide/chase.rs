//! A beetle finds its way to the mouse.

use lutin::prelude::*;

pub(crate) struct Hunt {
    pub(crate) body: Body,
    legs: TopDownController,
    beetle: Sprite,
    map: Map,
    /// The middles of the cells that lie ahead.
    way: Vec<Vec2>,
    thinking: Timer,
}

impl Hunt {
    fn new(setup: &Setup) -> Result<Self, Error> {
        Ok(Self {
            body: Body::new(Rect::centered(vec2(80.0, 144.0), vec2(20.0, 16.0))),
            legs: TopDownController::new(1.5),
            beetle: Sprite::new(&setup.assets.sheet("platformer/beetle.json")?).with_pivot(Pivot::Feet),
            map: setup.assets.map("effects/vault.tmx")?,
            way: Vec::new(),
            thinking: Timer::every(10),
        })
    }

    fn find_way(&self, from: Vec2, to: Vec2) -> Vec<Vec2> {
        let map = &self.map;
        let cost = |cell| if Solids::new(map).overlaps(map.cell_bounds(cell)) { None } else { Some(1) };
        let cells = PathFinder::for_map(map).diagonals().find(map.cell_at(from), map.cell_at(to), cost);
        // The first cell is the one that it is in.
        cells.unwrap_or_default().into_iter().skip(1).map(|cell| map.cell_bounds(cell).center()).collect()
    }
}

impl Game for Hunt {
    fn stage(&self) -> Stage {
        Stage::new(640, 384, 60)
    }

    fn update(&mut self, tick: &mut Tick) {
        let here = self.body.bounds().center();
        if self.thinking.advance() {
            self.way = self.find_way(here, tick.input.mouse());
        }
        let direction = self.way.first().map_or(Vec2::ZERO, |&next| (next - here).normalize_or_zero());
        self.legs.update(&mut self.body, direction, &self.map, tick);
        self.beetle.flip.x = self.legs.facing == Facing::Left;
        self.beetle.play("walk");
        self.beetle.advance(tick);
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.map(&self.map);
        for &point in &self.way {
            canvas.circle(point, 3.0, Color::hex(0xffd95e));
        }
        canvas.sprite(&self.beetle, self.body.feet());
    }
}

pub(crate) fn app() -> App<Hunt> {
    App::new(Hunt::new).dev_tools()
}

fn main() -> Result<(), Error> {
    lutin::run(app())
}
