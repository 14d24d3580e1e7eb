//! The arrows walk among the pillars of a vault.

use lutin::prelude::*;

pub(crate) struct Vault {
    pub(crate) body: Body,
    legs: TopDownController,
    hero: Sprite,
    map: Map,
}

impl Vault {
    fn new(setup: &Setup) -> Result<Self, Error> {
        // The picture has a row of four frames for each way to face.
        let mut sheet = setup.assets.grid("world/traveller.png", Grid::new(32, 32))?;
        for (row, name) in ["up", "right", "down", "left"].into_iter().enumerate() {
            sheet = sheet.with_clip(name, Clip::new(4 * row..4 * row + 4, Hold::Millis(120)));
        }
        let mut legs = TopDownController::new(2.0);
        legs.corner_slip = 7;
        Ok(Self {
            // Only the feet collide, so the head can pass in front of a wall.
            body: Body::new(Rect::standing(vec2(200.0, 200.0), vec2(14.0, 8.0))),
            legs,
            hero: Sprite::new(&sheet).with_pivot(Pivot::Feet),
            map: setup.assets.map("effects/vault.tmx")?,
        })
    }
}

impl Game for Vault {
    fn stage(&self) -> Stage {
        Stage::new(640, 384, 60)
    }

    fn update(&mut self, tick: &mut Tick) {
        let direction = tick.input.direction(Key::ARROWS);
        self.legs.update(&mut self.body, direction, &self.map, tick);
        self.hero.play(self.legs.facing.name());
        if direction == Vec2::ZERO {
            self.hero.animator.restart();
        }
        self.hero.advance(tick);
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.map_layer(&self.map, "floor");
        canvas.map_layer(&self.map, "things");
        canvas.y_sorted(|canvas| {
            canvas.map_layer(&self.map, "solid");
            canvas.sprite(&self.hero, self.body.feet());
        });
    }
}

pub(crate) fn app() -> App<Vault> {
    App::new(Vault::new).dev_tools()
}

fn main() -> Result<(), Error> {
    lutin::run(app())
}
