//! The real demo and the real renderer on macroquad.

#[path = "../../scenes/tests/backend/mod.rs"]
mod backend;

use lutin::macroquad::interop::{MacroquadRenderer, macroquad};

const DEMO: &str = env!("CARGO_BIN_EXE_demo-mq");

fn check_renderer() {
    macroquad::Window::new("conformance", async {
        lutin_testing::check_renderer(&mut MacroquadRenderer::new().unwrap()).unwrap();
    });
}
