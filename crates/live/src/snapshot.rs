//! A game at one tick, in a form that any later build can take up.

use serde::{Deserialize, Serialize};

use crate::state::{Blob, Blobs, Path};

/// A game at one tick, with what its build had given it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Snapshot {
    /// The game and its surroundings.
    pub state: State,
    /// The parts of it that play has made, from the oldest.
    pub births: Vec<Birth>,
    /// The values that were set in the inspector.
    pub tweaked: Vec<Path>,
}

/// A game's state.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct State {
    /// The tree of the game.
    pub game: Blob,
    /// The tree of what the runner keeps: the tick, the held keys, the music and the saves.
    pub surroundings: Blob,
    /// The tree that the same build's set-up gave.
    pub set_up: Blob,
    /// What these trees share.
    pub shared: Blobs,
}

/// A large part of a game that play has made, with all that another build needs to make it too.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Birth {
    /// Where the part is.
    pub path: Path,
    /// The game one tick before.
    pub before: State,
    /// The tree of the events of that tick.
    pub events: Blob,
    /// The tree of the part as the snapshot's build made it. It is only compared, so what it shares is not kept.
    pub born: Blob,
}

impl Snapshot {
    /// All its bytes, so that snapshots which have the same ones can share them.
    pub fn blobs_mut(&mut self) -> impl Iterator<Item = &mut Blob> {
        let births = self.births.iter_mut();
        let of_births =
            births.flat_map(|birth| birth.before.blobs_mut().chain([&mut birth.events, &mut birth.born]));
        self.state.blobs_mut().chain(of_births)
    }
}

impl State {
    fn blobs_mut(&mut self) -> impl Iterator<Item = &mut Blob> {
        [&mut self.game, &mut self.surroundings, &mut self.set_up].into_iter().chain(&mut self.shared.0)
    }
}
