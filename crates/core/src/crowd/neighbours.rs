//! How hard its neighbours press on each body of a crowd.
//!
//! Four neighbours are weighed at a time. Only sums, products, quotients and square roots are used, in a fixed order, so every
//! processor gives the same bits.

use std::ops::Range;

use glam::Vec4;

use crate::base::{Rect, Vec2, vec2};
use crate::collision::BoxGrid;

const LANES: usize = 4;
/// Of a longer run of neighbours, a body feels only this many. That bounds the cost of thousands on one spot.
const MOST_IN_RUN: usize = 64;
/// Each disc is taken to be up to this many pixels from where it is, so that two on the same point have a way to part.
const LEAST_SCATTER: f32 = 1.0 / 64.0;
/// Far from the origin it is this part of the distance instead, or rounding would lose it.
const SCATTER_PER_PIXEL: f32 = 1.0 / 1_048_576.0;

/// A body as its neighbours feel it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Disc {
    pub center: Vec2,
    pub radius: f32,
    pub weight: f32,
}

/// What a body feels. Each neighbour counts by the body's *share* of their overlap, which is a half if they weigh the same.
#[derive(Clone, Copy)]
pub(super) struct Pressure {
    /// The sum of the moves that would make good its share of each overlap, in pixels.
    pub push: Vec2,
    /// The sum of its shares, which is half the number of neighbours that it overlaps if all weigh the same.
    pub contacts: f32,
    /// The part of `push` that comes from the neighbours ahead and opposes its velocity, in pixels.
    pub ahead: f32,
    /// Its own, in pixels.
    pub radius: f32,
    /// Its own, in pixels a tick.
    pub speed: f32,
}

#[derive(Debug, Default)]
pub(super) struct Neighbours {
    discs: Vec<Disc>,
    boxes: Vec<Rect>,
    grid: BoxGrid,
    /// The discs by slot, with room to read a whole vector from the last.
    xs: Vec<f32>,
    ys: Vec<f32>,
    radii: Vec<f32>,
    weights: Vec<f32>,
}

impl Neighbours {
    pub fn fill(&mut self, discs: impl Iterator<Item = Disc>) {
        self.discs.clear();
        self.discs.extend(discs.enumerate().map(|(index, disc)| disc.scattered(index as u32)));
        self.boxes.clear();
        self.boxes.extend(
            self.discs.iter().map(|disc| Rect::centered(disc.center, Vec2::splat(disc.radius * 2.0))),
        );
        self.grid.fill(&self.boxes);

        for list in [&mut self.xs, &mut self.ys, &mut self.radii, &mut self.weights] {
            list.resize(self.discs.len() + LANES, 0.0);
        }
        for (slot, &index) in self.grid.indices().iter().enumerate() {
            let Disc { center, radius, weight } = self.discs[index as usize];
            self.xs[slot] = center.x;
            self.ys[slot] = center.y;
            self.radii[slot] = radius;
            self.weights[slot] = weight;
        }
    }

    /// The index of the disc in a slot.
    #[inline]
    pub fn index(&self, slot: usize) -> usize {
        self.grid.indices()[slot] as usize
    }

    /// What the disc in a slot feels, when it wishes to move by `velocity`.
    #[inline]
    pub fn pressure(&self, slot: usize, velocity: Vec2) -> Pressure {
        let center = vec2(self.xs[slot], self.ys[slot]);
        let radius = self.radii[slot];
        let weight = self.weights[slot];
        let speed = (velocity.x * velocity.x + velocity.y * velocity.y).sqrt();
        let heading = if speed > 0.0 { velocity / speed } else { Vec2::ZERO };
        // A contact counts in full from this depth on, and fades in before it, so that nothing jumps when two bodies meet.
        let contact_per_pixel = 8.0 / radius.max(LEAST_SCATTER);

        let [mut push_x, mut push_y, mut contacts, mut ahead] = [Vec4::ZERO; 4];
        self.grid.visit_runs(center - radius, center + radius, |run| {
            let run = felt_part(run, slot);
            for first in run.clone().step_by(LANES) {
                let lanes = |list: &[f32]| Vec4::from_slice(&list[first..first + LANES]);
                let away_x = center.x - lanes(&self.xs);
                let away_y = center.y - lanes(&self.ys);
                let distance = square_roots(away_x * away_x + away_y * away_y);
                let depth = radius + lanes(&self.radii) - distance;
                let their_weights = lanes(&self.weights);
                let share_per_pixel = their_weights / ((their_weights + weight) * distance);

                let is_in_run =
                    Vec4::new(0.0, 1.0, 2.0, 3.0).cmplt(Vec4::splat((run.end - first) as i32 as f32));
                // Only the disc itself is at no distance.
                let is_felt = is_in_run & depth.cmpgt(Vec4::ZERO) & distance.cmpgt(Vec4::ZERO);
                let felt = |values: Vec4| Vec4::select(is_felt, values, Vec4::ZERO);
                let strength = felt(depth * share_per_pixel);
                let [x, y] = [away_x * strength, away_y * strength];
                push_x += x;
                push_y += y;
                ahead -= (x * heading.x + y * heading.y).min(Vec4::ZERO);
                contacts += felt((depth * contact_per_pixel).min(Vec4::ONE) * share_per_pixel * distance);
            }
        });
        Pressure {
            push: vec2(sum(push_x), sum(push_y)),
            contacts: sum(contacts),
            ahead: sum(ahead),
            radius,
            speed,
        }
    }
}

impl Disc {
    #[inline]
    fn scattered(self, index: u32) -> Self {
        // Multiples of these two fractions of 2³² fill a square evenly.
        let [x, y] = [0xc13f_a9a9_u32, 0x91e1_0da5].map(|step| index.wrapping_mul(step) as i32 as f32);
        let scatter = (self.center.abs().max_element() * SCATTER_PER_PIXEL).max(LEAST_SCATTER);
        Self { center: self.center + vec2(x, y) * (scatter / i32::MAX as f32), ..self }
    }
}

/// All of a run, or as much as is felt of it. Each slot feels another part, so that every body is felt by some.
#[inline]
fn felt_part(run: Range<usize>, slot: usize) -> Range<usize> {
    if run.len() <= MOST_IN_RUN {
        return run;
    }
    let start = run.start + slot % (run.len() - MOST_IN_RUN + 1);
    start..start + MOST_IN_RUN
}

/// The processor's own square root is exact, and one instruction for all four.
#[inline(always)]
fn square_roots(values: Vec4) -> Vec4 {
    Vec4::new(values.x.sqrt(), values.y.sqrt(), values.z.sqrt(), values.w.sqrt())
}

/// `element_sum` adds in an order that depends on the processor.
#[inline(always)]
fn sum(values: Vec4) -> f32 {
    (values.x + values.z) + (values.y + values.w)
}
