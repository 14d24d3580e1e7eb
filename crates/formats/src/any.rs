//! Loading a file of whatever kind it turns out to be.

use std::collections::BTreeMap;

use lutin_core::map::{Object, Tileset};
use lutin_core::world::World;
use lutin_core::{Font, Image, Map, Sheet, Sound};
use serde_json::value::RawValue;

use crate::text::TextFile;
use crate::{Assets, LoadError, Matrix, aseprite, images, paths, sheets, tiled};

/// What a file turned out to be. See [`Assets::load`].
#[derive(Debug)]
#[non_exhaustive]
pub enum Asset {
    /// A still image.
    Image(Image),
    /// An Aseprite file, a packed sheet or a GIF.
    Sheet(Sheet),
    /// A Tiled map.
    Map(Map),
    /// A Tiled tileset.
    Tileset(Tileset),
    /// A Tiled template's object.
    Template(Object),
    /// A matrix of numbers.
    Matrix(Matrix),
    /// A bitmap font, or a TrueType or OpenType font at 16 pixels.
    Font(Font),
    /// An LDtk project or a Tiled world, with no room loaded.
    World(World),
    /// A WAV or Ogg file, not yet decoded.
    Sound(Sound),
    /// A WGSL file, with the feature `shaders`.
    Shader(lutin_core::Shader),
}

/// Which loader a file needs.
#[derive(Clone, Copy)]
enum Kind {
    Image,
    Sheet,
    Map,
    Tileset,
    Template,
    Matrix,
    BitmapFont,
    OutlineFont,
    World,
    Sound,
    #[cfg(feature = "shaders")]
    Shader,
}

impl Assets {
    /// A file of any kind that lutin reads. Its extension says which, or else its contents do.
    pub fn load(&self, path: &str) -> Result<Asset, LoadError> {
        let kind = match kind_by_extension(path) {
            Some(kind) => kind,
            None => self.kind_by_contents(path)?,
        };
        match kind {
            Kind::Image => self.image(path).map(Asset::Image),
            Kind::Sheet => self.sheet(path).map(Asset::Sheet),
            Kind::Map => self.map(path).map(Asset::Map),
            Kind::World => self.world(path).map(Asset::World),
            Kind::Sound => self.sound(path).map(Asset::Sound),
            #[cfg(feature = "shaders")]
            Kind::Shader => self.shader(path).map(Asset::Shader),
            Kind::Tileset => tiled::load_tileset(self, path).map(Asset::Tileset),
            Kind::Template => tiled::load_template(self, path).map(Asset::Template),
            Kind::Matrix => self.matrix(path).map(Asset::Matrix),
            Kind::BitmapFont => self.bitmap_font(path).map(Asset::Font),
            Kind::OutlineFont => self.font(path, 16.0).map(Asset::Font),
        }
    }

    /// Whether a file that was found in a folder is surely meant for [`load`](Self::load). A game's own JSON, XML or
    /// table is not, and a level of LDtk is loaded by its project.
    #[doc(hidden)]
    pub fn is_asset(&self, path: &str) -> bool {
        let Some(kind) = kind_by_extension(path) else { return self.is_asset_by_contents(path) };
        !matches!(kind, Kind::Matrix) && paths::extension(path) != "ldtkl"
    }

    /// A file that cannot be read counts as an asset, so that loading it reports why.
    fn is_asset_by_contents(&self, path: &str) -> bool {
        let is_known = match paths::extension(path).as_str() {
            "json" => |file: TextFile| match file.json::<&RawValue>(&file.text) {
                Ok(_) => file.json(&file.text).is_ok_and(|fields| kind_of_json(&fields).is_some()),
                Err(_) => true,
            },
            "xml" => {
                |file: TextFile| !matches!(kind_of_xml(&file.text), Kind::Map) || file.text.contains("<map ")
            }
            _ => return false,
        };
        self.text(path).map_or(true, is_known)
    }

    fn kind_by_contents(&self, path: &str) -> Result<Kind, LoadError> {
        let bytes = self.bytes(path)?;
        if aseprite::is_aseprite(&bytes) || images::gif::is_gif(&bytes) {
            return Ok(Kind::Sheet);
        }
        if images::is_image(&bytes) {
            return Ok(Kind::Image);
        }
        let place = self.place(path);
        let file = TextFile::new(path.to_owned(), place.file.clone(), &bytes);
        let text = file.text.trim_start();
        if text.contains('\0') {
            return Err(place.invalid("not a map, a sprite, an image or a matrix that lutin can read"));
        }
        if text.starts_with('<') {
            return Ok(kind_of_xml(text));
        }
        if !is_json_object(path, text) {
            return Ok(Kind::Matrix);
        }
        let fields = file.json(&file.text)?;
        kind_of_json(&fields).ok_or_else(|| {
            place.invalid("this JSON is not a Tiled map, tileset or template, nor a sprite sheet")
        })
    }
}

fn kind_by_extension(path: &str) -> Option<Kind> {
    match paths::extension(path).as_str() {
        "tmx" | "tmj" => Some(Kind::Map),
        "ldtk" | "ldtkl" | "world" => Some(Kind::World),
        "tsx" | "tsj" => Some(Kind::Tileset),
        "tx" | "tj" => Some(Kind::Template),
        "aseprite" | "ase" | "gif" => Some(Kind::Sheet),
        "png" | "bmp" | "jpg" | "jpeg" | "webp" => Some(Kind::Image),
        "csv" | "tsv" => Some(Kind::Matrix),
        "wav" | "ogg" => Some(Kind::Sound),
        #[cfg(feature = "shaders")]
        "wgsl" => Some(Kind::Shader),
        "fnt" => Some(Kind::BitmapFont),
        "ttf" | "otf" => Some(Kind::OutlineFont),
        _ if sheets::is_atlas(path) => Some(Kind::Sheet),
        _ => None,
    }
}

/// By its first element. A declaration or a comment does not start with a letter, and is passed over.
fn kind_of_xml(text: &str) -> Kind {
    let mut names = text.split('<').filter_map(|tag| tag.split(|c: char| !c.is_alphabetic()).next());
    match names.find(|name| !name.is_empty()) {
        Some("tileset") => Kind::Tileset,
        Some("template") => Kind::Template,
        Some("TextureAtlas") => Kind::Sheet,
        Some("font" | "Font") => Kind::BitmapFont,
        _ => Kind::Map,
    }
}

fn is_json_object(path: &str, text: &str) -> bool {
    // A C array may start with a brace too, but not with a quoted key.
    let starts_with_key = text.strip_prefix('{').is_some_and(|rest| rest.trim_start().starts_with('"'));
    starts_with_key || (paths::extension(path) == "json" && !text.starts_with('['))
}

/// The order matters: a map has a `tilewidth` too.
fn kind_of_json(fields: &BTreeMap<String, &RawValue>) -> Option<Kind> {
    let has = |key: &str| fields.contains_key(key);
    if has("defs") && has("jsonVersion") {
        Some(Kind::World)
    } else if has("layers") {
        Some(Kind::Map)
    } else if has("frames") || has("textures") {
        Some(Kind::Sheet)
    } else if has("object") {
        Some(Kind::Template)
    } else if has("orientation") {
        Some(Kind::Map)
    } else if has("tilewidth") {
        Some(Kind::Tileset)
    } else {
        None
    }
}
