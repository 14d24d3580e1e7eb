//! Applying shaders. A quad's state names the [`recorded`] pass that it is drawn with. [`chain`] runs several passes
//! over a layer, [`post`] over all that lies beneath, and [`display`] over the finished picture.

mod chain;
mod display;
mod post;
mod recorded;
mod shader;
mod stored;
mod value;

pub(super) use self::chain::Chain;
pub(super) use self::recorded::RecordedShading;
pub use self::shader::{LiveProgram, Shader};
pub use self::stored::ShaderSource;
pub use self::value::ShaderValue;
use super::list::Form;
use super::{Canvas, LayerStyle, State};
use crate::base::Color;

impl Canvas<'_> {
    /// Sets a shader for each sprite, tile, letter, shape, mesh and layer that follows. Each is shaded by itself, and
    /// its own picture is the shader's `source`. They stay in one batch as long as the shader's values are the same.
    ///
    /// It lasts as long as this canvas, so set it on a [`scope`](Self::scope).
    pub fn set_shader(&mut self, shader: &Shader) {
        let [pass] = &shader.passes[..] else { return self.refuse_for_sprites(shader) };
        if pass.shrinking.is_some() {
            return self.refuse_for_sprites(shader);
        }
        let shading = self.record_pass(shader, pass);
        self.set_shading(Some(shading));
    }

    /// Draws what follows with no shader.
    pub fn clear_shader(&mut self) {
        self.set_shading(None);
    }

    /// Draws what `draw` draws on a [`layer`](Self::layer), and lays that down through a shader. The layer fills the
    /// clip, so that a glow or a blur can spread. To shade fewer pixels, [`clip_to`](Self::clip_to) an area first.
    pub fn shaded(&mut self, shader: &Shader, draw: impl FnOnce(&mut Canvas)) {
        // A shader that is set applies to the result, as it does to any layer.
        if self.state().shading.is_some() {
            self.layer(LayerStyle::new(), |layer| layer.shade_layer(shader, draw));
        } else {
            self.shade_layer(shader, draw);
        }
    }

    fn shade_layer(&mut self, shader: &Shader, draw: impl FnOnce(&mut Canvas)) {
        let taken = self.take(draw);
        let foot = taken.contents.foot;
        let chain = self.record_chain(shader);
        let Some(layer) = self.list.add_fine_layer(taken.contents, None, self.pen.clip) else { return };
        let dest = self.list.layers.all[layer].quad().dest;
        let Some(last) = self.list.run_chain(chain, layer, dest) else { return };
        let mut canvas = self.scope();
        canvas.set_state(State { shading: last.shading, ..canvas.state() });
        canvas.push_layer(last.layer, last.quad, Color::WHITE, foot);
    }

    /// Passes all that lies beneath through a shader, the background included. It is ordered as a sprite is, so what is
    /// drawn later or at a higher z, such as a score, stays as it is. Inside a layer it reaches only that layer.
    ///
    /// Only the clip is changed, but the shader can sample all of the picture, as a reflection does.
    pub fn post_process(&mut self, shader: &Shader) {
        let chain = self.record_chain(shader);
        let form = Form::PostProcess(self.list.post_processes.len() as u32);
        let mut canvas = self.scope();
        canvas.set_state(State { form, shading: None, glows: false, ..canvas.state() });
        let before = canvas.list.quads.len();
        canvas.fill(canvas.pen.clip, Color::WHITE, f32::MAX);
        if self.list.quads.len() > before {
            self.list.post_processes.push(Some(chain));
        }
    }

    /// Shows this picture through a shader that runs at the resolution of the window, such as a CRT. Recordings and
    /// tests see the picture as it is before that, so a player may turn it off. The overlay is not shaded.
    pub fn set_display_shader(&mut self, shader: &Shader) {
        self.list.display_shader = Some(self.on_screen().record_chain(shader));
    }

    /// Has the shader that is set follow a change of the camera or of the time.
    pub(super) fn renew_shading(&mut self) {
        if let Some(mut shading) = self.shading() {
            self.place_in_time_and_world(&mut shading);
            self.set_shading(Some(shading));
        }
    }

    pub(super) fn shading(&self) -> Option<RecordedShading> {
        self.state().shading.map(|slot| self.list.shadings[slot as usize].clone())
    }

    pub(super) fn set_shading(&mut self, shading: Option<RecordedShading>) {
        let shading = shading.map(|shading| self.list.shading_slot(shading));
        self.set_state(State { shading, ..self.state() });
    }

    fn refuse_for_sprites(&mut self, shader: &Shader) {
        let name = shader.name();
        self.warn(&format!(
            "{name}: a shader that is shrunk or has several passes needs a layer; use Canvas::shaded or post_process"
        ));
    }
}
