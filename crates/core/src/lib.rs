//! The simulation of a lutin game and the seam to its renderers. Games depend on `lutin`, which re-exports this.
//!
//! Goals, in order:
//! 1. The same seed and input give the same ticks and the same pixels everywhere.
//! 2. A game reads as its rules.
//! 3. It is faster than the code that it replaces.
//!
//! So this crate opens no file or window, reads no clock and keeps no global state between calls.

#![forbid(unsafe_code)]

// The layers. Each uses only those above it, and names them in its imports, as in `use crate::base::Rect`.

// Geometry, colour, images, input, time and the tick.
mod base;
// The trait that a backend implements.
mod renderer;
// The canvas, the camera, shapes and off-screen layers.
mod draw;
// Frames, clips and sprites.
mod sprite;
// Fonts, layout and markup.
pub mod text;
// Tile maps, their drawing, and paths across them.
pub mod map;
// Bodies against maps and against each other, and the controllers that move players.
mod collision;
// Thousands of agents that chase goals and keep apart.
pub mod crowd;
// Many maps at places.
pub mod world;
// Light, particles and transitions.
pub mod effects;
// Screens, menus, forms and dialogue.
pub mod ui;
// Cutscenes and attack patterns.
pub mod script;

pub use base::{
    Actions, Body, Color, Ease, Facing, Flip, IRect, IVec2, Image, ImageError, Input, Key, Lerp, Mix,
    MouseButton, Outcome, Pace, PadButton, Position, Rect, Rng, RngRange, Route, Sides, Sound, SoundCommand,
    Tick, Timer, Tween, UVec2, Vec2, Voice, input, ivec2, sound, uvec2, vec2, window,
};
pub use collision::{
    Contact, Contacts, Crossing, Hit, Intent, Overlaps, Platform, PlatformerController, Solids, Stance, Step,
    Surface, TopDownController, Trigger,
};
pub use draw::{Camera, Canvas, Chase, Framing, Shader};
pub use effects::Emitter;
pub use map::{Map, PathFinder, Tile};
pub use renderer::Blend;
pub use sprite::{
    Animator, Clip, ColorKey, Direction, Frame, Grid, GridError, Hold, Look, Pivot, Progress, Sheet, Slice,
    Sprite,
};
pub use text::{Align, Font, Glyph, TextStyle};
pub use ui::{Go, Menu, Panel, Screens};

/// The seam between a game and whatever shows it. Only backends and loops of your own need this module.
///
/// A [`Canvas`] records into a [`DrawList`](render::DrawList). A [`Painter`](render::Painter) uploads the list's images
/// and hands a [`Renderer`](render::Renderer) one [`Pass`](render::Pass) of batched [`Quad`](render::Quad)s, after
/// those for any off-screen layers.
pub mod render {
    pub use crate::base::{Moment, Pixel};
    pub use crate::draw::{DrawList, Painter, Stats};
    pub use crate::renderer::*;
}

/// For lutin's own crates, which pin each other exactly. Like all that is hidden, it may change in any release.
#[doc(hidden)]
pub mod internal {
    pub use crate::base::input::touch_controls::{TouchButton, TouchControls};
    pub use crate::base::sound::SoundFile;
    pub use crate::base::window::KeySet;
    pub use crate::base::{Detour, FileName, ImageFile, Warnings, shelf};
    pub use crate::draw::{LiveProgram, ShaderSource};
    pub use crate::map::ldtk::plan::{IntGrid, LayerPlan};
    pub use crate::map::ldtk::rules::{Checker, Noise, Outside, Part, Rule, Rules, Spacing, Test};
    pub use crate::map::ldtk::stacks::{LaidTile, Order};
    pub use crate::map::saved::MapFile;
    pub use crate::map::stretch::{Band, Stretch};
    pub use crate::map::tiles::TilesBuilder;
    pub use crate::map::typed::name_file_of_objects;
    pub use crate::sprite::{Cut, SheetFile};
    pub use crate::text::FontFile;
    pub use crate::text::outline_font::{OutlineFont, Outlines, Shape};
    pub use crate::world::saved::WorldFile;
}
