//! Moving the selection of a list, by the controls and by the mouse. Menus, forms and dialogues share this.

use super::{Control, Controls};
use crate::base::{Input, MouseButton, Vec2};

/// The row that is selected after up or down, or `None` if the controls ask for no move.
pub(super) fn step(
    controls: &Controls,
    selected: usize,
    count: usize,
    can_be_selected: impl Fn(usize) -> bool,
) -> Option<usize> {
    // A held key stops at the end, where a new press goes round.
    let goes_round = !controls.is_repeating();
    let above = 0..selected.min(count);
    let below = above.end + 1..count;
    let is_open = |&row: &usize| can_be_selected(row);
    let next = match (controls.pressed(Control::Up), controls.pressed(Control::Down)) {
        (true, false) => above.rev().chain(below.rev().filter(|_| goes_round)).find(is_open),
        (false, true) => below.chain(above.filter(|_| goes_round)).find(is_open),
        _ => return None,
    };
    Some(next.unwrap_or(selected))
}

/// The mouse, on a tick when it picks a row.
#[derive(Clone, Copy)]
pub(super) struct Pointer {
    pub at: Vec2,
    pub is_clicked: bool,
}

impl Pointer {
    /// A mouse that lies still gives `None`, so that it does not take the selection from the keys.
    pub fn of(input: &Input) -> Option<Self> {
        let is_clicked = input.pressed(MouseButton::Left);
        (is_clicked || input.mouse_moved()).then(|| Self { at: input.mouse(), is_clicked })
    }
}
