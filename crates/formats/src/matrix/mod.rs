//! Maps that are plain numbers. Each dialect finds the rows; this module checks and keeps them.

mod array;
mod comments;
mod declaration;
mod flare;
mod span;
mod table;

use std::fmt;

use lutin_core::internal::FileName;
use lutin_core::internal::shelf::{self, Recipe};
use lutin_core::map::{Content, Layer, Tiles, Tileset};
use lutin_core::{IRect, IVec2, Map, Sheet, Tile, UVec2, uvec2};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use self::span::Span;
use crate::LoadError;
use crate::error::quoted;
use crate::limits::{Budget, Cost};
use crate::text::TextFile;
use crate::tiled::{FLAG_BITS, oriented};

/// The name of a layer that its file does not name.
const UNNAMED_LAYER: &str = "tiles";
/// What some spreadsheets write for `-`.
const UNICODE_MINUS: char = '−';

/// One or more layers of whole numbers, all of one size.
///
/// ```
/// # use lutin_core::*;
/// # use lutin_formats::*;
/// let matrix = Assets::memory([("level.csv", "0,0,0\n1,2,1\n")]).matrix("level.csv")?;
/// assert_eq!(matrix.get(0, ivec2(1, 1)), Some(2));
/// # Ok::<(), LoadError>(())
/// ```
#[derive(Clone)]
pub struct Matrix {
    name: FileName,
    file: TextFile,
    layers: Vec<Numbers>,
    /// Numbers in a row.
    width: usize,
    first_tile: u32,
    budget: Budget,
}

#[derive(Clone)]
struct Numbers {
    name: String,
    /// Row by row.
    values: Vec<i32>,
    /// The byte at which each row starts in the file.
    row_offsets: Vec<usize>,
}

impl Matrix {
    pub(crate) fn parse(name: FileName, file: TextFile, budget: Budget) -> Result<Self, LoadError> {
        let code = comments::blank(&file)?;
        let mut matrix = Self { name, file, layers: Vec::new(), width: 0, first_tile: 0, budget };
        if span::lines(&code).any(|line| line.text.trim() == "[header]") {
            flare::read(&code, &mut matrix)?;
        } else if code.contains(['{', '[']) {
            array::read(&code, &mut matrix)?;
        } else {
            table::read(&code, &mut matrix)?;
        }
        matrix.check_heights()?;
        Ok(matrix)
    }

    /// Columns and rows.
    pub fn size(&self) -> UVec2 {
        let height = self.layers.first().map_or(0, |layer| layer.row_offsets.len());
        uvec2(self.width as u32, height as u32)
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
        if !IRect::from_size(self.size()).contains(cell) {
            return None;
        }
        let layer = self.layers.get(layer)?;
        Some(layer.values[cell.y as usize * self.width + cell.x as usize])
    }

    /// Makes a map in which the number `first_tile` is the first frame of `kit`. A number from −1 to just below
    /// `first_tile` is an empty cell, and Tiled's flip bits apply. A Flare map's `collision` layer holds no tiles, so
    /// it is hidden.
    pub fn to_map(&self, kit: &Sheet, first_tile: u32) -> Result<Map, LoadError> {
        let cell_size = kit.frames().first().map_or(UVec2::ONE, |frame| frame.size());
        let mut map = Map::new(IRect::from_size(self.size()), cell_size);
        map.add_tileset(Tileset::new("kit", kit.frames().iter().cloned()));
        for numbers in &self.layers {
            let tiles = self.to_tiles(numbers, first_tile, kit.frames().len() as u32)?;
            let mut layer = Layer::new(&numbers.name, Content::Tiles(tiles));
            layer.visible = numbers.name != "collision";
            map.layers.push(layer);
        }
        Ok(map)
    }

