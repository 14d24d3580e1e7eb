//! The player's events, waiting for ticks. Frames and ticks do not line up, yet each press must reach exactly one tick.

use std::collections::VecDeque;

use lutin_core::input::{Button, Event, PadAxis, SaveFault, Typed};
use lutin_core::{IVec2, Input, Key};

/// The keys with which a player leaves a text field.
const KEYS_THAT_END_TYPING: [Key; 4] = [Key::Enter, Key::KeypadEnter, Key::Escape, Key::Tab];

/// The events that no tick has seen yet, and what is held.
#[derive(Debug, Default)]
pub struct Queue {
    waiting: VecDeque<Event>,
    /// What is down once all that waits has been seen.
    down: Vec<Button>,
    /// The last event that set each [`Level`].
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
            Event::MouseMotion(steps) if self.add_to_last_motion(steps) => return,
            Event::MouseMotion(_) | Event::OnScreen(..) | Event::OnScreenAim(..) => {}
            Event::Plug(_, true)
            | Event::Tilt(..)
            | Event::MouseMove(_)
            | Event::Wheel(_)
            | Event::Touch(..) => {}
            Event::Text(_) | Event::Repeat(_) | Event::Focus(_) | Event::Fullscreen(_) => {}
            Event::SaveFault(_) | Event::SavedElsewhere(_) | Event::Exit => {}
        }
        if let Some(level) = Level::set_by(event) {
            self.levels.retain(|&earlier| Level::set_by(earlier) != Some(level));
            self.levels.push(event);
        }
        // Of several moves in a row only the last matters.
        if let (Event::MouseMove(_), Some(Event::MouseMove(_))) = (event, self.waiting.back()) {
            self.waiting.pop_back();
        }
        self.waiting.push_back(event);
    }

    /// A mouse may report a thousand times a second, each time with a motion and then a move. Returns whether the last
    /// that waits is such a pair, and so has taken these steps.
    fn add_to_last_motion(&mut self, steps: IVec2) -> bool {
        let mut latest = self.waiting.iter_mut().rev();
        let (Some(Event::MouseMove(_)), Some(Event::MouseMotion(sum))) = (latest.next(), latest.next())
        else {
            return false;
        };
        *sum = sum.saturating_add(steps);
        true
    }

    /// Whether a button is down once all that waits has been seen.
    pub fn is_down(&self, button: Button) -> bool {
        self.down.contains(&button)
    }

    /// Whether the window has the focus once all that waits has been seen.
    pub fn has_focus(&self) -> bool {
        !self.levels.contains(&Event::Focus(false))
    }

    /// Whether no event waits.
    pub fn is_empty(&self) -> bool {
        self.waiting.is_empty()
    }

    fn save_fault(&self) -> Option<SaveFault> {
        self.levels.iter().find_map(|level| if let Event::SaveFault(fault) = level { *fault } else { None })
    }

    fn is_touching(&self, finger: u8) -> bool {
        self.levels.iter().any(|level| finger_of(level) == Some(finger))
    }

    /// What the game hears of an event, which depends on whether it is taking text.
    pub fn as_heard(&self, event: Event, is_typing: bool) -> Option<Event> {
        match event {
            Event::Text(character) => (is_typing && !character.is_control()).then_some(event),
            Event::Repeat(_) => is_typing.then_some(event),
            Event::Press(Button::Key(key)) if is_typing => self.press_while_typing(key),
            _ => Some(event),
        }
    }

    fn press_while_typing(&self, key: Key) -> Option<Event> {
        // It gives its character instead, so that the M in a name does not open the map.
        if key.types_a_character() {
            return None;
        }
        let is_repeat = self.is_down(key.into()) && Typed::of_key(key).is_some();
        Some(if is_repeat { Event::Repeat(key) } else { Event::Press(key.into()) })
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

    /// The same, after these events of someone else's run. What they left pushed or switched, and the player has not
    /// touched, comes to rest.
    pub fn take_over(&mut self, earlier: impl Iterator<Item = Event>, input: &Input) {
        let mut theirs = Self::default();
        for event in earlier {
            theirs.push(event);
            theirs.waiting.clear();
        }
        for rest in theirs.levels.into_iter().filter_map(at_rest) {
            if !self.levels.iter().any(|&own| Level::set_by(own) == Level::set_by(rest)) {
                self.levels.push(rest);
            }
        }
        self.catch_up(input);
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

/// The event that puts a level back as it is at the start of a run. The mouse stays where it is, and a pad stays plugged in.
fn at_rest(event: Event) -> Option<Event> {
    match Level::set_by(event)? {
        Level::OnScreen(button) => Some(Event::OnScreen(button, 0)),
        Level::OnScreenAim => Some(Event::OnScreenAim(0, 0)),
        Level::Axis(pad, axis) => Some(Event::Tilt(pad, axis, 0)),
        Level::Focus => Some(Event::Focus(true)),
        Level::Fullscreen => Some(Event::Fullscreen(false)),
        Level::SaveFault => Some(Event::SaveFault(None)),
        Level::Mouse | Level::Finger(_) | Level::Plug(_) => None,
    }
}

/// A part of the input that keeps its value until the next event sets it. After a rewind each is sent again.
#[derive(Clone, Copy, PartialEq)]
enum Level {
    Mouse,
    Finger(u8),
    OnScreen(Button),
    OnScreenAim,
    Plug(u8),
    Axis(u8, PadAxis),
    Focus,
    Fullscreen,
    SaveFault,
}

impl Level {
    fn set_by(event: Event) -> Option<Self> {
        match event {
            Event::MouseMove(_) => Some(Self::Mouse),
            Event::Touch(finger, _) => Some(Self::Finger(finger)),
            Event::OnScreen(button, _) => Some(Self::OnScreen(button)),
            Event::OnScreenAim(..) => Some(Self::OnScreenAim),
            Event::Plug(pad, _) => Some(Self::Plug(pad)),
            Event::Tilt(pad, axis, _) => Some(Self::Axis(pad, axis)),
            Event::Focus(_) => Some(Self::Focus),
            Event::Fullscreen(_) => Some(Self::Fullscreen),
            Event::SaveFault(_) => Some(Self::SaveFault),
            Event::Press(_) | Event::Release(_) | Event::Wheel(_) | Event::Lift(_) => None,
            Event::MouseMotion(_) => None,
            Event::Text(_) | Event::Repeat(_) | Event::SavedElsewhere(_) | Event::Exit => None,
        }
    }
}

/// Whether an event would hide one that this tick has already taken.
fn must_wait(next: Event, taken: &[Event]) -> bool {
    match next {
        // Only the first character of a long paste is checked, or the work would grow with its square.
        Event::Text(_) if matches!(taken.last(), Some(Event::Text(_))) => false,
        Event::Press(_) => taken.contains(&next),
        Event::Touch(finger, _) => taken.contains(&Event::Lift(finger)),
        Event::OnScreen(button, push) => push > 0 && taken.contains(&Event::OnScreen(button, 0)),
        Event::MouseMove(_) | Event::MouseMotion(_) => {
            taken.iter().any(|event| matches!(event, Event::Press(Button::Mouse(_))))
        }
        Event::Text(_) => KEYS_THAT_END_TYPING.iter().any(|&key| taken.contains(&Event::Press(key.into()))),
        Event::Release(_) | Event::Wheel(_) | Event::Plug(..) | Event::Tilt(..) | Event::Repeat(_) => false,
        Event::Lift(_) | Event::OnScreenAim(..) | Event::Focus(_) | Event::Fullscreen(_) => false,
        Event::SaveFault(_) | Event::SavedElsewhere(_) | Event::Exit => false,
    }
}
