//! A stable counting sort: linear in the number of sprites, and with no allocation once it is warm.

use super::list::Tag;
use crate::renderer::Quad;

#[derive(Debug, Default)]
pub(super) struct Sorter {
    unsorted: Vec<TaggedQuad>,
    /// For each key from the lowest up, where its next quad goes.
    next_indices: Vec<u32>,
}

#[derive(Debug)]
struct TaggedQuad {
    quad: Quad,
    tag: Tag,
}

impl Sorter {
    pub fn sort(&mut self, quads: &mut [Quad], tags: &mut [Tag], key: impl Fn(&Tag) -> i16) {
        if tags.is_sorted_by_key(&key) {
            return;
        }
        let mut lowest = i16::MAX;
        let mut highest = i16::MIN;
        for tag in tags.iter() {
            lowest = lowest.min(key(tag));
            highest = highest.max(key(tag));
        }
        let bucket = |tag: &Tag| usize::from(key(tag).abs_diff(lowest));

        // Count the quads of each key, then turn the counts into the index of each key's first quad.
        self.next_indices.clear();
        self.next_indices.resize(usize::from(highest.abs_diff(lowest)) + 1, 0);
        for tag in tags.iter() {
            self.next_indices[bucket(tag)] += 1;
        }
        let mut total = 0;
        for next in &mut self.next_indices {
            let count = *next;
            *next = total;
            total += count;
        }

        self.unsorted.clear();
        self.unsorted.extend(quads.iter().zip(tags.iter()).map(|(&quad, &tag)| TaggedQuad { quad, tag }));
        for TaggedQuad { quad, tag } in &self.unsorted {
            let next = &mut self.next_indices[bucket(tag)];
            quads[*next as usize] = *quad;
            tags[*next as usize] = *tag;
            *next += 1;
        }
    }
}
