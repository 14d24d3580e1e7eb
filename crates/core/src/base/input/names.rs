//! Enums whose variants have the lower-case names used in replays.

/// A word that names no key, button or axis.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no key, button or axis is named {0:?}")]
pub struct UnknownName(pub(crate) String);

/// Declares an enum from pairs such as `Left "left"`, with `ALL`, and with `Display` and `FromStr` for those names.
macro_rules! named_enum {
    ($(#[$meta:meta])* $type:ident { $($variant:ident $name:literal)* }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        #[non_exhaustive]
        pub enum $type {
            $(#[doc = concat!("`", $name, "` in a replay.")] $variant,)*
        }

        impl $type {
            /// Every one there is.
            pub const ALL: &[Self] = &[$(Self::$variant),*];
        }

        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(match self { $(Self::$variant => $name),* })
            }
        }

        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                <String as serde::Deserialize>::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
            }
        }

        impl std::str::FromStr for $type {
            type Err = $crate::base::input::UnknownName;

            fn from_str(name: &str) -> Result<Self, Self::Err> {
                match name.to_ascii_lowercase().as_str() {
                    $($name => Ok(Self::$variant),)*
                    _ => Err($crate::base::input::UnknownName(name.to_owned())),
                }
            }
        }
    };
}

pub(super) use named_enum;
