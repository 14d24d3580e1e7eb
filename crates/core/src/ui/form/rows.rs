//! Listing a form's rows, each of which does what the player asks of it as it is listed.

use std::ops::RangeInclusive;

use super::slider::Scale;
use super::text_field::TextField;
use super::{Form, Kind, Mode, Request, Response, Row, button_names};
use crate::base::input::Button;
use crate::base::{Actions, Input, Key, MouseButton};
use crate::ui::Control;

/// The keys that close a text field and keep what was typed.
const FINISHING_KEYS: [Key; 5] = [Key::Enter, Key::KeypadEnter, Key::Tab, Key::Up, Key::Down];

/// The rows of a [`Form`], listed from the top. Each call adds one, lets the player work it, and says whether they did.
#[derive(Debug)]
pub struct Rows<'a> {
    form: &'a mut Form,
    input: &'a Input,
    request: Option<Request>,
    /// How many have been listed so far.
    count: usize,
    /// How many there were the time before.
    old_count: usize,
    is_next_enabled: bool,
    listed: Listed,
}

/// What came of listing the rows.
#[derive(Debug, Default)]
pub(super) struct Listed {
    pub response: Option<Response>,
    pub warnings: Vec<String>,
}

impl<'a> Rows<'a> {
    pub(super) fn new(form: &'a mut Form, input: &'a Input, request: Option<Request>) -> Self {
        let old_count = form.rows.len();
        Self { form, input, request, count: 0, old_count, is_next_enabled: true, listed: Listed::default() }
    }

    /// Unless this is true, the next row is greyed and passed over: `rows.enabled(has_save).button("Continue")`.
    pub fn enabled(&mut self, is_enabled: bool) -> &mut Self {
        self.is_next_enabled = is_enabled;
        self
    }

    /// A title for the rows below it. It cannot be selected.
    pub fn heading(&mut self, label: &str) {
        self.add(label, Kind::Heading);
    }

    /// A button. Returns whether it was chosen.
    pub fn button(&mut self, label: &str) -> bool {
        let is_chosen = self.request() == Some(Request::Accept);
        self.add(label, Kind::Button);
        self.respond_if(is_chosen, Response::Chose)
    }

    /// A switch. Returns whether it changed.
    pub fn toggle(&mut self, label: &str, is_on: &mut bool) -> bool {
        let before = *is_on;
        *is_on = match self.request() {
            Some(Request::Accept) => !before,
            Some(Request::Less) => false,
            Some(Request::More) => true,
            _ => before,
        };
        self.add(label, Kind::Toggle { is_on: *is_on });
        self.respond_if(*is_on != before, Response::Changed)
    }

    /// A slider for a number in a range, which takes this many steps to cross. A range from 0 to 1 shows as a
    /// percentage. Returns whether it changed.
    pub fn slider(&mut self, label: &str, value: &mut f32, range: RangeInclusive<f32>, steps: u32) -> bool {
        let scale = match Scale::new(range, steps) {
            Ok(scale) => scale,
            Err(cause) => return self.add_broken(label, Kind::Slider { filled: 0.0 }, cause),
        };
        let moved =
            self.request().and_then(|request| scale.after(request, *value)).filter(|new| new != value);
        *value = moved.unwrap_or(*value);
        let shown = self.add(label, Kind::Slider { filled: scale.fraction(*value) as f32 });
        scale.write(*value, shown);
        self.respond_if(moved.is_some(), Response::Changed)
    }

    /// A choice among several options. `chosen` is an index into them. An index that is too high, as from an old save,
    /// counts as the last. Returns whether it changed.
    pub fn choice(&mut self, label: &str, chosen: &mut usize, options: &[impl AsRef<str>]) -> bool {
        let count = options.len();
        if count == 0 {
            return self.add_broken(label, Kind::Choice, "its options must not be empty");
        }
        let before = *chosen;
        let index = before.min(count - 1);
        *chosen = match self.request() {
            Some(Request::Accept | Request::More) => (index + 1) % count,
            Some(Request::Less) => (index + count - 1) % count,
            _ => index,
        };
        self.add(label, Kind::Choice).push_str(options[*chosen].as_ref());
        self.respond_if(*chosen != before, Response::Changed)
    }

    /// The buttons of an action. Once accepted it waits for a key, a mouse button or a pad's button, and
    /// [rebinds](Actions::rebind) the action to that. Returns whether it did.
    ///
    /// Escape cancels, as does waiting for five seconds. So does a left click, unless the action is on the mouse already.
    pub fn binding<A: Copy + PartialEq>(&mut self, label: &str, actions: &mut Actions<A>, action: A) -> bool {
        let mut is_rebound = false;
        if self.request() == Some(Request::Accept) {
            self.open(Mode::Binding { time_left: 1.0, ticks_waited: 0 });
        } else if self.is_selected()
            && matches!(self.form.mode, Mode::Binding { .. })
            && let Some(&button) = self.input.all_pressed().first()
        {
            let is_on_mouse = actions.buttons(action).any(|bound| matches!(bound, Button::Mouse(_)));
            let is_stray_click = button == MouseButton::Left.into() && !is_on_mouse;
            is_rebound = button != Key::Escape.into() && !is_stray_click;
            if is_rebound {
                actions.rebind(action, button);
            }
            self.close(is_rebound);
        }

        let names = self.add(label, Kind::Binding);
        // Keys come first however the action was rebound.
        let is_key = |button: &Button| matches!(button, Button::Key(_));
        let others = actions.buttons(action).filter(|button| !is_key(button));
        for button in actions.buttons(action).filter(is_key).chain(others) {
            button_names::write(button, names);
            names.push('\n');
        }
        is_rebound
    }

