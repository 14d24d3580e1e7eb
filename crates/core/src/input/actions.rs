//! What the player does, apart from which button does it.

use std::mem::discriminant;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Button, Input};
use crate::Vec2;

/// Named actions, each bound to any keys, mouse buttons and pad buttons. Names are strings, or an enum of your own
/// so that the compiler checks them. It can be saved, with `serde`.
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

    /// Makes this the action's only button of its kind (key, mouse or pad). An action that had it gets one of the old
    /// ones in exchange; if there is none and it has no other button, the two share this one.
    pub fn rebind(&mut self, action: A, button: impl Into<Button>) {
        let button = button.into();
        let is_replaced =
            |&(known, old): &(A, Button)| known == action && discriminant(&old) == discriminant(&button);
        let spare = self
            .0
            .iter()
            .filter(|binding| is_replaced(binding))
            .map(|&(_, old)| old)
            .find(|&old| old != button);
        let others = self.clone();
        let needs_it = |other: A| others.buttons(other).all(|known| known == button);
        self.0.retain_mut(|binding| match (is_replaced(binding), binding.1 == button) {
            (true, _) => false,
            (false, true) => spare.map(|spare| binding.1 = spare).is_some() || needs_it(binding.0),
            (false, false) => true,
        });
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
