//! Tiled's maps, tilesets and templates, from small files in memory.

mod broken;
mod drawing;
mod encodings;
mod fixtures;
mod formats;
mod limits;
mod objects;
mod random;
mod saved;
mod solids;
