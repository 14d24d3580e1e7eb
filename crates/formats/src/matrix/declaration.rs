//! What stands before an array's first bracket, such as `const int level[HEIGHT][WIDTH] =`.

use super::span::lines;

pub(super) struct Declaration<'a> {
    pub name: Option<&'a str>,
    /// Whether its type has a `*`.
    pub is_of_pointers: bool,
    /// How many `[` come before the `=`.
    pub dimensions: usize,
    /// The factors in each pair of square brackets: `[2][4 * 3]` gives 2, then 4 and 3. `None` where a size is left
    /// out, or is defined elsewhere.
    pub sizes: Vec<Option<Vec<usize>>>,
}

impl<'a> Declaration<'a> {
    /// `before` is all the code since the last array. `file` is the whole text, which still has its `#define`s.
    pub fn read(before: &'a str, file: &str) -> Self {
        let statement = before.rsplit(';').next().unwrap_or_default();
        let mut pieces = statement.split('[');
        let type_and_name = pieces.next().unwrap_or_default();
        let left_side = statement.split('=').next().unwrap_or_default();
        Self {
            name: type_and_name
                .split(|c: char| !c.is_alphanumeric() && c != '_')
                .rfind(|word| !word.is_empty()),
            is_of_pointers: type_and_name.contains('*'),
            dimensions: left_side.matches('[').count(),
            sizes: pieces.map(|piece| read_factors(piece, file)).collect(),
        }
    }

    /// Those of the last size; none if it is not known.
    pub fn last_factors(&self) -> &[usize] {
        self.sizes.last().and_then(Option::as_deref).unwrap_or_default()
    }

    /// How many numbers the array must have, if all its sizes are known.
    pub fn number_count(&self) -> Option<usize> {
        if self.sizes.is_empty() {
            return None;
        }
        let mut count: usize = 1;
        for factors in &self.sizes {
            for &factor in factors.as_ref()? {
                count = count.checked_mul(factor)?;
            }
        }
        Some(count)
    }
}

/// `piece` starts just after a `[`.
fn read_factors(piece: &str, file: &str) -> Option<Vec<usize>> {
    let size = piece.split(']').next()?;
    let value_of = |factor: &str| factor.parse().ok().or_else(|| defined_number(file, factor));
    size.split('*').map(str::trim).map(value_of).collect()
}

/// The number that a `#define` gives a name.
fn defined_number(file: &str, name: &str) -> Option<usize> {
    lines(file).find_map(|line| {
        let mut words = line.text.trim_start().strip_prefix("#define")?.split_whitespace();
        if words.next()? != name {
            return None;
        }
        words.next()?.trim_matches(['(', ')']).parse().ok()
    })
}
