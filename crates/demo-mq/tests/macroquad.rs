//! The real demo and the real renderer on macroquad.

#[path = "../../scenes/tests/backend/mod.rs"]
mod backend;
#[path = "../../soft/tests/drawing/figure_scenes.rs"]
mod figure_scenes;
#[path = "macroquad/patches.rs"]
mod patches;

/// What `figure_scenes` draws with.
use lutin as library;
use lutin::macroquad::interop::{Guest, MacroquadRenderer, macroquad};
use lutin::macroquad::run;
use lutin::render::{Moment, Renderer};
use lutin::{Canvas, Image, SoftRenderer};

const DEMO: &str = env!("CARGO_BIN_EXE_demo-mq");

fn check_renderer() {
    macroquad::Window::new("conformance", async {
        let mut renderer = MacroquadRenderer::new().unwrap();
        lutin_testing::check_renderer(&mut renderer).unwrap();
        assert!(renderer.capabilities().draws_triangles);
        lutin_testing::check_shaders(&mut renderer).unwrap();
    });
}

/// Draws red and green, then a guest, then blue, on each of some frames.
fn host(draw: impl Fn(&mut Canvas) + 'static, expected: Image) {
    use macroquad::prelude::*;
    let conf = Conf { window_width: 640, window_height: 352, ..Conf::default() };
    macroquad::Window::from_config(conf, async move {
        let mut guest = Guest::new().unwrap();
        for frame in 0..3 {
            clear_background(Color::from_hex(0xff0000));
            draw_rectangle(0.0, 0.0, 32.0, 32.0, Color::from_hex(0x00ff00));
            guest.draw(expected.size(), Moment::STILL, &draw).unwrap();
            draw_rectangle(590.0, 320.0, 32.0, 32.0, Color::from_hex(0x0000ff));
            let upright = get_screen_data().bytes.rchunks(640 * 4).collect::<Vec<_>>().concat();
            assert!(upright == expected.as_rgba(), "frame {frame}");
            next_frame().await;
        }
    });
}
