//! Which situation the search has seen follow which.

use std::collections::BTreeSet;

use super::player::Key;

#[derive(Default)]
pub(super) struct Moves(BTreeSet<(Key, Key)>);

impl Moves {
    pub fn note(&mut self, from: Key, to: Key) {
        if from != to {
            self.0.insert((from, to));
        }
    }

    pub fn after(&self, from: Key) -> impl Iterator<Item = Key> {
        self.0.range((from, Key::MIN)..=(from, Key::MAX)).map(|&(_, to)| to)
    }
}
