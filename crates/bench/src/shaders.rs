//! A picture through a ready-made shader.

use lutin::prelude::*;

use crate::work::{KEY, TileWorld};

const RATE: u32 = 60;

#[derive(Clone, Copy)]
pub enum Effect {
    ShockWave,
    Bloom,
    Crt,
}

/// One opaque image, so that nearly all of a frame is the shader.
pub struct Shaded {
    backdrop: Image,
    effect: Effect,
    tick: u64,
}

impl Shaded {
    /// The picture is 16 wide for 9 high.
    pub fn new(effect: Effect, height: usize) -> Self {
        let kit = TileWorld::kit();
        let color = |at: IVec2| kit.pixel(at % 256).filter(|&color| color != KEY).unwrap_or(Color::BLACK);
        Self { backdrop: Image::from_fn(height as u16 / 9 * 16, height as u16, color), effect, tick: 0 }
    }
}

impl Game for Shaded {
    fn update(&mut self, tick: &mut Tick) {
        self.tick = tick.number();
    }

    fn draw(&self, canvas: &mut Canvas) {
        let size = canvas.size().as_vec2();
        canvas.image(&self.backdrop, Vec2::ZERO);
        canvas.post_process(&match self.effect {
            Effect::ShockWave => shaders::shock_wave(size * 0.4, size.y, (self.tick % 40) as f32 / 40.0),
            Effect::Bloom => shaders::bloom(),
            Effect::Crt => shaders::crt(),
        });
    }

    fn stage(&self) -> Stage {
        Stage::new(self.backdrop.size().x, self.backdrop.size().y, RATE)
    }
}
