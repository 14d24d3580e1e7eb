//! A steady stream of sparks that fall, shrink and fade. `love/scenes/particles.lua` has the same numbers.

use lutin::prelude::*;

use crate::everyday::VIEW;
use crate::ours::RATE;

/// In ticks.
const SHORTEST_LIFE: u32 = 60;
const LONGEST_LIFE: u32 = 100;

pub struct Fountain {
    emitter: Emitter,
    births_per_tick: usize,
}

/// A soft white dot.
pub fn spark() -> Image {
    Image::from_fn(8, 8, |at| Color::WHITE.faded((1.0 - (at.as_vec2() - 3.5).length() / 4.0).max(0.0)))
}

impl Fountain {
    /// About `count` sparks live from its first tick on.
    pub fn new(count: usize) -> Self {
        let mut emitter = Emitter::new(&Sheet::new([spark()]), 4);
        emitter.most = 2 * count;
        emitter.area = BirthArea::Box(vec2(400.0, 100.0));
        emitter.life = SHORTEST_LIFE..=LONGEST_LIFE;
        emitter.speed = 0.5..=3.0;
        emitter.gravity = vec2(0.0, 0.03);
        emitter.tints = (Color::rgba(255, 160, 64, 128), Color::rgba(64, 32, 255, 0));
        emitter.sizes = (1.5, 0.5);
        emitter.blend = Blend::Add;
        let births_per_tick = 2 * count / (SHORTEST_LIFE + LONGEST_LIFE) as usize;
        let mut fountain = Self { emitter, births_per_tick };
        for tick in 1..=LONGEST_LIFE {
            fountain.update(&mut Tick::new(tick.into(), RATE, &Input::default()));
        }
        fountain
    }
}

impl Game for Fountain {
    fn update(&mut self, tick: &mut Tick) {
        self.emitter.emit(vec2(640.0, 300.0), self.births_per_tick);
        self.emitter.advance(tick);
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.particles(&self.emitter);
    }

    fn stage(&self) -> Stage {
        Stage::new(VIEW.x, VIEW.y, RATE)
    }
}
