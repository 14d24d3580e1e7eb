//! Refusing a text that is nested too deeply, before naga sees it. naga reads by recursion, and would overflow the
//! stack.

use crate::Mistake;
use crate::lower::{MOST_NUMBERS, too_many_numbers};

/// Each open bracket counts, and each operator and `else` of a chain, since `a + b + c` is `(a + b) + c`.
const MOST_DEPTH: usize = 100;

pub(crate) fn check(text: &str) -> Result<(), Mistake> {
    // The length of the chain so far within each open bracket, from the outermost.
    let mut chains = vec![0];
    let mut offset = skip_blank(text, 0);
    while let Some(next) = text[offset..].chars().next() {
        let after = skip_blank(text, offset + next.len_utf8());
        let is_chained = text[after..].starts_with("else");
        let last = chains.len() - 1;
        match next {
            '(' | '[' | '{' => chains.push(0),
            ')' | ']' | '}' if last > 0 => {
                chains.pop();
                chains[last - 1] = if next == '}' && !is_chained { 0 } else { chains[last - 1] + 1 };
            }
            ',' if is_huge_length(&text[after..]) => {
                return Err(Mistake { offset: Some(after), ..too_many_numbers() });
            }
            // The commas of `array<array<f32, 2>, 2>` end no chain, but each of its `<` comes before them.
            ',' | ';' => chains[last] = 0,
            '+' | '-' | '*' | '/' | '%' | '&' | '|' | '^' | '!' | '~' | '<' => chains[last] += 1,
            '.' if !text[after..].starts_with(|digit: char| digit.is_ascii_digit()) => chains[last] += 1,
            _ => {}
        }
        if chains.len() + chains.iter().sum::<usize>() > MOST_DEPTH {
            let cause =
                format!("this is nested or chained more than {MOST_DEPTH} deep; split it up with `let`");
            return Err(Mistake { offset: Some(offset), ..Mistake::over_limit(cause) });
        }
        offset = after;
    }
    Ok(())
}

/// Whether a text starts as the end of `array<f32, 1000000>` does. naga would work out a constant of that type item by item.
fn is_huge_length(text: &str) -> bool {
    let rest = text.trim_start_matches(|digit: char| digit.is_ascii_digit());
    let length = text[..text.len() - rest.len()].parse::<u64>();
    rest.starts_with('>') && length.is_ok_and(|length| length > MOST_NUMBERS as u64)
}

/// The first byte from `offset` on that is no space and in no comment.
fn skip_blank(text: &str, offset: usize) -> usize {
    let is_line_break = |c: char| matches!(c, '\n'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}');
    let mut rest = &text[offset..];
    let mut open_comments = 0;
    while let Some(next) = rest.chars().next() {
        let length = if rest.starts_with("/*") {
            open_comments += 1;
            2
        } else if open_comments > 0 && rest.starts_with("*/") {
            open_comments -= 1;
            2
        } else if open_comments > 0 || next.is_whitespace() {
            next.len_utf8()
        } else if rest.starts_with("//") {
            rest.find(is_line_break).unwrap_or(rest.len())
        } else {
            break;
        };
        rest = &rest[length..];
    }
    text.len() - rest.len()
}
