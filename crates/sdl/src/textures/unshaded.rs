//! What stands in for `shaded.rs` without the feature `shaders`.

use std::sync::Arc;

use lutin_core::render::{Batch, Pass, Program, RenderError, Shading};
use sdl2::render::WindowCanvas;

use super::Textures;

impl Textures<'_> {
    pub fn prepare_shader(&mut self, _: &WindowCanvas, _: &Arc<dyn Program>) -> Result<(), RenderError> {
        Err(lacks_feature())
    }

    pub(super) fn draw_shaded(
        &mut self,
        _: &mut WindowCanvas,
        _: &Pass,
        _: &Batch,
        _: &Shading,
    ) -> Result<(), RenderError> {
        Err(lacks_feature())
    }
}

fn lacks_feature() -> RenderError {
    RenderError::new("lutin-sdl was built without its feature `shaders`")
}
