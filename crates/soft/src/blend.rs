//! The blend equations, a pixel at a time. This is the reference that the vector kernels must equal to the byte.

use lutin_core::Blend;
use lutin_core::render::Pixel;

use crate::raster::Job;

/// Where alpha is in a pixel, after red, green and blue.
pub(crate) const ALPHA: usize = 3;
/// The tint that changes nothing.
pub(crate) const NO_TINT: Pixel = [255; 4];

/// Some rows of texels, and the rows of the target that they are laid on.
pub(crate) struct Block<'a> {
    pub texels: &'a [Pixel],
    /// Where the first row starts in `texels`.
    pub first_texel: usize,
    /// Texels from one row's start to the next's: zero to repeat a row, and negative to go upwards.
    pub texel_step: isize,
    /// From the first pixel to at least the last.
    pub target: &'a mut [Pixel],
    /// Pixels from one row's start to the next's.
    pub target_step: usize,
    /// In pixels.
    pub width: usize,
    /// In rows.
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
        self.tint == NO_TINT && self.blend == Blend::Alpha
    }

    /// Calls `visit` with each row of texels and the row of the target under it.
    ///
    /// Plainly, each row is `&texels[from..from + width]`. Here only the first row and the last are checked to be in
    /// bounds, since the others lie between them.
    #[inline(always)]
    #[expect(unsafe_code)]
    pub fn for_each_row(self, mut visit: impl FnMut(&[Pixel], &mut [Pixel])) {
        let Self { texels, first_texel, texel_step, target, target_step, width, height, .. } = self;
        let Some(last_row) = height.checked_sub(1) else { return };
        let last_texel_row = row_start(first_texel, texel_step, last_row);
        let last_target_row = last_row.checked_mul(target_step);
        // A start is `None` if working it out overflowed.
        let fits = |start: Option<usize>, length: usize| {
            start.is_some_and(|start| start <= length && width <= length - start)
        };
        assert!(
            fits(Some(first_texel), texels.len())
                && fits(last_texel_row, texels.len())
                && fits(last_target_row, target.len())
        );

        let mut from = first_texel;
        let mut to = 0_usize;
        for _ in 0..height {
            // SAFETY: each row starts between the first row's start and the last's, and both of those rows were just
            // checked to fit.
            unsafe {
                visit(texels.get_unchecked(from..from + width), target.get_unchecked_mut(to..to + width))
            };
            // After the last row these may wrap, and are not used.
            from = from.wrapping_add_signed(texel_step);
            to = to.wrapping_add(target_step);
        }
    }
}

/// `first + row × step`, unless that overflows or is negative.
#[inline(always)]
fn row_start(first: usize, step: isize, row: usize) -> Option<usize> {
    let offset = step.checked_mul(isize::try_from(row).ok()?)?;
    first.checked_add_signed(offset)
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

    /// Draws a quad that is no plain copy, if it has a quicker way than a texel at a time. Returns whether it did.
    fn draw_quickly(self, _job: &mut Job) -> bool {
        false
    }
}

/// The blender that needs no vector instructions.
#[derive(Clone, Copy)]
pub(crate) struct Scalar;

impl Blender for Scalar {
    fn blend_any(self, block: Block) {
        let Block { is_mirrored, tint, blend, .. } = block;
        block.for_each_row(|texels, target| {
            for (x, under) in target.iter_mut().enumerate() {
                let column = if is_mirrored { texels.len() - 1 - x } else { x };
                *under = blend_pixel(texels[column], *under, tint, blend);
            }
        });
    }
}

/// a × b ÷ 255, to the nearest.
pub(crate) fn multiply(a: u8, b: u8) -> u8 {
    ((u16::from(a) * u16::from(b) + 127) / 255) as u8
}

fn blend_pixel(texel: Pixel, under: Pixel, tint: Pixel, blend: Blend) -> Pixel {
    let source: Pixel = std::array::from_fn(|channel| multiply(texel[channel], tint[channel]));
    let uncovered = 255 - source[ALPHA];
    std::array::from_fn(|channel| {
        let over = source[channel];
        let under = under[channel];
        match blend {
            Blend::Add => over.saturating_add(under),
            Blend::Multiply => multiply(over, under).saturating_add(multiply(under, uncovered)),
            _ => over.saturating_add(multiply(under, uncovered)),
        }
    })
}
