//! Scenes whose pictures lutin has to make or scale: palettes, lights and an LDtk backdrop. Each is measured against a
//! calmer or smaller twin.

use lutin::effects::{Light, Palette};
use lutin::formats::encode_png;
use lutin::prelude::*;
use serde_json::json;

use crate::Result;
use crate::link::Link;

const STAGE: Stage = Stage::new(640, 360, 60);
const SHEET_SIDE: u16 = 1024;
const FRAME_SIDE: u32 = 32;
const SPRITES: usize = 200;
/// In pixels.
const TORCH_RADIUS: f32 = 220.0;
const BACKDROP: UVec2 = uvec2(480, 272);
const CELL_SIDE: u32 = 16;

/// Sprites of one large sheet, which all take the next palette on each tick.
pub struct PaletteCycle {
    sprites: Vec<Sprite>,
    palettes: Vec<Palette>,
}

impl PaletteCycle {
    pub fn new(palettes: usize) -> Result<Self> {
        let shade = |number: i32| Color::rgb(number as u8 * 16, 0, 0);
        let image = Image::from_fn(SHEET_SIDE, SHEET_SIDE, |at| shade((at.x + at.y) % 16));
        let sheet = Sheet::from_grid(&image, Grid::new(FRAME_SIDE, FRAME_SIDE))?;
        let frames = sheet.frames().iter().take(SPRITES);
        let palette = |blue: usize| {
            Palette::new((0..16).map(|number| (shade(number), Color { b: blue as u8, ..shade(number) })))
        };
        Ok(Self {
            sprites: frames.map(|frame| Sprite::new(&Sheet::new([frame.clone()]))).collect(),
            palettes: (0..palettes).map(palette).collect(),
        })
    }
}

impl Game for PaletteCycle {
    fn stage(&self) -> Stage {
        STAGE
    }

    fn update(&mut self, tick: &mut Tick) {
        let palette = &self.palettes[tick.number() as usize % self.palettes.len()];
        for sprite in &mut self.sprites {
            sprite.palette = Some(palette.clone());
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let cells = IRect::from_size(STAGE.size / FRAME_SIDE);
        for (sprite, cell) in self.sprites.iter().zip(cells.points()) {
            canvas.sprite(sprite, cell.as_vec2() * FRAME_SIDE as f32);
        }
    }
}

/// Large lights, each of which takes a new radius on each tick.
pub struct Torches {
    radii: Vec<f32>,
    /// The most pixels by which a radius strays.
    flicker: i32,
    rng: Rng,
}

impl Torches {
    pub fn new(count: usize, flicker: i32) -> Self {
        Self { radii: vec![TORCH_RADIUS; count], flicker, rng: Rng::new(1) }
    }
}

impl Game for Torches {
    fn stage(&self) -> Stage {
        STAGE
    }

    fn update(&mut self, _: &mut Tick) {
        for radius in &mut self.radii {
            *radius = TORCH_RADIUS + self.rng.range(-self.flicker..=self.flicker) as f32;
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let spacing = STAGE.size.as_vec2() / vec2(self.radii.len() as f32 + 1.0, 2.0);
        canvas.lit(Color::hex(0x282840), |scene| {
            scene.cover(Color::WHITE);
            for (index, &radius) in self.radii.iter().enumerate() {
                scene.light(Light::point(radius), spacing * vec2(index as f32 + 1.0, 1.0));
            }
        });
    }
}

/// Each frame goes from the files to the first picture of a square level with `side` cells and only a backdrop.
pub fn show_backdrop(mut link: Link, side: u32) -> Result {
    let pixels = side * CELL_SIDE;
    let scale = f64::from(pixels) / f64::from(BACKDROP.y);
    let hidden_width = f64::from(BACKDROP.x - BACKDROP.y);
    let covering = json!({
        "topLeftPx": [0, 0], "scale": [scale, scale], "cropRect": [hidden_width / 2.0, 0, BACKDROP.y, BACKDROP.y],
    });
    let project = json!({
        "jsonVersion": "1.5.3", "worldLayout": "Free", "defs": { "layers": [], "tilesets": [] },
        "levels": [{
            "identifier": "Sky", "iid": "sky", "worldX": 0, "worldY": 0, "pxWid": pixels, "pxHei": pixels,
            "bgRelPath": "sky.png", "__bgPos": covering, "layerInstances": [],
        }],
    });
    let sky =
        Image::from_fn(BACKDROP.x as u16, BACKDROP.y as u16, |at| Color::rgb(at.x as u8, at.y as u8, 200));
    let assets =
        Assets::memory([("a.ldtk", project.to_string().into_bytes()), ("sky.png", encode_png(&sky)?)]);

    while link.next_frame()? {
        let mut world = assets.world("a.ldtk")?;
        let map = world.enter(0)?;
        std::hint::black_box(lutin::bake(STAGE.size, |canvas| canvas.map(map))?);
    }
    Ok(())
}
