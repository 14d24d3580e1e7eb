//! What a layout tells the game: which cell is meant, how it looks, and what happened to it.

use serde::{Deserialize, Serialize};

use crate::base::Rect;

/// Names one cell of a [`Layout`](super::Layout).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Slot<P> {
    /// The name of its row, column or grid.
    pub part: P,
    /// Which of that part's cells it is, counted from 0, row by row.
    pub index: usize,
}

impl<P> Slot<P> {
    /// A cell of a part.
    pub const fn new(part: P, index: usize) -> Self {
        Self { part, index }
    }
}

/// A cell as the game should draw it, from [`Canvas::cells`](crate::Canvas::cells).
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Cell<P> {
    /// Which cell it is.
    pub slot: Slot<P>,
    /// Where it is, in whole canvas pixels.
    pub area: Rect,
    /// Glides to 1 when it gets the focus, and back to 0 when it loses it: for a card that rises.
    pub highlight: f32,
    /// Whether it has the focus.
    pub is_focused: bool,
    /// Whether the mouse or a finger is down on it, or a button has just chosen it.
    pub is_pressed: bool,
    /// Whether the game has [disabled](super::Layout::set_enabled) it.
    pub is_disabled: bool,
    /// Whether this is the place from which the player is carrying something. Draw it without its item.
    pub is_vacant: bool,
    /// Whether this is what the player is carrying. Draw only its item.
    pub is_carried: bool,
}

/// What the player did to a [`Layout`](super::Layout) on one tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum LayoutEvent<P> {
    /// Moved the focus to this cell.
    Moved(Slot<P>),
    /// Clicked, tapped or accepted this cell. Accepting a [draggable](super::Block::draggable) cell picks it up instead.
    Chose(Slot<P>),
    /// Began to carry this cell. To refuse, as when it is empty, call [`put_back`](super::Layout::put_back).
    PickedUp(Slot<P>),
    /// Dropped one cell on another. The game moves the item, or does not.
    Dropped {
        /// Where it was picked up.
        from: Slot<P>,
        /// Where it was put down.
        to: Slot<P>,
    },
    /// Stopped carrying this cell, by pressing back, or by dropping it on its own place or on no cell.
    PutBack(Slot<P>),
    /// Pressed back while carrying nothing. The game decides what follows.
    Back,
}
