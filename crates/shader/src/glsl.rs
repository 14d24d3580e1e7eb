//! A module as a GPU's fragment shader.

use lutin_core::render::{Dialect, Glsl, Shading};
use naga::back::glsl::{Options, PipelineOptions, Version, Writer, WriterFlags};
use naga::proc::BoundsCheckPolicies;

use crate::Mistake;
use crate::read::{Checked, GPU_ENTRY};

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
