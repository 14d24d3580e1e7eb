//! Which pixels a triangle covers, and how its corners' numbers run across them.
//!
//! Coverage is worked out in whole sixteenths of a pixel, so two triangles that share an edge share no pixel and leave no
//! gap.

use std::ops::Range;

use lutin_core::render::{Corner, Ramp, Triangle};
use lutin_core::{IRect, IVec2, Rect, Vec2};

const SUBPIXELS: i64 = Corner::SUBPIXELS as i64;
/// Pixels from the target within which no product overflows.
const FARTHEST: f32 = 1e7;

/// A triangle that has an area.
pub(crate) struct Coverage {
    /// Clockwise, in sixteenths of a pixel.
    points: [[i64; 2]; 3],
    /// In the same order.
    pub corners: Triangle,
    /// Twice its area, in square sixteenths.
    double_area: i64,
    /// The pixels around it.
    pub bounds: IRect,
}

pub(crate) fn bounds(triangle: &Triangle) -> Rect {
    Rect::around(triangle.map(|corner| corner.point))
}

impl Coverage {
    pub fn new(mut corners: Triangle) -> Option<Self> {
        if !corners.iter().all(|corner| corner.point.abs().cmplt(Vec2::splat(FARTHEST)).all()) {
            return None;
        }
        let mut points =
            corners.map(|corner| (corner.point * Corner::SUBPIXELS).to_array().map(|side| side as i64));
        let [a, b, c] = points;
        let signed_area = (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);
        if signed_area < 0 {
            points.swap(1, 2);
            corners.swap(1, 2);
        }
        let bounds = bounds(&corners).round_out();
        (signed_area != 0).then_some(Self { points, corners, double_area: signed_area.abs(), bounds })
    }

    /// The columns among `limits` that it covers in a row.
    pub fn span(&self, row: i32, limits: Range<i32>) -> Range<i32> {
        let y = i64::from(row) * SUBPIXELS + SUBPIXELS / 2;
        let (mut start, mut end) = (i64::from(limits.start), i64::from(limits.end));
        for edge in 0..3 {
            let [from, to] = [self.points[edge], self.points[(edge + 1) % 3]];
            let [across, down] = [to[0] - from[0], to[1] - from[1]];
            // Column x is inside this edge if `at_zero − step × x` is positive, or is zero on a top or a left edge.
            let at_zero = across * (y - from[1]) - down * (SUBPIXELS / 2 - from[0]);
            let step = down * SUBPIXELS;
            match down {
                1.. => end = end.min((at_zero - 1).div_euclid(step) + 1),
                ..0 => start = start.max(-at_zero.div_euclid(-step)),
                0 if at_zero < 0 || (at_zero == 0 && across < 0) => return 0..0,
                0 => {}
            }
        }
        if start < end { start as i32..end as i32 } else { 0..0 }
    }

    /// A number that each corner has, from the centre of the pixel `origin`.
    pub fn ramp(&self, origin: IVec2, of_corner: impl Fn(&Corner) -> f32) -> Ramp {
        let [first, second, third] = self.corners.each_ref().map(|corner| f64::from(of_corner(corner)));
        let [a, b, c] = self.points.map(|point| point.map(|side| side as f64 / SUBPIXELS as f64));
        let area = self.double_area as f64 / (SUBPIXELS * SUBPIXELS) as f64;
        let across = ((second - first) * (c[1] - a[1]) - (third - first) * (b[1] - a[1])) / area;
        let down = ((third - first) * (b[0] - a[0]) - (second - first) * (c[0] - a[0])) / area;
        let start =
            first + across * (f64::from(origin.x) + 0.5 - a[0]) + down * (f64::from(origin.y) + 0.5 - a[1]);
        Ramp { start: start as f32, across: across as f32, down: down as f32 }
    }
}

#[cfg(test)]
mod tests {
    use lutin_core::{Rng, vec2};

    use super::*;

    #[test]
    fn a_fan_covers_each_pixel_of_its_square_once() {
        let mut rng = Rng::new(3);
        let square = [vec2(0.5, 0.5), vec2(12.5, 0.5), vec2(12.5, 12.5), vec2(0.5, 12.5)];
        for _ in 0..300 {
            // On half pixels, edges pass through many centres.
            let hub = vec2(rng.range(1..=25) as f32, rng.range(1..=25) as f32) / 2.0;
            let mut counts = [[0; 14]; 14];
            for side in 0..4 {
                let mut points = [hub, square[side], square[(side + 1) % 4]];
                points.swap(0, rng.range(0..3));
                let Some(coverage) =
                    Coverage::new(points.map(|point| Corner::new(point, Vec2::ZERO, [0; 4])))
                else {
                    continue;
                };
                for (y, row) in (0..).zip(&mut counts) {
                    coverage.span(y, 0..14).for_each(|x| row[x as usize] += 1);
                }
            }
            let expected: [[i32; 14]; 14] =
                std::array::from_fn(|y| std::array::from_fn(|x| i32::from(x < 12 && y < 12)));
            assert_eq!(counts, expected, "{hub}");
        }
    }
}
