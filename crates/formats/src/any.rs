//! Loading a file of whatever kind it turns out to be.

use std::collections::BTreeMap;

use lutin_core::map::{Object, Tileset};
use lutin_core::{Image, Map, Sheet};
use serde_json::value::RawValue;

use crate::sheets::gif;
use crate::text::TextFile;
use crate::{Assets, LoadError, Matrix, aseprite, paths, tiled};

/// What a file turned out to be. See [`Assets::load`].
#[derive(Debug)]
#[non_exhaustive]
pub enum Asset {
    /// A still image.
    Image(Image),
    /// An Aseprite file, a JSON sheet or a GIF.
    Sheet(Sheet),
    /// A Tiled map.
    Map(Map),
    /// A Tiled tileset.
    Tileset(Tileset),
    /// A Tiled template's object.
    Template(Object),
    /// A matrix of numbers.
    Matrix(Matrix),
}

impl Assets {
    /// A file of any kind that lutin reads. Its extension says which, or else its contents do.
    pub fn load(&self, path: &str) -> Result<Asset, LoadError> {
        let by_contents;
        let kind = match paths::extension(path).as_str() {
            "tmx" | "tmj" => "map",
            "tsx" | "tsj" => "tileset",
            "tx" | "tj" => "template",
            "aseprite" | "ase" | "gif" => "sheet",
            "png" | "bmp" | "jpg" | "jpeg" => "image",
            "csv" | "tsv" => "matrix",
            _ => {
                by_contents = self.kind_by_contents(path)?;
                &by_contents
            }
        };
        match kind {
            "tileset" => tiled::load_tileset(self, path).map(Asset::Tileset),
            "template" => tiled::load_template(self, path).map(Asset::Template),
            "sheet" => self.sheet(path).map(Asset::Sheet),
            "image" => self.image(path).map(Asset::Image),
            "matrix" => self.matrix(path).map(Asset::Matrix),
            _ => self.map(path).map(Asset::Map),
        }
    }

    fn kind_by_contents(&self, path: &str) -> Result<String, LoadError> {
        let bytes = self.bytes(path)?;
        if aseprite::is_aseprite(&bytes) || gif::is_gif(&bytes) {
            return Ok("sheet".into());
        }
        if image::guess_format(&bytes).is_ok() {
            return Ok("image".into());
        }
        let file = TextFile::new(path.to_owned(), self.place(path).file, &bytes);
        let text = file.text.trim_start();
        if text.contains('\0') {
            return Err(self
                .place(path)
                .invalid("not a map, a sprite, an image or a matrix that lutin can read"));
        }
        if text.starts_with('<') {
            let mut tags =
                text.split('<').map(|tag| tag.split(|c: char| !c.is_alphabetic()).next().unwrap_or_default());
            return Ok(tags
                .find(|name| !name.is_empty())
                .filter(|name| matches!(*name, "tileset" | "template"))
                .unwrap_or("map")
                .into());
        }
        // A C array may start with a brace too, but not with a quoted key.
        let is_object = text.strip_prefix('{').is_some_and(|rest| rest.trim_start().starts_with('"'))
            || (paths::extension(path) == "json" && !text.starts_with('['));
        if !is_object {
            return Ok("matrix".into());
        }
        let fields: BTreeMap<String, &RawValue> = file.json(&file.text)?;
        let marks = [
            ("layers", "map"),
            ("frames", "sheet"),
            ("textures", "sheet"),
            ("object", "template"),
            ("orientation", "map"),
            ("tilewidth", "tileset"),
        ];
        let kind =
            marks.into_iter().find(|(key, _)| fields.contains_key(*key)).map(|(_, kind)| kind.to_owned());
        kind.ok_or_else(|| {
            self.place(path).invalid("this JSON is not a Tiled map, tileset or template, nor a sprite sheet")
        })
    }
}
