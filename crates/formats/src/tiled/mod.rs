//! Tiled's maps, tilesets and templates.
//!
//! `xml` and `json` each turn a file into the same tree of `Element`s, in the words of the TMX format. The other
//! modules read that tree, so every feature is written once and the two formats mix freely.

mod block;
mod cells;
mod classes;
pub(crate) mod element;
mod encodings;
mod gids;
mod json;
mod layers;
mod map;
mod objects;
mod pictures;
pub(crate) mod project;
mod projection;
mod properties;
mod shelf;
mod templates;
mod terrains;
mod tilesets;
pub(crate) mod world;
pub(crate) mod xml;

use std::collections::BTreeMap;
use std::sync::Arc;

use lutin_core::internal::{Warnings, name_file_of_objects};
use lutin_core::map::{Object, Tileset};
use lutin_core::{IRect, Image, Map, uvec2};

use self::element::{Element, Node};
pub(crate) use self::gids::{FLAG_BITS, oriented};
use self::pictures::ImageSource;
use self::project::Project;
use self::shelf::Shelf;
use self::templates::Template;
use self::tilesets::LoadedTileset;
use crate::error::quoted;
use crate::limits::{Budget, Cost};
use crate::text::TextFile;
use crate::{Assets, LoadError, paths};

/// The state of one load.
struct Reader<'a> {
    assets: &'a Assets,
    project: Arc<Project>,
    budget: Budget,
    map: Map,
    is_infinite: bool,
    /// What was read of each of the map's tilesets, in order.
    tilesets: Vec<LoadedTileset>,
    /// Each template by its path.
    templates: BTreeMap<String, Template>,
    images: BTreeMap<ImageSource, Image>,
    /// The files being read, outermost first.
    open_files: Vec<String>,
    /// The causes of the warnings that were given, without their places.
    warned: Warnings,
    /// That of the map's world, if it is loaded as a room.
    shelf: Option<&'a Shelf>,
}

pub(crate) fn load(assets: &Assets, path: &str) -> Result<Map, LoadError> {
    load_sharing(assets, path, None)
}

fn load_sharing(assets: &Assets, path: &str, shelf: Option<&Shelf>) -> Result<Map, LoadError> {
    if matches!(paths::extension(path).as_str(), "ldtk" | "ldtkl" | "world") {
        return Err(assets
            .place(path)
            .invalid("this is a world of many maps, not one map; open it with `Assets::world`"));
    }
    let mut reader = Reader::new(assets, path, shelf)?;
    reader.read_file(&paths::normalize(path), "map", Reader::read_map)?;
    for absent in reader.tilesets.iter().flat_map(|tileset| &tileset.absent) {
        assets.warn(assets.place(path), format!("tiles that it does not use are left out: {}", absent.error));
    }
    name_file_of_objects(&mut reader.map, &assets.place(path).file);
    Ok(reader.map)
}

pub(crate) fn load_tileset(assets: &Assets, path: &str) -> Result<Tileset, LoadError> {
    let mut reader = Reader::new(assets, path, None)?;
    let index = reader.read_file(&paths::normalize(path), "tileset", Reader::read_tileset)?;
    match reader.tilesets[index].absent.first() {
        Some(absent) => Err(absent.error.clone()),
        None => Ok(reader.map.tilesets()[index].clone()),
    }
}

pub(crate) fn load_template(assets: &Assets, path: &str) -> Result<Object, LoadError> {
    Reader::new(assets, path, None)?.read_file(&paths::normalize(path), "template", Reader::read_template)
}

impl<'a> Reader<'a> {
    fn new(assets: &'a Assets, path: &str, shelf: Option<&'a Shelf>) -> Result<Self, LoadError> {
        let path = paths::normalize(path);
        let project = match shelf {
            Some(shelf) => shelf.project_for(assets, &path)?,
            None => Project::for_file(assets, &path)?,
        };
        Ok(Self {
            assets,
            project,
            budget: assets.budget(),
            map: Map::new(IRect::default(), uvec2(1, 1)),
            is_infinite: false,
            tilesets: Vec::new(),
            templates: BTreeMap::new(),
            images: BTreeMap::new(),
            open_files: Vec::new(),
            warned: Warnings::new(),
            shelf,
        })
    }

    /// Parses a file whose root must be a `kind`, and reads that.
    fn read_file<T>(
        &mut self,
        path: &str,
        kind: &'static str,
        read: impl FnOnce(&mut Self, Node) -> Result<T, LoadError>,
    ) -> Result<T, LoadError> {
        let file = self.assets.text(path)?.strict()?;
        let tree = self.parse(&file, kind)?;
        let root = Node::new(&tree, &file);
        if root.name() != kind {
            return Err(root.invalid(format!("this is a {}, not a Tiled {kind}", quoted(root.name()))));
        }
        self.open_files.push(path.to_owned());
        let result = read(self, root);
        self.open_files.pop();
        result
    }

    /// The content tells the format, whatever the file is called.
    fn parse<'f>(&self, file: &'f TextFile, kind: &str) -> Result<Element<'f>, LoadError> {
        match file.text.trim_start().chars().next() {
            Some('<') => xml::parse(file, self.assets.limits()),
            Some('{') => json::parse(file, self.assets.limits(), kind),
            Some(_) => {
                let cause = format!("not a Tiled {kind}: it is neither XML nor a JSON object");
                Err(file.place(0).invalid(cause))
            }
            None => Err(file.place(0).invalid("the file is empty")),
        }
    }

    /// Reads a file that `node` refers to.
    fn follow<T>(
        &mut self,
        node: Node,
        path: &str,
        kind: &'static str,
        read: impl FnOnce(&mut Self, Node) -> Result<T, LoadError>,
    ) -> Result<T, LoadError> {
        if self.open_files.iter().any(|open| open == path) {
            let chain = self.open_files.join(" → ");
            return Err(node.invalid(format!("files refer to each other in a cycle: {chain} → {path}")));
        }
        let depth = self.open_files.len();
        self.assets.limits().check_depth(depth).map_err(|cause| node.over_limit(cause))?;
        self.read_file(path, kind, read).map_err(|error| error.referred_to_by(node.place()))
    }

    fn spend(&mut self, node: Node, cost: Cost, amount: u64) -> Result<(), LoadError> {
        self.budget.spend(cost, amount).map_err(|cause| node.over_limit(cause))
    }

    /// Warns at the first place where each thing is met.
    fn warn(&mut self, node: Node, cause: &str) {
        let is_new = self.warned.add(cause);
        if is_new {
            self.assets.warn(node.place(), cause);
        }
    }
}
