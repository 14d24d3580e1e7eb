//! Tiled's maps, tilesets and templates.
//!
//! `xml` and `json` each turn a file into the same tree of `Element`s, in the words of the TMX format. The other
//! modules read that tree, so every feature is written once and the two formats mix freely.

mod cells;
mod element;
mod gids;
mod json;
mod layers;
mod objects;
mod pixels;
mod projection;
mod properties;
mod tilesets;
mod xml;

use std::collections::BTreeMap;

use lutin_core::map::{Layout, Object, RenderOrder, Stagger, Tileset};
use lutin_core::{IRect, Image, Map, Vec2, ivec2, uvec2};

use self::element::Node;
use self::gids::Gids;
pub(crate) use self::gids::{FLAG_BITS, oriented};
use self::tilesets::Loaded;
use crate::error::quoted;
use crate::limits::{Budget, Cost};
use crate::{Assets, ErrorKind, LoadError, paths};

/// The state of one load.
struct Reader<'a> {
    assets: &'a Assets,
    budget: Budget,
    map: Map,
    is_infinite: bool,
    /// What was read of each of the map's tilesets, in order.
    tilesets: Vec<Loaded>,
    /// Each template's object, and the bytes that a copy of it costs.
    templates: BTreeMap<String, (Object, u64)>,
    /// Each image by its path and colour key.
    images: BTreeMap<(String, Option<[u8; 3]>), Image>,
    /// The files being read, outermost first.
    open_files: Vec<String>,
    /// The kinds of warning that were given.
    warned: Vec<String>,
}

pub(crate) fn load(assets: &Assets, path: &str) -> Result<Map, LoadError> {
    let mut reader = Reader::new(assets);
    reader.read_file(&paths::normalize(path), "map", Reader::read_map)?;
    Ok(reader.map)
}

pub(crate) fn load_tileset(assets: &Assets, path: &str) -> Result<Tileset, LoadError> {
    let mut reader = Reader::new(assets);
    let index = reader.read_file(&paths::normalize(path), "tileset", Reader::read_tileset)?;
    Ok(reader.map.tilesets()[index].clone())
}

pub(crate) fn load_template(assets: &Assets, path: &str) -> Result<Object, LoadError> {
    Reader::new(assets).read_file(&paths::normalize(path), "template", Reader::read_template)
}

