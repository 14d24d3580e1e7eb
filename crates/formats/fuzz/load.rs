//! What every target does with its bytes: load them, and draw whatever loads.

use std::io;
use std::sync::LazyLock;

use lutin::formats::{Asset, Limits, Source, encode_png};
use lutin::prelude::*;
use lutin::world::World;

static IMAGE: LazyLock<Image> = LazyLock::new(|| Image::filled(96, 96, Color::WHITE));
static PNG: LazyLock<Vec<u8>> = LazyLock::new(|| encode_png(&IMAGE).unwrap());

/// Every image is one small PNG. The input is cut at form feeds into the main file, the tileset or level, the
/// template, and the map that any other name finds.
struct Files {
    input: Vec<u8>,
}

const FORM_FEED: u8 = 0x0c;

impl Source for Files {
    fn read(&self, path: &str) -> io::Result<Vec<u8>> {
        let part = |index| {
            Ok(self
                .input
                .split(|&byte| byte == FORM_FEED)
                .nth(index)
                .ok_or(io::ErrorKind::NotFound)?
                .to_vec())
        };
        match path.rsplit('.').next() {
            Some("aseprite") => Ok(self.input.clone()),
            _ if path.starts_with("main.") => part(0),
            Some("tsx" | "tsj" | "json" | "ldtkl") => part(1),
            Some("tx" | "tj") => part(2),
            Some("tmx" | "tmj") => part(3),
            _ => Ok(PNG.clone()),
        }
    }
}

fn assets(bytes: &[u8]) -> Assets {
    let mut limits = Limits::default();
    limits.cells = 100_000;
    limits.pixels = 300_000;
    limits.tiles = 10_000;
    limits.decompressed_bytes = 2_000_000;
    Assets::new(Files { input: bytes.to_vec() }).with_limits(limits)
}

fn assert_is_one_line(error: impl ToString) {
    assert_eq!(error.to_string().lines().count(), 1);
}

pub fn load_with_project(bytes: &[u8]) {
    match assets(bytes).with_project("main.tiled-project").and_then(|assets| assets.map("level.tmx")) {
        Ok(map) => draw(&map),
        Err(error) => assert_is_one_line(error),
    }
}

pub fn load_and_draw(name: &str, bytes: &[u8]) {
    let map = match assets(bytes).load(name) {
        Err(error) => return assert_is_one_line(error),
        Ok(Asset::Map(map)) => map,
        Ok(Asset::World(world)) => return visit_rooms(world),
        Ok(Asset::Matrix(matrix)) => {
            let Ok(map) = matrix.to_map(&Sheet::from_grid(&IMAGE, Grid::new(8, 8)).unwrap(), 1) else {
                return;
            };
            map
        }
        Ok(Asset::Sheet(sheet)) => {
            lutin::bake(uvec2(16, 16), |canvas| canvas.sprite(&Sprite::new(&sheet), Vec2::ZERO)).unwrap();
            return;
        }
        Ok(_) => return,
    };
    draw(&map);
}

fn visit_rooms(mut world: World) {
    for room in 0..world.rooms().len().min(4) {
        world.neighbours(room);
        let mut map = match world.enter(room) {
            Ok(map) => map.clone(),
            Err(error) => return assert_is_one_line(error),
        };
        for layer in map.layers.clone() {
            map.set_value(&layer.name, IVec2::ONE, 1);
        }
        draw(&map);
        map.run_rules();
    }
}

fn draw(map: &Map) {
    let mut camera = Camera::new(uvec2(48, 48));
    camera.center_on(map.drawn_bounds().center());
    map.cell_bounds(map.cell_at(camera.view().min));
    lutin::bake(uvec2(48, 48), |canvas| canvas.through(&camera).map(map)).unwrap();
}
