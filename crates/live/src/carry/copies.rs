//! Edits for the values that have no place in set-up, such as the enemies that play has cloned from a pattern.
//!
//! If set-up gave every `Enemy` whose `speed` was 2 a speed of 3 this time, so does any other `Enemy` whose speed is 2.

use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use crate::state::{Name, Value};

/// lutin's types that mean something only as a part of their owner. That one timer was lengthened says nothing of another.
const BUILDING_BLOCKS: [Name; 9] =
    ["Animator", "Body", "Circle", "IRect", "Position", "Rect", "Sides", "Timer", "Tween"];

/// What has been changed among a map's cells and objects. It holds a checksum of the file that it fits, and lays itself over an
/// edited file.
pub(super) const MAP_EDITS: Name = "ContentChanges";

/// The hash of a value's meaning: the type that owns it, and the fields that lead from there to it.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct Role(u64);

impl Role {
    /// That of a picture or another shared value, which is the same thing wherever it is.
    const SHARED: Self = Self(1);

    pub fn of_field(self, owner: Name, field: Name) -> Self {
        let outer = if BUILDING_BLOCKS.contains(&owner) { self.0 } else { 0 };
        Self(FxBuildHasher.hash_one((outer, owner, field)))
    }

    pub fn of_index(self, index: usize) -> Self {
        Self(FxBuildHasher.hash_one((self.0, index)))
    }

    fn of(self, value: &Value) -> Self {
        if matches!(value, Value::Shared(_)) { Self::SHARED } else { self }
    }
}

/// Whether a value changes only as a whole. Half of a point or of a colour from each build would be wrong in both.
pub(super) fn is_atom(value: &Value) -> bool {
    match value {
        Value::Tuple(items) => items.len() <= 4 && items.iter().all(Value::is_number),
        Value::Struct(name, _) => ["Color", "Position", MAP_EDITS].contains(name),
        _ => false,
    }
}

#[derive(Default)]
pub(super) struct Copies<'a> {
    /// The roles in which some value was edited.
    roles: FxHashSet<Role>,
    /// What each old value in such a role has become, or `None` if it has become several things.
    edits: FxHashMap<(Role, &'a Value), Option<&'a Value>>,
}

impl<'a> Copies<'a> {
    /// Learns from pairs of an old tree and a new one.
    pub fn new(pairs: &[(&'a Value, &'a Value)]) -> Self {
        let mut copies = Self::default();
        for (old, new) in pairs.iter().filter(|(old, new)| old != new) {
            side_by_side(old, new, Role::default(), &mut |role, old, new| {
                if old != new {
                    copies.roles.insert(role);
                }
            });
        }
        copies.roles.remove(&Role::default());
        if copies.roles.is_empty() {
            return copies;
        }
        for (old, new) in pairs {
            side_by_side(old, new, Role::default(), &mut |role, old, new| {
                if copies.roles.contains(&role) {
                    let known = copies.edits.entry((role, old)).or_insert(Some(new));
                    *known = known.filter(|known| *known == new);
                }
            });
        }
        copies
    }

    /// Edits each value in a tree that is a copy of an edited one.
    pub fn follow(&self, value: &mut Value, role: Role) {
        if self.roles.is_empty() {
            return;
        }
        if let Some(new) = self.edited(value, role.of(value)) {
            *value = new;
            return;
        }
        match value {
            _ if is_atom(value) => {}
            Value::Optional(Some(inner)) | Value::Variant(_, inner) => self.follow(inner, role),
            Value::List(items) => items.iter_mut().for_each(|item| self.follow(item, role)),
            Value::Tuple(items) => {
                items
                    .iter_mut()
                    .enumerate()
                    .for_each(|(index, item)| self.follow(item, role.of_index(index)));
            }
            Value::Map(entries) => entries.iter_mut().for_each(|(_, value)| self.follow(value, role)),
            Value::Struct(owner, fields) => {
                fields.iter_mut().for_each(|(field, value)| self.follow(value, role.of_field(owner, field)));
            }
            _ => {}
        }
    }

    fn edited(&self, value: &Value, role: Role) -> Option<Value> {
        if !self.roles.contains(&role) {
            return None;
        }
        // The map's keys live longer than `value`, and so may be seen as living no longer.
        let edits: &FxHashMap<(Role, &Value), Option<&Value>> = &self.edits;
        edits.get(&(role, value)).copied().flatten().cloned()
    }
}

/// Calls `visit` with each two values that have the same place in two trees.
fn side_by_side<'a>(
    old: &'a Value,
    new: &'a Value,
    role: Role,
    visit: &mut impl FnMut(Role, &'a Value, &'a Value),
) {
    visit(role.of(old), old, new);
    match (old, new) {
        _ if is_atom(old) => {}
        (Value::Optional(Some(old)), Value::Optional(Some(new))) => side_by_side(old, new, role, visit),
        (Value::Variant(was, old), Value::Variant(is, new)) if was == is => {
            side_by_side(old, new, role, visit)
        }
        (Value::List(old), Value::List(new)) if old.len() == new.len() => {
            old.iter().zip(new).for_each(|(old, new)| side_by_side(old, new, role, visit));
        }
        (Value::Tuple(old), Value::Tuple(new)) => {
            for (index, (old, new)) in old.iter().zip(new).enumerate() {
                side_by_side(old, new, role.of_index(index), visit);
            }
        }
        (Value::Map(old), Value::Map(new)) => {
            let new: FxHashMap<_, _> = new.iter().map(|(key, value)| (key, value)).collect();
            for (old, new) in old.iter().filter_map(|(key, old)| Some((old, *new.get(key)?))) {
                side_by_side(old, new, role, visit);
            }
        }
        (Value::Struct(owner, fields), Value::Struct(..)) => {
            for (field, old) in fields {
                if let Some(new) = new.field(field) {
                    side_by_side(old, new, role.of_field(owner, field), visit);
                }
            }
        }
        _ => {}
    }
}
