//! What the player does, apart from which button does it.

use super::{Binding, Button, Input, Key, PadButton};
use crate::base::Vec2;

/// Named actions, each bound to any keys, mouse buttons and pad buttons. Names are strings, or an enum of your own
/// so that the compiler checks them. It can be saved, with `serde`. Load it with [`with_usual`](Self::with_usual), or
/// with [`with_saved`](Self::with_saved) if the names are strings, so that an update's new actions get their buttons.
///
/// A bare [`PadButton`] is heard on any pad. With [`Players`](super::Players), one set of actions serves every player.
///
/// ```
/// # use lutin_core::{*, input::*};
/// let mut actions = Actions::new().with("jump", Key::Space).with("jump", PadButton::South);
/// actions.rebind("jump", Key::Z);
/// let mut input = Input::default();
/// input.advance(&[Event::Press(Key::Z.into())]);
/// assert!(actions.pressed(&input, "jump"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Actions<A>(pub(super) Vec<(A, Binding)>);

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
    pub fn with(mut self, action: A, button: impl Into<Binding>) -> Self {
        self.0.push((action, button.into()));
        self
    }

    /// These actions with the usual buttons for left, right, up and down: the arrows, WASD, and the D-pad and left
    /// stick of any pad.
    ///
    /// ```
    /// # use lutin_core::*;
    /// let actions = Actions::new().with_directions(["west", "east", "north", "south"]);
    /// let upwards = [Key::Up.into(), Key::W.into(), PadButton::Up.into(), PadButton::StickUp.into()];
    /// assert!(actions.buttons("north").eq(upwards));
    /// ```
    #[must_use]
    pub fn with_directions(mut self, directions: [A; 4]) -> Self {
        let d_pad = [PadButton::Left, PadButton::Right, PadButton::Up, PadButton::Down];
        let stick = [PadButton::StickLeft, PadButton::StickRight, PadButton::StickUp, PadButton::StickDown];
        for (way, action) in directions.into_iter().enumerate() {
            self = self.with(action, Key::ARROWS[way]).with(action, Key::WASD[way]);
            self = self.with(action, d_pad[way]).with(action, stick[way]);
        }
        self
    }

    /// Makes this the action's only button of its kind (key, mouse or pad). An action that had it gets one of the old
    /// ones in exchange; if there is none and it has no other button, the two share this one.
    ///
    /// If these actions are all heard on any pad, so is the new button, whichever pad it was pressed on. An action that
    /// names its pad never comes to hear the others.
    pub fn rebind(&mut self, action: A, button: impl Into<Binding>) {
        let hears_any_pad = self.0.iter().any(|(_, binding)| matches!(binding, Binding::AnyPad(_)));
        let names_pads = self.0.iter().any(|(_, binding)| binding.named_pad().is_some());
        let own_pad = self.bindings(action).find_map(Binding::named_pad);
        let new = if hears_any_pad && !names_pads {
            button.into().on_any_pad()
        } else {
            button.into().kept_to(own_pad)
        };
        let before = std::mem::take(self);
        let spare = before.bindings(action).find(|&old| old.is_same_kind(new) && !old.overlaps(new));
        for &(owner, old) in &before.0 {
            if owner == action && old.is_same_kind(new) {
                continue;
            }
            if !old.overlaps(new) {
                self.0.push((owner, old));
            } else if let Some(spare) = spare {
                self.0.push((owner, spare.kept_to(old.named_pad())));
            } else if before.bindings(owner).all(|other| other.overlaps(new)) {
                self.0.push((owner, old));
            }
        }
        self.0.push((action, new));
    }

    /// The buttons that an action is bound to, as a hint would show them. One that is heard on any pad is given as the
    /// first pad's, so ask [`is_bound`](Self::is_bound) whether a press belongs to an action.
    pub fn buttons(&self, action: A) -> impl Iterator<Item = Button> {
        self.bindings(action).map(Binding::button)
    }

    /// What an action listens to.
    pub fn bindings(&self, action: A) -> impl Iterator<Item = Binding> {
        self.0.iter().filter(move |(known, _)| *known == action).map(|&(_, binding)| binding)
    }

    /// Whether pressing this button works the action.
    pub fn is_bound(&self, action: A, button: Button) -> bool {
        self.bindings(action).any(|binding| binding.hears(button))
    }

    pub(super) fn names_pad(&self, action: A) -> bool {
        self.bindings(action).any(|binding| binding.named_pad().is_some())
    }

    /// Whether any of its buttons is down.
    pub fn held(&self, input: &Input, action: A) -> bool {
        input.buttons.held.iter().any(|&button| self.is_bound(action, button))
    }

    /// Whether any of its buttons went down since the tick before.
    pub fn pressed(&self, input: &Input, action: A) -> bool {
        input.buttons.pressed.iter().any(|&button| self.is_bound(action, button))
    }

    /// Whether the last of its buttons came up since the tick before.
    pub fn released(&self, input: &Input, action: A) -> bool {
        !self.held(input, action)
            && input.buttons.released.iter().any(|&button| self.is_bound(action, button))
    }

    /// How far it is down, from 0 to 1: in between for a stick or a trigger.
    pub fn strength(&self, input: &Input, action: A) -> f32 {
        self.bindings(action).map(|binding| binding.strength(input)).fold(0.0, f32::max)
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
