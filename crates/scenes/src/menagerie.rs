//! Clips apart from actors, a backdrop, and wrapping at the edges.

use lutin::Trace;
use lutin::prelude::*;

use crate::area;
use crate::trace::{self, Actor};

const STAGE: Stage = Stage::new(640, 480, 30);

/// Each creature's name, frames, start, pixels a tick and hold.
const CAST: [(&str, Grid, Vec2, f32, u16); 6] = [
    ("dragon", Grid::new(128, 64).count(6).columns(3), vec2(500.0, 0.0), -5.0, 6),
    ("fish", Grid::new(64, 32).count(3).columns(3), vec2(300.0, 400.0), 3.0, 9),
    ("crab", Grid::new(64, 32).count(4).columns(4), vec2(300.0, 212.0), 2.0, 21),
    ("bee", Grid::new(50, 40).count(6).columns(6), vec2(100.0, 122.0), -3.0, 9),
    ("mosquito", Grid::new(50, 40).count(6).columns(6), vec2(500.0, 70.0), 4.0, 3),
    ("snake", Grid::new(100, 50).count(7).columns(4), vec2(350.0, 200.0), -2.0, 5),
];

pub struct Menagerie {
    backdrop: Sprite,
    creatures: Vec<(&'static str, Sprite, Body)>,
}

impl Menagerie {
    pub fn new(setup: &Setup) -> Result<Self, Error> {
        let mut creatures = Vec::new();
        for (name, grid, start, speed, hold) in CAST {
            let sheet = setup.assets.grid(&format!("menagerie/{name}.png"), grid)?.keyed(ColorKey::TopLeft);
            let clip = Clip::new(0..sheet.frames().len(), Hold::Ticks(hold));
            let sprite = Sprite::new(&sheet.with_clip("move", clip));
            let mut body = Body::new(sprite.bounds(start));
            body.velocity.x = speed;
            creatures.push((name, sprite, body));
        }
        Ok(Self {
            backdrop: Sprite::new(&Sheet::new([setup.assets.image("menagerie/backdrop.png")?])),
            creatures,
        })
    }
}

impl Game for Menagerie {
    fn update(&mut self, tick: &mut Tick) {
        for (_, sprite, body) in &mut self.creatures {
            sprite.advance(tick);
            body.advance(tick);
            body.wrap(area(STAGE));
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.sprite(&self.backdrop, Vec2::ZERO);
        for (_, sprite, body) in &self.creatures {
            canvas.sprite(sprite, body);
        }
    }

    fn stage(&self) -> Stage {
        STAGE
    }

    fn trace(&self, trace: &mut Trace) {
        let creatures = self
            .creatures
            .iter()
            .map(|(name, sprite, body)| Actor::sprite(name, sprite, body.position.get()));
        trace::write(trace, Vec2::ZERO, creatures);
    }
}
