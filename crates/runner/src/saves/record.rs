//! What a run knows of one stored save, and so whether it may replace it.

use lutin_core::input::SaveFault;
use lutin_formats::internal::{Decoded, decode_text};
use serde::de::IgnoredAny;
use serde_json::Value;

use super::extras::Extras;
use super::notice::SaveNotice;

/// What a storage holds under a name.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) enum Contents {
    #[default]
    Missing,
    Bytes(Vec<u8>),
    Unreadable,
}

impl Contents {
    pub fn bytes(&self) -> Option<&[u8]> {
        if let Self::Bytes(bytes) = self { Some(bytes) } else { None }
    }

    /// What a game is given. Where that is not text it is empty, which a recording can hold and which fails to load.
    pub fn text(&self) -> Option<String> {
        match self {
            Self::Missing => None,
            Self::Unreadable => Some(String::new()),
            Self::Bytes(bytes) => {
                let Decoded { text, is_lossy } = decode_text(bytes);
                Some(if is_lossy { String::new() } else { text })
            }
        }
    }

    /// An editor may have changed its white space.
    fn says_the_same_as(&self, other: &Self) -> bool {
        let value_of = |contents: &Self| serde_json::from_str::<Value>(&contents.text()?).ok();
        self == other || value_of(self).is_some_and(|value| Some(value) == value_of(other))
    }

    pub fn is_json(&self) -> bool {
        self.text().is_some_and(|text| is_json(&text))
    }
}

pub(super) fn is_json(text: &str) -> bool {
    serde_json::from_str::<IgnoredAny>(text).is_ok()
}

/// How much of a save the game has understood, from the least. Of several loads the best counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Grasp {
    #[default]
    Unread,
    /// It is not JSON.
    Damaged,
    /// It is JSON, but not from this version of the game.
    Refused,
    /// A backup was loaded in its place.
    Restored,
    /// Some values could not be loaded.
    Lossy,
    /// It was upgraded, or has members that the game does not read and that cannot be carried along.
    Reshaped,
    Whole,
}

#[derive(Default)]
pub(super) struct Record {
    /// What the storage held when the game last read it or wrote to it.
    pub base: Contents,
    /// The same save, as the text that the game has.
    pub given: Option<String>,
    /// Whether this run wrote it.
    pub is_own: bool,
    /// Whether another copy of the game wrote it during this run. The game may only have glanced at it.
    pub is_from_elsewhere: bool,
    pub grasp: Grasp,
    /// `None` until it has been loaded.
    pub extras: Option<Extras>,
    /// What another copy of the game has stored since, once this one has been given it to load.
    pub announced: Option<Contents>,
    pub waiting: Option<Waiting>,
    /// What the player said to keep. They are not asked about it again.
    pub to_keep: Option<Contents>,
    /// Whether the player said to replace whatever is there.
    pub may_replace: bool,
    pub has_backed_up: bool,
    /// Whether the player has been told how the load went.
    pub is_told: bool,
}

/// A text that the game has saved and the storage does not have yet.
pub(super) struct Waiting {
    pub text: String,
    pub fault: SaveFault,
    /// What the player has to be asked, and about what.
    pub question: Option<(SaveNotice, Contents)>,
    /// Whether the text has been written beside the save.
    pub is_set_aside: bool,
}

/// What to do with a text that the game has saved.
pub(super) enum Plan {
    /// Write nothing. The text says nothing new, and must not undo what another copy of the game has stored.
    Skip,
    Write,
    KeepAndWrite,
    Ask(SaveNotice),
}

impl Record {
    pub fn new(base: Contents) -> Self {
        Self { given: base.text(), base, ..Self::default() }
    }

    /// `stored` is what the storage holds now.
    pub fn plan(&self, text: &str, stored: &Contents) -> Plan {
        let was_read_from_backup = self.base == Contents::Unreadable && stored.text() == self.given;
        let has_changed = !stored.says_the_same_as(&self.base) && !was_read_from_backup;
        match stored {
            Contents::Missing => Plan::Write,
            _ if self.may_replace => Plan::KeepAndWrite,
            Contents::Unreadable => Plan::Ask(SaveNotice::Unreadable),
            _ if has_changed && !stored.is_json() => Plan::KeepAndWrite,
            _ if has_changed && self.given.as_deref() == Some(text) => Plan::Skip,
            _ if has_changed => Plan::Ask(SaveNotice::Changed),
            _ if self.grasp == Grasp::Whole && !self.is_from_elsewhere => Plan::Write,
            _ if self.grasp == Grasp::Refused => Plan::Ask(SaveNotice::OtherVersion),
            _ => Plan::KeepAndWrite,
        }
    }

    /// The game has loaded a text, which may be the stored one, an announced one, or its own.
    pub fn note_load(&mut self, text: &str, grasp: Grasp, extras: Option<&Extras>) {
        if let Some(announced) = self.announced.take_if(|announced| announced.text().as_deref() == Some(text))
        {
            *self =
                Self { is_from_elsewhere: true, has_backed_up: self.has_backed_up, ..Self::new(announced) };
        }
        if self.is_own || self.given.as_deref() != Some(text) || self.grasp == Grasp::Restored {
            return;
        }
        self.grasp = self.grasp.max(grasp);
        match (&mut self.extras, extras) {
            (Some(earlier), Some(extras)) => earlier.keep_those_in(extras),
            (None, extras) => self.extras = extras.cloned(),
            (Some(_), None) => {}
        }
    }

    /// The game is about to save this text, which may show that it has not understood as much as it seemed to.
    pub fn note_save(&mut self, text: &str) {
        if let (Some(extras), Some(given), false) = (&self.extras, &self.given, self.is_own)
            && extras.look_renamed(given, text)
        {
            self.grasp = self.grasp.min(Grasp::Lossy);
        }
    }

    /// The storage now holds these bytes: the game's text, with the extras.
    pub fn note_stored(&mut self, text: String, bytes: Vec<u8>) {
        *self = Self {
            base: Contents::Bytes(bytes),
            given: Some(text),
            is_own: true,
            grasp: Grasp::Whole,
            extras: self.extras.take(),
            has_backed_up: self.has_backed_up,
            ..Self::default()
        };
    }

    /// What the player should hear of the load, once.
    pub fn take_notice(&mut self) -> Option<SaveNotice> {
        let notice = match self.grasp {
            Grasp::Damaged if self.base == Contents::Unreadable => SaveNotice::Unreadable,
            Grasp::Damaged => SaveNotice::Damaged,
            Grasp::Refused => SaveNotice::OtherVersion,
            Grasp::Restored => SaveNotice::Restored,
            Grasp::Lossy => SaveNotice::PartLost,
            Grasp::Unread | Grasp::Reshaped | Grasp::Whole => return None,
        };
        (!std::mem::replace(&mut self.is_told, true)).then_some(notice)
    }
}
