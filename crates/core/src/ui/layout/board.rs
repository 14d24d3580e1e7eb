//! A layout whose parts have numbers in place of names. All the work is done here, so that it is compiled only once.

use std::sync::Arc;

use super::grip::Grip;
use super::part::Part;

use super::signs::Signs;
use super::tree::Node;
use super::{Anchor, LayoutEvent, Slot};
use crate::base::{Color, Input, Rect, Tick, Vec2};
use crate::ui::plate::GOLD;
use crate::ui::{Control, Controls};

/// The length of an area for which a unit is one pixel.
const PIXELS_PER_UNIT: f32 = 400.0;

/// A cell, by the number of its part.
pub(super) type Spot = Slot<usize>;
pub(super) type Event = LayoutEvent<usize>;

#[derive(Clone, Debug)]
pub(super) struct Board {
    pub area: Rect,
    pub anchor: Anchor,
    pub root: Node,
    pub controls: Controls,
    /// The colour of the scroll bars' thumbs.
    pub accent: Color,
    /// The ticks after it opens for which it ignores the player.
    pub guard: u32,
    /// In ticks. `None` shows no tooltips.
    pub tooltip_delay: Option<u32>,

    /// What the blocks take of the area.
    pub bounds: Rect,
    pub parts: Vec<Part>,

    /// `None` only if no cell can take it.
    pub focus: Option<Spot>,
    pub carried: Option<Spot>,
    pub grip: Option<Grip>,
    pub device: Device,
    pub signs: Signs,
    /// Updates since it opened.
    pub age: u32,
    /// Its age at the last press of accept that the guard stopped.
    pub mashed_at: u32,
    /// The number of the tick of its last update.
    pub updated_at: Option<u64>,
    /// For the next update to report.
    pub warnings: Vec<String>,
}

/// What the player used last.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Device {
    /// Keys or a pad.
    Buttons,
    Mouse,
    Finger,
}

impl Board {
    pub fn new(area: Rect, root: Node) -> Self {
        let mut board = Self {
            area,
            anchor: Anchor::Center,
            root,
            controls: Controls::new(),
            accent: GOLD,
            guard: 0,
            tooltip_delay: None,
            bounds: Rect::default(),
            parts: Vec::new(),
            focus: None,
            carried: None,
            grip: None,
            device: Device::Buttons,
            signs: Signs::default(),
            age: 0,
            mashed_at: 0,
            updated_at: None,
            warnings: Vec::new(),
        };
        board.arrange();
        board
    }

    pub fn warn(&mut self, warning: String) {
        if !self.warnings.contains(&warning) {
            self.warnings.push(warning);
        }
    }

    /// Works out where the parts are, after a change to the area or the blocks.
    pub fn arrange(&mut self) {
        if !(self.area.max().is_finite() && self.area.size.min_element() >= 0.0) {
            self.warn("a layout's area must not be NaN, infinite or of a negative size".into());
            self.area = Rect::default();
        }
        let mut warnings = Vec::new();
        self.root.mend(&mut warnings);
        warnings.into_iter().for_each(|warning| self.warn(warning));

        let room = self.area.size.floor();
        let size = self.root.wanted_size().min(room);
        self.bounds = Rect { min: self.area.min.round() + self.anchor.offset(room - size), size };
        let mut grids = Vec::new();
        self.root.arrange(self.bounds, &mut grids);
        self.parts.resize_with(grids.len(), Part::default);
        for (part, grid) in self.parts.iter_mut().zip(grids) {
            part.set_grid(grid);
        }
        self.settle();
    }

    pub fn set_count(&mut self, part: usize, count: usize) {
        if self.parts[part].grid.count == count {
            return;
        }
        let mut number = 0;
        self.root.for_each_part(&mut |cells| {
            if number == part {
                cells.count = count;
            }
            number += 1;
        });
        self.arrange();
    }

    pub fn set_enabled(&mut self, spot: Spot, is_enabled: bool) {
        let disabled = &mut self.parts[spot.part].disabled;
        if disabled.contains(&spot.index) != is_enabled {
            return;
        }
        let disabled = Arc::make_mut(disabled);
        if is_enabled {
            disabled.remove(&spot.index);
        } else {
            disabled.insert(spot.index);
        }
        self.settle();
    }

