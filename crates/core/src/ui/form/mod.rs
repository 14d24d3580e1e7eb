//! A menu whose rows are buttons, toggles, sliders, choices, bindings and text fields.

mod button_names;
mod draw;
mod layout;
mod navigation;
mod rows;
mod slider;
mod text_field;

pub use rows::Rows;

use serde::{Deserialize, Serialize};

use self::layout::{Layout, Look};
use self::text_field::TextField;
use super::{Control, Controls};
use crate::base::{Color, Input, Rect, Tick};
use crate::text::TextStyle;
use crate::ui::Panel;

/// How long a binding waits for its button. A pad has no Escape, so this is how its player cancels.
const BINDING_WAIT_SECONDS: u32 = 5;

/// A menu whose rows are buttons, toggles, sliders, choices, bindings and text fields, worked by the keys, any pad or
/// the mouse.
///
/// List its [`Rows`] on each tick. They change the game's own variables, so there is nothing to copy back, and a label
/// or a row can differ from one tick to the next. [`Canvas::form`](crate::Canvas::form) draws it.
///
/// ```
/// # use lutin_core::{*, input::*, ui::*};
/// let mut form = Form::new(Rect::new(60.0, 20.0, 200.0, 140.0), TextStyle::new());
/// let mut music = 0.5;
/// # let mut input = Input::default();
/// # input.advance(&[Event::Press(Key::Right.into())]);
/// # let tick = &mut Tick::new(1, 60, &input);
/// // Each tick; here Right has just been pressed:
/// form.update(tick, |rows, tick| {
///     if rows.slider("Music", &mut music, 0.0..=1.0, 10) {
///         tick.set_volume(Mix::Music, music, 0);
///     }
///     if rows.button("Quit") {
///         tick.quit();
///     }
/// });
/// assert_eq!(music, 0.6);
/// ```
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Form {
    look: Look,
    controls: Controls,
    /// What a binding says while it waits.
    prompt: String,
    /// As they were last listed.
    rows: Vec<Row>,
    selected: usize,
    /// The row at the top, once it has scrolled.
    first_shown: usize,
    mode: Mode,
    /// Whether the game wants the selected row worked, as if the player had accepted it.
    is_activated: bool,
}

/// What the player did to a [`Form`] on one tick: something to play a sound for, or to leave on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Response {
    /// Went to another row.
    Moved,
    /// Chose a button, or opened a binding or a text field.
    Chose,
    /// Changed a value or a binding, or finished a text.
    Changed,
    /// Left a binding or a text field as it had been.
    Canceled,
    /// Pressed back with no row open. The game decides what follows.
    Back,
}

/// All that drawing a row takes.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
struct Row {
    label: String,
    /// Its value in words. A binding has a line for each button.
    value: String,
    kind: Kind,
    is_enabled: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Kind {
    #[default]
    Heading,
    Button,
    Toggle {
        is_on: bool,
    },
    Slider {
        /// From 0 to 1.
        filled: f32,
    },
    Choice,
    Binding,
    Text,
}

/// What the player is in the middle of. All but scrolling is done to the selected row.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Mode {
    Browsing,
    /// Dragging a slider's knob.
    Sliding,
    /// Dragging the scroll bar.
    Scrolling,
    Binding {
        /// The part of the wait that is left, from 1 to 0.
        time_left: f32,
        ticks_waited: u32,
    },
    Typing(TextField),
}

/// What the player asks of the selected row on this tick.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Request {
    Accept,
    Less,
    More,
    /// To put a slider's knob this far along, from 0 to 1.
    SlideTo(f32),
}

impl Form {
    /// A form as wide as `area`. Rows that do not fit in it scroll; with fewer it is shorter, and is centred there.
    /// Its rows, switches and sliders take their size from the text.
    pub fn new(area: Rect, style: TextStyle) -> Self {
        Self {
            look: Look::new(area, style),
            controls: Controls::new(),
            prompt: "Press a button".into(),
            rows: Vec::new(),
            selected: 0,
            first_shown: 0,
            mode: Mode::Browsing,
            is_activated: false,
        }
    }

    /// On this panel, in place of a dark plate. The rows keep clear of its corners.
    #[must_use]
    pub fn panel(mut self, panel: &Panel) -> Self {
        self.look.panel = Some(panel.clone());
        self
    }

