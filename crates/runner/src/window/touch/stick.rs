//! How far a thumb pushes an on-screen stick. Positions are in pixels of the canvas.

use lutin_core::{Rect, Vec2};

// As parts of the stick's radius.
const KNOB_RADIUS: f32 = 0.46;
/// A thumb that lands this near the middle has taken the stick.
const REACH: f32 = 1.57;
const DEAD_ZONE: f32 = 0.21;
/// From here on the stick is pushed fully.
const FULL_TRAVEL: f32 = 0.85;

/// A stick of eight directions presses one when it leans at least this much that way: within 60° of it.
const LEAST_LEAN: f32 = 0.5;
/// In the order of a stick's buttons.
const DIRECTIONS: [Vec2; 4] = [Vec2::NEG_X, Vec2::X, Vec2::NEG_Y, Vec2::Y];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum StickKind {
    Move,
    Aim,
}

impl StickKind {
    pub const ALL: [Self; 2] = [Self::Move, Self::Aim];
}

/// A finger's hold on the screen.
#[derive(Clone, Copy, Debug)]
pub(super) struct Grip {
    pub thumb: Vec2,
    /// Where it landed, or has since dragged a floating stick to.
    pub origin: Vec2,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Stick {
    pub center: Vec2,
    pub radius: f32,
    /// Where it comes to the thumb, if it floats.
    pub floats_in: Option<Rect>,
}

impl Stick {
    /// How far a thumb that lands here is from the middle, or `None` if it does not take the stick.
    pub fn reach(&self, thumb: Vec2) -> Option<f32> {
        let distance = thumb.distance(self.center);
        let is_in_area = self.floats_in.is_some_and(|area| area.contains(thumb));
        (is_in_area || distance <= REACH * self.radius).then_some(distance)
    }

    /// Where it is while it is held.
    pub fn held_by(self, grip: Grip) -> Self {
        if self.floats_in.is_some() { Self { center: grip.origin, ..self } } else { self }
    }

    /// A floating stick trails a thumb that slides past its rim, so that turning back takes effect at once.
    pub fn dragged(&self, grip: Grip) -> Grip {
        Grip { origin: grip.thumb + (grip.origin - grip.thumb).clamp_length_max(self.radius), ..grip }
    }

    /// At most 1 long.
    pub fn tilt(&self, thumb: Vec2) -> Vec2 {
        let offset = (thumb - self.center) / self.radius;
        let length = (offset.length() - DEAD_ZONE) / (FULL_TRAVEL - DEAD_ZONE);
        offset.normalize_or_zero() * length.clamp(0.0, 1.0)
    }

    /// How far it pushes left, right, up and down, each from 0 to 1.
    pub fn strengths(&self, thumb: Vec2, is_analog: bool) -> [f32; 4] {
        let tilt = self.tilt(thumb);
        let lean = tilt.normalize_or_zero();
        DIRECTIONS.map(|way| {
            if is_analog { tilt.dot(way).max(0.0) } else { f32::from(lean.dot(way) >= LEAST_LEAN) }
        })
    }

    pub fn knob(&self, thumb: Vec2) -> Vec2 {
        self.center + (thumb - self.center).clamp_length_max(FULL_TRAVEL * self.radius)
    }

    pub fn knob_radius(&self) -> f32 {
        KNOB_RADIUS * self.radius
    }
}
