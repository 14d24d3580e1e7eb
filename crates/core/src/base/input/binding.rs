//! What an action listens to.

use super::{Button, Input, Key, MouseButton, PadButton};

/// What an action listens to. [`Actions`](super::Actions) makes one from a key, a mouse button or a pad button.
///
/// A bare [`PadButton`] is heard on any pad. Name the pad, as in `Button::Pad(1, PadButton::South)`, to give each player
/// their own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Binding {
    /// One key, one mouse button, or one button of one pad.
    Button(Button),
    /// This button on every pad.
    AnyPad(PadButton),
}

impl Binding {
    /// A button that works it. The first pad stands for any pad.
    pub(super) fn button(self) -> Button {
        match self {
            Self::Button(button) => button,
            Self::AnyPad(button) => button.into(),
        }
    }

    /// The number of the pad that it names, if it names one.
    pub(super) fn named_pad(self) -> Option<u8> {
        match self {
            Self::Button(Button::Pad(number, _)) => Some(number),
            _ => None,
        }
    }

    /// The same button on any pad, if it is a pad's.
    pub(super) fn on_any_pad(self) -> Self {
        match self {
            Self::Button(Button::Pad(_, button)) => Self::AnyPad(button),
            other => other,
        }
    }

    /// The same button on one pad, if it is heard on any and a pad is given.
    pub(super) fn kept_to(self, pad: Option<u8>) -> Self {
        match (self, pad) {
            (Self::AnyPad(button), Some(number)) => Button::Pad(number, button).into(),
            _ => self,
        }
    }

    pub(super) fn hears(self, button: Button) -> bool {
        self == button.into() || self == Self::from(button).on_any_pad()
    }

    /// Whether one press can work both.
    pub(super) fn overlaps(self, other: Self) -> bool {
        self.hears(other.button()) || other.hears(self.button())
    }

    /// Whether both are keys, or mouse buttons, or pad buttons.
    pub(super) fn is_same_kind(self, other: Self) -> bool {
        std::mem::discriminant(&self.button()) == std::mem::discriminant(&other.button())
    }

    /// How far it is down, on the pad where it is furthest.
    pub(super) fn strength(self, input: &Input) -> f32 {
        let Self::AnyPad(button) = self else { return input.strength(self.button()) };
        let plugged_in = input.pads.keys().map(|&number| Button::Pad(number, button));
        // A test may press a pad's button without plugging the pad in.
        let pushed = input.buttons.held.iter().copied().chain(input.on_screen.pushed());
        let heard = pushed.filter(|&button| self.hears(button));
        plugged_in.chain(heard).map(|button| input.strength(button)).fold(0.0, f32::max)
    }
}

impl From<PadButton> for Binding {
    fn from(button: PadButton) -> Self {
        Self::AnyPad(button)
    }
}

impl From<Button> for Binding {
    fn from(button: Button) -> Self {
        Self::Button(button)
    }
}

impl From<Key> for Binding {
    fn from(key: Key) -> Self {
        Self::Button(key.into())
    }
}

impl From<MouseButton> for Binding {
    fn from(button: MouseButton) -> Self {
        Self::Button(button.into())
    }
}
