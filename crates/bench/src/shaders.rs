//! A picture through a ready-made shader: on `lutin-soft`, and as the same GLSL on llvmpipe.

use lutin::macroquad::interop::MacroquadRenderer;
use lutin::prelude::*;
use lutin::render::{DrawList, Moment, Painter, Renderer};
use macroquad::miniquad::gl;

use crate::link::{Link, rgb};
use crate::work::{KEY, TileWorld};
use crate::{Result, peers};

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

/// Nothing is presented or read back, so llvmpipe pays only for drawing.
pub fn on_llvmpipe(mut link: Link, mut game: Shaded) -> Result {
    peers::macroquad_window(game.stage().size, async move {
        let (mut list, mut painter, mut renderer) =
            (DrawList::new(), Painter::new(), MacroquadRenderer::new()?);
        while link.next_frame()? {
            game.update(&mut Tick::new(game.tick + 1, RATE, &Input::default()));
            list.begin(game.stage().size, Color::BLACK);
            list.record(Moment::STILL, |canvas| game.draw(canvas));
            painter.paint(&list, &mut renderer)?;
            #[expect(unsafe_code)]
            // SAFETY: the window's context is current on this thread.
            unsafe {
                gl::glFinish();
            }
            link.offer(|| Ok(rgb(renderer.read_pixels()?.1.as_flattened())))?;
        }
        Ok(())
    })
}
