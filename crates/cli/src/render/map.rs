//! The picture of a map or a world.

use lutin::prelude::*;
use lutin::world::World;

use super::Arguments;

/// The most tiles in one picture; each takes about 100 bytes while it is drawn.
const MOST_TILES: u64 = 8_000_000;
/// The most pixels in all of them: some seconds of drawing.
const MOST_TILE_PIXELS: u64 = 2_000_000_000;

/// What has to be drawn so far.
#[derive(Clone, Copy, Default)]
struct Work {
    tiles: u64,
    pixels: u64,
}

impl Arguments {
    /// With no region, all that the map draws.
    pub(super) fn draw_map(&self, mut map: Map, region: Option<IRect>) -> Result<Image, Error> {
        let region = region.map_or_else(|| self.region_of(&map), Ok)?;
        self.check_size(region.size)?;
        self.check_work(&map, region, &mut Work::default())?;
        self.plainer()(&mut map);
        self.draw_region(region, |canvas| canvas.map(&map))
    }

    pub(super) fn draw_world(&self, world: World) -> Result<Image, Error> {
        let region = self.region.unwrap_or(world.bounds().round_out());
        self.check_size(region.size)?;
        let mut world = world.prepared(self.plainer());
        let mut work = Work::default();
        for room in world.load_near(region.as_rect())? {
            let within_room = region.as_rect().moved(-world.rooms()[room].position).round_out();
            if let Some(map) = world.map(room) {
                self.check_work(map, within_room, &mut work)?;
            }
        }
        self.draw_region(region, |canvas| canvas.world(&world))
    }

    /// Returns a function that removes the background and the parallax from a map, if the options ask for that.
    fn plainer(&self) -> impl Fn(&mut Map) + use<> {
        let Self { no_background, no_parallax, .. } = *self;
        move |map| {
            if no_background {
                map.background = None;
            }
            if no_parallax {
                map.visit_layers_mut(|layer| layer.parallax = Vec2::ONE);
            }
        }
    }

    fn draw_region(&self, region: IRect, draw: impl Fn(&mut Canvas)) -> Result<Image, Error> {
        let mut camera = Camera::new(region.size);
        camera.teleport(region.min.as_vec2());
        let picture = lutin::bake(region.size, |canvas| {
            canvas.set_time(self.time);
            draw(&mut canvas.through(&camera));
        })?;
        Ok(picture)
    }

    fn region_of(&self, map: &Map) -> Result<IRect, Error> {
        // The cells alone may be too large, and then there is no need to visit them all.
        self.check_size(map.bounds().round_out().size)?;
        Ok(map.drawn_bounds().round_out())
    }

    /// Many tiles, or huge ones piled on each other, can make even a small picture too much work.
    fn check_work(&self, map: &Map, region: IRect, work: &mut Work) -> Result<(), Error> {
        let cells = cells_under(map, region);
        let Work { mut tiles, mut pixels } = *work;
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
        *work = Work { tiles, pixels };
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
