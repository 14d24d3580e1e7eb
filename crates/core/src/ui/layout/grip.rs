//! A press of the mouse or of a finger, from when it comes down on a part until it is let go.

use super::Slot;
use super::board::Spot;
use crate::base::input::Touch;
use crate::base::{Input, MouseButton, Vec2};

/// Its places are in canvas pixels.
#[derive(Clone, Copy, Debug)]
pub(super) struct Grip {
    /// `None` is the mouse.
    pub finger: Option<u8>,
    /// The part on which it came down.
    pub part: usize,
    pub task: Task,
    pub start: Vec2,
    pub at: Vec2,
    /// From the corner of the cell that it drags.
    pub grabbed_at: Vec2,
    /// Of a swipe, in pixels a second.
    pub speed: Vec2,
    pub ticks_held: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Task {
    /// Rests on a cell, and may yet be a click, a swipe or a drag.
    Press { index: usize },
    /// Moves the part's cells.
    Swipe,
    /// Moves the thumb of a scroll bar.
    Slide { axis: usize },
    /// Carries a cell.
    Drag,
}

/// The mouse or a finger, on one tick.
#[derive(Clone, Copy)]
pub(super) struct Reading {
    pub at: Vec2,
    pub is_down: bool,
}

impl Grip {
    pub fn new(finger: Option<u8>, part: usize, task: Task, at: Vec2) -> Self {
        Self { finger, part, task, start: at, at, grabbed_at: Vec2::ZERO, speed: Vec2::ZERO, ticks_held: 0 }
    }

    pub fn pressed(&self) -> Option<Spot> {
        match self.task {
            Task::Press { index } => Some(Slot::new(self.part, index)),
            _ => None,
        }
    }

    /// `None` if it ended without the player letting go, as when another window came to the front.
    pub fn read(&self, input: &Input) -> Option<Reading> {
        if input.lost_focus() {
            return None;
        }
        if let Some(finger) = self.finger {
            return input.touches().iter().find(|touch| touch.finger == finger).map(Reading::of_touch);
        }
        let is_released = input.released(MouseButton::Left);
        let reading = Reading { at: input.mouse(), is_down: !is_released };
        (is_released || input.held(MouseButton::Left)).then_some(reading)
    }
}

impl Reading {
    /// A press that began on this tick, with its finger. Any finger counts, as another may still be down from the play.
    pub fn of_new_press(input: &Input) -> Option<(Option<u8>, Self)> {
        if let Some(touch) = input.touches().iter().find(|touch| touch.is_new) {
            return Some((Some(touch.finger), Self::of_touch(touch)));
        }
        let mouse = Self { at: input.mouse(), is_down: input.held(MouseButton::Left) };
        input.pressed(MouseButton::Left).then_some((None, mouse))
    }

    fn of_touch(touch: &Touch) -> Self {
        Self { at: touch.position, is_down: !touch.is_lifted }
    }
}
