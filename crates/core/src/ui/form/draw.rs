//! Drawing a form. All but the text is upright rectangles, which every renderer draws alike.

use super::layout::{Layout, right_end};
use super::{Form, Kind, Mode, Row};
use crate::base::{Color, Rect, Vec2, vec2};
use crate::draw::Canvas;
use crate::text::TextStyle;
use crate::ui::plate::{GROOVE, PLATE, draw_plate, draw_rounded};

const KNOB: Color = Color::hex(0xf4ecd8);
const DISABLED_OPACITY: f32 = 0.35;
const SELECTION_OPACITY: f32 = 0.16;

// These lengths are in the layout's units.
const SWITCH: Vec2 = vec2(19.0, 9.0);
const SLIDER_KNOB: Vec2 = vec2(5.0, 9.0);
const TRACK_HEIGHT: f32 = 3.0;
/// The width of an arrow. Its height is one less than twice this.
const ARROW_WIDTH: u8 = 4;
/// Between a box's edge and its text, and between two things on a row.
const GAP: f32 = 3.0;

impl Canvas<'_> {
    /// Draws a form, with the rows that it last listed.
    pub fn form(&mut self, form: &Form) {
        if form.rows.is_empty() || !form.look.has_real_area() {
            return;
        }
        let layout = form.layout();
        let mut artist = Artist { canvas: self.scope(), form, layout };
        artist.frame();
        artist.scroll_bar();
        for index in layout.shown() {
            let mut canvas = self.scope();
            if !form.rows[index].is_enabled {
                canvas.set_tint(canvas.pen.tint.faded(DISABLED_OPACITY));
            }
            Artist { canvas, form, layout }.row(index);
        }
    }
}

struct Artist<'a> {
    canvas: Canvas<'a>,
    form: &'a Form,
    layout: Layout,
}

