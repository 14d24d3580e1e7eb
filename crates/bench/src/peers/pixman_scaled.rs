//! pixman scaling as it draws, with the nearest filter.
//!
//! It is kept on its fast paths. Each transform only scales, every sample is inside its image, the ground is copied
//! rather than blended, and nothing is cleared. Changing a transform makes pixman examine the image again, so there is
//! an image for each size that a picture is drawn at.

use lutin::{IRect, IVec2, UVec2, Vec2, ivec2};
use pixman::{Filter, FormatCode, Image, Operation, Transform};

use crate::Result;
use crate::link::{Link, rgb};
use crate::overview::Scene;
use crate::work::{KEY, SIDE, TILE, TileWorld};

/// With its edges on whole pixels, a tile is this much larger than the least.
const EXTRA_SIZES: [IVec2; 4] = [ivec2(0, 0), ivec2(1, 0), ivec2(0, 1), ivec2(1, 1)];

pub fn crowd_on_tiles(mut link: Link, scene: Scene) -> Result {
    let Scene { mut crowd, tiles: world, zoom } = scene;
    let on_canvas = |point: Vec2| (point * zoom + 0.5).floor().as_ivec2();

    let sprite_size = on_canvas(Vec2::splat(SIDE as f32));
    let mut sheets = Vec::new();
    for strip in crowd.images() {
        sheets.push(cut(&strip, SIDE, sprite_size)?);
    }
    let least_tile = IVec2::splat((TILE as f32 * zoom) as i32);
    let mut kits = Vec::new();
    for extra in EXTRA_SIZES {
        kits.push(cut(&TileWorld::kit(), TILE, least_tile + extra)?);
    }
    let all = IRect::new(0, 0, world.side, world.side);
    let layers: Vec<Vec<_>> = (0..world.layers)
        .map(|layer| all.points().map(|cell| TileWorld::tile(layer, cell)).collect())
        .collect();
    // Where each column of cells starts, and so each row too.
    let edges: Vec<i32> =
        (0..=world.side).map(|cell| on_canvas(Vec2::splat((cell * TILE) as f32)).x).collect();
    let corner_of = |cell: IVec2| cell.map(|index| edges[index as usize]);
    let cell_at = |point: IVec2| point.map(|pixel| edges.partition_point(|&edge| edge <= pixel) as i32 - 1);

    let (width, height) = (world.view.x as usize, world.view.y as usize);
    let mut pixels = vec![0_u32; width * height];
    let mut tick = 0;
    while link.next_frame()? {
        tick += 1;
        crowd.step();
        let origin = on_canvas(world.scroll(tick).as_vec2());
        let mut target =
            Image::from_slice_mut(FormatCode::X8R8G8B8, width, height, &mut pixels, width * 4, false)
                .map_err(|_| "pixman refused the target")?;
        let mut draw = |operation, image: &Image, corner: IVec2, size: IVec2| {
            target.composite32(operation, image, None, (0, 0), (0, 0), (corner - origin).into(), size.into());
        };

        let (first, last) = (cell_at(origin), cell_at(origin + world.view.as_ivec2() - 1));
        let cells = IRect { min: first, size: (last - first + 1).as_uvec2() };
        for (index, layer) in layers.iter().enumerate() {
            let operation = if index == 0 { Operation::Src } else { Operation::Over };
            for cell in cells.points() {
                let Some(tile) = layer[(cell.y * world.side as i32 + cell.x) as usize] else { continue };
                let size = corner_of(cell + 1) - corner_of(cell);
                let extra = size - least_tile;
                draw(
                    operation,
                    &kits[(extra.x + 2 * extra.y) as usize][tile as usize],
                    corner_of(cell),
                    size,
                );
            }
        }
        for actor in &crowd.actors {
            let frame = &sheets[usize::from(actor.image)][usize::from(actor.frame)];
            draw(Operation::Over, frame, on_canvas(actor.at), sprite_size);
        }
        drop(target);
        link.offer(|| Ok(rgb(&pixels.iter().flat_map(|pixel| pixel.to_le_bytes()).collect::<Vec<_>>())))?;
    }
    Ok(())
}

/// The squares of a keyed sheet, row by row, each ready to be drawn at `size`.
fn cut(sheet: &lutin::Image, side: u32, size: IVec2) -> Result<Vec<Image<'static, 'static>>> {
    let scale = f64::from(side) / size.as_dvec2();
    // Of two texels whose edge is under a pixel's centre, pixman takes the first and lutin the second. This is enough
    // to change that, and too little to change any other pixel.
    let nudge = 0.25 / size.as_dvec2();
    let transform = Transform::new([[scale.x, 0.0, nudge.x], [0.0, scale.y, nudge.y], [0.0, 0.0, 1.0]]);
    let square = |cell: IVec2| {
        let part = sheet.crop(IRect { min: cell * side as i32, size: UVec2::splat(side) }).keyed(KEY);
        let texels: Vec<u32> =
            part.pixels().iter().map(|color| u32::from_le_bytes(color.premultiplied())).collect();
        let side = side as usize;
        // They are needed until the process ends.
        let mut image =
            Image::from_slice_mut(FormatCode::A8R8G8B8, side, side, texels.leak(), side * 4, false)
                .map_err(|_| "pixman refused an image")?;
        image.set_filter(Filter::Nearest, &[]).map_err(|_| "pixman refused a filter")?;
        image.set_transform(transform).map_err(|_| "pixman refused a transform")?;
        Ok(image)
    };
    IRect::from_size(sheet.size() / side).points().map(square).collect()
}
