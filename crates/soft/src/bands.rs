//! Sorting quads into level bands of the target. Each band is drawn whole while it is in the cache, rather than every
//! quad reaching across all of memory.
//!
//! Plainly: for each band, list in order the quads that reach into it. Here that is a counting sort into one array, so
//! that a steady frame allocates nothing.

use std::hint::select_unpredictable;

use lutin_core::render::{Pass, Pixel, Quad};
use lutin_core::{IRect, Rect};

use crate::rows::Rows;
use crate::triangle;

/// The most bytes in a band: it should fit a core's second-level cache, but thinner bands cut more quads in two.
const BAND_BYTES: u32 = 512 * 1024;
/// The bounds of a band's height, whatever the target's width.
const LEAST_ROWS: u32 = 16;
const MOST_ROWS: u32 = 512;
/// With at least this many bands for each thread, none waits long for the last band to be done.
const BANDS_FOR_A_THREAD: u32 = 6;
/// Counters past the last band's, where a span may end and where `place_entries` looks for a second band.
const SPARE_COUNTERS: usize = 2;

#[derive(Debug, Default)]
pub(crate) struct Bands {
    /// A band is 2 to this power rows high, so `row >> height_log2` is the row's band.
    height_log2: u32,
    /// One for each quad, in the order of drawing.
    spans: Vec<Span>,
    /// For each band, where in `entries` its next entry goes. After sorting, that is where its entries end.
    cursors: Vec<u32>,
    /// Band after band.
    entries: Vec<Entry>,
}

/// A quad to draw, or a triangle if its batch has those, by its index in the pass.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Entry {
    pub batch: u32,
    pub quad: u32,
}

/// Some whole rows of the target, and the quads that reach into them, in order.
pub(crate) struct Band<'a> {
    pub area: IRect,
    pub entries: &'a mut [Entry],
    pub target: Rows<'a>,
}

/// The bands that a quad reaches into.
#[derive(Clone, Copy, Debug)]
struct Span {
    first: u16,
    /// One past the last.
    end: u16,
}

impl Bands {
    /// `threads` is how many will draw the bands.
    pub fn sort(&mut self, pass: &Pass, threads: usize) {
        let rows_that_fit = BAND_BYTES / size_of::<Pixel>() as u32 / pass.size.x.max(1);
        let least_bands = if threads > 1 { threads as u32 * BANDS_FOR_A_THREAD } else { 0 };
        let rows_to_share = pass.size.y.checked_div(least_bands).unwrap_or(MOST_ROWS);
        self.height_log2 = rows_that_fit.min(rows_to_share).clamp(LEAST_ROWS, MOST_ROWS).ilog2();
        let band_count = pass.size.y.div_ceil(1 << self.height_log2) as usize;

        self.find_spans(pass);
        let entry_count = self.find_starts(band_count);
        self.place_entries(pass, entry_count);
        self.cursors.truncate(band_count);
    }

    fn find_spans(&mut self, pass: &Pass) {
        let height_log2 = self.height_log2;
        self.spans.clear();
        for batch in pass.batches {
            let clip = batch.clip.intersection(IRect::from_size(pass.size)).as_rect();
            let quads = &pass.quads[batch.quads.clone()];
            self.spans.extend(quads.iter().map(|quad| Span::of(quad, clip, height_log2)));
            let triangles = pass.triangles[batch.triangles.clone()].iter();
            let areas = triangles.map(|corners| triangle::bounds(corners).round_out().as_rect());
            self.spans.extend(areas.map(|area| Span::of_area(area, clip, height_log2)));
        }
    }

    /// Sets each band's cursor to the number of entries in the bands above it. Returns the number in all bands.
    fn find_starts(&mut self, band_count: usize) -> u32 {
        // Rather than count a quad in each of its bands, note +1 where it starts and −1 where it ends. The cursors
        // hold those changes for a moment, wrapping below zero.
        self.cursors.clear();
        self.cursors.resize(band_count + SPARE_COUNTERS, 0);
        for span in &self.spans {
            let first = usize::from(span.first);
            let end = usize::from(span.end);
            self.cursors[first] = self.cursors[first].wrapping_add(1);
            self.cursors[end] = self.cursors[end].wrapping_sub(1);
        }

        let mut quads_in_band = 0_u32;
        let mut total = 0;
        for cursor in &mut self.cursors {
            let change = *cursor;
            quads_in_band = quads_in_band.wrapping_add(change);
            *cursor = total;
            total += quads_in_band;
        }
        total
    }

