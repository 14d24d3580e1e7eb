//! A window, with one of the two ways of getting a picture onto it.

use std::time::Duration;

use lutin_core::UVec2;
use lutin_core::render::RenderError;
use lutin_runner::backend::{Requests, Runner};
use lutin_runner::{Error, Game};
use lutin_soft::SoftRenderer;
use sdl2::EventPump;
use sdl2::video::Window;

use crate::ffi;
use crate::renderer::SdlRenderer;
use crate::surface::SurfaceRenderer;

pub(crate) enum Display<'a> {
    Canvas(Box<SdlRenderer<'a>>),
    Surface(Window, Box<SoftRenderer>),
}

impl Display<'_> {
    pub fn window(&mut self) -> &mut Window {
        match self {
            Self::Canvas(renderer) => renderer.canvas_mut().window_mut(),
            Self::Surface(window, _) => window,
        }
    }

    /// In physical pixels.
    pub fn size(&mut self, pump: &EventPump) -> Result<UVec2, RenderError> {
        let size = match self {
            Self::Canvas(renderer) => renderer.canvas_mut().output_size(),
            Self::Surface(window, _) => window.surface(pump).map(|surface| surface.size()),
        };
        size.map(UVec2::from).map_err(RenderError::new)
    }

    pub fn frame<G: Game>(
        &mut self,
        runner: &mut Runner<G>,
        now: Duration,
        pump: &EventPump,
    ) -> Result<Requests, Error> {
        let size = self.size(pump)?;
        match self {
            Self::Canvas(renderer) => runner.frame(now, size, renderer.as_mut()),
            Self::Surface(window, soft) => {
                runner.frame(now, size, &mut SurfaceRenderer::new(soft, window, pump))
            }
        }
    }

    pub fn forget_textures(&mut self) {
        if let Self::Canvas(renderer) = self {
            renderer.forget_textures();
        }
    }

    /// A surface has none.
    pub fn set_vsync(&mut self, is_on: bool) {
        if let Self::Canvas(renderer) = self {
            ffi::set_vsync(renderer.canvas_mut(), is_on);
        }
    }
}
