//! Working a layout by the mouse and by a finger: hovering, clicking, swiping and dragging.

use super::Slot;
use super::board::{Board, Device, Event, Spot};
use super::grip::{Grip, Reading, Task};
use crate::base::{Input, MouseButton, Tick, Vec2};
use crate::ui::controls::ticks_in;
use crate::ui::focus::Pointer;

/// How far a press may wander and still be a tap, in the layout's units.
const TAP_SLACK: f32 = 4.0;
/// How long a finger rests on a cell before it drags the cell, where it would otherwise scroll.
const HOLD_TO_DRAG_MILLIS: u64 = 250;
/// How fast a part scrolls while a cell is dragged to its edge, in cells a second.
const EDGE_SCROLL_SPEED: f32 = 8.0;
/// A press on a part that moves faster than this only stops it. It is in cells a second.
const TOO_FAST_TO_TAP: f32 = 3.0;

impl Board {
    pub fn point(&mut self, tick: &Tick, input: &Input) -> Option<Event> {
        self.scroll_by_wheel(input);
        let mut event = None;
        if let Some(grip) = self.grip.take() {
            event = match grip.read(input) {
                Some(reading) => self.follow(grip, reading, tick),
                None if grip.task == Task::Drag => self.put_back(),
                None => None,
            };
        }
        if self.grip.is_none()
            && let Some((finger, reading)) = Reading::of_new_press(input)
            && let Some(grip) = self.take_hold(finger, reading.at)
        {
            event = event.or(self.follow(grip, reading, tick));
        }
        if self.grip.is_none() && event.is_none() {
            self.hover(input);
        }
        event
    }

    fn hover(&mut self, input: &Input) {
        // A button that is down with no grip was pressed before the layout opened, or beside it.
        if input.held(MouseButton::Left) || !input.touches().is_empty() {
            return;
        }
        if Pointer::of(input).is_some() {
            self.device = Device::Mouse;
        }
        if self.device == Device::Mouse {
            self.focus_under(self.spot_at(input.mouse()));
        }
    }

    /// It does not scroll, or the next cell would slide under the pointer, and so on to the end.
    fn focus_under(&mut self, spot: Option<Spot>) {
        self.focus = spot.filter(|&spot| self.can_focus(spot)).or(self.focus);
    }

    /// Scrolls the part under the mouse, or else the one with the focus, or else any that can.
    fn scroll_by_wheel(&mut self, input: &Input) {
        if input.wheel() == 0 {
            return;
        }
        self.device = Device::Mouse;
        let parts = self.part_at(input.mouse()).into_iter().chain(self.focus.map(|focus| focus.part));
        let with_axis = |number: usize| Some((number, self.parts[number].main_axis()?));
        if let Some((number, axis)) = parts.chain(0..self.parts.len()).find_map(with_axis) {
            let part = &mut self.parts[number];
            let mut goal = part.goal;
            goal[axis] -= input.wheel() as f32 * part.grid.pitch()[axis];
            part.glide_to(goal);
        }
    }

    fn part_at(&self, point: Vec2) -> Option<usize> {
        self.parts.iter().position(|part| part.grid.view.contains(point))
    }

    /// The part whose scroll bar is at a point, and the bar's axis.
    fn scroll_bar_at(&self, point: Vec2) -> Option<(usize, usize)> {
        let mut bars = (0..self.parts.len()).flat_map(|part| [(part, 1), (part, 0)]);
        bars.find(|&(part, axis)| self.parts[part].is_on_scroll_bar(point, axis, self.area, self.unit()))
    }

    fn take_hold(&mut self, finger: Option<u8>, at: Vec2) -> Option<Grip> {
        let (number, task) = match self.scroll_bar_at(at) {
            Some((number, axis)) => (number, Task::Slide { axis }),
            None => self.part_at(at).map(|number| (number, self.task_of_press(number, at)))?,
        };
        let part = &mut self.parts[number];
        part.glide_to(part.scroll.get());
        self.device = if finger.is_some() { Device::Finger } else { Device::Mouse };
        self.controls.stop_repeating();
        let grip = Grip::new(finger, number, task, at);
        self.focus_under(grip.pressed());
        Some(grip)
    }

    fn task_of_press(&self, number: usize, at: Vec2) -> Task {
        let part = &self.parts[number];
        let is_racing = (part.speed / part.grid.pitch()).length() > TOO_FAST_TO_TAP;
        match part.cell_at(at, 0.0) {
            Some(index) if !is_racing => Task::Press { index },
            _ => Task::Swipe,
        }
    }

