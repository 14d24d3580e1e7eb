//! The on-screen controls that a game offers. The runner places, draws and works them.

use serde::{Deserialize, Serialize};

use super::Button;
use crate::base::{Rect, Vec2};

/// Where an on-screen stick lies, for [`Tick::touch_move_stick`](crate::Tick::touch_move_stick) and
/// [`Tick::touch_aim_stick`](crate::Tick::touch_aim_stick). It can be saved, with `serde`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct TouchStick {
    /// Whether it is for the right thumb.
    pub is_right: bool,
    /// Its middle on the canvas. With `None` it lies in a lower corner of the window.
    pub center: Option<Vec2>,
    /// In pixels of the canvas. With `None` it fits a thumb, whatever the window's size.
    pub radius: Option<f32>,
    /// Whether it comes to where the thumb lands.
    pub is_floating: bool,
    /// The part of the canvas in which it does so. With `None` that is its half of the window.
    pub area: Option<Rect>,
}

impl TouchStick {
    /// In the lower left corner of the window.
    pub const LEFT: Self =
        Self { is_right: false, center: None, radius: None, is_floating: false, area: None };
    /// In the lower right corner of the window.
    pub const RIGHT: Self = Self { is_right: true, ..Self::LEFT };

    /// With its middle at a point of the canvas.
    #[must_use]
    pub const fn at(self, center: Vec2) -> Self {
        Self { center: Some(center), ..self }
    }

    /// With this radius, in pixels of the canvas.
    #[must_use]
    pub const fn with_radius(self, radius: f32) -> Self {
        Self { radius: Some(radius), ..self }
    }

    /// Coming to the thumb wherever that lands in its half of the window. The game sees no touches there meanwhile.
    #[must_use]
    pub const fn floating(self) -> Self {
        Self { is_floating: true, ..self }
    }

    /// Coming to the thumb wherever that lands in an area of the canvas.
    #[must_use]
    pub const fn floating_in(self, area: Rect) -> Self {
        Self { area: Some(area), ..self.floating() }
    }

    /// What is wrong with its numbers, if anything is.
    pub(crate) fn fault(&self) -> Option<String> {
        let center = self.center.filter(|center| !center.is_finite());
        let radius = self.radius.filter(|&radius| !(radius.is_finite() && radius > 0.0));
        let area = self.area.filter(|area| !(area.max().is_finite() && area.size.min_element() >= 0.0));
        (center.map(|center| format!("its middle at {center}")))
            .or(radius.map(|radius| format!("a radius of {radius}")))
            .or(area.map(|area| format!("an area of {} at {}", area.size, area.min)))
    }
}

/// The on-screen controls that a tick asked for.
#[doc(hidden)]
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct TouchControls {
    pub move_stick: Option<MoveStick>,
    pub aim_stick: Option<TouchStick>,
    pub buttons: Vec<TouchButton>,
    /// Each with its middle on the canvas.
    pub placed_buttons: Vec<(TouchButton, Vec2)>,
    pub menu_buttons: Vec<TouchButton>,
    /// Whether the screen is one player's of several, so that the others' keys and pads do not hide the controls.
    pub has_own_player: bool,
}

impl TouchControls {
    pub fn is_empty(&self) -> bool {
        *self == Self { has_own_player: self.has_own_player, ..Self::default() }
    }
}

#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct MoveStick {
    pub place: TouchStick,
    /// What left, right, up and down press.
    pub presses: [Option<Button>; 4],
    pub is_analog: bool,
}

#[doc(hidden)]
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TouchButton {
    pub presses: Button,
    pub label: String,
}
