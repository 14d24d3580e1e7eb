//! What serde says of a value that does not fit. It has only its message to tell the kinds apart by.

use std::fmt;

pub(super) struct Complaint(String);

impl Complaint {
    pub fn new(error: &serde_json::Error) -> Self {
        let message = error.to_string();
        // The line and the column are those of a text that has already been changed.
        Self(message.rsplit_once(" at line ").map_or(message.as_str(), |(cause, _)| cause).to_owned())
    }

    /// A field is there twice if the save has both its name and an alias.
    pub fn missing_or_double_field(&self) -> Option<&str> {
        self.name_after("missing field").or(self.name_after("duplicate field"))
    }

    pub fn unknown_variant(&self) -> Option<&str> {
        self.name_after("unknown variant")
    }

    /// Of those that an enum expected.
    pub fn first_variant(&self) -> Option<&str> {
        self.0.split_once("`, expected ")?.1.split('`').nth(1)
    }

    pub fn is_of_fraction(&self) -> bool {
        self.0.starts_with("invalid type: floating point")
    }

    /// For a tuple or an array.
    pub fn is_too_short(&self) -> bool {
        self.0.starts_with("invalid length")
    }

    pub fn is_too_long(&self) -> bool {
        self.0.starts_with("trailing characters")
    }

    /// As in "missing field `coins`".
    fn name_after(&self, start: &str) -> Option<&str> {
        Some(self.0.strip_prefix(start)?.strip_prefix(" `")?.split_once('`')?.0)
    }
}

impl fmt::Display for Complaint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if self.is_too_long() { "there are too many items" } else { &self.0 })
    }
}
