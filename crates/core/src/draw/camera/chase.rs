//! How fast a camera closes on its target.

use serde::{Deserialize, Serialize};

/// Pixels that an easing camera covers at once, so that it comes to rest.
const LEAST_EASED_STEP: f32 = 0.05;

/// How a camera closes on a target that has left its dead zone, on one axis.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Chase {
    /// The camera catches up at once.
    #[default]
    Instant,
    /// It moves exactly this many pixels a tick. A faster target outruns it.
    Step(f32),
    /// It moves at most this many pixels a tick, and never overshoots.
    UpTo(f32),
    /// It covers this part of the remaining way on each tick. 0.05 drifts, and 0.3 is brisk.
    Ease(f32),
}

impl Chase {
    /// Pixels to move in one tick, for a target that is this far outside the dead zone.
    pub(super) fn travel(self, outside: f32) -> f32 {
        let distance = outside.abs();
        let step = match self {
            Self::Instant => distance,
            Self::Step(_) if outside == 0.0 => return 0.0,
            Self::Step(pixels) => pixels,
            Self::UpTo(pixels) => distance.min(pixels),
            Self::Ease(part) => {
                let eased = distance * part.min(1.0);
                eased.max(distance.min(LEAST_EASED_STEP))
            }
        };
        if step.is_finite() { step.copysign(outside) } else { outside }
    }
}
