//! Objects, and the templates that they start from.

use lutin_core::map::{Object, Shape};
use lutin_core::{Rect, Tile, Vec2, vec2};

use super::element::{Node, finite};
use super::gids::{Gids, unknown_tile};
use super::projection::Projection;
use super::{Reader, properties};
use crate::LoadError;
use crate::error::quoted;
use crate::limits::Cost;

/// What a byte of a template or of a tile's properties is charged each time that it is copied into an object. It is
/// well over what the copy takes, so that a small file cannot multiply into gigabytes.
const COPY_COST: u64 = 4;

impl Reader<'_> {
    /// The objects of a layer in drawing order, in the pixels of the world.
    pub(super) fn read_objects(&mut self, layer: Node, gids: &Gids) -> Result<Vec<Object>, LoadError> {
        let mut objects = Vec::new();
        for node in layer.children("object") {
            let mut object = self.read_object(node, gids)?;
            match object.shape {
                Shape::Tile(tile) => self.inherit(node, tile, &mut object)?,
                Shape::Text(_) if object.visible => {
                    self.warn(node, "text objects are read but not drawn".into())
                }
                _ => {}
            }
            objects.push(object);
        }
        if layer.choice("draworder", &[("topdown", true), ("index", false)])? {
            objects.sort_by(|a, b| a.position.y.total_cmp(&b.position.y));
        }
        if let Some(projection) = Projection::of_map(&self.map) {
            for object in &mut objects {
                projection.apply(object);
            }
        }
        Ok(objects)
    }

    /// An object as it is written, over its template.
    pub(super) fn read_object(&mut self, node: Node, gids: &Gids) -> Result<Object, LoadError> {
        let mut object = match node.path("template") {
            Some(path) => self.template(node, path)?,
            None => Object::new(Shape::Rectangle, Rect::default()),
        };
        object.id = node.number_or("id", 0)?;
        object.name = node.filled("name").map_or(object.name, str::to_owned);
        object.class = node.class().map_or(object.class, str::to_owned);
        object.position = node.vector("x", "y", Vec2::ZERO)?;
        // As in Tiled, an empty name or a size of zero does not override the template's.
        let size = node.vector("width", "height", Vec2::ZERO)?;
        object.size = Vec2::select(size.cmpeq(Vec2::ZERO), object.size, size);
        object.rotation =
            node.double("rotation")?.map_or(object.rotation, |degrees| (degrees % 360.0).to_radians() as f32);
        object.opacity = node.float("opacity", object.opacity)?.clamp(0.0, 1.0);
        object.visible = node.flag("visible", object.visible)?;
        properties::read_over(node, &mut object.properties)?;
        for child in node.all_children() {
            object.shape = match child.name() {
                "ellipse" => Shape::Ellipse,
                "capsule" => Shape::Capsule,
                "point" => Shape::Point,
                "polygon" => Shape::Polygon(points(child)?),
                "polyline" => Shape::Polyline(points(child)?),
                "text" => Shape::Text(child.content().into()),
                _ => continue,
            };
        }
        if let Some(tile) = gids.lookup()(node.gid()?).map_err(|id| node.invalid(unknown_tile(id)))? {
            object.shape = Shape::Tile(tile);
        }
        Ok(object)
    }

    pub(super) fn read_template(&mut self, root: Node) -> Result<Object, LoadError> {
        let gids = self.read_tilesets(root)?;
        self.read_object(
            root.child("object").ok_or_else(|| root.invalid("this template has no object"))?,
            &gids,
        )
    }

    fn template(&mut self, node: Node, path: String) -> Result<Object, LoadError> {
        if !self.templates.contains_key(&path) {
            let object = self.follow(node, &path, "template", Self::read_template)?;
            let shape = match &object.shape {
                Shape::Polygon(points) | Shape::Polyline(points) => size_of_val(&points[..]),
                Shape::Text(text) => text.words.len(),
                _ => 0,
            };
            let bytes = (shape + object.name.len() + object.class.len()) as u64
                + properties::bytes(&object.properties);
            self.templates.insert(path.clone(), (object, bytes));
        }
        self.spend(node, Cost::Bytes, self.templates[&path].1 * COPY_COST)?;
        Ok(self.templates[&path].0.clone())
    }

    /// Gives a tile object its tileset's anchor, and whatever it lacks of its tile's size, class and properties.
    fn inherit(&mut self, node: Node, tile: Tile, object: &mut Object) -> Result<(), LoadError> {
        let bytes = self
            .map
            .kind(tile)
            .map_or(0, |kind| kind.class.len() as u64 + properties::bytes(&kind.properties));
        self.spend(node, Cost::Bytes, bytes * COPY_COST)?;
        let after = self.tilesets.partition_point(|tileset| tileset.first_index <= tile.index());
        let tileset = self.tilesets[..after].last();
        let (Some(kind), Some(tileset)) = (self.map.kind(tile), tileset) else { return Ok(()) };
        object.anchor = tileset.anchor;
        object.size = Vec2::select(object.size.cmpeq(Vec2::ZERO), kind.frame.size().as_vec2(), object.size);
        if object.class.is_empty() {
            object.class.clone_from(&kind.class);
        }
        let own = std::mem::replace(&mut object.properties, kind.properties.clone());
        own.iter().for_each(|(name, value)| properties::merge(&mut object.properties, name, value.clone()));
        Ok(())
    }
}

fn points(node: Node) -> Result<Vec<Vec2>, LoadError> {
    let point = |pair: &str| {
        let point = pair.split_once(',').and_then(|(x, y)| Some(vec2(finite(x)?, finite(y)?)));
        point.ok_or_else(|| node.invalid(format!("{} is not a point such as 3,4.5", quoted(pair))))
    };
    node.text_of("points").unwrap_or_default().split_whitespace().map(point).collect()
}
