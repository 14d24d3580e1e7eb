//! The numbered versions of a save, and the way from each to the next. The form is stored user data: version 1 is the
//! bare value, and a later one is `{"lutin-version": N, "value": …}`.

use std::collections::BTreeMap;
use std::sync::Arc;

use lutin_core::internal::shelf::CANNOT_LOAD;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::error::json_cause;
use super::reading::{Misfits, read};
use super::shelf::is_about_a_file;
use super::to_json;

const FIRST_VERSION: u32 = 1;

type Upgrade = Arc<dyn Fn(&str) -> Result<(String, Misfits), String> + Send + Sync>;

/// By the name of a save, each with the version that it leads to, in order.
#[derive(Clone, Default)]
pub(crate) struct Upgrades(BTreeMap<String, Vec<(u32, Upgrade)>>);

#[derive(Deserialize)]
struct Numbered<'a> {
    #[serde(rename = "lutin-version")]
    version: u32,
    #[serde(borrow)]
    value: &'a RawValue,
}

/// Why a text gave no value.
pub(super) struct Refusal {
    pub cause: String,
    /// The save is not damaged, so loading a backup would only lose progress in silence.
    pub is_sound: bool,
}

impl Upgrades {
    pub fn add<Old: DeserializeOwned, New: Serialize>(
        &mut self,
        name: &str,
        version: u32,
        upgrade: impl Fn(Old) -> New + Send + Sync + 'static,
    ) {
        let on_text = move |text: &str| {
            let (old, misfits) = read(text).map_err(|error| json_cause(text, &error))?;
            Ok((to_json(&upgrade(old)).map_err(|error| error.to_string())?, misfits))
        };
        let upgrades = self.0.entry(name.to_owned()).or_default();
        upgrades.push((version, Arc::new(on_text)));
        upgrades.sort_by_key(|&(version, _)| version);
    }

    /// Gives the cause unless each save's upgrades lead to versions 2, 3 and so on.
    pub fn check(&self) -> Result<(), String> {
        for (name, upgrades) in &self.0 {
            let mut versions = upgrades.iter().map(|&(version, _)| version).zip(FIRST_VERSION + 1..);
            if let Some((version, expected)) = versions.find(|(version, expected)| version != expected) {
                return Err(format!(
                    "the save {name:?} has an upgrade to version {version} where one to version {expected} is needed"
                ));
            }
        }
        Ok(())
    }

    /// The text of a file for a value of the newest version.
    pub(super) fn numbered(&self, name: &str, value: &str) -> String {
        match self.newest(name) {
            FIRST_VERSION => value.to_owned(),
            version => format!("{{\"lutin-version\": {version}, \"value\": {}}}\n", value.trim_end()),
        }
    }

    /// Loads the text of a file, by way of each upgrade that it lacks.
    pub(super) fn load<T: DeserializeOwned>(&self, name: &str, text: &str) -> Result<(T, Misfits), Refusal> {
        let (upgraded, earlier) = self.upgraded(name, text)?;
        let refuse =
            |error| Refusal { cause: json_cause(&upgraded, &error), is_sound: is_about_a_file(&error) };
        let (value, mut misfits) = read(&upgraded).map_err(refuse)?;
        if self.newest(name) != FIRST_VERSION {
            misfits.extras = misfits.extras.under("value");
        }
        misfits.was_upgraded = earlier.was_upgraded;
        misfits.dropped.extend(earlier.dropped);
        misfits.filled.extend(earlier.filled);
        Ok((value, misfits))
    }

    fn upgraded(&self, name: &str, text: &str) -> Result<(String, Misfits), Refusal> {
        // serde would also take a list of two for it.
        let numbered =
            serde_json::from_str::<Numbered>(text).ok().filter(|_| text.trim_start().starts_with('{'));
        let (version, value) =
            numbered.map_or((FIRST_VERSION, text), |file| (file.version, file.value.get()));
        let newest = self.newest(name);
        if version > newest {
            let cause =
                format!("it is of version {version}, and this game knows only up to version {newest}");
            return Err(Refusal { cause, is_sound: true });
        }

        let mut value = value.to_owned();
        let mut all = Misfits::default();
        for (next, upgrade) in self.0.get(name).into_iter().flatten().filter(|(next, _)| *next > version) {
            let refuse = |cause: String| Refusal {
                is_sound: cause.contains(CANNOT_LOAD),
                cause: format!("on the way to version {next}: {cause}"),
            };
            let (upgraded, misfits) = upgrade(&value).map_err(refuse)?;
            value = upgraded;
            all.was_upgraded = true;
            all.dropped.extend(misfits.dropped);
            all.dropped.extend(
                misfits
                    .unread
                    .iter()
                    .map(|path| format!("`{path}` (the upgrade to version {next} has no field for it)")),
            );
            all.filled.extend(misfits.filled);
        }
        Ok((value, all))
    }

    fn newest(&self, name: &str) -> u32 {
        self.0.get(name).and_then(|upgrades| Some(upgrades.last()?.0)).unwrap_or(FIRST_VERSION)
    }
}