    /// With this colour, in place of gold, for headings, the selected row and all that is switched on.
    #[must_use]
    pub fn accent(mut self, color: Color) -> Self {
        self.look.accent = color;
        self
    }

    /// Sets the buttons that work it, such as the game's own [actions](Controls::from_actions).
    pub fn set_controls(&mut self, controls: Controls) {
        self.controls = controls;
    }

    /// Sets what a binding says while it waits, in place of "Press a button".
    pub fn set_prompt(&mut self, prompt: &str) {
        prompt.clone_into(&mut self.prompt);
    }

    /// Lets the player work the rows that `list` lists, for one tick.
    pub fn update(&mut self, tick: &mut Tick, list: impl FnOnce(&mut Rows, &mut Tick)) -> Option<Response> {
        if !self.look.has_real_area() {
            tick.warn("a form's area must not be NaN, infinite or of a negative size");
        }
        let was_open = self.has_open_row();
        let was_selected = self.selected;
        let had_rows = !self.rows.is_empty();
        let request = self.listen(tick);

        let mut rows = Rows::new(self, tick.input, request);
        list(&mut rows, tick);
        let listed = rows.finish();
        tick.outcome.warnings.extend(listed.warnings);
        if !had_rows {
            // There was nothing to move among until now.
            self.move_by_controls();
        }

        let has_timed_out = self.keep_row_open(tick);
        tick.is_input_claimed |= was_open || self.has_open_row();
        if was_open != self.has_open_row() {
            self.controls.stop_repeating();
        }

        let is_back = !was_open && self.controls.pressed(Control::Back);
        let has_moved = had_rows && self.selected != was_selected;
        listed
            .response
            .or(has_timed_out.then_some(Response::Canceled))
            .or(is_back.then_some(Response::Back))
            .or(has_moved.then_some(Response::Moved))
    }

    /// Lists the rows with no input, for a form that is drawn before its first [`update`](Self::update), as in the
    /// first half of a transition.
    pub fn set_rows(&mut self, list: impl FnOnce(&mut Rows)) {
        self.close_row();
        let no_input = Input::default();
        let mut rows = Rows::new(self, &no_input, None);
        list(&mut rows);
        rows.finish();
    }

    /// The selected row, counted from 0 with the headings.
    pub fn selected(&self) -> usize {
        self.selected
    }

    /// Selects a row, or the next that can be selected. A binding or a text field that is open closes as it is.
    pub fn select(&mut self, row: usize) {
        self.close_row();
        self.is_activated = false;
        self.selected = row;
        self.reveal_selected();
    }

    /// Selects a row, and has the next update accept it: a screen that asks for a name opens its field so.
    pub fn activate(&mut self, row: usize) {
        self.select(row);
        self.is_activated = true;
    }

    /// Where a row is on the canvas, unless it is scrolled out of sight: for a hint beside it, or a test's click.
    pub fn row_area(&self, row: usize) -> Option<Rect> {
        let layout = self.layout();
        layout.shown().contains(&row).then(|| layout.row(row))
    }

    fn layout(&self) -> Layout {
        Layout::new(&self.look, self.rows.len(), self.first_shown)
    }

    fn has_open_row(&self) -> bool {
        matches!(self.mode, Mode::Binding { .. } | Mode::Typing(_))
    }

    fn close_row(&mut self) {
        self.mode = Mode::Browsing;
    }

    /// Asks for a text field's typing, or counts down a binding's wait. Returns whether that has run out.
    fn keep_row_open(&mut self, tick: &mut Tick) -> bool {
        let layout = self.layout();
        match &mut self.mode {
            Mode::Typing(field) => {
                field.blink(tick);
                tick.take_text(layout.value(self.selected));
            }
            Mode::Binding { time_left, ticks_waited } => {
                let whole_wait = BINDING_WAIT_SECONDS * tick.rate();
                if *ticks_waited >= whole_wait {
                    self.close_row();
                    return true;
                }
                *ticks_waited += 1;
                *time_left = 1.0 - *ticks_waited as f32 / whole_wait as f32;
            }
            _ => {}
        }
        false
    }
}

impl Row {
    fn can_be_selected(&self) -> bool {
        self.is_enabled && self.kind != Kind::Heading
    }
}
