//! `lutin check`

use std::io::Write;
use std::process::ExitCode;

use lutin::formats::Asset;
use lutin::map::{Content, Layout};
use lutin::prelude::*;

use crate::input::{Input, room_for_frames};
use crate::{print_problem, print_warnings};

#[derive(clap::Args)]
pub struct Arguments {
    /// Maps, tilesets, templates, sprites, images, matrices or fonts
    #[arg(required = true, value_name = "FILE")]
    files: Vec<String>,
    #[command(flatten)]
    input: Input,
}

pub fn run(Arguments { files, input }: &Arguments) -> ExitCode {
    let assets = input.assets();
    let mut code = ExitCode::SUCCESS;
    for file in files {
        match input.load(&assets, file) {
            Ok(asset) => print_summary(file, &asset),
            Err(error) => {
                print_problem("error", error);
                code = ExitCode::FAILURE;
            }
        }
        print_warnings(&assets);
    }
    code
}

fn print_summary(file: &str, asset: &Asset) {
    let name = file.replace(char::is_control, "?");
    // A reader such as `head` may have gone already.
    let _ = writeln!(std::io::stdout(), "{name}: {}", summary(asset));
}

fn summary(asset: &Asset) -> String {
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
fn count(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
