//! Rows, columns and grids of cells that the game draws itself.
//!
//! A layout crate such as taffy would need a node for every cell, and would leave the focus, scrolling and dragging to us.
//! The cells of a part have one size, so each one's place is a multiplication, and a cell that is out of sight costs nothing.
//!
//! | file | job |
//! |---|---|
//! | `block`, `cell` | what the game asks for, and what it is told |
//! | `tree`, `grid`, `part` | where the parts are, where their cells are, and their scrolling |
//! | `board` | a layout's state, and one tick of it |
//! | `steering`, `pointing`, `grip` | keys and pads; the mouse and fingers |
//! | `signs`, `draw` | highlights and tooltips; drawing |
//! | `stored`, `stored_blocks` | the saved form |

mod block;
mod board;
mod cell;
mod draw;
mod grid;
mod grip;
mod part;
mod pointing;
mod signs;
mod steering;
mod stored;
mod stored_blocks;
mod tree;

pub use block::{Anchor, Block};
pub use cell::{Cell, LayoutEvent, Slot};

use self::board::{Board, Device, Event, Spot};
use super::Controls;
use crate::base::{Color, Input, Rect, Tick};

/// Rows, columns and grids of cells that the game draws itself, such as upgrade cards or an inventory. The player works
/// it by the keys, any pad, the mouse or a finger.
///
/// Make one from [`Block`]s, [`update`](Self::update) it on each tick, and draw it with
/// [`Canvas::cells`](crate::Canvas::cells). It holds no items: a [`Slot`] says which of yours is meant.
///
/// It *opens* on its first update, and again whenever it has missed a tick. Whatever is pressed or held at that moment
/// does nothing until it is pressed again.
///
/// ```
/// # use lutin_core::{*, input::*, ui::*};
/// let screen = Rect::new(0.0, 0.0, 320.0, 180.0);
/// let mut cards = Layout::new(screen, Block::row((), 3, vec2(80.0, 100.0)).gap(8.0));
/// # let mut input = Input::default();
/// # let mut taken = None;
/// # for key in [Key::Z, Key::Right, Key::Enter] {
/// # input.advance(&[Event::Press(key.into())]);
/// # let tick = &mut Tick::new(1, 60, &input);
/// // Each tick; here the player presses Right and Enter:
/// if let Some(LayoutEvent::Chose(card)) = cards.update(tick) {
///     taken = Some(card.index);
/// }
/// # }
/// assert_eq!(taken, Some(1));
///
/// # let picture = lutin_soft::bake(uvec2(320, 180), |canvas| {
/// canvas.cells(&cards, |canvas, card| {
///     canvas.rect(card.area, if card.is_focused { Color::WHITE } else { Color::BLACK });
/// });
/// # })?;
/// # assert_eq!(picture.pixel(ivec2(160, 90)), Some(Color::WHITE));
/// # Ok::<(), render::RenderError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Layout<P> {
    /// One for each of the board's parts.
    names: Vec<P>,
    board: Board,
}

impl<P: Copy + PartialEq> Layout<P> {
    /// A layout in the middle of an area of the canvas, with the focus on its first cell. If its blocks do not fit, the
    /// longest ones scroll.
    pub fn new(area: Rect, block: Block<P>) -> Self {
        let Block { names, node } = block;
        let mut board = Board::new(area, node);
        if names.iter().enumerate().any(|(number, name)| names[..number].contains(name)) {
            board.warn("two parts of a layout have the same name".into());
        }
        Self { names, board }
    }

    /// At this edge or corner of its area, in place of the middle.
    #[must_use]
    pub fn anchor(mut self, anchor: Anchor) -> Self {
        self.board.anchor = anchor;
        self.board.arrange();
        self
    }

    /// Ignoring the player for this many ticks each time it opens, so that one who is mashing buttons chooses nothing.
    /// A press of accept in that time starts it again, up to four times its length in all.
    #[must_use]
    pub fn guard(mut self, ticks: u32) -> Self {
        self.board.guard = ticks;
        self
    }

    /// With a [`tooltip`](Self::tooltip) once the mouse, the focus or a finger has rested on a cell for this many ticks.
    /// A finger that has rested for so long chooses nothing when it is lifted.
    #[must_use]
    pub fn tooltips(mut self, delay: u32) -> Self {
        self.board.tooltip_delay = Some(delay);
        self
    }

    /// With scroll bars of this colour, in place of gold. A transparent one hides them.
    #[must_use]
    pub fn accent(mut self, color: Color) -> Self {
        self.board.accent = color;
        self
    }

    /// Sets the buttons that work it, such as the game's own [actions](Controls::from_actions).
    pub fn set_controls(&mut self, controls: Controls) {
        self.board.controls = controls;
    }

