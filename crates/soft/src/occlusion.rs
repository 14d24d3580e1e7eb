//! Leaving out quads that opaque texels in front of them hide entirely. In a crowd that is most of them.
//!
//! A band's quads are looked at from front to back, with a mask of the pixels that are covered so far. A quad whose
//! whole box is covered is left out, and any other adds its own opaque texels to the mask. Drawing every quad gives the
//! same picture.

use fearless_simd::{Level, Simd, dispatch};
use lutin_core::render::{Batch, Pass, Quad, TextureId};
use lutin_core::{Blend, Flip, IRect, ivec2};

use crate::bands::Entry;
use crate::blend::ALPHA;
use crate::mask::{Area, Mask};
use crate::raster::CopiedPart;
use crate::surface::Surface;

/// Looking costs a fraction of drawing, so it is tried only where quads could cover a band this many times.
const LEAST_OVERDRAW: u64 = 8;
/// Nor is it tried on fewer quads than this.
const LEAST_QUADS: usize = 64;
/// The overdraw is guessed from one quad in this many.
const SAMPLE_STEP: usize = 16;
/// If this many of the nearest quads cover nothing, as translucent ones do, the rest are unlikely to.
const TRIAL_QUADS: usize = 32;

#[derive(Debug, Default)]
pub(crate) struct Occluder {
    /// The pixels of the band that the quads so far hide. Its first row is the band's.
    covered: Mask,
}

impl Occluder {
    /// The entries of a band that can be seen, in order. They are moved to the end of the slice.
    pub fn visible<'a>(
        &mut self,
        entries: &'a mut [Entry],
        band: IRect,
        pass: &Pass,
        textures: &[Option<Surface>],
    ) -> &'a [Entry] {
        if !is_crowded(entries, band, pass) {
            return entries;
        }
        dispatch!(Level::new(), simd => self.leave_out_hidden(simd, entries, band, pass, textures))
    }

    #[inline(always)]
    fn leave_out_hidden<'a>(
        &mut self,
        simd: impl Simd,
        entries: &'a mut [Entry],
        band: IRect,
        pass: &Pass,
        textures: &[Option<Surface>],
    ) -> &'a [Entry] {
        self.covered.reset(band.size);
        let mut first_kept = entries.len();
        for index in (0..entries.len()).rev() {
            let entry = entries[index];
            let batch = &pass.batches[entry.batch as usize];
            let quad = &pass.quads[entry.quad as usize];
            let clip = batch.clip.intersection(band);
            let is_visible = self.put_behind(simd, quad, clip, band, hiding_texels(batch, textures));
            if is_visible {
                first_kept -= 1;
                entries[first_kept] = entry;
            }
            let quads_seen = entries.len() - index;
            if quads_seen == TRIAL_QUADS && self.covered.is_empty() {
                // With nothing covered nothing was left out, so no entry has moved.
                return entries;
            }
        }
        &entries[first_kept..]
    }

    /// Puts a quad behind those so far, where its `opaque` texels hide what follows. Returns whether it may be seen.
    #[inline(always)]
    fn put_behind(
        &mut self,
        simd: impl Simd,
        quad: &Quad,
        clip: IRect,
        band: IRect,
        opaque: Option<&Mask>,
    ) -> bool {
        // A quad that is scaled or turned is always drawn, and hides nothing.
        let Some(part) = CopiedPart::of(quad, clip) else { return true };
        if part.is_empty() {
            return true;
        }
        let area = Area {
            left: part.min.x,
            right: part.max.x,
            top: part.min.y - band.min.y,
            rows: part.max.y - part.min.y,
        };
        if self.covered.covers(simd, area) {
            return false;
        }
        if let Some(opaque) = opaque
            && quad.flip == Flip::NONE
            && quad.tint[ALPHA] == 255
        {
            let [source_left, source_top, ..] = quad.source.map(i32::from);
            let corner_in_band = ivec2(part.corner.x, part.corner.y - band.min.y);
            self.covered.add(simd, area, opaque, ivec2(source_left, source_top) - corner_in_band);
        }
        true
    }
}

/// Whether a band has enough quads over each other for looking to pay.
#[inline(always)]
fn is_crowded(entries: &[Entry], band: IRect, pass: &Pass) -> bool {
    let pixels_of = |entry: &Entry| {
        let size = pass.quads[entry.quad as usize].dest.size;
        size.min(band.size.as_vec2()).element_product() as u64
    };
    let sampled_pixels: u64 = entries.iter().step_by(SAMPLE_STEP).map(pixels_of).sum();
    sampled_pixels * SAMPLE_STEP as u64 >= LEAST_OVERDRAW * band.count() && entries.len() >= LEAST_QUADS
}

/// The texels with which a batch hides what is behind it. Adding, multiplying and shaders hide nothing.
#[inline(always)]
pub(crate) fn hiding_texels<'a>(batch: &Batch, textures: &'a [Option<Surface>]) -> Option<&'a Mask> {
    let TextureId(index) = batch.texture;
    let texture = textures.get(index)?.as_ref()?;
    if batch.blend == Blend::Alpha && batch.shading.is_none() { texture.opaque() } else { None }
}
