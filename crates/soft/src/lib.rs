//! lutin's renderer on the CPU. It needs no window, gives the same bytes on every machine, and is what the other
//! renderers are checked against.
//!
//! Its rounding is part of the replay format: each product of two channels is a × b ÷ 255, to the nearest.
//!
//! The picture is the one that you get by clearing the target and blending each quad onto it, in order and a pixel at a
//! time. Five things make that faster, and none changes a byte:
//!
//! 1. The target is drawn in level bands, each while it is in the cache (`bands.rs`).
//! 2. Quads that others hide entirely are left out (`occlusion.rs`), and so is the clear (`ground.rs`).
//! 3. Rows are blended with vector instructions, picked at run time: AVX-512, AVX2 or SSE on x86-64, and NEON on Arm
//!    (`vector.rs`).
//! 4. Quads that are no plain copies are fetched in vectors too (`scaled.rs`, `enlarged.rs`, `filled.rs`, `turned.rs`).
//!    Wide ones pass over their clear runs (`wide.rs`).
//! 5. The bands of a heavy pass are shared among a few threads (`threads.rs`), each with a `worker.rs` of its own.
//!
//! Triangles and shaders are in `shaded.rs`, and what runs a shader is in `machine`.
//!
//! Loops that matter use vector types, and are not left for the compiler to vectorise. It vectorises nothing in a game
//! that is linked with LTO and optimised for size, whatever this crate's own level.

mod bake;
mod bands;
mod blend;
mod enlarged;
mod filled;
mod gather;
mod ground;
mod kept;
#[cfg(feature = "shaders")]
#[doc(hidden)]
pub mod machine;
mod mask;
mod occlusion;
mod pool;
mod raster;
mod rows;
mod scaled;
mod screen;
mod shaded;
mod strip;
mod surface;
mod threads;
mod triangle;
mod turned;
mod vector;
mod wide;
mod worker;
mod workload;

use std::sync::Arc;

use fearless_simd::{Level, dispatch};
use lutin_core::render::{Capabilities, Masking, Pass, Pixel, Program, RenderError, Renderer, TextureId};
use lutin_core::{IRect, IVec2, Image, UVec2};

pub use crate::bake::bake;
use crate::bands::Bands;
pub use crate::kept::KeptLayer;
#[doc(hidden)]
pub use crate::screen::Screen;
use crate::surface::Surface;
use crate::threads::Threads;

/// A [`Renderer`] that draws into memory.
#[derive(Debug, Default)]
pub struct SoftRenderer {
    /// Each at its `TextureId`.
    textures: Vec<Option<Surface>>,
    target: Surface,
    bands: Bands,
    threads: Threads,
}

impl SoftRenderer {
    /// A renderer with no textures.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets the most threads that draw a picture, counting the one that calls. With 1, no other is ever started.
    ///
    /// Until this is called, the most is the number in the environment variable `LUTIN_THREADS`, or else one for each
    /// core, up to four. It is kept from 1 to 16. Only heavy pictures are shared, and never in a browser. The pixels are
    /// the same with any number.
    pub fn set_most_threads(&mut self, threads: usize) {
        self.threads.set_most(threads);
    }

    /// The size and the pixels of the last picture, without a copy.
    pub fn pixels(&self) -> (UVec2, &[Pixel]) {
        (self.target.size(), self.target.pixels())
    }

    /// Copies the last picture to a part of a window. For lutin's own backends.
    #[doc(hidden)]
    pub fn show(&self, screen: Screen, viewport: IRect) {
        dispatch!(Level::new(), simd => screen.show(simd, &self.target, viewport));
    }

    /// Runs `work` with a layer in the target's place.
    fn on_layer(
        &mut self,
        layer: TextureId,
        work: impl FnOnce(&mut Self) -> Result<(), RenderError>,
    ) -> Result<(), RenderError> {
        if layer.find(&mut self.textures)?.opaque().is_some() {
            return Err(RenderError::new(format!("{layer:?} is no layer")));
        }
        let TextureId(slot) = layer;
        let surface = self.textures[slot].take().unwrap_or_default();
        let target = std::mem::replace(&mut self.target, surface);
        let result = work(self);
        self.textures[slot] = Some(std::mem::replace(&mut self.target, target));
        result
    }

    fn resize(&mut self, size: UVec2) -> Result<(), RenderError> {
        if self.target.size() != size {
            self.target = Surface::target(size)?;
        }
        Ok(())
    }
}

impl Renderer for SoftRenderer {
    fn capabilities(&self) -> Capabilities {
        // No image is ever split, so no limit of a device can show in the reference picture.
        let mut capabilities = Capabilities::default();
        capabilities.max_texture_side = Image::MAX_SIDE;
        capabilities.draws_triangles = true;
        capabilities
    }

    /// A program comes with its own code for the CPU.
    fn prepare_shader(&mut self, _program: &Arc<dyn Program>) -> Result<(), RenderError> {
        Ok(())
    }

    fn create_texture(&mut self, size: UVec2) -> Result<TextureId, RenderError> {
        Ok(TextureId::store(&mut self.textures, Surface::texture(size)?))
    }

    fn update_texture(
        &mut self,
        texture: TextureId,
        area: IRect,
        pixels: &[Pixel],
    ) -> Result<(), RenderError> {
        texture.find(&mut self.textures)?.write(area, pixels)
    }

    fn free_texture(&mut self, texture: TextureId) {
        let TextureId(index) = texture;
        if let Some(slot) = self.textures.get_mut(index) {
            *slot = None;
        }
    }

    fn draw(&mut self, pass: &Pass) -> Result<(), RenderError> {
        self.resize(pass.size)?;
        let threads = self.threads.muster(pass);
        self.bands.sort(pass, threads);
        let bands = self.bands.iter_mut(pass, self.target.pixels_from(IVec2::ZERO));
        self.threads.share(threads, bands, |worker, band| worker.draw(band, pass, &self.textures))
    }

    fn read_pixels(&mut self) -> Result<(UVec2, Vec<Pixel>), RenderError> {
        Ok((self.target.size(), self.target.pixels().to_vec()))
    }

    fn write_pixels(&mut self, size: UVec2, pixels: &[Pixel]) -> Result<(), RenderError> {
        self.resize(size)?;
        self.target.write(IRect::from_size(size), pixels)
    }

    /// There is no window to show it in.
    fn present(&mut self, _viewport: IRect) -> Result<(), RenderError> {
        Ok(())
    }

    fn create_layer(&mut self, size: UVec2) -> Result<TextureId, RenderError> {
        Ok(TextureId::store(&mut self.textures, Surface::target(size)?))
    }

    fn draw_layer(&mut self, layer: TextureId, pass: &Pass) -> Result<(), RenderError> {
        RenderError::check_layer(layer.find(&mut self.textures)?.size(), pass)?;
        self.on_layer(layer, |renderer| renderer.draw(pass))
    }

    fn mask_layer(&mut self, layer: TextureId, masking: &Masking) -> Result<(), RenderError> {
        self.on_layer(layer, |renderer| {
            let mask = masking.mask.find(&mut renderer.textures)?;
            dispatch!(Level::new(), simd => renderer.target.mask(simd, mask, masking))
        })
    }
}
