//! Copying a picture to a window's own pixels.

use fearless_simd::prelude::*;
use lutin_core::render::Pixel;
use lutin_core::{IRect, UVec2};

use crate::surface::Surface;
use crate::vector::native;

const BLACK: Pixel = [0, 0, 0, 255];

/// A window's pixels, each blue, green, red and alpha.
#[derive(Debug)]
pub struct Screen<'a> {
    /// Row by row.
    pub pixels: &'a mut [Pixel],
    /// In pixels.
    pub size: UVec2,
    /// Pixels from one row to the next.
    pub stride: usize,
}

impl Screen<'_> {
    /// Stretches a picture over `viewport`, and makes the rest black. Inlined, so that it is compiled once for each
    /// instruction set.
    #[inline(always)]
    pub(crate) fn show(self, simd: impl Simd, picture: &Surface, viewport: IRect) {
        let Self { pixels, size, stride } = self;
        let seen = if picture.size().min_element() == 0 {
            IRect::default()
        } else {
            viewport.intersection(IRect::from_size(size))
        };
        let under_center = |pixel: i32, axis: usize| {
            let along = u64::from(pixel.abs_diff(viewport.min[axis]));
            ((2 * along + 1) * u64::from(picture.size()[axis]) / (2 * u64::from(viewport.size[axis])))
                as usize
        };
        let is_stretched = viewport.size.x != picture.size().x;
        let columns: Vec<usize> =
            (seen.min.x..seen.max().x).filter(|_| is_stretched).map(|x| under_center(x, 0)).collect();

        let width = size.x as usize;
        for y in 0..size.y as i32 {
            let start = y as usize * stride;
            if !seen.contains(seen.min.with_y(y)) {
                pixels[start..start + width].fill(BLACK);
                continue;
            }
            let line = under_center(y, 1);
            if y > seen.min.y && line == under_center(y - 1, 1) {
                pixels.copy_within(start - stride..start - stride + width, start);
                continue;
            }
            let (left, rest) = pixels[start..start + width].split_at_mut(seen.min.x as usize);
            let (shown, right) = rest.split_at_mut(seen.size.x as usize);
            left.fill(BLACK);
            right.fill(BLACK);
            let row = picture.row(line);
            if is_stretched {
                for (pixel, &column) in shown.iter_mut().zip(&columns) {
                    *pixel = blue_first(row[column]);
                }
            } else {
                copy_blue_first(simd, shown, &row[under_center(seen.min.x, 0)..][..shown.len()]);
            }
        }
    }
}

/// Plainly `[blue, green, red, 255]`.
#[inline(always)]
fn blue_first(pixel: Pixel) -> Pixel {
    (u32::from_le_bytes(pixel).swap_bytes() >> 8 | 0xff00_0000).to_le_bytes()
}

/// Plainly, `blue_first` of each pixel.
#[inline(always)]
fn copy_blue_first<S: Simd>(simd: S, to: &mut [Pixel], from: &[Pixel]) {
    let lanes = S::u32s::LEN;
    // For each byte, where it comes from in its block of 16.
    let swap = S::u8s::from_fn(simd, |byte| (byte % 16 / 4 * 4 + [2, 1, 0, 3][byte % 4]) as u8);
    let (in_vectors, rest) = to.split_at_mut(to.len() / lanes * lanes);
    for (to, from) in in_vectors.chunks_exact_mut(lanes).zip(from.chunks_exact(lanes)) {
        let swapped = native::load(simd, from).swizzle_dyn_within_blocks(swap);
        native::store::<S>(swapped | u32::from_ne_bytes(BLACK), to);
    }
    for (pixel, &source) in rest.iter_mut().zip(&from[in_vectors.len()..]) {
        *pixel = blue_first(source);
    }
}

#[cfg(test)]
mod tests {
    use fearless_simd::{Level, dispatch};
    use lutin_core::{Rng, uvec2};

    use super::*;
    use crate::vector::tests::{any_bytes, levels};

    #[test]
    fn every_instruction_set_puts_blue_first() {
        let mut rng = Rng::new(1);
        let from: Vec<Pixel> = (0..39).map(|_| any_bytes(&mut rng)).collect();
        let expected: Vec<Pixel> =
            from.iter().map(|&[red, green, blue, _]| [blue, green, red, 255]).collect();
        for level in levels() {
            let mut to = vec![[0; 4]; from.len()];
            dispatch!(level, simd => copy_blue_first(simd, &mut to, &from));
            assert_eq!(to, expected, "on {level:?}");
        }
    }

    #[test]
    fn a_picture_is_stretched_cut_and_framed() {
        let mut picture = Surface::target(uvec2(2, 2)).unwrap();
        picture.write(IRect::new(0, 0, 2, 2), &[1, 2, 3, 4].map(|red| [red, 0, 9, 255])).unwrap();
        let reds = |viewport: IRect| {
            let mut pixels = [[7; 4]; 15];
            let screen = Screen { pixels: &mut pixels, size: uvec2(4, 3), stride: 5 };
            dispatch!(Level::new(), simd => screen.show(simd, &picture, viewport));
            pixels.map(|[_, _, red, _]| red)
        };
        assert_eq!(reds(IRect::new(1, 1, 2, 2)), [0, 0, 0, 0, 7, 0, 1, 2, 0, 7, 0, 3, 4, 0, 7]);
        assert_eq!(reds(IRect::new(-1, 0, 4, 4)), [1, 2, 2, 0, 7, 1, 2, 2, 0, 7, 3, 4, 4, 0, 7]);
        assert_eq!(reds(IRect::new(-1, 2, 2, 2)), [0, 0, 0, 0, 7, 0, 0, 0, 0, 7, 2, 0, 0, 0, 7]);
    }
}
