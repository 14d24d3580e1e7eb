//! LDtk's auto-layer rules: which tiles a cell gets, given the values around it.
//!
//! What a cell gets depends on the cells near it and on its own position alone, so one cell can be auto-tiled again
//! without the others. The results are the editor's to the bit, its random choices included.

mod chance;
mod gradients;
mod run;

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

pub use self::chance::Noise;
use self::chance::roll;
use super::stacks::{LaidTile, Order};
use crate::base::{Flip, IVec2, ivec2};
use crate::map::{Tile, Tiles};

/// The rules of one layer in one level.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rules {
    /// The layer whose values they read, which may be their own.
    pub source: String,
    /// A layer under whose tiles they lay nothing.
    pub blocker: Option<String>,
    /// What makes this level's random choices its own.
    pub seed: i64,
    /// Whether each mirror image of a rule makes its own random choices, as since LDtk 1.3.4.
    pub seeds_flips: bool,
    /// Those that apply, from the topmost.
    pub list: Vec<Rule>,
}

/// What to look for around a cell, and what to lay there.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rule {
    /// The editor's number for it, which is part of its seed.
    pub id: i64,
    /// What has to be true.
    pub tests: Vec<Test>,
    /// What a test finds beyond the edge of the level.
    pub outside: Outside,
    /// The mirror images that are tried, the plain one first.
    pub flips: Vec<Flip>,
    /// Whether each image that fits is laid, or only the first.
    pub lays_every_flip: bool,
    /// The cells that it is tried on.
    pub spacing: Spacing,
    /// The share of the cells that fit which get tiles, from 0 to 1.
    pub chance: f64,
    /// Patches outside which it lays nothing.
    pub noise: Option<Noise>,
    /// Sets of tiles, of which one is laid.
    pub choices: Vec<Vec<Part>>,
    /// Pixels by which they are moved sideways, of which one is picked.
    pub shift_x: RangeInclusive<i32>,
    /// Pixels by which they are moved down, of which one is picked.
    pub shift_y: RangeInclusive<i32>,
    /// From 0 for unseen to 255.
    pub alpha: u8,
}

/// What one cell near the matched one has to be, or must not be.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Test {
    /// In cells.
    pub offset: IVec2,
    /// The values that are looked for; `None` for any value.
    pub values: Option<Vec<Tile>>,
    /// Whether one of them has to be there, or none.
    pub is_wanted: bool,
}

/// What a test finds beyond the edge of the level.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outside {
    /// The rule does not fit.
    Fails,
    /// This value, or none.
    Holds(Option<Tile>),
}

/// Every so many columns and rows.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Spacing {
    /// In cells, at least 1.
    pub step: IVec2,
    /// The first column and row.
    pub start: IVec2,
    /// Which lines are staggered.
    pub checker: Checker,
}

/// Which lines of a [`Spacing`] are moved by a cell.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Checker {
    /// Neither rows nor columns.
    None,
    /// Every other row.
    Rows,
    /// Every other column.
    Columns,
}

/// One tile of those that a rule lays at once.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Part {
    /// Unflipped.
    pub tile: Tile,
    /// Pixels from the matched cell.
    pub offset: IVec2,
    /// Whether later rules leave the matched cell alone once this is laid.
    pub is_final: bool,
}

/// A cell that rules are tried on.
#[derive(Clone, Copy)]
struct Site {
    cell: IVec2,
    /// The cell, counted row by row.
    number: u32,
    /// Its top-left corner in pixels.
    corner: IVec2,
}

impl Rules {
    /// Calls `lay` with each tile that the rules give a cell.
    fn visit_tiles(&self, values: &Tiles, site: Site, lay: &mut impl FnMut(LaidTile)) {
        for (rule, rank) in self.list.iter().zip((0..self.list.len() as u32).rev()) {
            if rule.choices.is_empty() || !rule.spacing.includes(site.cell) {
                continue;
            }
            let mut fitting =
                rule.flips.iter().filter(|&&flip| rule.fits(values, site.cell, flip)).peekable();
            if fitting.peek().is_none() || !rule.is_lucky(self.seed, site.cell) {
                continue;
            }
            let mut order = Order { rule: rank, cell: site.number, part: 0 };
            let mut is_done = false;
            for &flip in fitting.take(if rule.lays_every_flip { usize::MAX } else { 1 }) {
                let (parts, shift) = self.choose(rule, site.cell, flip);
                for part in parts {
                    let offset = mirrored(part.offset.saturating_add(shift), flip);
                    let position = site.corner.saturating_add(offset);
                    lay(LaidTile { tile: part.tile.with_flip(flip), position, alpha: rule.alpha, order });
                    order.part += 1;
                    is_done |= part.is_final;
                }
            }
            if is_done {
                return;
            }
        }
    }

