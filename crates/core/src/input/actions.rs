//! What the player does, apart from which button does it.

use std::mem::discriminant;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Button, Input, Key, PadButton};
use crate::Vec2;

/// Named actions, each bound to any keys, mouse buttons and pad buttons. Names are strings, or an enum of your own
/// so that the compiler checks them. It can be saved, with `serde`; see [`with_saved`](Self::with_saved) for loading
/// those that are named by strings.
///
/// ```
/// # use lutin_core::{*, input::*};
/// let mut actions = Actions::new().with("jump", Key::Space).with("jump", PadButton::South);
/// actions.rebind("jump", Key::Z);
/// let mut input = Input::default();
/// input.advance(&[Event::Press(Key::Z.into())]);
/// assert!(actions.pressed(&input, "jump"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
// Each binding is a pair because saves hold it as one.
pub struct Actions<A>(Vec<(A, Button)>);

impl<A> Default for Actions<A> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<A: Copy + PartialEq> Actions<A> {
    /// No bindings.
    pub fn new() -> Self {
        Self::default()
    }

    /// These actions with one more binding.
    #[must_use]
    pub fn with(mut self, action: A, button: impl Into<Button>) -> Self {
        self.0.push((action, button.into()));
        self
    }

    /// These actions with the usual buttons for left, right, up and down: the arrows, WASD, and the first pad's cross
    /// and left stick.
    ///
    /// ```
    /// # use lutin_core::*;
    /// let actions = Actions::new().with_directions(["west", "east", "north", "south"]);
    /// let upwards = [Key::Up.into(), Key::W.into(), PadButton::Up.into(), PadButton::StickUp.into()];
    /// assert!(actions.buttons("north").eq(upwards));
    /// ```
    #[must_use]
    pub fn with_directions(mut self, directions: [A; 4]) -> Self {
        let cross = [PadButton::Left, PadButton::Right, PadButton::Up, PadButton::Down];
        let stick = [PadButton::StickLeft, PadButton::StickRight, PadButton::StickUp, PadButton::StickDown];
        for (way, action) in directions.into_iter().enumerate() {
            self = self.with(action, Key::ARROWS[way]).with(action, Key::WASD[way]);
            self = self.with(action, cross[way]).with(action, stick[way]);
        }
        self
    }

    /// Makes this the action's only button of its kind (key, mouse or pad). An action that had it gets one of the old
    /// ones in exchange; if there is none and it has no other button, the two share this one.
    pub fn rebind(&mut self, action: A, button: impl Into<Button>) {
        let button = button.into();
        let before = std::mem::take(self);
        let is_same_kind = |other: Button| discriminant(&other) == discriminant(&button);
        let spare = before.buttons(action).find(|&old| is_same_kind(old) && old != button);
        for &(owner, old) in &before.0 {
            if owner == action && is_same_kind(old) {
                continue;
            }
            if old != button {
                self.0.push((owner, old));
            } else if let Some(spare) = spare {
                self.0.push((owner, spare));
            } else if before.buttons(owner).all(|other| other == button) {
                self.0.push((owner, button));
            }
        }
        self.0.push((action, button));
    }

    /// The buttons that an action is bound to.
    pub fn buttons(&self, action: A) -> impl Iterator<Item = Button> {
        self.0.iter().filter(move |(known, _)| *known == action).map(|&(_, button)| button)
    }

    /// Whether any of its buttons is down.
    pub fn held(&self, input: &Input, action: A) -> bool {
        self.buttons(action).any(|button| input.held(button))
    }

    /// Whether any of its buttons went down since the tick before.
    pub fn pressed(&self, input: &Input, action: A) -> bool {
        self.buttons(action).any(|button| input.pressed(button))
    }

    /// Whether the last of its buttons came up since the tick before.
    pub fn released(&self, input: &Input, action: A) -> bool {
        !self.held(input, action) && self.buttons(action).any(|button| input.released(button))
    }

    /// How far it is down, from 0 to 1: in between for a stick or a trigger.
    pub fn strength(&self, input: &Input, action: A) -> f32 {
        self.buttons(action).map(|button| input.strength(button)).fold(0.0, f32::max)
    }

    /// From −1 to 1, from two opposed actions, which cancel.
    pub fn axis(&self, input: &Input, negative: A, positive: A) -> f32 {
        self.strength(input, positive) - self.strength(input, negative)
    }

    /// From −1 to 1 on each axis, from the actions for left, right, up and down. Down is positive.
    pub fn direction(&self, input: &Input, [left, right, up, down]: [A; 4]) -> Vec2 {
        Vec2::new(self.axis(input, left, right), self.axis(input, up, down))
    }
}

impl Actions<&str> {
    /// These actions with the buttons that were saved for them. A `&str` cannot be read from a file, so load them as
    /// `Actions<String>`. An action that the save lacks keeps its buttons, and one that only the save has is left out.
    ///
    /// ```
    /// # use lutin_core::*;
    /// let usual = Actions::new().with("jump", Key::Space).with("fire", Key::X);
    /// // In a game: `usual.with_saved(setup.saves.load("keys")?)`.
    /// let actions = usual.with_saved(serde_json::from_str(r#"[["jump", "z"]]"#)?);
    /// assert!(actions.buttons("jump").eq([Key::Z.into()]) && actions.buttons("fire").eq([Key::X.into()]));
    /// # Ok::<(), serde_json::Error>(())
    /// ```
    #[must_use]
    pub fn with_saved(self, saved: Option<Actions<String>>) -> Self {
        let Actions(saved) = saved.unwrap_or_default();
        let mut bindings = Vec::new();
        for (name, button) in &saved {
            if let Some(&(action, _)) = self.0.iter().find(|(action, _)| action == name) {
                bindings.push((action, *button));
            }
        }
        let is_saved = |action: &str| saved.iter().any(|(name, _)| name == action);
        bindings.extend(self.0.iter().filter(|(action, _)| !is_saved(action)));
        Self(bindings)
    }
}

/// By its name in replays.
impl Serialize for Button {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Button {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}
