//! Shaders.

use lutin_core::Shader;
use lutin_core::internal::ShaderSource;

use crate::error::Place;
use crate::{Assets, LoadError};

impl Assets {
    /// A fragment shader from a WGSL file. It needs the feature `shaders`.
    ///
    /// Under hot reload, saving the file changes the shader and its clones in place, and the game goes on.
    ///
    /// ```
    /// # use lutin_formats::Assets;
    /// let assets = Assets::memory([("red.wgsl", "fn fragment(pixel: Pixel) -> vec4f {\n  return red;\n}")]);
    /// let error = assets.shader("red.wgsl").unwrap_err();
    /// assert_eq!(error.to_string(), "red.wgsl:2:10: no definition in scope for identifier: `red`");
    /// ```
    pub fn shader(&self, path: &str) -> Result<Shader, LoadError> {
        let file = self.text(path)?;
        let program = lutin_shader::compile(&file.path, &file.text).map_err(|mistake| {
            let place = mistake.offset.map_or_else(|| self.place(path), |offset| file.place(offset));
            if mistake.is_over_limit { place.over_limit(mistake) } else { place.invalid(mistake) }
        })?;
        let shader = Shader::new(self.log().set_program(&file.name, program, Self::shader));
        Ok(shader.loaded_from(ShaderSource::File(self.file_name(path))))
    }

    pub(crate) fn shader_again(&self, source: &ShaderSource) -> Result<Shader, LoadError> {
        match source {
            ShaderSource::File(name) => self.by_way_of(&name.via)?.shader(&name.path),
            ShaderSource::ReadyMade { function, .. } => lutin_shader::ready::with_programs_of(function)
                .ok_or_else(|| {
                    Place::file(format!("shaders::{function}")).invalid("there is no such ready-made shader")
                }),
        }
    }
}
