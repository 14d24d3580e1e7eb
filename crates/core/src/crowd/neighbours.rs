//! How hard its neighbours press on each body of a crowd.
//!
//! Four neighbours are weighed at a time. Only sums, products, quotients and square roots are used, in a fixed order, so every
//! processor gives the same bits.

use std::hint::select_unpredictable;
use std::ops::Range;

use glam::{BVec4A, Mat4, Vec4};

use super::square_roots;
use crate::base::{Rect, Vec2, vec2};
use crate::collision::BoxGrid;

const LANES: usize = 4;
/// The grid's cells, in parts of the largest disc. Discs lie close, so small cells spare more tests than they cost.
const CELL_SHAPE: Vec2 = vec2(0.5, 1.0);
/// Of a longer run of neighbours, a body meets only this many. That bounds the cost of thousands on one spot.
const MOST_IN_RUN: usize = 64;
/// A contact counts in full from this many pixels deep, and fades in before, so that nothing jumps when two bodies meet.
const FULL_CONTACT: f32 = 0.5;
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
    /// How far it wishes to move, in pixels.
    pub velocity: Vec2,
}

/// What a body feels. Each neighbour counts by the body's *share* of their overlap, which is a half if they weigh the same.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pressure {
    /// The sum of the moves that would make good its share of each overlap, in pixels.
    pub push: Vec2,
    /// The sum of its shares, which is half the number of neighbours that it overlaps if all weigh the same.
    pub contacts: f32,
    /// The pixels of `push` that come from the neighbours ahead and oppose its velocity, times its speed.
    pub resistance: f32,
}

#[derive(Debug, Default)]
pub(super) struct Neighbours {
    discs: Vec<Disc>,
    boxes: Vec<Rect>,
    grid: BoxGrid,
    /// The discs in the order of the grid's slots.
    fours: Vec<FourDiscs>,
    /// For each slot, the [sums](FourPressures::sums) of what it feels of the discs in later slots.
    felt_from_later: Vec<Vec4>,
    meetings: Vec<Meeting>,
}

/// The disc in a slot meets those in the slots from `start` up to `end`.
#[derive(Clone, Copy, Debug, Default)]
struct Meeting {
    slot: u32,
    start: u32,
    end: u32,
}

/// The parts of a [`Disc`] for each of four slots, and what the discs before them have made them feel.
#[derive(Clone, Copy, Debug, Default)]
struct FourDiscs {
    x: Vec4,
    y: Vec4,
    radius: Vec4,
    weight: Vec4,
    velocity: [Vec4; 2],
    felt: FourPressures,
}

#[derive(Clone, Copy, Debug, Default)]
struct FourPressures {
    push: [Vec4; 2],
    contacts: Vec4,
    resistance: Vec4,
}

impl Neighbours {
    pub fn fill(&mut self, discs: impl Iterator<Item = Disc>) {
        self.discs.clear();
        self.boxes.clear();
        self.discs.extend(discs.enumerate().map(|(index, disc)| disc.scattered(index as u32)));
        self.boxes.extend(self.discs.iter().map(|disc| disc.bounds()));
        self.grid.fill(&self.boxes, CELL_SHAPE);

        self.fours.clear();
        self.fours.extend(self.grid.indices().chunks(LANES).map(|indices| {
            // The last lanes may be spare. They are in no run, so anything may fill them.
            let disc = |lane: usize| &self.discs[*indices.get(lane).unwrap_or(&0) as usize];
            FourDiscs::new([disc(0), disc(1), disc(2), disc(3)])
        }));
    }

    /// The discs in the order in which they were given.
    pub fn discs(&self) -> &[Disc] {
        &self.discs
    }

    /// About the box around all the discs.
    pub fn bounds(&self) -> Rect {
        self.grid.bounds()
    }

    /// Lets every pair of discs press on each other.
    pub fn press(&mut self) {
        let count = self.list_meetings();
        self.felt_from_later.clear();
        self.felt_from_later.resize(self.discs.len(), Vec4::ZERO);
        // The processor cannot guess how long each run is, so one loop with no other branch goes through them all.
        let mut number = 0;
        let mut four = self.meetings[0].start as usize / LANES;
        while number < count {
            let Meeting { slot, start, end } = self.meetings[number];
            let [slot, start, end] = [slot, start, end].map(|slot| slot as usize);
            let disc = self.fours[slot / LANES].disc(slot % LANES);
            let is_met = lanes_from(start.saturating_sub(four * LANES)) & !lanes_from(end - four * LANES);
            self.felt_from_later[slot] += self.fours[four].meet(disc, is_met).sums();

            let is_over = (four + 1) * LANES >= end;
            four = select_unpredictable(is_over, self.meetings[number + 1].start as usize / LANES, four + 1);
            number += usize::from(is_over);
        }
    }

    /// Calls `visit` with the index of each disc, that disc, and all that it feels.
    #[inline]
    pub fn visit(&self, mut visit: impl FnMut(usize, Disc, Pressure)) {
        for (slot, (&index, later)) in self.grid.indices().iter().zip(&self.felt_from_later).enumerate() {
            let four = &self.fours[slot / LANES];
            let earlier = |lanes: &Vec4| lanes.as_ref()[slot % LANES];
            let pressure = Pressure {
                push: vec2(later.x + earlier(&four.felt.push[0]), later.y + earlier(&four.felt.push[1])),
                contacts: later.z + earlier(&four.felt.contacts),
                resistance: later.w + earlier(&four.felt.resistance),
            };
            visit(index as usize, four.disc(slot % LANES), pressure);
        }
    }

