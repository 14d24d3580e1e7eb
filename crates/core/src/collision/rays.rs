//! Where a ray first meets a solid.
//!
//! A ricochet starts at the last hit, and a shot starts at a body that lies against a wall. Either point is rounded, and
//! may be a hair inside the solid. So a ray that starts on a face and heads away from it passes that solid by.

use glam::DVec2;

use super::Hit;
use super::piece::{Edge, Piece, Sidedness, skin};
use super::solids::Solids;
use super::sweep::TOLERANCE_IN_SKINS;
use crate::base::{Rect, Vec2};

/// Pixels of a ray that are searched at a time, so that a near hit spares the rest.
const STRETCH: f32 = 64.0;
/// A longer ray has longer stretches.
const MOST_STRETCHES: f32 = 4096.0;

/// Two normals that differ by no more than this are those of one face.
const SAME_NORMAL: f64 = 1e-9;

#[derive(Clone, Copy)]
struct Ray {
    start: DVec2,
    /// From its start to its end.
    step: DVec2,
    /// A start that is no more pixels than this inside a solid is on its face, as a body that lies against it may be.
    tolerance: f64,
}

/// Where a ray crosses an edge.
#[derive(Clone, Copy)]
struct Crossing {
    /// From 0 at the ray's start to 1 at its end.
    part: f64,
    /// It faces the ray.
    normal: DVec2,
}

impl Solids<'_> {
    /// The first solid on the way from one point to another. One-way solids stop only a ray from above. A ray that starts
    /// deep inside a solid hits the face by which it would leave, and one with an end that is NaN or infinite hits nothing.
    ///
    /// A ray that starts on a wall's face and heads away from it does not hit that wall. So for a ricochet, cast again
    /// from [`Hit::point`] with the direction reflected about the contact's normal.
    pub fn cast(&self, from: Vec2, to: Vec2) -> Option<Hit> {
        if !from.is_finite() || !to.is_finite() {
            return None;
        }
        let stretches = (from.distance(to) / STRETCH).ceil().clamp(1.0, MOST_STRETCHES);
        (0..stretches as u32).find_map(|stretch| {
            self.cast_stretch(from, to, stretch as f32 / stretches, (stretch + 1) as f32 / stretches)
        })
    }

    /// The first hit of a ray between two parts of its length, each from 0 to 1.
    fn cast_stretch(&self, from: Vec2, to: Vec2, begin: f32, end: f32) -> Option<Hit> {
        let ray = Ray::new(from, to);
        let area = Rect::between(from.lerp(to, begin), from.lerp(to, end)).grown(Vec2::ONE);
        let mut first = None;
        let mut first_part = f64::INFINITY;
        self.visit_pieces(area, &mut |piece, solid| {
            let Some(met) = ray.meet(piece).filter(|met| met.part < first_part) else { return };
            let exposed = if solid.is_one_way { Some(met) } else { self.on_exposed_face(ray, met, piece) };
            let Some(crossing) = exposed else { return };
            let is_stopped = !solid.is_one_way || crossing.normal.y < 0.0;
            if is_stopped && crossing.part <= f64::from(end) {
                first_part = crossing.part;
                first = Some(Hit {
                    point: ray.point_of(crossing, piece),
                    contact: solid.contact(crossing.normal),
                });
            }
        });
        first
    }

    /// At a corner of a piece, a ray meets two faces at once, and one may be the seam with the next tile of the wall.
    /// This gives the crossing with a normal that points into the open, or `None` if the ray meets only a seam.
    fn on_exposed_face(&self, ray: Ray, crossing: Crossing, piece: &Piece) -> Option<Crossing> {
        let Sidedness::Convex { is_clockwise } = piece.sidedness() else { return Some(crossing) };
        let point = ray.start + ray.step * crossing.part;
        let reach = ray.tolerance;
        let mut is_at_seam = false;
        let mut other_face = None;
        for edge in piece.edges() {
            let ends = [[edge.from, edge.to], [edge.to, edge.from]];
            let Some([corner, far]) = ends.into_iter().find(|[end, _]| end.distance(point) <= reach) else {
                continue;
            };
            let Some(normal) = edge.outwards(is_clockwise).filter(|normal| normal.dot(ray.step) < 0.0) else {
                continue;
            };
            let is_crossed = normal.abs_diff_eq(crossing.normal, SAME_NORMAL);
            let before_face = corner + (far - corner).normalize() * 2.0 * reach + normal * reach;
            match (is_crossed, self.is_inside_solid(before_face)) {
                (true, false) => return Some(crossing),
                (true, true) => is_at_seam = true,
                (false, false) => other_face = Some(Crossing { normal, ..crossing }),
                (false, true) => {}
            }
        }
        if is_at_seam { other_face } else { Some(crossing) }
    }

    fn is_inside_solid(&self, point: DVec2) -> bool {
        let around = Rect { min: point.as_vec2(), size: Vec2::ZERO }.grown(Vec2::ONE);
        let mut is_inside = false;
        self.visit_pieces(around, &mut |piece, solid| {
            is_inside |= !solid.is_one_way && piece.overlaps(point, point)
        });
        is_inside
    }
}

