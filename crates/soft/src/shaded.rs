//! Triangles, and all that has a shader. Each row of source pixels is worked out first, and then blended as a row of a
//! sprite is.

use std::ops::Range;

use lutin_core::render::{
    Batch, Corner, Pass, Pixel, Quad, Ramp, RenderError, ShadeJob, Shading, Texels, Triangle,
};
use lutin_core::{Blend, IRect, IVec2, Rect, Vec2, ivec2};

use crate::bands::Entry;
use crate::blend::{Blender, Block, NO_TINT, multiply};
use crate::rows::Rows;
use crate::surface::Surface;
use crate::triangle::Coverage;
use crate::worker::find;

/// Scratch memory, kept between batches.
#[derive(Debug, Default)]
pub(crate) struct Shader {
    registers: Vec<u32>,
    row: Vec<Pixel>,
}

/// Where a batch's rows go.
struct Output<'a, 'b> {
    blend_block: &'a dyn Fn(Block),
    blend: Blend,
    /// Inside the band.
    clip: IRect,
    target: &'a mut Rows<'b>,
}

/// What a batch reads.
#[derive(Clone, Copy)]
struct Sources<'a> {
    shading: Option<&'a Shading>,
    /// The batch's own, and then the shading's.
    textures: [Texels<'a>; 1 + Shading::TEXTURES],
}

/// Whether a batch is drawn here, rather than as plain quads.
#[inline(always)]
pub(crate) fn is_needed(batch: &Batch) -> bool {
    batch.shading.is_some() || !batch.triangles.is_empty()
}

impl Shader {
    /// Draws the entries of one batch in a band.
    #[inline(always)]
    pub fn draw(
        &mut self,
        blender: impl Blender,
        entries: &[Entry],
        band: IRect,
        pass: &Pass,
        textures: &[Option<Surface>],
        target: &mut Rows,
    ) -> Result<(), RenderError> {
        let batch = &pass.batches[entries[0].batch as usize];
        let blend_block = &|block: Block| blender.blend_any(block);
        let mut output =
            Output { blend_block, blend: batch.blend, clip: batch.clip.intersection(band), target };
        self.draw_batch(entries, batch, pass, textures, &mut output)
    }

    /// It is the same code for every instruction set.
    #[inline(never)]
    fn draw_batch(
        &mut self,
        entries: &[Entry],
        batch: &Batch,
        pass: &Pass,
        textures: &[Option<Surface>],
        output: &mut Output,
    ) -> Result<(), RenderError> {
        let shading = batch.shading.map(|index| &pass.shadings[index]);
        let mut sources = Sources { shading, textures: Default::default() };
        let others = shading.map_or([None; Shading::TEXTURES], |shading| shading.textures);
        for (texels, id) in sources.textures.iter_mut().zip([Some(batch.texture)].into_iter().chain(others)) {
            let Some(id) = id else { continue };
            let surface = find(id, textures)?;
            *texels = Texels { pixels: surface.pixels(), stride: surface.stride() };
        }
        for index in entries.iter().map(|entry| entry.quad as usize) {
            if batch.triangles.is_empty() {
                self.quad(&pass.quads[index], sources, output);
            } else {
                self.triangle(pass.triangles[index], sources, output);
            }
        }
        Ok(())
    }

    fn quad(&mut self, quad: &Quad, sources: Sources, output: &mut Output) {
        let snapped = |corner: Corner| {
            let mut corner = corner;
            corner.point = (corner.point * Corner::SUBPIXELS + 0.5).floor() / Corner::SUBPIXELS;
            corner
        };
        let [Some(first), Some(second)] = quad.triangles().map(|half| Coverage::new(half.map(snapped)))
        else {
            return;
        };
        if quad.rotation == 0.0 {
            return self.shade(&first, first.bounds, sources, output, |_, limits| limits);
        }
        // Its halves lie on one plane, so they are shaded together.
        let bounds = Rect::around(first.corners.into_iter().chain(second.corners).map(|corner| corner.point))
            .round_out();
        self.shade(&first, bounds, sources, output, |row, limits| {
            match [first.span(row, limits.clone()), second.span(row, limits)] {
                [only, none] | [none, only] if none.is_empty() => only,
                [one, other] => one.start.min(other.start)..one.end.max(other.end),
            }
        });
    }

