//! SDL's game controllers as numbered pads.

use lutin_core::PadButton;
use lutin_core::input::{Button, Event, PadAxis};
use sdl2::GameControllerSubsystem;
use sdl2::controller::{Axis, Button as SdlButton, GameController};
use sdl2::event::Event as Sdl;

pub(crate) struct Pads {
    /// Each at its number. SDL reports only on those that are kept open.
    open: Vec<Option<GameController>>,
    /// A game goes on without pads where this does not start.
    subsystem: Option<GameControllerSubsystem>,
}

impl Pads {
    /// The pads that are there already come as events, like later ones.
    pub fn new(sdl: &sdl2::Sdl) -> Self {
        // South is the lowest button on a Nintendo pad too, though it is labelled B.
        sdl2::hint::set("SDL_GAMECONTROLLER_USE_BUTTON_LABELS", "0");
        Self { open: Vec::new(), subsystem: sdl.game_controller().ok() }
    }

    pub fn translate(&mut self, event: &Sdl) -> Option<Event> {
        Some(match *event {
            Sdl::ControllerDeviceAdded { which, .. } => Event::Plug(self.plug(which)?, true),
            Sdl::ControllerDeviceRemoved { which, .. } => {
                let number = self.number(which)?;
                self.open[usize::from(number)] = None;
                Event::Plug(number, false)
            }
            Sdl::ControllerButtonDown { which, button, .. } => {
                Event::Press(Button::Pad(self.number(which)?, pad_button(button)?))
            }
            Sdl::ControllerButtonUp { which, button, .. } => {
                Event::Release(Button::Pad(self.number(which)?, pad_button(button)?))
            }
            Sdl::ControllerAxisMotion { which, axis, value, .. } => {
                Event::Tilt(self.number(which)?, pad_axis(axis), value.max(-i16::MAX))
            }
            _ => return None,
        })
    }

    /// Only this event has an index among the devices; the others have an instance's id.
    fn plug(&mut self, index: u32) -> Option<u8> {
        let pad = self.subsystem.as_ref()?.open(index).ok()?;
        // SDL may announce a pad twice.
        if self.number(pad.instance_id()).is_some() {
            return None;
        }
        let free = self.open.iter().position(Option::is_none).unwrap_or(self.open.len());
        self.open.resize_with(self.open.len().max(free + 1), || None);
        self.open[free] = Some(pad);
        free.try_into().ok()
    }

    fn number(&self, id: u32) -> Option<u8> {
        let is_it = |pad: &Option<GameController>| pad.as_ref().is_some_and(|pad| pad.instance_id() == id);
        self.open.iter().position(is_it)?.try_into().ok()
    }
}

fn pad_button(button: SdlButton) -> Option<PadButton> {
    Some(match button {
        SdlButton::A => PadButton::South,
        SdlButton::B => PadButton::East,
        SdlButton::X => PadButton::West,
        SdlButton::Y => PadButton::North,
        SdlButton::Back => PadButton::Back,
        SdlButton::Start => PadButton::Start,
        SdlButton::DPadUp => PadButton::Up,
        SdlButton::DPadDown => PadButton::Down,
        SdlButton::DPadLeft => PadButton::Left,
        SdlButton::DPadRight => PadButton::Right,
        SdlButton::LeftShoulder => PadButton::LeftShoulder,
        SdlButton::RightShoulder => PadButton::RightShoulder,
        SdlButton::LeftStick => PadButton::LeftThumb,
        SdlButton::RightStick => PadButton::RightThumb,
        _ => return None,
    })
}

fn pad_axis(axis: Axis) -> PadAxis {
    match axis {
        Axis::LeftX => PadAxis::LeftX,
        Axis::LeftY => PadAxis::LeftY,
        Axis::RightX => PadAxis::RightX,
        Axis::RightY => PadAxis::RightY,
        Axis::TriggerLeft => PadAxis::LeftTrigger,
        Axis::TriggerRight => PadAxis::RightTrigger,
    }
}
