//! SDL2 by hand: run-length blits between surfaces of one format, and its batching renderer.

use lutin::{IRect, Image, UVec2, ivec2};
use sdl2::EventPump;
use sdl2::pixels::{Color, PixelFormatEnum};
use sdl2::rect::Rect;
use sdl2::render::WindowCanvas;
use sdl2::surface::{Surface, SurfaceRef};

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

fn enlarged(image: &Image, zoom: u32) -> Image {
    let size = image.size() * zoom;
    Image::from_fn(size.x as u16, size.y as u16, |at| image.pixel(at / zoom as i32).unwrap_or(KEY))
}

/// Each frame of a strip from right to left.
fn mirrored(strip: &Image) -> Image {
    let side = strip.size().y as i32;
    let pixel = |at: lutin::IVec2| strip.pixel(ivec2(at.x / side * side + side - 1 - at.x % side, at.y));
    Image::from_fn(strip.size().x as u16, side as u16, |at| pixel(at).unwrap_or(KEY))
}

pub fn picture(target: &SurfaceRef) -> Result<Vec<u8>> {
    Ok(target.convert_format(PixelFormatEnum::RGBA32)?.with_lock(rgb))
}

/// A crowd with its frames enlarged and mirrored beforehand.
struct Blitter {
    crowd: Crowd,
    /// As drawn, and mirrored.
    surfaces: [Vec<Surface<'static>>; 2],
}

impl Blitter {
    fn new(crowd: Crowd) -> Result<Self> {
        let side = crowd.form.side * crowd.form.zoom;
        let mut surfaces = [Vec::new(), Vec::new()];
        for image in crowd.images().map(|image| enlarged(&image, crowd.form.zoom)) {
            surfaces[0].extend(frames(&image, side)?);
            surfaces[1].extend(frames(&mirrored(&image), side)?);
        }
        Ok(Self { crowd, surfaces })
    }

    fn frame(&mut self, target: &mut SurfaceRef) -> Result {
        self.crowd.step();
        target.fill_rect(None, Color::BLACK)?;
        let form = self.crowd.form;
        let side = form.side * form.zoom;
        for (index, actor) in self.crowd.actors.iter().enumerate() {
            let at = actor.at.as_ivec2() * form.zoom as i32;
            let frames = &self.surfaces[usize::from(form.is_flipped(index))];
            frames[usize::from(actor.image * FRAMES + actor.frame)].blit(
                None,
                target,
                Rect::new(at.x, at.y, side, side),
            )?;
        }
        Ok(())
    }
}

pub fn blit_sprites(mut link: Link, crowd: Crowd) -> Result {
    let mut target = Surface::new(crowd.form.view.x, crowd.form.view.y, FORMAT)?;
    let mut blitter = Blitter::new(crowd)?;
    while link.next_frame()? {
        blitter.frame(&mut target)?;
        link.offer(|| picture(&target))?;
    }
    Ok(())
}

/// A window whose surface is memory that it shares with the X server, with no OpenGL.
pub fn plain_window() -> Result<(sdl2::video::Window, EventPump)> {
    sdl2::hint::set("SDL_FRAMEBUFFER_ACCELERATION", "0");
    let sdl = sdl2::init()?;
    // Each where no other covers it, since the X server skips what is hidden.
    let left = if std::env::args().any(|word| word.starts_with("lutin-")) { 1750 } else { 900 };
    let window = sdl.video()?.window("bench", CANVAS.x, CANVAS.y).position(left, 0).build()?;
    Ok((window, sdl.event_pump()?))
}

pub fn blit_to_window(mut link: Link, crowd: Crowd) -> Result {
    let (window, mut pump) = plain_window()?;
    let mut blitter = Blitter::new(crowd)?;
    while link.next_frame()? {
        pump.pump_events();
        let mut target = window.surface(&pump)?;
        blitter.frame(&mut target)?;
        target.update_window()?;
        link.offer(|| picture(&target))?;
    }
    Ok(())
}

/// Only the cells in view, and no clear, since the ground covers everything.
pub fn blit_tiles(mut link: Link, world: &TileWorld) -> Result {
    let side = TILE * world.zoom;
    let kit = frames(&enlarged(&TileWorld::kit(), world.zoom), side)?;
    let all = IRect::new(0, 0, world.side, world.side);
    let layers: Vec<Vec<_>> = (0..world.layers)
        .map(|layer| all.points().map(|cell| TileWorld::tile(layer, cell)).collect())
        .collect();
    let mut target = Surface::new(world.view.x, world.view.y, FORMAT)?;
    let mut tick = 0;
    while link.next_frame()? {
        tick += 1;
        let scroll = world.scroll(tick) * world.zoom as i32;
        let first = scroll / side as i32;
        let last = (scroll + world.view.as_ivec2() - 1) / side as i32;
        for layer in &layers {
            for y in first.y..=last.y {
                for x in first.x..=last.x {
                    if let Some(tile) = layer[(y * world.side as i32 + x) as usize] {
                        kit[tile as usize].blit(
                            None,
                            &mut target,
                            Rect::new(x * side as i32 - scroll.x, y * side as i32 - scroll.y, side, side),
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
