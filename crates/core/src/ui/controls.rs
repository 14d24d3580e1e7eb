//! The buttons that work a menu, a layout or a dialogue box.

use serde::{Deserialize, Serialize};

use crate::base::input::Button;
use crate::base::{Actions, Input, Key, MouseButton, PadButton, Tick};

/// How long a direction is held before it repeats.
const REPEAT_DELAY_MILLIS: u64 = 350;
/// The time from one repeat to the next.
const REPEAT_PERIOD_MILLIS: u64 = 80;

/// What the player asks of a menu or a dialogue box.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Control {
    /// To the left, or less.
    Left,
    /// To the right, or more.
    Right,
    /// To the row above.
    Up,
    /// To the row below.
    Down,
    /// Choose, or go on.
    Accept,
    /// Cancel, or leave.
    Back,
}

/// The buttons that work a menu, a layout or a dialogue box. A direction repeats while it is held.
///
/// | control | keys | on any pad |
/// |---|---|---|
/// | left, right, up, down | the arrows, and WASD | the D-pad, and the left stick |
/// | accept | Enter, Space | south |
/// | back | Escape | east |
///
/// ```
/// # use lutin_core::{*, input::*, ui::*};
/// let mut controls = Controls::new();
/// # let mut input = Input::default();
/// # input.advance(&[Event::Press(Button::Pad(2, PadButton::South))]);
/// # let tick = &Tick::new(1, 60, &input);
/// // Each tick; here the third pad's south button has just gone down:
/// controls.update(tick);
/// assert!(controls.pressed(Control::Accept));
/// ```
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(from = "Stored", into = "Stored")]
pub struct Controls {
    /// The game's own buttons, in place of the usual ones.
    bindings: Option<Actions<Control>>,
    /// A bit for each control that was pressed or repeated on this tick.
    pressed: u8,
    repeating: Option<Repeating>,
}

/// The direction that went down last, for as long as it is held.
#[derive(Clone, Copy, Debug)]
struct Repeating {
    control: Control,
    button: Button,
    ticks_held: u64,
}

impl Controls {
    /// The usual keys, and any pad.
    pub fn new() -> Self {
        Self::default()
    }

    /// Only the buttons that these actions have now; make it again after a rebinding. `directions` are the actions for
    /// left, right, up and down. A button that names its pad works on that pad alone, so each player can have a menu.
    pub fn from_actions<A: Copy + PartialEq>(
        actions: &Actions<A>,
        directions: [A; 4],
        accept: A,
        back: A,
    ) -> Self {
        let mut bindings = Actions::new();
        for (control, action) in Control::ALL.into_iter().zip(directions.into_iter().chain([accept, back])) {
            for binding in actions.bindings(action) {
                bindings = bindings.with(control, binding);
            }
        }
        Self { bindings: Some(bindings), ..Self::default() }
    }

    /// What the usual keys and any pad pressed on this tick. Nothing repeats, as that takes the tick's rate.
    pub(super) fn of_presses(input: &Input) -> Self {
        let mut controls = Self::new();
        for &button in input.all_pressed() {
            controls.press(button);
        }
        controls
    }

    /// Reads this tick's input. A menu or a dialogue box calls this itself.
    pub fn update(&mut self, tick: &Tick) {
        self.hear(tick.input, tick.rate(), |_| true);
    }

    /// Whether a control went down, or repeated, on the tick of the last [`update`](Self::update).
    pub fn pressed(&self, control: Control) -> bool {
        self.pressed & control.bit() != 0
    }

    /// Like [`update`](Self::update), but ignores the keyboard, which is busy typing.
    pub(super) fn update_from_pads(&mut self, tick: &Tick) {
        self.hear(tick.input, tick.rate(), |button| matches!(button, Button::Pad(..)));
    }

    /// Like [`update`](Self::update), but ignores the left mouse button, which is busy pointing.
    pub(super) fn update_beside_pointer(&mut self, input: &Input, rate: u32) {
        self.hear(input, rate, |button| button != MouseButton::Left.into());
    }

    /// Whether any control went down, or repeated, on that tick.
    pub(super) fn any_pressed(&self) -> bool {
        self.pressed != 0
    }

    /// Whether the direction that went down last did so on an earlier tick, and is still held.
    pub(super) fn is_repeating(&self) -> bool {
        self.repeating.is_some_and(|repeating| repeating.ticks_held > 0)
    }

