//! Layers of every kind.

use lutin_core::map::{Content, Layer, Picture};
use lutin_core::{Blend, Color, IRect, IVec2, Image, Vec2, uvec2};

use super::element::Node;
use super::gids::Gids;
use super::{Reader, properties};
use crate::LoadError;
use crate::error::quoted;
use crate::limits::Cost;

/// A repeating picture with fewer pixels on a side is replaced by several copies of itself, so that it does not take a
/// quad for each pixel of the view.
const LEAST_REPEAT: u32 = 32;

impl Reader<'_> {
    pub(super) fn read_layers(&mut self, parent: Node, gids: &Gids) -> Result<Vec<Layer>, LoadError> {
        let mut layers = Vec::new();
        for node in parent.all_children() {
            let content = match node.name() {
                "layer" => Content::Tiles(self.read_tiles(node, gids)?),
                "objectgroup" => Content::Objects(self.read_objects(node, gids)?),
                "imagelayer" => Content::Picture(self.read_picture(node)?),
                "group" => Content::Group(self.read_layers(node, gids)?),
                // Only JSON says that something is a layer apart from saying which kind.
                other if node.is_json() && node.text_of("type") == Some(other) && other != "tileset" => {
                    self.warn(node, format!("a layer of the unknown type {} is left out", quoted(other)));
                    continue;
                }
                _ => continue,
            };
            layers.push(self.dress(node, content)?);
        }
        Ok(layers)
    }

    fn read_picture(&mut self, node: Node) -> Result<Picture, LoadError> {
        let mut picture =
            Picture::new(self.read_image(node)?.unwrap_or_else(|| Image::filled(0, 0, Color::TRANSPARENT)));
        (picture.repeat_x, picture.repeat_y) = (node.flag("repeatx", false)?, node.flag("repeaty", false)?);
        let size = picture.image.size();
        let copies = |repeats, side: u32| if repeats && side > 0 { LEAST_REPEAT.div_ceil(side) } else { 1 };
        let grown = size * uvec2(copies(picture.repeat_x, size.x), copies(picture.repeat_y, size.y));
        if grown != size {
            self.spend(node, Cost::Pixels, IRect::from_size(grown).count())?;
            let pixel = |at: IVec2| picture.image.pixel(at % size.as_ivec2()).unwrap_or_default();
            picture.image = Image::from_fn(grown.x as u16, grown.y as u16, pixel);
        }
        Ok(picture)
    }

    /// Adds what all layers have.
    fn dress(&mut self, node: Node, content: Content) -> Result<Layer, LoadError> {
        // Before layers had offsets they had an x and a y: in pixels for a picture, and in cells for tiles.
        let (at, corner) = (|| node.vector("x", "y", Vec2::ZERO), |cell| self.map.cell_bounds(cell).min);
        let old_offset = match node.name() {
            "imagelayer" => at()?,
            "layer" => corner(at()?.as_ivec2()) - corner(IVec2::ZERO),
            _ => Vec2::ZERO,
        };
        let mut layer = Layer::new(node.string("name"), content);
        layer.offset = node.vector("offsetx", "offsety", old_offset)?;
        layer.parallax = node.vector("parallaxx", "parallaxy", Vec2::ONE)?;
        layer.visible = node.flag("visible", true)?;
        layer.opacity = node.float("opacity", 1.0)?.clamp(0.0, 1.0);
        layer.tint = node.color("tintcolor")?.unwrap_or(Color::WHITE);
        layer.class = node.string("class");
        layer.properties = properties::read(node)?;
        match node.filled("mode").unwrap_or("normal") {
            "normal" => {}
            "add" => layer.blend = Blend::Add,
            "multiply" => layer.blend = Blend::Multiply,
            other => self.warn(node, format!("the blend mode {} is drawn as normal", quoted(other))),
        }
        Ok(layer)
    }
}