    /// Lists the runs of later slots that each disc may overlap, and returns how many there are. A spare entry follows them.
    #[inline(never)]
    fn list_meetings(&mut self) -> usize {
        let mut count = 0;
        self.meetings.resize(self.meetings.len().max(1), Meeting::default());
        for (slot, &index) in self.grid.indices().iter().enumerate() {
            let area = self.boxes[index as usize];
            self.grid.visit_runs_from(slot + 1, area.min, area.max(), |run| {
                let Range { start, end } = part_that_is_met(run, slot);
                // An empty run is written too, and then written over.
                self.meetings[count] = Meeting { slot: slot as u32, start: start as u32, end: end as u32 };
                count += usize::from(start < end);
                if count == self.meetings.len() {
                    self.meetings.push(Meeting::default());
                }
            });
        }
        count
    }
}

impl FourDiscs {
    #[inline]
    fn new([a, b, c, d]: [&Disc; LANES]) -> Self {
        let lanes = |part: fn(&Disc) -> f32| Vec4::new(part(a), part(b), part(c), part(d));
        Self {
            x: lanes(|disc| disc.center.x),
            y: lanes(|disc| disc.center.y),
            radius: lanes(|disc| disc.radius),
            weight: lanes(|disc| disc.weight),
            velocity: [lanes(|disc| disc.velocity.x), lanes(|disc| disc.velocity.y)],
            felt: FourPressures::default(),
        }
    }

    #[inline]
    fn disc(&self, lane: usize) -> Disc {
        let of = |lanes: &Vec4| lanes.as_ref()[lane];
        Disc {
            center: vec2(of(&self.x), of(&self.y)),
            radius: of(&self.radius),
            weight: of(&self.weight),
            velocity: vec2(of(&self.velocity[0]), of(&self.velocity[1])),
        }
    }

    /// Lets some of the four press on another disc and that disc on them, and returns what it feels.
    #[inline(always)]
    fn meet(&mut self, disc: Disc, is_met: BVec4A) -> FourPressures {
        let away = [disc.center.x - self.x, disc.center.y - self.y];
        let distance = square_roots(away[0] * away[0] + away[1] * away[1]);
        let depth = disc.radius + self.radius - distance;
        let does_overlap = is_met & depth.cmpgt(Vec4::ZERO) & distance.cmpgt(Vec4::ZERO);
        let where_overlapping = |values: Vec4| Vec4::select(does_overlap, values, Vec4::ZERO);

        // One division serves for both the direction and the shares.
        let scale = ((self.weight + disc.weight) * distance).recip();
        let push = away.map(|away| where_overlapping(away * scale * depth));
        let contact = where_overlapping((depth * FULL_CONTACT.recip()).min(Vec4::ONE) * scale * distance);
        let theirs =
            FourPressures::new(push.map(|push| -push), contact, Vec4::splat(disc.weight), self.velocity);
        self.felt.push = [self.felt.push[0] + theirs.push[0], self.felt.push[1] + theirs.push[1]];
        self.felt.contacts += theirs.contacts;
        self.felt.resistance += theirs.resistance;
        FourPressures::new(push, contact, self.weight, disc.velocity.to_array().map(Vec4::splat))
    }
}

impl FourPressures {
    /// `push` and `contact` are for each unit of the other disc's weight.
    #[inline(always)]
    fn new(push: [Vec4; 2], contact: Vec4, other_weight: Vec4, velocity: [Vec4; 2]) -> Self {
        let [x, y] = [push[0] * other_weight, push[1] * other_weight];
        let resistance = -(x * velocity[0] + y * velocity[1]).min(Vec4::ZERO);
        Self { push: [x, y], contacts: contact * other_weight, resistance }
    }

    /// The totals of the push across, the push down, the contacts and the resistance. `element_sum` would add in an order that
    /// depends on the processor.
    #[inline(always)]
    fn sums(self) -> Vec4 {
        let lanes = Mat4::from_cols(self.push[0], self.push[1], self.contacts, self.resistance).transpose();
        (lanes.x_axis + lanes.y_axis) + (lanes.z_axis + lanes.w_axis)
    }
}

impl Disc {
    #[inline]
    fn bounds(self) -> Rect {
        Rect::centered(self.center, Vec2::splat(self.radius * 2.0))
    }

    #[inline]
    fn scattered(self, index: u32) -> Self {
        // Multiples of these two fractions of 2³² fill a square evenly.
        let [x, y] =
            [index.wrapping_mul(0xc13f_a9a9) as i32 as f32, index.wrapping_mul(0x91e1_0da5) as i32 as f32];
        // Plainly `max`, which takes longer, as it looks out for NaN.
        let greater = |a: f32, b: f32| if a > b { a } else { b };
        let farthest = greater(self.center.x.abs(), self.center.y.abs());
        let scatter = greater(farthest * SCATTER_PER_PIXEL, LEAST_SCATTER);
        Self { center: self.center + vec2(x, y) * (scatter / i32::MAX as f32), ..self }
    }
}

/// The lanes from this one on.
#[inline(always)]
fn lanes_from(first: usize) -> BVec4A {
    const MASKS: [BVec4A; LANES + 1] = [
        BVec4A::new(true, true, true, true),
        BVec4A::new(false, true, true, true),
        BVec4A::new(false, false, true, true),
        BVec4A::new(false, false, false, true),
        BVec4A::new(false, false, false, false),
    ];
    MASKS[first.min(LANES)]
}

/// All of a run, or as much as is met of it. Each slot meets another part, so that every body is met by some.
#[inline]
fn part_that_is_met(run: Range<usize>, slot: usize) -> Range<usize> {
    if run.end <= run.start + MOST_IN_RUN {
        return run;
    }
    let start = run.start + slot % (run.len() - MOST_IN_RUN + 1);
    start..start + MOST_IN_RUN
}
