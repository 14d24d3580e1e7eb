//! gilrs's gamepads as numbered pads.

use gilrs::ev::filter::{Filter, axis_dpad_to_button};
use gilrs::{Axis, Button as Theirs, EventType, Gilrs, GilrsBuilder};
use lutin_core::PadButton;
use lutin_core::input::{Button, Event, PadAxis};

pub(crate) struct Pads {
    gilrs: Gilrs,
    numbers: Numbers,
}

impl Pads {
    /// Starts listening, if the platform allows, and announces the pads that are there already.
    pub fn new(emit: impl FnMut(Event)) -> Option<Self> {
        // The default filters have a dead zone, which would add to the core's.
        let builder = GilrsBuilder::new().with_default_filters(false).set_update_state(false);
        let (gilrs, mut numbers) = (builder.with_force_feedback(false).build().ok()?, Numbers::default());
        gilrs
            .gamepads()
            .filter_map(|(id, _)| numbers.translate(id.into(), EventType::Connected))
            .for_each(emit);
        Some(Self { gilrs, numbers })
    }

    pub fn poll(&mut self, mut emit: impl FnMut(Event)) {
        while let Some(event) = self.gilrs.next_event().filter_ev(&axis_dpad_to_button, &mut self.gilrs) {
            // The filter reads the state that its own events leave.
            self.gilrs.update(&event);
            self.numbers.translate(event.id.into(), event.event).map(&mut emit);
        }
    }
}

/// gilrs's id of each pad, at its number.
#[derive(Default)]
struct Numbers(Vec<Option<usize>>);

impl Numbers {
    fn translate(&mut self, id: usize, event: EventType) -> Option<Event> {
        let Some(slot) = self.0.iter().position(|&known| known == Some(id)) else {
            return if event == EventType::Connected { self.plug(id) } else { None };
        };
        let number = slot.try_into().ok()?;
        let tilt =
            |axis, value: f32| Event::Tilt(number, axis, (value.clamp(-1.0, 1.0) * 32767.0).round() as i16);
        Some(match event {
            EventType::Disconnected => {
                self.0[slot] = None;
                Event::Plug(number, false)
            }
            EventType::ButtonPressed(button, _) => Event::Press(Button::Pad(number, pad_button(button)?)),
            EventType::ButtonReleased(button, _) => Event::Release(Button::Pad(number, pad_button(button)?)),
            EventType::ButtonChanged(Theirs::LeftTrigger2, value, _) => tilt(PadAxis::LeftTrigger, value),
            EventType::ButtonChanged(Theirs::RightTrigger2, value, _) => tilt(PadAxis::RightTrigger, value),
            EventType::AxisChanged(Axis::LeftStickX, value, _) => tilt(PadAxis::LeftX, value),
            EventType::AxisChanged(Axis::RightStickX, value, _) => tilt(PadAxis::RightX, value),
            // Up is positive in gilrs.
            EventType::AxisChanged(Axis::LeftStickY, value, _) => tilt(PadAxis::LeftY, -value),
            EventType::AxisChanged(Axis::RightStickY, value, _) => tilt(PadAxis::RightY, -value),
            _ => return None,
        })
    }

    fn plug(&mut self, id: usize) -> Option<Event> {
        let free = self.0.iter().position(Option::is_none).unwrap_or(self.0.len());
        self.0.resize(self.0.len().max(free + 1), None);
        self.0[free] = Some(id);
        Some(Event::Plug(free.try_into().ok()?, true))
    }
}

fn pad_button(button: Theirs) -> Option<PadButton> {
    Some(match button {
        Theirs::South => PadButton::South,
        Theirs::East => PadButton::East,
        Theirs::West => PadButton::West,
        Theirs::North => PadButton::North,
        Theirs::Select => PadButton::Back,
        Theirs::Start => PadButton::Start,
        Theirs::DPadUp => PadButton::Up,
        Theirs::DPadDown => PadButton::Down,
        Theirs::DPadLeft => PadButton::Left,
        Theirs::DPadRight => PadButton::Right,
        Theirs::LeftTrigger => PadButton::LeftShoulder,
        Theirs::RightTrigger => PadButton::RightShoulder,
        Theirs::LeftThumb => PadButton::LeftThumb,
        Theirs::RightThumb => PadButton::RightThumb,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use EventType::{AxisChanged, ButtonChanged, ButtonPressed, ButtonReleased, Connected, Disconnected};

    use super::*;

    /// The driver's own code of a control, which the mapping ignores.
    fn code() -> gilrs::ev::Code {
        Theirs::South.to_nec().unwrap()
    }

    fn on_second_pad(event: EventType) -> Option<Event> {
        Numbers(vec![Some(3), Some(7)]).translate(7, event)
    }

    #[test]
    fn a_pad_takes_the_lowest_free_number_and_keeps_it() {
        let mut numbers = Numbers::default();
        for (id, event, expected) in [
            (5, Connected, Some(Event::Plug(0, true))),
            (2, Connected, Some(Event::Plug(1, true))),
            (2, Connected, None),
            (5, Disconnected, Some(Event::Plug(0, false))),
            (5, ButtonPressed(Theirs::South, code()), None),
            (2, ButtonPressed(Theirs::South, code()), Some(Event::Press(Button::Pad(1, PadButton::South)))),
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
            (Theirs::LeftTrigger2, PadAxis::LeftTrigger, Theirs::LeftTrigger, PadButton::LeftShoulder),
            (Theirs::RightTrigger2, PadAxis::RightTrigger, Theirs::RightTrigger, PadButton::RightShoulder),
        ] {
            assert_eq!(on_second_pad(ButtonChanged(trigger, 0.25, code())), Some(Event::Tilt(1, axis, 8192)));
            assert_eq!(on_second_pad(ButtonPressed(trigger, code())), None);
            assert_eq!(on_second_pad(ButtonChanged(shoulder, 1.0, code())), None);
            let released = Event::Release(Button::Pad(1, button));
            assert_eq!(on_second_pad(ButtonReleased(shoulder, code())), Some(released));
        }
    }
}
