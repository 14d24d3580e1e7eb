//! How Tiled users say what is solid.

use super::{Layer, Properties, TileKind, Value};

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Marks {
    /// `None` where nothing was said either way.
    pub solid: Option<bool>,
    pub is_one_way: bool,
    pub is_ladder: bool,
    pub has_shapes: bool,
}

impl Marks {
    pub fn of(properties: &Properties) -> Self {
        if properties.iter().len() == 0 {
            return Self::default();
        }
        let flag = |names: &[&str]| {
            properties.iter().find_map(|(name, value)| match value {
                Value::Bool(flag) if is_among(name, names) => Some(*flag),
                _ => None,
            })
        };
        let is_one_way = flag(&["one_way", "oneway", "one-way"]) == Some(true);
        let solid = flag(&["solid", "collides"]).or(is_one_way.then_some(true));
        Self { solid, is_one_way, is_ladder: flag(&["ladder"]) == Some(true), has_shapes: false }
    }

    pub fn of_tile(tile: &TileKind) -> Self {
        Self { has_shapes: !tile.shapes.is_empty(), ..Self::of(&tile.properties) }
    }

    pub fn of_layer(layer: &Layer) -> Self {
        let marks = Self::of(&layer.properties);
        let is_named = is_among(&layer.name, &["solid", "solids", "collision", "collisions"]);
        Self { solid: marks.solid.or(is_named.then_some(true)), ..marks }
    }

    /// The marks of a tile or an object in a layer. A `false` on either wins.
    pub fn within(self, layer: Self) -> Self {
        let is_ladder = self.is_ladder || layer.is_ladder;
        let is_solid = match (self.solid, layer.solid) {
            (Some(false), _) | (_, Some(false)) => false,
            (Some(true), _) => true,
            _ => !is_ladder && (self.has_shapes || layer.solid.is_some()),
        };
        Self { solid: Some(is_solid), is_one_way: self.is_one_way || layer.is_one_way, is_ladder, ..self }
    }
}

fn is_among(name: &str, names: &[&str]) -> bool {
    names.iter().any(|known| name.eq_ignore_ascii_case(known))
}
