//! What every other layer stands on: geometry, colour, images, input, time and the [`Tick`].

// Each part uses only those above it.

mod warnings;
// Where saved values find their files.
pub mod shelf;
// Parts of saved forms.
mod file_name;
pub(crate) mod stored;
// Quick rounding.
mod numbers;
// Points and boxes.
mod geometry;
// Finding boxes in an area.
mod box_tree;
// The most that a list may hold.
mod capacity;
// Mirrors.
mod flip;
// Random numbers.
mod rng;
// Pictures.
mod color;
mod image;
mod stored_image;
// What a game senses.
pub mod input;
// What a game asks of the platform.
pub mod sound;
pub mod window;
// Time.
mod moment;
mod tick;
mod timing;
// Slow motion and hit-stop.
mod pace;
// Things that move.
mod motion;

pub use color::{Color, Pixel};
pub use file_name::{Detour, FileName};
pub use flip::Flip;
pub use geometry::{IRect, Rect, Sides};
pub use glam::{IVec2, UVec2, Vec2, ivec2, uvec2, vec2};
pub use image::{Image, ImageError};
pub use input::{Actions, Input, Key, MouseButton, PadButton};
pub use moment::Moment;
pub use motion::{Body, Facing, Position, Route};
pub use pace::Pace;
pub use rng::{Rng, RngRange};
pub use sound::{Mix, Sound, SoundCommand, Voice};
pub use stored_image::ImageFile;
pub use tick::{Outcome, Tick};
pub use timing::{Ease, Lerp, Timer, Tween};
pub use warnings::Warnings;

pub(crate) use box_tree::{BoxTree, NumberedBox};
pub(crate) use capacity::Capacity;
pub(crate) use color::multiply;
pub(crate) use geometry::{finite_or_zero, snap};
pub(crate) use image::Pixels;
pub(crate) use numbers::{floor, is_finite, is_whole, nearest_whole, round, small_floor, small_to_u32};
pub(crate) use tick::MOST_TICKS_PER_SECOND;
