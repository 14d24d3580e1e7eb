//! LDtk's projects, and Tiled's worlds, projects and terrains.

mod corpus;
mod edits;
mod ldtk_backdrops;
mod ldtk_entities;
mod ldtk_faults;
mod ldtk_levels;
mod ldtk_project;
mod ldtk_rules;
mod saved_maps;
mod saved_worlds;
mod tiled_projects;
mod tiled_terrains;
mod tiled_worlds;

use lutin_core::{Color, Image};
use lutin_formats::{Assets, encode_png};

/// These files, and `kit.png`: sixteen tiles of 2×2 pixels in a row, whose red is their number.
fn assets(files: &[(&str, String)]) -> Assets {
    let kit = Image::from_fn(32, 2, |point| Color::rgb(point.x as u8 / 2, 0, 0));
    let texts = files.iter().map(|(name, text)| (*name, text.clone().into_bytes()));
    Assets::memory(texts.chain([("kit.png", encode_png(&kit).unwrap())]))
}
