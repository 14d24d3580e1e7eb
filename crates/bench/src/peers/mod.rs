//! The peers, each used as its documentation advises.

pub mod sdl;

use std::path::Path;

use lutin::{IRect, Vec2};
use macroquad::prelude as mq;

use crate::Result;
use crate::link::{Link, rgb};
use crate::work::{CANVAS, Crowd, FRAMES, KEY, SIDE};

/// What is compared of a sprite where nothing is drawn.
pub fn state(at: Vec2, frame: u8) -> impl Iterator<Item = u8> {
    at.to_array().into_iter().flat_map(|side| (side as u16).to_le_bytes()).chain([frame])
}

pub fn bare_loop(mut link: Link, mut crowd: Crowd) -> Result {
    while link.next_frame()? {
        crowd.step();
        link.offer(|| Ok(crowd.actors.iter().flat_map(|actor| state(actor.at, actor.frame)).collect()))?;
    }
    Ok(())
}

/// Premultiplied `a8r8g8b8` over `x8r8g8b8`, which is pixman's fastest path.
pub fn pixman(mut link: Link, mut crowd: Crowd) -> Result {
    use pixman::{FormatCode, Image, Operation};
    let side = SIDE as i32;
    let strip_width = SIDE as usize * usize::from(FRAMES);
    let width = CANVAS.x as usize;
    let height = CANVAS.y as usize;
    let mut strips: [Vec<u32>; _] = crowd
        .images()
        .map(|image| image.pixels().iter().map(|color| u32::from_le_bytes(color.premultiplied())).collect());
    let mut images = Vec::new();
    for strip in &mut strips {
        let stride = strip_width * 4;
        let image =
            Image::from_slice_mut(FormatCode::A8R8G8B8, strip_width, SIDE as usize, strip, stride, false);
        images.push(image.map_err(|_| "pixman refused an image")?);
    }
    let mut pixels = vec![0_u32; IRect::from_size(CANVAS).count() as usize];
    while link.next_frame()? {
        crowd.step();
        pixels.fill(0);
        let mut target =
            Image::from_slice_mut(FormatCode::X8R8G8B8, width, height, &mut pixels, width * 4, false)
                .map_err(|_| "pixman refused the target")?;
        for actor in &crowd.actors {
            let from = (i32::from(actor.frame) * side, 0);
            let to = (actor.at.x as i32, actor.at.y as i32);
            target.composite32(
                Operation::Over,
                &images[usize::from(actor.image)],
                None,
                from,
                (0, 0),
                to,
                (side, side),
            );
        }
        drop(target);
        link.offer(|| Ok(rgb(&pixels.iter().flat_map(|pixel| pixel.to_le_bytes()).collect::<Vec<_>>())))?;
    }
    Ok(())
}

/// A window with no vsync, and draw calls as large as macroquad's 16-bit indices allow.
pub fn macroquad_window(main: impl Future<Output = Result> + 'static) -> Result {
    let mut conf = macroquad::conf::Conf {
        draw_call_vertex_capacity: 64_000,
        draw_call_index_capacity: 96_000,
        ..Default::default()
    };
    conf.miniquad_conf.window_width = CANVAS.x as i32;
    conf.miniquad_conf.window_height = CANVAS.y as i32;
    conf.miniquad_conf.platform.swap_interval = Some(0);
    macroquad::Window::from_config(conf, async {
        main.await.unwrap_or_else(|error| eprintln!("error: {error}"))
    });
    Ok(())
}

pub fn macroquad(mut link: Link, mut crowd: Crowd) -> Result {
    macroquad_window(async move {
        let textures = crowd.images().map(|image| {
            let texture = mq::Texture2D::from_rgba8(
                image.size().x as u16,
                image.size().y as u16,
                image.keyed(KEY).as_rgba(),
            );
            texture.set_filter(mq::FilterMode::Nearest);
            texture
        });
        while link.next_frame()? {
            crowd.step();
            for actor in &crowd.actors {
                let side = SIDE as f32;
                let params = mq::DrawTextureParams {
                    source: Some(mq::Rect::new(f32::from(actor.frame) * side, 0.0, side, side)),
                    ..Default::default()
                };
                mq::draw_texture_ex(
                    &textures[usize::from(actor.image)],
                    actor.at.x,
                    actor.at.y,
                    mq::WHITE,
                    params,
                );
            }
            link.offer(|| {
                Ok(mq::get_screen_data().bytes.rchunks(CANVAS.x as usize * 4).flat_map(rgb).collect())
            })?;
            mq::next_frame().await;
        }
        Ok(())
    })
}

pub fn tiled(mut link: Link, folder: &Path) -> Result {
    while link.next_frame()? {
        let map = tiled::Loader::new().load_tmx_map(folder.join("big.tmx"))?;
        let tiles = map.get_layer(0).and_then(|layer| layer.as_tile_layer()).ok_or("no tiles")?;
        let number = |cell: lutin::IVec2| {
            tiles.get_tile(cell.x, cell.y).map_or(0, |tile| tile.id() as u16 + 1).to_le_bytes()
        };
        link.offer(|| Ok(IRect::new(0, 0, map.width, map.height).points().flat_map(number).collect()))?;
    }
    Ok(())
}