    /// The tiles that a rule lays in a cell, and the pixels by which they are moved.
    fn choose<'r>(&self, rule: &'r Rule, cell: IVec2, flip: Flip) -> (&'r [Part], IVec2) {
        let seed = self.seed.wrapping_add(rule.id);
        let flip_bits = i64::from(flip.x) + 2 * i64::from(flip.y);
        let flip_seed = if self.seeds_flips { seed.wrapping_add(flip_bits) } else { seed };
        let pick = |seed: i64, range: &RangeInclusive<i32>| {
            let count = range.start().abs_diff(*range.end()).saturating_add(1);
            range.start().saturating_add_unsigned(roll(seed, cell, count))
        };
        let choice = roll(flip_seed, cell, rule.choices.len() as u32);
        let shift = ivec2(pick(flip_seed, &rule.shift_x), pick(seed.wrapping_add(1), &rule.shift_y));
        (&rule.choices[choice as usize], shift)
    }

    /// The most cells by which a test looks away from the matched one.
    fn sight(&self) -> u32 {
        let tests = self.list.iter().flat_map(|rule| &rule.tests);
        tests.map(|test| longer_side(test.offset)).max().unwrap_or(0)
    }

    /// The most pixels by which a tile is laid away from the matched cell.
    fn throw(&self) -> u32 {
        self.list.iter().map(Rule::throw).max().unwrap_or(0)
    }
}

impl Rule {
    fn fits(&self, values: &Tiles, cell: IVec2, flip: Flip) -> bool {
        self.tests.iter().all(|test| {
            let tested = cell.saturating_add(mirrored(test.offset, flip));
            let found = match self.outside {
                _ if values.bounds().contains(tested) => values.get(tested),
                Outside::Holds(value) => value,
                Outside::Fails => return false,
            };
            let is_there =
                found.is_some_and(|found| test.values.as_ref().is_none_or(|all| all.contains(&found)));
            is_there == test.is_wanted
        })
    }

    fn is_lucky(&self, layer_seed: i64, cell: IVec2) -> bool {
        let percent = f64::from(roll(layer_seed.wrapping_add(self.id), cell, 100));
        percent < self.chance * 100.0 && self.noise.is_none_or(|noise| noise.at(layer_seed, cell) >= 0.0)
    }

    fn throw(&self) -> u32 {
        let furthest_part = self.choices.iter().flatten().map(|part| longer_side(part.offset)).max();
        let least_shift = ivec2(*self.shift_x.start(), *self.shift_y.start());
        let most_shift = ivec2(*self.shift_x.end(), *self.shift_y.end());
        let furthest_shift = longer_side(least_shift).max(longer_side(most_shift));
        furthest_part.unwrap_or(0).saturating_add(furthest_shift)
    }
}

impl Spacing {
    fn includes(self, cell: IVec2) -> bool {
        if self.step == IVec2::ONE {
            return true;
        }
        let step = self.step.max(IVec2::ONE);
        let mut counted = cell.saturating_sub(self.start);
        match self.checker {
            Checker::None => {}
            Checker::Rows => counted.x = cell.x + cell.y / step.y % 2,
            Checker::Columns => counted.y = cell.y + cell.x / step.x % 2,
        }
        counted.x % step.x == 0 && counted.y % step.y == 0
    }
}

fn mirrored(offset: IVec2, flip: Flip) -> IVec2 {
    let mirror = |length: i32, is_flipped: bool| if is_flipped { length.saturating_neg() } else { length };
    ivec2(mirror(offset.x, flip.x), mirror(offset.y, flip.y))
}

fn longer_side(offset: IVec2) -> u32 {
    offset.x.unsigned_abs().max(offset.y.unsigned_abs())
}
