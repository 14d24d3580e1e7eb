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

/// The fields that are gone from `now`, and then those that are new or different, each in order of name.
pub(super) fn changes(before: &Fields, now: &Fields) -> Vec<Change> {
    let gone = before.sums().filter(|&(name, _)| now.sum(name).is_none()).map(|(name, _)| (name, None));
    let new =
        now.sums().filter(|&(name, sum)| before.sum(name) != Some(sum)).map(|(name, sum)| (name, Some(sum)));
    let mut changes: Vec<Change> =
        gone.chain(new).map(|(name, sum)| Change { name: name.into(), sum }).collect();
    changes.sort_unstable_by(|first, second| {
        (first.sum.is_some(), &first.name).cmp(&(second.sum.is_some(), &second.name))
    });
    changes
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
            recorded.is_some() && recorded != now.sum(name)
        };
        let names: Vec<&String> = self.0.iter().filter(differs).map(|(name, _)| name).collect();
        let has_differing_member = |field: &String| {
            names.iter().any(|name| name.split_once('.').is_some_and(|(owner, _)| owner == field))
        };
        let mut finest = names.iter().filter(|name| !has_differing_member(name));

        let first = finest.next()?;
        let mut text = match now.shown(first) {
            Some(value) => format!("the field `{first}` is not the same; it is now {value}"),
            None => format!("the field `{first}` is no longer in the checksum"),
        };
        let others: Vec<String> = finest.map(|name| format!("`{name}`")).collect();
        if !others.is_empty() {
            text += &format!(" (also different: {})", others.join(", "));
        }
        Some(text)
    }
}