    /// Does a grip's task for one tick, and keeps the grip unless the player has let go.
    fn follow(&mut self, mut grip: Grip, reading: Reading, tick: &Tick) -> Option<Event> {
        grip.ticks_held = grip.ticks_held.saturating_add(1);
        let picked_up = self.notice_movement(&mut grip, reading, tick.rate());
        let moved = reading.at - std::mem::replace(&mut grip.at, reading.at);
        match grip.task {
            Task::Press { .. } => {}
            Task::Swipe => self.swipe(&mut grip, moved, tick),
            Task::Slide { axis } => self.slide(&grip, axis, tick),
            Task::Drag => self.drag(grip.at, tick),
        }
        if reading.is_down {
            self.grip = Some(grip);
            return picked_up;
        }
        self.let_go(&grip)
    }

    /// Turns a press that has wandered into a drag or a swipe.
    fn notice_movement(&mut self, grip: &mut Grip, reading: Reading, rate: u32) -> Option<Event> {
        let spot = grip.pressed()?;
        let wandered = (reading.at - grip.start).abs();
        if wandered.max_element() <= TAP_SLACK * self.unit() {
            return None;
        }
        let part = &self.parts[grip.part];
        let is_finger = grip.finger.is_some();
        let has_rested = u64::from(grip.ticks_held) > ticks_in(HOLD_TO_DRAG_MILLIS, rate);
        let would_scroll = part.scrolls_along(usize::from(wandered.y >= wandered.x));
        let prefers_scrolling = is_finger && would_scroll && !has_rested;
        // The game must hear of a pick-up before the drop, so that it can refuse.
        if self.can_pick_up(spot) && !prefers_scrolling && reading.is_down {
            grip.task = Task::Drag;
            grip.grabbed_at = grip.start - part.area_of(spot.index).min;
            return Some(self.pick_up(spot));
        }
        if is_finger || (would_scroll && !part.grid.is_draggable) {
            grip.task = Task::Swipe;
            // The cells catch up, so that the same point of them stays under the finger.
            grip.at = grip.start;
        }
        None
    }

    fn swipe(&mut self, grip: &mut Grip, moved: Vec2, tick: &Tick) {
        let part = &mut self.parts[grip.part];
        part.move_to(part.goal - moved, tick);
        // An average, since a finger's events do not come on every tick.
        grip.speed = grip.speed.midpoint(moved * tick.rate() as f32);
    }

    fn slide(&mut self, grip: &Grip, axis: usize, tick: &Tick) {
        let Some(bar) = self.parts[grip.part].scroll_bar(axis, self.area, self.unit()) else { return };
        let part = &mut self.parts[grip.part];
        let mut scroll = part.goal;
        scroll[axis] = (bar.scrolled_at(grip.at) * part.grid.furthest_scroll()[axis]).round();
        part.move_to(scroll, tick);
    }

    /// Has the focus follow a carried cell, and scrolls a part at whose edge it is held.
    fn drag(&mut self, at: Vec2, tick: &Tick) {
        if self.carried.is_none() {
            return;
        }
        self.focus_under(self.drop_target(at));
        for part in &mut self.parts {
            let edge = (part.grid.cell / 2.0).min(part.grid.view.size / 4.0);
            let middle = part.grid.view.grown(-edge);
            if part.grid.view.grown(edge).contains(at) && !middle.contains(at) {
                let depth = (at - at.max(middle.min).min(middle.max())) / edge.max(Vec2::ONE);
                let step = depth * part.grid.pitch() * EDGE_SCROLL_SPEED / tick.rate() as f32;
                part.move_to(part.goal + step, tick);
            }
        }
    }

    /// A drop in the gap between two cells lands on the nearer.
    fn drop_target(&self, at: Vec2) -> Option<Spot> {
        let number = self.part_at(at)?;
        let part = &self.parts[number];
        let index = part.cell_at(at, (part.grid.gap / 2.0).ceil())?;
        part.can_focus(index).then_some(Slot::new(number, index))
    }

    fn let_go(&mut self, grip: &Grip) -> Option<Event> {
        match grip.task {
            Task::Press { .. } => {
                let spot = self.spot_held_by(grip)?;
                let was_reading = grip.finger.is_some() && self.tooltip().is_some();
                (!was_reading).then(|| self.choose(spot))
            }
            Task::Swipe => {
                self.parts[grip.part].speed = -grip.speed;
                None
            }
            Task::Slide { .. } => None,
            Task::Drag => match self.drop_target(grip.at) {
                Some(target) if self.carried.is_some() => Some(self.choose(target)),
                _ => self.put_back(),
            },
        }
    }

    /// The cell that a grip pressed, while it is still over that cell and the cell can be chosen.
    pub fn spot_held_by(&self, grip: &Grip) -> Option<Spot> {
        grip.pressed().filter(|&spot| self.spot_at(grip.at) == Some(spot) && self.can_focus(spot))
    }
}
