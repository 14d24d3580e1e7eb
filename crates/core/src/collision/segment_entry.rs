//! Where a segment first enters a shape. A segment with a width is a thin one against a shape that is grown by half of it.

use glam::DVec2;

use super::{Hitbox, Segment};
use crate::base::Vec2;

/// The middle line of a segment. Its methods give a *part* of it, from 0 at its start to 1 at its end.
#[derive(Clone, Copy)]
struct Line {
    start: DVec2,
    /// From its start to its end.
    step: DVec2,
}

impl Segment {
    /// The part of its length that lies before a shape, from 0 to 1, if it hits that shape.
    pub(super) fn part_before(self, shape: Hitbox) -> Option<f64> {
        if !self.is_real() {
            return None;
        }
        let line = Line::of(self);
        let radius = f64::from(self.width) * 0.5;
        match shape {
            Hitbox::Circle(circle) if circle.is_real() => {
                line.enter_circle(circle.center.as_dvec2(), radius + f64::from(circle.radius))
            }
            Hitbox::Rect(area) if !area.max().is_nan() => {
                line.enter_rounded_box(area.min.as_dvec2(), area.max().as_dvec2(), radius)
            }
            Hitbox::Segment(other) if other.is_real() => {
                line.enter_capsule(Line::of(other), radius + f64::from(other.width) * 0.5)
            }
            _ => None,
        }
    }

    pub(super) fn point_at(self, part: f64) -> Vec2 {
        let line = Line::of(self);
        (line.start + line.step * part).as_vec2()
    }
}

impl Line {
    fn of(segment: Segment) -> Self {
        Self { start: segment.from.as_dvec2(), step: segment.to.as_dvec2() - segment.from.as_dvec2() }
    }

    fn enter_circle(self, center: DVec2, radius: f64) -> Option<f64> {
        let to_center = center - self.start;
        if to_center.length_squared() < radius * radius {
            return Some(0.0);
        }
        // Each of these is scaled by the line's length, or its square, which spares a division until there is a hit.
        let length_squared = self.step.length_squared();
        let along = self.step.dot(to_center);
        let aside = self.step.perp_dot(to_center);
        let half_chord_squared = radius * radius * length_squared - aside * aside;
        if along <= 0.0 || half_chord_squared <= 0.0 {
            return None;
        }
        let part = (along - half_chord_squared.sqrt()) / length_squared;
        (part < 1.0).then_some(part.max(0.0))
    }

    fn enter_box(self, min: DVec2, max: DVec2) -> Option<f64> {
        let mut entry = 0.0_f64;
        let mut exit = 1.0_f64;
        for axis in 0..2 {
            let [start, step] = [self.start[axis], self.step[axis]];
            if step != 0.0 {
                let [near, far] = if step > 0.0 { [min[axis], max[axis]] } else { [max[axis], min[axis]] };
                entry = entry.max((near - start) / step);
                exit = exit.min((far - start) / step);
            } else if start <= min[axis] || start >= max[axis] {
                return None;
            }
        }
        // A box with no thickness is entered and left at once, and still stops a shot.
        let crosses_flat_box = entry == exit && min.cmpeq(max).any() && entry > 0.0 && entry < 1.0;
        (entry < exit || crosses_flat_box).then_some(entry)
    }

    fn enter_rounded_box(self, min: DVec2, max: DVec2, radius: f64) -> Option<f64> {
        let into_square_corners = self.enter_box(min - radius, max + radius)?;
        if radius == 0.0 {
            return Some(into_square_corners);
        }
        let sides = DVec2::AXES.map(|axis| self.enter_box(min - axis * radius, max + axis * radius));
        let corners =
            [min, min.with_x(max.x), max, min.with_y(max.y)].map(|at| self.enter_circle(at, radius));
        earliest(sides.into_iter().chain(corners))
    }

    /// A capsule is all within `radius` of another line.
    fn enter_capsule(self, other: Self, radius: f64) -> Option<f64> {
        if radius == 0.0 {
            return self.cross(other);
        }
        let ends = [other.start, other.start + other.step].map(|end| self.enter_circle(end, radius));
        // Seen along the other line, the capsule's middle is an upright box.
        let middle = other.step.try_normalize().and_then(|along| {
            let seen = |vector: DVec2| DVec2::new(along.dot(vector), along.perp_dot(vector));
            let turned = Self { start: seen(self.start - other.start), step: seen(self.step) };
            turned.enter_box(DVec2::new(0.0, -radius), DVec2::new(other.step.length(), radius))
        });
        earliest(ends.into_iter().chain([middle]))
    }

    /// Lines with no width have no inside, so for them to touch is to hit.
    fn cross(self, other: Self) -> Option<f64> {
        let offset = other.start - self.start;
        let slant = self.step.perp_dot(other.step);
        if slant != 0.0 {
            let parts = [offset.perp_dot(other.step) / slant, offset.perp_dot(self.step) / slant];
            return parts.iter().all(|part| (0.0..=1.0).contains(part)).then_some(parts[0]);
        }
        let other_ends = [other.start, other.start + other.step].map(|end| self.part_at(end));
        let starts_on_other = other.part_at(self.start).map(|_| 0.0);
        earliest(other_ends.into_iter().chain([starts_on_other]))
    }

    /// The part at which it passes exactly through a point.
    fn part_at(self, point: DVec2) -> Option<f64> {
        let offset = point - self.start;
        if offset == DVec2::ZERO {
            return Some(0.0);
        }
        let part = self.step.dot(offset) / self.step.length_squared();
        (self.step.perp_dot(offset) == 0.0 && (0.0..=1.0).contains(&part)).then_some(part)
    }
}

fn earliest(parts: impl Iterator<Item = Option<f64>>) -> Option<f64> {
    parts.flatten().reduce(f64::min)
}
