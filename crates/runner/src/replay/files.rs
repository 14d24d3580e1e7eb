//! The checksums of the files that a recorded game read. They fail nothing, and only help to explain a mismatch.

use std::collections::{BTreeMap, BTreeSet};
use std::hash::Hasher;

use lutin_formats::Assets;
use lutin_formats::internal::decode_text;
use twox_hash::XxHash3_64;

use super::words::written;

/// The most files that a message names.
const MOST_NAMED: usize = 4;

/// By path. A game that reads from several folders may have several files of one path.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct FileSums(BTreeMap<String, BTreeSet<u64>>);

impl FileSums {
    pub fn note(&mut self, path: String, sum: u64) {
        self.0.entry(path).or_default().insert(sum);
    }

    /// Says which of the files that the game has asked for so far are not as they were, if any are not.
    pub fn changes(&self, assets: &Assets) -> Option<String> {
        if self.0.is_empty() {
            return None;
        }
        let mut changed = BTreeSet::new();
        let mut found = BTreeSet::new();
        let mut missing = BTreeSet::new();
        assets.visit_files_asked_for(0, &mut |path, contents| {
            let Some((path, sums)) = self.0.get_key_value(path) else { return };
            match contents {
                Some(contents) if sums.contains(&checksum(contents)) => found.insert(path),
                Some(_) => changed.insert(path),
                None => missing.insert(path),
            };
        });
        // A game may look for a file in one folder, and then find it in another.
        changed.extend(missing.difference(&found));

        let mut names: Vec<String> = changed.iter().take(MOST_NAMED).map(|path| shown(path)).collect();
        if changed.len() > MOST_NAMED {
            names.push(format!("{} more", changed.len() - MOST_NAMED));
        }
        let last = names.pop()?;
        Some(if names.is_empty() {
            format!("{last} has changed since it was recorded")
        } else {
            format!("{} and {last} have changed since they were recorded", names.join(", "))
        })
    }
}

/// Adds to `text` a line for each file that the game has read, but for the first `skipped` that it asked for. Returns how
/// many it has asked for.
pub(super) fn write_lines(assets: &Assets, skipped: usize, text: &mut String) -> usize {
    assets.visit_files_asked_for(skipped, &mut |path, contents| {
        if let Some(contents) = contents {
            *text += &format!("file {:016x} {}\n", checksum(contents), written(path));
        }
    })
}

/// It is the same for a text whatever its line ends and its byte-order mark, which git and editors change.
fn checksum(contents: &[u8]) -> u64 {
    let has_utf16_mark = matches!(contents, [0xff, 0xfe, ..] | [0xfe, 0xff, ..]);
    let decoded = has_utf16_mark.then(|| decode_text(contents)).filter(|decoded| !decoded.is_lossy);
    let bytes = decoded.as_ref().map_or(contents, |decoded| decoded.text.as_bytes());
    let is_binary = bytes.contains(&0);
    if is_binary {
        return XxHash3_64::oneshot(contents);
    }
    let text = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    let mut hasher = XxHash3_64::new();
    for line in text.split_inclusive(|&byte| byte == b'\n') {
        match line.strip_suffix(b"\r\n") {
            Some(without_end) => {
                hasher.write(without_end);
                hasher.write(b"\n");
            }
            None => hasher.write(line),
        }
    }
    hasher.finish()
}

/// A path on one line.
fn shown(path: &str) -> String {
    if path.contains(char::is_control) { format!("{path:?}") } else { path.to_owned() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_text_has_one_checksum_however_it_was_saved() {
        let plain = XxHash3_64::oneshot(b"a\nb");
        for text in [&b"a\nb"[..], b"a\r\nb", b"\xef\xbb\xbfa\r\nb", b"\xff\xfea\0\r\0\n\0b\0"] {
            assert_eq!(checksum(text), plain, "{text:?}");
        }
        assert_eq!(checksum(b"caf\xe9\r\n"), checksum(b"caf\xe9\n"));
        assert_ne!(checksum(b"a\n\nb"), plain);
    }

    #[test]
    fn every_byte_of_a_binary_file_counts() {
        assert_eq!(checksum(b"\0a\r\n"), XxHash3_64::oneshot(b"\0a\r\n"));
    }
}
