//! Where the parts of a form are. The mouse and the drawing both ask here.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::base::{Color, Rect, Vec2, vec2};
use crate::text::{Align, TextStyle};
use crate::ui::Panel;
use crate::ui::plate::{GOLD, unit_for};
use crate::ui::scroll_bar::ScrollBar;

// These lengths are in units, which grow with the text.
/// How much taller a row is than its text.
const ROW_SPACING: f32 = 4.0;
/// From the plate's edge to the rows.
const PLATE_PADDING: f32 = 5.0;
/// From a row's ends to what it shows.
const ROW_PADDING: f32 = 6.0;
const SCROLL_BAR_WIDTH: f32 = 2.0;
/// Between the scroll bar and the rows.
const SCROLL_BAR_GAP: f32 = 3.0;
const SHORTEST_THUMB: f32 = 6.0;
/// The part of a row's width that its value has.
const VALUE_SHARE: f32 = 0.55;

/// How a form looks, whatever its rows.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(from = "StoredLook", into = "StoredLook")]
pub(super) struct Look {
    area: Rect,
    pub style: TextStyle,
    pub panel: Option<Panel>,
    pub accent: Color,
    /// In canvas pixels.
    line_height: f32,
    /// The canvas pixels beside a slider that its number has.
    number_width: f32,
}

/// Without what is measured from the font.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Look")]
struct StoredLook {
    area: Rect,
    style: TextStyle,
    panel: Option<Panel>,
    accent: Color,
}

impl From<Look> for StoredLook {
    fn from(Look { area, style, panel, accent, .. }: Look) -> Self {
        Self { area, style, panel, accent }
    }
}

impl From<StoredLook> for Look {
    fn from(StoredLook { area, style, panel, accent }: StoredLook) -> Self {
        Self { panel, accent, ..Self::new(area, style) }
    }
}

impl Look {
    pub fn new(area: Rect, style: TextStyle) -> Self {
        // A row is one line, and the form aligns it.
        let style = style.align(Align::Left).wrap(f32::MAX);
        let number = style.measure(" 100%").ceil();
        Self { area, style, panel: None, accent: GOLD, line_height: number.y, number_width: number.x }
    }

    pub fn has_real_area(&self) -> bool {
        self.area.max().is_finite() && self.area.size.min_element() >= 0.0
    }
}

/// In canvas pixels.
#[derive(Clone, Copy)]
pub(super) struct Layout {
    /// The plate or the panel.
    pub frame: Rect,
    /// The width of the thinnest line. All the small lengths are multiples of it.
    pub unit: f32,
    pub line_height: f32,
    /// How many rows are in sight.
    pub shown_count: usize,
    first_shown: usize,
    row_count: usize,
    row_height: f32,
    number_width: f32,
    /// The rows that are in sight, and the scroll bar.
    inside: Rect,
}

impl Layout {
    pub fn new(look: &Look, row_count: usize, first_shown: usize) -> Self {
        let unit = unit_for(look.line_height);
        let row_height = look.line_height + ROW_SPACING * unit;
        let padding =
            look.panel.as_ref().map_or(Vec2::ZERO, Panel::border).max(Vec2::splat(PLATE_PADDING * unit));

        let area = if look.has_real_area() { look.area } else { Rect::default() };
        let room = (area.size - 2.0 * padding).max(Vec2::ZERO).floor();
        let shown_count = ((room.y / row_height) as usize).max(1).min(row_count);
        let size = vec2(room.x, shown_count as f32 * row_height);
        let inside = Rect { min: (area.center() - size / 2.0).floor(), size };
        Self {
            frame: inside.grown(padding),
            unit,
            line_height: look.line_height,
            shown_count,
            first_shown: first_shown.min(row_count - shown_count),
            row_count,
            row_height,
            number_width: look.number_width,
            inside,
        }
    }

    /// The rows that are in sight.
    pub fn shown(&self) -> Range<usize> {
        self.first_shown..self.first_shown + self.shown_count
    }

    /// How many rows are out of sight, which is also the furthest that it scrolls.
    pub fn hidden_count(&self) -> usize {
        self.row_count - self.shown_count
    }

    pub fn row(&self, index: usize) -> Rect {
        let top = self.inside.min.y + (index as f32 - self.first_shown as f32) * self.row_height;
        let beside =
            if self.hidden_count() > 0 { (SCROLL_BAR_WIDTH + SCROLL_BAR_GAP) * self.unit } else { 0.0 };
        Rect::new(self.inside.min.x, top, (self.inside.size.x - beside).max(0.0), self.row_height)
    }

    pub fn row_under(&self, point: Vec2) -> Option<usize> {
        self.shown().find(|&index| self.row(index).contains(point))
    }

    /// A row without the padding at its ends.
    pub fn content(&self, index: usize) -> Rect {
        let row = self.row(index);
        Rect::centered(row.center(), vec2((row.size.x - 2.0 * ROW_PADDING * self.unit).max(0.0), row.size.y))
    }

    /// The right part of a row, where its value is.
    pub fn value(&self, index: usize) -> Rect {
        let content = self.content(index);
        right_end(content, (content.size.x * VALUE_SHARE).round())
    }

    /// What a slider's knob runs along, as high as its row.
    pub fn track(&self, index: usize) -> Rect {
        let value = self.value(index);
        Rect { size: vec2((value.size.x - self.number_width).max(1.0), value.size.y), ..value }
    }

    /// The scroll bar, if there are rows out of sight.
    pub fn scroll_bar(&self) -> Option<ScrollBar> {
        let track = right_end(self.inside, SCROLL_BAR_WIDTH * self.unit);
        let share = self.shown_count as f32 / self.row_count as f32;
        (self.hidden_count() > 0).then(|| ScrollBar::new(track, 1, share, SHORTEST_THUMB * self.unit))
    }

    /// Whether a click here takes the scroll bar, which is too thin to hit exactly.
    pub fn is_on_scroll_bar(&self, point: Vec2) -> bool {
        let reach = vec2(SCROLL_BAR_GAP * self.unit, 0.0);
        self.scroll_bar().is_some_and(|bar| bar.track.grown(reach).contains(point))
    }

    /// The part of the scroll bar that stands for the rows in sight.
    pub fn thumb(&self, bar: ScrollBar) -> Rect {
        bar.thumb(self.first_shown as f32 / self.hidden_count() as f32)
    }

    /// The first row in sight once the middle of the thumb is level with this point.
    pub fn scroll_for(&self, point: Vec2) -> usize {
        let scrolled = self.scroll_bar().map_or(0.0, |bar| bar.scrolled_at(point));
        (scrolled * self.hidden_count() as f32).round() as usize
    }
}

pub(super) fn right_end(area: Rect, width: f32) -> Rect {
    Rect::new(area.max().x - width, area.min.y, width, area.size.y)
}
