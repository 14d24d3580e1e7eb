//! Leaving out quads that opaque texels in front of them hide entirely. In a crowd that is most of them.

use std::ops::Range;

use lutin_core::render::{Pass, Quad};
use lutin_core::{Blend, Flip, IRect, UVec2, ivec2};

use crate::bands::Entry;
use crate::raster::copied_part;
use crate::surface::Surface;

/// Looking costs a fraction of drawing, so it is tried only where quads could cover a band this many times.
const LEAST_OVERDRAW: u64 = 8;

/// A bit for each pixel of an area, in upright strips 32 wide, so that a sprite's rows are words in a row.
#[derive(Debug, Default)]
pub(crate) struct Mask {
    words: Vec<u32>,
    height: usize,
}

impl Mask {
    /// Makes it empty, for an area of this size and a spare strip on each side.
    pub fn reset(&mut self, size: UVec2) {
        self.height = size.y as usize;
        self.words.clear();
        self.words.resize((size.x as usize / 32 + 3) * self.height, 0);
    }

    pub fn set(&mut self, x: usize, y: usize, is_set: bool) {
        let word = &mut self.words[(x / 32 + 1) * self.height + y];
        *word = *word & !(1 << (x % 32)) | u32::from(is_set) << (x % 32);
    }

    /// Where in `words` some rows of the strip that holds `x` are.
    #[inline(always)]
    fn strip(&self, x: i32, top: i32, rows: i32) -> Range<usize> {
        let start = ((x >> 5) + 1) as usize * self.height + top as usize;
        start..start + rows as usize
    }
}

#[derive(Debug, Default)]
pub(crate) struct Occluder {
    covered: Mask,
}

impl Occluder {
    /// The entries of a band that can be seen, in order. They are moved to the end of the slice.
    #[inline(always)]
    pub fn visible<'a>(
        &mut self,
        entries: &'a mut [Entry],
        band: IRect,
        pass: &Pass,
        textures: &[Option<Surface>],
    ) -> &'a [Entry] {
        let area = |&(_, quad): &Entry| {
            pass.quads[quad as usize].dest.size.min(band.size.as_vec2()).element_product() as u64
        };
        if entries.iter().step_by(16).map(area).sum::<u64>() * 16 < LEAST_OVERDRAW * band.count()
            || entries.len() < 64
        {
            return entries;
        }
        self.covered.reset(band.size);
        let mut first_kept = entries.len();
        for index in (0..entries.len()).rev() {
            let (batch, quad) =
                (&pass.batches[entries[index].0 as usize], &pass.quads[entries[index].1 as usize]);
            let texture = textures
                .get(batch.texture.0)
                .and_then(Option::as_ref)
                .filter(|_| batch.blend == Blend::Alpha);
            if self.shows(quad, batch.clip.intersection(band), band, texture.and_then(Surface::opaque)) {
                first_kept -= 1;
                entries[first_kept] = entries[index];
            }
            // With the nearest quads covering nothing, as translucent ones do, the rest are unlikely to.
            if entries.len() - index == 32 && self.covered.words.iter().all(|&word| word == 0) {
                return entries;
            }
        }
        &entries[first_kept..]
    }

    /// Whether any of a quad's box is uncovered. If so, its own opaque texels cover what is behind from now on.
    #[inline(always)]
    fn shows(&mut self, quad: &Quad, clip: IRect, band: IRect, opaque: Option<&Mask>) -> bool {
        let Some((corner, min, max)) = copied_part(quad, clip).filter(|(_, min, max)| min.cmplt(*max).all())
        else {
            return true;
        };
        let (top, rows) = (min.y - band.min.y, max.y - min.y);
        // The bits of the strip that starts at `x` which the quad spans.
        let spanned = |x: i32| (u32::MAX << (min.x - x).max(0)) & (u32::MAX >> (x + 32 - max.x).max(0));
        let (mut x, mut uncovered) = (min.x & !31, 0);
        while x < max.x {
            uncovered |= !self.covered.words[self.covered.strip(x, top, rows)]
                .iter()
                .fold(u32::MAX, |all, word| all & word)
                & spanned(x);
            x += 32;
        }
        if let Some(opaque) =
            opaque.filter(|_| uncovered != 0 && quad.flip == Flip::NONE && quad.tint[3] == 255)
        {
            let to_texture = ivec2(quad.source[0].into(), quad.source[1].into()) - corner;
            for x in (min.x & !31..max.x).step_by(32) {
                let (from, bits, strip) =
                    (ivec2(x, min.y) + to_texture, spanned(x), self.covered.strip(x, top, rows));
                let [left, right] =
                    [0, 32].map(|step| &opaque.words[opaque.strip(from.x + step, from.y, rows)]);
                for ((word, left), right) in self.covered.words[strip].iter_mut().zip(left).zip(right) {
                    *word |= (left >> (from.x & 31) | right << 1 << (31 - (from.x & 31))) & bits;
                }
            }
        }
        uncovered != 0
    }
}
