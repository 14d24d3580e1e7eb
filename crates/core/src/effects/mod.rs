//! Layers, light, shapes, palettes and transitions. Each is one call of the [`Canvas`](crate::Canvas):
//!
//! | to | call | with |
//! |---|---|---|
//! | fade, tint, blend or mask several things as one | [`layer`](crate::Canvas::layer), [`masked_layer`](crate::Canvas::masked_layer) | [`LayerStyle`] |
//! | light a scene | [`lit`](crate::Canvas::lit), [`light`](crate::Canvas::light), [`glowing`](crate::Canvas::glowing) | [`Light`] |
//! | draw a shape | [`circle`](crate::Canvas::circle), [`arc`](crate::Canvas::arc), [`polygon`](crate::Canvas::polygon) | a colour, or a [`Paint`] |
//! | flash, outline or recolour a sprite | [`sprite`](crate::Canvas::sprite) | its [`flash`](crate::Sprite::flash), its [`outline`](crate::Sprite::outline), a [`Palette`] |
//! | go from one picture to another | [`transition`](crate::Canvas::transition), or [`Go::Transition`](crate::Go::Transition) | [`Transition`] |
//!
//! They all come down to plain quads and off-screen layers, so every renderer shows the same picture.

mod figures;
mod glow;
mod layer;
mod light;
mod palette;
mod region;
mod runs;
mod shadows;
mod transition;
mod variants;

pub use figures::Paint;
pub use layer::LayerStyle;
pub use light::Light;
pub use palette::Palette;
pub use transition::{Pictures, Transition};
pub(crate) use variants::Variants;

/// What effects keep in a draw list, so that a steady frame allocates nothing.
#[derive(Debug, Default)]
pub(crate) struct Workshop {
    pub variants: Variants,
    lighting: light::Lighting,
    figure: figures::Scratch,
}

impl Workshop {
    pub fn begin_picture(&mut self) {
        self.variants.begin_picture();
        self.lighting.clear();
    }
}
