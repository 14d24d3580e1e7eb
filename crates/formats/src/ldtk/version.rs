//! Which version of LDtk saved a project.

use serde_json::value::RawValue;

use super::schema::Header;
use crate::LoadError;
use crate::error::quoted;
use crate::text::TextFile;

/// The major, minor and patch numbers.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Version([u32; 3]);

impl Version {
    const OLDEST: Self = Self([0, 9, 0]);
    const NEWEST: Self = Self([1, 5, u32::MAX]);

    /// For a file that cannot be read as a project: fails if it is of a version that is not known, or no project at all.
    pub fn check_file(file: &TextFile) -> Result<(), LoadError> {
        if file.text.trim().is_empty() {
            return Err(file.place(0).invalid("the file is empty"));
        }
        let header: Header = file.json(&file.text)?;
        if header.layer_instances.is_some() {
            return Err(file
                .place(0)
                .invalid("this is one level of LDtk; open the .ldtk project that it belongs to"));
        }
        let Some(written) = header.json_version else {
            return Err(file.place(0).invalid("not an LDtk project: it has no jsonVersion"));
        };
        Self::read(file, written).map(drop)
    }

    /// Fails for a version that is not known.
    pub fn read(file: &TextFile, written: &RawValue) -> Result<Self, LoadError> {
        let text: String = file.json(written.get())?;
        let name = quoted(&text);
        let cause = match Self::parse(&text) {
            None => format!("{name} is no version of LDtk"),
            Some(version) if version < Self::OLDEST => {
                format!(
                    "it is from LDtk {name}, and the oldest that is read is 0.9; open and save it in a newer LDtk"
                )
            }
            Some(version) if version > Self::NEWEST => {
                format!(
                    "it is from LDtk {name}, which is newer than the 1.5 that this version of lutin knows"
                )
            }
            Some(version) => return Ok(version),
        };
        Err(file.place_of(written.get()).invalid(cause))
    }

    /// Takes `1.5`, `1.5.3` and `1.0.0-beta3`.
    fn parse(text: &str) -> Option<Self> {
        let mut numbers = text.split(['.', '-']).map(|number| number.parse().ok());
        Some(Self([numbers.next()??, numbers.next()??, numbers.next().flatten().unwrap_or(0)]))
    }

    /// Before, a rule laid only the first of its mirror images that fitted.
    pub fn lays_every_flip(self) -> bool {
        self >= Self([1, 3, 0])
    }

    /// Before, all mirror images of a rule made the same random choices.
    pub fn seeds_flips(self) -> bool {
        self >= Self([1, 3, 4])
    }
}