impl Ray {
    fn new(from: Vec2, to: Vec2) -> Self {
        let tolerance = TOLERANCE_IN_SKINS * skin(Rect { min: from, size: Vec2::ZERO });
        Self { start: from.as_dvec2(), step: to.as_dvec2() - from.as_dvec2(), tolerance }
    }

    fn meet(self, piece: &Piece) -> Option<Crossing> {
        let crossings = piece.edges().filter_map(|edge| self.cross(edge));
        let first = crossings.min_by(|a, b| a.part.total_cmp(&b.part));
        match piece.sidedness() {
            Sidedness::Line => first,
            Sidedness::Rim { outwards } => first.filter(|&crossing| !self.leaves_rim(crossing, outwards)),
            Sidedness::Convex { .. } if !self.starts_near(piece) => first,
            Sidedness::Convex { is_clockwise } => self.meet_from_nearby(piece, is_clockwise, first),
        }
    }

    /// For a convex piece on whose face it may start. `first` is where it first crosses an edge, inwards or outwards.
    fn meet_from_nearby(
        self,
        piece: &Piece,
        is_clockwise: bool,
        first: Option<Crossing>,
    ) -> Option<Crossing> {
        // The part of the ray at which it has come out through one of the faces that it starts on.
        let mut way_out = f64::INFINITY;
        // Its last crossing of such a face inwards, which is before its start if that is a hair inside.
        let mut way_in: Option<Crossing> = None;
        for edge in piece.edges() {
            let Some(outwards) = edge.outwards(is_clockwise) else { continue };
            let height = (self.start - edge.from).dot(outwards);
            if height > self.tolerance {
                return first;
            }
            let heading = self.step.dot(outwards);
            if height < -self.tolerance || heading == 0.0 {
                continue;
            }
            let part = -height / heading;
            if heading > 0.0 {
                way_out = way_out.min(part);
            } else if way_in.is_none_or(|last| part > last.part) {
                way_in = Some(Crossing { part, normal: outwards });
            }
        }

        let Some(way_in) = way_in else { return first.filter(|_| way_out == f64::INFINITY) };
        // At a corner it may head in by one face and out by the other, as on the seam between two tiles of a wall.
        let pixels_inside = (way_out - way_in.part.max(0.0)) * self.step.length();
        if pixels_inside <= self.tolerance {
            None
        } else if way_in.part < 0.0 {
            Some(Crossing { part: 0.0, ..way_in })
        } else {
            first
        }
    }

    /// Whether it crosses a polygon's edge outwards just where it starts. Only rounding is allowed for, since a ray may
    /// be inside such a polygon by right, and must not slip out of it.
    fn leaves_rim(self, crossing: Crossing, outwards: DVec2) -> bool {
        let depth = crossing.part * self.step.dot(outwards);
        let rounding = self.start.abs().max_element() * f64::from(f32::EPSILON);
        self.step.dot(outwards) > 0.0 && depth <= rounding
    }

    fn starts_near(self, piece: &Piece) -> bool {
        let [least, greatest] = piece.extent();
        self.start.cmpge(least - self.tolerance).all() && self.start.cmple(greatest + self.tolerance).all()
    }

    fn cross(self, edge: Edge) -> Option<Crossing> {
        let along = edge.to - edge.from;
        let offset = edge.from - self.start;
        let part_of_ray = offset.perp_dot(along) / self.step.perp_dot(along);
        let part_of_edge = offset.perp_dot(self.step) / self.step.perp_dot(along);
        if !(0.0..=1.0).contains(&part_of_ray) || !(0.0..=1.0).contains(&part_of_edge) {
            return None;
        }
        Some(Crossing { part: part_of_ray, normal: -edge.normal_towards(self.step) })
    }

    /// The point of a crossing. A lone edge stops rays from both sides, so there the point is put a hair before the edge,
    /// from where the next ray can tell which side it is on.
    fn point_of(self, crossing: Crossing, piece: &Piece) -> Vec2 {
        let exact = self.start + self.step * crossing.part;
        let needs_side = match piece.sidedness() {
            Sidedness::Line => true,
            Sidedness::Rim { outwards } => crossing.normal.dot(outwards) < 0.0,
            Sidedness::Convex { .. } => false,
        };
        if !needs_side {
            return exact.as_vec2();
        }
        // That is more than `leaves_rim` allows for, even once the point is rounded.
        let hair = 8.0 * exact.abs().max_element().max(1.0) * f64::from(f32::EPSILON);
        // It goes back the way that the ray came, since any other way may cross the next edge at a corner.
        let part_back = hair / -self.step.dot(crossing.normal);
        (self.start + self.step * (crossing.part - part_back).max(0.0)).as_vec2()
    }
}
