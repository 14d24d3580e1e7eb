//! Going along a line of points.

use crate::Vec2;

/// A point that goes along a line at a steady speed: for ever, or once.
///
/// ```
/// # use lutin_core::*;
/// let mut patrol = Route::new([vec2(0.0, 0.0), vec2(5.0, 0.0)], 2.0);
/// assert_eq!([(); 4].map(|()| patrol.advance().x), [2.0, 4.0, 4.0, 2.0]);
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Route {
    /// Pixels a tick.
    pub speed: f32,
    /// With the distance to each point.
    stops: Vec<(Vec2, f64)>,
    travelled: f64,
    repeats: bool,
}

impl Route {
    /// Starts at the first of these points, at `speed` pixels a tick, and goes back and forth; or round and round, if
    /// the last point is the first.
    pub fn new(points: impl IntoIterator<Item = Vec2>, speed: f32) -> Self {
        let mut points: Vec<_> = points.into_iter().collect();
        if points.first() != points.last() {
            points.extend(points.clone().into_iter().rev().skip(1));
        }
        Self { repeats: true, ..Self::once(points, speed) }
    }

    /// Starts at the first of these points, at `speed` pixels a tick, and stops at the last.
    pub fn once(points: impl IntoIterator<Item = Vec2>, speed: f32) -> Self {
        let mut stops: Vec<(Vec2, f64)> = Vec::new();
        for point in points {
            stops.push((
                point,
                stops.last().map_or(0.0, |&(last, far)| far + f64::from(last.distance(point))),
            ));
        }
        Self { speed, stops, travelled: 0.0, repeats: false }
    }

    /// Where it is.
    pub fn point(&self) -> Vec2 {
        let next = self.stops.partition_point(|&(_, far)| far <= self.travelled);
        match self.stops.get(next.saturating_sub(1)..=next) {
            Some(&[(from, start), (to, _)]) => from.move_towards(to, (self.travelled - start) as f32),
            _ => self.stops.last().map_or(Vec2::ZERO, |&(point, _)| point),
        }
    }

    /// Lets one tick pass, and returns where it is.
    pub fn advance(&mut self) -> Vec2 {
        if let Some(&(_, length)) = self.stops.last().filter(|&&(_, length)| length > 0.0) {
            let far = self.travelled + f64::from(self.speed);
            self.travelled = if self.repeats { far.rem_euclid(length) } else { far.clamp(0.0, length) };
        }
        self.point()
    }

    /// Whether a route that goes [`once`](Self::once) has come to its end.
    pub fn is_finished(&self) -> bool {
        !self.repeats && self.stops.last().is_none_or(|&(_, length)| self.travelled >= length)
    }
}
