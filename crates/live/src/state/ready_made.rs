//! The readers and writers of lutin's own types, compiled here once.
//!
//! They are generic, so a game would otherwise compile them itself, and again in part whenever one of its fields changes. A
//! debug build takes those that a dependency has.

use lutin_core::crowd::{Crowd, FlowField};
use lutin_core::effects::Transition;
use lutin_core::input::Players;
use lutin_core::text::Markup;
use lutin_core::ui::{Dialogue, Form};
use lutin_core::world::World;
use lutin_core::{
    Body, Camera, Emitter, Map, Menu, Pace, Panel, PlatformerController, Shader, Sound, Sprite, TextStyle,
    TopDownController,
};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Reader, Writer};

/// Nothing calls them.
#[doc(hidden)]
pub static READY_MADE: &[fn(Reader, Writer)] = &[
    copy::<Body>,
    copy::<Camera>,
    copy::<Crowd>,
    copy::<Dialogue>,
    copy::<Emitter>,
    copy::<FlowField>,
    copy::<Form>,
    copy::<Map>,
    copy::<Markup>,
    copy::<Menu>,
    copy::<Pace>,
    copy::<Panel>,
    copy::<PlatformerController>,
    copy::<Players>,
    copy::<Shader>,
    copy::<Sound>,
    copy::<Sprite>,
    copy::<TextStyle>,
    copy::<TopDownController>,
    copy::<Transition>,
    copy::<World>,
];

fn copy<T: Serialize + DeserializeOwned>(reader: Reader, writer: Writer) {
    if let Ok(value) = T::deserialize(reader) {
        let _ = value.serialize(writer);
    }
}
