//! The edges of many boxes, laid out so that four boxes are tested at a time.

use std::ops::Range;

use glam::Vec4;

use crate::base::{Rect, Vec2};

const LANES: usize = 4;

/// A list for each side, in the order of a grid's slots. Each has room to read four numbers from just past its last.
#[derive(Clone, Debug, Default)]
pub(super) struct Edges {
    lefts: Vec<f32>,
    tops: Vec<f32>,
    rights: Vec<f32>,
    bottoms: Vec<f32>,
    /// Each box's index, which is rounded beyond 2²⁴.
    indices: Vec<f32>,
}

impl Edges {
    /// `indices` has the index among `boxes` of the box in each slot.
    pub fn fill(&mut self, boxes: &[Rect], indices: &[u32]) {
        let Self { lefts, tops, rights, bottoms, indices: rounded } = self;
        for list in [&mut *lefts, tops, rights, bottoms, rounded] {
            list.resize(indices.len() + LANES, 0.0);
        }
        for (slot, &index) in indices.iter().enumerate() {
            let area = boxes[index as usize];
            [lefts[slot], tops[slot]] = area.min.to_array();
            [rights[slot], bottoms[slot]] = area.max().to_array();
            rounded[slot] = index as f32;
        }
    }

    /// Calls `visit` with each slot of a run whose box overlaps the area between two corners, but for those whose index is
    /// clearly below `least_index`.
    #[inline(always)]
    pub fn visit_overlapping(
        &self,
        run: Range<usize>,
        min: Vec2,
        max: Vec2,
        least_index: f32,
        mut visit: impl FnMut(usize),
    ) {
        // Most runs are short or empty, and to test four slots of any run costs less than a guess at its length that fails.
        let mut first = run.start;
        loop {
            let four = |list: &[f32]| Vec4::from_slice(&list[first..first + LANES]);
            let across =
                four(&self.lefts).cmplt(Vec4::splat(max.x)) & four(&self.rights).cmpgt(Vec4::splat(min.x));
            let down =
                four(&self.tops).cmplt(Vec4::splat(max.y)) & four(&self.bottoms).cmpgt(Vec4::splat(min.y));
            let is_wanted = four(&self.indices).cmpge(Vec4::splat(least_index));
            let in_run = (1 << (run.end - first).min(LANES)) - 1;
            let mut hits = (across & down & is_wanted).bitmask() & in_run;
            while hits != 0 {
                visit(first + hits.trailing_zeros() as usize);
                hits &= hits - 1;
            }
            first += LANES;
            if first >= run.end {
                break;
            }
        }
    }
}
