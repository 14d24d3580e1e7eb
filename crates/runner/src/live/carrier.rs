//! Making snapshots, and taking up those of any build.

use std::rc::Rc;

use lutin_core::input::Event;
use lutin_core::internal::shelf::{CANNOT_LOAD, Shelf};
use lutin_live::carry::{Edit, Merge, births, is_same_case};
use lutin_live::snapshot::{Birth, Snapshot, State};
use lutin_live::state::{self, Blob, Blobs, Path, Value};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::channel::guarded;
use super::subject::Subject;
use crate::simulation::Surroundings;

/// Each costs a reload one more tick and one more reading of the game.
const MOST_BIRTHS: usize = 8;
/// The most ticks since the last snapshot among which a birth is sought.
const LONGEST_SEARCH: usize = 120;

/// A tree, with what it shares.
#[derive(Clone)]
struct Tree {
    value: Value,
    shared: Blobs,
}

pub(super) struct Carrier {
    shelf: Rc<Shelf>,
    set_up: Tree,
    set_up_blob: Blob,
    /// The parts of the present game that play has made, each with its tree as this build made it.
    births: Vec<(Birth, Value)>,
    /// What this build makes of the births of other builds, by the hash of the game before and by place.
    reborn: FxHashMap<(u64, Path), Option<Tree>>,
    tweaked: Vec<Path>,
    recent: Option<Recent>,
}

/// The last snapshot, and the events of each tick since.
struct Recent {
    state: State,
    game: Value,
    ticks: Vec<Vec<Event>>,
}

impl Carrier {
    /// Starts with a game that is at tick 0.
    pub fn new(subject: &dyn Subject) -> Result<Self, String> {
        let set_up = tree_of(subject, None)?;
        Ok(Self {
            shelf: subject.facts().setup.shelf(),
            set_up_blob: Blob::of(&set_up.value),
            set_up,
            births: Vec::new(),
            reborn: FxHashMap::default(),
            tweaked: Vec::new(),
            recent: None,
        })
    }

    /// Call it after each tick.
    pub fn follow(&mut self, events: &[Event]) {
        self.recent.take_if(|recent| recent.ticks.len() >= LONGEST_SEARCH);
        if let Some(recent) = &mut self.recent {
            recent.ticks.push(events.to_vec());
        }
    }

    pub fn snapshot(&mut self, subject: &mut dyn Subject) -> Result<Snapshot, String> {
        let (state, game) = self.state_of(subject)?;
        self.births.retain(|(birth, born)| game.at(&birth.path).is_some_and(|now| is_same_case(born, now)));
        if let Some(recent) = self.recent.take() {
            let paths = births(&recent.game, &game);
            if !paths.is_empty() {
                // Without its birth a part is still carried. It only misses the edits of the code that made it.
                let found = aside(subject, |subject| self.trace_births(subject, recent, &game, paths));
                found.into_iter().flatten().for_each(|birth| self.add_birth(birth));
            }
        }
        self.recent = Some(Recent { state: state.clone(), game, ticks: Vec::new() });
        let births = self.births.iter().map(|(birth, _)| birth.clone()).collect();
        Ok(Snapshot { state, births, tweaked: self.tweaked.clone() })
    }

