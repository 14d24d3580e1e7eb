//! Game pads, with the layout of an Xbox pad.

use serde::{Deserialize, Serialize};

use super::names::named_enum;
use crate::base::{Vec2, vec2};

/// How far a stick or a trigger goes before it counts, as a part of its travel.
const DEAD_ZONE: f32 = 0.2;

named_enum! {
    /// A button of a pad. The triggers, and each way of the left stick, count as buttons too.
    PadButton {
        South "south" East "east" West "west" North "north" Back "back" Start "start"
        Up "up" Down "down" Left "left" Right "right"
        LeftShoulder "lshoulder" RightShoulder "rshoulder" LeftThumb "lthumb" RightThumb "rthumb"
        LeftTrigger "ltrigger" RightTrigger "rtrigger"
        StickUp "stickup" StickDown "stickdown" StickLeft "stickleft" StickRight "stickright"
    }
}

named_enum! {
    /// An axis of a pad. Sticks go from −32767 (left, up) to 32767, and triggers from 0.
    PadAxis { LeftX "leftx" LeftY "lefty" RightX "rightx" RightY "righty" LeftTrigger "leftz" RightTrigger "rightz" }
}

/// A button that stands for an axis pushed one way.
pub(super) struct AxisButton {
    pub button: PadButton,
    pub axis: PadAxis,
    /// Which way: 1 or −1.
    pub sign: f32,
}

pub(super) const AXIS_BUTTONS: [AxisButton; 6] = [
    AxisButton { button: PadButton::StickLeft, axis: PadAxis::LeftX, sign: -1.0 },
    AxisButton { button: PadButton::StickRight, axis: PadAxis::LeftX, sign: 1.0 },
    AxisButton { button: PadButton::StickUp, axis: PadAxis::LeftY, sign: -1.0 },
    AxisButton { button: PadButton::StickDown, axis: PadAxis::LeftY, sign: 1.0 },
    AxisButton { button: PadButton::LeftTrigger, axis: PadAxis::LeftTrigger, sign: 1.0 },
    AxisButton { button: PadButton::RightTrigger, axis: PadAxis::RightTrigger, sign: 1.0 },
];

/// The sticks and triggers of one pad. Its buttons are asked of [`Input`](crate::Input).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pad {
    /// In the order of [`PadAxis`].
    pub(super) axes: [i16; PadAxis::ALL.len()],
}

impl Pad {
    /// An axis from −1 to 1, with no dead zone.
    pub fn raw(&self, axis: PadAxis) -> f32 {
        (f32::from(self.axes[axis as usize]) / f32::from(i16::MAX)).max(-1.0)
    }

    /// The left stick, at most 1 long. The first fifth of its travel, in any direction, is dead.
    pub fn left_stick(&self) -> Vec2 {
        past_dead_zone(vec2(self.raw(PadAxis::LeftX), self.raw(PadAxis::LeftY)))
    }

    /// The right stick, likewise.
    pub fn right_stick(&self) -> Vec2 {
        past_dead_zone(vec2(self.raw(PadAxis::RightX), self.raw(PadAxis::RightY)))
    }

    /// An axis past its dead zone.
    pub(super) fn value(&self, axis: PadAxis) -> f32 {
        match axis {
            PadAxis::LeftX => self.left_stick().x,
            PadAxis::LeftY => self.left_stick().y,
            _ => past_dead_zone(vec2(self.raw(axis), 0.0)).x,
        }
    }
}

/// What is left outside the dead zone, stretched so that it still runs from 0 to 1.
fn past_dead_zone(tilt: Vec2) -> Vec2 {
    let length = (tilt.length() - DEAD_ZONE) / (1.0 - DEAD_ZONE);
    tilt.normalize_or_zero() * length.clamp(0.0, 1.0)
}
