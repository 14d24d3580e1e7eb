//! The order of numbered files, such as `run1.png` to `run12.png`.

use crate::error::Place;
use crate::{ErrorKind, LoadError};

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct NumberedFile {
    number: u64,
    name: String,
}

/// The names that are `pattern` with a number for its `*`, in order of number.
pub(crate) fn in_order(pattern: &str, names: Vec<String>, place: Place) -> Result<Vec<String>, LoadError> {
    let pattern = pattern.to_lowercase();
    let Some((before, after)) = pattern.split_once('*') else {
        return Err(place.invalid("put a * where the number goes"));
    };
    let mut files = Vec::new();
    for name in names {
        if let Some(number) = number_between(before, after, &name.to_lowercase()) {
            files.push(NumberedFile { number, name });
        }
    }
    if files.is_empty() {
        return Err(place.error(ErrorKind::Missing, "no file has this name with a number for the *"));
    }

    files.sort();
    for [file, next] in files.array_windows() {
        if next.number == file.number {
            let cause = format!("{} and {} are both number {}", file.name, next.name, file.number);
            return Err(place.invalid(cause));
        }
        if next.number != file.number + 1 {
            let cause = format!("number {} is missing after {}", file.number + 1, file.name);
            return Err(place.error(ErrorKind::Missing, cause));
        }
    }
    Ok(files.into_iter().map(|file| file.name).collect())
}

fn number_between(before: &str, after: &str, name: &str) -> Option<u64> {
    let digits = name.strip_prefix(before)?.strip_suffix(after)?;
    // `parse` would take a sign.
    if digits.starts_with('+') { None } else { digits.parse().ok() }
}
