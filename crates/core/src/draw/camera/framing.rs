//! Keeping several targets in view.

use serde::{Deserialize, Serialize};

use super::Camera;
use crate::base::{Body, Position, Rect, Tick, Vec2};

/// The part of the way to its zoom that a camera covers on each tick. It hurries out, so that nobody is lost from view,
/// and drifts back in.
const EASE_OUT: f32 = 0.15;
const EASE_IN: f32 = 0.03;
/// The least change of zoom in a tick, so that it comes to rest.
const LEAST_STEP: f32 = 1.0 / 2048.0;

/// How [`Camera::frame`] keeps its targets in view.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Framing {
    margin: f32,
    least_zoom: f32,
    most_zoom: f32,
}

impl Framing {
    /// Keeps this many pixels of the world in view around the targets, at a zoom from 0.5 to 1.
    pub const fn margin(pixels: f32) -> Self {
        Self { margin: pixels, least_zoom: 0.5, most_zoom: 1.0 }
    }

    /// Zooms out no further than `least`, and in no further than `most`.
    #[must_use]
    pub const fn zoom(self, least: f32, most: f32) -> Self {
        Self { least_zoom: least, most_zoom: most, ..self }
    }

    fn mistake(self) -> Option<String> {
        let Self { margin, least_zoom, most_zoom } = self;
        if !(0.0..f32::INFINITY).contains(&margin) {
            return Some(format!(
                "a framing's margin must not be negative, NaN or infinite, but is {margin}"
            ));
        }
        let is_ordered = 0.0 < least_zoom && least_zoom <= most_zoom && most_zoom.is_finite();
        (!is_ordered).then(|| {
            format!("a framing's zooms must be above 0, with the least first, but are {least_zoom} and {most_zoom}")
        })
    }
}

impl Camera {
    /// Follows the middle of several targets for one tick, and zooms to keep them all in view. It chases as
    /// [`follow`](Self::follow) does, so with a [`Chase::Ease`](crate::Chase::Ease) it glides when a target comes or goes.
    /// With no target it stays where it is.
    ///
    /// ```
    /// # use lutin_core::*;
    /// # let input = Input::default();
    /// let heroes = [Body::new(Rect::new(0.0, 0.0, 10.0, 10.0)), Body::new(Rect::new(350.0, 0.0, 10.0, 10.0))];
    /// let mut camera = Camera::new(uvec2(320, 180));
    /// for number in 1..=60 {
    ///     camera.frame(&heroes, Framing::margin(20.0), &mut Tick::new(number, 60, &input));
    /// }
    /// assert_eq!((camera.zoom(), camera.view().min.x), (0.8, -20.0));
    /// ```
    pub fn frame(
        &mut self,
        targets: impl IntoIterator<Item = impl Into<Body>>,
        framing: Framing,
        tick: &mut Tick,
    ) {
        if let Some(mistake) = framing.mistake() {
            return tick.warn(mistake);
        }
        let mut group: Option<Group> = None;
        for target in targets.into_iter().map(Into::into) {
            if !target.bounds().max().is_finite() {
                tick.warn("a target of Camera::frame is at NaN or at infinity");
                continue;
            }
            group = Some(group.map_or(Group::of(target, tick), |group| group.with(target, tick)));
        }
        let Some(group) = group else { return };

        let needed = group.now.size + 2.0 * framing.margin;
        let fitting_zoom = (self.size / needed).min_element();
        self.ease_zoom_to(fitting_zoom.min(framing.most_zoom).max(framing.least_zoom), tick);
        self.follow(&group.middle(tick), tick);
    }

    fn ease_zoom_to(&mut self, goal: f32, tick: &Tick) {
        let way = goal - self.zoom;
        let ease = if way < 0.0 { EASE_OUT } else { EASE_IN };
        let step = (way.abs() * ease).max(LEAST_STEP);
        self.zoom_to(if way.abs() <= step { goal } else { self.zoom + step.copysign(way) }, tick);
    }
}

/// The targets of one tick.
#[derive(Clone, Copy)]
struct Group {
    /// The target, while there is only one.
    alone: Option<Body>,
    /// The box around them all.
    now: Rect,
    /// The same when the tick began.
    before: Rect,
}

impl Group {
    fn of(target: Body, tick: &Tick) -> Self {
        Self { alone: Some(target), now: target.bounds(), before: target.bounds_before(tick.number()) }
    }

    fn with(self, target: Body, tick: &Tick) -> Self {
        let before = self.before.union(target.bounds_before(tick.number()));
        Self { alone: None, now: self.now.union(target.bounds()), before }
    }

    /// A body that moves as their middle does. One target is followed itself, which keeps it steady on screen.
    fn middle(self, tick: &Tick) -> Body {
        self.alone.unwrap_or_else(|| {
            let mut position = Position::new(self.before.center());
            position.move_to(self.now.center(), tick);
            Body { position, size: Vec2::ZERO, ..Body::default() }
        })
    }
}
