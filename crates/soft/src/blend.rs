//! The blend equations, a pixel at a time. This is the reference that the vector kernels must equal to the byte.

use lutin_core::Blend;
use lutin_core::render::Pixel;

/// Some rows of texels, and the rows of the target that they are laid on.
pub(crate) struct Block<'a> {
    pub texels: &'a [Pixel],
    /// Where the first row starts in `texels`, and the step to the next, which may be zero or negative.
    pub first_texel: usize,
    pub texel_step: isize,
    /// From the first pixel to at least the last.
    pub target: &'a mut [Pixel],
    pub target_step: usize,
    pub width: usize,
    pub height: usize,
    /// Whether each row of texels is laid from right to left.
    pub is_mirrored: bool,
    pub tint: Pixel,
    pub blend: Blend,
}

impl Block<'_> {
    /// Whether it is alpha blending with no tint.
    #[inline(always)]
    pub fn is_plain(&self) -> bool {
        self.tint == [255; 4] && self.blend == Blend::Alpha
    }
    /// Calls `visit` with each row of texels and the row of the target under it.
    #[inline(always)]
    #[expect(unsafe_code)]
    pub fn for_each_row(self, mut visit: impl FnMut(&[Pixel], &mut [Pixel])) {
        let Self { texels, first_texel, texel_step, target, target_step, width, height, .. } = self;
        let Some(last) = height.checked_sub(1) else { return };
        let last_texel = isize::try_from(last)
            .ok()
            .and_then(|last| first_texel.checked_add_signed(texel_step.checked_mul(last)?));
        let fits = |start: Option<usize>, length: usize| {
            start.is_some_and(|start| start <= length && width <= length - start)
        };
        assert!(
            fits(Some(first_texel), texels.len())
                && fits(last_texel, texels.len())
                && fits(last.checked_mul(target_step), target.len())
        );
        let (mut from, mut to) = (first_texel, 0_usize);
        for _ in 0..height {
            // SAFETY: each row starts between the first row's start and the last's, and both of those rows were just
            // checked to fit. Checking every row would cost as much as blending it.
            unsafe {
                visit(texels.get_unchecked(from..from + width), target.get_unchecked_mut(to..to + width))
            };
            (from, to) = (from.wrapping_add_signed(texel_step), to.wrapping_add(target_step));
        }
    }
}

/// Something that blends blocks.
pub(crate) trait Blender: Copy {
    /// Blends any block, from anywhere.
    fn blend_any(self, block: Block);

    /// The same, for a caller that is compiled for the blender's instructions and can have the usual case inlined.
    #[inline(always)]
    fn blend(self, block: Block) {
        self.blend_any(block);
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Scalar;

impl Blender for Scalar {
    fn blend_any(self, block: Block) {
        let Block { is_mirrored, tint, blend, .. } = block;
        block.for_each_row(|texels, target| {
            for (x, under) in target.iter_mut().enumerate() {
                *under = blend_pixel(
                    texels[if is_mirrored { texels.len() - 1 - x } else { x }],
                    *under,
                    tint,
                    blend,
                );
            }
        });
    }
}

/// a × b ÷ 255, to the nearest.
fn multiply(a: u8, b: u8) -> u8 {
    ((u16::from(a) * u16::from(b) + 127) / 255) as u8
}

fn blend_pixel(texel: Pixel, under: Pixel, tint: Pixel, blend: Blend) -> Pixel {
    let source: Pixel = std::array::from_fn(|channel| multiply(texel[channel], tint[channel]));
    std::array::from_fn(|channel| {
        let (s, d) = (source[channel], under[channel]);
        match blend {
            Blend::Add => s.saturating_add(d),
            Blend::Multiply => multiply(s, d).saturating_add(multiply(d, 255 - source[3])),
            _ => s.saturating_add(multiply(d, 255 - source[3])),
        }
    })
}
