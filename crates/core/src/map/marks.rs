//! How users say what is solid: by a layer's name, by bool properties, and by a tile's collision shapes.

use super::{Layer, Properties, Value};

const SOLID_LAYER_NAMES: &[&str] = &["solid", "solids", "collision", "collisions"];
const SOLID_FLAGS: &[&str] = &["solid", "collides"];
const ONE_WAY_FLAGS: &[&str] = &["one_way", "oneway", "one-way"];
const LADDER_FLAGS: &[&str] = &["ladder"];

/// What a value of an IntGrid layer is to a body.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mark {
    /// It stops a body from every side.
    Solid,
    /// It stops only a body that comes from above.
    OneWay,
    /// It is climbed, and its top is stood on.
    Ladder,
    /// It stops nothing, even in a layer that is solid by its name.
    Passable,
}

impl Mark {
    /// Makes the properties say this, whatever they said before.
    pub(crate) fn put_on(self, properties: &mut Properties) {
        let all_flags = [SOLID_FLAGS, ONE_WAY_FLAGS, LADDER_FLAGS];
        properties.retain(|name| !all_flags.iter().any(|flags| is_among(name, flags)));
        properties.set("solid", matches!(self, Self::Solid | Self::OneWay));
        match self {
            Self::OneWay => properties.set("one_way", true),
            Self::Ladder => properties.set("ladder", true),
            Self::Solid | Self::Passable => {}
        }
    }
}

/// What was said of a tile, an object or a layer.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Marks {
    /// `None` where nothing was said either way.
    solid: Option<bool>,
    is_one_way: bool,
    is_ladder: bool,
    has_shapes: bool,
}

/// What a tile or an object is to a body, by its own marks and its layer's.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Role {
    pub is_solid: bool,
    pub is_one_way: bool,
    pub is_ladder: bool,
}

impl Marks {
    pub fn of(properties: &Properties) -> Self {
        if properties.is_empty() {
            return Self::default();
        }
        Self::from_flags(|names| flag(properties, names))
    }

    /// The marks of an object that has its tile's collision shapes. Its own properties come before the tile's.
    pub fn of_shaped_object(own: &Properties, tile: &Properties) -> Self {
        Self::from_flags(|names| flag(own, names).or_else(|| flag(tile, names))).with_shapes(true)
    }

    /// The marks that a layer has by its own name and properties.
    pub fn of_layer(layer: &Layer) -> Self {
        let mut own = Self::of(&layer.properties);
        if own.solid.is_none() && is_among(&layer.name, SOLID_LAYER_NAMES) {
            own.solid = Some(true);
        }
        own
    }

    /// The marks of a layer that has these of its own, in a group. A `solid` of false on either wins.
    pub fn in_group(self, group: Self) -> Self {
        Self {
            solid: if group.solid == Some(false) { group.solid } else { self.solid.or(group.solid) },
            is_one_way: self.is_one_way || group.is_one_way,
            is_ladder: self.is_ladder || group.is_ladder,
            has_shapes: false,
        }
    }

    pub fn with_shapes(self, has_shapes: bool) -> Self {
        Self { has_shapes, ..self }
    }

    pub fn is_ladder(self) -> bool {
        self.is_ladder
    }

    /// The role of a tile or an object with these marks in a layer. A `solid` of false on either wins.
    pub fn role_in(self, layer: Self) -> Role {
        let is_ladder = self.is_ladder || layer.is_ladder;
        let is_solid = match (self.solid, layer.solid) {
            (Some(false), _) | (_, Some(false)) => false,
            (Some(true), _) => true,
            (None, Some(true)) => !is_ladder,
            (None, None) => !is_ladder && self.has_shapes,
        };
        Role { is_solid, is_one_way: self.is_one_way || layer.is_one_way, is_ladder }
    }

    fn from_flags(flag: impl Fn(&[&str]) -> Option<bool>) -> Self {
        let is_one_way = flag(ONE_WAY_FLAGS) == Some(true);
        Self {
            solid: flag(SOLID_FLAGS).or(is_one_way.then_some(true)),
            is_one_way,
            is_ladder: flag(LADDER_FLAGS) == Some(true),
            has_shapes: false,
        }
    }
}

/// The first bool property that has one of these names.
fn flag(properties: &Properties, names: &[&str]) -> Option<bool> {
    properties.iter().find_map(|(name, value)| match value {
        Value::Bool(flag) if is_among(name, names) => Some(*flag),
        _ => None,
    })
}

fn is_among(name: &str, names: &[&str]) -> bool {
    names.iter().any(|known| name.eq_ignore_ascii_case(known))
}
