//! Where a line that is too long is broken.

/// A paragraph, cut where its first line ends.
pub(super) struct Break<'a> {
    pub line: &'a str,
    pub rest: &'a str,
}

/// Breaks as late as Unicode's rules allow, or within a word that is too long for any line. `overflow` is the byte at
/// which the first character that does not fit starts.
pub(super) fn break_before(paragraph: &str, overflow: usize) -> Break<'_> {
    let indent = leading_spaces(paragraph);
    let allowed = last_allowed_break(paragraph, overflow).filter(|&index| index > indent);
    let (line, rest) = paragraph.split_at(allowed.unwrap_or(overflow));
    Break { line: line.trim_end_matches(' '), rest: rest.trim_start_matches(' ') }
}

/// Follows the Unicode Line Breaking Algorithm, in which spaces at the end of a line need no room.
fn last_allowed_break(paragraph: &str, overflow: usize) -> Option<usize> {
    let latest = overflow + leading_spaces(&paragraph[overflow..]);
    // The rules look one character ahead. Given all the rest, a long word would be read again for each of its lines.
    let breaks = unicode_linebreak::linebreaks(through_character_at(paragraph, latest));
    let in_time = breaks.map(|(index, _)| index).take_while(|&index| index <= latest);
    in_time.filter(|&index| !is_within_word(paragraph, index)).last()
}

/// Whether a break that Unicode allows would split what a player reads as one word.
fn is_within_word(text: &str, index: usize) -> bool {
    is_within_korean_word(text, index)
        || is_within_symbols(text, index)
        || follows_number_and_hyphen(text, index)
}

/// The text up to the end of the character that starts at this byte.
fn through_character_at(text: &str, index: usize) -> &str {
    &text[..text.ceil_char_boundary(index + 1)]
}

fn leading_spaces(text: &str) -> usize {
    text.len() - text.trim_start_matches(' ').len()
}

/// Unicode allows a break between any two Korean syllables, but Korean has spaces, and reads better broken at them.
fn is_within_korean_word(text: &str, index: usize) -> bool {
    let is_syllable = |character| matches!(character, '\u{ac00}'..='\u{d7a3}');
    let (before, after) = text.split_at(index);
    before.ends_with(is_syllable) && after.starts_with(is_syllable)
}

/// Unicode allows a break after a sign such as `!` or `-`, whatever follows. But `$#@!%` reads as one word, so
/// in Latin text a line breaks only at a space, or before a letter or a digit.
fn is_within_symbols(text: &str, index: usize) -> bool {
    let is_latin = |character: char| matches!(character, '!'..='ÿ');
    let is_symbol = |character: char| is_latin(character) && !character.is_alphanumeric();
    let (before, after) = text.split_at(index);
    before.ends_with(is_latin) && after.starts_with(is_symbol)
}

/// A number stays with what it counts, as in `1-up` and `2-player`.
fn follows_number_and_hyphen(text: &str, index: usize) -> bool {
    text[..index]
        .strip_suffix('-')
        .is_some_and(|before| before.ends_with(|character: char| character.is_ascii_digit()))
}
