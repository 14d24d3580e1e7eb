//! SDL2 by hand: run-length blits between surfaces of one format, and its batching renderer.

use lutin::{IRect, Image, UVec2};
use sdl2::EventPump;
use sdl2::pixels::{Color, PixelFormatEnum};
use sdl2::rect::Rect;
use sdl2::render::WindowCanvas;
use sdl2::surface::Surface;

use crate::Result;
use crate::link::{Link, rgb};
use crate::work::{CANVAS, Crowd, FRAMES, KEY, SIDE, TILE, TileWorld};

const FORMAT: PixelFormatEnum = PixelFormatEnum::RGB888;

fn surface(image: &Image) -> Result<Surface<'static>> {
    let mut bytes = image.as_rgba().to_vec();
    let size = image.size();
    let mut surface = Surface::from_data(&mut bytes, size.x, size.y, size.x * 4, PixelFormatEnum::RGBA32)?
        .convert_format(FORMAT)?;
    surface.set_blend_mode(sdl2::render::BlendMode::None)?;
    if image.pixels().contains(&KEY) {
        surface.set_color_key(true, Color::RGB(KEY.r, KEY.g, KEY.b))?;
    }
    Ok(surface)
}

/// A surface for each frame, since a run-length blit from part of a sheet must skip through the rest of it.
fn frames(image: &Image, side: u32) -> Result<Vec<Surface<'static>>> {
    let frame = |cell: lutin::IVec2| {
        let mut frame = surface(&image.crop(IRect { min: cell * side as i32, size: UVec2::splat(side) }))?;
        frame.enable_RLE();
        Ok(frame)
    };
    IRect::from_size(image.size() / side).points().map(frame).collect()
}

fn picture(target: &Surface) -> Result<Vec<u8>> {
    Ok(target.convert_format(PixelFormatEnum::RGBA32)?.with_lock(rgb))
}

pub fn blit_sprites(mut link: Link, mut crowd: Crowd) -> Result {
    let mut surfaces = Vec::new();
    for image in crowd.images() {
        surfaces.extend(frames(&image, SIDE)?);
    }
    let mut target = Surface::new(CANVAS.x, CANVAS.y, FORMAT)?;
    while link.next_frame()? {
        crowd.step();
        target.fill_rect(None, Color::BLACK)?;
        for actor in &crowd.actors {
            surfaces[usize::from(actor.image * FRAMES + actor.frame)].blit(
                None,
                &mut target,
                Rect::new(actor.at.x as i32, actor.at.y as i32, SIDE, SIDE),
            )?;
        }
        link.offer(|| picture(&target))?;
    }
    Ok(())
}

/// Only the cells in view, and no clear, since the ground covers everything.
pub fn blit_tiles(mut link: Link, world: &TileWorld) -> Result {
    let kit = frames(&TileWorld::kit(), TILE)?;
    let all = IRect::new(0, 0, world.side, world.side);
    let layers: Vec<Vec<_>> = (0..TileWorld::LAYERS)
        .map(|layer| all.points().map(|cell| TileWorld::tile(layer, cell)).collect())
        .collect();
    let mut target = Surface::new(world.view.x, world.view.y, FORMAT)?;
    let mut tick = 0;
    while link.next_frame()? {
        tick += 1;
        let scroll = TileWorld::scroll(tick);
        let first = scroll / TILE as i32;
        let last = (scroll + world.view.as_ivec2() - 1) / TILE as i32;
        for layer in &layers {
            for y in first.y..=last.y {
                for x in first.x..=last.x {
                    if let Some(tile) = layer[(y * world.side as i32 + x) as usize] {
                        kit[tile as usize].blit(
                            None,
                            &mut target,
                            Rect::new(x * TILE as i32 - scroll.x, y * TILE as i32 - scroll.y, TILE, TILE),
                        )?;
                    }
                }
            }
        }
        link.offer(|| picture(&target))?;
    }
    Ok(())
}

/// An accelerated window with batching on and no vsync.
pub struct Window {
    pub pump: EventPump,
    pub canvas: WindowCanvas,
}

impl Window {
    pub fn open() -> Result<Self> {
        sdl2::hint::set("SDL_RENDER_BATCHING", "1");
        let sdl = sdl2::init()?;
        let window = sdl.video()?.window("bench", CANVAS.x, CANVAS.y).position(900, 0).build()?;
        Ok(Self {
            pump: sdl.event_pump()?,
            canvas: window.into_canvas().accelerated().target_texture().build()?,
        })
    }
}

pub fn copy(mut link: Link, mut crowd: Crowd) -> Result {
    let Window { mut pump, mut canvas } = Window::open()?;
    let creator = canvas.texture_creator();
    let textures = crowd
        .images()
        .iter()
        .map(|image| Ok(surface(image)?.as_texture(&creator)?))
        .collect::<Result<Vec<_>>>()?;
    while link.next_frame()? {
        pump.pump_events();
        crowd.step();
        canvas.set_draw_color(Color::BLACK);
        canvas.clear();
        for actor in &crowd.actors {
            let from = Rect::new(i32::from(actor.frame) * SIDE as i32, 0, SIDE, SIDE);
            canvas.copy(
                &textures[usize::from(actor.image)],
                from,
                Rect::new(actor.at.x as i32, actor.at.y as i32, SIDE, SIDE),
            )?;
        }
        link.offer(|| Ok(rgb(&canvas.read_pixels(None, PixelFormatEnum::RGBA32)?)))?;
        canvas.present();
    }
    Ok(())
}
