//! The suite must catch renderers that are wrong on purpose.

use lutin_core::render::*;
use lutin_core::{IRect, UVec2};
use lutin_soft::SoftRenderer;
use lutin_testing::check_renderer;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Fault {
    NoDiagonal,
    NoTint,
    StraightTint,
    AlphaForAdd,
    NoClip,
    TurnsBackwards,
    BleedsWhenScaled,
    ShortIndices,
    SortsByTexture,
    UpsideDown,
    OpaqueTarget,
    StaleTextures,
    OpaqueLayers,
    NoMasks,
    NoCutOut,
}

struct Faulty(SoftRenderer, Fault);

impl Renderer for Faulty {
    fn create_texture(&mut self, size: UVec2) -> Result<TextureId, RenderError> {
        self.0.create_texture(size)
    }

    fn update_texture(
        &mut self,
        texture: TextureId,
        area: IRect,
        pixels: &[Pixel],
    ) -> Result<(), RenderError> {
        if self.1 == Fault::StaleTextures && area.min.y > 0 {
            Ok(())
        } else {
            self.0.update_texture(texture, area, pixels)
        }
    }

    fn free_texture(&mut self, texture: TextureId) {
        self.0.free_texture(texture);
    }

    fn draw(&mut self, pass: &Pass) -> Result<(), RenderError> {
        let (mut quads, mut batches) = (pass.quads.to_vec(), pass.batches.to_vec());
        for quad in &mut quads {
            match self.1 {
                Fault::NoDiagonal => quad.flip.diagonal = false,
                Fault::NoTint => quad.tint = [255; 4],
                Fault::StraightTint => quad.tint[0] = quad.tint[0].saturating_add(255 - quad.tint[3]),
                Fault::TurnsBackwards => quad.rotation = -quad.rotation,
                Fault::BleedsWhenScaled if quad.dest.size.x == 38.0 => quad.source[2] += 1,
                _ => {}
            }
        }
        for batch in &mut batches {
            match self.1 {
                Fault::AlphaForAdd if batch.blend == Blend::Add => batch.blend = Blend::Alpha,
                Fault::NoClip => batch.clip = IRect::from_size(pass.size),
                Fault::ShortIndices => batch.quads.end = batch.quads.end.min(batch.quads.start + 16_384),
                _ => {}
            }
        }
        if self.1 == Fault::SortsByTexture {
            batches.sort_by_key(|batch| batch.texture.0);
        }
        self.0.draw(&Pass::new(pass.size, pass.clear, &batches, &quads))
    }

    fn read_pixels(&mut self) -> Result<(UVec2, Vec<Pixel>), RenderError> {
        let (size, pixels) = self.0.read_pixels()?;
        Ok(match self.1 {
            Fault::UpsideDown => (size, pixels.rchunks(size.x as usize).flatten().copied().collect()),
            Fault::OpaqueTarget => (size, pixels.into_iter().map(|[r, g, b, _]| [r, g, b, 255]).collect()),
            _ => (size, pixels),
        })
    }

    fn write_pixels(&mut self, size: UVec2, pixels: &[Pixel]) -> Result<(), RenderError> {
        self.0.write_pixels(size, pixels)
    }

    fn present(&mut self, viewport: IRect) -> Result<(), RenderError> {
        self.0.present(viewport)
    }

    fn create_layer(&mut self, size: UVec2) -> Result<TextureId, RenderError> {
        self.0.create_layer(size)
    }

    fn draw_layer(&mut self, layer: TextureId, pass: &Pass) -> Result<(), RenderError> {
        let mut pass = *pass;
        if self.1 == Fault::OpaqueLayers {
            pass.clear[3] = 255;
        }
        self.0.draw_layer(layer, &pass)
    }

    fn mask_layer(&mut self, layer: TextureId, masking: &Masking) -> Result<(), RenderError> {
        let mut masking = *masking;
        masking.cuts_out &= self.1 != Fault::NoCutOut;
        if self.1 == Fault::NoMasks { Ok(()) } else { self.0.mask_layer(layer, &masking) }
    }
}

#[test]
fn each_fault_fails_the_case_that_is_there_for_it() {
    for (fault, case) in [
        (Fault::NoDiagonal, "flips"),
        (Fault::NoTint, "tint"),
        (Fault::StraightTint, "translucent tint"),
        (Fault::AlphaForAdd, "add blend"),
        (Fault::NoClip, "clip"),
        (Fault::TurnsBackwards, "rotation"),
        (Fault::BleedsWhenScaled, "fractional zoom"),
        (Fault::ShortIndices, "200,000 quads in one batch"),
        (Fault::SortsByTexture, "200,000 quads, textures interleaved"),
        (Fault::UpsideDown, "pixels written"),
        (Fault::OpaqueTarget, "alpha on a transparent target"),
        (Fault::StaleTextures, "texture update"),
        (Fault::OpaqueLayers, "layer"),
        (Fault::NoMasks, "mask"),
        (Fault::NoCutOut, "mask cut out"),
    ] {
        let failures = check_renderer(&mut Faulty(SoftRenderer::new(), fault)).expect_err(case);
        assert!(failures.cases().any(|failed| failed == case), "{fault:?}: {failures}");
        assert!(
            fault == Fault::OpaqueTarget || failures.cases().all(|failed| failed != "clear"),
            "{fault:?}: {failures}"
        );
    }
}
