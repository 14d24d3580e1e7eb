//! Where a line that is too long is broken.

/// A paragraph, cut where its first line ends.
pub(super) struct Break<'a> {
    pub line: &'a str,
    pub rest: &'a str,
}

/// Breaks at the last place that allows it, or within a word that is too long for any line. `overflow` is the byte at
/// which the first character that does not fit starts.
pub(super) fn break_before(paragraph: &str, overflow: usize, is_always_unicode: bool) -> Break<'_> {
    let up_to_overflow = through_character_at(paragraph, overflow);
    let place = if is_always_unicode || up_to_overflow.chars().any(is_chinese_or_japanese) {
        last_unicode_break(paragraph, overflow)
    } else {
        up_to_overflow.rfind(' ')
    };
    let indent = leading_spaces(paragraph);
    let (line, rest) = paragraph.split_at(place.filter(|&place| place > indent).unwrap_or(overflow));
    Break { line: line.trim_end_matches(' '), rest: rest.trim_start_matches(' ') }
}

/// By the Unicode Line Breaking Algorithm, in which spaces at the end of a line need no room.
fn last_unicode_break(paragraph: &str, overflow: usize) -> Option<usize> {
    let latest = overflow + leading_spaces(&paragraph[overflow..]);
    // The rules look one character ahead. Given all the rest, a long word would be read again for each of its lines.
    let places = unicode_linebreak::linebreaks(through_character_at(paragraph, latest));
    places.map(|(place, _)| place).take_while(|&place| place <= latest).last()
}

/// The text up to the end of the character that starts at this byte.
fn through_character_at(text: &str, index: usize) -> &str {
    &text[..text.ceil_char_boundary(index + 1)]
}

fn leading_spaces(text: &str) -> usize {
    text.len() - text.trim_start_matches(' ').len()
}

/// These are written without spaces. Korean has spaces, and is broken at them.
fn is_chinese_or_japanese(character: char) -> bool {
    matches!(character,
        '\u{2e80}'..='\u{312f}' // Radicals, punctuation, kana and Bopomofo.
        | '\u{3190}'..='\u{9fff}' // Ideographs, and signs of their width.
        | '\u{f900}'..='\u{faff}' // Compatibility ideographs.
        | '\u{ff00}'..='\u{ff9f}' // Full-width forms and half-width kana.
        | '\u{20000}'..='\u{3ffff}' // Rare ideographs.
    )
}
