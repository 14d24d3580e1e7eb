//! The simulation of a lutin game and the seam to its renderers. Games depend on `lutin`, which re-exports this.
//!
//! Goals, in order:
//! 1. The same seed and input give the same ticks and the same pixels everywhere.
//! 2. A game reads as its rules.
//! 3. It is faster than the code that it replaces.
//!
//! So this crate opens no file or window, reads no clock and keeps no global state.

#![forbid(unsafe_code)]

mod camera;
mod capacity;
mod collision;
mod color;
mod control;
mod draw;
pub mod effects;
mod flip;
mod geometry;
mod image;
pub mod input;
pub mod map;
mod motion;
mod particles;
mod path;
pub mod render;
mod rng;
mod sound;
mod sprite;
pub mod text;
mod tick;
mod timing;
pub mod ui;
mod warnings;
pub mod window;
pub mod world;

pub use camera::{Camera, Chase};
pub use collision::{
    Contact, Contacts, Crossing, Hit, Overlaps, Platform, SolidIndex, Solids, Surface, Trigger,
};
pub use color::Color;
pub use control::{Facing, Intent, PlatformerController, Stance, Step, TopDownController};
pub use draw::Canvas;
pub use flip::Flip;
pub use geometry::{IRect, Rect, Sides};
pub use glam::{IVec2, UVec2, Vec2, ivec2, uvec2, vec2};
pub use image::{Image, ImageError};
pub use input::{Actions, Input, Key, MouseButton, PadButton};
pub use map::{Map, Tile};
pub use motion::{Body, Position, Route};
pub use particles::Emitter;
pub use path::PathFinder;
pub use render::Blend;
pub use rng::{Rng, RngRange};
pub use sound::{Mix, Sound, SoundCommand, Voice};
pub use sprite::{
    Animator, Clip, ColorKey, Direction, Frame, Grid, GridError, Hold, Pivot, Progress, Sheet, Slice, Sprite,
};
pub use text::font::{Font, Glyph};
pub use text::style::{Align, TextStyle};
pub use tick::{Outcome, Tick};
pub use timing::{Ease, Lerp, Timer, Tween};
pub use ui::{Go, Menu, Panel, Screens};

/// For lutin's own crates, which pin each other exactly. Like all that is hidden, it may change in any release.
#[doc(hidden)]
pub mod internal {
    pub use crate::input::touch::{TouchButton, TouchControls};
    pub use crate::map::dressing::{LaidTile, LayerPlan, Order};
    pub use crate::map::rules::{Checker, Noise, Outside, Part, Rule, Rules, Spacing, Test};
    pub use crate::map::typed::name_file_of_objects;
    pub use crate::map::values::VALUES_SUFFIX;
    pub use crate::text::outline_font::{OutlineFont, Outlines, Shape};
    pub use crate::warnings::Warnings;
    pub use crate::window::KeySet;
}
