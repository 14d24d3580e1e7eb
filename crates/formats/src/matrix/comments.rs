//! Taking out `#`, `//` and `/* */` comments.

use super::span::LINE_ENDS;
use crate::LoadError;
use crate::text::TextFile;

/// The text with spaces for its comments, so that every other byte stays where it was.
pub(super) fn blank(file: &TextFile) -> Result<String, LoadError> {
    let mut code = String::with_capacity(file.text.len());
    let mut rest = file.text.as_str();
    while let Some(mark) = rest.find(['#', '/']) {
        code.push_str(&rest[..mark]);
        rest = &rest[mark..];

        let length = if let Some(inside) = rest.strip_prefix("/*") {
            let Some(inside_length) = inside.find("*/") else {
                return Err(file.place(code.len()).invalid("the file is cut short: this comment has no */"));
            };
            "/*".len() + inside_length + "*/".len()
        } else if rest.starts_with("//") || is_hash_comment(&code, rest) {
            rest.find(LINE_ENDS).unwrap_or(rest.len())
        } else {
            // The mark starts no comment, and stays.
            code.push_str(&rest[..1]);
            rest = &rest[1..];
            continue;
        };
        for byte in rest[..length].bytes() {
            let is_line_end = LINE_ENDS.contains(&char::from(byte));
            code.push(if is_line_end { char::from(byte) } else { ' ' });
        }
        rest = &rest[length..];
    }
    Ok(code + rest)
}

/// A `#` starts a comment if a space follows it, or if it is the first thing on its line.
fn is_hash_comment(before: &str, rest: &str) -> bool {
    let Some(after) = rest.strip_prefix('#') else { return false };
    let starts_line = || before.trim_end_matches([' ', '\t']).chars().last().is_none_or(char::is_control);
    (after.starts_with(' ') || starts_line()) && !is_spreadsheet_error(after)
}

/// Whether the text after a `#` makes it a cell such as `#REF!`, `#N/A` or `#WERT!`, and so no comment.
fn is_spreadsheet_error(text: &str) -> bool {
    let after_name =
        text.trim_start_matches(|c: char| c.is_uppercase() || matches!(c, '/' | '0' | '¡' | '¿'));
    let name = &text[..text.len() - after_name.len()];
    let has_letters = name.contains(char::is_uppercase);
    text.starts_with("N/A") || (has_letters && after_name.starts_with(['!', '?', ',', ';', '\t']))
}
