//! How far a map's picture reaches beyond its cells.

use super::{Content, Layer, Layout, Map, Shape};
use crate::{Rect, Tile, Vec2};

impl Map {
    /// The box around its cells and all that it draws: tall tiles, moved layers, tile objects and pictures. Parallax
    /// and repeats are left out. It visits every tile, so keep the result.
    pub fn drawn_bounds(&self) -> Rect {
        let mut all = self.bounds();
        self.reach_of(&self.layers, Vec2::ZERO, &mut |area| all = all.union(area));
        all
    }

    fn reach_of(&self, layers: &[Layer], outer: Vec2, add: &mut impl FnMut(Rect)) {
        for layer in layers.iter().filter(|layer| layer.visible) {
            let (offset, feet) = (outer + layer.offset, self.layout.feet(self.cell_size));
            match &layer.content {
                Content::Group(members) => self.reach_of(members, offset, add),
                Content::Tiles(tiles) => tiles.visit(tiles.bounds(), |cell, tile| {
                    self.tile_area(tile).into_iter().for_each(|area| add(area.moved(feet(cell) + offset)));
                }),
                Content::Objects(objects) => {
                    for object in objects.iter().filter(|object| object.visible) {
                        let Shape::Tile(tile) = object.shape else { continue };
                        let Some((stamp, kind)) = self.stamps.get(tile.index() as usize).zip(self.kind(tile))
                        else {
                            continue;
                        };
                        let area = self.tilesets[stamp.tileset].fill(&kind.frame, object.upright());
                        add(area.turned(object.position, object.rotation).moved(offset));
                    }
                }
                Content::Picture(picture) if picture.image.bounds().is_empty() => {}
                Content::Picture(picture) => {
                    let (area, cells, repeats) = (
                        picture.image.bounds().as_rect().moved(offset),
                        self.bounds(),
                        [picture.repeat_x, picture.repeat_y].into(),
                    );
                    add(Rect {
                        min: Vec2::select(repeats, cells.min, area.min),
                        size: Vec2::select(repeats, cells.size, area.size),
                    });
                }
            }
        }
    }

    /// Where a tile is drawn, from the foot of its cell. A turned hexagon stays in its cell.
    fn tile_area(&self, tile: Tile) -> Option<Rect> {
        let stamp = self.stamps.get(tile.index() as usize)?;
        let is_transposed = tile.flip().diagonal && !matches!(self.layout, Layout::Hexagonal { .. });
        Some(if is_transposed { stamp.transposed() } else { stamp.area })
    }
}
