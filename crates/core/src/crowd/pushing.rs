//! Moving many bodies at once, so that they keep apart.

use glam::Vec4;
use serde::{Deserialize, Serialize};

use super::neighbours::{Disc, Neighbours, Pressure};
use crate::base::{Body, Tick, Vec2, finite_or_zero};
use crate::collision::{SolidCells, Solids};

/// The part of its share of an overlap that a body makes good in one tick. With more, a packed crowd would shiver.
const FIRMNESS: f32 = 0.8;
/// A body stops walking when it is this part of its radius deep in those ahead of it.
const GIVE: f32 = 0.15;
/// It takes at least this many of its steps to go that deep, so that a fast body does not overshoot and bounce back.
const LEAST_STEPS_TO_STOP: f32 = 1.2;
/// Weights are kept between this and its inverse, so that their sums and ratios are numbers.
const MOST_WEIGHT: f32 = 1e9;
/// A body that is larger than this many pixels, or a greater spacing, would fling the others so far that a tick took seconds.
const MOST_SIDE: f32 = 1024.0;
const MOST_SPACING: f32 = 16.0;
/// A crowd that is spread more thinly than this saves less by a table of the cells under it than the table costs.
const MOST_CELLS_PER_BODY: u64 = 8;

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
    /// Multiplies the distance that bodies keep. It is from 0 to 16, and 1 at first; below that they pack more tightly.
    pub spacing: f32,
    // The rest is only memory to work in.
    #[serde(skip)]
    neighbours: Neighbours,
    #[serde(skip)]
    solid_cells: SolidCells,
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
        Self { spacing: 1.0, neighbours: Neighbours::default(), solid_cells: SolidCells::default() }
    }

    /// Moves each body as [`Body::slide_through`] does, so that none enters a wall. A body also slows down behind those in its
    /// way, and is pushed out of those that it overlaps. Neither changes its velocity.
    ///
    /// A bad size, weight or spacing is a warning, which is printed when the map is next drawn.
    pub fn slide_through<'a, 'b>(
        &mut self,
        bodies: impl IntoIterator<Item = impl Into<Member<'a>>>,
        solids: impl Into<Solids<'b>>,
        tick: &Tick,
    ) {
        let mut members: Vec<Member> = bodies.into_iter().map(Into::into).collect();
        self.slide_members(&mut members, solids.into(), tick);
    }

    /// Moves each body as [`Body::advance`] does, through any wall, and keeps the bodies apart as
    /// [`slide_through`](Self::slide_through) does. Use it for fliers, or for an arena with no map.
    ///
    /// A bad size, weight or spacing is a warning on the tick.
    pub fn advance<'a>(&mut self, bodies: impl IntoIterator<Item = impl Into<Member<'a>>>, tick: &mut Tick) {
        let mut members: Vec<Member> = bodies.into_iter().map(Into::into).collect();
        self.advance_members(&mut members, tick);
    }

    fn slide_members(&mut self, members: &mut [Member], solids: Solids, tick: &Tick) {
        self.set_strides(members, &mut |mistake| solids.mistakes().note(mistake));
        match solids.only_map() {
            Some(map) => {
                let area = self.neighbours.bounds().grown(map.cell_size().as_vec2());
                self.solid_cells.read(map, area, members.len() as u64 * MOST_CELLS_PER_BODY);
            }
            None => self.solid_cells.forget(),
        }
        for (Member { body, .. }, disc) in members.iter_mut().zip(self.neighbours.discs()) {
            let is_near_solids = body.slide_with_table(&solids, &self.solid_cells, tick);
            body.velocity = if is_near_solids { unblocked(disc.velocity, body) } else { disc.velocity };
        }
    }

    fn advance_members(&mut self, members: &mut [Member], tick: &mut Tick) {
        self.set_strides(members, &mut |mistake| tick.warn(mistake));
        for (Member { body, .. }, disc) in members.iter_mut().zip(self.neighbours.discs()) {
            body.advance(tick);
            body.velocity = disc.velocity;
        }
    }

    /// Replaces each body's velocity with how far its neighbours let it go. Its disc keeps the velocity that it had.
    fn set_strides(&mut self, members: &mut [Member], warn: &mut dyn FnMut(&str)) {
        let is_spacing_real = (0.0..=MOST_SPACING).contains(&self.spacing);
        if !is_spacing_real {
            warn("the spacing of a Crowd must be from 0 to 16, so 1 is used");
        }
        let spacing = if is_spacing_real { self.spacing } else { 1.0 };
        let mut are_all_real = true;
        self.neighbours.fill(members.iter().map(|member| {
            member.disc(spacing).unwrap_or_else(|| {
                are_all_real = false;
                member.speck()
            })
        }));
        if !are_all_real {
            warn(
                "a body in a Crowd needs a finite place, a size from 0 to 1,024 pixels and a weight above 0",
            );
        }
        self.neighbours.press();
        self.neighbours.visit(|index, disc, pressure| members[index].body.velocity = stride(disc, pressure));
    }
}

/// How far a body goes, in pixels.
#[inline]
fn stride(disc: Disc, pressure: Pressure) -> Vec2 {
    // If bodies walked on into those ahead, the weight of a whole horde would crush its middle.
    let speed = disc.velocity.length_squared().sqrt();
    let stopping_depth = (disc.radius * GIVE).max(speed * LEAST_STEPS_TO_STOP);
    let pace = (1.0 - pressure.resistance / (stopping_depth * speed + f32::MIN_POSITIVE)).max(0.0);
    // Each neighbour asks for a whole correction, so many of them must share one.
    disc.velocity * pace + pressure.push * (FIRMNESS / pressure.contacts.max(1.0))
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
    /// `None` if its place, its size or its weight is bad.
    #[inline]
    fn disc(&self, spacing: f32) -> Option<Disc> {
        let bounds = self.body.bounds();
        // The sides, and minus the sides, so that one comparison tests both ends of their range.
        let limits = Vec4::new(MOST_SIDE, MOST_SIDE, 0.0, 0.0);
        let is_real = Vec4::from((bounds.size, -bounds.size)).cmple(limits).all()
            && bounds.min.is_finite()
            && self.weight > 0.0;
        let width = bounds.size.element_sum() * 0.5;
        let weight = (width * width).max(1.0) * self.weight;
        is_real.then(|| Disc {
            center: bounds.center(),
            radius: width * 0.5 * spacing,
            weight: weight.clamp(MOST_WEIGHT.recip(), MOST_WEIGHT),
            velocity: finite_or_zero(self.body.velocity),
        })
    }

    /// Stands in for a bad body, and is too small and light to disturb the others.
    #[cold]
    fn speck(&self) -> Disc {
        Disc {
            center: finite_or_zero(self.body.position.get()),
            radius: 0.0,
            weight: MOST_WEIGHT.recip(),
            velocity: finite_or_zero(self.body.velocity),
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
