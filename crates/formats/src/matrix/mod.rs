//! Maps that are plain numbers. Each dialect finds the rows; this module checks and keeps them.

mod array;
mod flare;
mod table;

use std::fmt;

use lutin_core::map::{Content, Layer, Tiles, Tileset};
use lutin_core::{IRect, IVec2, Map, Sheet, UVec2, uvec2};

use crate::error::quoted;
use crate::limits::{Budget, Cost};
use crate::text::TextFile;
use crate::tiled::{FLAG_BITS, oriented};
use crate::{ErrorKind, LoadError};

/// One or more layers of whole numbers, all of one size.
///
/// ```
/// # use lutin_core::*;
/// # use lutin_formats::*;
/// let matrix = Assets::memory([("level.csv", "0,0,0\n1,2,1\n")]).matrix("level.csv")?;
/// assert_eq!(matrix.get(0, ivec2(1, 1)), Some(2));
/// # Ok::<(), LoadError>(())
/// ```
pub struct Matrix {
    file: TextFile,
    layers: Vec<Numbers>,
    /// Numbers in a row.
    width: usize,
    first_tile: u32,
    budget: Budget,
}

struct Numbers {
    name: String,
    values: Vec<i32>,
    /// Where each row starts in the file.
    rows: Vec<usize>,
}

impl Matrix {
    pub(crate) fn parse(file: TextFile, budget: Budget) -> Result<Self, LoadError> {
        let code = without_comments(&file.text)
            .map_err(|start| file.place(start).invalid("the file is cut short: this comment has no */"))?;
        let mut matrix = Self { file, layers: Vec::new(), width: 0, first_tile: 0, budget };
        if lines(&code).any(|(_, line)| line.trim() == "[header]") {
            flare::read(&code, &mut matrix)?;
        } else if code.contains(['{', '[']) {
            array::read(&code, &mut matrix)?;
        } else {
            table::read(&code, &mut matrix)?;
        }
        let height = matrix.size().y as usize;
        match matrix.layers.iter().find(|layer| layer.rows.len() != height) {
            _ if height == 0 => Err(matrix.error(0, "there are no numbers in it")),
            Some(Numbers { name, rows, .. }) => {
                let cause =
                    format!("layer {} has {} rows, but the first has {height}", quoted(name), rows.len());
                Err(matrix.error(rows.first().copied().unwrap_or(code.len()), cause))
            }
            None => Ok(matrix),
        }
    }

    /// Columns and rows.
    pub fn size(&self) -> UVec2 {
        uvec2(self.width as u32, self.layers.first().map_or(0, |layer| layer.rows.len()) as u32)
    }

    /// The names of its layers, from the back. A file that names none has one, `tiles`.
    pub fn layers(&self) -> impl ExactSizeIterator<Item = &str> {
        self.layers.iter().map(|layer| layer.name.as_str())
    }

    /// The number that the file's own format gives the first tile: 1 in a Flare map. The others do not say, and
    /// give 0.
    pub fn first_tile(&self) -> u32 {
        self.first_tile
    }

    /// The number in a cell of a layer, counted from 0.
    pub fn get(&self, layer: usize, cell: IVec2) -> Option<i32> {
        let layer = self.layers.get(layer).filter(|_| IRect::from_size(self.size()).contains(cell))?;
        Some(layer.values[cell.y as usize * self.width + cell.x as usize])
    }

    /// A map in which the number `first_tile` is the first frame of `kit`. Numbers from −1 up to that are empty, and
    /// Tiled's flip bits apply. A Flare map's `collision` layer is not tiles, and is hidden.
    pub fn to_map(&self, kit: &Sheet, first_tile: u32) -> Result<Map, LoadError> {
        let count = kit.frames().len() as u32;
        let mut map =
            Map::new(IRect::from_size(self.size()), kit.frames().first().map_or(UVec2::ONE, |f| f.size()));
        map.add_tileset(Tileset::new("kit", kit.frames().iter().cloned()));
        for layer in &self.layers {
            let tile = |(at, &number): (usize, &i32)| match (number as u32 & !FLAG_BITS)
                .checked_sub(first_tile)
            {
                _ if number == -1 => Ok(None),
                None => Ok(None),
                Some(index) if index < count => Ok(Some(oriented(index, number as u32))),
                Some(_) => {
                    let (column, last) = (at % self.width + 1, i64::from(first_tile) + i64::from(count) - 1);
                    let cause = format!(
                        "{number} in column {column} is no tile: they run from {first_tile} to {last}"
                    );
                    Err(self.error(layer.rows[at / self.width], cause))
                }
            };
            let cells = layer.values.iter().enumerate().map(tile).collect::<Result<_, _>>()?;
            let mut tiles =
                Layer::new(&layer.name, Content::Tiles(Tiles::from_rows(self.width as u32, cells)));
            tiles.visible = layer.name != "collision";
            map.layers.push(tiles);
        }
        Ok(map)
    }

