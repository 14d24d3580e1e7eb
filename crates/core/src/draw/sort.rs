//! A stable counting sort: linear in the number of sprites, and with no allocation once it is warm.

use super::list::Tag;
use crate::render::Quad;

#[derive(Debug, Default)]
pub(super) struct Sorter {
    unsorted: Vec<(Quad, Tag)>,
    starts: Vec<u32>,
}

impl Sorter {
    pub fn sort(&mut self, quads: &mut [Quad], tags: &mut [Tag], key: impl Fn(&Tag) -> i16) {
        if tags.is_sorted_by_key(&key) {
            return;
        }
        let (low, high) =
            tags.iter().map(&key).fold((i16::MAX, i16::MIN), |(low, high), k| (low.min(k), high.max(k)));
        let bucket = |tag: &Tag| usize::from(key(tag).abs_diff(low));
        self.starts.clear();
        self.starts.resize(usize::from(high.abs_diff(low)) + 1, 0);
        for tag in tags.iter() {
            self.starts[bucket(tag)] += 1;
        }
        let mut total = 0;
        for start in &mut self.starts {
            total += std::mem::replace(start, total);
        }
        self.unsorted.clear();
        self.unsorted.extend(quads.iter().copied().zip(tags.iter().copied()));
        for (quad, tag) in &self.unsorted {
            let place = &mut self.starts[bucket(tag)];
            (quads[*place as usize], tags[*place as usize]) = (*quad, *tag);
            *place += 1;
        }
    }
}
