//! Which layers of a map are those of its original, and the changes to their fields.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::fields::{Field, PropertyChanges};
use crate::base::{Color, Image, Vec2};
use crate::map::edits::names::{PartName, Parts};
use crate::map::{Content, Layer, Map, Picture};
use crate::renderer::Blend;

/// A layer of the original, and what it has become.
pub(super) struct Pair<'a> {
    /// In the original.
    pub name: PartName,
    pub before: &'a Layer,
    /// `None` if it was taken out.
    pub now: Option<&'a Layer>,
}

/// One for each layer of the original, in the order of [`Map::visit_layers`].
pub(super) struct Pairs<'a>(pub Vec<Pair<'a>>);

impl<'a> Pairs<'a> {
    pub fn of(original: &'a Map, now: &'a Map) -> Self {
        let (names_before, names_now) = (Parts::layers_of(original), Parts::layers_of(now));
        // Each is taken out when its original is found.
        let mut layers_now: Vec<_> = now.all_layers().into_iter().map(Some).collect();
        let pair = |(index, before): (usize, &'a Layer)| {
            let name = names_before.name_of(index);
            let found = names_now.find(&name);
            let now = found.and_then(|index| layers_now[index].take_if(|now| can_become(before, now)));
            Pair { name, before, now }
        };
        Self(original.all_layers().into_iter().enumerate().map(pair).collect())
    }

    /// The index of the pair that has this very layer as its `now`.
    pub fn index_of(&self, layer: &Layer) -> Option<usize> {
        self.0.iter().position(|pair| pair.now.is_some_and(|now| std::ptr::eq(now, layer)))
    }
}

/// Whether saved changes can make one into the other. If not, the second counts as a new layer in place of the first.
fn can_become(before: &Layer, now: &Layer) -> bool {
    match (&before.content, &now.content) {
        (Content::Tiles(before), Content::Tiles(now)) => before.has_shape_of(now),
        (Content::Picture(before), Content::Picture(now)) => before.stretch == now.stretch,
        (Content::Objects(_), Content::Objects(_)) | (Content::Group(_), Content::Group(_)) => true,
        _ => false,
    }
}

/// By the name that each layer has in the original. A name that is taken gets a number.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct ChangedLayers(BTreeMap<String, LayerChanges>);

impl ChangedLayers {
    pub fn of(pairs: &Pairs) -> Self {
        let mut by_name = BTreeMap::new();
        for (index, Pair { name, before, now }) in pairs.0.iter().enumerate() {
            let changes = now.map(|now| LayerChanges::between(name, before, now));
            let Some(changes) = changes.filter(|changes| !changes.is_kept()) else { continue };
            let mut key = name.name.clone();
            while by_name.contains_key(&key) {
                key = format!("{key} ({index})");
            }
            by_name.insert(key, changes);
        }
        Self(by_name)
    }

