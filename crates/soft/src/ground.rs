//! An opaque ground under all else: a backdrop, or a full layer of tiles. It needs no clear under it, and its tiles are
//! copied a whole row of the target at a time, which memory serves far better than a tile at a time.
//!
//! Plainly, the target is cleared and each quad is blended by itself.

use fearless_simd::{Level, Simd, dispatch};
use lutin_core::render::{Pass, Pixel, Quad};
use lutin_core::{IRect, ivec2};

use crate::bands::Entry;
use crate::blend::{ALPHA, NO_TINT};
use crate::mask::Area;
use crate::occlusion::hiding_texels;
use crate::raster::CopiedPart;
use crate::rows::Rows;
use crate::surface::Surface;

/// How many of a band's first quads are opaque and tile all of it, row by row from the top left. `None` if they do not.
pub(crate) fn count(
    entries: &[Entry],
    band: IRect,
    pass: &Pass,
    textures: &[Option<Surface>],
) -> Option<usize> {
    dispatch!(Level::new(), simd => count_with(simd, entries, band, pass, textures))
}

#[inline(always)]
fn count_with(
    simd: impl Simd,
    entries: &[Entry],
    band: IRect,
    pass: &Pass,
    textures: &[Option<Surface>],
) -> Option<usize> {
    // All above `top` is covered, and so is all from there down to `bottom` that is left of `right`.
    let (mut top, mut bottom, mut right) = (band.min.y, i32::MAX, band.min.x);
    for (index, entry) in entries.iter().enumerate() {
        let batch = &pass.batches[entry.batch as usize];
        if !batch.triangles.is_empty() {
            return None;
        }
        let quad = &pass.quads[entry.quad as usize];
        let dest = IRect { min: quad.dest.min.as_ivec2(), size: quad.dest.size.as_uvec2() };
        let seen = dest.intersection(batch.clip);
        let goes_on = !seen.is_empty() && seen.min.x <= right && seen.min.y <= top && seen.max().y > top;
        if !goes_on || quad.rotation != 0.0 || quad.tint[ALPHA] != 255 {
            return None;
        }
        let [left, source_top, width, rows] = quad.source.map(i32::from);
        let source = Area { left, right: left + width, top: source_top, rows };
        if !hiding_texels(batch, textures)?.covers(simd, source) {
            return None;
        }
        right = right.max(seen.max().x);
        bottom = bottom.min(seen.max().y);
        if right >= band.max().x {
            (top, bottom, right) = (bottom, i32::MAX, band.min.x);
        }
        if top >= band.max().y {
            return Some(index + 1);
        }
    }
    None
}

/// Tiles that lie side by side, on the same rows of the target.
#[derive(Debug, Default)]
pub(crate) struct TileRow {
    tiles: Vec<Tile>,
}

#[derive(Clone, Copy, Debug)]
struct Tile {
    /// The index in the texture of the leftmost texel of its top row.
    first_texel: usize,
    /// From the texels of one row to those of the next.
    texel_step: isize,
    /// In pixels of the target.
    left: usize,
    width: usize,
    is_mirrored: bool,
}

impl TileRow {
    /// Draws the first of a ground's quads, as long as they are plain copies. Returns how many those were.
    #[inline(always)]
    pub fn draw_all(
        &mut self,
        ground: &[Entry],
        band: IRect,
        pass: &Pass,
        textures: &[Option<Surface>],
        target: &mut Rows,
    ) -> usize {
        let mut drawn = 0;
        while let Some(first) = ground.get(drawn) {
            let batch = &pass.batches[first.batch as usize];
            let Some(Some(texture)) = textures.get(batch.texture.0) else { break };
            let same_batch = ground[drawn..].iter().take_while(|entry| entry.batch == first.batch);
            let quads = same_batch.map(|entry| &pass.quads[entry.quad as usize]);
            let Some(first) = self.gather(quads, batch.clip.intersection(band), texture) else { break };
            for y in first.min.y..first.max.y {
                let line = target.pixels_from(ivec2(0, y));
                self.copy_line((y - first.min.y) as isize, texture.pixels(), line);
            }
            drawn += self.tiles.len();
        }
        drawn
    }

