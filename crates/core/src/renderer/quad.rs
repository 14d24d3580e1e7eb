//! What a renderer is asked to draw.

use std::mem::swap;
use std::ops::Range;

use super::triangle::TEXEL_NUDGE;
use super::{Patch, Shading, TextureId, Triangle};
use crate::base::{Flip, IRect, IVec2, Pixel, Rect, UVec2, Vec2, vec2};

/// How a source pixel `s` (a texel times the tint) is laid on a target pixel `d`. Each equation holds for all four
/// premultiplied channels, from 0 to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Blend {
    /// `s + d × (1 − s.alpha)`: in front.
    #[default]
    Alpha,
    /// `min(s + d, 1)`: light.
    Add,
    /// `s × d + d × (1 − s.alpha)`: shade.
    Multiply,
}

/// A part of a texture, laid on a rectangle of the target. A target pixel shows the texel under its centre.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[repr(C)]
pub struct Quad {
    /// Where it goes before it turns, in whole pixels unless it does. It may reach outside the target.
    pub dest: Rect,
    /// Left, top, width and height in texels. It is inside the texture and not empty.
    pub source: [u16; 4],
    /// Multiplies each texel.
    pub tint: Pixel,
    /// Clockwise about the middle of `dest`, in radians.
    pub rotation: f32,
    /// How the source lies on `dest`.
    pub flip: Flip,
}

impl Quad {
    /// A plain copy.
    #[inline]
    pub fn new(source: IRect, dest: Rect) -> Self {
        let source = [source.min.x as u16, source.min.y as u16, source.size.x as u16, source.size.y as u16];
        Self { dest, source, tint: [255; 4], rotation: 0.0, flip: Flip::NONE }
    }

    /// The corners on the target, clockwise from the top left of `dest`.
    #[inline]
    pub fn corners(&self) -> [Vec2; 4] {
        if self.rotation == 0.0 {
            return self.dest.corners();
        }
        let center = self.dest.center();
        let turn = Vec2::from_angle(self.rotation);
        self.dest.corners().map(|corner| center + turn.rotate(corner - center))
    }

    /// The point of the texture, in texels, at each of the [`corners`](Self::corners). They are nudged so that a GPU's
    /// nearest filter takes the texels that the reference takes, and none from outside the source.
    #[inline]
    pub fn texels(&self) -> [Vec2; 4] {
        let source = self.source_rect().as_rect();
        let mut min = source.min;
        let mut max = source.max();
        let pixels = self.flip.size(self.dest.size);
        if self.rotation != 0.0 {
            min += TEXEL_NUDGE;
            max -= TEXEL_NUDGE;
        } else if pixels != source.size {
            // Pixel centres fall on multiples of 1 ÷ (2 × pixels) texels; half of that lifts them off texel edges.
            let nudge = 0.25 / pixels;
            min += nudge;
            max += nudge;
        }
        self.flipped_corners(min, max)
    }

    /// The corners of a box, in the order in which its flip lays them on the quad's own.
    #[inline]
    pub(super) fn flipped_corners(&self, min: Vec2, max: Vec2) -> [Vec2; 4] {
        let mut top_left = min;
        let mut top_right = vec2(max.x, min.y);
        let mut bottom_right = max;
        let mut bottom_left = vec2(min.x, max.y);
        if self.flip.diagonal {
            swap(&mut top_right, &mut bottom_left);
        }
        if self.flip.x {
            swap(&mut top_left, &mut top_right);
            swap(&mut bottom_left, &mut bottom_right);
        }
        if self.flip.y {
            swap(&mut top_left, &mut bottom_left);
            swap(&mut top_right, &mut bottom_right);
        }
        [top_left, top_right, bottom_right, bottom_left]
    }

    /// The box around it.
    #[inline(always)]
    pub(crate) fn reach(&self) -> Rect {
        if self.rotation == 0.0 { self.dest } else { Rect::around(self.corners()) }
    }

    /// This quad with its source moved. The sum wraps, so a shift can always be undone.
    #[inline(always)]
    pub(crate) fn shifted(self, by: impl Into<Shift>) -> Self {
        let [x, y, width, height] = self.source;
        let corner = (u32::from(x) | u32::from(y) << 16).wrapping_add(by.into().0);
        Self { source: [corner as u16, (corner >> 16) as u16, width, height], ..self }
    }

    #[inline]
    pub(crate) fn source_rect(&self) -> IRect {
        let [x, y, width, height] = self.source;
        IRect::new(x.into(), y.into(), width.into(), height.into())
    }
}

/// Some texels across and down as one number, x + y × 2¹⁶, so that moving a source is one addition.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Shift(u32);

impl Shift {
    pub const NONE: Self = Self(0);
}

impl From<IVec2> for Shift {
    #[inline(always)]
    fn from(by: IVec2) -> Self {
        Self(by.x.cast_unsigned().wrapping_add(by.y.cast_unsigned() << 16))
    }
}

/// A run of quads, of triangles or of patches that share a texture, a blend, a clip rectangle and a shader.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Batch {
    /// Which of the pass's quads. There may be any number.
    pub quads: Range<usize>,
    /// Which of the pass's triangles. A batch that has any has no quads. Only a renderer that
    /// [draws triangles](super::Capabilities::draws_triangles) is given them.
    pub triangles: Range<usize>,
    /// Which of the pass's patches. A batch that has any has no quads, triangles or shading. Only a renderer that
    /// [draws patches](super::Capabilities::draws_patches) is given them.
    pub patches: Range<usize>,
    /// What they show.
    pub texture: TextureId,
    /// How they are laid on.
    pub blend: Blend,
    /// The only pixels that they may change. It is inside the target and not empty.
    pub clip: IRect,
    /// Which of the pass's shadings. Only a renderer that [takes its program](super::Renderer::prepare_shader) is given
    /// one.
    pub shading: Option<usize>,
}

impl Batch {
    /// A batch with [`Blend::Alpha`].
    pub fn new(quads: Range<usize>, texture: TextureId, clip: IRect) -> Self {
        Self { quads, triangles: 0..0, patches: 0..0, texture, blend: Blend::Alpha, clip, shading: None }
    }
}

/// One whole picture.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Pass<'a> {
    /// The size of the target in pixels; never zero.
    pub size: UVec2,
    /// What the target is filled with first.
    pub clear: Pixel,
    /// The batches, in the order in which they are drawn.
    pub batches: &'a [Batch],
    /// The quads of all batches, in the same order. For a renderer that draws patches, some may be in no batch.
    pub quads: &'a [Quad],
    /// The triangles of all batches, in the same order.
    pub triangles: &'a [Triangle],
    /// The patches of all batches, in the same order.
    pub patches: &'a [Patch],
    /// The shaders that the batches name.
    pub shadings: &'a [Shading],
}

impl<'a> Pass<'a> {
    /// A picture of these quads.
    pub fn new(size: UVec2, clear: Pixel, batches: &'a [Batch], quads: &'a [Quad]) -> Self {
        Self { size, clear, batches, quads, triangles: &[], patches: &[], shadings: &[] }
    }
}
