//! A row on each line, with semicolons, tabs, commas, bars or spaces between the numbers.

use super::{Matrix, lines, parts};
use crate::LoadError;
use crate::error::quoted;

pub(super) fn read(code: &str, matrix: &mut Matrix) -> Result<(), LoadError> {
    matrix.start_layer("tiles");
    // A spreadsheet gives every row as many tabs, so then a tab before only some rows is no indent.
    let tabs =
        || lines(code).map(|(start, line)| (start, line.matches('\t').count(), line.starts_with('\t')));
    if let Some((start, count, _)) = tabs().find(|&(.., is_indented)| is_indented)
        && tabs().all(|(_, other, _)| other == count)
        && tabs().any(|(.., is_indented)| !is_indented)
    {
        matrix.push_row(&[(start, "")])?;
    }
    // Excel's `sep=;` says only what the rows show anyway.
    for (start, line) in lines(code).filter(|(_, line)| !line.starts_with("sep=")) {
        let row = cells(start, line);
        if let [(at, word)] = row[..]
            && word.len() > 1
            && word.starts_with('0')
            && word.bytes().all(|byte| byte.is_ascii_digit())
        {
            let cause = format!(
                "{} may be one number or a row of digits; put commas or spaces between cells",
                quoted(word)
            );
            return Err(matrix.error(at, cause));
        }
        matrix.push_row(&row)?;
    }
    Ok(())
}

/// The cells of a line, without the empty ones at its end.
pub(super) fn cells(start: usize, line: &str) -> Vec<(usize, &str)> {
    let is_padding = |c: char| c.is_whitespace() || matches!(c, '"' | '\'' | '\u{1a}');
    let line = line.trim_end_matches(|c| is_padding(c) || matches!(c, ',' | ';' | '|'));
    // Between semicolons, or bare between tabs, a comma is a decimal comma and must not split the cell.
    let separator = [';', '|', ','].into_iter().find(|&separator| line.contains(separator));
    match separator
        .filter(|&separator| separator != ',' || !line.trim_start().contains('\t') || line.contains(",\t"))
    {
        Some(separator) => parts(start, line, |c| c == separator)
            .map(|(at, cell)| (at, cell.trim_matches(is_padding)))
            .collect(),
        // A spreadsheet leaves nothing between the tabs of an empty cell.
        None if line.trim_start().contains("\t\t") && !line.contains(' ') => {
            parts(start, line, |c| c == '\t').map(|(at, cell)| (at, cell.trim_matches(is_padding))).collect()
        }
        None => parts(start, line, is_padding).filter(|(_, cell)| !cell.is_empty()).collect(),
    }
}
