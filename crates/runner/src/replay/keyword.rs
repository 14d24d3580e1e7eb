//! The words that start an event in a replay.

use std::fmt;

/// Defines [`Keyword`] from one table, so that none can lack its spelling or its version.
macro_rules! keywords {
    ($($keyword:ident = $word:literal since $version:literal,)*) => {
        /// The first word of an event. Buttons and pads have none, as their events start with their own names.
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub(super) enum Keyword {
            $($keyword,)*
        }

        impl Keyword {
            #[cfg(test)]
            const ALL: &[Self] = &[$(Self::$keyword,)*];

            /// The keyword that is spelt so, in lower case.
            pub fn named(word: &str) -> Option<Self> {
                match word {
                    $($word => Some(Self::$keyword),)*
                    _ => None,
                }
            }

            /// The version of the format that brought it in.
            pub fn first_version(self) -> u32 {
                match self {
                    $(Self::$keyword => $version,)*
                }
            }
        }

        impl fmt::Display for Keyword {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str(match self {
                    $(Self::$keyword => $word,)*
                })
            }
        }

        $(const _: () = assert!($version <= super::NEWEST_VERSION, "raise NEWEST_VERSION");)*
    };
}

keywords! {
    Mouse = "mouse" since 1,
    Wheel = "wheel" since 1,
    Text = "text" since 2,
    Repeat = "repeat" since 2,
    Touch = "touch" since 2,
    Lift = "lift" since 2,
    Focus = "focus" since 2,
    Fullscreen = "fullscreen" since 2,
    Save = "save" since 3,
    Unsaved = "unsaved" since 3,
    Saved = "saved" since 3,
    Exit = "exit" since 3,
    Motion = "motion" since 3,
    OnScreen = "onscreen" since 3,
    OnScreenAim = "onscreen-aim" since 3,
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A fuzzer seldom guesses a word that its seed lacks.
    #[test]
    fn the_fuzzers_seed_has_every_keyword() {
        let seed = include_str!("../../tests/runner/version-3.replay");
        for keyword in Keyword::ALL {
            assert!(seed.split_whitespace().any(|word| word == keyword.to_string()), "{keyword}");
        }
    }
}
