//! Bodies against a map and its moving platforms, and against each other.
//!
//! [`Body::move_through`](crate::Body::move_through) is for a side view and
//! [`Body::slide_through`](crate::Body::slide_through) for a view from above. Both are swept, so nothing is too fast
//! to stop. [`Solids`] says what counts as solid.
//!
//! A move goes through these files, from the top down:
//!
//! | file | job |
//! |---|---|
//! | `body` | the public methods, and the contacts at the end of a move |
//! | `open_ground` | ends the move there if no solid is near |
//! | `solid_cells` | tells the same from a table, for a whole crowd |
//! | `mover` | steps, slopes and platforms |
//! | `nearby` | keeps what is around the body for all of the move's sweeps |
//! | `candidate` | finds the tile layers and objects near an area, by the map's index |
//! | `thing`, `placed_object` | turn a tile or an object into pieces |
//! | `sweep`, `piece` | how far a box goes before it meets a convex piece |
//!
//! `solids` and `rays` answer questions about an area and a line from the same pieces. `control` has the controllers that
//! move a player. `hitbox` and `segment_entry` test one shape against another, and `overlaps` one against many, which
//! `box_grid` sorts. `view` outlines what collides, for debugging.

mod body;
mod box_grid;
mod candidate;
mod control;
mod hitbox;
mod mover;
mod nearby;
mod open_ground;
mod overlaps;
mod piece;
mod placed_object;
mod platform;
mod rays;
mod segment_entry;
mod solid_cells;
mod solids;
mod sweep;
mod thing;
mod trigger;
mod view;

pub(crate) use box_grid::BoxGrid;
pub(crate) use candidate::solid_bounds;
pub use control::{Intent, PlatformerController, Stance, Step, TopDownController};
pub use hitbox::{Circle, Hitbox, Segment};
pub(crate) use open_ground::floor_to_ints;
pub use overlaps::Overlaps;
pub use platform::Platform;
pub(crate) use solid_cells::{Fill, SolidCells};
pub(crate) use solids::Rooms;
pub use solids::Solids;
pub use trigger::{Crossing, Trigger};

use serde::{Deserialize, Serialize};

use crate::base::{IVec2, Vec2};
use crate::map::Tile;

/// What a solid belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Surface {
    /// The tile in this cell.
    Tile(IVec2, Tile),
    /// The map's object with this id.
    Object(u32),
    /// The platform at this index.
    Platform(usize),
}

/// A solid that a body lies against.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Contact {
    /// What it is.
    pub surface: Surface,
    /// Of length 1, out of the solid: (0, −1) on level ground.
    pub normal: Vec2,
    /// Whether it can be jumped and dropped through.
    pub is_one_way: bool,
}

/// What a body lies against at the end of a move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Contacts {
    /// On its left.
    pub left: Option<Contact>,
    /// On its right.
    pub right: Option<Contact>,
    /// Over its head.
    pub top: Option<Contact>,
    /// Under its feet.
    pub bottom: Option<Contact>,
    /// It is inside a solid: a platform squeezed it there, or it was put there. Until it is out, that solid does not
    /// stop it.
    pub is_crushed: bool,
}

/// Where a ray meets a solid.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Hit {
    /// The point.
    pub point: Vec2,
    /// The solid, and which way it faces there.
    pub contact: Contact,
}
