//! Reading types from a tree that other types wrote, with a note of all that did not fit.
//!
//! `serde` stops at the first fault. So each fault becomes a rule for every field of that name in every struct of that type,
//! and the reading starts again: a new field in 5,000 enemies costs one more try.

use std::cell::RefCell;

use lutin_core::internal::Warnings;
use rustc_hash::FxHashMap;
use serde::de::DeserializeOwned;

use super::reader::{Cause, ReadError, Reader};
use super::{Blobs, Name, Value};

const MOST_TRIES: usize = 200;

/// A struct's name and that of one of its fields. The root has two empty names.
pub(super) type Place = (Name, Name);

/// What to do with a field, in every struct of its type.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Rule {
    /// Where it is missing, give it a stand-in.
    Fill,
    /// Give it a stand-in in place of what it holds.
    Replace,
    /// Leave it out, since the field is also there under an alias.
    Drop,
}

/// What all the readers of one tree share.
pub(super) struct Mends<'a> {
    pub blobs: &'a Blobs,
    pub rules: Vec<(Place, Rule)>,
    /// The first value of each field among the examples.
    stand_ins: FxHashMap<Place, &'a Value>,
    notes: RefCell<Warnings>,
}

/// Reads a game, or anything else, from its reader.
pub type Read<'a> = &'a mut dyn FnMut(Reader) -> Result<(), ReadError>;

/// Calls `read` until it succeeds, and returns a note of each thing that did not fit. A field that is new or does not fit takes
/// its value from a struct of the same type among the `examples`, or else is zero, false, empty or its enum's first variant.
pub fn read(tree: &Value, blobs: &Blobs, examples: &[&Value], read: Read) -> Result<Vec<String>, String> {
    let mut mends = Mends::new(blobs, examples);
    let mut first_cause = None;
    for _ in 0..MOST_TRIES {
        let Err(error) = read(Reader::new(tree, &mends)) else { return Ok(mends.notes.borrow_mut().take()) };
        if !mends.learn_from(&error) {
            return Err(first_cause.unwrap_or(error.to_string()));
        }
        if matches!(error.cause(), Cause::Other(_)) {
            first_cause.get_or_insert(error.to_string());
        }
    }
    Err(format!("more than {MOST_TRIES} fields have changed"))
}

/// Reads a value from a tree that must fit it.
pub fn read_exactly<T: DeserializeOwned>(tree: &Value, blobs: &Blobs) -> Result<T, String> {
    let mends = Mends::new(blobs, &[]);
    let value = T::deserialize(Reader::new(tree, &mends)).map_err(|error| error.to_string())?;
    mends.notes.borrow_mut().take_oldest().map_or(Ok(value), Err)
}

impl<'a> Mends<'a> {
    fn new(blobs: &'a Blobs, examples: &[&'a Value]) -> Self {
        Self { blobs, rules: Vec::new(), stand_ins: first_values(examples), notes: RefCell::default() }
    }

    pub fn has_rule(&self, place: Place, rule: Rule) -> bool {
        self.rules.contains(&(place, rule))
    }

    pub fn stand_in(&self, place: Place) -> Option<&'a Value> {
        self.stand_ins.get(&place).copied()
    }

    pub fn note(&self, (owner, field): Place, what: &str) {
        let subject = if owner.is_empty() { "a field".into() } else { format!("`{owner}.{field}`") };
        self.notes.borrow_mut().add(&format!("{subject} {what}"));
    }

    /// Adds the narrowest rule that has not been tried. Returns whether there was one.
    fn learn_from(&mut self, error: &ReadError) -> bool {
        let own = match *error.cause() {
            Cause::Missing(Some(owner), field) => Some(((owner, field), Rule::Fill)),
            Cause::Doubled(Some(owner), field) => Some(((owner, field), Rule::Drop)),
            _ => None,
        };
        let around = error.places().iter().map(|&place| (place, Rule::Replace));
        let Some((place, rule)) = own.into_iter().chain(around).find(|rule| !self.rules.contains(rule))
        else {
            return false;
        };
        match rule {
            Rule::Fill if self.stand_in(place).is_none() => {
                self.note(place, "is new, and set-up makes no such struct, so it starts at zero or empty");
            }
            Rule::Replace => self.note(place, &format!("starts afresh: {}", error.cause())),
            Rule::Fill | Rule::Drop => {}
        }
        self.rules.push((place, rule));
        true
    }
}

fn first_values<'a>(examples: &[&'a Value]) -> FxHashMap<Place, &'a Value> {
    let mut values = FxHashMap::default();
    for example in examples {
        example.walk(&mut |value| {
            let Value::Struct(owner, fields) = value else { return };
            for (field, value) in fields {
                values.entry((*owner, *field)).or_insert(value);
            }
        });
    }
    values
}
