//! A module as a GPU's fragment shader.

use std::ops::Range;

use lutin_core::render::{Dialect, Glsl, Shading};
use naga::back::glsl::{Options, PipelineOptions, Version, Writer, WriterFlags};
use naga::proc::BoundsCheckPolicies;
use naga::{Expression, Scalar, Span, TypeInner};

use crate::Mistake;
use crate::read::{Checked, GPU_ENTRY, PRELUDE};

/// The user's text with each float raised to zero before it becomes a `u32`, if it has such a conversion. WGSL does that by
/// itself, but GLSL leaves it open, and GPUs differ.
pub(crate) fn with_safe_conversions(checked: &Checked, text: &str) -> Option<String> {
    let mut insertions = Vec::new();
    for (handle, function) in checked.module.functions.iter() {
        for (expression, kind) in function.expressions.iter() {
            let &Expression::As { expr: operand, target: Scalar::U32 } = kind else { continue };
            let zero = match *checked.info[handle][operand].ty.inner_with(&checked.module.types) {
                TypeInner::Scalar(Scalar::F32) => "0f".into(),
                TypeInner::Vector { size, scalar: Scalar::F32 } => format!("vec{}f()", size as u8),
                _ => continue,
            };
            if let Some(inside) = inside_brackets(function.expressions.get_span(expression), text) {
                insertions.extend([(inside.start, format!("max({zero}, ")), (inside.end, ")".into())]);
            }
        }
    }
    insertions.sort();
    let mut safe = text.to_owned();
    for (offset, insertion) in insertions.iter().rev() {
        safe.insert_str(*offset, insertion);
    }
    (!insertions.is_empty()).then_some(safe)
}

/// The bytes of the user's text between the brackets of a call.
fn inside_brackets(call: Span, text: &str) -> Option<Range<usize>> {
    let Range { start, end } = call.to_range()?;
    let start = start.checked_sub(PRELUDE.len())?;
    let call = text.get(start..end - PRELUDE.len())?.strip_suffix(')')?;
    Some(start + call.find('(')? + 1..start + call.len())
}

pub(crate) fn write(checked: &Checked, dialect: Dialect) -> Result<Glsl, Mistake> {
    let version = match dialect {
        Dialect::Desktop => Version::Desktop(330),
        _ => Version::Embedded { version: 300, is_webgl: true },
    };
    let options = Options { version, writer_flags: WriterFlags::empty(), ..Options::default() };
    let entry = PipelineOptions {
        shader_stage: naga::ShaderStage::Fragment,
        entry_point: GPU_ENTRY.into(),
        multiview: None,
    };
    let mut glsl = Glsl::default();
    let Checked { module, info } = checked;
    Writer::new(&mut glsl.text, module, info, &options, &entry, BoundsCheckPolicies::default())
        .and_then(|mut writer| writer.write())
        .map_err(|error| Mistake::new(format!("it cannot be written for OpenGL: {error}")))?;

    // naga names these after their bindings in the prelude.
    glsl.numbers = "_immediates_binding_fs".into();
    glsl.samplers = (0..=Shading::TEXTURES).map(|binding| format!("_group_0_binding_{binding}_fs")).collect();
    Ok(glsl)
}
