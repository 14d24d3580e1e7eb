//! The real demo and the real renderer on SDL2.

#[path = "../../scenes/tests/backend/mod.rs"]
mod backend;

use lutin::sdl::interop::{SdlRenderer, sdl2};

use crate::backend::support::{Display, Folder};

const DEMO: &str = env!("CARGO_BIN_EXE_demo-sdl");

fn check_renderer() {
    let window = sdl2::init().unwrap().video().unwrap().window("conformance", 64, 64).build().unwrap();
    let canvas = window.into_canvas().accelerated().target_texture().build().unwrap();
    let creator = canvas.texture_creator();
    lutin_testing::check_renderer(&mut SdlRenderer::new(canvas, &creator)).unwrap();
}

#[test]
#[ignore = "needs the packages of `cargo xtask setup`"]
fn sdls_own_rasteriser_only_shows_the_software_picture() {
    let (display, folder) = (Display::start(), Folder::new());
    let on_software = |arguments| {
        let mut command = folder.demo(arguments);
        command.env("DISPLAY", &display.name).env("SDL_RENDER_DRIVER", "software");
        command
    };
    backend::support::succeeds(on_software("pong --ticks 200 --screenshot window.png"));
    backend::support::succeeds(folder.demo("pong --ticks 200 --screenshot headless.png --headless"));
    assert_eq!(folder.difference("window.png", "headless.png"), 0);
    backend::support::fails_with(on_software("pong --ticks 1 --render gpu"), "--render cpu");
}
