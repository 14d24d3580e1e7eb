//! A sound at a place in the world, and how a listener hears it.

use super::Sound;
use crate::base::{Rect, Vec2};

/// The pan at the side of the view and beyond. A sound in only one ear is unpleasant in headphones.
const WIDEST_PAN: f32 = 0.75;

impl Sound {
    /// This sound, heard up to so many world pixels beyond the listener's view when it is
    /// [played at a place](crate::Tick::play_at). Without this, it reaches half of the view's longer side.
    #[must_use]
    pub fn with_reach(&self, pixels: f32) -> Self {
        let is_good = pixels >= 0.0;
        let sound = self.noting(!is_good, "with_reach was given NaN or a negative distance");
        Self { reach: is_good.then_some(pixels), ..sound }
    }

    /// How far beyond the view it is heard, if [`with_reach`](Self::with_reach) chose that.
    pub fn reach(&self) -> Option<f32> {
        self.reach
    }

    /// Its point in the world, in a command that [`Tick::play_at`](crate::Tick::play_at) gave.
    pub fn place(&self) -> Option<Vec2> {
        self.place
    }

    /// Whether it is a loop at a place, which plays only while the listener is near. Music keeps its time instead.
    #[doc(hidden)]
    pub fn waits_for_listener(&self) -> bool {
        self.is_looped && !self.is_music && self.place.is_some()
    }
}

/// What a sound's place does to it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Heard {
    /// 0 inside the view, 1 at the end of the sound's reach, and more beyond that.
    pub remoteness: f32,
    /// From −1 (left) to 1 (right).
    pub pan: f32,
}

impl Heard {
    pub(super) const UNPLACED: Self = Self { remoteness: 0.0, pan: 0.0 };

    pub(super) fn from_view(view: Rect, point: Vec2, reach: Option<f32>) -> Self {
        let half_view = view.size / 2.0;
        let reach = reach.unwrap_or(half_view.max_element());
        let offset = point - view.center();
        let beyond_view = (offset.abs() - half_view).max(Vec2::ZERO).length();
        // A view with no size is a listener at a point, and then the reach gives the scale.
        let half_width = if half_view.x > 0.0 { half_view.x } else { reach / 2.0 };
        Self {
            remoteness: ratio(beyond_view, reach),
            pan: WIDEST_PAN * ratio(offset.x, half_width).clamp(-1.0, 1.0),
        }
    }

    /// The factor on the amplitude. It falls as a square, so that the sound trails off and does not cut out.
    pub fn volume(&self) -> f32 {
        let nearness = (1.0 - self.remoteness).max(0.0);
        nearness * nearness
    }
}

/// A quotient, which is 0 where it would be NaN.
fn ratio(part: f32, whole: f32) -> f32 {
    let quotient = part / whole;
    if quotient.is_nan() { 0.0 } else { quotient }
}
