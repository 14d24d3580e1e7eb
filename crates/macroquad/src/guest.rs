//! Drawing into a macroquad loop that is not lutin's.

use lutin_core::render::{DrawList, Moment, Painter, RenderError};
use lutin_core::{Canvas, Color, UVec2};
use lutin_runner::backend::print_warning;

use crate::renderer::MacroquadRenderer;

/// Draws maps and sprites among your own macroquad drawing. It never clears or presents. Make it, and use it, inside
/// macroquad's main function; the example `in_macroquad` is a whole program.
#[derive(Debug)]
pub struct Guest {
    renderer: MacroquadRenderer,
    list: DrawList,
    painter: Painter,
}

impl Guest {
    /// A guest that has uploaded nothing.
    pub fn new() -> Result<Self, RenderError> {
        Ok(Self {
            renderer: MacroquadRenderer::over_window()?,
            list: DrawList::new(),
            painter: Painter::new(),
        })
    }

    /// Draws over what you have drawn so far, on a canvas of `size` that is stretched over the whole window, whatever
    /// macroquad's camera. With `screen_width()` and `screen_height()` as the size, its pixels are macroquad's.
    ///
    /// A mistake in drawing, such as naming a layer that the map lacks, is printed to standard error once.
    pub fn draw(
        &mut self,
        size: UVec2,
        moment: Moment,
        draw: impl FnOnce(&mut Canvas),
    ) -> Result<(), RenderError> {
        self.list.begin(size, Color::TRANSPARENT);
        self.list.record(moment, draw);
        while let Some(warning) = self.list.take_warning() {
            print_warning(&warning);
        }
        // What the host has drawn so far must lie under this.
        crate::gl::flush();
        self.renderer.expect_canvas(self.list.size());
        self.painter.paint(&self.list, &mut self.renderer)?;
        Ok(())
    }
}
