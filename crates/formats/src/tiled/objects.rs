//! Objects, and what they inherit from their tiles.

use lutin_core::map::{Object, Shape, Text, TileKind};
use lutin_core::{Align, Rect, Tile, Vec2, vec2};

use super::element::{Node, parse_finite};
use super::gids::Gids;
use super::projection::Projection;
use super::{Reader, properties};
use crate::LoadError;
use crate::error::quoted;
use crate::limits::Cost;

impl Reader<'_> {
    /// The objects of a layer in drawing order, in the pixels of the world.
    pub(super) fn read_objects(&mut self, layer: Node, gids: &Gids) -> Result<Vec<Object>, LoadError> {
        let mut objects = Vec::new();
        for node in layer.children("object") {
            let mut object = self.read_object(node, gids)?;
            match object.shape {
                Shape::Tile(tile) => self.inherit_from_tile(node, tile, &mut object)?,
                Shape::Text(_) if object.visible && object.rotation != 0.0 => {
                    self.warn(node, "text objects are not drawn turned")
                }
                _ => {}
            }
            objects.push(object);
        }
        if let Some(projection) = Projection::of_map(&self.map) {
            for object in &mut objects {
                projection.apply(object);
            }
        }
        // By their height on the screen, as the editor does. tmxrasterizer goes by the unprojected y.
        let is_top_down = layer.choice("draworder", &[("topdown", true), ("index", false)])?;
        if is_top_down {
            objects.sort_by(|a, b| a.position.y.total_cmp(&b.position.y));
        }
        Ok(objects)
    }

    /// An object as it is written, over its template.
    pub(super) fn read_object(&mut self, node: Node, gids: &Gids) -> Result<Object, LoadError> {
        let mut object = match node.path("template") {
            Some(path) => self.copy_template(node, &path)?,
            None => Object::new(Shape::Rectangle, Rect::default()),
        };
        read_attributes(node, &mut object)?;
        properties::read_over(node, &mut object.properties, &self.project)?;
        if let Some(shape) = read_shape(node, gids)? {
            object.shape = shape;
        }
        Ok(object)
    }

    /// Charges the budget for copying this many bytes into an object.
    pub(super) fn spend_on_copy(&mut self, node: Node, bytes: u64) -> Result<(), LoadError> {
        self.spend(node, Cost::Bytes, bytes * properties::COPY_COST)
    }

    /// Gives a tile object its tileset's anchor, and whatever it lacks of its tile's size, class and properties.
    fn inherit_from_tile(&mut self, node: Node, tile: Tile, object: &mut Object) -> Result<(), LoadError> {
        let copied_bytes = self.map.kind(tile).map_or(0, inherited_bytes);
        self.spend_on_copy(node, copied_bytes)?;

        let Some(kind) = self.map.kind(tile) else { return Ok(()) };
        let Some(tileset) = self.tileset_of(tile) else { return Ok(()) };
        object.anchor = tileset.anchor;
        object.size = size_or(object.size, kind.frame.size().as_vec2());
        if object.class.is_empty() {
            object.class.clone_from(&kind.class);
        }
        object.properties = properties::laid_over(&object.properties, &kind.properties);
        Ok(())
    }
}

fn inherited_bytes(kind: &TileKind) -> u64 {
    kind.class.len() as u64 + properties::bytes(&kind.properties)
}

/// As in Tiled, an empty name or a size of zero does not override the template's.
fn read_attributes(node: Node, object: &mut Object) -> Result<(), LoadError> {
    object.id = node.number_or("id", 0)?;
    if let Some(name) = node.filled("name") {
        object.name = name.to_owned();
    }
    if let Some(class) = node.class() {
        object.class = class.to_owned();
    }
    object.position = node.vector("x", "y", Vec2::ZERO)?;
    let written_size = node.vector("width", "height", Vec2::ZERO)?;
    object.size = size_or(written_size, object.size);
    if let Some(degrees) = node.double("rotation")? {
        object.rotation = (degrees % 360.0).to_radians() as f32;
    }
    object.opacity = node.float("opacity", object.opacity)?.clamp(0.0, 1.0);
    object.visible = node.flag("visible", object.visible)?;
    Ok(())
}

/// `size`, with each side that is zero taken from `inherited`.
fn size_or(size: Vec2, inherited: Vec2) -> Vec2 {
    Vec2::select(size.cmpeq(Vec2::ZERO), inherited, size)
}

/// The shape that an object names, if any. The last one counts, and a tile counts over all others.
fn read_shape(node: Node, gids: &Gids) -> Result<Option<Shape>, LoadError> {
    let mut shape = None;
    for child in node.all_children() {
        match child.name() {
            "ellipse" => shape = Some(Shape::Ellipse),
            "capsule" => shape = Some(Shape::Capsule),
            "point" => shape = Some(Shape::Point),
            "polygon" => shape = Some(Shape::Polygon(read_points(child)?)),
            "polyline" => shape = Some(Shape::Polyline(read_points(child)?)),
            "text" => shape = Some(Shape::Text(read_text(child)?)),
            _ => {}
        }
    }
    let refuse = |unknown| gids.missing_file(&unknown).unwrap_or_else(|| node.invalid(unknown));
    let tile = gids.lookup().tile(node.gid()?).map_err(refuse)?;
    Ok(tile.map(Shape::Tile).or(shape))
}

fn read_text(node: Node) -> Result<Text, LoadError> {
    const ACROSS: [(&str, Align); 4] =
        [("left", Align::Left), ("center", Align::Center), ("right", Align::Right), ("justify", Align::Left)];
    let mut text = Text::from(node.content());
    text.size = node.float("pixelsize", text.size)?;
    text.color = node.color("color")?.unwrap_or(text.color);
    text.wraps = node.flag("wrap", false)?;
    text.align = node.choice("halign", &ACROSS)?;
    text.vertical_align = node.choice("valign", &[("top", 0.0), ("center", 0.5), ("bottom", 1.0)])?;
    Ok(text)
}

fn read_points(node: Node) -> Result<Vec<Vec2>, LoadError> {
    let mut points = Vec::new();
    for word in node.text_of("points").unwrap_or_default().split_whitespace() {
        let Some(point) = parse_point(word) else {
            return Err(node.invalid(format!("{} is not a point such as 3,4.5", quoted(word))));
        };
        points.push(point);
    }
    Ok(points)
}

fn parse_point(word: &str) -> Option<Vec2> {
    let (x, y) = word.split_once(',')?;
    Some(vec2(parse_finite(x)?, parse_finite(y)?))
}