    /// The direction that is held does no more until it is pressed again.
    pub(super) fn stop_repeating(&mut self) {
        self.repeating = None;
    }

    /// `rate` is in ticks a second.
    fn hear(&mut self, input: &Input, rate: u32, is_heard: fn(Button) -> bool) {
        self.pressed = 0;
        for &button in input.all_pressed().iter().filter(|&&button| is_heard(button)) {
            self.press(button);
        }
        // A repeat gives way to a press, or Enter could land on the row after the one that the player saw.
        if self.pressed == 0 {
            self.repeat(input, rate);
        }
    }

    /// Only a press that was seen here repeats, so a key that is still held from the play moves nothing.
    fn repeat(&mut self, input: &Input, rate: u32) {
        self.repeating.take_if(|repeating| !input.held(repeating.button));
        let Some(repeating) = &mut self.repeating else { return };
        repeating.ticks_held = repeating.ticks_held.saturating_add(1);
        let past_delay = repeating.ticks_held.checked_sub(ticks_in(REPEAT_DELAY_MILLIS, rate));
        if past_delay.is_some_and(|ticks| ticks.is_multiple_of(ticks_in(REPEAT_PERIOD_MILLIS, rate))) {
            self.pressed |= repeating.control.bit();
        }
    }

    fn press(&mut self, button: Button) {
        let Some(control) = self.control_of(button) else { return };
        self.pressed |= control.bit();
        if Control::DIRECTIONS.contains(&control) {
            self.repeating = Some(Repeating { control, button, ticks_held: 0 });
        }
    }

    /// A button that several actions share, such as Up for both "up" and "jump", works the first of their controls.
    fn control_of(&self, button: Button) -> Option<Control> {
        let Some(bindings) = &self.bindings else { return usual_control_of(button) };
        Control::ALL.into_iter().find(|&control| bindings.is_bound(control, button))
    }
}

impl Control {
    const DIRECTIONS: [Self; 4] = [Self::Left, Self::Right, Self::Up, Self::Down];
    const ALL: [Self; 6] = [Self::Left, Self::Right, Self::Up, Self::Down, Self::Accept, Self::Back];

    fn bit(self) -> u8 {
        1 << self as u8
    }
}

/// The saved form of [`Controls`].
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Stored {
    bindings: Option<Actions<Control>>,
    pressed: Vec<Control>,
    /// The direction that repeats, its button, and the ticks for which that has been held.
    held: Option<(Control, Button, u64)>,
}

impl From<Controls> for Stored {
    fn from(controls: Controls) -> Self {
        Self {
            pressed: Control::ALL.into_iter().filter(|&control| controls.pressed(control)).collect(),
            held: controls.repeating.map(|held| (held.control, held.button, held.ticks_held)),
            bindings: controls.bindings,
        }
    }
}

impl From<Stored> for Controls {
    fn from(stored: Stored) -> Self {
        Self {
            bindings: stored.bindings,
            pressed: stored.pressed.iter().fold(0, |bits, control| bits | control.bit()),
            repeating: stored.held.map(|(control, button, ticks_held)| Repeating {
                control,
                button,
                ticks_held,
            }),
        }
    }
}

/// The whole ticks that it takes for a time to pass, at `rate` ticks a second.
pub(super) fn ticks_in(millis: u64, rate: u32) -> u64 {
    (millis * u64::from(rate)).div_ceil(1000)
}

fn usual_control_of(button: Button) -> Option<Control> {
    match button {
        Button::Key(key) => match key {
            Key::Left | Key::A => Some(Control::Left),
            Key::Right | Key::D => Some(Control::Right),
            Key::Up | Key::W => Some(Control::Up),
            Key::Down | Key::S => Some(Control::Down),
            Key::Enter | Key::KeypadEnter | Key::Space => Some(Control::Accept),
            Key::Escape => Some(Control::Back),
            _ => None,
        },
        Button::Pad(_, button) => match button {
            PadButton::Left | PadButton::StickLeft => Some(Control::Left),
            PadButton::Right | PadButton::StickRight => Some(Control::Right),
            PadButton::Up | PadButton::StickUp => Some(Control::Up),
            PadButton::Down | PadButton::StickDown => Some(Control::Down),
            PadButton::South => Some(Control::Accept),
            PadButton::East => Some(Control::Back),
            _ => None,
        },
        Button::Mouse(_) => None,
    }
}
