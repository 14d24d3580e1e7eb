//! The player's events, waiting for ticks. Frames and ticks do not line up, yet each press must reach exactly one tick.

use std::collections::VecDeque;

use lutin_core::input::{Button, Event};

#[derive(Debug, Default)]
pub(crate) struct Queue {
    waiting: VecDeque<Event>,
    /// What is down once all that waits has been seen.
    down: Vec<Button>,
    taken: Vec<Event>,
}

impl Queue {
    /// Adds an event, unless it says nothing new, as a repeating key does.
    pub fn push(&mut self, event: Event) {
        match (event, self.waiting.back()) {
            (Event::Press(button), _) if self.down.contains(&button) => return,
            (Event::Release(button), _) if !self.down.contains(&button) => return,
            (Event::Press(button), _) => self.down.push(button),
            (Event::Release(button), _) => self.down.retain(|&down| down != button),
            (Event::MouseMove(_), Some(Event::MouseMove(_))) => drop(self.waiting.pop_back()),
            _ => {}
        }
        self.waiting.push_back(event);
    }

    /// Lets go of everything, as when the window can no longer hear the keys.
    pub fn release_all(&mut self) {
        self.waiting.extend(self.down.drain(..).map(Event::Release));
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

fn hides(next: Event, taken: &[Event]) -> bool {
    match next {
        Event::Press(_) => taken.contains(&next),
        Event::MouseMove(_) => taken.iter().any(|event| matches!(event, Event::Press(Button::Mouse(_)))),
        _ => false,
    }
}
