//! Moving about a form, by the controls and by the mouse.

use super::{Form, Kind, Mode, Request};
use crate::base::{Input, MouseButton, Tick};
use crate::ui::Control;
use crate::ui::focus::{Pointer, Stops, Way};

impl Form {
    /// Moves the selection and scrolls, among the rows that the player can see. Returns what they ask of the selected one.
    pub(super) fn listen(&mut self, tick: &Tick) -> Option<Request> {
        if self.has_open_row() {
            // The keyboard is typing, but a pad can still spell.
            self.controls.update_from_pads(tick);
            return None;
        }
        self.controls.update(tick);
        if std::mem::take(&mut self.is_activated) {
            return Some(Request::Accept);
        }
        if matches!(self.mode, Mode::Sliding | Mode::Scrolling) {
            return self.drag(tick.input);
        }
        self.move_by_controls();
        self.scroll_by_wheel(tick.input);
        self.point(tick.input).or_else(|| self.request_of_controls())
    }

    pub(super) fn move_by_controls(&mut self) {
        if self.has_open_row() {
            return;
        }
        let next = self.stops().after(&self.controls, self.selected);
        if let Some(next) = next {
            self.selected = next;
            self.reveal_selected();
        }
    }

    /// Moves the selection off a row that has gone or cannot be selected. Returns whether it had to.
    pub(super) fn settle_selection(&mut self) -> bool {
        let nearest = self.stops().settle(self.selected).unwrap_or(0);
        std::mem::replace(&mut self.selected, nearest) != nearest
    }

    /// Scrolls as little as shows the selected row, and as far as they fit, the headings and disabled rows beside it:
    /// the keys could not reach those otherwise.
    pub(super) fn reveal_selected(&mut self) {
        if self.selected >= self.rows.len() {
            return;
        }
        let layout = self.layout();
        let previous = self.stops().next(self.selected, Way::Up);
        let next = self.stops().next(self.selected, Way::Down);
        let top = previous.map_or(0, |previous| previous + 1);
        let bottom = next.unwrap_or(self.rows.len()) - 1;

        self.first_shown = layout.shown().start;
        // The selected row comes last, so that it is shown even if the others do not fit.
        for row in [bottom, top, self.selected] {
            self.first_shown = self.first_shown.clamp((row + 1).saturating_sub(layout.shown_count), row);
        }
    }

    fn stops(&self) -> Stops<impl Fn(usize) -> bool> {
        Stops::list(self.rows.len(), |row: usize| self.rows[row].can_be_selected())
    }

    fn first_selectable(&self, mut among: impl Iterator<Item = usize>) -> Option<usize> {
        among.find(|&index| self.rows[index].can_be_selected())
    }

    fn request_of_controls(&self) -> Option<Request> {
        let requests = [
            (Control::Accept, Request::Accept),
            (Control::Left, Request::Less),
            (Control::Right, Request::More),
        ];
        requests.into_iter().find(|&(control, _)| self.controls.pressed(control)).map(|(_, request)| request)
    }

    fn scroll_by_wheel(&mut self, input: &Input) {
        if input.wheel() != 0 {
            let first_shown = self.layout().shown().start;
            self.scroll_to(first_shown.saturating_add_signed((input.wheel() as isize).saturating_neg()));
        }
    }

    /// The selection comes along, so that Enter never works a row that is out of sight.
    fn scroll_to(&mut self, first_shown: usize) {
        self.first_shown = first_shown.min(self.layout().hidden_count());
        let shown = self.layout().shown();
        let nearest = if self.selected < shown.start {
            self.first_selectable(shown)
        } else if self.selected >= shown.end {
            self.first_selectable(shown.rev())
        } else {
            None
        };
        self.selected = nearest.unwrap_or(self.selected);
    }

    /// Selects the row under the mouse, and returns what a click asks of it.
    fn point(&mut self, input: &Input) -> Option<Request> {
        let Pointer { at: mouse, is_clicked } = Pointer::of(input)?;
        let layout = self.layout();
        if is_clicked && layout.is_on_scroll_bar(mouse) {
            self.mode = Mode::Scrolling;
            return self.drag(input);
        }
        self.selected = layout.row_under(mouse).filter(|&row| self.rows[row].can_be_selected())?;
        if !is_clicked {
            return None;
        }

        let value = layout.value(self.selected);
        // A knob at either end of its track hangs over it.
        let is_on_value = mouse.x >= value.min.x - layout.line_height / 2.0;
        match self.rows[self.selected].kind {
            Kind::Slider { .. } => {
                let is_on_number = mouse.x > layout.track(self.selected).max().x + layout.line_height / 2.0;
                if !is_on_value || is_on_number {
                    return None;
                }
                self.mode = Mode::Sliding;
                self.drag(input)
            }
            Kind::Choice if is_on_value && mouse.x < value.min.x + layout.line_height => Some(Request::Less),
            _ => Some(Request::Accept),
        }
    }

    /// Has the knob or the thumb follow the mouse, wherever that is, up to the tick in which its button comes up.
    fn drag(&mut self, input: &Input) -> Option<Request> {
        let layout = self.layout();
        let is_sliding = matches!(self.mode, Mode::Sliding);
        if !input.held(MouseButton::Left) {
            self.mode = Mode::Browsing;
            // It came up while the form was not being updated.
            if !input.released(MouseButton::Left) {
                return None;
            }
        }
        if !is_sliding {
            self.scroll_to(layout.scroll_for(input.mouse()));
            return None;
        }
        let track = layout.track(self.selected);
        Some(Request::SlideTo((input.mouse().x - track.min.x) / track.size.x))
    }
}
