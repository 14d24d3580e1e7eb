//! The paths that a map, a sheet or a font mentions.
//!
//! A macro cannot run the loaders without building them twice. So every string in such a file counts, if it turns out to
//! be the path of a file. That also finds file properties, and paths in a game's own JSON. `lutin package` then has the
//! real loaders check the result.

use lutin_files::paths;

use crate::private::is_among;

// Extensions.
const TILED_FILES: &str = "tmx tmj tsx tsj tx tj";
const EDITORS_FILES: &str = "tmx tmj tsx tsj tx tj world ldtk ldtkl fnt atlas";
const GENERAL_FILES: &str = "json xml html tiled-project";
const PICTURES_AND_SOUNDS: &str = "png bmp jpg jpeg webp gif ase aseprite wav ogg ttf otf";
/// Where Tiled exports to, and what a JSON file is checked against.
const UNLOADED_KEYS: &str = "target $schema";
/// In bytes. A longer string is a layer's data.
const LONGEST_PATH: usize = 1024;

/// Whether a file is of a kind that can refer to others.
pub fn may_name_files(path: &str) -> bool {
    let extension = paths::extension(path);
    is_among(EDITORS_FILES, &extension) || is_among(GENERAL_FILES, &extension) || path.ends_with(".atlas.txt")
}

/// Whether a file is of a kind that is made for games, and so is not some program's settings.
pub(crate) fn is_art(path: &str) -> bool {
    let extension = paths::extension(path);
    is_among(EDITORS_FILES, &extension) || is_among(PICTURES_AND_SOUNDS, &extension)
}

/// Whether a file with this text is a map, a tileset or a template of Tiled, which may also be named `.json` or `.xml`.
pub(crate) fn is_tiled_file(path: &str, text: &str) -> bool {
    is_among(TILED_FILES, &paths::extension(path)) || text.contains("tiledversion")
}

/// Calls `visit` with each string that may be a path. Where it returns another, that takes its place in the result.
pub fn visit_mentions(text: &str, visit: &mut impl FnMut(&str) -> Option<String>) -> String {
    let start = text.trim_start();
    if start.starts_with('<') {
        let text = visit_between('"', text, unescape_xml, visit);
        visit_between('\'', &text, unescape_xml, visit)
    } else if start.starts_with(['{', '[']) {
        visit_between('"', text, unescape_json, visit)
    } else {
        // BMFont's text quotes its pages, its binary form ends them with a zero, and libGDX gives each a line.
        let text = visit_between('"', text, str::to_owned, visit);
        let text = visit_between('\0', &text, str::to_owned, visit);
        visit_between('\n', &text, |line| line.trim().to_owned(), visit)
    }
}

/// What lies between two strings is visited too. It names no file, and a lone quote then does no harm.
fn visit_between(
    quote: char,
    text: &str,
    unescape: fn(&str) -> String,
    visit: &mut impl FnMut(&str) -> Option<String>,
) -> String {
    let pieces: Vec<&str> = text.split(quote).collect();
    let mut result = String::with_capacity(text.len());
    for (at, piece) in pieces.iter().enumerate() {
        let is_wanted = may_be_path(piece) && !is_among(UNLOADED_KEYS, key_after(&pieces[..at]));
        let replacement = if is_wanted { visit(&unescape(piece)) } else { None };
        result += replacement.as_deref().unwrap_or(piece);
        result.push(quote);
    }
    result.pop();
    result
}

fn may_be_path(text: &str) -> bool {
    let has_extension = || text.rsplit_once('.').is_some_and(|(_, end)| end.starts_with(char::is_alphabetic));
    text.len() <= LONGEST_PATH && (has_extension() || text.contains('/'))
}

/// The key of the string that follows these pieces, as in `"key": "` or `key="`.
fn key_after<'a>(pieces: &[&'a str]) -> &'a str {
    match pieces {
        [.., key, colon] if colon.trim() == ":" => key,
        [.., tag] => tag.trim_end_matches('=').split_whitespace().next_back().unwrap_or_default(),
        [] => "",
    }
}

fn unescape_json(written: &str) -> String {
    let mut units: Vec<u16> = Vec::new();
    let mut rest = written;
    while let Some((plain, escaped)) = rest.split_once('\\') {
        units.extend(plain.encode_utf16());
        let code =
            escaped.strip_prefix('u').and_then(|digits| u16::from_str_radix(digits.get(..4)?, 16).ok());
        // In a path any other escape is of a slash or a backslash, which mean the same.
        units.push(code.unwrap_or(b'/'.into()));
        rest = escaped.get(if code.is_some() { "u0000".len() } else { 1 }..).unwrap_or_default();
    }
    String::from_utf16_lossy(&units) + rest
}

fn unescape_xml(written: &str) -> String {
    let mut pieces = written.split('&');
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for (entity, plain) in pieces.map(|piece| piece.split_once(';').unwrap_or(("amp", piece))) {
        text.extend(letter_of_entity(entity));
        text += plain;
    }
    text
}

fn letter_of_entity(entity: &str) -> Option<char> {
    match entity {
        "amp" => Some('&'),
        "apos" => Some('\''),
        "quot" => Some('"'),
        "lt" => Some('<'),
        "gt" => Some('>'),
        _ => char::from_u32(match entity.strip_prefix("#x") {
            Some(digits) => u32::from_str_radix(digits, 16).ok()?,
            None => entity.strip_prefix('#')?.parse().ok()?,
        }),
    }
}
