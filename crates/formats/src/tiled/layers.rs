//! Layers of every kind.

use lutin_core::map::{Content, Layer, Picture};
use lutin_core::{Blend, Color, IRect, IVec2, Image, UVec2, Vec2, uvec2};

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
                "objectgroup" => Content::Objects(self.read_objects(node, gids)?.into()),
                "imagelayer" => Content::Picture(self.read_picture(node)?),
                "group" => Content::Group(self.read_layers(node, gids)?),
                other => {
                    if is_typed_as_layer(node) {
                        self.warn(
                            node,
                            &format!("a layer of the unknown type {} is left out", quoted(other)),
                        );
                    }
                    continue;
                }
            };
            let layer = self.read_layer(node, content)?;
            layers.push(layer);
        }
        Ok(layers)
    }

    /// Reads what layers of all kinds have.
    fn read_layer(&mut self, node: Node, content: Content) -> Result<Layer, LoadError> {
        let old_offset = self.read_old_offset(node)?;
        let mut layer = Layer::new(node.string("name"), content);
        layer.lasting_id = node.string("id");
        layer.offset = node.vector("offsetx", "offsety", old_offset)?;
        layer.parallax = node.vector("parallaxx", "parallaxy", Vec2::ONE)?;
        layer.visible = node.flag("visible", true)?;
        layer.opacity = node.float("opacity", 1.0)?.clamp(0.0, 1.0);
        layer.tint = node.color("tintcolor")?.unwrap_or(Color::WHITE);
        layer.class = node.string("class");
        layer.properties = properties::read(node, &self.project)?;
        // In the editor a group's mode does not pass to its layers.
        if node.name() != "group" {
            layer.blend = self.read_blend(node);
        }
        Ok(layer)
    }

    /// Before layers had offsets they had an x and a y: in pixels for a picture, and in cells for tiles.
    fn read_old_offset(&self, node: Node) -> Result<Vec2, LoadError> {
        match node.name() {
            "imagelayer" => node.vector("x", "y", Vec2::ZERO),
            "layer" => {
                let cell = node.vector("x", "y", Vec2::ZERO)?.as_ivec2();
                Ok(self.map.cell_bounds(cell).min - self.map.cell_bounds(IVec2::ZERO).min)
            }
            _ => Ok(Vec2::ZERO),
        }
    }

    fn read_blend(&mut self, node: Node) -> Blend {
        match node.filled("mode").unwrap_or("normal") {
            "normal" => Blend::Alpha,
            "add" => Blend::Add,
            "multiply" => Blend::Multiply,
            other => {
                self.warn(node, &format!("the blend mode {} is drawn as normal", quoted(other)));
                Blend::Alpha
            }
        }
    }

    fn read_picture(&mut self, node: Node) -> Result<Picture, LoadError> {
        let image = self.read_image(node)?.unwrap_or_else(|| Image::filled(0, 0, Color::TRANSPARENT));
        let mut picture = Picture::new(image);
        picture.repeat_x = node.flag("repeatx", false)?;
        picture.repeat_y = node.flag("repeaty", false)?;

        let size = picture.image.size();
        let grown = uvec2(grown_side(size.x, picture.repeat_x), grown_side(size.y, picture.repeat_y));
        if grown != size {
            self.spend(node, Cost::Pixels, IRect::from_size(grown).count())?;
            picture.image = repeated(&picture.image, grown);
        }
        Ok(picture)
    }
}

/// Only JSON says that something is a layer apart from saying which kind: its element is named after its `type`.
fn is_typed_as_layer(node: Node) -> bool {
    node.is_json() && node.text_of("type") == Some(node.name()) && node.name() != "tileset"
}

/// The pixels along one side of a picture once it has enough whole copies of itself.
fn grown_side(side: u32, repeats: bool) -> u32 {
    if repeats && side > 0 { LEAST_REPEAT.next_multiple_of(side) } else { side }
}

/// An image of `size` that is filled with copies of `image`.
fn repeated(image: &Image, size: UVec2) -> Image {
    let period = image.size().as_ivec2();
    Image::from_fn(size.x as u16, size.y as u16, |at| image.pixel(at % period).unwrap_or_default())
}
