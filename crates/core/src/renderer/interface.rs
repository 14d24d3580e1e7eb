//! The trait that a backend implements.

use std::sync::Arc;

use super::{Masking, Pass, Program};
use crate::base::{Color, IRect, Image, Pixel, UVec2};

/// A renderer's own number for one of its textures.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TextureId(pub usize);

impl TextureId {
    /// Puts a renderer's texture in the first free slot of its table.
    #[doc(hidden)]
    pub fn store<T>(table: &mut Vec<Option<T>>, texture: T) -> Self {
        if let Some(free) = table.iter().position(Option::is_none) {
            table[free] = Some(texture);
            return Self(free);
        }
        table.push(Some(texture));
        Self(table.len() - 1)
    }

    /// This texture in a renderer's table.
    #[doc(hidden)]
    pub fn find<T>(self, table: &mut [Option<T>]) -> Result<&mut T, RenderError> {
        match table.get_mut(self.0) {
            Some(Some(texture)) => Ok(texture),
            _ => Err(RenderError::new(format!("there is no {self:?}"))),
        }
    }
}

/// What a renderer can do.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Capabilities {
    /// The most texels on a side of a texture. Larger images are split for it. The default is 2048.
    pub max_texture_side: u32,
    /// Whether its driver rasterises on the CPU, where lutin's own software renderer is faster.
    pub is_emulated: bool,
    /// Whether it cannot draw quads correctly, and can only show the software renderer's picture.
    pub shows_only: bool,
    /// Whether it draws a batch's triangles. If not, the software renderer draws each picture that has a mesh.
    pub draws_triangles: bool,
    /// Whether it draws a batch's [patches](super::Patch). If not, it is given circles, arcs and polygons as rows of quads.
    pub draws_patches: bool,
    /// Whether it draws with the software renderer itself, so that there is no call for a second one.
    #[doc(hidden)]
    pub is_software: bool,
}

impl Default for Capabilities {
    fn default() -> Self {
        Self {
            max_texture_side: 2048,
            is_emulated: false,
            shows_only: false,
            draws_triangles: false,
            draws_patches: false,
            is_software: false,
        }
    }
}

/// Why a renderer could not do what it was asked.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct RenderError(String);

impl RenderError {
    /// An error with this cause.
    pub fn new(cause: impl ToString) -> Self {
        Self(cause.to_string())
    }

    /// Fails unless a pass is of the size of the layer that it is for.
    #[doc(hidden)]
    pub fn check_layer(size: UVec2, pass: &Pass) -> Result<(), Self> {
        if pass.size == size {
            Ok(())
        } else {
            Err(Self(format!("a pass of {} is not for a layer of {size}", pass.size)))
        }
    }

    /// Fails unless `pixels` exactly fill an `area` that is inside a texture of `size` and not empty.
    #[doc(hidden)]
    pub fn check_write(size: UVec2, area: IRect, pixels: &[Pixel]) -> Result<(), Self> {
        let is_inside = area.intersection(IRect::from_size(size)) == area;
        let count = pixels.len();
        if is_inside && !area.is_empty() && count as u64 == area.count() {
            return Ok(());
        }
        Err(Self(format!("{count} pixels do not fill {area:?} of a {}×{} texture", size.x, size.y)))
    }
}

/// Draws batched quads into a target of the canvas's logical size. All pixels are premultiplied, and rows run from
/// the top.
pub trait Renderer {
    /// What it can do.
    fn capabilities(&self) -> Capabilities {
        Capabilities::default()
    }

    /// Makes a texture. Only texels that were since written will be drawn.
    fn create_texture(&mut self, size: UVec2) -> Result<TextureId, RenderError>;

    /// Writes an area inside a texture, row by row.
    fn update_texture(
        &mut self,
        texture: TextureId,
        area: IRect,
        pixels: &[Pixel],
    ) -> Result<(), RenderError>;

    /// Frees a texture. Its id may be used again.
    fn free_texture(&mut self, texture: TextureId);

    /// Gives the target the pass's size, clears it and draws the quads in order.
    fn draw(&mut self, pass: &Pass) -> Result<(), RenderError>;

    /// The size and the pixels of the target as it was last drawn.
    fn read_pixels(&mut self) -> Result<(UVec2, Vec<Pixel>), RenderError>;

    /// Gives the target this size and these pixels, row by row. It is how the software renderer's picture is shown.
    fn write_pixels(&mut self, size: UVec2, pixels: &[Pixel]) -> Result<(), RenderError>;

    /// Shows the target in `viewport`, in the window's physical pixels, scaled without smoothing and with black around.
    fn present(&mut self, viewport: IRect) -> Result<(), RenderError>;

    /// Makes a layer: a texture that can be drawn into. It is shown and freed as any texture is.
    fn create_layer(&mut self, size: UVec2) -> Result<TextureId, RenderError>;

    /// Clears a layer and draws a pass of its size in it, which does not show that layer. It may spoil the target.
    fn draw_layer(&mut self, layer: TextureId, pass: &Pass) -> Result<(), RenderError>;

    /// Masks a part of a layer. It may spoil the target.
    fn mask_layer(&mut self, layer: TextureId, masking: &Masking) -> Result<(), RenderError>;

    /// Gets ready to draw batches with a shader. It is called before each picture that has it, so keep what is compiled.
    /// If it fails, as it does by default, the software renderer draws that picture.
    fn prepare_shader(&mut self, program: &Arc<dyn Program>) -> Result<(), RenderError> {
        let _ = program;
        Err(RenderError::new("this renderer runs no shaders"))
    }
}

impl dyn Renderer + '_ {
    /// The target as it was last drawn, with straight alpha.
    pub fn read_image(&mut self) -> Result<Image, RenderError> {
        let (size, mut pixels) = self.read_pixels()?;
        for pixel in &mut pixels {
            *pixel = bytemuck::cast(Color::from_premultiplied(*pixel));
        }
        Image::from_rgba(size, pixels.into_flattened()).map_err(RenderError::new)
    }
}
