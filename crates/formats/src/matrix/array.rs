//! Arrays as programs write them: C's braces, or the brackets of other languages. Each array is a layer.

use super::{Matrix, lines, parts};
use crate::LoadError;
use crate::error::quoted;

type Words<'a> = Vec<(usize, &'a str)>;

pub(super) fn read(code: &str, matrix: &mut Matrix) -> Result<(), LoadError> {
    let code = &without_types(code);
    let (open, close) = if code.contains('{') { ('{', '}') } else { ('[', ']') };
    let (mut depth, mut last_mark, mut declared_from) = (0_usize, (0, close), 0);
    // Each innermost pair of brackets, with how many brackets opened just before it.
    let (mut lists, mut opened): (Vec<(usize, Words)>, usize) = (Vec::new(), 0);
    let mut declaration = "";
    // Rows that were copied without the brackets around them all.
    let is_bare =
        code.trim_start().starts_with(open) && code.matches(open).count() > 1 && !code.contains('=');
    for (at, mark) in code.char_indices().filter(|&(_, c)| c == open || c == close) {
        let (from, is_list) = (last_mark.0, last_mark.1 == open && mark == close);
        let between = words(from, &code[from..at]);
        if let Some(&(stray, word)) = between.first().filter(|_| depth > 0 && !is_list) {
            return Err(matrix.error(stray, format!("{} is outside the rows", quoted(word))));
        }
        if mark == open {
            if depth == 0 {
                declaration = &code[declared_from..at];
            }
            (depth, opened) = (depth + 1, opened + 1);
        } else {
            depth = depth
                .checked_sub(1)
                .ok_or_else(|| matrix.error(at, format!("this {close} closes nothing")))?;
            if is_list {
                if between.is_empty() {
                    return Err(matrix.error(at, "this row is empty"));
                }
                lists.push((std::mem::take(&mut opened), between));
            }
            if depth == 0 {
                match &std::mem::take(&mut lists)[..] {
                    [(1, row)] if is_bare && !code[row[0].0..row[row.len() - 1].0].contains(['\n', '\r']) => {
                        if matrix.layers.is_empty() {
                            matrix.start_layer("tiles");
                        }
                        push_row(row, matrix)?;
                    }
                    lists => add_array(code, declaration, lists, matrix)?,
                }
                declared_from = at + 1;
            }
        }
        last_mark = (at + 1, mark);
    }
    if depth > 0 {
        Err(matrix.error(code.len(), format!("the file is cut short: a {close} is missing")))
    } else {
        Ok(())
    }
}

/// The code with each type such as Rust's `: [[u8; 3]; 2]` blanked, since its brackets hold no rows.
fn without_types(code: &str) -> String {
    let mut blanked = String::with_capacity(code.len());
    for (start, line) in lines(code) {
        let Some((head, _)) = line.split_once('=') else { continue };
        if let Some(colon) = head.find(": ").or_else(|| head.find(":[")) {
            blanked.push_str(&code[blanked.len()..start + colon]);
            blanked.push_str(&" ".repeat(head.len() - colon));
        }
    }
    let rest = &code[blanked.len()..];
    blanked + rest
}

/// Numbers come without C's `u` and `L` after them.
fn words(start: usize, text: &str) -> Words<'_> {
    let words = parts(start, text, |c| c == ',' || c.is_whitespace()).filter(|(_, word)| !word.is_empty());
    words
        .map(|(at, word)| {
            (at, if is_numeric(word) { word.trim_end_matches(['u', 'U', 'l', 'L']) } else { word })
        })
        .collect()
}

fn is_numeric(word: &str) -> bool {
    word.starts_with(|c: char| c.is_numeric() || matches!(c, '-' | '+' | '−'))
}

fn push_row(row: &[(usize, &str)], matrix: &mut Matrix) -> Result<(), LoadError> {
    let is_octal = |word: &str| word.starts_with('0') && word.parse::<u32>().is_ok_and(|n| n > 7);
    match row.iter().find(|(_, word)| is_octal(word)) {
        Some(&(at, word)) => {
            Err(matrix.error(at, format!("{word} may be decimal or C's octal; take the leading 0 off")))
        }
        None => matrix.push_row(row),
    }
}

