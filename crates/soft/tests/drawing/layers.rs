//! Off-screen layers.

use lutin_core::effects::*;
use lutin_core::*;

use crate::rig::*;

fn columns(first: f32, count: f32) -> Rect {
    Rect::new(first, 0.0, count, 1.0)
}

#[test]
fn overlapping_things_fade_as_one() {
    let faded = picture(uvec2(3, 1), |canvas| {
        canvas.layer(LayerStyle::new().opacity(0.5), |layer| {
            layer.rect(columns(0.0, 2.0), RED);
            layer.rect(columns(1.0, 2.0), BLUE);
        });
    });
    assert_eq!(faded.pixels(), [Color::rgb(128, 0, 0), Color::rgb(0, 0, 128), Color::rgb(0, 0, 128)]);
}

#[test]
fn a_layer_is_tinted_blended_and_moved_as_a_whole() {
    let white_dot = |layer: &mut Canvas| layer.rect(columns(0.0, 1.0), Color::WHITE);
    assert_both_draw("..g", |canvas| {
        canvas.layer(LayerStyle::new().tint(GREEN).offset(vec2(2.0, 0.0)), white_dot)
    });
    assert_both_draw("wrr", |canvas| {
        canvas.cover(RED);
        canvas.layer(LayerStyle::new().tint(Color::hex(0x00ffff)).blend(Blend::Add), white_dot);
    });
    assert_both_draw("bww", |canvas| {
        canvas.cover(Color::WHITE);
        canvas.set_tint(BLUE);
        canvas.set_blend(Blend::Multiply);
        canvas.layer(LayerStyle::new(), white_dot);
    });
}

#[test]
fn a_mask_keeps_or_cuts_out_what_it_covers() {
    let mask = |mask: &mut Canvas| mask.rect(columns(1.0, 2.0), GREEN);
    let contents = |layer: &mut Canvas| layer.image(&art("rrbb"), Vec2::ZERO);
    assert_both_draw(".rb.", |canvas| canvas.masked_layer(LayerStyle::new(), mask, contents));
    assert_both_draw("r..b", |canvas| canvas.masked_layer(LayerStyle::new().cut_out(), mask, contents));
    assert_both_draw("....", |canvas| canvas.masked_layer(LayerStyle::new(), |_| {}, contents));
    assert_both_draw("rrbb", |canvas| canvas.masked_layer(LayerStyle::new().cut_out(), |_| {}, contents));
}

#[test]
fn a_translucent_mask_lets_a_part_through() {
    let seen = picture(uvec2(1, 1), |canvas| {
        canvas.masked_layer(LayerStyle::new(), |mask| mask.cover(RED.faded(0.25)), |layer| layer.cover(BLUE));
    });
    assert_eq!(seen.pixels(), [Color::rgb(0, 0, 64)]);
}

#[test]
fn a_layer_has_its_own_background_and_z() {
    assert_both_draw("rgb.", |canvas| {
        let mut clipped = canvas.scope();
        clipped.clip_to(columns(0.0, 3.0));
        clipped.layer(LayerStyle::new(), |layer| {
            layer.set_background(RED);
            layer.set_z(5);
            layer.rect(columns(1.0, 2.0), GREEN);
            layer.set_z(0);
            layer.rect(columns(1.0, 1.0), Color::WHITE);
        });
        canvas.rect(columns(2.0, 1.0), BLUE);
    });
}

#[test]
fn a_layer_stands_on_its_lowest_part() {
    assert_both_draw("r r g", |canvas| {
        canvas.y_sorted(|canvas| {
            canvas.rect(Rect::new(0.0, 2.0, 1.0, 1.0), GREEN);
            canvas.layer(LayerStyle::new(), |layer| layer.rect(Rect::new(0.0, 0.0, 1.0, 2.0), RED));
            canvas.rect(Rect::new(0.0, 0.0, 1.0, 1.0), BLUE);
        });
    });
}

/// Draws random opaque rectangles in groups, up to `depth` deep. With `has_layers` each group is a plain layer.
fn draw_groups(canvas: &mut Canvas, rng: &mut Rng, depth: u32, has_layers: bool) {
    for _ in 0..4 {
        let corner = vec2(rng.range(-8.0..=40.0), rng.range(-8.0..=30.0));
        let area = Rect { min: corner, size: vec2(rng.range(1.0..=30.0), rng.range(1.0..=30.0)) };
        let mut canvas = canvas.scope();
        canvas.set_z(rng.range(0..3_i32) as i16);
        if depth == 0 || rng.chance(0.4) {
            canvas.rect(area, Color::hex(rng.range(0..0xffffff_u32)));
            continue;
        }
        let is_masked = rng.chance(0.5);
        let mut group = |canvas: &mut Canvas| draw_groups(canvas, rng, depth - 1, has_layers);
        match (has_layers, is_masked) {
            (true, true) => canvas.masked_layer(LayerStyle::new(), |mask| mask.rect(area, RED), group),
            (true, false) => canvas.layer(LayerStyle::new(), group),
            (false, true) => canvas.flattened(|canvas| {
                canvas.clip_to(area);
                group(canvas);
            }),
            (false, false) => canvas.flattened(group),
        }
    }
}

#[test]
fn nested_layers_and_masks_match_groups_and_clips() {
    for detail in [1, 3] {
        let mut rig = Rig::new(uvec2(40, 30));
        rig.detail = detail;
        for seed in 0..100 {
            let layered = rig.still(|canvas| draw_groups(canvas, &mut Rng::new(seed), 3, true));
            let plain = rig.still(|canvas| draw_groups(canvas, &mut Rng::new(seed), 3, false));
            assert!(layered.pixels() == plain.pixels(), "seed {seed} at detail {detail}");
        }
    }
}

#[test]
fn many_small_layers_share_a_texture_that_is_freed_in_time() {
    let mut rig = Rig::new(uvec2(128, 128));
    rig.still(|canvas| canvas.cover(RED));
    let without_layers = rig.device.live;
    rig.still(|canvas| {
        for cell in IRect::new(0, 0, 10, 10).points() {
            let area = Rect { min: cell.as_vec2() * 12.0, size: Vec2::splat(10.0) };
            canvas.layer(LayerStyle::new().opacity(0.5), |layer| layer.rect(area, RED));
        }
    });
    assert_eq!(rig.device.live, without_layers + 1);
    for _ in 0..601 {
        rig.still(|canvas| canvas.cover(RED));
    }
    assert_eq!(rig.device.live, without_layers);
}
