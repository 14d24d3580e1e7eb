//! What SDL sends when Windows takes the graphics device away, and when a finger touches, through the real loop.

#![expect(unsafe_code)]

use std::process::Command;

use lutin_core::{Canvas, Color, Image, Tick, Vec2, vec2};
use lutin_runner::internal::Options;
use lutin_runner::{App, Game, RenderMode, Stage};
use sdl2::sys::{self, SDL_EventType};

const GOLD: Color = Color::hex(0xfdd95e);

/// It draws its image where it was touched.
struct Mark {
    image: Image,
    at: Vec2,
}

fn push(mut event: sys::SDL_Event) {
    // SAFETY: the game runs on SDL's thread while SDL is up, and SDL copies the event.
    assert_eq!(unsafe { sys::SDL_PushEvent(&mut event) }, 1);
}

impl Game for Mark {
    fn update(&mut self, tick: &mut Tick) {
        if tick.number() == 2 {
            // SAFETY: an event is plain numbers, for which zeroes are valid.
            let mut event: sys::SDL_Event = unsafe { std::mem::zeroed() };
            event.type_ = SDL_EventType::SDL_RENDER_DEVICE_RESET as u32;
            push(event);
            event.tfinger.type_ = SDL_EventType::SDL_FINGERDOWN as u32;
            event.tfinger.x = 0.75;
            event.tfinger.y = 0.5;
            push(event);
        }
        if let Some(touch) = tick.input.touches().first() {
            self.at = touch.position;
            tick.quit();
        }
        assert!(tick.number() < 6000, "the touch never came");
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.image(&self.image, self.at);
    }

    fn stage(&self) -> Stage {
        Stage::new(320, 180, 60)
    }
}

#[test]
#[ignore = "needs the packages of `cargo xtask setup`"]
fn a_game_outlives_its_device_and_hears_a_finger() {
    if let Some(path) = std::env::var_os("LUTIN_INNER_TEST") {
        let mut options = Options::default();
        options.screenshot = Some(path.into());
        options.render = RenderMode::Gpu;
        let app = App::new(|_| Ok(Mark { image: Image::filled(4, 4, GOLD), at: vec2(8.0, 8.0) }));
        return lutin_sdl::run(app.options(options)).unwrap();
    }
    let folder = tempfile::tempdir().unwrap();
    let mut inner = Command::new(std::env::current_exe().unwrap());
    inner
        .arg("--ignored")
        .env("LUTIN_INNER_TEST", folder.path().join("last.png"))
        .env("SDL_VIDEODRIVER", "offscreen");
    let output = inner.output().unwrap();
    assert!(output.status.success(), "{output:?}");
    let picture = lutin_formats::Assets::folder(folder.path()).image("last.png").unwrap();
    assert_eq!([239, 240].map(|x| picture.pixel(lutin_core::ivec2(x, 90))), [Some(Color::BLACK), Some(GOLD)]);
}