fn add_array(
    code: &str,
    declaration: &str,
    lists: &[(usize, Words)],
    matrix: &mut Matrix,
) -> Result<(), LoadError> {
    let Some((depth, first)) = lists.first() else { return Ok(()) };
    let declaration = declaration.rsplit(';').next().unwrap_or_default();
    let mut pieces = declaration.split('[');
    let is_name = |c: char| c.is_alphanumeric() || c == '_';
    let name = pieces.next().and_then(|head| head.split(|c| !is_name(c)).rfind(|word| !word.is_empty()));
    let number =
        |factor: &str| factor.trim().parse().ok().or_else(|| defined(&matrix.file.text, factor.trim()));
    // `None` where a size is left out, or is defined elsewhere.
    let sizes: Vec<Option<Vec<usize>>> =
        pieces.map(|size| size.split(']').next()?.split('*').map(number).collect()).collect();

    // Beside its layers, Mappy may write pointers to them, a palette and the tiles' pixels.
    let is_pointers = *depth == 1
        && declaration.split('[').next().is_some_and(|head| head.contains('*'))
        && !first.iter().any(|(_, word)| is_numeric(word));
    if is_pointers || name.is_some_and(|name| name.ends_with("_cmap") || name.ends_with("_blockgfx")) {
        return Ok(());
    }
    let dimensions = declaration.split('=').next().unwrap_or_default().matches('[').count();
    if *depth > 3 || (dimensions > 2 && *depth != dimensions) {
        return Err(matrix.error(
            first[0].0,
            "the layers of this array are unclear; put braces around each layer and each row",
        ));
    }
    matrix.start_layer(name.unwrap_or("tiles"));
    if *depth == 1 {
        let factors = sizes.last().cloned().flatten().unwrap_or_default();
        let width = match (sizes.len(), &factors[..]) {
            (2.., &[width]) if width > 0 => width,
            _ => flat_width(code, first, &factors).map_err(|cause| matrix.error(first[0].0, cause))?,
        };
        first.chunks(width).try_for_each(|row| push_row(row, matrix))?;
    } else {
        for (index, (opened, row)) in lists.iter().enumerate() {
            if index > 0 && *opened > 1 {
                matrix.start_layer(&format!("{}{}", name.unwrap_or("tiles"), matrix.layers.len()));
            }
            push_row(row, matrix)?;
        }
    }
    let declared = sizes
        .iter()
        .try_fold(1_usize, |all, size| size.as_ref()?.iter().try_fold(all, |all, n| all.checked_mul(*n)));
    let found: usize = lists.iter().map(|(_, words)| words.len()).sum();
    match declared.filter(|&declared| !sizes.is_empty() && declared != found) {
        Some(declared) => Err(matrix
            .error(first[0].0, format!("the array is declared with {declared} numbers, but has {found}"))),
        None => Ok(()),
    }
}

/// The number that a `#define` gives a name.
fn defined(text: &str, name: &str) -> Option<usize> {
    lines(text).find_map(|(_, line)| {
        let mut words = line.trim_start().strip_prefix("#define")?.split_whitespace();
        words.next().filter(|&word| word == name).and(words.next())?.trim_matches(['(', ')']).parse().ok()
    })
}

/// How many numbers make a row of an array with no inner brackets.
fn flat_width(code: &str, words: &[(usize, &str)], factors: &[usize]) -> Result<usize, &'static str> {
    let same_line = |a: &(usize, &str), b: &(usize, &str)| !code[a.0..b.0].contains(['\n', '\r']);
    let lengths: Vec<_> = words.chunk_by(same_line).map(<[_]>::len).collect();
    let by_lines =
        (lengths.len() > 1 && lengths.iter().all(|&length| length == lengths[0])).then(|| lengths[0]);
    match (factors, by_lines) {
        (&[width, height], _) if width == height && width > 0 => Ok(width),
        (&[_, _], Some(width)) if factors.contains(&width) => Ok(width),
        ([] | [_], Some(width)) => Ok(width),
        _ => Err(
            "the width of this flat array is unclear; put one whole row on each line, or declare it as [height][width]",
        ),
    }
}
