//! gilrs's gamepads as numbered pads.

use gilrs::ev::filter::{Filter, axis_dpad_to_button};
use gilrs::{Axis, Button as GilrsButton, EventType, Gilrs, GilrsBuilder};
use lutin_core::PadButton;
use lutin_core::input::{Button, Event, PadAxis, Rumble};
use lutin_runner::backend::{self, print_warning};

use super::rumble::Effects;

pub(crate) struct Pads {
    gilrs: Gilrs,
    numbers: Numbers,
    effects: Effects,
    /// The events of the pads that were there at the start, until the first poll.
    announcements: Vec<Event>,
}

impl Pads {
    /// Starts listening, if the platform allows.
    pub fn open() -> Option<Box<dyn backend::Pads>> {
        // The default filters have a dead zone, which would add to the core's.
        let builder = GilrsBuilder::new().with_default_filters(false).set_update_state(false);
        let started = builder.build();
        let gilrs =
            started.inspect_err(|cause| print_warning(&format!("gamepads will not work: {cause}"))).ok()?;
        let mut numbers = Numbers::default();
        let announcements = gilrs.gamepads().filter_map(|(id, _)| numbers.plug(id.into())).collect();
        Some(Box::new(Self { gilrs, numbers, effects: Effects::default(), announcements }))
    }
}

impl backend::Pads for Pads {
    fn rumble(&mut self, rumbles: &[Rumble]) {
        for &rumble in rumbles {
            let mut ids = self.gilrs.gamepads().map(|(id, _)| id);
            let id = ids.find(|&id| self.numbers.number(id.into()) == Some(rumble.pad));
            self.effects.play(rumble, id, &mut self.gilrs);
        }
    }

    fn poll(&mut self, emit: &mut dyn FnMut(Event)) {
        self.announcements.drain(..).for_each(&mut *emit);
        while let Some(event) = self.gilrs.next_event().filter_ev(&axis_dpad_to_button, &mut self.gilrs) {
            // The filter reads the state that its own events leave.
            self.gilrs.update(&event);
            if let Some(event) = self.numbers.translate(event.id.into(), event.event) {
                emit(event);
            }
        }
    }
}

/// Which pad has which of lutin's numbers.
#[derive(Default)]
struct Numbers {
    /// gilrs's id of each pad, at its number.
    ids: Vec<Option<usize>>,
}

impl Numbers {
    /// A pad's event as lutin's. It keeps track of the pads that come and go.
    fn translate(&mut self, id: usize, event: EventType) -> Option<Event> {
        match event {
            EventType::Connected => self.plug(id),
            EventType::Disconnected => self.unplug(id),
            _ => control_event(self.number(id)?, event),
        }
    }

    /// Gives a pad the lowest free number, unless it has one.
    fn plug(&mut self, id: usize) -> Option<Event> {
        if self.ids.contains(&Some(id)) {
            return None;
        }
        if !self.ids.contains(&None) {
            self.ids.push(None);
        }
        let free = self.ids.iter().position(Option::is_none)?;
        self.ids[free] = Some(id);
        Some(Event::Plug(free.try_into().ok()?, true))
    }

    fn unplug(&mut self, id: usize) -> Option<Event> {
        let number = self.number(id)?;
        self.ids[usize::from(number)] = None;
        Some(Event::Plug(number, false))
    }

    fn number(&self, id: usize) -> Option<u8> {
        self.ids.iter().position(|&known| known == Some(id))?.try_into().ok()
    }
}

/// What a button, a trigger or a stick did on the pad of this number.
fn control_event(number: u8, event: EventType) -> Option<Event> {
    let tilt = |axis, value: f32| {
        let steps = value.clamp(-1.0, 1.0) * f32::from(i16::MAX);
        Event::Tilt(number, axis, steps.round() as i16)
    };
    Some(match event {
        EventType::ButtonPressed(button, _) => Event::Press(Button::Pad(number, pad_button(button)?)),
        EventType::ButtonReleased(button, _) => Event::Release(Button::Pad(number, pad_button(button)?)),
        EventType::ButtonChanged(GilrsButton::LeftTrigger2, value, _) => tilt(PadAxis::LeftTrigger, value),
        EventType::ButtonChanged(GilrsButton::RightTrigger2, value, _) => tilt(PadAxis::RightTrigger, value),
        EventType::AxisChanged(Axis::LeftStickX, value, _) => tilt(PadAxis::LeftX, value),
        EventType::AxisChanged(Axis::RightStickX, value, _) => tilt(PadAxis::RightX, value),
        // Up is positive in gilrs.
        EventType::AxisChanged(Axis::LeftStickY, value, _) => tilt(PadAxis::LeftY, -value),
        EventType::AxisChanged(Axis::RightStickY, value, _) => tilt(PadAxis::RightY, -value),
        _ => return None,
    })
}

