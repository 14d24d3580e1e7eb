//! Numbered frame files, flips, and an animation's speed apart from movement.

use lutin::Trace;
use lutin::prelude::*;

use crate::trace::{self, Actor};
use crate::{area, hud};

const STAGE: Stage = Stage::new(800, 600, 30);
const FLIPS: [Flip; 4] = [Flip::NONE, Flip::X, Flip::Y, Flip::XY];
const WALKER_SCALE: f32 = 4.0;
const CAT_START: Vec2 = vec2(0.0, 460.0);
/// Pixels a tick, however slowly its legs move.
const CAT_SPEED: f32 = 5.0;
/// Ticks for which the cat holds a frame with no delay.
const SHORTEST_HOLD: u8 = 2;
const LONGEST_DELAY: u8 = 40;

#[derive(Clone)]
pub struct Walk {
    backdrop: Image,
    walker: Sprite,
    /// An index into `FLIPS`.
    flip: usize,
    cat: Sprite,
    cat_body: Body,
    /// Ticks more for which the cat holds each frame.
    delay: u8,
}

impl Walk {
    pub fn new(setup: &Setup) -> Result<Self, Error> {
        let mut walker = load_sprite(&setup.assets, "walk/walker*.bmp", "walk", 10)?;
        walker.pivot = Pivot::Center;
        walker.scale = Vec2::splat(WALKER_SCALE);

        let cat = load_sprite(&setup.assets, "walk/cat*.bmp", "run", 6)?;
        let mut cat_body = Body::new(cat.bounds(CAT_START));
        cat_body.velocity.x = CAT_SPEED;

        let backdrop = setup.assets.image("walk/backdrop.png")?;
        Ok(Self { backdrop, walker, flip: 0, cat, cat_body, delay: 0 })
    }
}

/// A sprite that shows a numbered file on each tick.
fn load_sprite(assets: &Assets, files: &str, clip_name: &str, frame_count: usize) -> Result<Sprite, Error> {
    let sheet = assets.sequence(files)?.keyed(ColorKey::TopLeft);
    let clip = Clip::new(0..frame_count, Hold::Ticks(1));
    Ok(Sprite::new(&sheet.with_clip(clip_name, clip)))
}

impl Game for Walk {
    fn update(&mut self, tick: &mut Tick) {
        if tick.input.pressed(Key::Enter) {
            self.flip = (self.flip + 1) % FLIPS.len();
        }
        self.walker.flip = FLIPS[self.flip];
        self.walker.advance(tick);

        if tick.input.pressed(Key::Up) {
            self.delay = (self.delay + 1).min(LONGEST_DELAY);
        }
        if tick.input.pressed(Key::Down) {
            self.delay = self.delay.saturating_sub(1);
        }
        self.cat.animator.set_speed(1.0 / f32::from(SHORTEST_HOLD + self.delay));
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
        let cat = Actor::sprite("cat", &self.cat, self.cat_body.position.get());
        trace::write(trace, Vec2::ZERO, [walker, cat]);
    }
}
