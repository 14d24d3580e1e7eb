//! Solids that move.

use serde::{Deserialize, Serialize};

use crate::base::{Body, Route, Tick, Vec2};

/// A box that carries the bodies on it and pushes those in its way. Nothing stops it. Seen from above, it is a
/// villager or a crate that is in the way. Give it to
/// [`Solids::with_platforms`](crate::Solids::with_platforms).
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Platform {
    /// Its box. Without a route it moves by its velocity.
    pub body: Body,
    /// Whether it is solid from above only.
    pub is_one_way: bool,
    /// The way that the middle of its top edge goes.
    pub route: Option<Route>,
}

impl Platform {
    /// A platform that is solid on all sides.
    pub fn new(body: Body) -> Self {
        Self { body, is_one_way: false, route: None }
    }

    /// This platform, solid from above only.
    #[must_use]
    pub fn one_way(self) -> Self {
        Self { is_one_way: true, ..self }
    }

    /// This platform, with the middle of its top edge on a route.
    #[must_use]
    pub fn along(mut self, route: Route) -> Self {
        self.body.position.teleport(corner_for(route.point(), self.body.size));
        Self { route: Some(route), ..self }
    }

    /// Lets one tick pass.
    pub fn advance(&mut self, tick: &Tick) {
        match &mut self.route {
            Some(route) => self.body.position.move_to(corner_for(route.advance(), self.body.size), tick),
            None => self.body.advance(tick),
        }
    }
}

/// The top-left corner of a box of `size` that has the middle of its top edge on a point.
fn corner_for(top_middle: Vec2, size: Vec2) -> Vec2 {
    top_middle - size.with_y(0.0) * 0.5
}