fn pad_button(button: GilrsButton) -> Option<PadButton> {
    Some(match button {
        GilrsButton::South => PadButton::South,
        GilrsButton::East => PadButton::East,
        GilrsButton::West => PadButton::West,
        GilrsButton::North => PadButton::North,
        GilrsButton::Select => PadButton::Back,
        GilrsButton::Start => PadButton::Start,
        GilrsButton::DPadUp => PadButton::Up,
        GilrsButton::DPadDown => PadButton::Down,
        GilrsButton::DPadLeft => PadButton::Left,
        GilrsButton::DPadRight => PadButton::Right,
        GilrsButton::LeftTrigger => PadButton::LeftShoulder,
        GilrsButton::RightTrigger => PadButton::RightShoulder,
        GilrsButton::LeftThumb => PadButton::LeftThumb,
        GilrsButton::RightThumb => PadButton::RightThumb,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use EventType::{AxisChanged, ButtonChanged, ButtonPressed, ButtonReleased, Connected, Disconnected};

    use super::*;

    /// The driver's own code of a control, which the mapping ignores.
    fn code() -> gilrs::ev::Code {
        GilrsButton::South.to_nec().unwrap()
    }

    fn on_second_pad(event: EventType) -> Option<Event> {
        Numbers { ids: vec![Some(3), Some(7)] }.translate(7, event)
    }

    #[test]
    fn a_pad_takes_the_lowest_free_number_and_keeps_it() {
        let mut numbers = Numbers::default();
        for (id, event, expected) in [
            (5, Connected, Some(Event::Plug(0, true))),
            (2, Connected, Some(Event::Plug(1, true))),
            (2, Connected, None),
            (5, Disconnected, Some(Event::Plug(0, false))),
            (5, ButtonPressed(GilrsButton::South, code()), None),
            (
                2,
                ButtonPressed(GilrsButton::South, code()),
                Some(Event::Press(Button::Pad(1, PadButton::South))),
            ),
            (9, Connected, Some(Event::Plug(0, true))),
            (5, Connected, Some(Event::Plug(2, true))),
        ] {
            assert_eq!(numbers.translate(id, event), expected, "{id} {event:?}");
        }
    }

    #[test]
    fn down_and_right_are_positive_with_no_dead_zone() {
        for (theirs, value, ours, tilt) in [
            (Axis::LeftStickX, 0.01, PadAxis::LeftX, 328),
            (Axis::LeftStickY, -1.0, PadAxis::LeftY, 32767),
            (Axis::RightStickX, -1.5, PadAxis::RightX, -32767),
            (Axis::RightStickY, 0.25, PadAxis::RightY, -8192),
        ] {
            assert_eq!(on_second_pad(AxisChanged(theirs, value, code())), Some(Event::Tilt(1, ours, tilt)));
        }
    }

    #[test]
    fn triggers_only_tilt_and_shoulders_only_press() {
        for (trigger, axis, shoulder, button) in [
            (
                GilrsButton::LeftTrigger2,
                PadAxis::LeftTrigger,
                GilrsButton::LeftTrigger,
                PadButton::LeftShoulder,
            ),
            (
                GilrsButton::RightTrigger2,
                PadAxis::RightTrigger,
                GilrsButton::RightTrigger,
                PadButton::RightShoulder,
            ),
        ] {
            assert_eq!(on_second_pad(ButtonChanged(trigger, 0.25, code())), Some(Event::Tilt(1, axis, 8192)));
            assert_eq!(on_second_pad(ButtonPressed(trigger, code())), None);
            assert_eq!(on_second_pad(ButtonChanged(shoulder, 1.0, code())), None);
            let released = Event::Release(Button::Pad(1, button));
            assert_eq!(on_second_pad(ButtonReleased(shoulder, code())), Some(released));
        }
    }
}
