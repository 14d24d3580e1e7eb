//! Sorting quads into level bands of the target. Each band is drawn whole while it is in the cache, rather than every
//! quad reaching across all of memory.

use std::hint::select_unpredictable;

use lutin_core::render::{Pass, Quad};
use lutin_core::{IRect, Rect};

/// The most bytes in a band: it should fit a core's second-level cache, but thinner bands cut more quads in two.
const BAND_BYTES: u32 = 512 * 1024;

#[derive(Debug, Default)]
pub(crate) struct Bands {
    /// A band is 2 to this power rows high.
    shift: u32,
    /// For each quad, its first band and one past its last.
    spans: Vec<(u16, u16)>,
    /// Where each band's entries end.
    ends: Vec<u32>,
    /// Band after band.
    entries: Vec<Entry>,
}

/// The number of a batch, and of a quad in the pass.
pub(crate) type Entry = (u32, u32);

impl Bands {
    pub fn sort(&mut self, pass: &Pass) {
        let shift = (BAND_BYTES / 4 / pass.size.x.max(1)).clamp(16, 512).ilog2();
        let count = pass.size.y.div_ceil(1 << shift) as usize;
        self.shift = shift;
        self.spans.clear();
        // First each band's change in its number of quads from the band before, with spare room past the last.
        self.ends.clear();
        self.ends.resize(count + 2, 0);
        for batch in pass.batches {
            let clip = batch.clip.intersection(IRect::from_size(pass.size)).as_rect();
            self.spans.extend(pass.quads[batch.quads.clone()].iter().map(|quad| {
                let area = if quad.rotation == 0.0 { quad.dest } else { turned_area(quad) };
                let (top, bottom) = (area.min.y.max(clip.min.y), area.max().y.min(clip.max().y));
                if top < bottom {
                    (top as u16 >> shift, ((bottom - 1.0) as u16 >> shift) + 1)
                } else {
                    (0, 0)
                }
            }));
        }
        for &(first, end) in &self.spans {
            self.ends[usize::from(first)] = self.ends[usize::from(first)].wrapping_add(1);
            self.ends[usize::from(end)] = self.ends[usize::from(end)].wrapping_sub(1);
        }
        let (mut in_band, mut total) = (0_u32, 0);
        for start in &mut self.ends {
            in_band = in_band.wrapping_add(std::mem::replace(start, total));
            total += in_band;
        }
        // Room for every quad to cross an edge, so that sprites do not make it grow as they move.
        self.entries.reserve((2 * self.spans.len()).saturating_sub(self.entries.len()));
        self.entries.resize(total as usize + 1, (0, 0));
        let mut spans = self.spans.iter();
        for (number, batch) in (0..).zip(pass.batches) {
            for (quad, &(first, end)) in batch.quads.clone().zip(&mut spans) {
                // Whether a quad reaches a second band cannot be predicted, so if not it is written to a spare entry.
                let mut add = |band: usize| {
                    let is_in = band < end.into();
                    self.entries[select_unpredictable(is_in, self.ends[band], total) as usize] =
                        (number, quad as u32);
                    self.ends[band] += u32::from(is_in);
                };
                add(first.into());
                add(usize::from(first) + 1);
                (usize::from(first) + 2..end.into()).for_each(add);
            }
        }
        self.ends.truncate(count);
    }

    /// Each band's area, with its quads in order.
    pub fn iter_mut(&mut self, pass: &Pass) -> impl Iterator<Item = (IRect, &mut [Entry])> {
        let (shift, mut rest) = (self.shift, &mut self.entries[..]);
        let whole = IRect::from_size(pass.size);
        let starts = std::iter::once(&0).chain(&self.ends);
        (0..).zip(starts.zip(&self.ends)).map(move |(band, (&start, &end))| {
            let area = IRect::new(0, band << shift, whole.size.x, 1 << shift).intersection(whole);
            (area, rest.split_off_mut(..(end - start) as usize).unwrap_or_default())
        })
    }
}

#[cold]
fn turned_area(quad: &Quad) -> Rect {
    Rect::around(quad.corners()).round_out().as_rect()
}
