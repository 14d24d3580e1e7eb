//! The cells that are yet to be tried, from the cheapest.
//!
//! Plainly it is a binary heap. But a search takes its totals in rising order and adds only ones that are a little
//! higher, so most can wait unsorted in buckets, each of which is sorted when its turn comes.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::STRAIGHT;

/// How many buckets there are. Each holds the totals within one step's least cost of each other.
const BUCKETS: u64 = 32;
/// A heap of fewer keys is fast enough, and a short search then allocates no buckets.
const SMALL_HEAP: usize = 32;

/// Keys with a lower total sort first.
pub(super) trait Key: Ord + Copy {
    fn total(self) -> u64;
}

pub(super) struct Queue<K> {
    /// The number of the bucket whose turn it is.
    current: u64,
    /// What is left of that bucket, with the least last.
    sorted: Vec<K>,
    /// The buckets after it, each at its number modulo `BUCKETS`.
    later: [Vec<K>; BUCKETS as usize],
    later_count: usize,
    /// Any keys that are in no bucket.
    heap: BinaryHeap<Reverse<K>>,
}

impl<K: Key> Queue<K> {
    pub fn new() -> Self {
        Self {
            current: 0,
            sorted: Vec::new(),
            later: Default::default(),
            later_count: 0,
            heap: BinaryHeap::new(),
        }
    }

    #[inline]
    pub fn push(&mut self, key: K) {
        let bucket = bucket_of(key);
        let has_bucket = bucket > self.current && bucket - self.current < BUCKETS;
        if has_bucket && (self.later_count > 0 || self.heap.len() >= SMALL_HEAP) {
            self.later[(bucket % BUCKETS) as usize].push(key);
            self.later_count += 1;
        } else {
            self.heap.push(Reverse(key));
        }
    }

    /// Takes the least key.
    #[inline]
    pub fn pop(&mut self) -> Option<K> {
        let least_in_heap = self.heap.peek().map(|&Reverse(key)| key);
        if self.sorted.is_empty() && least_in_heap.is_none_or(|key| bucket_of(key) > self.current) {
            self.go_on(least_in_heap.map(bucket_of));
        }
        match self.sorted.last() {
            Some(&sorted) if least_in_heap.is_none_or(|key| sorted <= key) => self.sorted.pop(),
            _ => self.heap.pop().map(|Reverse(key)| key),
        }
    }

    /// Gives the turn to the next bucket that has a key, there or in the heap.
    fn go_on(&mut self, heaps_bucket: Option<u64>) {
        if self.later_count == 0 {
            self.current = heaps_bucket.unwrap_or(self.current);
            return;
        }
        while self.sorted.is_empty() && Some(self.current) != heaps_bucket {
            self.current += 1;
            std::mem::swap(&mut self.sorted, &mut self.later[(self.current % BUCKETS) as usize]);
        }
        self.later_count -= self.sorted.len();
        self.sorted.sort_unstable_by(|a, b| b.cmp(a));
    }
}

#[inline]
fn bucket_of(key: impl Key) -> u64 {
    key.total() / STRAIGHT
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::Rng;

    impl Key for u64 {
        fn total(self) -> u64 {
            self
        }
    }

    #[test]
    fn keys_come_out_as_from_a_heap() {
        let mut rng = Rng::new(1);
        for spread in [500_u64, 6_000, 40_000, 5_000_000] {
            let (mut queue, mut heap) = (Queue::new(), BinaryHeap::new());
            let mut last = 0_u64;
            for round in 0..20_000 {
                let is_growing = round % 4000 < 1500;
                for _ in 0..rng.range(0..if is_growing { 5 } else { 2 }) {
                    let key = (last + rng.range(0..spread)).saturating_sub(100);
                    queue.push(key);
                    heap.push(Reverse(key));
                }
                let least = heap.pop().map(|Reverse(key)| key);
                assert_eq!(queue.pop(), least, "round {round} with a spread of {spread}");
                last = least.unwrap_or(last);
            }
        }
    }
}
