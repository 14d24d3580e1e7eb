//! How far a map's picture reaches beyond its cells.

use glam::BVec2;

use super::{Content, Layer, Layout, Map, Objects, Picture, Shape, Tiles};
use crate::base::{Rect, Vec2};
use crate::map::Tile;

impl Map {
    /// The box around its cells and all that it draws: tall tiles, moved layers, tile objects and pictures. Parallax
    /// and repeats are left out. It visits every tile, so keep the result.
    pub fn drawn_bounds(&self) -> Rect {
        let mut bounds = self.bounds();
        self.include_layers(&mut bounds, &self.layers, Vec2::ZERO);
        bounds
    }

    /// Grows `bounds` around what these layers draw.
    fn include_layers(&self, bounds: &mut Rect, layers: &[Layer], group_offset: Vec2) {
        for layer in layers.iter().filter(|layer| layer.visible) {
            let offset = group_offset + layer.offset;
            match &layer.content {
                Content::Group(members) => self.include_layers(bounds, members, offset),
                Content::Tiles(tiles) => self.include_tiles(bounds, tiles, offset),
                Content::Objects(objects) => self.include_objects(bounds, objects, offset),
                Content::Picture(picture) => self.include_picture(bounds, picture, offset),
            }
        }
    }

    fn include_tiles(&self, bounds: &mut Rect, tiles: &Tiles, offset: Vec2) {
        if let Some(stacks) = &tiles.stacks {
            return stacks.visit_in_cells(stacks.cells, |laid| {
                let Some(area) = self.tile_area(laid.tile) else { return };
                *bounds = bounds.union(area.moved(stacks.foot(laid) + offset));
            });
        }
        let foot_of = self.layout.feet(self.cell_size_of(tiles));
        tiles.visit(tiles.bounds(), |cell, tile| {
            if let Some(area) = self.tile_area(tile) {
                *bounds = bounds.union(area.moved(foot_of(cell) + offset));
            }
        });
    }

    fn include_objects(&self, bounds: &mut Rect, objects: &Objects, offset: Vec2) {
        for object in objects.iter().filter(|object| object.visible) {
            let Shape::Tile(tile) = object.shape else { continue };
            let Some(stamp) = self.kit.stamps.get(tile.index() as usize) else { continue };
            let upright = self.kit.tilesets[stamp.tileset].fill(&stamp.frame, object.upright());
            *bounds = bounds.union(upright.turned(object.position, object.rotation).moved(offset));
        }
    }

    /// Along an axis on which it repeats, a picture adds nothing to the cells.
    fn include_picture(&self, bounds: &mut Rect, picture: &Picture, offset: Vec2) {
        if picture.image.bounds().is_empty() {
            return;
        }
        let once = Rect { min: offset, size: picture.size().as_vec2() };
        let cells = self.bounds();
        let repeats = BVec2::new(picture.repeat_x, picture.repeat_y);
        let min = Vec2::select(repeats, cells.min, once.min);
        let size = Vec2::select(repeats, cells.size, once.size);
        *bounds = bounds.union(Rect { min, size });
    }

    /// Where a tile is drawn, from the foot of its cell. A turned hexagon stays in its cell.
    fn tile_area(&self, tile: Tile) -> Option<Rect> {
        let stamp = self.kit.stamps.get(tile.index() as usize)?;
        let is_transposed = tile.flip().diagonal && !matches!(self.layout, Layout::Hexagonal { .. });
        Some(if is_transposed { stamp.transposed() } else { stamp.area })
    }
}