impl<'a> Reader<'a> {
    fn new(assets: &'a Assets) -> Self {
        Self {
            assets,
            budget: assets.budget(),
            map: Map::new(IRect::default(), uvec2(1, 1)),
            is_infinite: false,
            tilesets: Vec::new(),
            templates: BTreeMap::new(),
            images: BTreeMap::new(),
            open_files: Vec::new(),
            warned: Vec::new(),
        }
    }
    /// Parses a file whose root must be a `kind`, and reads that.
    fn read_file<T>(
        &mut self,
        path: &str,
        kind: &'static str,
        read: impl FnOnce(&mut Self, Node) -> Result<T, LoadError>,
    ) -> Result<T, LoadError> {
        let file = self.assets.text(path)?.strict()?;
        let root = match file.text.trim_start().chars().next() {
            Some('<') => xml::parse(&file, self.assets.limits())?,
            Some('{') => json::parse(&file, self.assets.limits(), kind)?,
            None => return Err(file.place(0).invalid("the file is empty")),
            _ => {
                return Err(file
                    .place(0)
                    .invalid(format!("not a Tiled {kind}: it is neither XML nor a JSON object")));
            }
        };
        let root = Node::new(&root, &file);
        if root.name() != kind {
            return Err(root.invalid(format!("this is a {}, not a Tiled {kind}", quoted(root.name()))));
        }
        self.open_files.push(path.to_owned());
        let result = read(self, root);
        self.open_files.pop();
        result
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
            return Err(node.invalid(format!(
                "files refer to each other in a cycle: {} → {path}",
                self.open_files.join(" → ")
            )));
        }
        let depth = self.assets.limits().check_depth(self.open_files.len());
        depth.map_err(|cause| node.place().error(ErrorKind::OverLimit, cause))?;
        self.read_file(path, kind, read).map_err(|error| error.referred_to_by(node.place()))
    }

    fn spend(&mut self, node: Node, cost: Cost, amount: u64) -> Result<(), LoadError> {
        self.budget.spend(cost, amount).map_err(|cause| node.place().error(ErrorKind::OverLimit, cause))
    }

    /// Warns at the first place where each thing is met.
    fn warn(&mut self, node: Node, cause: String) {
        const MOST_WARNINGS: usize = 100;
        if self.warned.len() < MOST_WARNINGS && !self.warned.contains(&cause) {
            self.assets.warn(node.place(), &cause);
            self.warned.push(cause);
        }
    }

    fn read_map(&mut self, root: Node) -> Result<(), LoadError> {
        self.is_infinite = root.flag("infinite", false)?;
        let cell_size = uvec2(root.side("tilewidth")?, root.side("tileheight")?);
        let size = match self.is_infinite {
            true => uvec2(root.number_or("width", 0)?, root.number_or("height", 0)?),
            false => uvec2(root.positive("width")?, root.positive("height")?),
        };
        self.map = Map::new(IRect::from_size(size), cell_size);
        self.map.layout = layout(root, i64::from(size.y) * i64::from(cell_size.x) / 2)?;
        let orders = [
            ("right-down", RenderOrder::RightDown),
            ("right-up", RenderOrder::RightUp),
            ("left-down", RenderOrder::LeftDown),
            ("left-up", RenderOrder::LeftUp),
        ];
        self.map.render_order = root.choice("renderorder", &orders)?;
        self.map.background = root.color("backgroundcolor")?;
        self.map.parallax_origin = root.vector("parallaxoriginx", "parallaxoriginy", Vec2::ZERO)?;
        self.map.class = root.string("class");
        self.map.properties = properties::read(root)?;

        self.reserve_cells(root)?;
        self.check_pixels(root)?;
        let gids = self.read_tilesets(root)?;
        self.map.layers = self.read_layers(root, &gids)?;
        if self.is_infinite {
            let mut used = IRect::default();
            self.map.visit_layers(|layer| {
                used = used.union(layer.tiles().map(|tiles| tiles.bounds()).unwrap_or_default())
            });
            if !used.is_empty() {
                self.map.set_cells(used);
            }
        }
        Ok(())
    }

    /// Reads the tilesets of a map or a template.
    fn read_tilesets(&mut self, parent: Node) -> Result<Gids, LoadError> {
        let mut firsts = Vec::new();
        for node in parent.children("tileset") {
            firsts.push((node.positive("firstgid")?, self.read_tileset(node)?));
        }
        Ok(Gids::new(firsts.into_iter().map(|(first_gid, index)| {
            (first_gid, self.tilesets[index].first_index, &self.map.tilesets()[index])
        })))
    }
}

fn layout(map: Node, origin_x: i64) -> Result<Layout, LoadError> {
    let stagger = || {
        let columns = map.choice("staggeraxis", &[("y", false), ("x", true)])?;
        let even = map.choice("staggerindex", &[("odd", false), ("even", true)])?;
        let all = [[Stagger::OddRows, Stagger::EvenRows], [Stagger::OddColumns, Stagger::EvenColumns]];
        Ok::<_, LoadError>(all[usize::from(columns)][usize::from(even)])
    };
    Ok(match map.text_of("orientation").unwrap_or("orthogonal") {
        "orthogonal" => Layout::Orthogonal,
        "oblique" => Layout::Oblique { skew: ivec2(map.number_or("skewx", 0)?, map.number_or("skewy", 0)?) },
        "isometric" => Layout::Isometric { origin_x: origin_x.min(i32::MAX.into()) as i32 },
        "staggered" => Layout::Staggered(stagger()?),
        "hexagonal" => Layout::Hexagonal { stagger: stagger()?, side: map.number_or("hexsidelength", 0)? },
        other => return Err(map.invalid(format!("unknown orientation {}", quoted(other)))),
    })
}
