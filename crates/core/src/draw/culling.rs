//! Whether a quad can be seen. The plain way is to ask whether the box around its corners overlaps the clip.

use glam::Vec4;

use crate::base::{IRect, Rect, Vec2};
use crate::renderer::Quad;

/// Pixels by which rounding may move a corner of a turned quad, with much to spare.
const DOUBT: f32 = 0.5;
/// The size in pixels up to which that holds.
const LARGEST: Vec2 = Vec2::splat(32_768.0);

/// Whether a rectangle has an area, and reaches into the clip once it has turned about its middle.
#[inline(always)]
pub(super) fn shows_in(dest: Rect, rotation: f32, clip: Rect) -> bool {
    if rotation == 0.0 { shows_upright(dest, clip) } else { shows_turned(dest, rotation, clip) }
}

/// Whether a quad of this size that has a point on it must show, however it turns about that point. Asking this first
/// spares waiting for a sine and a cosine.
#[inline(always)]
pub(super) fn surely_shows(point: Vec2, size: Vec2, clip: Rect) -> bool {
    let inside = Vec4::from((point, clip.max())) - Vec4::from((clip.min, point));
    inside.cmpgt(Vec4::splat(DOUBT)).all() && is_usual(size)
}

/// Whether a quad of this size has an area, and is within [`LARGEST`].
#[inline(always)]
fn is_usual(size: Vec2) -> bool {
    Vec4::from((Vec2::ZERO, size)).cmplt(Vec4::from((size, LARGEST))).all()
}

/// Whether what the two share has an area.
#[inline(always)]
fn shows_upright(dest: Rect, clip: Rect) -> bool {
    // Most quads are wholly inside, which takes fewer steps in a row to see.
    let is_inside =
        Vec4::from((clip.min, dest.min)).cmplt(Vec4::from((dest.min, clip.max() - dest.size))).all();
    if is_inside && Vec4::from((dest.size, dest.size)).cmpge(Vec4::ONE).all() {
        return true;
    }
    // In this order a NaN in `dest` is kept, and fails the comparison.
    let near = clip.min.max(dest.min);
    let far = clip.max().min(dest.max());
    Vec4::from((near, near)).cmplt(Vec4::from((far, far))).all()
}

/// Only a quad that lies on the clip's edge needs a sine and a cosine. At any angle, a quad reaches at least half of its
/// shorter side from its middle, and at most half of both sides.
#[inline(always)]
fn shows_turned(dest: Rect, rotation: f32, clip: Rect) -> bool {
    let center = dest.center();
    // How far the middle is outside each edge.
    let outside = Vec4::from((clip.min, center)) - Vec4::from((center, clip.max()));
    if is_usual(dest.size) && rotation.abs() < f32::INFINITY {
        if outside.cmplt(Vec4::splat(dest.size.min_element() * 0.5 - DOUBT)).all() {
            return true;
        }
        if outside.cmpgt(Vec4::splat(dest.size.element_sum() * 0.5 + DOUBT)).any() {
            return false;
        }
    }
    shows_by_corners(dest, rotation, clip)
}

#[cold]
fn shows_by_corners(dest: Rect, rotation: f32, clip: Rect) -> bool {
    let quad = Quad { rotation, ..Quad::new(IRect::default(), dest) };
    dest.size.cmpgt(Vec2::ZERO).all() && quad.reach().overlaps(clip)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::Rng;
    use crate::draw::turned_plainly;

    #[test]
    fn the_short_cuts_agree_with_the_corners() {
        let odd =
            [0.0, -3.0, 1e-3, 3e4, -1.5e4, 1e9, -1e9, f32::MAX, f32::INFINITY, f32::NEG_INFINITY, f32::NAN];
        let mut rng = Rng::new(1);
        let mut number = |least: i32, most: i32| match rng.range(0..12) {
            0 => odd[rng.range(0..odd.len())],
            1..6 => rng.range(least..most) as f32,
            _ => rng.range(least as f32..most as f32),
        };
        let nowhere = Rect { min: Vec2::INFINITY, size: Vec2::ZERO };
        for _ in 0..200_000 {
            let dest = Rect::new(number(-40, 80), number(-40, 80), number(0, 40), number(0, 40));
            for rotation in [0.0, number(-7, 7)] {
                for clip in [Rect::new(4.0, 8.0, 40.0, 30.0), Rect::new(9.5, 9.0, 0.5, 1.0), nowhere] {
                    let by_corners = shows_by_corners(dest, rotation, clip);
                    assert_eq!(shows_in(dest, rotation, clip), by_corners, "{dest:?} {rotation} {clip:?}");
                    if rotation.is_finite() && surely_shows(dest.min, dest.size, clip) {
                        let quad = turned_plainly(Quad::new(IRect::default(), dest), dest.min, rotation);
                        assert!(shows_by_corners(quad.dest, rotation, clip), "{dest:?} {rotation} {clip:?}");
                    }
                }
            }
        }
    }
}
