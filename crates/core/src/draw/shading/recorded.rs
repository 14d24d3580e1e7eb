//! The shaders of one picture, each with its values looked up by name.

use std::sync::Arc;

use super::Shader;
use super::shader::ShaderPass;
use super::value::{Held, describe};
use crate::base::{IVec2, Moment, Vec2};
use crate::draw::{Canvas, DrawList};
use crate::renderer::{ParameterKind, Program, Shading};

/// Game time starts again after this many milliseconds, an hour, since a float is too coarse for much more.
const TIME_PERIOD: u64 = 3_600_000;
/// How many of the latest shadings a new one is compared with. Equal ones share a batch.
const SHADINGS_SEARCHED: usize = 4;

/// One pass of a shader as it is applied. The painter adds where its pictures lie.
#[derive(Clone, Debug)]
pub(crate) struct RecordedShading {
    pub program: Arc<dyn Program>,
    pub numbers: [[f32; 4]; Shading::ROWS],
    /// The layer that the first pass was given.
    pub original: Option<usize>,
    /// The slot among the list's images of each of the other textures.
    pub images: [Option<u32>; Shading::TEXTURES - 1],
    /// How far what it shades was moved after it was recorded, in pixels of the canvas.
    pub margin: IVec2,
}

impl PartialEq for RecordedShading {
    fn eq(&self, other: &Self) -> bool {
        let Self { program, numbers, original, images, margin } = self;
        Arc::ptr_eq(program, &other.program)
            && (original, images, margin, numbers)
                == (&other.original, &other.images, &other.margin, &other.numbers)
    }
}

impl RecordedShading {
    /// Makes it a pass over a layer, which covers this many pixels of the canvas.
    pub fn on_layer(mut self, original: usize, size: Vec2) -> Self {
        self.original = Some(original);
        self.numbers[Shading::LAYER] = [size.x, size.y, 0.0, 0.0];
        self
    }
}

impl DrawList {
    pub(crate) fn shading_slot(&mut self, shading: RecordedShading) -> u32 {
        let latest = self.shadings.len().saturating_sub(SHADINGS_SEARCHED)..self.shadings.len();
        if let Some(slot) = latest.rev().find(|&slot| self.shadings[slot] == shading) {
            return slot as u32;
        }
        self.shadings.push(shading);
        self.shadings.len() as u32 - 1
    }
}

impl Canvas<'_> {
    /// One pass of a shader, with this canvas's time and camera.
    pub(super) fn record_pass(&mut self, shader: &Shader, pass: &ShaderPass) -> RecordedShading {
        let mut shading = RecordedShading {
            program: pass.program.get(),
            numbers: [[0.0; 4]; Shading::ROWS],
            original: None,
            images: Default::default(),
            margin: IVec2::ZERO,
        };
        self.place_in_time_and_world(&mut shading);
        if let Some(mistake) = pass.mistake.as_deref() {
            self.warn(mistake);
        }
        for (name, value) in &pass.values {
            let Some(kind) = kind_of(&*shading.program, name) else {
                self.warn_unless_known(shader, name);
                continue;
            };
            let file = shading.program.name();
            let fits = match (kind, &value.0) {
                _ if !value.is_finite() => {
                    self.warn(&format!("{file}: {name:?} must not be NaN or infinite"));
                    continue;
                }
                (ParameterKind::Picture { index }, Held::Image(image)) => {
                    let has_pixels = !image.bounds().is_empty();
                    shading.images[index - 1] = has_pixels.then(|| self.list.images.place(image).slot);
                    true
                }
                (ParameterKind::Picture { .. }, _) => false,
                (ParameterKind::Numbers { first_row, count, width }, _) => {
                    value.write(&mut shading.numbers[first_row..][..count], width)
                }
            };
            if !fits {
                self.warn(&format!("{file}: {name:?} takes {}", describe(kind)));
            }
        }
        shading
    }

    pub(super) fn place_in_time_and_world(&self, shading: &mut RecordedShading) {
        let Moment { millis, lag, tick_millis, .. } = self.pen.moment;
        let seconds = ((millis % TIME_PERIOD) as f32 - lag * tick_millis) / 1000.0;
        let corner = self.pen.origin / self.pen.zoom;
        shading.numbers[Shading::SCREEN] = [0.0, 0.0, 1.0, seconds];
        shading.numbers[Shading::WORLD] = [corner.x, corner.y, self.pen.zoom.recip(), 0.0];
    }

    fn warn_unless_known(&mut self, shader: &Shader, name: &str) {
        let programs = || shader.passes.iter().map(|pass| pass.program.get());
        if programs().any(|program| kind_of(&*program, name).is_some()) {
            return;
        }
        let mut names = Vec::new();
        for program in programs() {
            names.extend(program.parameters().iter().map(|parameter| parameter.name.clone()));
        }
        names.sort();
        names.dedup();
        let known = if names.is_empty() { "none".into() } else { names.join(", ") };
        self.warn(&format!("{}: there is no value named {name:?}; it has {known}", shader.name()));
    }
}

fn kind_of(program: &dyn Program, name: &str) -> Option<ParameterKind> {
    program.parameters().iter().find(|parameter| parameter.name == name).map(|parameter| parameter.kind)
}
