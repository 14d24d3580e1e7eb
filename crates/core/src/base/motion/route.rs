//! Going along a line of points.

use serde::{Deserialize, Serialize};

use crate::base::Vec2;

/// A point that goes along a line at a steady speed: for ever, or once.
///
/// ```
/// # use lutin_core::*;
/// let mut patrol = Route::new([vec2(0.0, 0.0), vec2(5.0, 0.0)], 2.0);
/// assert_eq!([(); 4].map(|()| patrol.advance().x), [2.0, 4.0, 4.0, 2.0]);
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "SavedRoute", into = "SavedRoute")]
pub struct Route {
    /// Pixels a tick. While it is NaN, or infinite on a route that has no end, the point waits.
    pub speed: f32,
    stops: Vec<Stop>,
    /// Pixels from the first stop.
    travelled: f64,
    repeats: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Stop {
    point: Vec2,
    /// Pixels along the route from the first stop.
    distance: f64,
}

impl Route {
    /// Starts at the first of these points, at `speed` pixels a tick, and goes back and forth; or round and round, if
    /// the last point is the first. Points that are NaN or infinite are left out.
    pub fn new(points: impl IntoIterator<Item = Vec2>, speed: f32) -> Self {
        let mut points: Vec<_> = points.into_iter().filter(|point| point.is_finite()).collect();
        if points.first() != points.last() {
            let way_back: Vec<_> = points.iter().rev().skip(1).copied().collect();
            points.extend(way_back);
        }
        Self { repeats: true, ..Self::once(points, speed) }
    }

    /// Starts at the first of these points, at `speed` pixels a tick, and stops at the last. Points that are NaN or
    /// infinite are left out.
    pub fn once(points: impl IntoIterator<Item = Vec2>, speed: f32) -> Self {
        let mut stops: Vec<Stop> = Vec::new();
        for point in points.into_iter().filter(|point| point.is_finite()) {
            let distance = match stops.last() {
                Some(last) => last.distance + f64::from(last.point.distance(point)),
                None => 0.0,
            };
            stops.push(Stop { point, distance });
        }
        Self { speed, stops, travelled: 0.0, repeats: false }
    }

    /// Where it is.
    pub fn point(&self) -> Vec2 {
        let passed = self.stops.partition_point(|stop| stop.distance <= self.travelled);
        let Some(from) = self.stops[..passed].last() else { return Vec2::ZERO };
        match self.stops.get(passed) {
            Some(to) => from.point.move_towards(to.point, (self.travelled - from.distance) as f32),
            None => from.point,
        }
    }

    /// Lets one tick pass, and returns where it is.
    pub fn advance(&mut self) -> Vec2 {
        let length = self.length();
        let further = self.travelled + f64::from(self.speed);
        let travelled = if self.repeats { further.rem_euclid(length) } else { further.clamp(0.0, length) };
        // Going round a route of no length gives NaN too.
        if travelled.is_finite() {
            self.travelled = travelled;
        }
        self.point()
    }

    /// Whether a route that goes [`once`](Self::once) has come to its end.
    pub fn is_finished(&self) -> bool {
        !self.repeats && self.travelled >= self.length()
    }

    /// In pixels.
    fn length(&self) -> f64 {
        self.stops.last().map_or(0.0, |stop| stop.distance)
    }
}

/// A route without the distances, which follow from its points.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Route")]
struct SavedRoute {
    points: Vec<Vec2>,
    speed: f32,
    travelled: f64,
    repeats: bool,
}

impl From<Route> for SavedRoute {
    fn from(Route { speed, stops, travelled, repeats }: Route) -> Self {
        Self { points: stops.iter().map(|stop| stop.point).collect(), speed, travelled, repeats }
    }
}

impl From<SavedRoute> for Route {
    fn from(SavedRoute { points, speed, travelled, repeats }: SavedRoute) -> Self {
        Self { travelled, repeats, ..Self::once(points, speed) }
    }
}
