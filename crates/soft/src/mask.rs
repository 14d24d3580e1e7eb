//! A yes or a no for each pixel, packed so that 32 of a row are read or written at once.
//!
//! Plainly it is a grid of `bool`s. Each method says what it would be on one, and the test holds it to that.

use std::ops::Range;

use lutin_core::{IVec2, UVec2};

/// Pixels across a strip, which is the bits in a word.
const STRIP_WIDTH: usize = 32;
/// One on the left, one that is partly used, and one on the right. [`Mask::add`] reads up to a strip past each side.
const EXTRA_STRIPS: usize = 3;

/// The area is cut into upright strips, and a word is one row of one strip, with its leftmost pixel in the lowest bit.
/// The words of a strip follow each other, so a sprite's rows are neighbours in memory.
#[derive(Debug, Default)]
pub(crate) struct Mask {
    words: Vec<u32>,
    /// In rows, which is the words in a strip.
    height: usize,
}

/// A part of a mask, in pixels. It is not empty.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Area {
    pub left: i32,
    /// One past the last column.
    pub right: i32,
    pub top: i32,
    pub rows: i32,
}

impl Mask {
    /// A mask of this size with nothing set.
    pub fn new(size: UVec2) -> Self {
        let mut mask = Self::default();
        mask.reset(size);
        mask
    }

    /// Gives it this size with nothing set, in the memory that it has.
    pub fn reset(&mut self, size: UVec2) {
        let strips = size.x as usize / STRIP_WIDTH + EXTRA_STRIPS;
        self.height = size.y as usize;
        self.words.clear();
        self.words.resize(strips * self.height, 0);
    }

    /// Plainly: `self[left + i, y] = is_set(row[i])` for each item of the row.
    pub fn set_row<T: Copy>(&mut self, left: usize, y: usize, row: &[T], is_set: impl Fn(T) -> bool) {
        let mut x = left;
        let mut rest = row;
        while !rest.is_empty() {
            let strip = x / STRIP_WIDTH + 1;
            let first_bit = x % STRIP_WIDTH;
            let room_in_strip = STRIP_WIDTH - first_bit;
            let (in_strip, after) = rest.split_at(rest.len().min(room_in_strip));
            // From the right, so that the leftmost item ends in the lowest bit.
            let new_bits = in_strip.iter().rev().fold(0, |bits, &item| (bits << 1) | u32::from(is_set(item)));
            let bit_for_each_item = u32::MAX >> (STRIP_WIDTH - in_strip.len());
            let word = &mut self.words[strip * self.height + y];
            let other_bits = *word & !(bit_for_each_item << first_bit);
            *word = other_bits | (new_bits << first_bit);
            x += in_strip.len();
            rest = after;
        }
    }

    /// Whether nothing is set.
    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.words.iter().all(|&word| word == 0)
    }

    /// Plainly: whether `self[pixel]` is set for every pixel of the area.
    #[inline(always)]
    pub fn covers(&self, area: Area) -> bool {
        let mut gaps = 0;
        let mut x = strip_start(area.left);
        while x < area.right {
            let words = &self.words[self.strip(x, area.top, area.rows)];
            let set_in_every_row = words.iter().fold(u32::MAX, |so_far, word| so_far & word);
            gaps |= !set_in_every_row & area.columns_in_strip(x);
            x += STRIP_WIDTH as i32;
        }
        gaps == 0
    }

    /// Plainly: `self[pixel] |= other[pixel + offset]` for every pixel of the area.
    #[inline(always)]
    pub fn add(&mut self, area: Area, other: &Self, offset: IVec2) {
        let other_top = area.top + offset.y;
        for x in (strip_start(area.left)..area.right).step_by(STRIP_WIDTH) {
            let columns = area.columns_in_strip(x);
            // The 32 pixels of `other` that fall on this strip lie across two strips of its own.
            let other_x = x + offset.x;
            let left_words = &other.words[other.strip(other_x, other_top, area.rows)];
            let right_words = &other.words[other.strip(other_x + STRIP_WIDTH as i32, other_top, area.rows)];
            let skipped = other_x.rem_euclid(STRIP_WIDTH as i32);

            let strip = self.strip(x, area.top, area.rows);
            for ((word, &left), &right) in self.words[strip].iter_mut().zip(left_words).zip(right_words) {
                *word |= straddling(left, right, skipped) & columns;
            }
        }
    }

    /// Where in `words` some rows of the strip that holds column `x` are. `x` may be in the spare strip on the left.
    #[inline(always)]
    fn strip(&self, x: i32, top: i32, rows: i32) -> Range<usize> {
        // `x ÷ 32`, rounded down.
        let strip = (x >> STRIP_WIDTH.ilog2()) + 1;
        let start = strip as usize * self.height + top as usize;
        start..start + rows as usize
    }
}

