//! The members of a save that the game has no field for, as after a rename or in an older build. They stay in the file.

use std::collections::BTreeMap;

use rustc_hash::FxHashSet;
use serde_json::Value;

use super::path::{Path, Step};

#[derive(Clone, Debug, Default)]
pub(super) struct Extras(BTreeMap<Path, Value>);

impl Extras {
    /// Those of `paths` that can be put back. One inside a list cannot, since the items may change their indexes.
    pub fn of(paths: &[Path], top: &Value) -> Self {
        let with_value = |path: &Path| Some((path.clone(), path.find(top)?.clone()));
        Self(paths.iter().filter(|path| path.is_outside_lists()).filter_map(with_value).collect())
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Forgets the members that another load has read, since the game has fields for those.
    pub fn keep_those_in(&mut self, others: &Self) {
        self.0.retain(|path, _| others.0.contains_key(path));
    }

    /// The same members in a value that has been put under this name.
    pub fn under(self, name: &str) -> Self {
        let moved = |(Path(steps), value)| (Path([vec![Step::Member(name.into())], steps].concat()), value);
        Self(self.0.into_iter().map(moved).collect())
    }

    /// Whether the game's text has a member that the stored one lacked, beside one of these or further up. A field was then
    /// probably renamed or moved, and the player has found it empty.
    pub fn look_renamed(&self, stored: &str, text: &str) -> bool {
        let parsed = |text| serde_json::from_str::<Value>(text).unwrap_or_default();
        let holders: FxHashSet<Path> = self
            .0
            .keys()
            .flat_map(|path| (0..path.0.len()).map(|depth| Path(path.0[..depth].to_vec())))
            .collect();
        if holders.is_empty() {
            return false;
        }
        let (before, now) = (parsed(stored), parsed(text));
        holders.iter().any(|holder| match (holder.find(&before), holder.find(&now)) {
            (Some(Value::Object(before)), Some(Value::Object(now))) => {
                now.keys().any(|name| !before.contains_key(name))
            }
            _ => false,
        })
    }

    /// A save's text with these members. One that the game now writes itself, or whose holder is gone, is forgotten.
    pub fn carried_into(&mut self, text: &str) -> String {
        if self.0.is_empty() {
            return text.to_owned();
        }
        let Ok(mut top) = serde_json::from_str::<Value>(text) else { return text.to_owned() };
        self.0.retain(|path, value| {
            let Some((holder, Step::Member(name))) = path.split_last() else { return false };
            let Some(Value::Object(members)) = holder.find_mut(&mut top) else { return false };
            let is_still_extra = !members.contains_key(name);
            if is_still_extra {
                members.insert(name.clone(), value.clone());
            }
            is_still_extra
        });
        format!("{top:#}\n")
    }
}
