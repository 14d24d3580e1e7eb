//! Trees, merges and messages, with two modules of types standing for two builds.

mod births;
mod files;
mod merging;
mod reading;
mod trees;

use lutin_live::carry::{Edit, Merge};
use lutin_live::state::{self, Blobs, Path, Step, Value};
use serde::Serialize;
use serde::de::DeserializeOwned;

fn tree(value: &impl Serialize) -> Value {
    state::write(None, &mut Blobs::default(), &|writer| value.serialize(writer)).unwrap()
}

/// A path such as `foes.2.speed`.
fn path(text: &str) -> Path {
    Path(
        text.split('.')
            .map(|step| step.parse().map_or_else(|_| Step::Field(step.into()), Step::Index))
            .collect(),
    )
}

/// What a new build makes of a game, given both set-ups, and its notes.
fn carry<Old: Serialize, New: Serialize + DeserializeOwned>(
    old: &Old,
    played: &Old,
    new: &New,
) -> (New, Vec<String>) {
    carry_tweaked(old, played, new, &[])
}

fn carry_tweaked<Old: Serialize, New: Serialize + DeserializeOwned>(
    old: &Old,
    played: &Old,
    new: &New,
    tweaked: &[Path],
) -> (New, Vec<String>) {
    let (old, mut played, new) = (tree(old), tree(played), tree(new));
    let mut notes =
        Merge::run(&mut played, &[Edit { path: &Path::default(), old: &old, new: &new }], tweaked);
    let mut carried = None;
    let read = state::read(&played, &Blobs::default(), &[&new], &mut |reader| {
        New::deserialize(reader).map(|game| carried = Some(game))
    });
    notes.extend(read.unwrap());
    (carried.unwrap(), notes)
}

/// Declares types as a game does.
macro_rules! types {
    ($($item:item)*) => {
        $(#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)] $item)*
    };
}
use types;
