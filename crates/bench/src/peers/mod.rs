//! The peers, each used as its documentation advises.

pub mod broccoli;
pub mod llvmpipe;
pub mod love;
pub mod pixman;
pub mod pixman_scaled;
pub mod rapier;
pub mod sdl;

use std::path::Path;

use lutin::{IRect, IVec2, UVec2, Vec2};
use macroquad::prelude as mq;

use crate::Result;
use crate::link::{Link, rgb};
use crate::maze::Maze;
use crate::work::{CANVAS, Crowd, KEY, SIDE};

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

/// A path and its price. Cells are numbered, since a number is the quickest key for its hash map.
fn cheapest_path(maze: &Maze, [from, to]: [IVec2; 2]) -> Option<(Vec<i32>, u32)> {
    let side = maze.area.size.x as i32;
    let number_of = |cell: IVec2| cell.y * side + cell.x;
    let cell_of = |number: i32| IVec2::new(number % side, number / side);
    let neighbours = |&number: &i32| {
        let cell = cell_of(number);
        let around = [IVec2::NEG_Y, IVec2::X, IVec2::Y, IVec2::NEG_X].map(|step| cell + step);
        around
            .into_iter()
            .filter(|&next| maze.area.contains(next))
            .filter_map(move |next| Some((number_of(next), maze.cost(next)?)))
    };
    let estimate = |&number: &i32| cell_of(number).manhattan_distance(to);
    pathfinding::directed::astar::astar(&number_of(from), neighbours, estimate, |&number| {
        number == number_of(to)
    })
}

pub fn astar_in_vain(link: Link, maze: &Maze) -> Result {
    crate::cut_off::run(link, maze, |_, trip| cheapest_path(maze, trip).is_some())
}

pub fn astar(mut link: Link, maze: &Maze) -> Result {
    while link.next_frame()? {
        let paths = maze.trips().map(|trip| cheapest_path(maze, trip));
        link.offer(|| Ok(paths.iter().flatten().flat_map(|(_, price)| price.to_le_bytes()).collect()))?;
        std::hint::black_box(paths);
    }
    Ok(())
}

/// A window with no vsync, and draw calls as large as macroquad's 16-bit indices allow.
pub fn macroquad_window(size: UVec2, main: impl Future<Output = Result> + 'static) -> Result {
    let mut conf = macroquad::conf::Conf {
        draw_call_vertex_capacity: 64_000,
        draw_call_index_capacity: 96_000,
        ..Default::default()
    };
    conf.miniquad_conf.window_width = size.x as i32;
    conf.miniquad_conf.window_height = size.y as i32;
    conf.miniquad_conf.platform.swap_interval = Some(0);
    macroquad::Window::from_config(conf, async {
        main.await.unwrap_or_else(|error| eprintln!("error: {error}"))
    });
    Ok(())
}

pub fn macroquad(mut link: Link, mut crowd: Crowd) -> Result {
    macroquad_window(CANVAS, async move {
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
