//! Layers, light, shapes, meshes, palettes and transitions. Each is one call of the [`Canvas`](crate::Canvas):
//!
//! | to | call | with |
//! |---|---|---|
//! | fade, tint, blend, scale, turn or mask several things as one | [`layer`](crate::Canvas::layer), [`masked_layer`](crate::Canvas::masked_layer) | [`LayerStyle`] |
//! | lay one layer down several times | [`capture`](crate::Canvas::capture), [`lay`](crate::Canvas::lay) | [`Captured`] |
//! | draw a trail, a rope or a bent sprite | [`mesh`](crate::Canvas::mesh), [`textured_mesh`](crate::Canvas::textured_mesh) | [`Mesh`] |
//! | work out each pixel | [`set_shader`](crate::Canvas::set_shader), [`shaded`](crate::Canvas::shaded), [`post_process`](crate::Canvas::post_process) | [`Shader`](crate::Shader) |
//! | light a scene | [`lit`](crate::Canvas::lit), [`light`](crate::Canvas::light), [`glowing`](crate::Canvas::glowing) | [`Light`] |
//! | draw a shape | [`circle`](crate::Canvas::circle), [`arc`](crate::Canvas::arc), [`polygon`](crate::Canvas::polygon) | a colour, or a [`Paint`] |
//! | flash, outline or recolour a sprite | [`sprite`](crate::Canvas::sprite) | its [`flash`](crate::Sprite::flash), its [`outline`](crate::Sprite::outline), a [`Palette`] |
//! | go from one picture to another | [`transition`](crate::Canvas::transition), or [`Go::Transition`](crate::Go::Transition) | [`Transition`] |
//!
//! Every renderer shows each of them.

mod birth_area;
mod buried_edges;
mod discs;
mod glow;
mod light;
mod particles;
mod shadows;
mod transition;

pub use birth_area::BirthArea;
pub use light::Light;
pub use particles::Emitter;
pub use transition::{Pictures, Transition};

pub use crate::draw::{Captured, LayerStyle, Mesh, Paint, ShaderValue, Vertex};
pub use crate::sprite::Palette;