    /// Returns a note of each thing that could not be carried.
    pub fn restore(&mut self, subject: &mut dyn Subject, snapshot: Snapshot) -> Result<Vec<String>, String> {
        let Snapshot { mut state, births, tweaked } = snapshot;
        self.reborn.retain(|(hash, _), _| births.iter().any(|birth| birth.before.game.hash() == *hash));
        let (mut old_parts, mut new_births) = (Vec::new(), Vec::new());
        for birth in births {
            let old = birth.born.value()?;
            let Tree { value: new, shared } = self
                .born_again(subject, &birth)
                .filter(|new| is_same_case(&old, &new.value))
                .unwrap_or_else(|| Tree { value: old.clone(), shared: Blobs::default() });
            state.shared.add_all(&shared);
            new_births.push((Birth { born: Blob::of(&new), ..birth }, new));
            old_parts.push(old);
        }
        let edits =
            old_parts.iter().zip(&new_births).map(|(old, (birth, new))| Edit { path: &birth.path, old, new });
        let notes = self.take_up(subject, &state, edits.collect(), &tweaked, false)?;

        self.births = new_births;
        self.tweaked = tweaked;
        let (state, game) = self.state_of(subject)?;
        self.shelf.keep_shared(|hash| state.shared.get(hash).is_some());
        self.recent = Some(Recent { state, game, ticks: Vec::new() });
        Ok(notes)
    }

    /// Sets one value of the game. If it does not fit, the game stays as it is.
    pub fn set(&mut self, subject: &mut dyn Subject, path: Path, value: Value) -> Result<(), String> {
        let Tree { value: mut game, shared } = tree_of(subject, None)?;
        *game.at_mut(&path).ok_or_else(|| format!("there is no `{path}` at this tick"))? = value;
        let faults = self.shelf.lend(|| state::read(&game, &shared, &[], &mut |reader| subject.read(reader)));
        if let Some(fault) = faults.unwrap_or_else(|fault| vec![fault]).first() {
            let cause = fault.rsplit(": ").next().unwrap_or_default();
            return Err(format!("`{path}` was not set: {cause}"));
        }
        subject.resume(subject.surroundings(), false).map_err(|error| error.to_string())?;
        self.recent = None;
        if !self.tweaked.contains(&path) {
            self.tweaked.push(path);
        }
        Ok(())
    }

    /// The game's state, and its tree.
    fn state_of(&self, subject: &dyn Subject) -> Result<(State, Value), String> {
        let Tree { value: game, mut shared } = tree_of(subject, None)?;
        let surroundings = subject.surroundings();
        let surroundings = state::write(None, &mut shared, &|writer| surroundings.serialize(writer))?;
        let set_up = self.set_up_blob.clone();
        Ok((State { game: Blob::of(&game), surroundings: Blob::of(&surroundings), set_up, shared }, game))
    }

    /// Merges this build's set-up and these edits of its parts into a state, and goes on from there.
    fn take_up(
        &self,
        subject: &mut dyn Subject,
        state: &State,
        of_parts: Vec<Edit>,
        tweaked: &[Path],
        sets_aside: bool,
    ) -> Result<Vec<String>, String> {
        let is_own = state.set_up.hash() == self.set_up_blob.hash();
        let foreign_set_up = (!is_own).then(|| state.set_up.value()).transpose()?;
        let whole = Path::default();
        let new = &self.set_up.value;
        let mut edits = vec![Edit { path: &whole, old: foreign_set_up.as_ref().unwrap_or(new), new }];
        edits.extend(of_parts);
        let mut game = state.game.value()?;
        let mut notes = Merge::run(&mut game, &edits, tweaked);

        let mut shared = state.shared.clone();
        shared.add_all(&self.set_up.shared);
        let examples: Vec<_> = edits.iter().map(|edit| edit.new).collect();
        let mut surroundings = None;
        let read_both = || {
            notes.extend(read_game(subject, &game, &shared, &examples)?);
            // What does not fit here is a sound whose file has gone, which falls silent.
            state::read(&state.surroundings.value()?, &shared, &[], &mut |reader| {
                Surroundings::deserialize(reader).map(|read| surroundings = Some(read))
            })
        };
        self.shelf.lend(read_both).map_err(|cause| format!("the game's state cannot be carried: {cause}"))?;
        let surroundings = surroundings.ok_or("the snapshot has no tick")?;
        subject.resume(surroundings, sets_aside).map_err(|error| error.to_string())?;
        Ok(notes)
    }

