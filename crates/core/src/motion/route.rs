//! Going along a line of points.

use crate::Vec2;

/// A point that goes along a line at a steady speed: back and forth, or round and round if the line ends where it began.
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
    /// A closed loop, with the distance to each point.
    stops: Vec<(Vec2, f64)>,
    travelled: f64,
}

impl Route {
    /// Starts at the first of these points, at `speed` pixels a tick.
    pub fn new(points: impl IntoIterator<Item = Vec2>, speed: f32) -> Self {
        let mut points: Vec<_> = points.into_iter().collect();
        if points.first() != points.last() {
            points.extend(points.clone().into_iter().rev().skip(1));
        }
        let mut stops: Vec<(Vec2, f64)> = Vec::new();
        for point in points {
            stops.push((
                point,
                stops.last().map_or(0.0, |&(last, far)| far + f64::from(last.distance(point))),
            ));
        }
        Self { speed, stops, travelled: 0.0 }
    }

    /// Where it is.
    pub fn point(&self) -> Vec2 {
        let next = self.stops.partition_point(|&(_, far)| far <= self.travelled);
        match self.stops.get(next.saturating_sub(1)..=next) {
            Some(&[(from, start), (to, _)]) => from.move_towards(to, (self.travelled - start) as f32),
            _ => self.stops.first().map_or(Vec2::ZERO, |&(point, _)| point),
        }
    }

    /// Lets one tick pass, and returns where it is.
    pub fn advance(&mut self) -> Vec2 {
        if let Some(&(_, length)) = self.stops.last().filter(|&&(_, length)| length > 0.0) {
            self.travelled = (self.travelled + f64::from(self.speed)).rem_euclid(length);
        }
        self.point()
    }
}
