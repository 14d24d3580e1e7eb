//! The checksums of a game's named fields through a run. A recording has each only where it changes.

use std::collections::BTreeMap;

use crate::game::Fields;

/// By name, and then by the tick from which it holds. `None` is a field that the game no longer adds.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct FieldHistory(BTreeMap<String, BTreeMap<u64, Option<u32>>>);

pub(super) struct Change {
    pub name: String,
    pub sum: Option<u32>,
}

/// What is new in `now`.
pub(super) fn changes(before: &Fields, now: &Fields) -> Vec<Change> {
    let gone = before.keys().filter(|name| !now.contains_key(*name)).map(|name| (name, None));
    let is_new = |name: &String, sum: u32| before.get(name).is_none_or(|old| old.sum != sum);
    let new = now
        .iter()
        .filter(|(name, field)| is_new(name, field.sum))
        .map(|(name, field)| (name, Some(field.sum)));
    gone.chain(new).map(|(name, sum)| Change { name: name.clone(), sum }).collect()
}

impl FieldHistory {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn note(&mut self, tick: u64, Change { name, sum }: Change) {
        self.0.entry(name).or_default().insert(tick, sum);
    }

    /// Says how `now` differs from what a tick had, if it does.
    pub fn difference(&self, tick: u64, now: &Fields) -> Option<String> {
        let differs = |(name, sums): &(&String, &BTreeMap<u64, Option<u32>>)| {
            let recorded = sums.range(..=tick).next_back().and_then(|(_, &sum)| sum);
            recorded.is_some() && recorded != now.get(*name).map(|field| field.sum)
        };
        let names: Vec<&String> = self.0.iter().filter(differs).map(|(name, _)| name).collect();
        let has_differing_member = |field: &String| {
            names.iter().any(|name| name.split_once('.').is_some_and(|(owner, _)| owner == field))
        };
        let mut finest = names.iter().filter(|name| !has_differing_member(name));

        let first = finest.next()?;
        let mut text = match now.get(*first) {
            Some(field) => format!("the field `{first}` is not the same; it is now {}", field.shown()),
            None => format!("the field `{first}` is no longer in the checksum"),
        };
        let others: Vec<String> = finest.map(|name| format!("`{name}`")).collect();
        if !others.is_empty() {
            text += &format!(" (also different: {})", others.join(", "));
        }
        Some(text)
    }
}
