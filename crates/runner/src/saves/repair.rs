//! Changing a save that does not fit the game's type as little as possible, until it does.
//!
//! serde stops at the first misfit and says where it was. The value there gets one stand-in after another. If none will
//! do, what holds the value is next. So one unknown item costs that item, and not the whole save.

use std::collections::VecDeque;

use rustc_hash::{FxHashMap, FxHashSet};
use serde_json::{Value, json};

use super::complaint::Complaint;
use super::path::{Path, Step};

/// The items of a tuple are of different types, so a fault in one says nothing of the others.
fn may_be_tuple(items: &[Value]) -> bool {
    const LONGEST_TUPLE: usize = 8;
    items.len() <= LONGEST_TUPLE && !items.iter().all(Value::is_object)
}

pub(super) struct Repair {
    pub top: Value,
    /// The paths that have had a stand-in.
    trials: FxHashMap<Path, Trial>,
    /// The path that was changed last.
    last: Path,
    /// The lists that have lost an item. Filling one up again would move the rest to the wrong indexes.
    shortened: FxHashSet<Path>,
    /// The paths whose values were given up, and why.
    pub dropped: Vec<String>,
    /// The paths that the save lacked.
    pub filled: Vec<String>,
}

struct Trial {
    was_missing: bool,
    /// What is yet to be tried. `None` takes the value away, which gives a field its `#[serde(default)]`.
    stand_ins: VecDeque<Option<Value>>,
}

impl Trial {
    fn new(step: &Step, value: Option<&Value>) -> Self {
        let empty_values = [json!(0), json!(false), json!(""), json!([]), json!({})].map(Some);
        // Null is first, so that the items after an `Option` keep their indexes.
        let mut stand_ins = VecDeque::from([Some(Value::Null)]);
        match (step, value) {
            (_, None) => stand_ins.extend(empty_values),
            (Step::Member(_), Some(_)) => stand_ins.extend([None].into_iter().chain(empty_values)),
            // In a list of numbers, such as a score for each level, the index is likely to matter.
            (Step::Item(_), Some(Value::Number(_))) => stand_ins.extend([Some(json!(0)), None]),
            (Step::Item(_), Some(_)) => stand_ins.push_back(None),
        }
        Self { was_missing: value.is_none(), stand_ins }
    }
}

impl Repair {
    pub fn new(top: Value) -> Self {
        Self {
            top,
            trials: FxHashMap::default(),
            last: Path::default(),
            shortened: FxHashSet::default(),
            dropped: Vec::new(),
            filled: Vec::new(),
        }
    }

    /// Makes one change where serde stopped. Returns false if only the whole save is left to give up.
    pub fn mend(&mut self, stopped_at: Path, complaint: &Complaint) -> bool {
        let mut path = self.culprit(stopped_at, complaint);
        if complaint.is_of_fraction() && self.round(&path, complaint) {
            return true;
        }
        self.offer_first_variant(&path, complaint);
        let mut alike = self.paths_like(&path, complaint);
        loop {
            let Some((holder, step)) = path.split_last() else { return false };
            if !self.trials.contains_key(&path) {
                self.note(&path, alike.len(), complaint);
            }
            let trial =
                self.trials.entry(path.clone()).or_insert_with(|| Trial::new(step, path.find(&self.top)));
            if let Some(stand_in) = trial.stand_ins.pop_front() {
                // From the last, so that taking an item away moves none that is still to come.
                alike.iter().rev().for_each(|path| self.put(path, stand_in.clone()));
                self.last = path;
                return true;
            }
            alike = alike.iter().filter_map(|path| Some(path.split_last()?.0)).collect();
            alike.dedup();
            path = holder;
        }
    }

    /// The path to change, where serde names only what holds it.
    fn culprit(&self, mut holder: Path, complaint: &Complaint) -> Path {
        while holder.find(&self.top).is_none() {
            holder.0.pop();
        }
        let step = match holder.find(&self.top) {
            Some(Value::Object(members)) => {
                let variant = complaint.unknown_variant();
                let has_variant = |(name, value): &(&String, &Value)| {
                    variant.is_some_and(|variant| *name == variant || *value == variant)
                };
                let with_variant = members.iter().find(has_variant).map(|(name, _)| name.as_str());
                let named = complaint.missing_or_double_field().or(with_variant);
                named.map(|name| Step::Member(name.into())).or_else(|| self.member_just_filled(&holder))
            }
            Some(Value::Array(items)) if complaint.is_too_short() && !self.shortened.contains(&holder) => {
                Some(Step::Item(items.len()))
            }
            Some(Value::Array(items)) if complaint.is_too_long() => {
                items.len().checked_sub(1).map(Step::Item)
            }
            _ => None,
        };
        step.map_or(holder.clone(), |step| holder.joined(step))
    }

