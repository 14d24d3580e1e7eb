//! Telling a game's author of a mistake in a call that has no tick to warn through, such as a layer's misspelt name.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::base::Warnings;
use crate::draw::Canvas;

/// Warnings that wait for their map or world to be drawn. They are no part of a game's state, so clones share them.
#[derive(Clone, Debug, Default)]
pub(crate) struct Mistakes(Arc<Mutex<Warnings>>);

impl Mistakes {
    #[cold]
    pub fn note(&self, warning: &str) {
        self.warnings().add(warning);
    }

    /// Hands them to the picture, whose warnings the game's loop prints.
    pub fn report(&self, canvas: &mut Canvas) {
        for warning in self.take() {
            canvas.warn(&warning);
        }
    }

    /// Empties the list, and returns what it held.
    pub fn take(&self) -> Vec<String> {
        self.warnings().take()
    }

    fn warnings(&self) -> MutexGuard<'_, Warnings> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
