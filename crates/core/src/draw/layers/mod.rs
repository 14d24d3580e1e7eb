//! Off-screen layers: drawing several things as one. [`recorded`] keeps the layers of a picture, and [`pages`] finds
//! each a texture to be painted in.

pub(super) mod pages;
pub(super) mod recorded;

use self::recorded::{Contents, Mask};
use crate::base::{Color, Rect, Vec2};
use crate::draw::Canvas;
use crate::renderer::Blend;

/// How a [`layer`](Canvas::layer) is laid down. The canvas's own tint and blend apply too.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LayerStyle {
    opacity: f32,
    tint: Color,
    blend: Option<Blend>,
    /// In pixels of the canvas.
    offset: Vec2,
    cuts_out: bool,
}

impl Default for LayerStyle {
    fn default() -> Self {
        Self::new()
    }
}

impl LayerStyle {
    /// Just as it was drawn.
    pub const fn new() -> Self {
        Self { opacity: 1.0, tint: Color::WHITE, blend: None, offset: Vec2::ZERO, cuts_out: false }
    }

    /// From 0, which is unseen, to 1.
    #[must_use]
    pub const fn opacity(self, opacity: f32) -> Self {
        Self { opacity, ..self }
    }

    /// Multiplied by this colour.
    #[must_use]
    pub const fn tint(self, tint: Color) -> Self {
        Self { tint, ..self }
    }

    /// Laid on with this blend.
    #[must_use]
    pub const fn blend(self, blend: Blend) -> Self {
        Self { blend: Some(blend), ..self }
    }

    /// Moved by some pixels of the canvas. What was outside the canvas is not in the layer.
    #[must_use]
    pub const fn offset(self, offset: Vec2) -> Self {
        Self { offset, ..self }
    }

    /// With its mask cut out of it, as a hole.
    #[must_use]
    pub const fn cut_out(self) -> Self {
        Self { cuts_out: true, ..self }
    }
}

/// Quads that were drawn and taken off the canvas again.
struct Taken {
    contents: Contents,
    /// All that they cover, within the clip.
    bounds: Rect,
}

impl Canvas<'_> {
    /// Draws what `draw` draws off screen, and lays that down as one picture, so that overlapping sprites fade as one.
    /// It is ordered as a [`flattened`](Self::flattened) group is. It is only as large as what is in it, and its
    /// [background](Self::set_background) is its own.
    ///
    /// ```
    /// # use lutin_core::{*, effects::*};
    /// let picture = lutin_soft::bake(uvec2(3, 1), |canvas| {
    ///     canvas.layer(LayerStyle::new().opacity(0.5), |layer| {
    ///         layer.rect(Rect::new(0.0, 0.0, 2.0, 1.0), Color::WHITE);
    ///         layer.rect(Rect::new(1.0, 0.0, 2.0, 1.0), Color::WHITE);
    ///     });
    /// })?;
    /// assert_eq!(picture.pixels(), [Color::WHITE.faded(0.5); 3]);
    /// # Ok::<(), render::RenderError>(())
    /// ```
    pub fn layer(&mut self, style: LayerStyle, draw: impl FnOnce(&mut Canvas)) {
        let taken = self.take(draw);
        self.lay(style, taken, None);
    }

    /// A [`layer`](Self::layer) that shows only where `mask` draws, and as strongly as its alpha; or with
    /// [`cut_out`](LayerStyle::cut_out), only where it does not.
    pub fn masked_layer(
        &mut self,
        style: LayerStyle,
        mask: impl FnOnce(&mut Canvas),
        draw: impl FnOnce(&mut Canvas),
    ) {
        let mask = self.take(mask);
        let mut taken = self.take(draw);
        if !style.cuts_out {
            taken.bounds = taken.bounds.intersection(mask.bounds);
        }
        self.lay(style, taken, Some(Mask { contents: mask.contents, cuts_out: style.cuts_out }));
    }

    /// Draws in plain paint on a background of its own, and moves the result to the list's layers.
    fn take(&mut self, draw: impl FnOnce(&mut Canvas)) -> Taken {
        let start = self.list.quads.len();
        let outer_background = std::mem::replace(&mut self.list.background, Color::TRANSPARENT);
        let mut plain = self.scope();
        plain.set_tint(Color::WHITE);
        plain.set_blend(Blend::Alpha);
        plain.flattened(draw);
        let background = std::mem::replace(&mut self.list.background, outer_background);

        let reaches = self.list.quads[start..].iter().map(|quad| quad.reach());
        let covered = reaches.reduce(Rect::union).unwrap_or_default();
        let bounds = if background.a > 0 { self.pen.clip } else { covered.intersection(self.pen.clip) };
        Taken { contents: self.list.take_from(start, background), bounds }
    }

    fn lay(&mut self, style: LayerStyle, taken: Taken, mask: Option<Mask>) {
        if style.opacity.is_nan() {
            return self.warn("a layer's opacity must not be NaN");
        }
        if !style.offset.is_finite() {
            return self.warn("a layer's offset must not be NaN or infinite");
        }
        let foot = taken.contents.foot;
        let Some(layer) = self.list.add_fine_layer(taken.contents, mask, taken.bounds) else { return };
        let mut canvas = self.scope();
        if let Some(blend) = style.blend {
            canvas.set_blend(blend);
        }
        let offset = canvas.snap_finely(style.offset);
        canvas.push_layer(layer, offset, style.tint.faded(style.opacity.clamp(0.0, 1.0)), foot);
    }
}
