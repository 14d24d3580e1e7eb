//! The player's events, waiting for ticks. Frames and ticks do not line up, yet each press must reach exactly one tick.

use std::collections::VecDeque;

use lutin_core::input::{Button, Event, SaveFault};
use lutin_core::{Input, Key};

/// The keys with which a player leaves a text field.
const KEYS_THAT_END_TYPING: [Key; 4] = [Key::Enter, Key::KeypadEnter, Key::Escape, Key::Tab];

#[derive(Debug, Default)]
pub(crate) struct Queue {
    waiting: VecDeque<Event>,
    /// What is down once all that waits has been seen.
    down: Vec<Button>,
    /// The last event of the mouse's position, the focus, full screen, the saves, and each plug, axis and finger that is down.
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
            Event::Focus(has_focus) if has_focus == self.has_focus() => return,
            Event::Fullscreen(is_on) if is_on == self.levels.contains(&Event::Fullscreen(true)) => return,
            Event::SaveFault(fault) if fault == self.save_fault() => return,
            Event::Touch(..) if self.levels.contains(&event) => return,
            Event::Lift(finger) if !self.is_touching(finger) => return,
            Event::Lift(finger) => self.levels.retain(|level| finger_of(level) != Some(finger)),
            _ => {}
        }
        if replaces(event, event) {
            self.levels.retain(|&level| !replaces(event, level));
            self.levels.push(event);
        }
        // Of several moves in a row only the last matters.
        if let (Event::MouseMove(_), Some(Event::MouseMove(_))) = (event, self.waiting.back()) {
            self.waiting.pop_back();
        }
        self.waiting.push_back(event);
    }

    /// Whether a button is down once all that waits has been seen.
    pub fn is_down(&self, button: Button) -> bool {
        self.down.contains(&button)
    }

    pub fn has_focus(&self) -> bool {
        !self.levels.contains(&Event::Focus(false))
    }

    pub fn is_empty(&self) -> bool {
        self.waiting.is_empty()
    }

    fn save_fault(&self) -> Option<SaveFault> {
        self.levels.iter().find_map(|level| if let Event::SaveFault(fault) = level { *fault } else { None })
    }

    fn is_touching(&self, finger: u8) -> bool {
        self.levels.iter().any(|level| finger_of(level) == Some(finger))
    }

    /// Forgets typing that waits, as when the game no longer takes text.
    pub fn drop_typing(&mut self) {
        self.waiting.retain(|event| !matches!(event, Event::Text(_) | Event::Repeat(_)));
    }

    /// Lets go of everything, as when the window can no longer hear the keys.
    pub fn release_all(&mut self) {
        self.waiting.extend(self.down.drain(..).map(Event::Release));
        let fingers: Vec<u8> = self.levels.iter().filter_map(finger_of).collect();
        for finger in fingers {
            self.push(Event::Lift(finger));
        }
    }

    /// Replaces what waits with the events that take `input`, which is from another time, to how things are now.
    pub fn catch_up(&mut self, input: &Input) {
        self.waiting.clear();
        for &button in input.all_held() {
            if !self.down.contains(&button) {
                self.waiting.push_back(Event::Release(button));
            }
        }
        for touch in input.touches() {
            if !self.is_touching(touch.finger) {
                self.waiting.push_back(Event::Lift(touch.finger));
            }
        }
        self.waiting.extend(&self.levels);
        for &button in &self.down {
            if !input.held(button) {
                self.waiting.push_back(Event::Press(button));
            }
        }
    }

    /// The events of the next tick. A second press of a button waits for the tick after, and so does a move that would
    /// carry a click away from where it was made, and a character that was typed after Enter.
    pub fn take(&mut self) -> &[Event] {
        self.taken.clear();
        while let Some(event) = self.waiting.pop_front_if(|next| !must_wait(*next, &self.taken)) {
            self.taken.push(event);
        }
        &self.taken
    }
}

fn finger_of(event: &Event) -> Option<u8> {
    if let Event::Touch(finger, _) = event { Some(*finger) } else { None }
}

/// Whether two events set the same level. One that sets none does not even replace itself.
fn replaces(new: Event, old: Event) -> bool {
    match (new, old) {
        (Event::MouseMove(_), Event::MouseMove(_)) | (Event::SaveFault(_), Event::SaveFault(_)) => true,
        (Event::Focus(_), Event::Focus(_)) | (Event::Fullscreen(_), Event::Fullscreen(_)) => true,
        (Event::Plug(new, _), Event::Plug(old, _)) | (Event::Touch(new, _), Event::Touch(old, _)) => {
            new == old
        }
        (Event::Tilt(new, new_axis, _), Event::Tilt(old, old_axis, _)) => new == old && new_axis == old_axis,
        _ => false,
    }
}

/// Whether an event would hide one that this tick has already taken.
fn must_wait(next: Event, taken: &[Event]) -> bool {
    match next {
        // A long paste is looked at once.
        Event::Text(_) if matches!(taken.last(), Some(Event::Text(_))) => false,
        Event::Press(_) => taken.contains(&next),
        Event::Touch(finger, _) => taken.contains(&Event::Lift(finger)),
        Event::MouseMove(_) => taken.iter().any(|event| matches!(event, Event::Press(Button::Mouse(_)))),
        Event::Text(_) => KEYS_THAT_END_TYPING.iter().any(|&key| taken.contains(&Event::Press(key.into()))),
        _ => false,
    }
}
