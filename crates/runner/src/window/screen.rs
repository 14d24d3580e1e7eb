//! Getting the canvas onto a window: who draws it, and how large.

use lutin_core::render::{DrawList, Painter, Renderer, Stats};
use lutin_core::{UVec2, uvec2};
use lutin_soft::SoftRenderer;

use crate::app::RenderMode;
use crate::error::Error;

/// A comfortable window for a canvas: the largest whole multiple that a small laptop can show.
pub(crate) fn window_for(canvas: UVec2) -> UVec2 {
    canvas * (uvec2(1280, 720) / canvas).min_element().max(1)
}

/// Draws lists into a backend's target, by that backend or by the software renderer.
#[derive(Debug)]
pub(crate) struct Screen {
    painter: Painter,
    /// In `cpu` mode, the renderer that does the drawing.
    soft: Option<SoftRenderer>,
}

impl Screen {
    pub fn new(mode: RenderMode, renderer: &dyn Renderer) -> Result<Self, Error> {
        let capabilities = renderer.capabilities();
        let is_cpu = match mode {
            RenderMode::Gpu if capabilities.shows_only => {
                return Err(Error::Usage(
                    "this graphics driver cannot draw in gpu mode; use --render cpu".into(),
                ));
            }
            RenderMode::Gpu => false,
            RenderMode::Cpu => true,
            RenderMode::Auto => capabilities.is_emulated || capabilities.shows_only,
        };
        Ok(Self { painter: Painter::new(), soft: is_cpu.then(SoftRenderer::new) })
    }

    pub fn draw(&mut self, list: &DrawList, renderer: &mut dyn Renderer) -> Result<Stats, Error> {
        let Some(soft) = &mut self.soft else { return Ok(self.painter.paint(list, renderer)?) };
        let stats = self.painter.paint(list, soft)?;
        let (size, pixels) = soft.pixels();
        renderer.write_pixels(size, pixels)?;
        Ok(stats)
    }
}
