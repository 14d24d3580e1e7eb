//! Circles, arcs and polygons, which macroquad's renderer draws with a shader of its own.

use lutin::macroquad::interop::{MacroquadRenderer, macroquad};
use lutin::prelude::*;

use crate::backend::parity::on_a_display;
use crate::figure_scenes::{check_scenes, check_ties};

#[test]
#[ignore = "needs the packages of `cargo xtask setup`"]
fn patches_have_the_pixels_of_rows() {
    on_a_display("patches_have_the_pixels_of_rows", || {
        macroquad::Window::new("patches", async {
            let mut renderer = MacroquadRenderer::new().unwrap();
            check_ties(&mut renderer, |_| {});
            check_scenes(&mut renderer, 500);

            let text =
                "fn fragment(pixel: Pixel) -> vec4f { return pixel.tint * vec4f(1.0, 0.0, 1.0, 1.0); }";
            let purple = Assets::memory([("purple.wgsl", text)]).shader("purple.wgsl").unwrap();
            check_ties(&mut renderer, |canvas| canvas.set_shader(&purple));
        });
    });
}

#[test]
#[ignore = "needs the packages of `cargo xtask setup`"]
fn a_guest_draws_patches_the_right_way_up() {
    on_a_display("a_guest_draws_patches_the_right_way_up", || {
        let figures = |canvas: &mut Canvas| {
            canvas.clip_to(Rect::new(8.0, 4.0, 500.0, 300.0));
            canvas.arc(vec2(100.0, 100.0), 99.0, 0.0..4.0, Paint::outline(Color::WHITE, 3.0));
            canvas.rect(Rect::new(180.0, 90.0, 40.0, 30.0), Color::BLACK);
            canvas.polygon(
                &[Vec2::ZERO, vec2(400.0, 0.0), vec2(0.0, 400.0)],
                vec2(200.0, 100.0),
                Color::WHITE,
            );
        };
        let expected = lutin::bake(uvec2(640, 352), |canvas| {
            canvas.set_background(Color::rgb(255, 0, 0));
            canvas.rect(Rect::new(0.0, 0.0, 32.0, 32.0), Color::rgb(0, 255, 0));
            figures(&mut canvas.scope());
            canvas.rect(Rect::new(590.0, 320.0, 32.0, 32.0), Color::rgb(0, 0, 255));
        });
        crate::host(figures, expected.unwrap());
    });
}
