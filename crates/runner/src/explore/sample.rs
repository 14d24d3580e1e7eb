//! An even sample of the moments at which tries ended.
//!
//! The archive has one moment for each situation. What a situation leaves out, such as a flag that is stuck, may show
//! only in these.

use super::archive::Moment;

const MOST_MOMENTS: usize = 2000;

pub(super) struct Sample<G> {
    pub moments: Vec<Moment<G>>,
    offers: u64,
    /// One offer in this many is taken.
    stride: u64,
}

impl<G> Sample<G> {
    pub fn new() -> Self {
        Self { moments: Vec::new(), offers: 0, stride: 1 }
    }

    pub fn offer(&mut self, moment: impl FnOnce() -> Moment<G>) {
        self.offers += 1;
        if self.offers.is_multiple_of(self.stride) {
            self.moments.push(moment());
        }
        if self.moments.len() == MOST_MOMENTS {
            self.moments = self.moments.drain(..).skip(1).step_by(2).collect();
            self.stride *= 2;
        }
    }
}