    /// Moves it to another area, as when it slides in or the canvas changes its size.
    pub fn set_area(&mut self, area: Rect) {
        if area != self.board.area {
            self.board.area = area;
            self.board.arrange();
        }
    }

    /// Sets how many cells a part has, which may be none. It is cheap to call on every tick.
    pub fn set_count(&mut self, part: P, count: usize) {
        if let Some(number) = self.number_or_warn(part, "set_count") {
            self.board.set_count(number, count);
        }
    }

    /// Enables or disables a cell. The focus passes over a disabled one, and it cannot be chosen, picked up or dropped
    /// on. It is cheap to call on every tick.
    pub fn set_enabled(&mut self, part: P, index: usize, is_enabled: bool) {
        if let Some(number) = self.number_or_warn(part, "set_enabled") {
            self.board.set_enabled(Slot::new(number, index), is_enabled);
        }
    }

    /// Gives the focus to a cell, or to the next that can take it, and scrolls it into view.
    pub fn set_focus(&mut self, part: P, index: usize) {
        if let Some(number) = self.number_or_warn(part, "set_focus") {
            self.board.focus_near(Slot::new(number, index));
            // A mouse that lies still must not take it straight back.
            if self.board.device == Device::Mouse {
                self.board.device = Device::Buttons;
            }
        }
    }

    /// Opens it anew, as for another hand of cards: its [guard](Self::guard) starts again, and a press that has begun
    /// does nothing.
    pub fn reopen(&mut self) {
        self.board.reopen();
    }

    /// Makes the player stop carrying a cell.
    pub fn put_back(&mut self) {
        self.board.put_back();
    }

    /// Lets the player work it for one tick. While a cell is carried, it [claims the input](Tick::is_input_claimed).
    pub fn update(&mut self, tick: &mut Tick) -> Option<LayoutEvent<P>> {
        self.update_with(tick, tick.input)
    }

    /// Like [`update`](Self::update), but it hears only this input, such as [one player's](crate::input::Player::input).
    pub fn update_with(&mut self, tick: &mut Tick, input: &Input) -> Option<LayoutEvent<P>> {
        Some(match self.board.update(tick, input)? {
            Event::Moved(spot) => LayoutEvent::Moved(self.named(spot)),
            Event::Chose(spot) => LayoutEvent::Chose(self.named(spot)),
            Event::PickedUp(spot) => LayoutEvent::PickedUp(self.named(spot)),
            Event::Dropped { from, to } => {
                LayoutEvent::Dropped { from: self.named(from), to: self.named(to) }
            }
            Event::PutBack(spot) => LayoutEvent::PutBack(self.named(spot)),
            Event::Back => LayoutEvent::Back,
        })
    }

    /// The cell that has the focus, unless none can take it.
    pub fn focus(&self) -> Option<Slot<P>> {
        self.board.focus.map(|spot| self.named(spot))
    }

    /// The cell that the player is carrying.
    pub fn carried(&self) -> Option<Slot<P>> {
        self.board.carried.map(|spot| self.named(spot))
    }

    /// The cell whose tooltip should show, if the layout has [`tooltips`](Self::tooltips). Draw it with
    /// [`Canvas::tooltip`](crate::Canvas::tooltip).
    pub fn tooltip(&self) -> Option<Cell<P>> {
        let spot = self.board.tooltip()?;
        Some(self.named_cell(self.board.cell(spot, self.board.area_of(spot)?)))
    }

    /// What its blocks take of its area: for a panel behind them.
    pub fn bounds(&self) -> Rect {
        self.board.bounds
    }

    /// Where a part is on the canvas: for a heading above it.
    pub fn part_area(&self, part: P) -> Option<Rect> {
        Some(self.board.parts[self.number_of(part)?].grid.view)
    }

    /// Where a cell is on the canvas, unless it is scrolled out of sight: for an effect on it, or a test's click.
    pub fn cell_area(&self, part: P, index: usize) -> Option<Rect> {
        self.board.area_of(Slot::new(self.number_of(part)?, index))
    }

    fn number_of(&self, part: P) -> Option<usize> {
        self.names.iter().position(|&name| name == part)
    }

    fn number_or_warn(&mut self, part: P, method: &str) -> Option<usize> {
        let number = self.number_of(part);
        if number.is_none() {
            self.board.warn(format!("Layout::{method} was given a part that the layout does not have"));
        }
        number
    }

    fn named(&self, spot: Spot) -> Slot<P> {
        Slot::new(self.names[spot.part], spot.index)
    }

    fn named_cell(&self, cell: Cell<usize>) -> Cell<P> {
        let Cell { slot, area, highlight, is_focused, is_pressed, is_disabled, is_vacant, is_carried } = cell;
        let slot = self.named(slot);
        Cell { slot, area, highlight, is_focused, is_pressed, is_disabled, is_vacant, is_carried }
    }
}
