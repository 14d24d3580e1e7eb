//! The saved form of bindings: a list of pairs, each an action and a button's name in replays.
//!
//! A list that names no pad but the first is one player's, so there `pad1-south` means any pad. In a list that names
//! another pad too, it means the first pad alone. `anypad-south` and `onlypad1-south` mean the same in every list.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Actions, Binding, Button, UnknownName};

const ANY_PAD: &str = "anypad-";
const ONLY_FIRST_PAD: &str = "onlypad1-";

/// A binding as its name gives it.
enum Name {
    /// A name from replays, in which the first pad may stand for any.
    Plain(Button),
    Exact(Binding),
}

impl<A: Serialize> Serialize for Actions<A> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let has_several_pads = self.0.iter().any(|(_, binding)| is_on_later_pad(binding.button()));
        let name_of = |binding: Binding| match binding {
            Binding::AnyPad(button) if has_several_pads => format!("{ANY_PAD}{button}"),
            Binding::Button(Button::Pad(0, button)) if !has_several_pads => {
                format!("{ONLY_FIRST_PAD}{button}")
            }
            plain => plain.button().to_string(),
        };
        serializer.collect_seq(self.0.iter().map(|(action, binding)| (action, name_of(*binding))))
    }
}

impl<'de, A: Deserialize<'de>> Deserialize<'de> for Actions<A> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let pairs = Vec::<(A, Name)>::deserialize(deserializer)?;
        let has_several_pads =
            pairs.iter().any(|(_, name)| matches!(name, Name::Plain(button) if is_on_later_pad(*button)));
        let binding_of = |name: Name| match name {
            Name::Plain(button) if has_several_pads => Binding::from(button),
            Name::Plain(button) => Binding::from(button).on_any_pad(),
            Name::Exact(binding) => binding,
        };
        Ok(Self(pairs.into_iter().map(|(action, name)| (action, binding_of(name))).collect()))
    }
}

fn is_on_later_pad(button: Button) -> bool {
    matches!(button, Button::Pad(1.., _))
}

impl Name {
    fn parse(name: &str) -> Result<Self, UnknownName> {
        Ok(if let Some(button) = name.strip_prefix(ANY_PAD) {
            Self::Exact(Binding::AnyPad(button.parse()?))
        } else if let Some(button) = name.strip_prefix(ONLY_FIRST_PAD) {
            Self::Exact(Button::Pad(0, button.parse()?).into())
        } else {
            Self::Plain(name.parse()?)
        })
    }
}

impl<'de> Deserialize<'de> for Name {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::parse(&String::deserialize(deserializer)?).map_err(Error::custom)
    }
}

/// A button is saved by its name in replays.
impl Serialize for Button {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Button {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(Error::custom)
    }
}

/// A binding by itself is never taken to mean any pad unless it says so.
impl Serialize for Binding {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Button(button) => serializer.collect_str(button),
            Self::AnyPad(button) => serializer.collect_str(&format_args!("{ANY_PAD}{button}")),
        }
    }
}

impl<'de> Deserialize<'de> for Binding {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(match Name::deserialize(deserializer)? {
            Name::Plain(button) => Self::Button(button),
            Name::Exact(binding) => binding,
        })
    }
}
