//! Layers and a finer output, on their way to a window.

use lutin_core::effects::Light;
use lutin_core::render::*;
use lutin_core::*;
use lutin_runner::backend::{Runner, WindowEvent};
use lutin_runner::*;
use lutin_soft::SoftRenderer;

use crate::rig::*;

struct Lamp;

impl Game for Lamp {
    fn update(&mut self, _: &mut Tick) {}

    fn draw(&self, canvas: &mut Canvas) {
        canvas.lit(Color::hex(0x203040), |scene| {
            scene.cover(Color::WHITE);
            scene.light(Light::point(20.0), vec2(16.0, 12.0));
        });
    }

    fn stage(&self) -> Stage {
        Stage::new(32, 24, 50).with_detail(2)
    }
}

/// Its textures are smaller than the picture.
#[derive(Default)]
struct SmallDevice(SoftRenderer);

impl Renderer for SmallDevice {
    fn capabilities(&self) -> Capabilities {
        let mut capabilities = Capabilities::default();
        capabilities.max_texture_side = 32;
        capabilities
    }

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
        self.0.draw(pass)
    }

    fn read_pixels(&mut self) -> Result<(UVec2, Vec<Pixel>), RenderError> {
        panic!("the picture was read back")
    }

    fn write_pixels(&mut self, size: UVec2, pixels: &[Pixel]) -> Result<(), RenderError> {
        self.0.write_pixels(size, pixels)
    }

    fn present(&mut self, viewport: IRect) -> Result<(), RenderError> {
        self.0.present(viewport)
    }

    fn create_layer(&mut self, _: UVec2) -> Result<TextureId, RenderError> {
        panic!("a layer does not fit")
    }

    fn draw_layer(&mut self, _: TextureId, _: &Pass) -> Result<(), RenderError> {
        panic!("a layer does not fit")
    }

    fn mask_layer(&mut self, _: TextureId, _: &Masking) -> Result<(), RenderError> {
        panic!("a layer does not fit")
    }
}

#[test]
fn a_device_whose_textures_are_too_small_for_a_layer_shows_the_same_picture() {
    let app = || App::new(|_| Ok(Lamp)).render_mode(RenderMode::Gpu);
    let mut renderer = SmallDevice::default();
    Runner::new(app()).unwrap().frame(ms(0), uvec2(640, 480), &mut renderer).unwrap();
    let (size, pixels) = renderer.0.pixels();
    assert_eq!((size, pixels[24 * 64 + 32]), (uvec2(64, 48), [255; 4]));
    assert!(pixels == Rig::new(app()).renderer.pixels().1);
}

/// Draws with a function.
struct Still<F>(F);

impl<F: Fn(&mut Canvas)> Game for Still<F> {
    fn update(&mut self, _: &mut Tick) {}

    fn draw(&self, canvas: &mut Canvas) {
        self.0(canvas);
    }

    fn stage(&self) -> Stage {
        Stage::new(8, 8, 50)
    }
}

#[test]
fn a_renderer_that_knows_no_meshes_or_shaders_still_shows_them() {
    let first_pixel = |mode: RenderMode, draw: Box<dyn Fn(&mut Canvas)>| {
        let draw: std::rc::Rc<dyn Fn(&mut Canvas)> = draw.into();
        let app = App::new(move |_| {
            let draw = draw.clone();
            Ok(Still(move |canvas: &mut Canvas| draw(canvas)))
        });
        let mut renderer = SmallDevice::default();
        Runner::new(app.render_mode(mode))?.frame(ms(0), uvec2(8, 8), &mut renderer)?;
        Ok::<_, Error>(renderer.0.pixels().1[0])
    };
    let mesh = |canvas: &mut Canvas| canvas.mesh(&effects::Mesh::grid(1, 1, |uv| uv * 8.0), Vec2::ZERO);
    assert_eq!(first_pixel(RenderMode::Gpu, Box::new(mesh)).unwrap(), [255; 4]);

    let files = [("red.wgsl", "fn fragment(pixel: Pixel) -> vec4f { return vec4f(1.0, 0.0, 0.0, 1.0); }")];
    let red = lutin_formats::Assets::memory(files).shader("red.wgsl").unwrap();
    let shaded = move |canvas: &mut Canvas| canvas.post_process(&red);
    assert_eq!(first_pixel(RenderMode::Auto, Box::new(shaded.clone())).unwrap(), [255, 0, 0, 255]);
    let refusal = first_pixel(RenderMode::Gpu, Box::new(shaded)).unwrap_err().to_string();
    assert!(refusal.contains("red.wgsl cannot run in gpu mode"), "{refusal}");
}

#[test]
fn with_a_finer_output_the_mouse_is_still_on_the_canvas() {
    let mut rig = Rig::new(Probe::on(Stage::new(320, 180, 50).with_detail(3)));
    rig.window = uvec2(1280, 720);
    rig.after(0);
    rig.runner.event(WindowEvent::MouseMove(vec2(641.0, 43.0)));
    rig.after(20);
    assert_eq!(rig.game().inputs[0].mouse(), vec2(160.0, 10.0));
    assert_eq!(rig.renderer.pixels().0, uvec2(960, 540));
}

#[test]
fn an_impossible_detail_is_an_error() {
    for (width, detail) in [(8, 0), (8, 17), (8, u32::MAX), (2000, 16)] {
        let error = Runner::new(Probe::on(Stage::new(width, 8, 60).with_detail(detail))).unwrap_err();
        assert!(error.to_string().starts_with(&format!("a detail of {detail}")), "{error}");
    }
}
