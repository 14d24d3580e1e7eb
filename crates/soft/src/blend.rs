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
    #[inline(always)]
    pub fn row(&mut self, y: usize) -> (&[Pixel], &mut [Pixel]) {
        let start = self.first_texel.wrapping_add_signed(self.texel_step * y as isize);
        (&self.texels[start..][..self.width], &mut self.target[y * self.target_step..][..self.width])
    }
}

/// Something that blends blocks.
pub(crate) trait Blender: Copy {
    fn blend(self, block: Block);
}

#[derive(Clone, Copy)]
pub(crate) struct Scalar;

impl Blender for Scalar {
    fn blend(self, mut block: Block) {
        let Block { is_mirrored, tint, blend, .. } = block;
        for y in 0..block.height {
            let (texels, target) = block.row(y);
            for (x, under) in target.iter_mut().enumerate() {
                *under = blend_pixel(
                    texels[if is_mirrored { texels.len() - 1 - x } else { x }],
                    *under,
                    tint,
                    blend,
                );
            }
        }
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
