//! Shaders.

use lutin_core::Shader;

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
        Ok(Shader::new(self.log().set_program(&file.name, program, Self::shader)))
    }
}
