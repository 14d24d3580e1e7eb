//! The smallest implementation of each of release 1's traits. A new required method stops this file from compiling.

use std::cell::RefCell;
use std::io;
use std::rc::Rc;
use std::time::Duration;

use lutin::backend::{Runner, Speakers};
use lutin::formats::Source;
use lutin::prelude::*;
use lutin::render::{Pass, Pixel, RenderError, Renderer, TextureId};
use lutin::{SoftRenderer, SoundCommand};

/// Shows a tile sheet and beeps on every tick.
struct SmallestGame {
    picture: Image,
}

impl Game for SmallestGame {
    fn update(&mut self, tick: &mut Tick) {
        tick.play(&Sound::new("beep.wav", []));
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.image(&self.picture, Vec2::ZERO);
    }
}

/// Has only the required methods, and leaves their work to the software renderer.
#[derive(Default)]
pub struct SmallestRenderer(SoftRenderer);

impl Renderer for SmallestRenderer {
    fn create_texture(&mut self, size: UVec2) -> Result<TextureId, RenderError> {
        self.0.create_texture(size)
    }

    fn update_texture(&mut self, id: TextureId, area: IRect, pixels: &[Pixel]) -> Result<(), RenderError> {
        self.0.update_texture(id, area, pixels)
    }

    fn free_texture(&mut self, id: TextureId) {
        self.0.free_texture(id);
    }

    fn draw(&mut self, pass: &Pass) -> Result<(), RenderError> {
        self.0.draw(&Pass::new(pass.size, pass.clear, pass.batches, pass.quads))
    }

    fn read_pixels(&mut self) -> Result<(UVec2, Vec<Pixel>), RenderError> {
        self.0.read_pixels()
    }

    fn write_pixels(&mut self, size: UVec2, pixels: &[Pixel]) -> Result<(), RenderError> {
        self.0.write_pixels(size, pixels)
    }

    fn present(&mut self, viewport: IRect) -> Result<(), RenderError> {
        self.0.present(viewport)
    }
}

struct SmallestSpeakers(Rc<RefCell<Vec<SoundCommand>>>);

impl Speakers for SmallestSpeakers {
    fn obey(&mut self, command: &SoundCommand) -> Result<(), String> {
        self.0.borrow_mut().push(command.clone());
        Ok(())
    }
}

struct SmallestSource;

impl Source for SmallestSource {
    fn read(&self, path: &str) -> io::Result<Vec<u8>> {
        std::fs::read(format!("release-1/assets/{path}"))
    }
}

#[test]
fn the_smallest_implementations_run_a_game_together() {
    let assets = Assets::new(SmallestSource);
    let picture = assets.image("tiles.png").unwrap();
    let heard = Rc::new(RefCell::new(Vec::new()));
    let app = App::new(|setup| Ok(SmallestGame { picture: setup.assets.image("tiles.png")? }))
        .assets(assets)
        .speakers(SmallestSpeakers(heard.clone()));

    let mut runner = Runner::new(app).unwrap();
    let renderer: &mut dyn Renderer = &mut SmallestRenderer::default();
    for millis in [0, 51] {
        runner.frame(Duration::from_millis(millis), uvec2(800, 600), renderer).unwrap();
    }

    let inside_a_tile = ivec2(48, 48);
    assert_eq!(renderer.read_image().unwrap().pixel(inside_a_tile), picture.pixel(inside_a_tile));
    assert_eq!(heard.borrow().len(), 3);
}

#[test]
fn the_smallest_renderer_conforms() {
    lutin_testing::check_renderer(&mut SmallestRenderer::default()).unwrap();
}
