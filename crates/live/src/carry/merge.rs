//! The merge of the three trees, place by place.

use std::mem::discriminant;

use rustc_hash::{FxHashMap, FxHashSet};

use super::copies::{Copies, MAP_EDITS, Role, is_atom};
use crate::state::{Name, Path, Step, Value};

/// An edit of one number can move a thousand others that set-up works out from it.
const MOST_NOTES: usize = 6;

/// What the old build gave at some place, and what the new one gives there.
pub struct Edit<'a> {
    /// The place, which is the whole game for set-up.
    pub path: &'a Path,
    /// What the old build gave.
    pub old: &'a Value,
    /// What the new build gives.
    pub new: &'a Value,
}

/// One merge.
pub struct Merge<'a> {
    copies: Copies<'a>,
    /// The way to the value that is being merged.
    path: Path,
    /// Values that the author set in the inspector, which yield to an edit as if play had not changed them.
    tweaked: &'a [Path],
    notes: Vec<String>,
}

impl<'a> Merge<'a> {
    /// Brings the edits into `played`, and returns a note of each that has no effect.
    pub fn run(played: &mut Value, edits: &[Edit<'a>], tweaked: &'a [Path]) -> Vec<String> {
        if edits.iter().all(|edit| edit.old == edit.new) {
            return Vec::new();
        }
        let pairs: Vec<_> = edits.iter().map(|edit| (edit.old, edit.new)).collect();
        let copies = Copies::new(&pairs);
        let mut merge = Self { copies, path: Path::default(), tweaked, notes: Vec::new() };
        // A part that was born in play is merged with its own two trees, and with none of those around it.
        let mut parts = Vec::new();
        for edit in edits.iter().rev() {
            let Some(place) = played.at_mut(edit.path) else { continue };
            let mut part = std::mem::replace(place, Value::Unit);
            merge.path = edit.path.clone();
            merge.value(&mut part, edit.old, edit.new, Role::default());
            parts.push((edit.path, part));
        }
        for (path, part) in parts.into_iter().rev() {
            if let Some(place) = played.at_mut(path) {
                *place = part;
            }
        }
        merge.notes
    }

    fn value(&mut self, played: &mut Value, old: &Value, new: &Value, role: Role) {
        if played == old {
            if old != new {
                played.clone_from(new);
            }
            return;
        }
        match (&mut *played, old, new) {
            // The gap that a part has left.
            (Value::Unit, ..) => {}
            (Value::Struct(MAP_EDITS, _), ..) => {}
            (Value::Tuple(played), Value::Tuple(old), Value::Tuple(new)) if old.len() != new.len() => {
                self.tuple(played, old, new, role);
            }
            _ if is_atom(old) => self.conflict(played, old, new),
            (Value::Struct(owner, fields), Value::Struct(..), Value::Struct(..)) => {
                self.fields(owner, fields, old, new, role);
            }
            (Value::Optional(Some(played)), Value::Optional(Some(old)), Value::Optional(Some(new))) => {
                self.value(played, old, new, role);
            }
            (Value::Variant(name, played), Value::Variant(was, old), Value::Variant(is, new))
                if name == was && was == is =>
            {
                self.value(played, old, new, role);
            }
            (Value::Tuple(played), Value::Tuple(old), Value::Tuple(new)) if played.len() == old.len() => {
                self.tuple(played, old, new, role);
            }
            (Value::List(played), Value::List(old), Value::List(new)) => self.list(played, old, new, role),
            (Value::Map(played), Value::Map(old), Value::Map(new)) => self.map(played, old, new, role),
            // Play has put something else here, which no edit of this place is about.
            (Value::Optional(_) | Value::Variant(..) | Value::Shared(_), ..)
                if discriminant(old) == discriminant(new) =>
            {
                self.copies.follow(played, role);
            }
            _ => self.conflict(played, old, new),
        }
    }

    fn inner(&mut self, step: Step, played: &mut Value, old: &Value, new: &Value, role: Role) {
        self.path.0.push(step);
        self.value(played, old, new, role);
        self.path.0.pop();
    }

    /// Play has changed a value that cannot be merged in parts.
    fn conflict(&mut self, played: &mut Value, old: &Value, new: &Value) {
        if old == new || played == new {
            return;
        }
        let is_convertible = |value: &Value| {
            discriminant(value) == discriminant(old) || (value.is_number() && old.is_number())
        };
        let is_only_retyped = old.number().is_some() && old.number() == new.number();
        if self.tweaked.iter().any(|tweaked| tweaked.0.starts_with(&self.path.0)) {
            played.clone_from(new);
        } else if !is_convertible(new)
            && !matches!((old, new), (Value::Optional(_), _) | (_, Value::Optional(_)))
        {
            self.note("has another type now, so it starts afresh");
            played.clone_from(new);
        } else if is_convertible(new) && !is_only_retyped {
            self.note("was edited, but play had changed it, so it keeps its value");
        }
    }

    fn fields(&mut self, owner: Name, played: &mut Vec<(Name, Value)>, old: &Value, new: &Value, role: Role) {
        // A form may leave out a field that has its default.
        played.retain(|(field, value)| new.field(field).is_some() || old.field(field) != Some(value));
        for (field, value) in played.iter_mut() {
            let role = role.of_field(owner, field);
            match (old.field(field), new.field(field)) {
                (Some(old), Some(new)) => self.inner(Step::Field(field.to_string()), value, old, new, role),
                _ => self.copies.follow(value, role),
            }
        }
        let Value::Struct(_, given) = new else { return };
        for (field, value) in given {
            if old.field(field).is_none() && !played.iter().any(|(known, _)| known == field) {
                played.push((field, value.clone()));
            }
        }
    }

    fn tuple(&mut self, played: &mut Vec<Value>, old: &[Value], new: &[Value], role: Role) {
        for (index, ((played, old), new)) in played.iter_mut().zip(old).zip(new).enumerate() {
            self.inner(Step::Index(index), played, old, new, role.of_index(index));
        }
        played.truncate(new.len());
        played.extend(new.iter().skip(old.len()).cloned());
    }

    fn list(&mut self, played: &mut Vec<Value>, old: &[Value], new: &[Value], role: Role) {
        if played.len() == old.len() && old.len() == new.len() {
            for (index, ((played, old), new)) in played.iter_mut().zip(old).zip(new).enumerate() {
                self.inner(Step::Index(index), played, old, new, role);
            }
            return;
        }
        played.iter_mut().for_each(|item| self.copies.follow(item, role));
        if old.len() == new.len() {
            return;
        }
        // The author has added or removed items between an unchanged start and an unchanged end.
        let start = old.iter().zip(new).take_while(|(old, new)| old == new).count();
        let ends = old[start..].iter().rev().zip(new[start..].iter().rev());
        let end = ends.take_while(|(old, new)| old == new).count();
        let removed = start..old.len() - end;
        let added = new[start..new.len() - end].iter().cloned();
        if played.len() == old.len() {
            played.splice(removed, added);
        } else if removed.is_empty() {
            played.extend(added);
        } else {
            self.note("was edited, but play had added or removed items, so it keeps those that it has");
        }
    }

    fn map(
        &mut self,
        played: &mut Vec<(Value, Value)>,
        old: &[(Value, Value)],
        new: &[(Value, Value)],
        role: Role,
    ) {
        let old_values: FxHashMap<_, _> = old.iter().map(|(key, value)| (key, value)).collect();
        let new_values: FxHashMap<_, _> = new.iter().map(|(key, value)| (key, value)).collect();
        for (index, (key, value)) in played.iter_mut().enumerate() {
            match (old_values.get(key), new_values.get(key)) {
                (Some(old), Some(new)) => self.inner(Step::Index(index), value, old, new, role),
                _ => self.copies.follow(value, role),
            }
        }
        played.retain(|(key, value)| new_values.contains_key(key) || old_values.get(key) != Some(&value));
        let keys: FxHashSet<_> = played.iter().map(|(key, _)| key).collect();
        let is_added = |(key, _): &&(Value, Value)| !old_values.contains_key(key) && !keys.contains(key);
        let added: Vec<_> = new.iter().filter(is_added).cloned().collect();
        played.extend(added);
    }

    fn note(&mut self, what: &str) {
        if self.notes.len() < MOST_NOTES {
            self.notes.push(format!("`{}` {what}", self.path));
        } else if self.notes.len() == MOST_NOTES {
            self.notes.push("More edited values are kept as play left them".into());
        }
    }
}
