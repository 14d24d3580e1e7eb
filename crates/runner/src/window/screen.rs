//! Getting the canvas onto a window: who draws it, and how large.

use lutin_core::render::{Capabilities, DrawList, Painter, Renderer, Stats};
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
    is_cpu: bool,
    capabilities: Capabilities,
    backend_painter: Painter,
    soft_painter: Painter,
    soft: SoftRenderer,
}

impl Screen {
    pub fn new(mode: RenderMode, renderer: &dyn Renderer) -> Result<Self, Error> {
        let capabilities = renderer.capabilities();
        let is_cpu = match mode {
            _ if capabilities.is_software => false,
            RenderMode::Gpu if capabilities.shows_only => {
                return Err(Error::Usage(
                    "this graphics driver cannot draw in gpu mode; use --render cpu".into(),
                ));
            }
            RenderMode::Gpu => false,
            RenderMode::Cpu => true,
            RenderMode::Auto => capabilities.is_emulated || capabilities.shows_only,
        };
        Ok(Self {
            is_cpu,
            capabilities,
            backend_painter: Painter::new(),
            soft_painter: Painter::new(),
            soft: SoftRenderer::new(),
        })
    }

    /// Has everything uploaded again, to a renderer that has lost it.
    pub fn forget_textures(&mut self) {
        self.backend_painter = Painter::new();
    }

    pub fn draw(&mut self, list: &DrawList, renderer: &mut dyn Renderer) -> Result<Stats, Error> {
        if !self.is_cpu && self.fits_backend(list) {
            return Ok(self.backend_painter.paint(list, renderer)?);
        }
        let stats = self.soft_painter.paint(list, &mut self.soft)?;
        let (size, pixels) = self.soft.pixels();
        renderer.write_pixels(size, pixels)?;
        Ok(stats)
    }

    /// A layer may be as large as the output, and unlike an image it cannot be split over several textures.
    fn fits_backend(&self, list: &DrawList) -> bool {
        !list.has_layers() || list.output_size().max_element() <= self.capabilities.max_texture_side
    }
}
