//! Asking by circle, by segment and for the nearest.

use super::Overlaps;
use super::found::Found;
use crate::base::{Rect, Vec2};
use crate::collision::{Circle, Segment};

/// Pixels of a segment that are searched at a time, since the box around a long slanted one is mostly far from it.
const STRETCH: f32 = 64.0;
/// A longer segment has longer stretches.
const MOST_STRETCHES: f32 = 64.0;
/// Pixels around a point in which the nearest box is looked for first.
const FIRST_REACH: f32 = 16.0;
/// A search for the nearest widens this many times, and then takes in its whole range.
const MOST_WIDENINGS: u32 = 8;

/// A box that a segment hits. Those that it hits sooner sort first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Pierced {
    /// The bits of the part of the segment before it. Numbers that are not negative sort as their bits do.
    part_bits: u64,
    index: u32,
}

/// How near a box is to a point. The order of the fields breaks ties.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
struct Nearness {
    to_edge_squared: f32,
    to_center_squared: f32,
    index: u32,
}

impl Overlaps {
    /// Calls `visit` once with each box that a circle [hits](Circle::hits), from the lowest number.
    pub fn query_circle(&self, circle: Circle, mut visit: impl FnMut(usize)) {
        let mut found = Found::new();
        for &index in self.find_in_circle(circle, &mut found) {
            visit(index as usize);
        }
    }

    /// Calls `visit` once with each box that a segment hits and with the [point](Segment::first_hit) at which it does, in order
    /// from the segment's start.
    pub fn query_segment(&self, segment: Segment, mut visit: impl FnMut(usize, Vec2)) {
        let mut found = Found::new();
        self.pierce(segment, &mut |pierced| {
            found.push(pierced);
            true
        });
        let found = found.all();
        found.sort_unstable();
        for repeats in found.chunk_by(|a, b| a == b) {
            visit(repeats[0].index as usize, segment.point_at(f64::from_bits(repeats[0].part_bits)));
        }
    }

    /// The first box on a segment that `is_wanted`, and the point at which it is hit: where a shot stops.
    pub fn first_hit(
        &self,
        segment: Segment,
        mut is_wanted: impl FnMut(usize) -> bool,
    ) -> Option<(usize, Vec2)> {
        let mut first: Option<Pierced> = None;
        self.pierce(segment, &mut |pierced| {
            if first.is_none_or(|first| pierced < first) && is_wanted(pierced.index as usize) {
                first = Some(pierced);
            }
            first.is_none()
        });
        first.map(|first| (first.index as usize, segment.point_at(f64::from_bits(first.part_bits))))
    }

    /// The box that comes nearest to a point, of those that come within `range` pixels and that `is_wanted`. The range may
    /// be infinite. Of boxes that are equally near, such as those that hold the point, the one with the nearest middle wins.
    ///
    /// ```
    /// # use lutin_core::*;
    /// let mut enemies = Overlaps::new();
    /// enemies.fill([0.0, 100.0, 30.0].map(|x| Rect::new(x, 0.0, 8.0, 8.0)));
    /// assert_eq!(enemies.nearest(vec2(4.0, 4.0), 50.0, |index| index != 0), Some(2));
    /// ```
    pub fn nearest(
        &self,
        point: Vec2,
        range: f32,
        mut is_wanted: impl FnMut(usize) -> bool,
    ) -> Option<usize> {
        self.find_nearest(Circle::new(point, range), &mut is_wanted)
    }

    fn find_in_circle<'a>(&self, circle: Circle, found: &'a mut Found<u32>) -> &'a [u32] {
        if !circle.is_real() {
            self.mistakes.note("Overlaps::query_circle needs a finite center and a radius of 0 or more");
            return &[];
        }
        self.visit_around(circle.bounds(), |index, area| {
            if circle.hits(area) {
                found.push(index);
            }
        });
        let found = found.all();
        found.sort_unstable();
        found
    }

    /// Calls `visit` with each box on a segment, a stretch at a time from its start, and perhaps more than once. If `visit`
    /// returns false, the search ends with that stretch.
    fn pierce(&self, segment: Segment, visit: &mut dyn FnMut(Pierced) -> bool) {
        if !segment.is_real() {
            return self
                .mistakes
                .note("a segment that Overlaps is asked about needs finite ends and a width of 0 or more");
        }
        let stretches = (segment.from.distance(segment.to) / STRETCH).ceil().clamp(1.0, MOST_STRETCHES);
        for stretch in 0..stretches as u32 {
            let [begin, end] = [stretch, stretch + 1].map(|count| f64::from(count) / f64::from(stretches));
            let piece = Segment { from: segment.point_at(begin), to: segment.point_at(end), ..segment };
            let mut goes_on = true;
            self.visit_around(piece.bounds(), |index, area| {
                if let Some(part) =
                    segment.part_before(area.into()).filter(|part| (begin..=end).contains(part))
                {
                    goes_on &= visit(Pierced { part_bits: part.abs().to_bits(), index });
                }
            });
            if !goes_on {
                break;
            }
        }
    }

    fn find_nearest(&self, range: Circle, is_wanted: &mut dyn FnMut(usize) -> bool) -> Option<usize> {
        if !range.is_real() {
            self.mistakes.note("Overlaps::nearest needs a finite point and a range of 0 or more");
            return None;
        }
        let point = range.center;
        let widening = (0..MOST_WIDENINGS).map(|step| FIRST_REACH * (1 << step) as f32);
        widening.take_while(|&reach| reach < range.radius).chain([range.radius]).find_map(|reach| {
            let mut nearest: Option<Nearness> = None;
            self.visit_around(Circle::new(point, reach).bounds(), |index, area| {
                let nearness = Nearness {
                    to_edge_squared: area.distance_squared(point),
                    to_center_squared: area.center().distance_squared(point),
                    index,
                };
                let is_nearer = nearest.is_none_or(|nearest| nearness < nearest);
                if nearness.to_edge_squared <= reach * reach && is_nearer && is_wanted(index as usize) {
                    nearest = Some(nearness);
                }
            });
            nearest.map(|nearest| nearest.index as usize)
        })
    }

    /// Calls `visit` with each box that overlaps or touches an area, however its edges were rounded.
    fn visit_around(&self, area: Rect, mut visit: impl FnMut(u32, Rect)) {
        let area = area.with_room_for_rounding(Vec2::ZERO);
        self.visit_between(area.min, area.max(), 0, |index| visit(index, self.boxes[index as usize]));
    }
}
