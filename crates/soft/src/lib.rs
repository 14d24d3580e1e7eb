//! lutin's renderer on the CPU. It needs no window, gives the same bytes on every machine, and is what the other
//! renderers are checked against.
//!
//! Its rounding is part of the replay format: each product of two channels is a × b ÷ 255 to the nearest.

mod blend;
mod raster;
mod surface;

use lutin_core::render::{
    Capabilities, DrawList, Moment, Painter, Pass, Pixel, RenderError, Renderer, TextureId,
};
use lutin_core::{Canvas, Color, IRect, Image, UVec2};

use crate::raster::Rasterizer;
use crate::surface::Surface;

/// A [`Renderer`] that draws into memory.
#[derive(Debug, Default)]
pub struct SoftRenderer {
    textures: Vec<Option<Surface>>,
    target: Surface,
    rasterizer: Rasterizer,
}

impl SoftRenderer {
    /// A renderer with no textures.
    pub fn new() -> Self {
        Self::default()
    }

    /// The size and the pixels of the last picture, without a copy.
    pub fn pixels(&self) -> (UVec2, &[Pixel]) {
        (self.target.size(), self.target.pixels())
    }

    fn resize(&mut self, size: UVec2) -> Result<(), RenderError> {
        if self.target.size() != size {
            self.target = Surface::target(size)?;
        }
        Ok(())
    }
}

impl Renderer for SoftRenderer {
    fn capabilities(&self) -> Capabilities {
        // No image is ever split, so no limit of a device can show in the reference picture.
        let mut capabilities = Capabilities::default();
        capabilities.max_texture_side = Image::MAX_SIDE;
        capabilities
    }

    fn create_texture(&mut self, size: UVec2) -> Result<TextureId, RenderError> {
        Ok(TextureId::store(&mut self.textures, Surface::texture(size)?))
    }

    fn update_texture(
        &mut self,
        texture: TextureId,
        area: IRect,
        pixels: &[Pixel],
    ) -> Result<(), RenderError> {
        texture.find(&mut self.textures)?.write(area, pixels)
    }

    fn free_texture(&mut self, texture: TextureId) {
        self.textures.get_mut(texture.0).map(Option::take);
    }

    fn draw(&mut self, pass: &Pass) -> Result<(), RenderError> {
        self.resize(pass.size)?;
        self.target.fill(pass.clear);
        for batch in pass.batches {
            let texture = batch.texture.find(&mut self.textures)?;
            for quad in &pass.quads[batch.quads.clone()] {
                self.rasterizer.draw(quad, batch, texture, &mut self.target);
            }
        }
        Ok(())
    }

    fn read_pixels(&mut self) -> Result<(UVec2, Vec<Pixel>), RenderError> {
        Ok((self.target.size(), self.target.pixels().to_vec()))
    }

    fn write_pixels(&mut self, size: UVec2, pixels: &[Pixel]) -> Result<(), RenderError> {
        self.resize(size)?;
        self.target.write(IRect::from_size(size), pixels)
    }

    /// There is no window to show it in.
    fn present(&mut self, _viewport: IRect) -> Result<(), RenderError> {
        Ok(())
    }
}

/// Draws anything, a whole map included, into a new image with true alpha. It fails only if the size is too large.
///
/// ```
/// # use lutin_core::*;
/// let sign = lutin_soft::bake(uvec2(40, 13), |canvas| canvas.text("Exit", Vec2::ZERO, &TextStyle::new()))?;
/// assert!(sign.pixels().contains(&Color::WHITE) && sign.pixels().contains(&Color::TRANSPARENT));
/// # Ok::<(), render::RenderError>(())
/// ```
pub fn bake(size: UVec2, draw: impl FnOnce(&mut Canvas)) -> Result<Image, RenderError> {
    let (mut list, mut renderer) = (DrawList::new(), SoftRenderer::new());
    list.begin(size, Color::TRANSPARENT);
    list.record(Moment::STILL, draw);
    Painter::new().paint(&list, &mut renderer)?;
    renderer.target.into_image()
}
