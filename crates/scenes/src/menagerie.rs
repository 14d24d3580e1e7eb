//! Clips apart from actors, a backdrop, and wrapping at the edges.

use lutin::Trace;
use lutin::prelude::*;

use crate::area;
use crate::trace::{self, Actor};

const STAGE: Stage = Stage::new(640, 480, 30);

/// What a creature is made from.
#[derive(Clone)]
struct Role {
    /// Also the name of its picture.
    name: &'static str,
    frames: Grid,
    /// Its top left, in pixels.
    start: Vec2,
    /// Pixels a tick to the right.
    speed: f32,
    /// How long each frame shows.
    hold: Hold,
}

const CAST: [Role; 6] = [
    Role {
        name: "dragon",
        frames: Grid::new(128, 64).count(6).columns(3),
        start: vec2(500.0, 0.0),
        speed: -5.0,
        hold: Hold::Ticks(6),
    },
    Role {
        name: "fish",
        frames: Grid::new(64, 32).count(3).columns(3),
        start: vec2(300.0, 400.0),
        speed: 3.0,
        hold: Hold::Ticks(9),
    },
    Role {
        name: "crab",
        frames: Grid::new(64, 32).count(4).columns(4),
        start: vec2(300.0, 212.0),
        speed: 2.0,
        hold: Hold::Ticks(21),
    },
    Role {
        name: "bee",
        frames: Grid::new(50, 40).count(6).columns(6),
        start: vec2(100.0, 122.0),
        speed: -3.0,
        hold: Hold::Ticks(9),
    },
    Role {
        name: "mosquito",
        frames: Grid::new(50, 40).count(6).columns(6),
        start: vec2(500.0, 70.0),
        speed: 4.0,
        hold: Hold::Ticks(3),
    },
    Role {
        name: "snake",
        frames: Grid::new(100, 50).count(7).columns(4),
        start: vec2(350.0, 200.0),
        speed: -2.0,
        hold: Hold::Ticks(5),
    },
];

#[derive(Clone)]
pub struct Menagerie {
    backdrop: Sprite,
    creatures: Vec<Creature>,
}

#[derive(Clone)]
struct Creature {
    name: &'static str,
    sprite: Sprite,
    body: Body,
}

impl Menagerie {
    pub fn new(setup: &Setup) -> Result<Self, Error> {
        let mut creatures = Vec::new();
        for role in CAST {
            creatures.push(Creature::new(role, &setup.assets)?);
        }
        let backdrop = Sheet::new([setup.assets.image("menagerie/backdrop.png")?]);
        Ok(Self { backdrop: Sprite::new(&backdrop), creatures })
    }
}

impl Creature {
    fn new(role: Role, assets: &Assets) -> Result<Self, Error> {
        let path = format!("menagerie/{}.png", role.name);
        let sheet = assets.grid(&path, role.frames)?.keyed(ColorKey::TopLeft);
        let clip = Clip::new(0..sheet.frames().len(), role.hold);
        let sprite = Sprite::new(&sheet.with_clip("move", clip));
        let mut body = Body::new(sprite.bounds(role.start));
        body.velocity.x = role.speed;
        Ok(Self { name: role.name, sprite, body })
    }

    fn actor(&self) -> Actor<'_> {
        Actor::sprite(self.name, &self.sprite, self.body.position.get())
    }
}

impl Game for Menagerie {
    fn update(&mut self, tick: &mut Tick) {
        for creature in &mut self.creatures {
            creature.sprite.advance(tick);
            creature.body.advance(tick);
            creature.body.wrap(area(STAGE));
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.sprite(&self.backdrop, Vec2::ZERO);
        for creature in &self.creatures {
            canvas.sprite(&creature.sprite, &creature.body);
        }
    }

    fn stage(&self) -> Stage {
        STAGE
    }

    fn trace(&self, trace: &mut Trace) {
        trace::write(trace, Vec2::ZERO, self.creatures.iter().map(Creature::actor));
    }
}
