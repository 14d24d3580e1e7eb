//! For a backend on OpenGL that runs shaders.

use lutin_core::render::Dialect;

/// The vertex shader to link a [`Program`](lutin_core::render::Program) with.
///
/// Its attributes `point`, `uv`, `source` and `tint`, at the locations 0 to 3, are the fields of a
/// [`Corner`](lutin_core::render::Corner), as floats that are not normalised. The uniform `projection` takes a point to
/// clip space: it is multiplied by `xy`, and `zw` is added.
pub fn shaded_vertex(dialect: Dialect) -> String {
    let version = if dialect == Dialect::Desktop { "330 core" } else { "300 es" };
    // naga gives these names to the inputs of a fragment shader.
    format!(
        "#version {version}
layout(location = 0) in vec2 point;
layout(location = 1) in vec2 uv;
layout(location = 2) in vec4 source;
layout(location = 3) in vec4 tint;
uniform vec4 projection;
smooth out vec2 _vs2fs_location0;
smooth out vec2 _vs2fs_location1;
smooth out vec4 _vs2fs_location2;
flat out vec4 _vs2fs_location3;
void main() {{
    gl_Position = vec4(point * projection.xy + projection.zw, 0.0, 1.0);
    _vs2fs_location0 = uv;
    _vs2fs_location1 = point;
    _vs2fs_location2 = tint / 255.0;
    _vs2fs_location3 = source;
}}"
    )
}