impl Area {
    /// A bit for each of the area's columns, in the strip that starts at column `x`.
    #[inline(always)]
    fn columns_in_strip(self, x: i32) -> u32 {
        let columns_before = (self.left - x).max(0);
        let columns_after = (x + STRIP_WIDTH as i32 - self.right).max(0);
        (u32::MAX << columns_before) & (u32::MAX >> columns_after)
    }
}

/// The first column of the strip that holds column `x`: `x` rounded down to a multiple of 32.
#[inline(always)]
fn strip_start(x: i32) -> i32 {
    x & !(STRIP_WIDTH as i32 - 1)
}

/// Of the 64 pixels in two words side by side, the 32 after the first `skipped`, which is from 0 to 31.
#[inline(always)]
fn straddling(left: u32, right: u32, skipped: i32) -> u32 {
    // `right << (32 − skipped)` is done in two steps, since a shift by 32 overflows.
    (left >> skipped) | (right << 1 << (31 - skipped))
}

#[cfg(test)]
mod tests {
    use lutin_core::{IRect, Rng, ivec2, uvec2};

    use super::*;

    const WHOLE: IRect = IRect::new(0, 0, 100, 4);

    /// A mask, and the grid of `bool`s that it stands for.
    struct Twins {
        mask: Mask,
        grid: Vec<bool>,
    }

    impl Twins {
        fn random(rng: &mut Rng, chance: f32) -> Self {
            let grid: Vec<bool> = WHOLE.points().map(|_| rng.chance(chance)).collect();
            let mut mask = Mask::new(WHOLE.size);
            // Each row is filled, and then written again in two parts, so that set bits are cleared and neighbours kept.
            for (y, row) in grid.chunks(WHOLE.size.x as usize).enumerate() {
                let split = rng.range(0..=WHOLE.size.x) as usize;
                mask.set_row(0, y, row, |_| true);
                mask.set_row(split, y, &row[split..], |is_set| is_set);
                mask.set_row(0, y, &row[..split], |is_set| is_set);
            }
            Self { mask, grid }
        }
    }

    fn index(pixel: IVec2) -> usize {
        (pixel.y * WHOLE.size.x as i32 + pixel.x) as usize
    }

    fn somewhere(size: UVec2, rng: &mut Rng) -> IRect {
        let room = (WHOLE.size - size).as_ivec2();
        IRect { min: ivec2(rng.range(0..=room.x), rng.range(0..=room.y)), size }
    }

    fn area(rect: IRect) -> Area {
        Area { left: rect.min.x, right: rect.max().x, top: rect.min.y, rows: rect.size.y as i32 }
    }

    #[test]
    fn a_mask_equals_a_grid_of_bools() {
        let mut rng = Rng::new(1);
        for round in 0..500 {
            let mut covered = Twins::random(&mut rng, 0.5);
            let opaque = Twins::random(&mut rng, 0.98);
            let size = uvec2(rng.range(1..=WHOLE.size.x), rng.range(1..=WHOLE.size.y));
            let dest = somewhere(size, &mut rng);
            let offset = somewhere(size, &mut rng).min - dest.min;

            covered.mask.add(area(dest), &opaque.mask, offset);
            for pixel in dest.points() {
                covered.grid[index(pixel)] |= opaque.grid[index(pixel + offset)];
            }

            let single_pixels = WHOLE.points().map(|min| IRect { min, size: UVec2::ONE });
            for rect in single_pixels.chain([dest]) {
                let expected = rect.points().all(|pixel| covered.grid[index(pixel)]);
                assert_eq!(covered.mask.covers(area(rect)), expected, "round {round}, {rect:?}");
            }
        }
    }
}