    fn triangle(&mut self, triangle: Triangle, sources: Sources, output: &mut Output) {
        let Some(coverage) = Coverage::new(triangle) else { return };
        if sources.shading.is_some() {
            return self.shade(&coverage, coverage.bounds, sources, output, |row, limits| {
                coverage.span(row, limits)
            });
        }
        let seen = coverage.bounds.intersection(output.clip);
        if seen.is_empty() {
            return;
        }
        let origin = origin_of(coverage.bounds);
        let texel = [0, 1].map(|axis| coverage.ramp(origin, |corner| corner.texel()[axis]));
        let [first, second, third] = coverage.corners.map(|corner| corner.tint);
        let tint = (first != second || first != third)
            .then(|| [0, 1, 2, 3].map(|channel| coverage.ramp(origin, |corner| corner.tint[channel].into())));
        let [left, top, width, height] = triangle[0].source.map(i32::from);
        let (least, most) = (ivec2(left, top), ivec2(left + width - 1, top + height - 1));
        let Texels { pixels, stride } = sources.textures[0];

        for y in seen.min.y..seen.max().y {
            let span = coverage.span(y, seen.min.x..seen.max().x);
            let along = |ramp: Ramp, x: i32| {
                (ramp.start + ramp.down * (y - origin.y) as f32) + ramp.across * (x - origin.x) as f32
            };
            self.row.clear();
            if least == most {
                self.row.resize(span.len(), pixels[top as usize * stride + left as usize]);
            } else {
                self.row.extend(span.clone().map(|x| {
                    let at =
                        Vec2::new(along(texel[0], x), along(texel[1], x)).as_ivec2().min(most).max(least);
                    pixels[at.y as usize * stride + at.x as usize]
                }));
            }
            if let Some(ramps) = tint {
                for (pixel, x) in self.row.iter_mut().zip(span.clone()) {
                    *pixel = std::array::from_fn(|channel| {
                        multiply(pixel[channel], (along(ramps[channel], x) + 0.5) as u8)
                    });
                }
            }
            output.blend(ivec2(span.start, y), &self.row, if tint.is_some() { NO_TINT } else { first });
        }
    }

    /// Runs the shader over `bounds`, with the uv and the tint of a triangle's plane. `span` says which of some columns of
    /// a row are covered.
    fn shade(
        &mut self,
        plane: &Coverage,
        bounds: IRect,
        sources: Sources,
        output: &mut Output,
        span: impl Fn(i32, Range<i32>) -> Range<i32>,
    ) {
        let area = bounds.intersection(output.clip);
        let Some(shading) = sources.shading.filter(|_| !area.is_empty()) else { return };
        let origin = origin_of(bounds);
        let job = ShadeJob {
            area,
            numbers: &shading.numbers,
            textures: sources.textures,
            source: plane.corners[0].source,
            origin,
            uv: [0, 1].map(|axis| plane.ramp(origin, |corner| corner.uv[axis])),
            tint: [0, 1, 2, 3]
                .map(|channel| plane.ramp(origin, |corner| f32::from(corner.tint[channel]) / 255.0)),
        };
        shading.program.shade(&job, &mut self.registers, &mut |start, pixels| {
            let covered = span(start.y, start.x..start.x + pixels.len() as i32);
            if !covered.is_empty() {
                let pixels = &pixels[(covered.start - start.x) as usize..][..covered.len()];
                output.blend(start.with_x(covered.start), pixels, NO_TINT);
            }
        });
    }
}

/// The pixel that ramps count from. It must not depend on the band, or the picture would depend on the threads.
fn origin_of(bounds: IRect) -> IVec2 {
    bounds.min.max(IVec2::ZERO)
}

impl Output<'_, '_> {
    fn blend(&mut self, start: IVec2, pixels: &[Pixel], tint: Pixel) {
        if pixels.is_empty() {
            return;
        }
        (self.blend_block)(Block {
            texels: pixels,
            first_texel: 0,
            texel_step: 0,
            target_step: 0,
            target: self.target.pixels_from(start),
            width: pixels.len(),
            height: 1,
            is_mirrored: false,
            tint,
            blend: self.blend,
        });
    }
}