    /// Inside a tagged enum or a flattened struct, serde does not say which member it refuses.
    fn member_just_filled(&self, holder: &Path) -> Option<Step> {
        let (last_holder, step) = self.last.split_last()?;
        let is_on_trial = self.last.find(&self.top).is_some() && self.trials.contains_key(&self.last);
        (last_holder == *holder && is_on_trial).then(|| step.clone())
    }

    /// An enum names its variants when it refuses the empty text. An item of a list with an unknown variant is not
    /// given another, as a dragon would then be a beetle.
    fn offer_first_variant(&mut self, path: &Path, complaint: &Complaint) {
        if complaint.unknown_variant() == Some("")
            && let Some(trial) = self.trials.get_mut(path)
            && (trial.was_missing || path.is_outside_lists())
            && let Some(first) = complaint.first_variant()
        {
            trial.stand_ins.push_front(Some(first.into()));
        }
    }

    /// For a number that has become a whole one. Returns whether any changed.
    fn round(&mut self, path: &Path, complaint: &Complaint) -> bool {
        let fraction_at =
            |other: Path| Some((other.find(&self.top).filter(|value| value.is_f64())?.as_f64()?, other));
        let fractions: Vec<_> = self.in_every_item(path).into_iter().filter_map(fraction_at).collect();
        let inexact = fractions.iter().filter(|(number, _)| number.round() as i64 as f64 != *number).count();
        if inexact > 0 {
            self.note(path, inexact, complaint);
        }
        for (number, other) in &fractions {
            if let Some(value) = other.find_mut(&mut self.top) {
                *value = json!(number.round() as i64);
            }
        }
        !fractions.is_empty()
    }

    /// That path, and those in the other items of its lists that have the same fault. Mending them together keeps the
    /// work from growing with the square of a list's length.
    fn paths_like(&self, path: &Path, complaint: &Complaint) -> Vec<Path> {
        let value = path.find(&self.top);
        let variant = complaint.unknown_variant().map(|name| Step::Member(name.into()));
        let is_name_at_fault = variant.is_some() && variant.as_ref() == path.0.last();
        let is_alike = |other: &Path| {
            let other_value = other.find(&self.top);
            if is_name_at_fault || complaint.is_too_long() {
                other_value.is_some() && other.0.last() == path.0.last()
            } else {
                other_value == value
            }
        };
        self.in_every_item(path).into_iter().filter(is_alike).collect()
    }

    /// The same path in each item of the lists that it is in.
    fn in_every_item(&self, path: &Path) -> Vec<Path> {
        let mut paths = vec![Path::default()];
        for step in &path.0 {
            let deeper = |holder: &Path| match (step, holder.find(&self.top)) {
                (&Step::Item(index), Some(Value::Array(items)))
                    if index != items.len() && !may_be_tuple(items) =>
                {
                    (0..items.len()).map(|index| holder.joined(Step::Item(index))).collect()
                }
                (Step::Item(_), Some(Value::Array(_))) | (Step::Member(_), Some(Value::Object(_))) => {
                    vec![holder.joined(step.clone())]
                }
                _ => Vec::new(),
            };
            paths = paths.iter().flat_map(deeper).collect();
        }
        paths
    }

    fn note(&mut self, path: &Path, count: usize, complaint: &Complaint) {
        let others = if count > 1 { format!(" and {} like it", count - 1) } else { String::new() };
        if path.find(&self.top).is_some() {
            self.dropped.push(format!("`{path}`{others} ({complaint})"));
        } else {
            self.filled.push(format!("`{path}`{others}"));
        }
    }

    fn put(&mut self, path: &Path, stand_in: Option<Value>) {
        let Some((holder, step)) = path.split_last() else { return };
        match (holder.find_mut(&mut self.top), step, stand_in) {
            (Some(Value::Object(members)), Step::Member(name), Some(value)) => {
                _ = members.insert(name.clone(), value)
            }
            (Some(Value::Object(members)), Step::Member(name), None) => _ = members.remove(name),
            (Some(Value::Array(items)), &Step::Item(index), Some(value)) if index < items.len() => {
                items[index] = value
            }
            (Some(Value::Array(items)), Step::Item(_), Some(value)) => items.push(value),
            (Some(Value::Array(items)), &Step::Item(index), None) if index < items.len() => {
                items.remove(index);
                // Other items are now at the paths that were tried.
                self.trials
                    .retain(|tried, _| tried.0.len() <= holder.0.len() || !tried.0.starts_with(&holder.0));
                self.shortened.insert(holder);
            }
            _ => {}
        }
    }
}
