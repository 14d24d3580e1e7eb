//! A traveller who walks by himself, for the scenes that need someone to follow.

use lutin::prelude::*;

/// In pixels.
const FEET_SIZE: Vec2 = vec2(14.0, 8.0);

pub struct Walker {
    pub sprite: Sprite,
    pub body: Body,
    route: Route,
    facing: Facing,
}

impl Walker {
    pub fn new(assets: &Assets, route: Route) -> Result<Self, Error> {
        const FRAMES_PER_ROW: usize = 4;

        let mut sheet = assets.grid("world/traveller.png", Grid::new(32, 32))?;
        for (row, name) in ["up", "right", "down", "left"].into_iter().enumerate() {
            let first = row * FRAMES_PER_ROW;
            sheet = sheet.with_clip(name, Clip::new(first..first + FRAMES_PER_ROW, Hold::Millis(160)));
        }
        let sprite = Sprite::new(&sheet).with_pivot(Pivot::Feet);
        let body = Body::new(Rect::centered(route.point(), FEET_SIZE));
        Ok(Self { sprite, body, route, facing: Facing::Down })
    }

    pub fn update(&mut self, tick: &mut Tick) {
        let from = self.route.point();
        let to = self.route.advance();
        self.body.center_on(to, tick);
        self.facing = self.facing.turned((to - from).normalize_or_zero().round());
        self.sprite.play(self.facing.name());
        self.sprite.advance(tick);
    }

    pub fn draw(&self, world: &mut Canvas) {
        world.sprite(&self.sprite, self.body.feet());
    }
}
