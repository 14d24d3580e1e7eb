//! What a renderer needs to run a shader. The crate `lutin-shader` makes the programs, so a game with no shader has
//! none of that code.

use std::fmt::Debug;
use std::panic::RefUnwindSafe;
use std::sync::{Arc, Weak};

use super::{RenderError, TextureId};
use crate::base::{IRect, IVec2, Pixel};

/// A shader, and all that it reads but for a batch's own texture.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Shading {
    /// What works out each pixel, in place of the texel times the tint.
    pub program: Arc<dyn Program>,
    /// The program's only uniform, an array of `vec4`.
    pub numbers: [[f32; 4]; Self::ROWS],
    /// What it samples after the batch's texture. For one that is not set, bind that texture again.
    pub textures: [Option<TextureId>; Self::TEXTURES],
}

/// The rows of `numbers` are read by `crates/shader/src/wgsl/prelude.wgsl`.
impl Shading {
    /// How many `numbers` there are.
    pub const ROWS: usize = Self::FIRST_VALUE + Self::MOST_VALUES;
    /// How many `textures` there are: the first source of a chain of shaders, and four images.
    pub const TEXTURES: usize = 5;

    /// The canvas point of the target's top left, canvas pixels to a pixel of the target, and the time in seconds.
    pub(crate) const SCREEN: usize = 0;
    /// The world point of the canvas's top left, and world pixels to a pixel of the canvas.
    pub(crate) const WORLD: usize = 1;
    /// A layer's size in pixels of the canvas, or zeros for a sprite.
    pub(crate) const LAYER: usize = 2;
    /// The left, top, width and height of what is sampled in each of the `textures`.
    #[doc(hidden)]
    pub const FIRST_AREA: usize = 3;
    /// The values that the game has set.
    #[doc(hidden)]
    pub const FIRST_VALUE: usize = Self::FIRST_AREA + Self::TEXTURES;
    #[doc(hidden)]
    pub const MOST_VALUES: usize = 32;
}

/// A fragment function that was read and checked.
pub trait Program: Debug + Send + Sync + RefUnwindSafe {
    /// The file that it came from.
    fn name(&self) -> &str;

    /// It as a fragment shader, to link with `lutin::backend::glsl::shaded_vertex`.
    fn glsl(&self, dialect: Dialect) -> &Glsl;

    /// What a game can set.
    #[doc(hidden)]
    fn parameters(&self) -> &[Parameter];

    /// Whether it may leave a pixel as it was.
    #[doc(hidden)]
    fn may_discard(&self) -> bool;

    /// The operations that a pixel takes on the CPU.
    #[doc(hidden)]
    fn cost(&self) -> usize;

    /// Works out an area on the CPU, and gives `take` each part of a row with where it starts. `scratch` is any memory
    /// that is kept between calls.
    #[doc(hidden)]
    fn shade(&self, job: &ShadeJob, scratch: &mut Vec<u32>, take: &mut dyn FnMut(IVec2, &[Pixel]));
}

/// A version of GLSL.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Dialect {
    /// `#version 330 core`, for OpenGL 3.3 and later.
    Desktop,
    /// `#version 300 es`, for WebGL 2 and OpenGL ES 3.
    Embedded,
}

/// A fragment shader, with the names of its uniforms.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Glsl {
    /// The source code.
    pub text: String,
    /// The array that takes [`Shading::numbers`].
    pub numbers: String,
    /// The samplers of the batch's texture, and then of [`Shading::textures`]. A driver may leave any out.
    pub samplers: Vec<String>,
}

/// A value or a picture that a game sets by name.
#[doc(hidden)]
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Parameter {
    pub name: String,
    pub kind: ParameterKind,
}

#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ParameterKind {
    /// `count` rows of the numbers, each with from 1 to 4 that are read.
    Numbers { first_row: usize, count: usize, width: usize },
    /// One of the textures.
    Picture { index: usize },
}

/// A quad or a triangle to shade on the CPU.
#[doc(hidden)]
#[derive(Clone, Copy, Debug)]
pub struct ShadeJob<'a> {
    /// In pixels of the target.
    pub area: IRect,
    pub numbers: &'a [[f32; 4]; Shading::ROWS],
    /// The batch's texture, and then the shading's.
    pub textures: [Texels<'a>; 1 + Shading::TEXTURES],
    /// As in a [`Corner`](super::Corner).
    pub source: [u16; 4],
    /// The pixel of the target from which the ramps count.
    pub origin: IVec2,
    pub uv: [Ramp; 2],
    /// From 0 to 1.
    pub tint: [Ramp; 4],
}

impl ShadeJob<'_> {
    /// Whether the source is a layer, rather than a sprite.
    pub fn is_layer(&self) -> bool {
        self.numbers[Shading::LAYER][0] > 0.0
    }
}

/// A texture in memory.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, Default)]
pub struct Texels<'a> {
    pub pixels: &'a [Pixel],
    /// Pixels from one row to the next.
    pub stride: usize,
}

/// A number that changes evenly over the target. At a pixel it is `start + x × across + y × down`.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Ramp {
    pub start: f32,
    pub across: f32,
    pub down: f32,
}

/// What a GPU's renderer has made of each program that is still in use.
#[doc(hidden)]
#[derive(Debug)]
pub struct Prepared<T>(Vec<(Weak<dyn Program>, Result<T, RenderError>)>);

impl<T> Default for Prepared<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T> Prepared<T> {
    /// Calls `make` only the first time, even if it fails.
    pub fn get(
        &mut self,
        program: &Arc<dyn Program>,
        make: impl FnOnce() -> Result<T, RenderError>,
    ) -> Result<&T, RenderError> {
        let is_it = |known: &Weak<dyn Program>| std::ptr::addr_eq(known.as_ptr(), Arc::as_ptr(program));
        let index = self.0.iter().position(|(known, _)| is_it(known)).unwrap_or_else(|| {
            self.0.push((Arc::downgrade(program), make()));
            self.0.len() - 1
        });
        self.0[index].1.as_ref().map_err(Clone::clone)
    }

    /// Takes out what was made of programs that have been dropped.
    pub fn take_unused(&mut self) -> impl Iterator<Item = T> {
        self.0.extract_if(.., |(program, _)| program.strong_count() == 0).filter_map(|(_, made)| made.ok())
    }

    /// Takes out everything.
    pub fn take_all(&mut self) -> impl Iterator<Item = T> {
        self.0.drain(..).filter_map(|(_, made)| made.ok())
    }
}
