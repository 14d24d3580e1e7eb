//! Arrays as programs write them: C's braces, or the brackets of other languages. Each array is a layer.

use super::declaration::Declaration;
use super::span::{LINE_ENDS, Span, lines};
use super::{Matrix, UNICODE_MINUS, UNNAMED_LAYER};
use crate::LoadError;
use crate::error::quoted;

/// Layers of rows of numbers.
const MOST_DEPTH: usize = 3;

/// The words in an innermost pair of brackets. There is one at the least.
struct List<'a> {
    /// How many brackets opened since the list before it. For an array's first list, that is the array's depth.
    opened: usize,
    words: Vec<Span<'a>>,
}

/// Goes from bracket to bracket, and gathers the lists of one outermost array at a time.
struct Scanner<'a> {
    code: &'a str,
    open: char,
    close: char,
    /// Whether the file is rows that were copied without the brackets around them all.
    is_bare: bool,
    depth: usize,
    /// The byte after the last bracket.
    position: usize,
    /// Brackets that opened since the last list.
    opened: usize,
    is_last_bracket_open: bool,
    /// The code between the last array and this one.
    declaration: &'a str,
    lists: Vec<List<'a>>,
}

pub(super) fn read(code: &str, matrix: &mut Matrix) -> Result<(), LoadError> {
    let code = without_types(code);
    let mut scanner = Scanner::new(&code);
    for (offset, character) in code.char_indices() {
        if character == scanner.open {
            scanner.open_bracket(offset, matrix)?;
        } else if character == scanner.close {
            scanner.close_bracket(offset, matrix)?;
        }
    }
    if scanner.depth > 0 {
        return Err(
            matrix.error(code.len(), format!("the file is cut short: a {} is missing", scanner.close))
        );
    }
    Ok(())
}

impl<'a> Scanner<'a> {
    fn new(code: &'a str) -> Self {
        let has_braces = code.contains('{');
        let open = if has_braces { '{' } else { '[' };
        Self {
            code,
            open,
            close: if has_braces { '}' } else { ']' },
            is_bare: code.trim_start().starts_with(open)
                && code.matches(open).count() > 1
                && !code.contains('='),
            depth: 0,
            position: 0,
            opened: 0,
            is_last_bracket_open: false,
            declaration: "",
            lists: Vec::new(),
        }
    }

    /// The code since the last bracket. It moves past the bracket at `offset`.
    fn advance_past(&mut self, offset: usize) -> Span<'a> {
        let passed = Span { offset: self.position, text: &self.code[self.position..offset] };
        self.position = offset + 1;
        passed
    }

    fn open_bracket(&mut self, offset: usize, matrix: &Matrix) -> Result<(), LoadError> {
        let before = self.advance_past(offset);
        if self.depth == 0 {
            self.declaration = before.text;
        } else {
            check_has_no_words(before, matrix)?;
        }
        self.depth += 1;
        self.opened += 1;
        self.is_last_bracket_open = true;
        Ok(())
    }

    fn close_bracket(&mut self, offset: usize, matrix: &mut Matrix) -> Result<(), LoadError> {
        let before = self.advance_past(offset);
        if self.depth == 0 {
            return Err(matrix.error(offset, format!("this {} closes nothing", self.close)));
        }
        if self.is_last_bracket_open {
            let words: Vec<Span> = words(before).collect();
            if words.is_empty() {
                return Err(matrix.error(offset, "this row is empty"));
            }
            self.lists.push(List { opened: self.opened, words });
            self.opened = 0;
        } else {
            check_has_no_words(before, matrix)?;
        }
        self.is_last_bracket_open = false;
        self.depth -= 1;
        if self.depth == 0 { self.finish_array(matrix) } else { Ok(()) }
    }

    fn finish_array(&mut self, matrix: &mut Matrix) -> Result<(), LoadError> {
        let lists = std::mem::take(&mut self.lists);
        if self.is_bare
            && let [List { opened: 1, words }] = &lists[..]
            && is_on_one_line(self.code, words[0], words[words.len() - 1])
        {
            if matrix.layers.is_empty() {
                matrix.start_layer(UNNAMED_LAYER);
            }
            return push_row(words, matrix);
        }
        let declaration = Declaration::read(self.declaration, &matrix.file.text);
        add_array(self.code, &declaration, &lists, matrix)
    }
}

/// The code with each type such as Rust's `: [[u8; 3]; 2]` blanked, since its brackets hold no rows.
fn without_types(code: &str) -> String {
    let mut blanked = String::with_capacity(code.len());
    for line in lines(code) {
        let Some((left_side, _)) = line.text.split_once('=') else { continue };
        if let Some(colon) = left_side.find(": ").or_else(|| left_side.find(":[")) {
            blanked.push_str(&code[blanked.len()..line.offset + colon]);
            blanked.push_str(&" ".repeat(left_side.len() - colon));
        }
    }
    let rest = &code[blanked.len()..];
    blanked + rest
}

