//! All that stands in a room and is no enemy: scenery, treasure, lamps and friends.

use lutin::prelude::*;
use serde::{Deserialize, Serialize};

use super::ground::{EARTH, WALLS};
use crate::{Kit, Progress};

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Kind {
    Prop,
    Friend,
    Lamp,
    Fireplace,
    Key,
    Berry,
    Gem,
    Heart,
}

/// The fields of an entity in LDtk.
#[derive(Deserialize)]
struct Fields {
    /// The name of a clip.
    #[serde(alias = "name")]
    look: String,
    /// A radius in pixels.
    light: f32,
    tint: Color,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Thing {
    pub room: usize,
    pub id: u32,
    pub kind: Kind,
    pub feet: Vec2,
    pub sprite: Sprite,
    /// In pixels; 0 for none.
    pub light_radius: f32,
    pub light_color: Color,
}

impl Thing {
    /// `None` if the entity is no such thing.
    pub fn new(room: usize, entity: &Object, progress: &Progress, kit: &Kit) -> Result<Option<Self>, Error> {
        let kind = match entity.class.as_str() {
            "Prop" => Kind::Prop,
            "Friend" => Kind::Friend,
            "Lamp" => Kind::Lamp,
            "Fireplace" => Kind::Fireplace,
            "Key" => Kind::Key,
            "Berry" => Kind::Berry,
            "Gem" => Kind::Gem,
            "Heart" => Kind::Heart,
            _ => return Ok(None),
        };
        let fields: Fields = entity.read()?;
        let sheet = if kind == Kind::Friend { &kit.art.friends } else { &kit.art.things };
        let mut thing = Self {
            room,
            id: entity.id,
            kind,
            feet: entity.position,
            sprite: Sprite::new(sheet).with_pivot(Pivot::Feet).playing(&fields.look),
            light_radius: fields.light,
            light_color: fields.tint,
        };
        if kind == Kind::Fireplace && progress.is_hearth_lit {
            thing.kindle();
        }
        Ok(Some(thing))
    }

    pub fn is_treasure(&self) -> bool {
        matches!(self.kind, Kind::Key | Kind::Berry | Kind::Gem | Kind::Heart)
    }

    pub fn is_lit(&self) -> bool {
        self.sprite.clip().is_some_and(|clip| clip.ends_with("_lit"))
    }

    pub fn is_buried(&self, world: &World) -> bool {
        self.is_treasure() && world.value(WALLS, self.feet - Vec2::Y) == EARTH
    }

    /// The box in which the hero takes it, lights it or talks to it.
    pub fn reach(&self) -> Rect {
        let margin = if self.is_treasure() { 0.0 } else { 12.0 };
        self.sprite.bounds(self.feet).grown(Vec2::splat(margin))
    }

    /// Lights a lamp or the fireplace.
    pub fn kindle(&mut self) {
        let (clip, light_radius) =
            if self.kind == Kind::Lamp { ("Lamp_lit", 90.0) } else { ("Fireplace_lit", 200.0) };
        self.sprite.play(clip);
        self.light_radius = light_radius;
        self.light_color = Color::hex(0xffb060);
    }
}
