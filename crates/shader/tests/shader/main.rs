//! Shaders as a game uses them, on the software renderer.

mod applying;
mod language;
mod maths;
mod mistakes;
mod ready;
mod rig;