    /// A button that puts all bindings back to the usual ones. It is greyed while they are those. Returns whether it was
    /// chosen.
    pub fn reset_bindings<A: Copy + PartialEq>(
        &mut self,
        label: &str,
        actions: &mut Actions<A>,
        usual: &Actions<A>,
    ) -> bool {
        self.is_next_enabled &= actions != usual;
        let is_chosen = self.button(label);
        if is_chosen {
            actions.clone_from(usual);
        }
        self.respond_if(is_chosen, Response::Changed)
    }

    /// A text field of at most `longest` characters. Accepting the row opens it, and `text` then follows the typing.
    /// Escape puts it back as it was. Returns true when the player finishes, by Enter, Tab, Up, Down or a click
    /// elsewhere.
    ///
    /// On a pad, right adds a letter, left erases one, and up and down change the last.
    pub fn text(&mut self, label: &str, text: &mut String, longest: usize) -> bool {
        let mut is_finished = false;
        if self.request() == Some(Request::Accept) {
            self.open(Mode::Typing(TextField::new(text)));
        } else if self.is_selected() {
            is_finished = self.edit(text, longest);
        }
        self.add(label, Kind::Text).push_str(text);
        is_finished
    }

    pub(super) fn finish(self) -> Listed {
        let form = self.form;
        form.rows.truncate(self.count);
        let was_in_sight = form.layout().shown().contains(&form.selected);
        let has_moved = form.settle_selection();
        let kind = form.rows.get(form.selected).filter(|row| row.is_enabled).map(|row| row.kind);
        let is_row_as_opened = match form.mode {
            Mode::Browsing | Mode::Scrolling => true,
            Mode::Sliding => !has_moved && matches!(kind, Some(Kind::Slider { .. })),
            Mode::Binding { .. } => !has_moved && kind == Some(Kind::Binding),
            Mode::Typing(_) => !has_moved && kind == Some(Kind::Text),
        };
        if !is_row_as_opened {
            form.close_row();
        }
        if has_moved || (self.count != self.old_count && !was_in_sight) {
            form.reveal_selected();
        }
        self.listed
    }

    /// Passes the typing to the text field, if it is open. Returns whether the player finished.
    fn edit(&mut self, text: &mut String, longest: usize) -> bool {
        let input = self.input;
        let is_mouse_elsewhere = !self.form.layout().row(self.count).contains(input.mouse());
        let Form { mode: Mode::Typing(field), controls, .. } = &mut *self.form else { return false };
        for &typed in input.typed() {
            field.edit(text, typed, longest);
        }
        field.spell(text, controls, longest);

        if input.pressed(Key::Escape) || controls.pressed(Control::Back) {
            text.clone_from(&field.original);
            self.close(false);
            return false;
        }
        let is_finished = FINISHING_KEYS.iter().any(|&key| input.pressed(key))
            || controls.pressed(Control::Accept)
            || (input.pressed(MouseButton::Left) && is_mouse_elsewhere);
        if is_finished {
            self.close(true);
        }
        is_finished
    }

    /// Whether the row that is being listed is the selected one.
    fn is_selected(&self) -> bool {
        self.count == self.form.selected && self.is_next_enabled
    }

    /// What the player asks of the row that is being listed.
    fn request(&self) -> Option<Request> {
        self.request.filter(|_| self.is_selected())
    }

    fn open(&mut self, mode: Mode) {
        self.form.mode = mode;
        self.listed.response = Some(Response::Chose);
    }

    fn close(&mut self, is_kept: bool) {
        self.form.close_row();
        self.listed.response = Some(if is_kept { Response::Changed } else { Response::Canceled });
    }

    fn respond_if(&mut self, has_happened: bool, response: Response) -> bool {
        if has_happened {
            self.listed.response = Some(response);
        }
        has_happened
    }

    /// Ends the row that is being listed, and returns its value's text to fill. It is written over the row that was in
    /// its place, so a steady form allocates nothing.
    fn add(&mut self, label: &str, kind: Kind) -> &mut String {
        if self.count == self.form.rows.len() {
            self.form.rows.push(Row::default());
        }
        let row = &mut self.form.rows[self.count];
        self.count += 1;
        label.clone_into(&mut row.label);
        row.kind = kind;
        row.is_enabled = std::mem::replace(&mut self.is_next_enabled, true);
        row.value.clear();
        &mut row.value
    }

    /// Adds a disabled row in place of one whose arguments make no sense. It has not changed, so this returns false.
    fn add_broken(&mut self, label: &str, kind: Kind, cause: &str) -> bool {
        self.listed.warnings.push(format!("the row {label:?}: {cause}"));
        self.enabled(false).add(label, kind);
        false
    }
}
