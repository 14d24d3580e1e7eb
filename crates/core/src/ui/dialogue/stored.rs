//! The saved form of a dialogue. Its pages are laid out again when it is read back, as its font may have changed.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::turns::Turns;
use super::{Current, Dialogue, Look, Speech};
use crate::ui::Controls;

#[derive(Serialize, Deserialize)]
#[serde(rename = "Dialogue")]
pub(super) struct StoredDialogue {
    look: Look,
    controls: Controls,
    speed: u32,
    current: Option<StoredCurrent>,
    waiting: VecDeque<Speech>,
    has_just_opened: bool,
    turns: Turns,
}

#[derive(Serialize, Deserialize)]
struct StoredCurrent {
    speech: Speech,
    page: usize,
    typed: usize,
    /// It is less than the tick rate.
    progress: u32,
    selected: usize,
}

impl From<Dialogue> for StoredDialogue {
    fn from(Dialogue { look, controls, speed, current, waiting, has_just_opened, turns }: Dialogue) -> Self {
        let current = current.map(|Current { speech, page, typed, progress, selected, .. }| StoredCurrent {
            speech,
            page,
            typed,
            progress: progress as u32,
            selected,
        });
        Self { look, controls, speed, current, waiting, has_just_opened, turns }
    }
}

impl From<StoredDialogue> for Dialogue {
    fn from(stored: StoredDialogue) -> Self {
        let StoredDialogue { look, controls, speed, current, waiting, has_just_opened, turns } = stored;
        let current = current.map(|current| current.laid_out(&look));
        Self { look, controls, speed, current, waiting, has_just_opened, turns }
    }
}

impl StoredCurrent {
    /// As near to where it had got as its pages now allow.
    fn laid_out(self, look: &Look) -> Current {
        let mut current = Current::new(self.speech, look);
        current.page = self.page.min(current.arrangement.pages.len() - 1);
        current.typed = self.typed.min(current.page_length());
        current.progress = self.progress.into();
        current.selected = self.selected.min(current.speech.choices.len().saturating_sub(1));
        current
    }
}
