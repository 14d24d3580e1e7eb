//! `lutin check`

use std::io::Write;
use std::process::ExitCode;

use lutin::formats::Asset;
use lutin::map::{Content, Layout};
use lutin::prelude::*;

use crate::complain;
use crate::input::Input;

#[derive(clap::Args)]
pub struct Arguments {
    /// Maps, tilesets, templates, sprites, images or matrices
    #[arg(required = true, value_name = "FILE")]
    files: Vec<String>,
    #[command(flatten)]
    input: Input,
}

pub fn run(Arguments { files, input }: &Arguments) -> ExitCode {
    let (assets, mut code) = (input.assets(), ExitCode::SUCCESS);
    for file in files {
        match input.load(&assets, file) {
            // A reader such as `head` may have gone already.
            Ok(asset) => drop(writeln!(
                std::io::stdout(),
                "{}: {}",
                file.replace(char::is_control, "?"),
                summary(&asset)
            )),
            Err(error) => {
                complain("error", error);
                code = ExitCode::FAILURE;
            }
        }
        assets.take_warnings().iter().for_each(|warning| complain("warning", warning));
    }
    code
}

fn summary(asset: &Asset) -> String {
    match asset {
        Asset::Image(image) => format!("image of {} pixels", size(image.size())),
        Asset::Sheet(sheet) => {
            let largest = sheet.frames().iter().map(|frame| frame.size()).fold(UVec2::ZERO, UVec2::max);
            let clips: Vec<_> = sheet.clips().map(|(name, _)| name).collect();
            format!(
                "sprite with {} of {} pixels, clips {clips:?}",
                count(sheet.frames().len(), "frame"),
                size(largest)
            )
        }
        Asset::Map(map) => map_summary(map),
        Asset::Tileset(tileset) => {
            format!("tileset {:?} with {}", tileset.name, count(tileset.tiles.len(), "tile"))
        }
        Asset::Template(object) => format!("template of an object named {:?}", object.name),
        Asset::Matrix(matrix) => {
            format!("matrix of {} numbers, {}", size(matrix.size()), count(matrix.layers().len(), "layer"))
        }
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
    let (mut layers, mut objects) = (0, 0);
    map.visit_layers(|layer| {
        layers += 1;
        objects += if let Content::Objects(objects) = &layer.content { objects.len() } else { 0 };
    });
    let parts = [count(layers, "layer"), count(map.tilesets().len(), "tileset"), count(objects, "object")];
    format!(
        "{layout} map of {} cells of {} pixels, {}",
        size(map.cells().size),
        size(map.cell_size()),
        parts.join(", ")
    )
}

fn size(size: UVec2) -> String {
    format!("{}×{}", size.x, size.y)
}

fn count(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
