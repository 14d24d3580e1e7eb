//! What a case draws with: a renderer, the sheet, and short ways to make a pass.

use lutin_core::render::{
    Batch, DrawList, Moment, Painter, Pass, Pixel, Quad, RenderError, Renderer, TextureId,
};
use lutin_core::{Blend, Canvas, Color, IRect, IVec2, UVec2, uvec2};

use super::sheet::{SHEET_SIZE, sheet_texels};

/// Of the target, in pixels. Odd sides show a renderer that pads its rows.
pub(super) const SIZE: UVec2 = uvec2(203, 151);
pub(super) const WHOLE: IRect = IRect::from_size(SIZE);
/// The usual background.
pub(super) const BLUE: Pixel = [20, 40, 200, 255];

pub(super) type Drawn = Result<(), RenderError>;

pub(super) struct Bench<'a> {
    pub renderer: &'a mut dyn Renderer,
    pub sheet: TextureId,
    /// All that are still to be freed.
    textures: Vec<TextureId>,
}

/// A quad, with all that its batch says of it.
#[derive(Clone, Copy)]
pub(super) struct Item {
    pub quad: Quad,
    pub texture: TextureId,
    pub blend: Blend,
    pub clip: IRect,
}

/// What a renderer read back.
pub(super) struct Picture {
    pub size: UVec2,
    pub pixels: Vec<Pixel>,
}

/// Draws a case, reads it back and frees its textures.
pub(super) fn picture(
    renderer: &mut dyn Renderer,
    draw: fn(&mut Bench) -> Drawn,
) -> Result<Picture, RenderError> {
    let sheet = renderer.create_texture(SHEET_SIZE)?;
    let mut bench = Bench { renderer, sheet, textures: vec![sheet] };
    let picture = bench.draw_and_read(draw);
    for texture in bench.textures {
        bench.renderer.free_texture(texture);
    }
    picture
}

impl Bench<'_> {
    fn draw_and_read(&mut self, draw: fn(&mut Bench) -> Drawn) -> Result<Picture, RenderError> {
        self.renderer.update_texture(self.sheet, IRect::from_size(SHEET_SIZE), &sheet_texels())?;
        draw(self)?;
        let (size, pixels) = self.renderer.read_pixels()?;
        Ok(Picture { size, pixels })
    }

    pub fn new_texture(&mut self, size: UVec2) -> Result<TextureId, RenderError> {
        let texture = self.renderer.create_texture(size)?;
        self.textures.push(texture);
        Ok(texture)
    }

    /// A texture of one texel.
    pub fn solid_texture(&mut self, texel: Pixel) -> Result<TextureId, RenderError> {
        let texture = self.new_texture(UVec2::ONE)?;
        self.renderer.update_texture(texture, IRect::from_size(UVec2::ONE), &[texel])?;
        Ok(texture)
    }

    pub fn free_texture(&mut self, texture: TextureId) {
        self.renderer.free_texture(texture);
        self.textures.retain(|&other| other != texture);
    }

    pub fn new_layer(&mut self, size: UVec2) -> Result<TextureId, RenderError> {
        let layer = self.renderer.create_layer(size)?;
        self.textures.push(layer);
        Ok(layer)
    }

    pub fn draw(&mut self, clear: Pixel, items: impl IntoIterator<Item = Item>) -> Drawn {
        let Batched { batches, quads } = Batched::new(items);
        self.renderer.draw(&Pass::new(SIZE, clear, &batches, &quads))
    }

    pub fn draw_layer(
        &mut self,
        layer: TextureId,
        size: UVec2,
        clear: Pixel,
        items: impl IntoIterator<Item = Item>,
    ) -> Drawn {
        let Batched { batches, quads } = Batched::new(items);
        self.renderer.draw_layer(layer, &Pass::new(size, clear, &batches, &quads))
    }

    /// Draws as a game does, on the usual background.
    pub fn paint(&mut self, draw: impl FnOnce(&mut Canvas)) -> Drawn {
        let mut list = DrawList::new();
        list.begin(SIZE, Color::from_premultiplied(BLUE));
        list.record(Moment::STILL, draw);
        if let Some(warning) = list.take_warning() {
            return Err(RenderError::new(warning));
        }
        let mut painter = Painter::new();
        let painted = painter.paint(&list, self.renderer);
        self.textures.extend(painter.into_textures());
        painted.map(drop)
    }

    /// Draws parts of the sheet on the usual background.
    pub fn draw_from_sheet(&mut self, quads: impl IntoIterator<Item = Quad>) -> Drawn {
        let sheet = self.sheet;
        self.draw(BLUE, quads.into_iter().map(|quad| Item::new(quad, sheet)))
    }
}

/// Items, with neighbours in one batch where they can share it.
struct Batched {
    batches: Vec<Batch>,
    quads: Vec<Quad>,
}

impl Batched {
    fn new(items: impl IntoIterator<Item = Item>) -> Self {
        let mut quads = Vec::new();
        let mut batches: Vec<Batch> = Vec::new();
        for item in items {
            match batches.last_mut() {
                Some(batch) if item.fits(batch) => batch.quads.end += 1,
                _ => batches.push(item.own_batch(quads.len())),
            }
            quads.push(item.quad);
        }
        Self { batches, quads }
    }
}

impl Item {
    /// Alpha blended, and not clipped.
    pub fn new(quad: Quad, texture: TextureId) -> Self {
        Self { quad, texture, blend: Blend::Alpha, clip: WHOLE }
    }

    fn fits(&self, batch: &Batch) -> bool {
        self.texture == batch.texture && self.blend == batch.blend && self.clip == batch.clip
    }

    /// A batch of only this item, whose quad is at `index` in the pass.
    fn own_batch(&self, index: usize) -> Batch {
        let mut batch = Batch::new(index..index + 1, self.texture, self.clip);
        batch.blend = self.blend;
        batch
    }
}

impl Picture {
    pub fn bounds(&self) -> IRect {
        IRect::from_size(self.size)
    }

    pub fn pixel(&self, at: IVec2) -> Pixel {
        self.pixels[at.y as usize * self.size.x as usize + at.x as usize]
    }
}
