//! Getting the canvas onto a window: who draws it, and how large.

use lutin_core::render::{Capabilities, DrawList, Painter, RenderError, Renderer, Stats};
use lutin_core::{UVec2, uvec2};
use lutin_soft::SoftRenderer;

use crate::app::RenderMode;
use crate::console::print_warning;
use crate::error::Error;

/// A comfortable window for a canvas: the largest whole multiple that a small laptop can show.
pub(crate) fn window_for(canvas: UVec2) -> UVec2 {
    canvas * (uvec2(1280, 720) / canvas).min_element().max(1)
}

/// Draws lists into a backend's target, by that backend or by the software renderer.
#[derive(Debug)]
pub(crate) struct Screen {
    is_cpu: bool,
    /// Whether a shader that the backend cannot run is an error.
    insists_on_gpu: bool,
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
            insists_on_gpu: mode == RenderMode::Gpu,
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
        if !self.is_cpu && self.fits_backend(list) && self.backend_takes_shaders(list, renderer)? {
            return Ok(self.backend_painter.paint(list, renderer)?);
        }
        let stats = self.soft_painter.paint(list, &mut self.soft)?;
        let (size, pixels) = self.soft.pixels();
        renderer.write_pixels(size, pixels)?;
        Ok(stats)
    }

    /// A layer may be as large as the output, and cannot be split over several textures. Nor can the image of a mesh or of
    /// a shader.
    fn fits_backend(&self, list: &DrawList) -> bool {
        let Capabilities { max_texture_side, draws_triangles, .. } = self.capabilities;
        let needs_whole_images = list.has_meshes() || list.programs().next().is_some();
        let fits_layers = !list.has_layers() || list.largest_layer_side() <= max_texture_side;
        let fits_images = !needs_whole_images || list.largest_image_side() <= max_texture_side;
        fits_layers && fits_images && (draws_triangles || !list.has_meshes())
    }

    fn backend_takes_shaders(&self, list: &DrawList, renderer: &mut dyn Renderer) -> Result<bool, Error> {
        for program in list.programs() {
            let Err(cause) = renderer.prepare_shader(program) else { continue };
            if self.insists_on_gpu {
                return Err(
                    RenderError::new(format!("{} cannot run in gpu mode: {cause}", program.name())).into()
                );
            }
            print_warning(&format!("pictures with {} are drawn on the CPU: {cause}", program.name()));
            return Ok(false);
        }
        Ok(true)
    }
}