    /// Takes the first quads that are copies onto the same rows, and returns where the first of them lands.
    #[inline(always)]
    fn gather<'a>(
        &mut self,
        quads: impl Iterator<Item = &'a Quad>,
        clip: IRect,
        texture: &Surface,
    ) -> Option<CopiedPart> {
        self.tiles.clear();
        let mut first = None;
        for quad in quads {
            let Some(part) = CopiedPart::of(quad, clip).filter(|part| !part.is_empty()) else { break };
            let first = first.get_or_insert(part);
            if quad.tint != NO_TINT || (part.min.y, part.max.y) != (first.min.y, first.max.y) {
                break;
            }
            let (first_texel, texel_step) = part.texels(quad, texture.stride());
            let (left, width) = (part.min.x as usize, (part.max.x - part.min.x) as usize);
            self.tiles.push(Tile { first_texel, texel_step, left, width, is_mirrored: quad.flip.x });
        }
        first.filter(|_| !self.tiles.is_empty())
    }

    /// `row` counts from the tiles' top.
    #[inline(always)]
    fn copy_line(&self, row: isize, texels: &[Pixel], line: &mut [Pixel]) {
        for tile in &self.tiles {
            let from = &texels[tile.first_texel.wrapping_add_signed(row * tile.texel_step)..][..tile.width];
            let to = &mut line[tile.left..][..tile.width];
            // With a length that is known here, a copy is a few vector moves and no call.
            match (tile.is_mirrored, tile.width) {
                (false, 16) => to[..16].copy_from_slice(&from[..16]),
                (false, 32) => to[..32].copy_from_slice(&from[..32]),
                (false, _) => to.copy_from_slice(from),
                (true, _) => to.iter_mut().zip(from.iter().rev()).for_each(|(pixel, texel)| *pixel = *texel),
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use lutin_core::render::{Batch, Quad, Renderer};
    use lutin_core::{Rect, uvec2};

    use super::*;
    use crate::SoftRenderer;

    #[test]
    fn nothing_of_the_last_picture_shows_through_any_gap_in_the_ground() {
        const OLD: [u8; 4] = [9, 9, 9, 255];
        let whole = IRect::new(0, 0, 40, 24);
        let mut renderer = SoftRenderer::new();
        let texture = renderer.create_texture(uvec2(2, 1)).unwrap();
        renderer.update_texture(texture, IRect::new(0, 0, 2, 1), &[[200, 0, 0, 255], [0; 4]]).unwrap();
        let tile = |cell: lutin_core::IVec2| {
            Quad::new(IRect::new(0, 0, 1, 1), Rect { min: (cell * 16 - 3).as_vec2(), size: [16.0; 2].into() })
        };
        let flaws: [fn(&mut Quad); 6] = [
            |_| {},
            |quad| quad.source[0] = 1,
            |quad| quad.dest.size.x -= 8.0,
            |quad| quad.dest.size.y -= 8.0,
            |quad| quad.dest.min += 4.0,
            |quad| quad.tint = [0; 4],
        ];
        for (flaw, index) in flaws.into_iter().flat_map(|flaw| (0..6).map(move |index| (flaw, index))) {
            let mut quads: Vec<Quad> = IRect::new(0, 0, 3, 2).points().map(tile).collect();
            flaw(&mut quads[index]);
            renderer.draw(&Pass::new(whole.size, OLD, &[], &[])).unwrap();
            renderer
                .draw(&Pass::new(whole.size, [0; 4], &[Batch::new(0..6, texture, whole)], &quads))
                .unwrap();
            assert!(!renderer.pixels().1.contains(&OLD), "{:?}", quads[index]);
        }
    }
}
