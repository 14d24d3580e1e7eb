//! One line about a file that has loaded.

use lutin::formats::Asset;
use lutin::map::{Content, Layout};
use lutin::prelude::*;

use crate::input::room_for_frames;

pub fn summary(asset: &Asset) -> String {
    match asset {
        Asset::Image(image) => format!("image of {} pixels", size(image.size())),
        Asset::Sheet(sheet) => {
            let frames = count(sheet.frames().len(), "frame");
            let largest = size(room_for_frames(sheet));
            let clips: Vec<_> = sheet.clips().map(|(name, _)| name).collect();
            format!("sprite with {frames} of {largest} pixels, clips {clips:?}")
        }
        Asset::Map(map) => map_summary(map),
        Asset::Tileset(tileset) => {
            format!("tileset {:?} with {}", tileset.name, count(tileset.tiles.len(), "tile"))
        }
        Asset::Template(object) => format!("template of an object named {:?}", object.name),
        Asset::Matrix(matrix) => {
            format!("matrix of {} numbers, {}", size(matrix.size()), count(matrix.layers().len(), "layer"))
        }
        Asset::Shader(_) => "shader".into(),
        Asset::Font(font) => format!("font with lines of {} pixels", font.line_height()),
        _ => "loaded".into(),
    }
}

fn map_summary(map: &Map) -> String {
    let layout = match map.layout {
        Layout::Oblique { .. } => "oblique",
        Layout::Isometric { .. } => "isometric",
        Layout::Staggered(_) => "staggered",
        Layout::Hexagonal { .. } => "hexagonal",
        _ => "orthogonal",
    };
    let mut layers = 0;
    let mut objects = 0;
    map.visit_layers(|layer| {
        layers += 1;
        if let Content::Objects(in_layer) = &layer.content {
            objects += in_layer.len();
        }
    });
    let cells = size(map.cells().size);
    let cell_size = size(map.cell_size());
    let parts = [count(layers, "layer"), count(map.tilesets().len(), "tileset"), count(objects, "object")];
    format!("{layout} map of {cells} cells of {cell_size} pixels, {}", parts.join(", "))
}

fn size(size: UVec2) -> String {
    format!("{}×{}", size.x, size.y)
}

/// Such as "1 layer" or "2 layers".
pub fn count(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
