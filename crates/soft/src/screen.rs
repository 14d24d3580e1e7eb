//! Copying a picture to a window's own pixels.

use lutin_core::render::Pixel;
use lutin_core::{IRect, UVec2};

use crate::surface::Surface;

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
    /// Stretches a picture over `viewport`, and makes the rest black. Inlined, so that the compiler vectorises it for
    /// each instruction set.
    #[inline(always)]
    pub(crate) fn show(self, picture: &Surface, viewport: IRect) {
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
                for (pixel, &source) in shown.iter_mut().zip(&row[under_center(seen.min.x, 0)..]) {
                    *pixel = blue_first(source);
                }
            }
        }
    }
}

/// Plainly `[blue, green, red, 255]`. As a word, it is one shuffle for a whole vector.
#[inline(always)]
fn blue_first(pixel: Pixel) -> Pixel {
    (u32::from_le_bytes(pixel).swap_bytes() >> 8 | 0xff00_0000).to_le_bytes()
}

#[cfg(test)]
mod tests {
    use lutin_core::uvec2;

    use super::*;

    #[test]
    fn a_picture_is_stretched_cut_and_framed() {
        let mut picture = Surface::target(uvec2(2, 2)).unwrap();
        picture.write(IRect::new(0, 0, 2, 2), &[1, 2, 3, 4].map(|red| [red, 0, 9, 255])).unwrap();
        let reds = |viewport: IRect| {
            let mut pixels = [[7; 4]; 15];
            Screen { pixels: &mut pixels, size: uvec2(4, 3), stride: 5 }.show(&picture, viewport);
            pixels.map(|[_, _, red, _]| red)
        };
        assert_eq!(reds(IRect::new(1, 1, 2, 2)), [0, 0, 0, 0, 7, 0, 1, 2, 0, 7, 0, 3, 4, 0, 7]);
        assert_eq!(reds(IRect::new(-1, 0, 4, 4)), [1, 2, 2, 0, 7, 1, 2, 2, 0, 7, 3, 4, 4, 0, 7]);
        assert_eq!(reds(IRect::new(-1, 2, 2, 2)), [0, 0, 0, 0, 7, 0, 0, 0, 0, 7, 2, 0, 0, 0, 7]);
    }
}
