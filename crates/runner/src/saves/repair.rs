//! Changing a save that does not fit the game's type as little as possible, until it does.
//!
//! serde stops at the first misfit and says where it was. The value there gets one stand-in after another. If none will
//! do, what holds the value is next. So one unknown item costs that item, and not the whole save.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

use super::path::{Path, Step};

pub(super) struct Repair {
    pub top: Value,
    /// How many stand-ins each place has had.
    tried: BTreeMap<Path, usize>,
    /// The places whose values were given up, and why.
    pub dropped: Vec<String>,
    /// The members that the save lacked.
    pub filled: Vec<String>,
}

/// What is tried in a place, in order. `None` takes the value away, which gives a field its `#[serde(default)]`.
fn stand_ins(step: &Step) -> Vec<Option<Value>> {
    // Null is first, so that the items after an `Option` keep their places.
    let mut stand_ins = vec![Some(Value::Null), None];
    if let Step::Member(_) = step {
        stand_ins.extend([json!(0), json!(false), json!(""), json!([]), json!([0, 0]), json!({})].map(Some));
    }
    stand_ins
}

impl Repair {
    pub fn new(top: Value) -> Self {
        Self { top, tried: BTreeMap::new(), dropped: Vec::new(), filled: Vec::new() }
    }

    /// Makes one change where serde stopped. Returns false if only the whole save is left to give up.
    pub fn mend(&mut self, stopped_at: Path, error: &serde_json::Error) -> bool {
        let message = error.to_string();
        // The line and the column are those of a text that has already been changed.
        let cause = message.rsplit_once(" at line ").map_or(message.as_str(), |(cause, _)| cause);
        let mut place = self.culprit(stopped_at, cause);
        let mut alike = self.places_like(&place, cause);
        loop {
            let Some((holder, step)) = place.split_last() else { return false };
            let tried = self.tried.get(&place).copied().unwrap_or(0);
            if let Some(stand_in) = stand_ins(step).get(tried) {
                if tried == 0 {
                    self.note(&place, alike.len(), cause);
                }
                self.tried.insert(place.clone(), tried + 1);
                // From the last, so that taking an item away moves none that is still to come.
                alike.iter().rev().for_each(|place| self.put(place, stand_in.clone()));
                return true;
            }
            alike = alike.iter().filter_map(|place| Some(place.split_last()?.0)).collect();
            place = holder;
        }
    }

    /// The place to change. For a member that is missing, is there twice or is an unknown variant, serde names what
    /// holds it.
    fn culprit(&self, mut stopped_at: Path, cause: &str) -> Path {
        while stopped_at.find(&self.top).is_none() {
            stopped_at.0.pop();
        }
        let Some(Value::Object(members)) = stopped_at.find(&self.top) else { return stopped_at };
        let field = quoted_after("missing field", cause).or(quoted_after("duplicate field", cause));
        let variant = quoted_after("unknown variant", cause).filter(|&name| members.contains_key(name));
        match field.or(variant) {
            Some(name) => stopped_at.joined(Step::Member(name.into())),
            None => stopped_at,
        }
    }

    /// That place, and those in the other items of its lists that have the same fault. Mending them together keeps the
    /// work from growing with the square of a list's length.
    fn places_like(&self, place: &Path, cause: &str) -> BTreeSet<Path> {
        let mut places = vec![Path::default()];
        for step in &place.0 {
            let steps_from = |holder: &Path| match (step, holder.find(&self.top)) {
                (Step::Item(_), Some(Value::Array(items))) => (0..items.len()).map(Step::Item).collect(),
                (Step::Member(_), Some(Value::Object(_))) => vec![step.clone()],
                _ => Vec::new(),
            };
            let deeper = |holder: &Path| {
                steps_from(holder).into_iter().map(|step| holder.joined(step)).collect::<Vec<_>>()
            };
            places = places.iter().flat_map(deeper).collect();
        }
        let value = place.find(&self.top);
        let variant = quoted_after("unknown variant", cause).map(|name| Step::Member(name.into()));
        let is_name_at_fault = variant.is_some() && variant.as_ref() == place.0.last();
        let is_alike = |other: &Path| {
            let other = other.find(&self.top);
            if is_name_at_fault { other.is_some() } else { other == value }
        };
        places.into_iter().filter(is_alike).collect()
    }

    fn note(&mut self, place: &Path, count: usize, cause: &str) {
        let others = if count > 1 { format!(" and {} like it", count - 1) } else { String::new() };
        if place.find(&self.top).is_some() {
            self.dropped.push(format!("`{place}`{others} ({cause})"));
        } else {
            self.filled.push(format!("`{place}`{others}"));
        }
    }

    fn put(&mut self, place: &Path, stand_in: Option<Value>) {
        let Some((holder, step)) = place.split_last() else { return };
        match (holder.find_mut(&mut self.top), step, stand_in) {
            (Some(Value::Object(members)), Step::Member(name), Some(value)) => {
                _ = members.insert(name.clone(), value)
            }
            (Some(Value::Object(members)), Step::Member(name), None) => _ = members.remove(name),
            (Some(Value::Array(items)), &Step::Item(index), Some(value)) => items[index] = value,
            (Some(Value::Array(items)), &Step::Item(index), None) => {
                items.remove(index);
                // Other items are now at the places that were tried.
                self.tried
                    .retain(|tried, _| tried.0.len() <= holder.0.len() || !tried.0.starts_with(&holder.0));
            }
            _ => {}
        }
    }
}

/// The name in one of serde's messages, such as "missing field `coins`".
fn quoted_after<'c>(start: &str, cause: &'c str) -> Option<&'c str> {
    Some(cause.strip_prefix(start)?.strip_prefix(" `")?.split_once('`')?.0)
}
