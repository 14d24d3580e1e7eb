//! Sorting quads into level bands of the target. Each band is drawn whole while it is in the cache, rather than every
//! quad reaching across all of memory.

use lutin_core::render::Pass;
use lutin_core::{IRect, Rect};

/// The most bytes in a band: well inside a core's second-level cache.
const BAND_BYTES: u32 = 256 * 1024;

#[derive(Debug, Default)]
pub(crate) struct Bands {
    /// A band is 2 to this power rows high.
    shift: u32,
    /// For each quad, its first band and one past its last.
    spans: Vec<(u16, u16)>,
    /// Where each band's entries end.
    ends: Vec<u32>,
    /// A batch and a quad, band after band.
    entries: Vec<(u32, u32)>,
}

impl Bands {
    pub fn sort(&mut self, pass: &Pass) {
        self.shift = (BAND_BYTES / 4 / pass.size.x.max(1)).max(16).ilog2();
        self.spans.clear();
        self.ends.clear();
        self.ends.resize(pass.size.y.div_ceil(1 << self.shift) as usize, 0);
        for batch in pass.batches {
            let clip = batch.clip.intersection(IRect::from_size(pass.size));
            self.spans.extend(pass.quads[batch.quads.clone()].iter().map(|quad| {
                let area = if quad.rotation == 0.0 {
                    quad.dest
                } else {
                    Rect::around(quad.corners()).round_out().as_rect()
                };
                let (top, bottom) =
                    ((area.min.y as i32).max(clip.min.y), (area.max().y as i32).min(clip.max().y));
                let span = if top < bottom {
                    ((top >> self.shift) as u16, ((bottom - 1) >> self.shift) as u16 + 1)
                } else {
                    (0, 0)
                };
                self.ends[span.0.into()..span.1.into()].iter_mut().for_each(|count| *count += 1);
                span
            }));
        }
        let mut total = 0;
        for end in &mut self.ends {
            total += std::mem::replace(end, total);
        }
        // Room for every quad to cross an edge, so that sprites do not make it grow as they move.
        self.entries.reserve((2 * self.spans.len()).saturating_sub(self.entries.len()));
        self.entries.resize(total as usize, (0, 0));
        let mut spans = self.spans.iter();
        for (number, batch) in (0..).zip(pass.batches) {
            for (quad, span) in batch.quads.clone().zip(&mut spans) {
                for end in &mut self.ends[span.0.into()..span.1.into()] {
                    self.entries[*end as usize] = (number, quad as u32);
                    *end += 1;
                }
            }
        }
    }

    /// Each band's area, with the batch and the number of each quad in it, in order.
    pub fn iter(&self, pass: &Pass) -> impl Iterator<Item = (IRect, &[(u32, u32)])> {
        let whole = IRect::from_size(pass.size);
        let starts = std::iter::once(&0).chain(&self.ends);
        (0..).zip(starts.zip(&self.ends)).map(move |(band, (&start, &end))| {
            let area = IRect::new(0, band << self.shift, whole.size.x, 1 << self.shift).intersection(whole);
            (area, &self.entries[start as usize..end as usize])
        })
    }
}