impl Artist<'_> {
    fn frame(&mut self) {
        let Layout { frame, unit, .. } = self.layout;
        if let Some(panel) = &self.form.look.panel {
            return self.canvas.panel(panel, frame);
        }
        draw_plate(&mut self.canvas, frame, unit);
    }

    fn scroll_bar(&mut self) {
        if let Some(bar) = self.layout.scroll_bar() {
            self.canvas.rect(bar.track, GROOVE);
            self.canvas.rect(self.layout.thumb(bar), self.form.look.accent);
        }
    }

    fn row(&mut self, index: usize) {
        let form = self.form;
        let row = &form.rows[index];
        let is_selected = index == form.selected && row.can_be_selected();
        if is_selected {
            self.rounded(self.layout.row(index), form.look.accent.faded(SELECTION_OPACITY));
        }
        let mode = if is_selected { &form.mode } else { &Mode::Browsing };
        let value = self.layout.value(index);
        // Where the label must end.
        let value_left = match (row.kind, mode) {
            (Kind::Heading | Kind::Button, _) => None,
            (Kind::Toggle { is_on }, _) => Some(self.switch(value, is_on)),
            (Kind::Slider { filled }, _) => Some(self.slider(index, filled)),
            (Kind::Choice, _) => Some(self.choice(value, &row.value, is_selected)),
            (Kind::Binding, &Mode::Binding { time_left, .. }) => Some(self.prompt(value, time_left)),
            (Kind::Binding, _) => Some(self.key_caps(value, &row.value)),
            (Kind::Text, _) => Some(self.text_field(value, &row.value, mode)),
        };

        let content = self.layout.content(index);
        let label_width =
            value_left.map_or(content.size.x, |left| left - GAP * self.layout.unit - content.min.x);
        self.label(row, Rect { size: vec2(label_width.max(0.0), content.size.y), ..content }, is_selected);
    }

    fn label(&mut self, row: &Row, area: Rect, is_selected: bool) {
        let look = &self.form.look;
        let unit = self.layout.unit;
        let accented = look.style.clone().color(look.accent);
        let style = if is_selected || row.kind == Kind::Heading { &accented } else { &look.style };
        let left = if row.kind == Kind::Button { self.left_to_center(&row.label, area) } else { area.min.x };
        self.text(&row.label, left, area, style);

        if row.kind == Kind::Heading {
            let taken = if row.label.is_empty() { 0.0 } else { self.width_of(&row.label) + GAP * unit };
            let rest = right_end(area, (area.size.x - taken).max(0.0));
            self.canvas.rect(band(rest, unit), GROOVE);
        }
    }

    /// Draws a switch and returns its left edge, as the functions for the other values do.
    fn switch(&mut self, area: Rect, is_on: bool) -> f32 {
        let unit = self.layout.unit;
        let body = band(right_end(area, SWITCH.x * unit), SWITCH.y * unit);
        self.rounded(body, if is_on { self.form.look.accent } else { GROOVE });
        let inside = body.grown(Vec2::splat(-unit));
        let knob = right_end(inside, inside.size.y);
        if is_on {
            self.rounded(knob, PLATE);
        } else {
            self.rounded(Rect { min: inside.min, ..knob }, KNOB);
        }
        body.min.x
    }

    fn slider(&mut self, index: usize, filled: f32) -> f32 {
        let form = self.form;
        let unit = self.layout.unit;
        let track = band(self.layout.track(index), TRACK_HEIGHT * unit);
        self.rounded(track, GROOVE);
        let knob_size = SLIDER_KNOB * unit;
        let knob_offset = ((track.size.x - knob_size.x) * filled).round();
        self.rounded(Rect { size: vec2(knob_offset + unit, track.size.y), ..track }, form.look.accent);
        let knob = Rect::new(track.min.x + knob_offset, track.min.y, knob_size.x, track.size.y);
        self.rounded(band(knob, knob_size.y), KNOB);

        let number = &form.rows[index].value;
        let value = self.layout.value(index);
        self.text(number, value.max().x - self.width_of(number), value, &form.look.style);
        track.min.x
    }

    fn choice(&mut self, area: Rect, option: &str, is_selected: bool) -> f32 {
        let look = &self.form.look;
        let unit = self.layout.unit;
        let color = if is_selected { look.accent } else { Color { a: u8::MAX, ..GROOVE } };
        for column in (0..ARROW_WIDTH).map(f32::from) {
            let height = (2.0 * column + 1.0) * unit;
            for left in [area.min.x + column * unit, area.max().x - (column + 1.0) * unit] {
                self.canvas.rect(band(Rect::new(left, area.min.y, unit, area.size.y), height), color);
            }
        }
        let between = area.grown(vec2(-(f32::from(ARROW_WIDTH) + GAP) * unit, 0.0));
        self.text(option, self.left_to_center(option, between), between, &look.style);
        area.min.x
    }

    /// As many of the names as fit, and always the first.
    fn key_caps(&mut self, area: Rect, names: &str) -> f32 {
        let gap = GAP * self.layout.unit;
        let mut all_width = -gap;
        let mut count = 0;
        for name in names.lines() {
            let wider = all_width + gap + self.cap_width(name);
            if count > 0 && wider > area.size.x {
                break;
            }
            all_width = wider;
            count += 1;
        }

        let first_left = area.max().x - all_width;
        let mut left = first_left;
        for name in names.lines().take(count) {
            let cap = Rect::new(left, area.min.y, self.cap_width(name), area.size.y);
            self.rounded(self.box_in(cap), GROOVE);
            self.text(name, self.left_to_center(name, cap), cap, &self.form.look.style);
            left = cap.max().x + gap;
        }
        first_left
    }

    fn cap_width(&self, name: &str) -> f32 {
        (self.width_of(name) + 2.0 * GAP * self.layout.unit).max(self.layout.line_height)
    }

    /// A box with a line beneath it that shrinks as the wait runs out.
    fn prompt(&mut self, area: Rect, time_left: f32) -> f32 {
        let form = self.form;
        let frame = self.box_in(area);
        self.rounded(frame, GROOVE);
        self.underline(frame, time_left);
        let accented = form.look.style.clone().color(form.look.accent);
        self.text(&form.prompt, self.left_to_center(&form.prompt, area), area, &accented);
        area.min.x
    }

    fn text_field(&mut self, area: Rect, text: &str, mode: &Mode) -> f32 {
        let look = &self.form.look;
        let unit = self.layout.unit;
        let frame = self.box_in(area);
        self.rounded(frame, GROOVE);
        let inside = area.grown(vec2(-GAP * unit, 0.0));
        let mut left = inside.min.x;
        if let Mode::Typing(field) = mode {
            self.underline(frame, 1.0);
            // A long text slides left, to keep the caret in sight.
            let before_caret = self.width_of(field.before_caret(text));
            left = left.min(inside.max().x - before_caret);
            if field.shows_caret {
                let caret = Rect::new(left + before_caret, area.min.y, unit, area.size.y);
                self.canvas.rect(band(caret, self.layout.line_height - 4.0 * unit), look.accent);
            }
        }
        self.text(text, left, inside, &look.style);
        area.min.x
    }

    /// Colours a part, from 0 to 1, of a box's bottom edge.
    fn underline(&mut self, frame: Rect, part: f32) {
        let unit = self.layout.unit;
        let width = ((frame.size.x - 2.0 * unit) * part).round();
        self.canvas
            .rect(Rect::new(frame.min.x + unit, frame.max().y - unit, width, unit), self.form.look.accent);
    }

    /// Draws a line of text half way down an area, and cuts it off at that area's edges.
    fn text(&mut self, text: &str, left: f32, area: Rect, style: &TextStyle) {
        let top = band(area, self.layout.line_height).min.y;
        let mut canvas = self.canvas.scope();
        // A clip ends a batch, so only text that needs one has one.
        if left < area.min.x || left + style.measure(text).x > area.max().x {
            canvas.clip_to(area);
        }
        canvas.text(text, vec2(left, top), style);
    }

    fn rounded(&mut self, area: Rect, color: Color) {
        draw_rounded(&mut self.canvas, area, self.layout.unit, color);
    }

    /// The box round a key's name or a text.
    fn box_in(&self, area: Rect) -> Rect {
        band(area, self.layout.line_height)
    }

    fn width_of(&self, text: &str) -> f32 {
        self.form.look.style.measure(text).x.ceil()
    }

    /// Where a text starts if it is centred in an area. One that is too long starts at the area's left.
    fn left_to_center(&self, text: &str, area: Rect) -> f32 {
        (area.center().x - self.width_of(text) / 2.0).ceil().max(area.min.x)
    }
}

/// A strip of this height across the middle of an area, on whole pixels.
fn band(area: Rect, height: f32) -> Rect {
    Rect::new(area.min.x, (area.center().y - height / 2.0).floor(), area.size.x, height)
}
