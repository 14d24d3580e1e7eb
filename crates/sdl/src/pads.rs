//! SDL's game controllers as numbered pads.

use lutin_core::PadButton;
use lutin_core::input::{Button, Event, PadAxis, Rumble};
use lutin_runner::backend::{self, print_warning};
use sdl2::GameControllerSubsystem;
use sdl2::controller::{Axis, Button as SdlButton, GameController};
use sdl2::event::Event as SdlEvent;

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
        let subsystem = sdl
            .game_controller()
            .inspect_err(|cause| print_warning(&format!("gamepads will not work: {cause}")));
        Self { open: Vec::new(), subsystem: subsystem.ok() }
    }

    /// A pad's event as lutin's. It keeps track of the pads that come and go.
    pub fn translate(&mut self, event: &SdlEvent) -> Option<Event> {
        match *event {
            SdlEvent::ControllerDeviceAdded { which, .. } => self.plug(which),
            SdlEvent::ControllerDeviceRemoved { which, .. } => self.unplug(which),
            SdlEvent::ControllerButtonDown { which, button, .. } => {
                self.button(which, button).map(Event::Press)
            }
            SdlEvent::ControllerButtonUp { which, button, .. } => {
                self.button(which, button).map(Event::Release)
            }
            SdlEvent::ControllerAxisMotion { which, axis, value, .. } => {
                // SDL's range is one longer on the negative side.
                let tilt = value.max(-i16::MAX);
                Some(Event::Tilt(self.number(which)?, pad_axis(axis), tilt))
            }
            _ => None,
        }
    }

    /// A pad that has no motors refuses, and the game goes on all the same.
    pub fn rumble(&mut self, rumble: Rumble) {
        let Some(Some(pad)) = self.open.get_mut(usize::from(rumble.pad)) else { return };
        let [low, high] = rumble.steps();
        _ = pad.set_rumble(low, high, rumble.millis);
    }

    /// Gives a pad the lowest free number. Only this event has an index among the devices; the others have an
    /// instance's id.
    fn plug(&mut self, device_index: u32) -> Option<Event> {
        let pad = self.subsystem.as_ref()?.open(device_index).ok()?;
        // SDL may announce a pad twice.
        if self.number(pad.instance_id()).is_some() {
            return None;
        }
        if self.open.iter().all(Option::is_some) {
            self.open.push(None);
        }
        let free = self.open.iter().position(Option::is_none)?;
        self.open[free] = Some(pad);
        Some(Event::Plug(free.try_into().ok()?, true))
    }

    fn unplug(&mut self, id: u32) -> Option<Event> {
        let number = self.number(id)?;
        self.open[usize::from(number)] = None;
        Some(Event::Plug(number, false))
    }

    fn button(&self, id: u32, button: SdlButton) -> Option<Button> {
        Some(Button::Pad(self.number(id)?, pad_button(button)?))
    }

    /// lutin's number for the open pad with this instance id.
    fn number(&self, id: u32) -> Option<u8> {
        let has_id = |slot: &Option<GameController>| slot.as_ref().is_some_and(|pad| pad.instance_id() == id);
        self.open.iter().position(has_id)?.try_into().ok()
    }
}

/// The pads of a process that has no window.
pub(crate) struct Windowless {
    pads: Pads,
    pump: sdl2::EventPump,
}

impl Windowless {
    pub fn open() -> Option<Box<dyn backend::Pads>> {
        sdl2::hint::set("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1");
        // SDL would turn Ctrl-C into an event that nobody reads.
        sdl2::hint::set("SDL_NO_SIGNAL_HANDLERS", "1");
        let sdl = sdl2::init().ok()?;
        Some(Box::new(Self { pads: Pads::new(&sdl), pump: sdl.event_pump().ok()? }))
    }
}

impl backend::Pads for Windowless {
    fn poll(&mut self, emit: &mut dyn FnMut(Event)) {
        self.pump.poll_iter().filter_map(|event| self.pads.translate(&event)).for_each(emit);
    }

    fn rumble(&mut self, rumbles: &[Rumble]) {
        rumbles.iter().for_each(|&rumble| self.pads.rumble(rumble));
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