    pub fn apply_to(&self, map: &mut Map) {
        if self.0.is_empty() {
            return;
        }
        let names = Parts::layers_of(map);
        let by_index: BTreeMap<usize, &LayerChanges> =
            self.0.values().filter_map(|changes| Some((names.find(&changes.layer)?, changes))).collect();
        let mut index = 0;
        map.visit_layers_mut(|layer| {
            if let Some(changes) = by_index.get(&index) {
                changes.apply_to(layer);
            }
            index += 1;
        });
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
struct LayerChanges {
    layer: PartName,
    #[serde(skip_serializing_if = "Field::is_kept")]
    name: Field<String>,
    #[serde(skip_serializing_if = "Field::is_kept")]
    visible: Field<bool>,
    #[serde(skip_serializing_if = "Field::is_kept")]
    opacity: Field<f32>,
    #[serde(skip_serializing_if = "Field::is_kept")]
    tint: Field<Color>,
    #[serde(skip_serializing_if = "Field::is_kept")]
    blend: Field<Blend>,
    #[serde(skip_serializing_if = "Field::is_kept")]
    offset: Field<Vec2>,
    #[serde(skip_serializing_if = "Field::is_kept")]
    parallax: Field<Vec2>,
    #[serde(skip_serializing_if = "Field::is_kept")]
    z: Field<i16>,
    #[serde(skip_serializing_if = "Field::is_kept")]
    class: Field<String>,
    #[serde(skip_serializing_if = "PropertyChanges::is_kept")]
    properties: PropertyChanges,
    #[serde(skip_serializing_if = "Field::is_kept")]
    lasting_id: Field<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    picture: Option<PictureChanges>,
}

impl LayerChanges {
    fn between(layer: &PartName, before: &Layer, now: &Layer) -> Self {
        // Every field is named, so that the compiler asks about a new one.
        let Layer {
            name,
            content,
            visible,
            opacity,
            tint,
            blend,
            offset,
            parallax,
            z,
            class,
            properties,
            lasting_id,
        } = now;
        Self {
            layer: layer.clone(),
            name: Field::between(&before.name, name),
            visible: Field::between(&before.visible, visible),
            opacity: Field::between(&before.opacity, opacity),
            tint: Field::between(&before.tint, tint),
            blend: Field::between(&before.blend, blend),
            offset: Field::between(&before.offset, offset),
            parallax: Field::between(&before.parallax, parallax),
            z: Field::between(&before.z, z),
            class: Field::between(&before.class, class),
            properties: PropertyChanges::between(&before.properties, properties),
            lasting_id: Field::between(&before.lasting_id, lasting_id),
            picture: match (&before.content, content) {
                (Content::Picture(before), Content::Picture(now)) => PictureChanges::between(before, now),
                _ => None,
            },
        }
    }

    fn is_kept(&self) -> bool {
        let Self {
            layer: _,
            name,
            visible,
            opacity,
            tint,
            blend,
            offset,
            parallax,
            z,
            class,
            properties,
            lasting_id,
            picture,
        } = self;
        let has_same_names = name.is_kept() && class.is_kept() && lasting_id.is_kept();
        let has_same_colors = visible.is_kept() && opacity.is_kept() && tint.is_kept() && blend.is_kept();
        let has_same_position = offset.is_kept() && parallax.is_kept() && z.is_kept();
        has_same_names && has_same_colors && has_same_position && properties.is_kept() && picture.is_none()
    }

    fn apply_to(&self, layer: &mut Layer) {
        self.name.apply_to(&mut layer.name);
        self.visible.apply_to(&mut layer.visible);
        self.opacity.apply_to(&mut layer.opacity);
        self.tint.apply_to(&mut layer.tint);
        self.blend.apply_to(&mut layer.blend);
        self.offset.apply_to(&mut layer.offset);
        self.parallax.apply_to(&mut layer.parallax);
        self.z.apply_to(&mut layer.z);
        self.class.apply_to(&mut layer.class);
        self.properties.apply_to(&mut layer.properties);
        self.lasting_id.apply_to(&mut layer.lasting_id);
        if let (Some(changes), Content::Picture(picture)) = (&self.picture, &mut layer.content) {
            changes.apply_to(picture);
        }
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
struct PictureChanges {
    #[serde(skip_serializing_if = "Field::is_kept")]
    image: Field<Image>,
    #[serde(skip_serializing_if = "Field::is_kept")]
    repeat_x: Field<bool>,
    #[serde(skip_serializing_if = "Field::is_kept")]
    repeat_y: Field<bool>,
}

impl PictureChanges {
    fn between(before: &Picture, now: &Picture) -> Option<Self> {
        let image = Field::unless(before.image.identity() == now.image.identity(), &now.image);
        let repeat_x = Field::between(&before.repeat_x, &now.repeat_x);
        let repeat_y = Field::between(&before.repeat_y, &now.repeat_y);
        let is_kept = image.is_kept() && repeat_x.is_kept() && repeat_y.is_kept();
        (!is_kept).then_some(Self { image, repeat_x, repeat_y })
    }

    fn apply_to(&self, picture: &mut Picture) {
        self.image.apply_to(&mut picture.image);
        self.repeat_x.apply_to(&mut picture.repeat_x);
        self.repeat_y.apply_to(&mut picture.repeat_y);
    }
}
