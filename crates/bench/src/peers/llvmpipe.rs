//! Mesa's OpenGL on the CPU, running the GLSL that lutin writes for a GPU.

use lutin::macroquad::interop::MacroquadRenderer;
use lutin::prelude::*;
use lutin::render::{DrawList, Moment, Painter, Renderer};
use macroquad::miniquad::gl;

use crate::link::{Link, rgb};
use crate::shaders::Shaded;
use crate::{Result, peers};

/// Nothing is presented or read back, so llvmpipe pays only for drawing.
pub fn shade(mut link: Link, mut game: Shaded) -> Result {
    peers::macroquad_window(game.stage().size, async move {
        let (mut list, mut painter, mut renderer) =
            (DrawList::new(), Painter::new(), MacroquadRenderer::new()?);
        let mut tick = 0;
        while link.next_frame()? {
            tick += 1;
            game.update(&mut Tick::new(tick, game.stage().tick_rate, &Input::default()));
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