fn words(span: Span<'_>) -> impl Iterator<Item = Span<'_>> {
    let parts = span.split(|c| c == ',' || c.is_whitespace());
    parts.filter(|part| !part.text.is_empty()).map(without_suffix)
}

/// A number without C's `u` and `L` after it.
fn without_suffix(word: Span<'_>) -> Span<'_> {
    if is_numeric(word.text) {
        word.with_text(word.text.trim_end_matches(['u', 'U', 'l', 'L']))
    } else {
        word
    }
}

fn is_numeric(word: &str) -> bool {
    word.starts_with(|c: char| c.is_numeric() || matches!(c, '-' | '+' | UNICODE_MINUS))
}

fn is_on_one_line(code: &str, first: Span, last: Span) -> bool {
    !code[first.offset..last.offset].contains(LINE_ENDS)
}

fn check_has_no_words(between_rows: Span, matrix: &Matrix) -> Result<(), LoadError> {
    match words(between_rows).next() {
        Some(stray) => Err(matrix.error(stray.offset, format!("{} is outside the rows", quoted(stray.text)))),
        None => Ok(()),
    }
}

fn push_row(row: &[Span], matrix: &mut Matrix) -> Result<(), LoadError> {
    for &Span { offset, text } in row {
        // Up to 7, both readings agree.
        if text.starts_with('0') && text.parse::<u32>().is_ok_and(|number| number > 7) {
            return Err(
                matrix.error(offset, format!("{text} may be decimal or C's octal; take the leading 0 off"))
            );
        }
    }
    matrix.push_row(row)
}

fn add_array(
    code: &str,
    declaration: &Declaration,
    lists: &[List],
    matrix: &mut Matrix,
) -> Result<(), LoadError> {
    let Some(first) = lists.first() else { return Ok(()) };
    if is_mappy_extra(declaration, first) {
        return Ok(());
    }
    let start = first.words[0].offset;
    let depth = first.opened;
    let declares_layers = declaration.dimensions > 2;
    if depth > MOST_DEPTH || (declares_layers && depth != declaration.dimensions) {
        let cause = "the layers of this array are unclear; put braces around each layer and each row";
        return Err(matrix.error(start, cause));
    }

    let name = declaration.name.unwrap_or(UNNAMED_LAYER);
    matrix.start_layer(name);
    if depth == 1 {
        let width =
            flat_width(code, &first.words, declaration).map_err(|cause| matrix.error(start, cause))?;
        for row in first.words.chunks(width) {
            push_row(row, matrix)?;
        }
    } else {
        add_rows(name, lists, matrix)?;
    }

    let found: usize = lists.iter().map(|list| list.words.len()).sum();
    if let Some(declared) = declaration.number_count()
        && declared != found
    {
        return Err(
            matrix.error(start, format!("the array is declared with {declared} numbers, but has {found}"))
        );
    }
    Ok(())
}

/// Each list is a row, and one after more than its own bracket starts a new layer.
fn add_rows(name: &str, lists: &[List], matrix: &mut Matrix) -> Result<(), LoadError> {
    for (index, list) in lists.iter().enumerate() {
        if index > 0 && list.opened > 1 {
            matrix.start_layer(&format!("{name}{}", matrix.layers.len()));
        }
        push_row(&list.words, matrix)?;
    }
    Ok(())
}

/// Beside its layers, Mappy may write pointers to them, a palette and the tiles' pixels.
fn is_mappy_extra(declaration: &Declaration, first: &List) -> bool {
    let has_numbers = first.words.iter().any(|word| is_numeric(word.text));
    let is_pointers = first.opened == 1 && declaration.is_of_pointers && !has_numbers;
    let name = declaration.name.unwrap_or_default();
    is_pointers || name.ends_with("_cmap") || name.ends_with("_blockgfx")
}

/// How many numbers make a row of an array with no inner brackets.
fn flat_width(code: &str, words: &[Span], declaration: &Declaration) -> Result<usize, &'static str> {
    let factors = declaration.last_factors();
    match *factors {
        // `[height][width]`
        [width] if declaration.sizes.len() >= 2 && width > 0 => return Ok(width),
        // `[side * side]`
        [side, other_side] if side == other_side && side > 0 => return Ok(side),
        _ => {}
    }
    // The lines must tell, and must not contradict a `[one * other]`.
    match words_per_line(code, words) {
        Some(width) if factors.len() < 2 || (factors.len() == 2 && factors.contains(&width)) => Ok(width),
        _ => Err(
            "the width of this flat array is unclear; put one whole row on each line, or declare it as [height][width]",
        ),
    }
}

/// `None` unless there are several lines, all with as many words.
fn words_per_line(code: &str, words: &[Span]) -> Option<usize> {
    let lines = words.chunk_by(|&word, &next| is_on_one_line(code, word, next));
    let lengths: Vec<usize> = lines.map(<[Span]>::len).collect();
    let is_even = lengths.len() > 1 && lengths.iter().all(|&length| length == lengths[0]);
    if is_even { Some(lengths[0]) } else { None }
}