    fn to_tiles(&self, numbers: &Numbers, first_tile: u32, tile_count: u32) -> Result<Tiles, LoadError> {
        let mut cells: Vec<Option<Tile>> = Vec::with_capacity(numbers.values.len());
        for (at, &number) in numbers.values.iter().enumerate() {
            let id = number as u32 & !FLAG_BITS;
            if number == -1 || id < first_tile {
                cells.push(None);
            } else if id - first_tile < tile_count {
                cells.push(Some(oriented(id - first_tile, number as u32)));
            } else {
                let column = at % self.width + 1;
                let last = i64::from(first_tile) + i64::from(tile_count) - 1;
                let cause =
                    format!("{number} in column {column} is no tile: they run from {first_tile} to {last}");
                return Err(self.error(numbers.row_offsets[at / self.width], cause));
            }
        }
        Ok(Tiles::from_rows(self.width as u32, cells))
    }

    fn start_layer(&mut self, name: &str) {
        self.layers.push(Numbers { name: name.to_owned(), values: Vec::new(), row_offsets: Vec::new() });
    }

    /// Adds a row to the last layer, unless it has no words.
    fn push_row(&mut self, words: &[Span]) -> Result<(), LoadError> {
        let Some(first) = words.first() else { return Ok(()) };
        let row: Vec<i32> = words.iter().map(|&word| self.number(word)).collect::<Result<_, _>>()?;
        if self.width != 0 && row.len() != self.width {
            let cause = format!("this row has {} numbers, but the first has {}", row.len(), self.width);
            return Err(self.error(first.offset, cause));
        }
        let spent = self.budget.spend(Cost::Cells, row.len() as u64);
        spent.map_err(|cause| self.file.place(first.offset).over_limit(cause))?;
        self.width = row.len();
        if let Some(layer) = self.layers.last_mut() {
            layer.values.extend(row);
            layer.row_offsets.push(first.offset);
        }
        Ok(())
    }

    fn number(&self, word: Span) -> Result<i32, LoadError> {
        if word.text.is_empty() {
            return Err(self.empty_cell(word.offset));
        }
        whole_number(word.text).ok_or_else(|| {
            self.error(word.offset, format!("{} is not a whole number that fits 32 bits", quoted(word.text)))
        })
    }

    fn check_heights(&self) -> Result<(), LoadError> {
        let height = self.size().y as usize;
        if height == 0 {
            return Err(self.error(0, "there are no numbers in it"));
        }
        for Numbers { name, row_offsets, .. } in &self.layers {
            if row_offsets.len() != height {
                let offset = row_offsets.first().copied().unwrap_or(self.file.text.len());
                let cause = format!(
                    "layer {} has {} rows, but the first has {height}",
                    quoted(name),
                    row_offsets.len()
                );
                return Err(self.error(offset, cause));
            }
        }
        Ok(())
    }

    fn empty_cell(&self, offset: usize) -> LoadError {
        self.error(offset, "a cell is empty; write a number, such as -1 for no tile")
    }

    fn error(&self, offset: usize, cause: impl ToString) -> LoadError {
        self.file.place(offset).invalid(cause)
    }
}

/// A matrix never changes, so its file's name is all of its saved form.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename = "Matrix")]
pub(crate) struct MatrixFile {
    pub file: FileName,
}

impl Recipe for MatrixFile {
    type Thing = Matrix;
}

impl Serialize for Matrix {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        MatrixFile { file: self.name.clone() }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Matrix {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        shelf::load(&MatrixFile::deserialize(deserializer)?)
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
    let number: i64 = if let Some(hex) = word.strip_prefix("0x").or_else(|| word.strip_prefix("0X")) {
        i64::from_str_radix(hex, 16).ok()?
    } else if let Some(digits) = word.strip_prefix(UNICODE_MINUS) {
        format!("-{digits}").parse().ok()?
    } else {
        word.parse().ok()?
    };
    // With Tiled's flip bits a number may need all 32, and then it wraps.
    let fits = (i64::from(i32::MIN)..=i64::from(u32::MAX)).contains(&number);
    if fits { Some(number as i32) } else { None }
}
