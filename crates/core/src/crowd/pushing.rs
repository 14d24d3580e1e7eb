//! Moving many bodies at once, so that they keep apart.

use serde::{Deserialize, Serialize};

use super::neighbours::{Disc, Neighbours, Pressure};
use crate::base::{Body, Tick, Vec2, finite_or_zero};
use crate::collision::Solids;

/// The part of its share of an overlap that a body makes good in one tick. With more, a packed crowd would shiver.
const FIRMNESS: f32 = 0.8;
/// A body stops walking when it is this part of its radius deep in those ahead of it.
const GIVE: f32 = 0.25;
/// It takes at least this many of its steps to go that deep, so that a fast body does not overshoot and bounce back.
const LEAST_STEPS_TO_STOP: f32 = 2.0;
/// Weights are kept between this and its inverse, so that their sums and ratios are numbers.
const MOST_WEIGHT: f32 = 1e9;

/// Moves bodies in a view from above, and keeps them from piling up.
///
/// ```
/// # use lutin_core::{*, crowd::*};
/// # let input = Input::default();
/// # let map = Map::new(IRect::new(0, 0, 8, 8), uvec2(16, 16));
/// let mut bodies = [Body::new(Rect::new(50.0, 50.0, 10.0, 10.0)); 2];
/// let mut crowd = Crowd::new();
/// for number in 1..=10 {
///     crowd.slide_through(&mut bodies, &map, &Tick::new(number, 60, &input));
/// }
/// assert!(bodies[0].position.get().distance(bodies[1].position.get()) > 9.9);
/// ```
///
/// Among its neighbours, a body is a disc whose width is the mean of its width and its height. It remembers nothing of
/// them between ticks, so bodies may come and go freely.
#[derive(Debug, Serialize, Deserialize)]
#[serde(default)]
pub struct Crowd {
    /// Multiplies the distance that bodies keep. It is 1 at first; below that they pack more tightly.
    pub spacing: f32,
    /// Only memory to work in.
    #[serde(skip)]
    neighbours: Neighbours,
}

/// A body in a [`Crowd`]. A `&mut Body` serves wherever this is asked for, and so does a pair of that and a weight.
///
/// The weight multiplies the body's area, and is 1 unless it is given. Of two bodies that overlap, the lighter gives way
/// more. A body of infinite weight is as good as never pushed.
#[derive(Debug)]
pub struct Member<'a> {
    body: &'a mut Body,
    weight: f32,
}

impl Crowd {
    /// A crowd whose bodies keep just clear of each other.
    pub fn new() -> Self {
        Self { spacing: 1.0, neighbours: Neighbours::default() }
    }

    /// Moves each body as [`Body::slide_through`] does, so that none enters a wall. A body also slows down behind those in its
    /// way, and is pushed out of those that it overlaps. Neither changes its velocity.
    ///
    /// A bad weight or spacing is a warning, which is printed when the map is next drawn.
    pub fn slide_through<'a, 'b>(
        &mut self,
        bodies: impl IntoIterator<Item = impl Into<Member<'a>>>,
        solids: impl Into<Solids<'b>>,
        tick: &Tick,
    ) {
        let mut members: Vec<Member> = bodies.into_iter().map(Into::into).collect();
        self.slide_members(&mut members, solids.into(), tick);
    }

    fn slide_members(&mut self, members: &mut [Member], solids: Solids, tick: &Tick) {
        let is_spacing_real = self.spacing.is_finite() && self.spacing >= 0.0;
        if !is_spacing_real {
            solids.mistakes().note("the spacing of a Crowd must be finite and 0 or more");
        }
        let spacing = if is_spacing_real { self.spacing } else { 1.0 };
        self.neighbours.fill(members.iter().map(|member| member.disc(spacing, &solids)));

        // In this order each body is near the one before, and meets the same walls.
        for slot in 0..members.len() {
            let body = &mut *members[self.neighbours.index(slot)].body;
            let wish = finite_or_zero(body.velocity);
            body.velocity = stride(wish, self.neighbours.pressure(slot, wish));
            body.slide_through(solids, tick);
            body.velocity = unblocked(wish, body);
        }
    }
}

/// How far a body goes that wishes to go by `wish`, in pixels.
#[inline]
fn stride(wish: Vec2, pressure: Pressure) -> Vec2 {
    // If bodies walked on into those ahead, the weight of a whole horde would crush its middle.
    let stopping_depth = (pressure.radius * GIVE).max(pressure.speed * LEAST_STEPS_TO_STOP);
    let pace = if pressure.ahead > 0.0 { (1.0 - pressure.ahead / stopping_depth).max(0.0) } else { 1.0 };
    // Each neighbour asks for a whole correction, so many of them must share one.
    wish * pace + pressure.push * (FIRMNESS / pressure.contacts.max(1.0))
}

/// A velocity without the parts that head into the walls that a body lies against.
#[inline]
fn unblocked(velocity: Vec2, body: &Body) -> Vec2 {
    let sides = body.touching();
    let is_blocked_across = if velocity.x < 0.0 { sides.left } else { sides.right };
    let is_blocked_down = if velocity.y < 0.0 { sides.top } else { sides.bottom };
    Vec2::new(
        if is_blocked_across { 0.0 } else { velocity.x },
        if is_blocked_down { 0.0 } else { velocity.y },
    )
}

impl Member<'_> {
    #[inline]
    fn disc(&self, spacing: f32, solids: &Solids) -> Disc {
        let bounds = self.body.bounds();
        let is_real = bounds.max().is_finite() && bounds.size.min_element() >= 0.0 && self.weight > 0.0;
        if !is_real {
            solids
                .mistakes()
                .note("a body in a Crowd needs a finite place, a size of 0 or more and a weight above 0");
            return Disc { center: finite_or_zero(bounds.min), radius: 0.0, weight: MOST_WEIGHT.recip() };
        }
        let width = bounds.size.element_sum() * 0.5;
        let weight = (width * width).max(1.0) * self.weight;
        Disc {
            center: bounds.center(),
            radius: width * 0.5 * spacing,
            weight: weight.clamp(MOST_WEIGHT.recip(), MOST_WEIGHT),
        }
    }
}

impl Default for Crowd {
    fn default() -> Self {
        Self::new()
    }
}

impl Clone for Crowd {
    fn clone(&self) -> Self {
        Self { spacing: self.spacing, ..Self::new() }
    }
}

impl<'a> From<&'a mut Body> for Member<'a> {
    fn from(body: &'a mut Body) -> Self {
        Self { body, weight: 1.0 }
    }
}

impl<'a> From<(&'a mut Body, f32)> for Member<'a> {
    fn from((body, weight): (&'a mut Body, f32)) -> Self {
        Self { body, weight }
    }
}
