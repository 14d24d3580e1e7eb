//! Held keys, one clip for each direction, and a colour key that changes while running.

use lutin::Trace;
use lutin::prelude::*;

use crate::trace::{self, Actor};
use crate::{area, hud};

const STAGE: Stage = Stage::new(800, 600, 25);
const SPEED: f32 = 10.0;
/// In the order of the frames, each with its walking and its resting clip.
const WAYS: [(Key, &str, &str); 4] = [
    (Key::Up, "north", "rest-north"),
    (Key::Right, "east", "rest-east"),
    (Key::Down, "south", "rest-south"),
    (Key::Left, "west", "rest-west"),
];
const KEYS: [(ColorKey, &str); 3] = [
    (ColorKey::TopLeft, "black"),
    (ColorKey::None, "none"),
    (ColorKey::Color(Color::hex(0x2f74c0)), "the tabard's blue"),
];

pub struct Hero {
    ground: Image,
    sprite: Sprite,
    body: Body,
    way: usize,
    key: usize,
}

impl Hero {
    pub fn new(setup: &Setup) -> Result<Self, Error> {
        let mut sheet = setup.assets.sequence("hero/hero*.bmp")?.keyed(KEYS[0].0);
        for (first, (_, walking, resting)) in (0..).step_by(2).zip(WAYS) {
            sheet = sheet.with_clip(walking, Clip::new([first, first + 1], Hold::Ticks(3)));
            sheet = sheet.with_clip(resting, Clip::new([first], Hold::Ticks(3)));
        }
        let sprite = Sprite::new(&sheet).playing("rest-north");
        let body = Body::new(sprite.bounds(area(STAGE).center() - sprite.bounds(Vec2::ZERO).center()));
        Ok(Self { ground: setup.assets.image("hero/ground.png")?, sprite, body, way: 0, key: 0 })
    }
}

impl Game for Hero {
    fn update(&mut self, tick: &mut Tick) {
        let input = tick.input;
        if input.pressed(Key::M) {
            self.key = (self.key + 1) % KEYS.len();
            self.sprite.sheet = self.sprite.sheet.keyed(KEYS[self.key].0);
        }
        self.body.velocity = SPEED * vec2(input.axis(Key::Left, Key::Right), input.axis(Key::Up, Key::Down));
        self.body.advance(tick);
        self.body.clamp(area(STAGE));

        let arrows = WAYS.map(|(arrow, ..)| arrow);
        let latest = input.latest(&arrows).or(arrows.into_iter().find(|&arrow| input.pressed(arrow)));
        self.way = arrows.iter().position(|&arrow| Some(arrow) == latest).unwrap_or(self.way);
        let (_, walking, resting) = WAYS[self.way];
        self.sprite.play(if self.body.velocity == Vec2::ZERO { resting } else { walking });
        self.sprite.advance(tick);
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.image(&self.ground, Vec2::ZERO);
        canvas.sprite(&self.sprite, &self.body);
        hud::caption(canvas, &format!("Colour key: {}", KEYS[self.key].1));
    }

    fn stage(&self) -> Stage {
        STAGE
    }

    fn trace(&self, trace: &mut Trace) {
        trace::write(trace, Vec2::ZERO, [Actor::sprite("hero", &self.sprite, self.body.position.get())]);
    }
}
