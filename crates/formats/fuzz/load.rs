//! What every target does with its bytes: load them, and draw whatever loads.

use std::io;
use std::sync::LazyLock;

use lutin::formats::{Asset, Limits, Source, encode_png};
use lutin::prelude::*;

static IMAGE: LazyLock<Image> = LazyLock::new(|| Image::filled(96, 96, Color::WHITE));
static PNG: LazyLock<Vec<u8>> = LazyLock::new(|| encode_png(&IMAGE).unwrap());

/// Every image is one small PNG. The input is cut at form feeds into the main file, and the tileset and the template
/// that any other name finds.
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
            Some("tsx" | "tsj" | "json") => part(1),
            Some("tx" | "tj") => part(2),
            _ => Ok(PNG.clone()),
        }
    }
}

pub fn load_and_draw(name: &str, bytes: &[u8]) {
    let mut limits = Limits::default();
    limits.cells = 100_000;
    limits.pixels = 300_000;
    limits.tiles = 10_000;
    limits.decompressed_bytes = 2_000_000;
    let map = match Assets::new(Files { input: bytes.to_vec() }).with_limits(limits).load(name) {
        Err(error) => return assert_eq!(error.to_string().lines().count(), 1),
        Ok(Asset::Map(map)) => map,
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
    let mut camera = Camera::new(uvec2(48, 48));
    camera.center_on(map.drawn_bounds().center());
    map.cell_bounds(map.cell_at(camera.view().min));
    lutin::bake(uvec2(48, 48), |canvas| canvas.through(&camera).map(&map)).unwrap();
}
