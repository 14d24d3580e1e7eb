//! Layers and their groups.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::base::{Color, Image, UVec2, Vec2};
use crate::map::stretch::Stretch;
use crate::map::{Object, Objects, Properties, Tiles};
use crate::renderer::Blend;

/// One layer of a map. A group's look applies to its members as well as their own.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Layer {
    /// Its name in the editor.
    pub name: String,
    /// What it holds.
    pub content: Content,
    /// Whether it is drawn. A hidden layer can still be asked and collided with.
    pub visible: bool,
    /// From 0 to 1.
    pub opacity: f32,
    /// Multiplies its colours.
    pub tint: Color,
    /// How it is laid over what is behind.
    pub blend: Blend,
    /// Pixels by which it is moved.
    pub offset: Vec2,
    /// How fast it scrolls: 1 with the world, 0 not at all.
    pub parallax: Vec2,
    /// Higher is drawn later. Give roofs and tree tops 1, and sprites pass beneath them.
    pub z: i16,
    /// Its class in the editor.
    pub class: String,
    /// Its custom properties.
    pub properties: Properties,
    /// What its editor keeps for it when it is renamed or moved, by which saved edits find it.
    #[doc(hidden)]
    pub lasting_id: String,
}

/// What a layer holds.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Content {
    /// A tile, or none, in each cell.
    Tiles(Tiles),
    /// Objects, in the order in which they are drawn.
    Objects(Objects),
    /// One picture.
    Picture(Picture),
    /// Other layers, from the back.
    Group(Vec<Layer>),
}

/// The picture of an image layer. Its top left is at the layer's offset.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Picture {
    /// The picture.
    pub image: Image,
    /// Whether it repeats left and right.
    pub repeat_x: bool,
    /// Whether it repeats up and down.
    pub repeat_y: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(in crate::map) stretch: Option<Arc<Stretch>>,
}

impl Picture {
    /// A picture that is shown once.
    pub fn new(image: Image) -> Self {
        Self { image, repeat_x: false, repeat_y: false, stretch: None }
    }

    /// A picture whose image is scaled as it is drawn. For lutin's own loaders.
    #[doc(hidden)]
    pub fn stretched(image: Image, stretch: Stretch) -> Self {
        Self { stretch: Some(Arc::new(stretch)), ..Self::new(image) }
    }

    /// The pixels that one copy of it covers. That is the size of its image, except for the backdrop of an LDtk level,
    /// which is scaled to the level as it is drawn.
    pub fn size(&self) -> UVec2 {
        self.stretch.as_ref().map_or(self.image.size(), |stretch| stretch.size)
    }
}

impl Layer {
    /// A visible, plain layer.
    pub fn new(name: impl Into<String>, content: Content) -> Self {
        Self {
            name: name.into(),
            content,
            visible: true,
            opacity: 1.0,
            tint: Color::WHITE,
            blend: Blend::Alpha,
            offset: Vec2::ZERO,
            parallax: Vec2::ONE,
            z: 0,
            class: String::new(),
            properties: Properties::default(),
            lasting_id: String::new(),
        }
    }

    /// Its tiles, if it is a tile layer.
    pub fn tiles(&self) -> Option<&Tiles> {
        match &self.content {
            Content::Tiles(tiles) => Some(tiles),
            _ => None,
        }
    }

    /// Whether its content would be drawn just as that of `other` is.
    pub(crate) fn looks_like(&self, other: &Self) -> bool {
        // Every field is named, so that the compiler asks about a new one.
        let Self {
            visible,
            opacity,
            tint,
            blend,
            offset,
            parallax,
            z,
            name: _,
            content: _,
            class: _,
            properties: _,
            lasting_id: _,
        } = self;
        let has_same_colors = *opacity == other.opacity && *tint == other.tint && *blend == other.blend;
        let has_same_position = *offset == other.offset && *parallax == other.parallax && *z == other.z;
        *visible == other.visible && has_same_colors && has_same_position
    }

    pub(crate) fn tiles_mut(&mut self) -> Option<&mut Tiles> {
        match &mut self.content {
            Content::Tiles(tiles) => Some(tiles),
            _ => None,
        }
    }

    /// Its objects, if it is a layer of objects.
    pub(crate) fn objects(&self) -> impl Iterator<Item = &Object> {
        let objects = match &self.content {
            Content::Objects(objects) => Some(objects),
            _ => None,
        };
        objects.into_iter().flatten()
    }

    pub(in crate::map) fn members(&self) -> &[Layer] {
        match &self.content {
            Content::Group(members) => members,
            _ => &[],
        }
    }

    fn members_mut(&mut self) -> &mut [Layer] {
        match &mut self.content {
            Content::Group(members) => members,
            _ => &mut [],
        }
    }
}

/// The first layer of this name, from the back, a group before its members.
pub(crate) fn find<'a>(layers: &'a [Layer], name: &str) -> Option<&'a Layer> {
    for layer in layers {
        if layer.name == name {
            return Some(layer);
        }
        if let Some(member) = find(layer.members(), name) {
            return Some(member);
        }
    }
    None
}

/// Visits each layer with the sum of its own and its groups' offsets.
pub(crate) fn visit<'a>(layers: &'a [Layer], group_offset: Vec2, visitor: &mut impl FnMut(&'a Layer, Vec2)) {
    for layer in layers {
        let offset = group_offset + layer.offset;
        visitor(layer, offset);
        visit(layer.members(), offset, visitor);
    }
}

pub(crate) fn visit_mut(layers: &mut [Layer], visitor: &mut impl FnMut(&mut Layer)) {
    for layer in layers {
        visitor(layer);
        visit_mut(layer.members_mut(), visitor);
    }
}
