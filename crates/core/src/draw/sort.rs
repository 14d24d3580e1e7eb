//! A stable counting sort: linear in the number of sprites, and with no allocation once it is warm.

use super::list::Item;

#[derive(Debug, Default)]
pub(super) struct Sorter {
    unsorted: Vec<Item>,
    starts: Vec<u32>,
}

impl Sorter {
    pub fn sort(&mut self, items: &mut [Item], key: impl Fn(&Item) -> i16) {
        if items.is_sorted_by_key(&key) {
            return;
        }
        let (low, high) =
            items.iter().map(&key).fold((i16::MAX, i16::MIN), |(low, high), k| (low.min(k), high.max(k)));
        let bucket = |item: &Item| usize::from(key(item).abs_diff(low));
        self.starts.clear();
        self.starts.resize(usize::from(high.abs_diff(low)) + 1, 0);
        for item in items.iter() {
            self.starts[bucket(item)] += 1;
        }
        let mut total = 0;
        for start in &mut self.starts {
            total += std::mem::replace(start, total);
        }
        self.unsorted.clear();
        self.unsorted.extend_from_slice(items);
        for item in &self.unsorted {
            let place = &mut self.starts[bucket(item)];
            items[*place as usize] = *item;
            *place += 1;
        }
    }
}
