//! Off-screen layers: drawing several things as one. [`recorded`] keeps the layers of a picture, and [`pages`] finds
//! each a texture to be painted in.

pub(super) mod pages;
pub(super) mod recorded;
mod style;

use self::recorded::{Contents, Mask};
pub use self::style::LayerStyle;
use crate::base::{Color, Rect};
use crate::draw::Canvas;
use crate::renderer::Blend;

/// A layer that was drawn by [`Canvas::capture`], to [lay](Canvas::lay) down any number of times in the same picture.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Captured {
    /// Its number in the list, unless nothing is in it.
    layer: Option<usize>,
    /// The row of the canvas that it stands on.
    foot: f32,
    picture_number: u64,
}

/// Quads that were drawn and taken off the canvas again.
pub(super) struct Taken {
    pub contents: Contents,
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
        let captured = self.capture(draw);
        self.lay(captured, style);
    }

    /// Draws a [`layer`](Self::layer) without laying it down, for a reflection, a shadow or a picture in a picture.
    ///
    /// ```
    /// # use lutin_core::{*, effects::*};
    /// let picture = lutin_soft::bake(uvec2(1, 4), |canvas| {
    ///     let shore = canvas.capture(|layer| layer.rect(Rect::new(0.0, 0.0, 1.0, 1.0), Color::WHITE));
    ///     canvas.lay(shore, LayerStyle::new());
    ///     canvas.lay(shore, LayerStyle::new().stretched(vec2(1.0, -1.0)).about(vec2(0.0, 2.0)));
    /// })?;
    /// assert_eq!(picture.pixels(), [Color::WHITE, Color::TRANSPARENT, Color::TRANSPARENT, Color::WHITE]);
    /// # Ok::<(), render::RenderError>(())
    /// ```
    pub fn capture(&mut self, draw: impl FnOnce(&mut Canvas)) -> Captured {
        let taken = self.take(draw);
        self.keep(taken, None)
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
        let captured = self.keep(taken, Some(Mask { contents: mask.contents, cuts_out: style.cuts_out }));
        self.lay(captured, style);
    }

    /// Draws in plain paint on a background of its own, and moves the result to the list's layers.
    pub(super) fn take(&mut self, draw: impl FnOnce(&mut Canvas)) -> Taken {
        let start = self.list.quads.len();
        let outer_background = std::mem::replace(&mut self.list.background, Color::TRANSPARENT);
        let mut plain = self.scope();
        plain.pen.is_in_layer = true;
        plain.set_tint(Color::WHITE);
        plain.set_blend(Blend::Alpha);
        plain.clear_shader();
        plain.flattened(draw);
        self.list.carry_out_post_processes(start, self.pen.clip);
        let background = std::mem::replace(&mut self.list.background, outer_background);

        let covered = self.list.covered_from(start).unwrap_or_default();
        let bounds = if background.a > 0 { self.pen.clip } else { covered.intersection(self.pen.clip) };
        Taken { contents: self.list.take_from(start, background), bounds }
    }

    fn keep(&mut self, taken: Taken, mask: Option<Mask>) -> Captured {
        let foot = taken.contents.foot;
        let layer = self.list.add_fine_layer(taken.contents, mask, taken.bounds);
        Captured { layer, foot, picture_number: self.list.picture_number }
    }

    /// Lays down a layer that was [captured](Self::capture) in this picture.
    pub fn lay(&mut self, captured: Captured, style: LayerStyle) {
        let Some(number) = captured.layer else { return };
        if captured.picture_number != self.list.picture_number || number >= self.list.layers.all.len() {
            return self.warn("a captured layer lasts only for its own picture; a KeptLayer lasts longer");
        }
        if let Some(mistake) = style.mistake() {
            return self.warn(mistake);
        }
        let as_drawn = self.list.layers.all[number].quad();
        let quad = self.transformed(as_drawn, &style);
        let mut canvas = self.scope();
        if let Some(blend) = style.blend {
            canvas.set_blend(blend);
        }
        if let Some(shading) = canvas.shading() {
            canvas.set_shading(Some(shading.on_layer(number, as_drawn.dest.size)));
        }
        canvas.push_layer(number, quad, style.tint.faded(style.opacity.clamp(0.0, 1.0)), captured.foot);
    }
}
