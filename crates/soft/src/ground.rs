//! Leaving out the clear where an opaque ground covers it: a backdrop, or a full layer of tiles. Clearing anyway gives
//! the same picture.

use lutin_core::IRect;
use lutin_core::render::Pass;

use crate::bands::Entry;
use crate::blend::ALPHA;
use crate::mask::Area;
use crate::occlusion::hiding_texels;
use crate::surface::Surface;

/// Whether a band's first quads are opaque and tile all of it, row by row from the top left.
#[inline(always)]
pub(crate) fn covers(entries: &[Entry], band: IRect, pass: &Pass, textures: &[Option<Surface>]) -> bool {
    // All above `top` is covered, and so is all from there down to `bottom` that is left of `right`.
    let (mut top, mut bottom, mut right) = (band.min.y, i32::MAX, band.min.x);
    for entry in entries {
        let batch = &pass.batches[entry.batch as usize];
        let quad = &pass.quads[entry.quad as usize];
        let dest = IRect { min: quad.dest.min.as_ivec2(), size: quad.dest.size.as_uvec2() };
        let seen = dest.intersection(batch.clip);
        let goes_on = !seen.is_empty() && seen.min.x <= right && seen.min.y <= top && seen.max().y > top;
        if !goes_on || quad.rotation != 0.0 || quad.tint[ALPHA] != 255 {
            return false;
        }
        let [left, source_top, width, rows] = quad.source.map(i32::from);
        let source = Area { left, right: left + width, top: source_top, rows };
        if !hiding_texels(batch, textures).is_some_and(|opaque| opaque.covers(source)) {
            return false;
        }
        right = right.max(seen.max().x);
        bottom = bottom.min(seen.max().y);
        if right >= band.max().x {
            (top, bottom, right) = (bottom, i32::MAX, band.min.x);
        }
        if top >= band.max().y {
            return true;
        }
    }
    false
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
        for (flaw, place) in flaws.into_iter().flat_map(|flaw| (0..6).map(move |place| (flaw, place))) {
            let mut quads: Vec<Quad> = IRect::new(0, 0, 3, 2).points().map(tile).collect();
            flaw(&mut quads[place]);
            renderer.draw(&Pass::new(whole.size, OLD, &[], &[])).unwrap();
            renderer
                .draw(&Pass::new(whole.size, [0; 4], &[Batch::new(0..6, texture, whole)], &quads))
                .unwrap();
            assert!(!renderer.pixels().1.contains(&OLD), "{:?}", quads[place]);
        }
    }
}
