//! Drawing one band: its ground or the clear, and then its quads in order.

use fearless_simd::{Level, dispatch};
use lutin_core::render::{Pass, RenderError, TextureId};

use crate::bands::Band;
use crate::blend::{Blender, Scalar};
use crate::ground::{self, TileRow};
use crate::occlusion::Occluder;
use crate::raster::Rasterizer;
use crate::shaded::{self, Shader};
use crate::surface::Surface;
use crate::vector::Vector;

/// The scratch memory of one thread. Nothing in it carries over from one band to the next, so it does not matter which
/// worker draws which band.
#[derive(Debug, Default)]
// Two cache lines, which processors fetch together. Workers lie side by side, and must not write to the same line.
#[repr(align(128))]
pub(crate) struct Worker {
    occluder: Occluder,
    rasterizer: Rasterizer,
    tile_row: TileRow,
    shader: Shader,
}

impl Worker {
    /// Draws a band with the best instructions that the machine has.
    pub fn draw(&mut self, band: Band, pass: &Pass, textures: &[Option<Surface>]) -> Result<(), RenderError> {
        // The vector kernels take alpha to be the highest byte of a pixel.
        if cfg!(target_endian = "big") {
            return self.draw_with(Scalar, band, pass, textures);
        }
        dispatch!(Level::new(), simd => self.draw_with(Vector { simd }, band, pass, textures))
    }

    /// Inlined, so that it is compiled once for each instruction set.
    #[inline(always)]
    fn draw_with(
        &mut self,
        blender: impl Blender,
        band: Band,
        pass: &Pass,
        textures: &[Option<Surface>],
    ) -> Result<(), RenderError> {
        let Band { area, entries, mut target } = band;
        // Hiding looks at the quad of each entry, which a triangle's has not.
        let entries = if pass.triangles.is_empty() {
            self.occluder.visible(entries, area, pass, textures)
        } else {
            entries
        };
        let drawn = match ground::count(entries, area, pass, textures) {
            Some(count) => self.tile_row.draw_all(&entries[..count], area, pass, textures, &mut target),
            None => {
                target.fill(pass.clear);
                0
            }
        };
        for same_batch in entries[drawn..].chunk_by(|a, b| a.batch == b.batch) {
            let batch = &pass.batches[same_batch[0].batch as usize];
            if shaded::is_needed(batch) {
                self.shader.draw(blender, same_batch, area, pass, textures, &mut target)?;
                continue;
            }
            let texture = find(batch.texture, textures)?;
            let clip = batch.clip.intersection(area);
            for entry in same_batch {
                let quad = &pass.quads[entry.quad as usize];
                self.rasterizer.draw(blender, quad, batch.blend, clip, texture, &mut target);
            }
        }
        Ok(())
    }
}

pub(crate) fn find(texture: TextureId, textures: &[Option<Surface>]) -> Result<&Surface, RenderError> {
    let found = textures.get(texture.0).and_then(Option::as_ref);
    found.ok_or_else(|| RenderError::new(format!("there is no {texture:?}")))
}
