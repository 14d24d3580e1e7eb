//! The fast marching method: a wave spreads from the goals, and each cell notes how far it had come.
//!
//! A search from neighbour to neighbour would give only eight directions. Here a cell's distance comes from two neighbours at
//! once, one beside it and one above or below, as if a straight front had passed through both.

use std::hint::select_unpredictable;

use glam::{Vec4, Vec4Swizzles};

use crate::base::Vec2;
use crate::collision::floor_to_ints;
use crate::crowd::ground::Ground;
use crate::crowd::square_roots;

/// Cells wait in buckets, each for distances within this part of a cell's shorter side. Cells that are so nearly level tell
/// each other little, so a bucket needs no sorting.
const BUCKET_WIDTH: f32 = 0.25;
/// Cells that are very long for their width get wider buckets, so that a step spans no more than this many.
const MOST_BUCKETS_PER_STEP: f32 = 64.0;

/// The memory of the wave, which is kept from one spread to the next.
#[derive(Clone, Debug, Default)]
pub(super) struct Front {
    /// For each place, whether it is open and the wave is yet to pass it.
    is_ahead: Vec<bool>,
    /// The places that the wave will pass next. The buckets are used in a ring, whose length is a power of two.
    buckets: Vec<Vec<u32>>,
    buckets_per_pixel: f32,
    /// What each place of the bucket whose turn it is brings to its neighbours.
    arrivals: Vec<Vec4>,
}

/// The cells' size in pixels, for a step up, down, left and right.
#[derive(Clone, Copy)]
struct Spacing {
    along: Vec4,
    across: Vec4,
    diagonal_squared: f32,
}

impl Front {
    /// Gives a distance to each place that can be reached from the sources. Those have theirs, and the rest are infinite.
    pub fn spread(&mut self, ground: &Ground, sources: &[usize], distances: &mut [f32]) {
        let spacing = Spacing::new(ground.cell_size.as_vec2());
        self.reset(ground, sources.iter().map(|&place| distances[place]).fold(0.0, f32::max));
        let ring = self.buckets.len() - 1;
        for &place in sources {
            self.buckets[(distances[place] * self.buckets_per_pixel) as usize].push(place as u32);
        }

        let stride = ground.stride();
        let mut turn = 0;
        let mut last_turn = ring;
        while turn <= last_turn {
            let mut passing = std::mem::take(&mut self.buckets[turn & ring]);
            keep_first_visits(&mut passing, &mut self.is_ahead);
            // All are worked out before any is stored, so that the processor need not wait for one to start the next.
            self.arrivals.clear();
            self.arrivals
                .extend(passing.iter().map(|&place| spacing.arrivals(distances, place as usize, stride)));
            for (index, &place) in passing.iter().enumerate() {
                self.reach_neighbours(place as usize, self.arrivals[index], stride, turn, distances);
                last_turn = turn + ring;
            }
            passing.clear();
            self.buckets[turn & ring] = passing;
            turn += 1;
        }
    }

    /// Queues those neighbours of a place to which the wave has found a shorter way.
    #[inline(always)]
    fn reach_neighbours(
        &mut self,
        place: usize,
        arrivals: Vec4,
        stride: usize,
        turn: usize,
        distances: &mut [f32],
    ) {
        let ring = self.buckets.len() - 1;
        let waits = (arrivals * self.buckets_per_pixel - turn as i32 as f32)
            .max(Vec4::ONE)
            .min(Vec4::splat(ring as i32 as f32));
        let waits = floor_to_ints(waits);
        let arrivals = arrivals.to_array();
        for (side, next) in [place - stride, place + stride, place - 1, place + 1].into_iter().enumerate() {
            // Whether a step gains is as good as random, so it is taken with no branch, and then undone if it does not.
            let [arrival, known] = [arrivals[side], distances[next]].map(f32::to_bits);
            let is_shorter = self.is_ahead[next] & (arrival < known);
            distances[next] = f32::from_bits(select_unpredictable(is_shorter, arrival, known));
            let bucket = &mut self.buckets[(turn + waits[side] as usize) & ring];
            bucket.push(next as u32);
            bucket.truncate(bucket.len() - usize::from(!is_shorter));
        }
    }

    fn reset(&mut self, ground: &Ground, farthest_source: f32) {
        let size = ground.cell_size.as_vec2();
        let width = (size.min_element() * BUCKET_WIDTH).max(size.max_element() / MOST_BUCKETS_PER_STEP);
        let longest_wait = (farthest_source.max(size.max_element()) / width) as usize;
        self.buckets.resize((longest_wait + 3).next_power_of_two(), Vec::new());
        self.buckets_per_pixel = width.recip();
        self.is_ahead.clone_from(&ground.is_open);
    }
}

/// Drops the places that the wave has passed, and marks the rest as passed. A place is queued again whenever a shorter way
/// to it is found.
fn keep_first_visits(places: &mut Vec<u32>, is_ahead: &mut [bool]) {
    let mut kept = 0;
    for index in 0..places.len() {
        let place = places[index];
        places[kept] = place;
        kept += usize::from(std::mem::take(&mut is_ahead[place as usize]));
    }
    places.truncate(kept);
}

impl Spacing {
    fn new(size: Vec2) -> Self {
        let along = Vec4::new(size.y, size.y, size.x, size.x);
        Self { along, across: along.zwxy(), diagonal_squared: size.length_squared() }
    }

    /// The distances that the wave brings from a place to its neighbours above, below, to the left and to the right.
    #[inline(always)]
    fn arrivals(self, distances: &[f32], place: usize, stride: usize) -> Vec4 {
        let [above, below] = [place - stride, place + stride];
        let [top_left, top_right, bottom_left, bottom_right] =
            [above - 1, above + 1, below - 1, below + 1].map(|at| distances[at]);
        // The lesser distance of the two cells that flank each neighbour.
        let flank = Vec4::new(top_left, bottom_left, top_left, top_right).min(Vec4::new(
            top_right,
            bottom_right,
            bottom_left,
            bottom_right,
        ));
        let here = distances[place];
        let along_one_axis = (here + self.along).min(flank + self.across);

        // It solves ((d − here) / along)² + ((d − flank) / across)² = 1.
        let lead = here - flank;
        let root = square_roots((self.diagonal_squared - lead * lead).max(Vec4::ZERO));
        let weighted = here * self.across * self.across + flank * self.along * self.along;
        let slanted = (weighted + self.along * self.across * root) * self.diagonal_squared.recip();
        Vec4::select(along_one_axis.cmple(flank.max(Vec4::splat(here))), along_one_axis, slanted)
    }
}
