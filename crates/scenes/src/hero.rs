//! Held keys, one clip for each direction, and a colour key that changes while running.

use lutin::Trace;
use lutin::prelude::*;

use crate::trace::{self, Actor};
use crate::{area, arrows, body_in_middle, hud};

const STAGE: Stage = Stage::new(800, 600, 25);
/// Pixels a tick.
const SPEED: f32 = 10.0;

/// A way to face, with the names of its two clips.
#[derive(Clone)]
struct Way {
    arrow: Key,
    walking: &'static str,
    resting: &'static str,
}

/// In the order of the frames, of which each has two.
const WAYS: [Way; 4] = [
    Way { arrow: Key::Up, walking: "north", resting: "rest-north" },
    Way { arrow: Key::Right, walking: "east", resting: "rest-east" },
    Way { arrow: Key::Down, walking: "south", resting: "rest-south" },
    Way { arrow: Key::Left, walking: "west", resting: "rest-west" },
];

/// A choice of which colour is see-through.
#[derive(Clone)]
struct Keying {
    name: &'static str,
    key: ColorKey,
}

const KEYINGS: [Keying; 3] = [
    Keying { name: "black", key: ColorKey::TopLeft },
    Keying { name: "none", key: ColorKey::None },
    Keying { name: "the tabard's blue", key: ColorKey::Color(Color::hex(0x2f74c0)) },
];

#[derive(Clone)]
pub struct Hero {
    ground: Image,
    sprite: Sprite,
    body: Body,
    way: &'static Way,
    /// An index into `KEYINGS`.
    keying: usize,
}

impl Hero {
    pub fn new(setup: &Setup) -> Result<Self, Error> {
        let mut sheet = setup.assets.sequence("hero/hero*.bmp")?.keyed(KEYINGS[0].key);
        for (index, way) in WAYS.iter().enumerate() {
            let first = 2 * index;
            sheet = sheet.with_clip(way.walking, Clip::new([first, first + 1], Hold::Ticks(3)));
            sheet = sheet.with_clip(way.resting, Clip::new([first], Hold::Ticks(3)));
        }
        let way = &WAYS[0];
        let sprite = Sprite::new(&sheet).playing(way.resting);
        let body = body_in_middle(&sprite, STAGE);
        Ok(Self { ground: setup.assets.image("hero/ground.png")?, sprite, body, way, keying: 0 })
    }
}

/// The way of the held arrow that was pressed last, or else of one that was tapped within this tick.
fn chosen_way(input: &Input) -> Option<&'static Way> {
    match input.latest(&WAYS.map(|way| way.arrow)) {
        Some(arrow) => WAYS.iter().find(|way| way.arrow == arrow),
        None => WAYS.iter().find(|way| input.pressed(way.arrow)),
    }
}

impl Game for Hero {
    fn update(&mut self, tick: &mut Tick) {
        if tick.input.pressed(Key::M) {
            self.keying = (self.keying + 1) % KEYINGS.len();
            self.sprite.sheet = self.sprite.sheet.keyed(KEYINGS[self.keying].key);
        }
        self.body.velocity = SPEED * arrows(tick.input);
        self.body.advance(tick);
        self.body.clamp(area(STAGE));

        if let Some(way) = chosen_way(tick.input) {
            self.way = way;
        }
        let is_resting = self.body.velocity == Vec2::ZERO;
        self.sprite.play(if is_resting { self.way.resting } else { self.way.walking });
        self.sprite.advance(tick);
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.image(&self.ground, Vec2::ZERO);
        canvas.sprite(&self.sprite, &self.body);
        hud::caption(canvas, &format!("Colour key: {}", KEYINGS[self.keying].name));
    }

    fn stage(&self) -> Stage {
        STAGE
    }

    fn trace(&self, trace: &mut Trace) {
        trace::write(trace, Vec2::ZERO, [Actor::sprite("hero", &self.sprite, self.body.position.get())]);
    }
}