    fn start_layer(&mut self, name: &str) {
        self.layers.push(Numbers { name: name.to_owned(), values: Vec::new(), rows: Vec::new() });
    }

    /// Adds a row of words, each with where it is in the file, to the last layer.
    fn push_row(&mut self, words: &[(usize, &str)]) -> Result<(), LoadError> {
        let Some(&(start, _)) = words.first() else { return Ok(()) };
        let number = |&(at, word): &(usize, &str)| {
            whole_number(word).ok_or_else(|| match word {
                "" => self.error(at, "a cell is empty; write a number, such as -1 for no tile"),
                _ => self.error(at, format!("{} is not a whole number that fits 32 bits", quoted(word))),
            })
        };
        let row = words.iter().map(number).collect::<Result<Vec<_>, _>>()?;
        if self.width != 0 && row.len() != self.width {
            return Err(self.error(
                start,
                format!("this row has {} numbers, but the first has {}", row.len(), self.width),
            ));
        }
        let spent = self.budget.spend(Cost::Cells, row.len() as u64);
        spent.map_err(|cause| self.file.place(start).error(ErrorKind::OverLimit, cause))?;
        self.width = row.len();
        if let Some(layer) = self.layers.last_mut() {
            layer.values.extend(row);
            layer.rows.push(start);
        }
        Ok(())
    }

    fn error(&self, offset: usize, cause: impl ToString) -> LoadError {
        self.file.place(offset).invalid(cause)
    }
}

impl fmt::Debug for Matrix {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Matrix({}×{}, {:?})", self.size().x, self.size().y, self.layers().collect::<Vec<_>>())
    }
}

/// Decimal or `0x` hexadecimal, signed or not. A spreadsheet's `3.0` is 3, but `1.000` may be a thousand.
fn whole_number(word: &str) -> Option<i32> {
    let word = word.strip_suffix(".0").or_else(|| word.strip_suffix(".00")).unwrap_or(word);
    let number = match word.strip_prefix("0x").or_else(|| word.strip_prefix("0X")) {
        Some(hex) => i64::from_str_radix(hex, 16).ok()?,
        None => {
            word.strip_prefix('−').map_or_else(|| word.parse(), |digits| format!("-{digits}").parse()).ok()?
        }
    };
    (i64::from(i32::MIN)..=i64::from(u32::MAX)).contains(&number).then_some(number as i32)
}

/// The text with `#`, `//` and `/* */` comments blanked, and every other byte where it was; or where a comment
/// with no end starts.
fn without_comments(text: &str) -> Result<String, usize> {
    let (mut code, mut rest) = (String::with_capacity(text.len()), text);
    while let Some(start) = rest.find(['#', '/']) {
        code.push_str(&rest[..start]);
        rest = &rest[start..];
        let is_hash_comment = rest.starts_with('#')
            && (rest[1..].starts_with(' ')
                || code.trim_end_matches([' ', '\t']).chars().last().is_none_or(char::is_control))
            && !is_spreadsheet_error(&rest[1..]);
        let length = match rest.strip_prefix("/*") {
            Some(inside) => inside.find("*/").ok_or(code.len())? + 4,
            None if is_hash_comment || rest.starts_with("//") => {
                rest.find(['\n', '\r']).unwrap_or(rest.len())
            }
            None => {
                code.push_str(&rest[..1]);
                rest = &rest[1..];
                continue;
            }
        };
        code.extend(
            rest[..length].bytes().map(|byte| if matches!(byte, b'\n' | b'\r') { byte as char } else { ' ' }),
        );
        rest = &rest[length..];
    }
    Ok(code + rest)
}

/// Whether the text after a `#` makes it a cell such as `#REF!`, `#N/A` or `#WERT!`, and so no comment.
fn is_spreadsheet_error(text: &str) -> bool {
    let after = text.trim_start_matches(|c: char| c.is_uppercase() || matches!(c, '/' | '0' | '¡' | '¿'));
    let is_word = text[..text.len() - after.len()].contains(char::is_uppercase);
    text.starts_with("N/A") || (is_word && after.starts_with(['!', '?', ',', ';', '\t']))
}

/// The parts of `text` between separators, each with where it starts if `text` starts at `start`.
fn parts(
    start: usize,
    text: &str,
    is_separator: impl Fn(char) -> bool,
) -> impl Iterator<Item = (usize, &str)> {
    text.split(is_separator).map(move |part| (start + part.as_ptr().addr() - text.as_ptr().addr(), part))
}

fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    parts(0, text, |c| matches!(c, '\n' | '\r')).filter(|(_, line)| !line.trim().is_empty())
}
