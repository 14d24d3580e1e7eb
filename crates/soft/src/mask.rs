//! A yes or a no for each pixel, packed so that 32 of a row are read or written at once.
//!
//! Plainly it is a grid of `bool`s. Each method says what it would be on one, and the test holds it to that.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::u32x8;
use lutin_core::{IVec2, UVec2};

/// Pixels across a strip, which is the bits in a word.
const STRIP_WIDTH: usize = 32;
/// One on the left, one that is partly used, and one on the right. [`Mask::add`] reads up to a strip past each side.
const EXTRA_STRIPS: usize = 3;

/// Words in a vector, which is the rows that are worked on at once.
const LANES: usize = 8;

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
    pub fn covers<S: Simd>(&self, simd: S, area: Area) -> bool {
        let mut gaps = u32x8::splat(simd, 0);
        let mut x = strip_start(area.left);
        while x < area.right {
            let words = &self.words[self.strip(x, area.top, area.rows)];
            gaps |= !set_in_all(simd, words) & area.columns_in_strip(x);
            x += STRIP_WIDTH as i32;
        }
        gaps.simd_eq(0).all_true()
    }

    /// Plainly: `self[pixel] |= other[pixel + offset]` for every pixel of the area.
    #[inline(always)]
    pub fn add<S: Simd>(&mut self, simd: S, area: Area, other: &Self, offset: IVec2) {
        let other_top = area.top + offset.y;
        for x in (strip_start(area.left)..area.right).step_by(STRIP_WIDTH) {
            let columns = area.columns_in_strip(x);
            // The 32 pixels of `other` that fall on this strip lie across two strips of its own.
            let other_x = x + offset.x;
            let left_words = &other.words[other.strip(other_x, other_top, area.rows)];
            let right_words = &other.words[other.strip(other_x + STRIP_WIDTH as i32, other_top, area.rows)];
            let skipped = other_x.rem_euclid(STRIP_WIDTH as i32) as u32;

            let strip = self.strip(x, area.top, area.rows);
            let words = &mut self.words[strip];
            let Some(last) = words.len().checked_sub(LANES) else {
                for ((word, &left), &right) in words.iter_mut().zip(left_words).zip(right_words) {
                    *word |= straddling(left, right, skipped) & columns;
                }
                continue;
            };
            let others = [left_words, right_words];
            // The last vector may overlap the one before, so it is read first and written last.
            let last_rows =
                load(simd, words, last) | (straddling_rows(simd, others, last, skipped) & columns);
            let mut row = 0;
            while row < last {
                let rows = load(simd, words, row) | (straddling_rows(simd, others, row, skipped) & columns);
                rows.store_slice(&mut words[row..row + LANES]);
                row += LANES;
            }
            last_rows.store_slice(&mut words[last..]);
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
fn straddling(left: u32, right: u32, skipped: u32) -> u32 {
    // `right << (32 − skipped)` is done in two steps, since a shift by 32 overflows.
    (left >> skipped) | (right << 1 << (31 - skipped))
}

/// The same for a vector of rows of two strips.
#[inline(always)]
fn straddling_rows<S: Simd>(simd: S, [left, right]: [&[u32]; 2], row: usize, skipped: u32) -> u32x8<S> {
    (load(simd, left, row) >> skipped) | (load(simd, right, row) << 1 << (31 - skipped))
}

/// A vector whose lanes all have a bit set only if the words all have.
#[inline(always)]
fn set_in_all<S: Simd>(simd: S, words: &[u32]) -> u32x8<S> {
    let Some(last) = words.len().checked_sub(LANES) else {
        return u32x8::splat(simd, words.iter().fold(u32::MAX, |so_far, word| so_far & word));
    };
    let mut so_far = load(simd, words, last);
    for rows in words.as_chunks::<LANES>().0 {
        so_far &= load(simd, rows, 0);
    }
    so_far
}

#[inline(always)]
fn load<S: Simd>(simd: S, words: &[u32], first: usize) -> u32x8<S> {
    u32x8::from_slice(simd, &words[first..first + LANES])
}

#[cfg(test)]
mod tests {
    use fearless_simd::dispatch;
    use lutin_core::{IRect, Rng, ivec2, uvec2};

    use super::*;
    use crate::vector::tests::levels;

    const WHOLE: IRect = IRect::new(0, 0, 100, 27);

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
            let opaque = Twins::random(&mut rng, [0.98, 0.998][round % 2]);
            let size = uvec2(rng.range(1..=WHOLE.size.x), rng.range(1..=WHOLE.size.y));
            let dest = somewhere(size, &mut rng);
            let offset = somewhere(size, &mut rng).min - dest.min;

            let level = *rng.pick(&levels()).unwrap();
            dispatch!(level, simd => covered.mask.add(simd, area(dest), &opaque.mask, offset));
            for pixel in dest.points() {
                covered.grid[index(pixel)] |= opaque.grid[index(pixel + offset)];
            }

            let single_pixels = WHOLE.points().map(|min| IRect { min, size: UVec2::ONE });
            for rect in single_pixels.chain([dest]) {
                let expected = rect.points().all(|pixel| covered.grid[index(pixel)]);
                let is_covered = dispatch!(level, simd => covered.mask.covers(simd, area(rect)));
                assert_eq!(is_covered, expected, "round {round}, {rect:?}");
            }
        }
    }
}
