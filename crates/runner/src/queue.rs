//! The player's events, waiting for ticks. Frames and ticks do not line up, yet each press must reach exactly one tick.

use std::collections::VecDeque;

use lutin_core::Input;
use lutin_core::input::{Button, Event};

#[derive(Debug, Default)]
pub(crate) struct Queue {
    waiting: VecDeque<Event>,
    /// What is down once all that waits has been seen.
    down: Vec<Button>,
    /// The last event of the mouse's position and of each plug and axis.
    levels: Vec<Event>,
    taken: Vec<Event>,
}

impl Queue {
    /// Adds an event, unless it says nothing new, as a repeating key does.
    pub fn push(&mut self, event: Event) {
        match event {
            Event::Press(button) if self.down.contains(&button) => return,
            Event::Release(button) if !self.down.contains(&button) => return,
            Event::Press(button) => self.down.push(button),
            Event::Release(button) => self.down.retain(|&down| down != button),
            Event::Plug(pad, false) => {
                self.down.retain(|down| !matches!(down, Button::Pad(number, _) if *number == pad));
                self.levels.retain(|level| !matches!(level, Event::Tilt(number, ..) if *number == pad));
            }
            _ => {}
        }
        if replaces(event, event) {
            self.levels.retain(|&level| !replaces(event, level));
            self.levels.push(event);
        }
        // Of several moves in a row only the last matters.
        self.waiting.pop_back_if(|last| matches!(event, Event::MouseMove(_)) && replaces(event, *last));
        self.waiting.push_back(event);
    }

    /// Lets go of everything, as when the window can no longer hear the keys.
    pub fn release_all(&mut self) {
        self.waiting.extend(self.down.drain(..).map(Event::Release));
    }

    /// Replaces what waits with the events that take `input`, which is from another time, to how things are now.
    pub fn catch_up(&mut self, input: &Input) {
        self.waiting.clear();
        self.waiting.extend(
            input
                .all_held()
                .iter()
                .filter(|held| !self.down.contains(held))
                .map(|&held| Event::Release(held)),
        );
        self.waiting.extend(&self.levels);
        self.waiting
            .extend(self.down.iter().filter(|&&down| !input.held(down)).map(|&down| Event::Press(down)));
    }

    /// The events of the next tick. A second press of a button waits for the tick after, and so does a move that would
    /// carry a click away from where it was made.
    pub fn take(&mut self) -> &[Event] {
        self.taken.clear();
        while let Some(event) = self.waiting.pop_front_if(|next| !hides(*next, &self.taken)) {
            self.taken.push(event);
        }
        &self.taken
    }
}

/// Whether two events set the same level.
fn replaces(new: Event, old: Event) -> bool {
    match (new, old) {
        (Event::MouseMove(_), Event::MouseMove(_)) => true,
        (Event::Plug(new, _), Event::Plug(old, _)) => new == old,
        (Event::Tilt(new, new_axis, _), Event::Tilt(old, old_axis, _)) => (new, new_axis) == (old, old_axis),
        _ => false,
    }
}

fn hides(next: Event, taken: &[Event]) -> bool {
    match next {
        Event::Press(_) => taken.contains(&next),
        Event::MouseMove(_) => taken.iter().any(|event| matches!(event, Event::Press(Button::Mouse(_)))),
        _ => false,
    }
}
