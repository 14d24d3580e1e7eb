//! What a game can give a shader.

use std::sync::Arc;

use crate::base::{Color, Image, Vec2};
use crate::renderer::ParameterKind;

/// What [`Shader::set`](crate::Shader::set) takes. Each of these converts to it:
///
/// | in WGSL | in Rust |
/// |---|---|
/// | `f32`, `i32`, `u32` | `f32`, `i32`, `u32`, `bool` |
/// | `vec2f` | [`Vec2`] |
/// | `vec3f` | `[f32; 3]`, or a [`Color`] without its alpha |
/// | `vec4f` | `[f32; 4]`, or a [`Color`], which is premultiplied |
/// | `array<vec4f, N>` | `&[[f32; 4]]` of at most N items; the rest are zeros |
/// | `Picture` | `&`[`Image`] |
#[derive(Clone, Debug, PartialEq)]
pub struct ShaderValue(pub(super) Held);

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Held {
    Vector { width: usize, row: [f32; 4] },
    Color(Color),
    List(Arc<[[f32; 4]]>),
    Image(Image),
}

impl ShaderValue {
    pub(super) fn vector(numbers: &[f32]) -> Self {
        let mut row = [0.0; 4];
        row[..numbers.len()].copy_from_slice(numbers);
        Self(Held::Vector { width: numbers.len(), row })
    }

    /// Fills the rows of a parameter that reads `width` numbers of each. Returns false if it is of another kind.
    pub(super) fn write(&self, rows: &mut [[f32; 4]], width: usize) -> bool {
        let fractions = |bytes: [u8; 4]| bytes.map(|byte| f32::from(byte) / 255.0);
        match (&self.0, rows) {
            (Held::Vector { width: given, row }, [only]) if *given == width => *only = *row,
            (Held::Color(color), [only]) if width == 3 => *only = fractions(bytemuck::cast(*color)),
            (Held::Color(color), [only]) if width == 4 => *only = fractions(color.premultiplied()),
            (Held::List(list), rows) if width == 4 && list.len() <= rows.len() => {
                rows[..list.len()].copy_from_slice(list);
            }
            _ => return false,
        }
        true
    }

    pub(super) fn is_finite(&self) -> bool {
        match &self.0 {
            Held::Vector { row, .. } => row.iter().all(|number| number.is_finite()),
            Held::List(list) => list.as_flattened().iter().all(|number| number.is_finite()),
            Held::Color(_) | Held::Image(_) => true,
        }
    }
}

/// What a parameter takes, for a warning.
pub(super) fn describe(kind: ParameterKind) -> String {
    match kind {
        ParameterKind::Picture { .. } => "an Image".into(),
        ParameterKind::Numbers { count: 1, width: 1, .. } => "a number".into(),
        ParameterKind::Numbers { count: 1, width: 2, .. } => "a Vec2".into(),
        ParameterKind::Numbers { count: 1, width, .. } => format!("a Color or an [f32; {width}]"),
        ParameterKind::Numbers { count, .. } => format!("a slice of at most {count} [f32; 4]"),
    }
}

impl From<f32> for ShaderValue {
    fn from(number: f32) -> Self {
        Self::vector(&[number])
    }
}

impl From<i32> for ShaderValue {
    fn from(number: i32) -> Self {
        Self::vector(&[number as f32])
    }
}

impl From<u32> for ShaderValue {
    fn from(number: u32) -> Self {
        Self::vector(&[number as f32])
    }
}

impl From<bool> for ShaderValue {
    fn from(is_on: bool) -> Self {
        Self::vector(&[is_on.into()])
    }
}

impl From<Vec2> for ShaderValue {
    fn from(vector: Vec2) -> Self {
        Self::vector(&vector.to_array())
    }
}

impl From<[f32; 3]> for ShaderValue {
    fn from(numbers: [f32; 3]) -> Self {
        Self::vector(&numbers)
    }
}

impl From<[f32; 4]> for ShaderValue {
    fn from(numbers: [f32; 4]) -> Self {
        Self::vector(&numbers)
    }
}

impl From<Color> for ShaderValue {
    fn from(color: Color) -> Self {
        Self(Held::Color(color))
    }
}

impl From<&[[f32; 4]]> for ShaderValue {
    fn from(list: &[[f32; 4]]) -> Self {
        Self(Held::List(list.into()))
    }
}

impl From<&Image> for ShaderValue {
    fn from(image: &Image) -> Self {
        Self(Held::Image(image.clone()))
    }
}
