//! Drawing into an image.

use lutin_core::render::{DrawList, Moment, Painter, RenderError};
use lutin_core::{Canvas, Color, Image, UVec2};

use crate::SoftRenderer;

/// Draws anything, a whole map included, into a new image with true alpha. It fails only if the size is too large.
///
/// A mistake in drawing, such as a misspelt layer, stays with the image, and is a warning wherever that is drawn.
///
/// ```
/// # use lutin_core::*;
/// let sign = lutin_soft::bake(uvec2(40, 13), |canvas| canvas.text("Exit", Vec2::ZERO, &TextStyle::new()))?;
/// assert!(sign.pixels().contains(&Color::WHITE) && sign.pixels().contains(&Color::TRANSPARENT));
/// # Ok::<(), render::RenderError>(())
/// ```
pub fn bake(size: UVec2, draw: impl FnOnce(&mut Canvas)) -> Result<Image, RenderError> {
    let mut list = DrawList::new();
    list.begin(size, Color::TRANSPARENT);
    list.record(Moment::STILL, draw);
    let warnings = std::iter::from_fn(|| list.take_warning()).collect();

    let mut renderer = SoftRenderer::new();
    Painter::new().paint(&list, &mut renderer)?;
    Ok(renderer.target.into_image()?.with_warnings(warnings))
}
