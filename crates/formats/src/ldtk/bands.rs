//! Cutting one axis of a backdrop into bands, so that each pixel of the level shows the texel under its middle.
//!
//! A renderer stretches whole texels over whole pixels, but LDtk scales and crops by fractions. One band would be off
//! by a pixel here and there, so the axis is cut wherever that would happen. A handful of cuts is usually enough.

use lutin_core::internal::Band;

/// Bounds the search for each band's end.
const MOST_TEXELS_IN_BAND: usize = 512;

/// Where a picture lies along one axis of a level. Lengths are in pixels of the level, and in texels of the picture.
pub(super) struct Scaled {
    pub first_pixel: f64,
    pub pixels_per_texel: f64,
    pub first_texel: f64,
    pub texels_shown: f64,
}

impl Scaled {
    pub fn bands(&self, picture: u32, level: u32) -> Vec<Band> {
        if self.pixels_per_texel <= 0.0 {
            return Vec::new();
        }
        let edges: Vec<u32> = (0..=picture).map(|texel| self.first_pixel_from(texel, level)).collect();
        let mut bands = Vec::new();
        let mut start = 0;
        while start + 1 < edges.len() {
            let furthest = (start + MOST_TEXELS_IN_BAND).min(edges.len() - 1);
            let end = (start + 2..=furthest).rfind(|&end| are_even(&edges[start..=end])).unwrap_or(start + 1);
            if edges[start] < edges[end] {
                bands.push(Band { texels: start as u32..end as u32, pixels: edges[start]..edges[end] });
            }
            start = end;
        }
        bands
    }

    /// The first pixel that shows this texel or a later one, or that lies past the picture. It is found by halving.
    fn first_pixel_from(&self, texel: u32, level: u32) -> u32 {
        let mut candidates = 0..level;
        while !candidates.is_empty() {
            let middle = candidates.start.midpoint(candidates.end);
            if self.comes_before(middle, texel) {
                candidates.start = middle + 1;
            } else {
                candidates.end = middle;
            }
        }
        candidates.start
    }

    fn comes_before(&self, pixel: u32, texel: u32) -> bool {
        let into_shown = (f64::from(pixel) + 0.5 - self.first_pixel) / self.pixels_per_texel;
        into_shown < 0.0
            || (into_shown < self.texels_shown && self.first_texel + into_shown < f64::from(texel))
    }
}

/// Whether a renderer that stretches some texels from the first of these edges to the last puts the others where they are.
fn are_even(edges: &[u32]) -> bool {
    let texels = edges.len() as u64 - 1;
    let from_first = |edge: &u32| u64::from(edge - edges[0]);
    let pixels = edges.last().map_or(0, from_first);
    // This is `texel × pixels ÷ texels` to the nearest pixel, with a half rounded down.
    let stretched = |texel: u64| (2 * texel * pixels + texels - 1) / (2 * texels);
    edges.iter().map(from_first).eq((0..=texels).map(stretched))
}

/// Unscaled copies of a picture from end to end of a level. The level's first pixel shows `first_texel`.
pub(super) fn repeated(first_texel: u32, picture: u32, level: u32) -> Vec<Band> {
    let mut bands = Vec::new();
    let mut texel = first_texel;
    let mut pixel = 0;
    while pixel < level && texel < picture {
        let length = (picture - texel).min(level - pixel);
        bands.push(Band { texels: texel..texel + length, pixels: pixel..pixel + length });
        texel = 0;
        pixel += length;
    }
    bands
}
