//! A software renderer that is watched, and pictures written as letters.

use lutin_core::render::*;
use lutin_core::*;
use lutin_soft::SoftRenderer;

pub const RED: Color = Color::hex(0xff0000);
pub const GREEN: Color = Color::hex(0x00ff00);
pub const BLUE: Color = Color::hex(0x0000ff);
const LETTERS: [(char, Color); 5] =
    [('r', RED), ('g', GREEN), ('b', BLUE), ('w', Color::WHITE), ('.', Color::BLACK)];

/// An image from rows of letters, with spaces between the rows.
pub fn art(rows: &str) -> Image {
    let rows: Vec<_> = rows.split(' ').map(str::as_bytes).collect();
    Image::from_fn(rows[0].len() as u16, rows.len() as u16, |at| {
        let letter = char::from(rows[at.y as usize][at.x as usize]);
        LETTERS.iter().find(|known| known.0 == letter).unwrap().1
    })
}

/// The reverse of [`art`].
pub fn letters(image: &Image) -> String {
    let letter = |color: &Color| LETTERS.iter().find(|known| known.1 == *color).map_or('?', |known| known.0);
    let rows = image.pixels().chunks(image.size().x as usize);
    rows.map(|row| row.iter().map(letter).collect()).collect::<Vec<String>>().join(" ")
}

#[track_caller]
pub fn assert_draws(expected: &str, draw: impl FnOnce(&mut Canvas)) {
    assert_eq!(letters(&Rig::new(art(expected).size()).still(draw)), expected);
}

/// The picture on black, which must be the same whether the renderer has layers of its own or not.
#[track_caller]
pub fn picture(size: UVec2, draw: impl Fn(&mut Canvas)) -> Image {
    let with_layers = lutin_soft::bake(size, |canvas| {
        canvas.set_background(Color::BLACK);
        draw(canvas);
    });
    let without_layers = Rig::new(size).still(draw);
    assert!(with_layers.unwrap().pixels() == without_layers.pixels(), "the two renderers differ");
    without_layers
}

/// [`assert_draws`] on both of [`picture`]'s renderers.
#[track_caller]
pub fn assert_both_draw(expected: &str, draw: impl Fn(&mut Canvas)) {
    assert_eq!(letters(&picture(art(expected).size(), draw)), expected);
}

pub fn sprite(image: Image) -> Sprite {
    Sprite::new(&Sheet::new([image]))
}

/// The first pixel of a colour.
#[track_caller]
pub fn find(image: &Image, color: Color) -> IVec2 {
    image.bounds().points().find(|&at| image.pixel(at) == Some(color)).expect("a pixel of that colour")
}

/// Draws a pixel that stands on a row, and that [`order_of`] knows by its letter.
pub fn mark(canvas: &mut Canvas, letter: char, row: f32) {
    canvas.rect(Rect::new(0.0, row - 1.0, 1.0, 1.0), Color::rgb(letter as u8, 0, 0));
}

/// The letters of the [`mark`]s on a canvas of 16×16, from back to front.
pub fn order_of(draw: impl FnOnce(&mut Canvas)) -> String {
    let mut rig = Rig::limited(uvec2(16, 16), 16);
    rig.still(draw);
    rig.device.quads.iter().map(|quad| char::from(quad.tint[0])).collect()
}

/// Draws on black, and keeps its textures from one picture to the next.
pub struct Rig {
    pub device: Device,
    pub stats: Stats,
    /// Pixels of the output to a pixel of the canvas.
    pub detail: u32,
    size: UVec2,
    list: DrawList,
    painter: Painter,
}

impl Rig {
    pub fn new(size: UVec2) -> Self {
        Self::limited(size, 2048)
    }

    pub fn limited(size: UVec2, max_side: u32) -> Self {
        let device = Device { max_side, ..Device::default() };
        Self {
            device,
            stats: Stats::default(),
            detail: 1,
            size,
            list: DrawList::new(),
            painter: Painter::new(),
        }
    }

    pub fn at(&mut self, moment: Moment, draw: impl FnOnce(&mut Canvas)) -> Image {
        self.list.begin(self.size, Color::BLACK);
        self.list.set_render_scale(self.detail);
        self.list.record(moment, draw);
        self.stats = self.painter.paint(&self.list, &mut self.device).unwrap();
        <dyn Renderer>::read_image(&mut self.device).unwrap()
    }

    pub fn still(&mut self, draw: impl FnOnce(&mut Canvas)) -> Image {
        self.at(Moment::STILL, draw)
    }

    pub fn take_warnings(&mut self) -> Vec<String> {
        std::iter::from_fn(|| self.list.take_warning()).collect()
    }
}

/// The software renderer, with a count of what it is asked to do.
#[derive(Default)]
pub struct Device {
    pub created: usize,
    pub live: usize,
    pub uploads: Vec<(IRect, Vec<Pixel>)>,
    /// The quads of the last picture, from back to front.
    pub quads: Vec<Quad>,
    max_side: u32,
    soft: SoftRenderer,
}

impl Renderer for Device {
    fn capabilities(&self) -> Capabilities {
        let mut capabilities = Capabilities::default();
        capabilities.max_texture_side = self.max_side;
        capabilities
    }

    fn create_texture(&mut self, size: UVec2) -> Result<TextureId, RenderError> {
        assert!(size.max_element() <= self.max_side, "a texture of {size} is too large for the device");
        (self.created, self.live) = (self.created + 1, self.live + 1);
        self.soft.create_texture(size)
    }

    fn update_texture(
        &mut self,
        texture: TextureId,
        area: IRect,
        pixels: &[Pixel],
    ) -> Result<(), RenderError> {
        self.uploads.push((area, pixels.to_vec()));
        self.soft.update_texture(texture, area, pixels)
    }

    fn free_texture(&mut self, texture: TextureId) {
        self.live -= 1;
        self.soft.free_texture(texture);
    }

    fn draw(&mut self, pass: &Pass) -> Result<(), RenderError> {
        self.quads.clear();
        self.quads.extend(pass.quads);
        self.soft.draw(pass)
    }

    fn read_pixels(&mut self) -> Result<(UVec2, Vec<Pixel>), RenderError> {
        self.soft.read_pixels()
    }

    fn write_pixels(&mut self, size: UVec2, pixels: &[Pixel]) -> Result<(), RenderError> {
        self.soft.write_pixels(size, pixels)
    }

    fn present(&mut self, viewport: IRect) -> Result<(), RenderError> {
        self.soft.present(viewport)
    }

    fn create_layer(&mut self, size: UVec2) -> Result<TextureId, RenderError> {
        assert!(size.max_element() <= self.max_side, "a layer of {size} is too large for the device");
        (self.created, self.live) = (self.created + 1, self.live + 1);
        self.soft.create_layer(size)
    }

    fn draw_layer(&mut self, layer: TextureId, pass: &Pass) -> Result<(), RenderError> {
        self.soft.draw_layer(layer, pass)
    }

    fn mask_layer(&mut self, layer: TextureId, masking: &Masking) -> Result<(), RenderError> {
        self.soft.mask_layer(layer, masking)
    }
}
