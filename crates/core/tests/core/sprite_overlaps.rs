//! `Sprite::overlaps` at extreme scales and positions.

use lutin_core::*;

const SIDE: u16 = 32;

/// The dark (0) or light (1) squares of a chessboard of texels.
fn squares(parity: i32, scale: f32) -> Sprite {
    let color = |at: IVec2| if (at.x + at.y) % 2 == parity { Color::WHITE } else { Color::TRANSPARENT };
    let mut sprite = Sprite::new(&Sheet::new([Image::from_fn(SIDE, SIDE, color)]));
    sprite.scale = Vec2::splat(scale);
    sprite
}

/// A frame that shows only along its edges.
fn hollow(scale: f32) -> Sprite {
    let inside = IRect::new(1, 1, u32::from(SIDE) - 2, u32::from(SIDE) - 2);
    let color = |at: IVec2| if inside.contains(at) { Color::TRANSPARENT } else { Color::WHITE };
    let mut sprite = Sprite::new(&Sheet::new([Image::from_fn(SIDE, SIDE, color)])).with_pivot(Pivot::Center);
    sprite.scale = Vec2::splat(scale);
    sprite
}

#[test]
fn magnified_sprites_that_interlock_overlap_once_moved_by_a_pixel() {
    for scale in [2.0, 1000.0, 100_000.0] {
        let dark = squares(0, scale);
        let light = squares(1, scale);
        assert!(!dark.overlaps(Vec2::ZERO, &light, Vec2::ZERO), "{scale}");
        for nudge in [Vec2::X, Vec2::NEG_X, Vec2::Y, Vec2::NEG_Y] {
            assert!(dark.overlaps(Vec2::ZERO, &light, nudge), "{scale}, {nudge}");
        }
    }
}

#[test]
fn flips_count_at_any_scale() {
    for flip in Flip::all() {
        let mut light = squares(1, 1000.0);
        light.flip = flip;
        // One mirror swaps the colours of a chessboard; the diagonal keeps them.
        assert_eq!(squares(0, 1000.0).overlaps(Vec2::ZERO, &light, Vec2::ZERO), flip.x != flip.y, "{flip:?}");
    }
}

#[test]
fn a_turned_sprite_fits_inside_a_hollow_one_until_its_corners_reach_the_rim() {
    for scale in [4.0, 1000.0, 1e7, 1e30] {
        let outer = hollow(scale);
        // Turned by 45°, its corners are 22.6 of its texels from the middle, and the rim is 15 of the other's.
        for (part, is_touching) in [(0.6, false), (0.7, true)] {
            let mut inner = hollow(scale * part);
            inner.rotation = std::f32::consts::FRAC_PI_4;
            assert_eq!(outer.overlaps(Vec2::ZERO, &inner, Vec2::ZERO), is_touching, "{scale} × {part}");
            assert_eq!(inner.overlaps(Vec2::ZERO, &outer, Vec2::ZERO), is_touching, "{scale} × {part}");
        }
    }
}

#[test]
fn sprites_of_very_unlike_scales_meet_where_both_show() {
    let giant = squares(0, 1e6);
    for scale in [1.0, 1000.0] {
        let small = hollow(scale);
        assert!(giant.overlaps(Vec2::ZERO, &small, vec2(5e5, 5e5)), "{scale}");
        assert!(!giant.overlaps(Vec2::ZERO, &small, vec2(15e5, 5e5)), "{scale}");
    }
}

#[test]
fn a_wide_empty_border_costs_nothing() {
    let dot = Frame::from(Image::filled(1, 1, Color::WHITE));
    let bordered = Sprite::new(&Sheet::new([dot.untrimmed(ivec2(900, 900), UVec2::splat(1 << 20))]));
    assert!(bordered.overlaps(Vec2::ZERO, &bordered, Vec2::ZERO));
    assert!(!bordered.overlaps(Vec2::ZERO, &bordered, Vec2::X));
}

#[test]
fn a_sprite_with_no_size_or_no_place_overlaps_nothing() {
    let giant = squares(0, 1000.0).with_pivot(Pivot::Center);
    let assert_apart = |sprite: &Sprite, at: Vec2| {
        assert!(!giant.overlaps(Vec2::ZERO, sprite, at), "{:?} at {at}", sprite.scale);
        assert!(!sprite.overlaps(at, sprite, at), "{:?} at {at}", sprite.scale);
    };
    for scale in [0.0, 1e-30, f32::MAX, f32::INFINITY, f32::NAN] {
        for rotation in [0.0, 1.0] {
            let mut sprite = hollow(scale);
            sprite.rotation = rotation;
            assert_apart(&sprite, Vec2::ZERO);
        }
    }
    for bad in [f32::NAN, f32::INFINITY, f32::NEG_INFINITY] {
        assert_apart(&giant, vec2(bad, 0.0));
        let mut spun = giant.clone();
        spun.rotation = bad;
        assert_apart(&spun, Vec2::ZERO);
    }
}
