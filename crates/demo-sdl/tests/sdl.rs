//! The real demo and the real renderer on SDL2.

#[path = "../../scenes/tests/backend/mod.rs"]
mod backend;

use std::process::Command;

use lutin::render::{Moment, Renderer};
use lutin::sdl::interop::{Guest, SdlRenderer, sdl2};
use lutin::sdl::run;
use lutin::{Canvas, Image};

use crate::backend::support::{Display, Folder};

const DEMO: &str = env!("CARGO_BIN_EXE_demo-sdl");

fn check_renderer() {
    let window = sdl2::init().unwrap().video().unwrap().window("conformance", 64, 64).build().unwrap();
    let canvas = window.into_canvas().accelerated().target_texture().build().unwrap();
    let creator = canvas.texture_creator();
    let mut renderer = SdlRenderer::new(canvas, &creator);
    lutin_testing::check_renderer(&mut renderer).unwrap();
    assert!(renderer.capabilities().draws_triangles);
    lutin_testing::check_shaders(&mut renderer).unwrap();
}

/// Draws red and green, then a guest, then blue, on each of some frames.
fn host(draw: impl Fn(&mut Canvas), expected: Image) {
    let window = sdl2::init().unwrap().video().unwrap().window("host", 640, 352).build().unwrap();
    let mut screen = window.into_canvas().accelerated().build().unwrap();
    let creator = screen.texture_creator();
    let mut guest = Guest::new(&screen, &creator).unwrap();
    for frame in 0..3 {
        screen.set_draw_color((255, 0, 0));
        screen.clear();
        screen.set_draw_color((0, 255, 0));
        screen.fill_rect(sdl2::rect::Rect::new(0, 0, 32, 32)).unwrap();
        screen.set_draw_color((0, 0, 255));
        guest.draw(&mut screen, Moment::STILL, &draw).unwrap();
        screen.fill_rect(sdl2::rect::Rect::new(590, 320, 32, 32)).unwrap();
        let pixels = screen.read_pixels(None, sdl2::pixels::PixelFormatEnum::RGBA32).unwrap();
        assert!(pixels == expected.as_rgba(), "frame {frame}");
        screen.present();
    }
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

#[test]
#[ignore = "needs the packages of `cargo xtask setup`"]
fn a_debug_recording_on_sdl_plays_in_release_on_macroquad_and_headless() {
    let mut build = Command::new(env!("CARGO"));
    build.args("build --release --locked --package demo-mq --message-format json".split(' '));
    let messages = backend::support::succeeds(build);
    let program =
        |line| Some(serde_json::from_str::<serde_json::Value>(line).ok()?["executable"].as_str()?.to_owned());
    let release = messages.lines().rev().find_map(program).unwrap();

    let mut window = backend::window::Window::open("--record run.replay");
    for key in 1..=7 {
        window.run(&format!("xdotool key {key} keydown Right sleep 0.2 key space mousemove --window $ID 300 200 click 1 sleep 0.2 keyup Right"));
    }
    window.wait("pong has a ball", |tick| tick["scene"] == "pong" && tick["actors"][0]["name"] == "ball");
    window.run("xdotool key Escape");
    window.wait_for_exit();
    let recording = window.folder.read("run.replay");
    assert!(backend::support::SCENES.iter().all(|scene| recording.contains(&format!(" scene {scene}\n"))));

    let display = Display::start();
    let play = |mode: &str| {
        let mut command = Command::new(&release);
        command
            .args(["--replay", "run.replay", "--trace", "again", mode])
            .current_dir(window.folder.path(""))
            .env("DISPLAY", &display.name);
        command
    };
    for mode in ["--render=gpu", "--headless"] {
        backend::support::succeeds(play(mode));
        assert!(window.folder.read("again") == window.folder.read("trace"), "{mode}: the traces differ");
    }
    // The checksums are really compared: without the presses of Right, the run is refused.
    window.folder.write("run.replay", recording.replace("+right", "+j"));
    backend::support::fails_with(play("--headless"), "differs from the recording at tick");
}