    /// The width of the thinnest line, in canvas pixels. It grows with the area, which stands for the canvas.
    pub fn unit(&self) -> f32 {
        (self.area.size.max_element() / PIXELS_PER_UNIT).round().max(1.0)
    }

    pub fn has(&self, spot: Spot) -> bool {
        self.parts.get(spot.part).is_some_and(|part| spot.index < part.grid.count)
    }

    pub fn can_focus(&self, spot: Spot) -> bool {
        self.parts.get(spot.part).is_some_and(|part| part.can_focus(spot.index))
    }

    /// Where a cell is on the canvas, unless it is out of sight.
    pub fn area_of(&self, spot: Spot) -> Option<Rect> {
        let part = self.parts.get(spot.part).filter(|_| self.has(spot))?;
        Some(part.area_of(spot.index)).filter(|area| area.overlaps(part.grid.view))
    }

    pub fn spot_at(&self, point: Vec2) -> Option<Spot> {
        let mut parts = self.parts.iter().enumerate();
        parts.find_map(|(number, part)| Some(Slot::new(number, part.cell_at(point, 0.0)?)))
    }

    /// Lets go of all that the player was in the middle of, and starts the guard again.
    pub fn reopen(&mut self) {
        self.age = 0;
        self.mashed_at = 0;
        self.put_back();
        self.grip = None;
        self.device = Device::Buttons;
        self.signs = Signs::default();
        self.controls.stop_repeating();
    }

    pub fn update(&mut self, tick: &mut Tick, input: &Input) -> Option<Event> {
        tick.outcome.warnings.append(&mut self.warnings);
        let last = self.updated_at.replace(tick.number());
        if last == Some(tick.number()) {
            tick.warn("a Layout was updated twice in one tick; call `update` once for all players, or give each a Layout");
        }
        if last.is_some_and(|last| tick.number().wrapping_sub(last) > 1) {
            self.reopen();
        }
        if self.age == 0 && input.is_touch_screen() {
            self.device = Device::Finger;
        }
        let is_guarded = self.keep_guard(input, tick.rate());
        self.age = self.age.saturating_add(1);

        let was_carrying = self.carried.is_some();
        let event = if is_guarded { None } else { self.listen(tick, input) };
        if was_carrying || self.carried.is_some() {
            tick.claim_input();
        }
        self.parts.iter_mut().for_each(|part| part.advance(tick));
        self.advance_signs(input, tick.rate());
        event
    }

    /// Returns whether the player is ignored on this tick.
    fn keep_guard(&mut self, input: &Input, rate: u32) -> bool {
        /// How many times its own length a guard can last, so that an impatient player gets through in the end.
        const MOST_ROUNDS: u32 = 4;
        let end = self.mashed_at.saturating_add(self.guard).min(self.guard.saturating_mul(MOST_ROUNDS));
        // Even with no guard, the press that opened it must not work it too.
        let is_guarded = self.age < end.max(1);
        if is_guarded {
            let mut ignored = self.controls.clone();
            ignored.update_beside_pointer(input, rate);
            if ignored.pressed(Control::Accept) {
                self.mashed_at = self.age;
            }
        }
        is_guarded
    }

    fn listen(&mut self, tick: &Tick, input: &Input) -> Option<Event> {
        let old_focus = self.focus;
        self.controls.update_beside_pointer(input, tick.rate());
        if self.controls.pressed(Control::Back) {
            self.grip = None;
            return self.put_back().or(Some(Event::Back));
        }
        let event = self.point(tick, input).or_else(|| self.obey_controls(tick.rate()));
        self.keep_focus_in_sight();
        event.or(self.focus.filter(|_| self.focus != old_focus).map(Event::Moved))
    }

    /// Chooses a cell, or drops on it what is carried.
    pub fn choose(&mut self, spot: Spot) -> Event {
        match self.carried.take() {
            Some(from) if from == spot => Event::PutBack(from),
            Some(from) => Event::Dropped { from, to: spot },
            None => Event::Chose(spot),
        }
    }

    pub fn can_pick_up(&self, spot: Spot) -> bool {
        self.carried.is_none() && self.can_focus(spot) && self.parts[spot.part].grid.is_draggable
    }

    pub fn pick_up(&mut self, spot: Spot) -> Event {
        self.carried = Some(spot);
        Event::PickedUp(spot)
    }

    pub fn put_back(&mut self) -> Option<Event> {
        self.carried.take().map(Event::PutBack)
    }
}