    /// Plays the recent ticks again, to find the one in which each of these parts of `game` was born.
    fn trace_births(
        &self,
        subject: &mut dyn Subject,
        recent: Recent,
        game: &Value,
        mut paths: Vec<Path>,
    ) -> Result<Vec<(Birth, Value)>, String> {
        let mut found = Vec::new();
        let mut before = recent.state;
        self.take_up(subject, &before, Vec::new(), &[], true)?;
        for events in &recent.ticks {
            subject.step(events).map_err(|error| error.to_string())?;
            let (state, then) = self.state_of(subject)?;
            let born_at = |path: &Path| {
                then.at(path).filter(|born| game.at(path).is_some_and(|now| is_same_case(born, now)))
            };
            for path in paths.extract_if(.., |path| born_at(path).is_some()) {
                let Some(born) = born_at(&path) else { continue };
                let events = Blob::new(&state::to_bytes(events)?);
                found.push((
                    Birth { path, before: before.clone(), events, born: Blob::of(born) },
                    born.clone(),
                ));
            }
            if paths.is_empty() {
                break;
            }
            before = state;
        }
        Ok(found)
    }

    fn add_birth(&mut self, (birth, born): (Birth, Value)) {
        self.births.retain(|(earlier, _)| !earlier.path.0.starts_with(&birth.path.0));
        if self.births.len() < MOST_BIRTHS {
            self.births.push((birth, born));
        }
    }

    /// The part that this build makes in the tick of a birth, if it makes one.
    fn born_again(&mut self, subject: &mut dyn Subject, birth: &Birth) -> Option<Tree> {
        let key = (birth.before.game.hash(), birth.path.clone());
        if !self.reborn.contains_key(&key) {
            let tree = aside(subject, |subject| {
                self.take_up(subject, &birth.before, Vec::new(), &[], true)?;
                let events: Vec<Event> = state::from_bytes(birth.events.bytes())?;
                subject.step(&events).map_err(|error| error.to_string())?;
                tree_of(subject, Some(&birth.path))
            });
            let part = |tree: Tree| Some(Tree { value: tree.value.at(&birth.path)?.clone(), ..tree });
            self.reborn.insert(key.clone(), tree.ok().and_then(part));
        }
        self.reborn[&key].clone()
    }
}

/// A file that cannot be loaded is an error, since mending that away would lose the level that it belongs to.
fn read_game(
    subject: &mut dyn Subject,
    game: &Value,
    shared: &Blobs,
    examples: &[&Value],
) -> Result<Vec<String>, String> {
    let mut file_fault = None;
    let notes = state::read(game, shared, examples, &mut |reader| match subject.read(reader) {
        Err(error) if error.to_string().contains(CANNOT_LOAD) => {
            file_fault = Some(error.to_string());
            Ok(())
        }
        outcome => outcome,
    });
    file_fault.map_or(notes, Err)
}

/// One value of the game, if it has such a value now.
pub(super) fn look(subject: &dyn Subject, path: &Path) -> Result<Option<Value>, String> {
    let mut game = tree_of(subject, Some(path))?.value;
    Ok(game.at_mut(path).map(|value| std::mem::replace(value, Value::Unit)))
}

fn tree_of(subject: &dyn Subject, only: Option<&Path>) -> Result<Tree, String> {
    let mut shared = Blobs::default();
    let value = state::write(only, &mut shared, &|writer| subject.write(writer));
    Ok(Tree { value: value.map_err(|cause| format!("the game's state cannot be saved: {cause}"))?, shared })
}

/// Runs `work`, which sets the present game aside, and then comes back to that game and its saves.
fn aside<T>(
    subject: &mut dyn Subject,
    work: impl FnOnce(&mut dyn Subject) -> Result<T, String>,
) -> Result<T, String> {
    let saves = subject.facts().setup.saves.clone();
    let saved = saves.saved();
    let outcome = guarded(|| work(subject));
    subject.come_back();
    saves.restore(&saved);
    outcome
}