    /// Plainly: for each band of each quad's span, write an entry at the band's cursor and move that on.
    ///
    /// Whether a quad reaches a second band cannot be predicted. So there is no branch on it: two entries are always
    /// written, and one that is not wanted goes to a spare slot after the last.
    fn place_entries(&mut self, pass: &Pass, entry_count: u32) {
        // Room for every quad to cross an edge, so that sprites do not make it grow as they move.
        self.entries.reserve((2 * self.spans.len()).saturating_sub(self.entries.len()));
        let spare = entry_count;
        self.entries.resize(spare as usize + 1, Entry::default());

        let mut spans = self.spans.iter();
        for (batch_number, batch) in (0..).zip(pass.batches) {
            let indices =
                if batch.triangles.is_empty() { batch.quads.clone() } else { batch.triangles.clone() };
            for (quad, span) in indices.zip(&mut spans) {
                let entry = Entry { batch: batch_number, quad: quad as u32 };
                let first = usize::from(span.first);
                let end = usize::from(span.end);
                let mut add_to = |band: usize| {
                    let is_wanted = band < end;
                    let index = select_unpredictable(is_wanted, self.cursors[band], spare);
                    self.entries[index as usize] = entry;
                    self.cursors[band] += u32::from(is_wanted);
                };
                add_to(first);
                add_to(first + 1);
                for band in first + 2..end {
                    add_to(band);
                }
            }
        }
    }

    /// The bands of the pass that was sorted last, from the top. `pixels` are all of the target's.
    pub fn iter_mut<'a>(
        &'a mut self,
        pass: &Pass,
        pixels: &'a mut [Pixel],
    ) -> impl Iterator<Item = Band<'a>> {
        BandsFromTop {
            target: IRect::from_size(pass.size),
            height: 1 << self.height_log2,
            top: 0,
            start: 0,
            ends: self.cursors.iter(),
            entries: &mut self.entries,
            pixels,
        }
    }
}

struct BandsFromTop<'a> {
    target: IRect,
    /// Of a band, in rows.
    height: u32,
    /// The next band's first row.
    top: i32,
    /// How many entries the bands so far had.
    start: u32,
    ends: std::slice::Iter<'a, u32>,
    /// Those of the bands still to come.
    entries: &'a mut [Entry],
    pixels: &'a mut [Pixel],
}

impl<'a> Iterator for BandsFromTop<'a> {
    type Item = Band<'a>;

    fn next(&mut self) -> Option<Band<'a>> {
        let end = *self.ends.next()?;
        let entries = self.entries.split_off_mut(..(end - self.start) as usize).unwrap_or_default();
        let area = IRect::new(0, self.top, self.target.size.x, self.height).intersection(self.target);
        let pixels = self.pixels.split_off_mut(..area.count() as usize).unwrap_or_default();
        let target = Rows::new(pixels, self.top, self.target.size.x as usize);
        self.start = end;
        self.top += self.height as i32;
        Some(Band { area, entries, target })
    }
}

impl Span {
    const EMPTY: Self = Self { first: 0, end: 0 };

    /// `clip` is inside the target.
    #[inline(always)]
    fn of(quad: &Quad, clip: Rect, height_log2: u32) -> Self {
        let area = if quad.rotation == 0.0 { quad.dest } else { turned_area(quad) };
        Self::of_area(area, clip, height_log2)
    }

    #[inline(always)]
    fn of_area(area: Rect, clip: Rect, height_log2: u32) -> Self {
        let top = area.min.y.max(clip.min.y);
        let bottom = area.max().y.min(clip.max().y);
        if top < bottom {
            let first_row = top as u16;
            let last_row = (bottom - 1.0) as u16;
            Self { first: first_row >> height_log2, end: (last_row >> height_log2) + 1 }
        } else {
            Self::EMPTY
        }
    }
}

#[cold]
fn turned_area(quad: &Quad) -> Rect {
    Rect::around(quad.corners()).round_out().as_rect()
}
