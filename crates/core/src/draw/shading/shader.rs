//! A shader as a game holds it: its passes, and the values that were set.

use std::borrow::Cow;
use std::sync::{Arc, PoisonError, RwLock};

use super::{ShaderSource, ShaderValue};
use crate::renderer::Program;

/// The most times that a pass may be smaller than its layer, on each side.
pub(super) const MOST_SHRINKING: u32 = 64;

/// A function that works out the colour of each pixel. Load one with `assets.shader`, or take a ready-made one from
/// `lutin::shaders`. Both need the feature `shaders`.
///
/// | to apply it to | call |
/// |---|---|
/// | each sprite, tile or mesh that follows | [`Canvas::set_shader`](crate::Canvas::set_shader) |
/// | several things as one | [`Canvas::shaded`](crate::Canvas::shaded) |
/// | all that has been drawn | [`Canvas::post_process`](crate::Canvas::post_process) |
/// | the window | [`Canvas::set_display_shader`](crate::Canvas::set_display_shader) |
///
/// Clones are cheap, and each has its own values.
#[derive(Clone, Debug)]
pub struct Shader {
    /// There is at least one.
    pub(super) passes: Vec<ShaderPass>,
}

#[derive(Clone, Debug)]
pub(super) struct ShaderPass {
    pub program: LiveProgram,
    /// Pixels of the canvas on a side of each of its own. With `None`, it has those of the output.
    pub shrinking: Option<u32>,
    pub values: Vec<(Arc<str>, ShaderValue)>,
    /// Drawing warns of it.
    pub mistake: Option<Cow<'static, str>>,
    /// Where its program came from.
    pub source: Option<Arc<ShaderSource>>,
}

/// A program that hot reload can replace under every shader that was made of it.
#[doc(hidden)]
#[derive(Clone, Debug)]
pub struct LiveProgram(Arc<RwLock<Arc<dyn Program>>>);

impl LiveProgram {
    pub fn new(program: Arc<dyn Program>) -> Self {
        Self(Arc::new(RwLock::new(program)))
    }

    pub fn get(&self) -> Arc<dyn Program> {
        self.0.read().unwrap_or_else(PoisonError::into_inner).clone()
    }

    pub fn replace(&self, program: Arc<dyn Program>) {
        *self.0.write().unwrap_or_else(PoisonError::into_inner) = program;
    }
}

impl Shader {
    /// A shader of one pass, with no value set.
    #[doc(hidden)]
    pub fn new(program: LiveProgram) -> Self {
        Self {
            passes: vec![ShaderPass {
                program,
                shrinking: None,
                values: Vec::new(),
                mistake: None,
                source: None,
            }],
        }
    }

    /// This new shader, to be saved by the name of its program.
    #[doc(hidden)]
    #[must_use]
    pub fn loaded_from(mut self, source: ShaderSource) -> Self {
        self.passes[0].source = Some(Arc::new(source));
        self
    }

    /// Sets the `var<uniform>` of this name, in every pass that has it. A value that is never set is zero, and a picture
    /// is transparent. Drawing warns of a name that no pass has, and of a value of the wrong type.
    pub fn set(&mut self, name: &str, value: impl Into<ShaderValue>) {
        let value = value.into();
        for pass in &mut self.passes {
            match pass.values.iter_mut().find(|(known, _)| **known == *name) {
                Some((_, old)) => *old = value.clone(),
                None => pass.values.push((name.into(), value.clone())),
            }
        }
    }

    /// A copy with one value [`set`](Self::set), for `draw`, which cannot change the game.
    #[must_use]
    pub fn with(&self, name: &str, value: impl Into<ShaderValue>) -> Self {
        let mut copy = self.clone();
        copy.set(name, value);
        copy
    }

    /// A shader of several passes: this one, and then `next` on its result. In each pass, `original` is what the first
    /// was given. Such a shader cannot be applied to single sprites.
    #[must_use]
    pub fn then(&self, next: &Self) -> Self {
        Self { passes: [&self.passes[..], &next.passes[..]].concat() }
    }

    /// A copy whose passes are worked out on a picture that is this many times smaller than the canvas on each side,
    /// from 1 to 64. It makes a wide blur cheap.
    #[must_use]
    pub fn shrunk(&self, times: u32) -> Self {
        let shrinking = Some(times.clamp(1, MOST_SHRINKING));
        Self { passes: self.passes.iter().map(|pass| ShaderPass { shrinking, ..pass.clone() }).collect() }
    }

    /// For a ready-made shader that was asked for something impossible.
    #[doc(hidden)]
    #[must_use]
    pub fn with_warning(mut self, mistake: &'static str) -> Self {
        self.passes[0].mistake = Some(mistake.into());
        self
    }

    /// The file of its first pass.
    pub(super) fn name(&self) -> String {
        self.passes[0].program.get().name().to_owned()
    }
}
