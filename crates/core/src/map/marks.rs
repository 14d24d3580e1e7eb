//! How users say what is solid: by a layer's name, by bool properties, and by a tile's collision shapes.

use serde::{Deserialize, Serialize};

use super::{Layer, Properties, Value};

const SOLID_LAYER_NAMES: &[&str] = &["solid", "solids", "collision", "collisions"];
const SOLID_FLAGS: &[&str] = &["solid", "collides"];
const ONE_WAY_FLAGS: &[&str] = &["one_way", "oneway", "one-way"];
const LADDER_FLAGS: &[&str] = &["ladder"];

/// What a value of an IntGrid layer is to a body.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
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

/// What was said of a tile, an object or a layer. It has a bit for each thing, since every move reads it for each tile.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Marks(u8);

// Where nothing was said of being solid, neither of the first two is set. Where both are, `NEVER_SOLID` wins.
const SOLID: u8 = 1 << 0;
const NEVER_SOLID: u8 = 1 << 1;
const ONE_WAY: u8 = 1 << 2;
const LADDER: u8 = 1 << 3;
const HAS_SHAPES: u8 = 1 << 4;

/// What a tile or an object is to a body, by its own marks and its layer's.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Role {
    pub is_solid: bool,
    pub is_one_way: bool,
    pub is_ladder: bool,
}

impl Role {
    /// Whether a move has to look at it. The top of a ladder is stood on.
    #[inline]
    pub fn stops_bodies(self) -> bool {
        self.is_solid | self.is_ladder
    }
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
        Self::of(&layer.properties).with(SOLID, is_among(&layer.name, SOLID_LAYER_NAMES))
    }

    /// The marks of a layer that has these of its own, in a group.
    pub fn in_group(self, group: Self) -> Self {
        Self(self.0 | group.0)
    }

    pub fn with_shapes(self, has_shapes: bool) -> Self {
        self.with(HAS_SHAPES, has_shapes)
    }

    pub fn is_ladder(self) -> bool {
        self.has(LADDER)
    }

    /// The role of a tile or an object with these marks in a layer.
    #[inline]
    pub fn role_in(self, layer: Self) -> Role {
        let both = self.in_group(layer);
        // A ladder is solid only if it says so itself, and not for its layer or its shapes.
        let is_meant_solid = self.has(SOLID) || (both.has(SOLID | HAS_SHAPES) && !both.has(LADDER));
        Role {
            is_solid: is_meant_solid && !both.has(NEVER_SOLID),
            is_one_way: both.has(ONE_WAY),
            is_ladder: both.has(LADDER),
        }
    }

    fn from_flags(flag: impl Fn(&[&str]) -> Option<bool>) -> Self {
        let is_one_way = flag(ONE_WAY_FLAGS) == Some(true);
        let solid = flag(SOLID_FLAGS);
        Self::default()
            .with(SOLID, solid == Some(true) || is_one_way)
            .with(NEVER_SOLID, solid == Some(false))
            .with(ONE_WAY, is_one_way)
            .with(LADDER, flag(LADDER_FLAGS) == Some(true))
    }

    fn with(self, bit: u8, is_set: bool) -> Self {
        if is_set { Self(self.0 | bit) } else { self }
    }

    /// Whether it has any of these bits.
    fn has(self, bits: u8) -> bool {
        self.0 & bits != 0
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
