//! Numbered frame files, flips, and an animation's speed apart from movement.

use lutin::Trace;
use lutin::prelude::*;

use crate::trace::{self, Actor};
use crate::{area, hud};

const STAGE: Stage = Stage::new(800, 600, 30);
const FLIPS: [Flip; 4] = [Flip::NONE, Flip::X, Flip::Y, Flip::XY];
const LONGEST_DELAY: u8 = 40;

pub struct Walk {
    backdrop: Image,
    walker: Sprite,
    flips: usize,
    cat: Sprite,
    cat_body: Body,
    delay: u8,
}

impl Walk {
    pub fn new(setup: &Setup) -> Result<Self, Error> {
        let load = |files, name, frames| -> Result<Sprite, Error> {
            let sheet = setup.assets.sequence(files)?.keyed(ColorKey::TopLeft);
            Ok(Sprite::new(&sheet.with_clip(name, Clip::new(frames, Hold::Ticks(1)))))
        };
        let mut walker = load("walk/walker*.bmp", "walk", 0..10)?;
        (walker.pivot, walker.scale) = (Pivot::Center, Vec2::splat(4.0));
        let cat = load("walk/cat*.bmp", "run", 0..6)?;
        let mut cat_body = Body::new(cat.bounds(vec2(0.0, 460.0)));
        cat_body.velocity.x = 5.0;
        Ok(Self {
            backdrop: setup.assets.image("walk/backdrop.png")?,
            walker,
            flips: 0,
            cat,
            cat_body,
            delay: 0,
        })
    }
}

impl Game for Walk {
    fn update(&mut self, tick: &mut Tick) {
        if tick.input.pressed(Key::Enter) {
            self.flips = (self.flips + 1) % FLIPS.len();
        }
        self.walker.flip = FLIPS[self.flips];
        self.walker.advance(tick);

        if tick.input.pressed(Key::Up) {
            self.delay = (self.delay + 1).min(LONGEST_DELAY);
        }
        if tick.input.pressed(Key::Down) {
            self.delay = self.delay.saturating_sub(1);
        }
        self.cat.animator.set_speed(1.0 / f32::from(self.delay + 2));
        self.cat.advance(tick);
        self.cat_body.advance(tick);
        self.cat_body.wrap(area(STAGE));
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.image(&self.backdrop, Vec2::ZERO);
        canvas.sprite(&self.walker, area(STAGE).center());
        canvas.sprite(&self.cat, &self.cat_body);
        hud::caption(canvas, &format!("Delay {}", self.delay));
    }

    fn stage(&self) -> Stage {
        STAGE
    }

    fn trace(&self, trace: &mut Trace) {
        let walker = Actor::sprite("walker", &self.walker, area(STAGE).center());
        trace::write(
            trace,
            Vec2::ZERO,
            [walker, Actor::sprite("cat", &self.cat, self.cat_body.position.get())],
        );
    }
}
