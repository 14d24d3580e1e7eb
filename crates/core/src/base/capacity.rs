//! The most that one value may hold, so that an absurd size gets a message rather than all of the machine's memory.
//!
//! Each limit is the largest power of two whose items fit in 8 GiB.

use std::fmt::Display;

use crate::base::UVec2;

/// How many of something one value may hold.
#[derive(Clone, Copy)]
pub(crate) struct Capacity {
    /// What holds them, with its article.
    holder: &'static str,
    /// What they are, in the plural.
    items: &'static str,
    pub most: u64,
}

impl Capacity {
    pub const IMAGE: Self = Self { holder: "an image", items: "pixels", most: 1 << 31 };
    pub const TILES: Self = Self { holder: "a grid", items: "cells", most: 1 << 31 };
    pub const FIELD: Self =
        Self { holder: "a flow field or a set of regions", items: "cells", most: 1 << 28 };
    pub const CLIP: Self = Self { holder: "a clip", items: "frames", most: 1 << 27 };
    pub const SHEET: Self = Self { holder: "a sheet", items: "frames", most: 1 << 26 };
    pub const TILESET: Self = Self { holder: "a tileset", ..Self::SHEET };
    pub const EMITTER: Self = Self { holder: "an emitter", items: "particles", most: 1 << 27 };

    /// Panics if a grid is over the limit, and else returns how many items it has.
    #[track_caller]
    pub fn check_grid(self, size: UVec2) -> u64 {
        let count = u64::from(size.x) * u64::from(size.y);
        if count > self.most {
            self.refuse(format_args!("{}×{}", size.x, size.y));
        }
        count
    }

    /// The same as an error, for a size that was read.
    pub fn allow_grid(self, size: UVec2) -> Result<(), String> {
        if u64::from(size.x) * u64::from(size.y) > self.most {
            return Err(self.refusal(format_args!("{}×{}", size.x, size.y)));
        }
        Ok(())
    }

    /// Makes room for a grid of items that each take `per_item` elements of `storage`, and returns how many elements
    /// that is. Panics if the grid is over the limit, or the machine has no such room.
    #[track_caller]
    pub fn reserve_grid<T>(self, storage: &mut Vec<T>, size: UVec2, per_item: u64) -> usize {
        let count = self.check_grid(size);
        let length = usize::try_from(count * per_item).unwrap_or(usize::MAX);
        if storage.try_reserve_exact(length - storage.len()).is_err() {
            panic!("{} of {}×{} {} does not fit in memory", self.holder, size.x, size.y, self.items);
        }
        length
    }

    /// Collects items, and panics if they are over the limit: at once if the iterator knows its length, as ranges
    /// and endless cycles do, and else on reaching the limit.
    #[track_caller]
    pub fn collect<T>(self, items: impl IntoIterator<Item = T>) -> Vec<T> {
        let mut items = items.into_iter();
        let (at_least, _) = items.size_hint();
        if at_least as u64 > self.most {
            self.refuse(format_args!("{at_least} or more"));
        }
        let collected: Vec<T> = items.by_ref().take(self.most as usize).collect();
        if collected.len() as u64 == self.most && items.next().is_some() {
            self.refuse(format_args!("{} or more", self.most + 1));
        }
        collected
    }

    /// The message for a size that is over the limit.
    pub fn refusal(self, size: impl Display) -> String {
        let Self { holder, items, most } = self;
        format!("{holder} of {size} {items} is too large: the limit is {most} {items}")
    }

    #[track_caller]
    fn refuse(self, size: impl Display) -> ! {
        panic!("{}", self.refusal(size))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::uvec2;

    const BOX: Capacity = Capacity { holder: "a box", items: "eggs", most: 6 };

    #[test]
    fn the_limit_itself_is_allowed() {
        assert_eq!(BOX.collect(0..6), [0, 1, 2, 3, 4, 5]);
        assert_eq!(BOX.reserve_grid(&mut Vec::<u8>::new(), uvec2(3, 2), 4), 24);
    }

    #[test]
    #[should_panic(expected = "a box of 7 or more eggs is too large: the limit is 6 eggs")]
    fn an_endless_iterator_that_hides_its_length_stops_at_the_limit() {
        BOX.collect(std::iter::from_fn(|| Some(0)));
    }
}
