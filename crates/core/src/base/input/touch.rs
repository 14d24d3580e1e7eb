//! Fingers on the screen.

use serde::{Deserialize, Serialize};

use super::{Input, MouseButton};
use crate::base::{IVec2, Vec2};

/// A finger on the screen, from [`Input::touches`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Touch {
    /// Its number, from 0, which it keeps until it is lifted.
    pub finger: u8,
    /// The canvas pixel under it, which may lie outside the canvas.
    pub position: Vec2,
    /// Whether it came down since the tick before.
    pub is_new: bool,
    /// Whether it was lifted since the tick before. The next tick will not have it.
    pub is_lifted: bool,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Fingers {
    touches: Vec<Touch>,
    /// The one that stands for the mouse.
    pointing: Option<u8>,
    pub has_touched: bool,
}

impl Fingers {
    pub fn begin_tick(&mut self) {
        self.touches.retain(|touch| !touch.is_lifted);
        for touch in &mut self.touches {
            touch.is_new = false;
        }
    }

    /// Keeps the fingers that came down or were lifted on earlier ticks, which no one has read.
    pub fn keep_unread(&mut self, unread: &Self) {
        for earlier in unread.touches.iter().filter(|touch| touch.is_new && !touch.is_lifted) {
            if let Some(touch) = self.touches.iter_mut().find(|touch| touch.finger == earlier.finger) {
                touch.is_new = true;
            }
        }
        // Only the last lift of each finger is kept, so that a long freeze does not pile them up.
        for lifted in unread.touches.iter().filter(|touch| touch.is_lifted) {
            if !self.touches.iter().any(|touch| touch.is_lifted && touch.finger == lifted.finger) {
                self.touches.insert(0, *lifted);
            }
        }
    }

    /// The same screen with no finger on it.
    pub fn lifted(&self) -> Self {
        Self { has_touched: self.has_touched, ..Self::default() }
    }

    /// Whether a finger that stands for the mouse is down.
    pub fn is_pointing(&self) -> bool {
        self.pointing.is_some()
    }

    fn down_mut(&mut self, finger: u8) -> Option<&mut Touch> {
        self.touches.iter_mut().find(|touch| touch.finger == finger && !touch.is_lifted)
    }
}

impl Input {
    /// The fingers on the screen, in the order in which they came down, but for those on
    /// [on-screen controls](crate::Tick::touch_stick). The first to come down is also the mouse, with its left button held.
    pub fn touches(&self) -> &[Touch] {
        &self.fingers.touches
    }

    /// Whether the screen has ever been touched: for saying "tap" rather than "press Enter".
    pub fn is_touch_screen(&self) -> bool {
        self.fingers.has_touched
    }

    pub(super) fn touch(&mut self, finger: u8, at: IVec2) {
        self.note_touch();
        let position = at.as_vec2();
        if let Some(touch) = self.fingers.down_mut(finger) {
            touch.position = position;
        } else {
            self.fingers.touches.push(Touch { finger, position, is_new: true, is_lifted: false });
            if self.fingers.pointing.is_none() {
                self.fingers.pointing = Some(finger);
                self.press_on_screen(MouseButton::Left.into());
            }
        }
        if self.fingers.pointing == Some(finger) {
            self.mouse.position = at;
            self.mouse.is_finger = true;
        }
    }

    pub(super) fn lift(&mut self, finger: u8) {
        if let Some(touch) = self.fingers.down_mut(finger) {
            touch.is_lifted = true;
        }
        if self.fingers.pointing == Some(finger) {
            self.fingers.pointing = None;
            self.release_on_screen(MouseButton::Left.into());
        }
    }
}
