//! The picture of a map.

use lutin::prelude::*;

use super::Arguments;

/// The most tiles in one picture; each takes about 100 bytes while it is drawn.
const MOST_TILES: u64 = 8_000_000;
/// The most pixels in all of them: some seconds of drawing.
const MOST_TILE_PIXELS: u64 = 2_000_000_000;

impl Arguments {
    pub(super) fn draw_map(&self, mut map: Map) -> Result<Image, Error> {
        let region = self.region_of(&map)?;
        self.check_size(region.size)?;
        self.check_work(&map, region)?;
        if self.no_background {
            map.background = None;
        }
        if self.no_parallax {
            map.visit_layers_mut(|layer| layer.parallax = Vec2::ONE);
        }
        let mut camera = Camera::new(region.size);
        camera.teleport(region.min.as_vec2());
        let picture = lutin::bake(region.size, |canvas| {
            canvas.set_time(self.time);
            canvas.through(&camera).map(&map);
        })?;
        Ok(picture)
    }

    fn region_of(&self, map: &Map) -> Result<IRect, Error> {
        if let Some(region) = self.region {
            return Ok(region);
        }
        // The cells alone may be too large, and then there is no need to visit them all.
        self.check_size(map.bounds().round_out().size)?;
        Ok(map.drawn_bounds().round_out())
    }

    /// Many tiles, or huge ones piled on each other, can make even a small picture too much work.
    fn check_work(&self, map: &Map, region: IRect) -> Result<(), Error> {
        let cells = cells_under(map, region);
        let mut tiles = 0;
        let mut pixels = 0;
        map.visit_layers(|layer| {
            let Some(layer_tiles) = layer.tiles() else { return };
            if !layer.visible || tiles > MOST_TILES {
                return;
            }
            layer_tiles.visit(cells, |_, tile| {
                tiles += 1;
                if let Some(kind) = map.kind(tile) {
                    pixels += IRect::from_size(kind.frame.size().min(region.size)).count();
                }
            });
        });
        if tiles > MOST_TILES || pixels > MOST_TILE_PIXELS {
            let limits = format!("the limits are {MOST_TILES} and {MOST_TILE_PIXELS}");
            return Err(
                self.too_large(&format!("{tiles} tiles or more, of {pixels} pixels in all, and {limits}"))
            );
        }
        Ok(())
    }
}

/// The box around the cells that are at the corners of a region.
fn cells_under(map: &Map, region: IRect) -> IRect {
    let mut cells = IRect::default();
    for corner in region.as_rect().corners() {
        cells = cells.union(IRect { min: map.cell_at(corner), size: UVec2::ONE });
    }
    cells
}
