//! What lutin says to a player about their saves.

/// Something that lutin says to a player about their saves. [`Game::save_notice`](crate::Game::save_notice) gives it
/// other words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum SaveNotice {
    /// A save failed for lack of room.
    Full,
    /// A save failed because the disk or the browser refused it.
    Blocked,
    /// A save failed because its value cannot be written, as with NaN.
    Invalid,
    /// A small mark that stays for as long as some progress is not saved.
    Unsaved,
    /// Saving works again.
    SavedAgain,
    /// A save could not be loaded, and a backup was.
    Restored,
    /// A save could not be loaded, and had no backup.
    Damaged,
    /// A save was loaded without some of its parts.
    PartLost,
    /// A save could not be loaded by this version of the game.
    OtherVersion,
    /// A save cannot be read from the disk.
    Unreadable,
    /// A save was changed by another tab or another copy of the game.
    Changed,
    /// The answer that leaves such a save as it is.
    Keep,
    /// The answer that replaces such a save.
    Replace,
    /// The answer that tries a failed save again, when the game is about to end.
    TryAgain,
    /// The answer that ends the game all the same.
    QuitAnyway,
    /// On a web page, the button that opens the next two.
    Saves,
    /// The button that downloads the saves.
    Export,
    /// The button that takes them from a file.
    Import,
    /// The saves were taken from a file.
    Imported,
    /// The file holds no saves of this game.
    NotImported,
}

impl SaveNotice {
    /// Every one there is.
    pub const ALL: &[Self] = &[
        Self::Full,
        Self::Blocked,
        Self::Invalid,
        Self::Unsaved,
        Self::SavedAgain,
        Self::Restored,
        Self::Damaged,
        Self::PartLost,
        Self::OtherVersion,
        Self::Unreadable,
        Self::Changed,
        Self::Keep,
        Self::Replace,
        Self::TryAgain,
        Self::QuitAnyway,
        Self::Saves,
        Self::Export,
        Self::Import,
        Self::Imported,
        Self::NotImported,
    ];

    /// A name such as `save-full`, to look it up by in a game's table of texts.
    pub fn name(self) -> &'static str {
        self.name_and_english().0
    }

    /// The words that lutin shows unless the game has others.
    pub fn english(self) -> &'static str {
        self.name_and_english().1
    }

    fn name_and_english(self) -> (&'static str, &'static str) {
        match self {
            Self::Full => ("save-full", "Your progress could not be saved: the storage is full."),
            Self::Blocked => ("save-blocked", "Your progress could not be saved: the storage is blocked."),
            Self::Invalid => ("save-invalid", "Your progress could not be saved: the game has a fault."),
            Self::Unsaved => ("save-unsaved", "Not saved"),
            Self::SavedAgain => ("save-saved-again", "Your progress is saved again."),
            Self::Restored => ("save-restored", "Your save could not be loaded, so its newest backup was."),
            Self::Damaged => ("save-damaged", "Your save is damaged, and could not be loaded."),
            Self::PartLost => ("save-part-lost", "This version of the game could not load all of your save."),
            Self::OtherVersion => ("save-other-version", "This version of the game cannot load your save."),
            Self::Unreadable => ("save-unreadable", "Your save cannot be read from the disk."),
            Self::Changed => {
                ("save-changed", "There is a newer save, perhaps from another tab or window of this game.")
            }
            Self::Keep => ("save-keep", "Keep that save"),
            Self::Replace => ("save-replace", "Replace it with this game"),
            Self::TryAgain => ("save-try-again", "Try again"),
            Self::QuitAnyway => ("save-quit-anyway", "Quit without saving"),
            Self::Saves => ("save-saves", "Saves"),
            Self::Export => ("save-export", "Export to a file"),
            Self::Import => ("save-import", "Import from a file"),
            Self::Imported => ("save-imported", "Your saves were imported."),
            Self::NotImported => ("save-not-imported", "That file holds no saves of this game."),
        }
    }
}
