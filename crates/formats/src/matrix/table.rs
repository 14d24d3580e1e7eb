//! A row on each line, with semicolons, tabs, commas, bars or spaces between the numbers.

use super::span::{Span, lines};
use super::{Matrix, UNNAMED_LAYER};
use crate::LoadError;
use crate::error::quoted;

/// What old DOS programs end a text file with.
const END_OF_FILE_MARK: char = '\u{1a}';

pub(super) fn read(code: &str, matrix: &mut Matrix) -> Result<(), LoadError> {
    matrix.start_layer(UNNAMED_LAYER);
    if let Some(line) = row_with_empty_first_cell(code) {
        return Err(matrix.empty_cell(line.offset));
    }
    // Excel's `sep=;` says only what the rows show anyway.
    for line in lines(code).filter(|line| !line.text.starts_with("sep=")) {
        let row = cells(line);
        if let [only] = row[..]
            && may_be_row_of_digits(only.text)
        {
            let word = quoted(only.text);
            let cause =
                format!("{word} may be one number or a row of digits; put commas or spaces between cells");
            return Err(matrix.error(only.offset, cause));
        }
        matrix.push_row(&row)?;
    }
    Ok(())
}

/// A spreadsheet gives every row as many tabs, so then a tab before only some rows is no indent.
fn row_with_empty_first_cell(code: &str) -> Option<Span<'_>> {
    let starts_with_tab = |line: &Span| line.text.starts_with('\t');
    let tab_count = |line: Span| line.text.matches('\t').count();
    let suspect = lines(code).find(starts_with_tab)?;
    let suspect_tabs = tab_count(suspect);
    let is_spreadsheet = lines(code).all(|line| tab_count(line) == suspect_tabs);
    let is_indent = lines(code).all(|line| starts_with_tab(&line));
    if is_spreadsheet && !is_indent { Some(suspect) } else { None }
}

/// Such as `0110`.
fn may_be_row_of_digits(word: &str) -> bool {
    word.len() > 1 && word.starts_with('0') && word.bytes().all(|byte| byte.is_ascii_digit())
}

/// The cells of a line, without the empty ones at its end.
pub(super) fn cells(line: Span<'_>) -> Vec<Span<'_>> {
    let line = line.with_text(line.text.trim_end_matches(|c| is_padding(c) || matches!(c, ',' | ';' | '|')));
    match separator(line.text) {
        Some(separator) => {
            let cells = line.split(|c| c == separator);
            cells.map(|cell| cell.with_text(cell.text.trim_matches(is_padding))).collect()
        }
        None => line.split(is_padding).filter(|cell| !cell.text.is_empty()).collect(),
    }
}

/// The character of which each one ends a cell; `None` if any run of spaces does.
fn separator(line: &str) -> Option<char> {
    let has_inner_tab = line.trim_start().contains('\t');
    // Between semicolons, or bare between tabs, a comma is a decimal comma and must not split the cell.
    let commas_separate = !has_inner_tab || line.contains(",\t");
    // A spreadsheet leaves nothing between the tabs of an empty cell.
    let has_empty_cell = line.trim_start().contains("\t\t") && !line.contains(' ');
    if line.contains(';') {
        Some(';')
    } else if line.contains('|') {
        Some('|')
    } else if line.contains(',') && commas_separate {
        Some(',')
    } else if has_empty_cell {
        Some('\t')
    } else {
        None
    }
}

fn is_padding(c: char) -> bool {
    c.is_whitespace() || matches!(c, '"' | '\'' | END_OF_FILE_MARK)
}
