//! Layers that are scaled, turned and laid down again.

use std::f32::consts::FRAC_PI_2;

use lutin_core::effects::LayerStyle;
use lutin_core::*;
use lutin_soft::bake;

use crate::rig::*;

#[test]
fn a_layer_scales_mirrors_and_turns_about_its_middle_or_a_pivot() {
    let laid = |expected: &str, style: LayerStyle| {
        assert_both_draw(expected, |canvas| {
            canvas.layer(style, |layer| layer.image(&art("rg bw"), Vec2::ONE))
        });
    };
    laid("rrgg rrgg bbww bbww", LayerStyle::new().scaled(2.0));
    laid(".... .gr. .wb. ....", LayerStyle::new().stretched(vec2(-1.0, 1.0)));
    laid(".... .br. .wg. ....", LayerStyle::new().turned(FRAC_PI_2));
    laid(".... .rrg .bbw ....", LayerStyle::new().stretched(vec2(2.0, 1.0)).about(Vec2::ONE));
    laid(".... .... ..br ..wg", LayerStyle::new().turned(FRAC_PI_2).offset(Vec2::ONE));
    laid(".... .... .... ....", LayerStyle::new().scaled(0.0));
}

#[test]
fn a_turned_layer_looks_as_a_turned_sprite_does() {
    let image = art("rgbw gbwr bwrg wrgb");
    let at = vec2(12.0, 12.0);
    let sprite = picture(uvec2(24, 24), |canvas| {
        canvas.frame_with(&image.clone().into(), at, Look::CENTERED.scaled(4.0).turned(0.5))
    });
    let layer = picture(uvec2(24, 24), |canvas| {
        canvas.layer(LayerStyle::new().scaled(4.0).turned(0.5), |layer| layer.image(&image, at - 2.0))
    });
    assert_eq!(letters(&layer), letters(&sprite));
}

#[test]
fn a_captured_layer_is_laid_anywhere_in_its_picture_and_in_no_other() {
    let mut stale = None;
    let picture = bake(uvec2(4, 1), |canvas| {
        canvas.set_background(Color::BLACK);
        let dot = canvas.capture(|layer| layer.image(&art("w"), Vec2::ZERO));
        canvas.lay(dot, LayerStyle::new().offset(Vec2::X).tint(RED));
        canvas.layer(LayerStyle::new().tint(GREEN), |layer| {
            layer.lay(dot, LayerStyle::new().offset(vec2(3.0, 0.0)))
        });
        stale = Some(dot);
    });
    assert_eq!(letters(&picture.unwrap()), ".r.g");
    let later = bake(UVec2::ONE, |canvas| canvas.lay(stale.unwrap(), LayerStyle::new())).unwrap();
    assert!(later.warnings()[0].contains("only for its own picture"));
}

#[test]
fn what_glows_in_a_layer_glows_where_the_layer_puts_it() {
    let style = LayerStyle::new().scaled(2.0).turned(FRAC_PI_2);
    assert_both_draw(".... .... ..gg ..gg", |canvas| {
        canvas.lit(Color::BLACK, |scene| {
            scene.layer(style, |layer| {
                layer.image(&art("rr rr"), Vec2::ONE);
                layer.glowing().image(&art("g"), vec2(2.0, 1.0));
            });
        });
    });
}

#[test]
fn a_scale_that_is_no_number_is_a_warning() {
    let picture =
        bake(UVec2::ONE, |canvas| canvas.layer(LayerStyle::new().scaled(f32::NAN), |layer| layer.cover(RED)));
    assert!(picture.unwrap().warnings()[0].contains("scale, rotation and pivot"));
}
