//! Convex pieces: the one shape that all solids come down to. They are in `f64`, so that what is flush stays flush
//! far from the origin.

use glam::{DVec2, dvec2};

use crate::map::{Object, Shape};
use crate::{Rect, Vec2};

const MOST_POINTS: usize = 8;

/// A convex polygon, or a single edge.
#[derive(Clone, Copy)]
pub(super) struct Piece {
    points: [DVec2; MOST_POINTS],
    count: usize,
    /// Whether it is an edge of a polygon.
    is_rim: bool,
}

impl Piece {
    /// From at most eight points.
    pub fn new(points: impl IntoIterator<Item = Vec2>) -> Self {
        let mut piece = Self { points: [DVec2::ZERO; _], count: 0, is_rim: false };
        for (slot, point) in piece.points.iter_mut().zip(points) {
            (*slot, piece.count) = (point.as_dvec2(), piece.count + 1);
        }
        piece
    }

    /// The pieces of an object, with each point moved by `place`. A concave outline is just its edges.
    pub fn of_object(object: &Object, place: impl Fn(Vec2) -> Vec2, mut visit: impl FnMut(Self)) {
        let turn = if object.rotation == 0.0 { Vec2::X } else { Vec2::from_angle(object.rotation) };
        let placed = |from_anchor: Vec2| place(object.position + turn.rotate(from_anchor));
        let area = object.upright().moved(-object.position);
        match &object.shape {
            Shape::Polygon(points) if points.len() <= MOST_POINTS && is_convex(points) => {
                visit(Self::new(points.iter().copied().map(placed)))
            }
            Shape::Polygon(points) | Shape::Polyline(points) => {
                let closing = points.first().filter(|_| matches!(object.shape, Shape::Polygon(_)));
                let ends = points.iter().skip(1).chain(closing);
                for (&from, &to) in points.iter().zip(ends) {
                    visit(Self { is_rim: closing.is_some(), ..Self::new([from, to].map(placed)) });
                }
            }
            _ if area.size.min_element() <= 0.0 => {}
            Shape::Ellipse => visit(Self::new(octagon(area, area.size).map(placed))),
            Shape::Capsule => {
                visit(Self::new(octagon(area, Vec2::splat(area.size.min_element())).map(placed)))
            }
            Shape::Rectangle | Shape::Tile(_) => visit(Self::new(area.corners().map(placed))),
            Shape::Point | Shape::Text(_) => {}
        }
    }

    pub fn edges(&self) -> impl Iterator<Item = (DVec2, DVec2)> {
        let points = &self.points[..self.count];
        points.iter().copied().zip(points.iter().copied().cycle().skip(1))
    }

    /// How far along `axis` it first lies, times `way` (1 or −1), within a band of the other axis; and its normal there.
    pub fn front(&self, axis: usize, way: f64, (low, high): (f64, f64)) -> Option<(f64, DVec2)> {
        let (across, head_on) = (1 - axis, DVec2::AXES[axis] * -way);
        let mut nearest: Option<(f64, DVec2)> = None;
        for (from, to) in
            self.edges().filter(|(a, b)| a[across].max(b[across]) >= low && a[across].min(b[across]) <= high)
        {
            for end in [from, to] {
                let (cut, edge) = (end[across].max(low).min(high), to - from);
                // A corner inside the band is met head on; an edge that leaves the band is met at its slant.
                let (depth, slant) = match cut == end[across] {
                    true => (end[axis] * way, None),
                    false => (
                        (end[axis] + edge[axis] * (cut - end[across]) / edge[across]) * way,
                        Some(edge.perp()),
                    ),
                };
                if nearest.is_none_or(|(best, _)| depth < best) {
                    nearest = Some((
                        depth,
                        slant.map_or(head_on, |normal| normal.normalize() * normal.dot(head_on).signum()),
                    ));
                }
            }
        }
        nearest
    }

    /// Whether it reaches into the box between two corners.
    pub fn overlaps(&self, min: DVec2, max: DVec2) -> bool {
        let reach = |way| self.front(0, way, (min.y, max.y)).map(|(depth, _)| depth * way);
        reach(1.0).zip(reach(-1.0)).is_some_and(|(left, right)| left < max.x && right > min.x)
    }

    /// Summed over the edges of a polygon, this is how often it winds around a point: 0 if the point is outside.
    pub fn winding(&self, point: DVec2) -> i32 {
        let [from, to, ..] = self.points;
        let way = i32::from(to.y > point.y) - i32::from(from.y > point.y);
        if self.is_rim && (to - from).perp_dot(point - from) * f64::from(way) > 0.0 { way } else { 0 }
    }

    /// The part of `step` after which a ray from `start` first crosses an edge, and the normal that faces the ray.
    pub fn ray(&self, start: DVec2, step: DVec2) -> Option<(f64, DVec2)> {
        let crossings = self.edges().filter_map(|(from, to)| {
            let (edge, offset) = (to - from, from - start);
            let parts = dvec2(offset.perp_dot(edge), offset.perp_dot(step)) / step.perp_dot(edge);
            let is_crossed = parts.cmpge(DVec2::ZERO).all() && parts.cmple(DVec2::ONE).all();
            is_crossed.then(|| (parts.x, edge.perp().normalize() * -edge.perp().dot(step).signum()))
        });
        crossings.min_by(|a, b| a.0.total_cmp(&b.0))
    }
}

fn is_convex(points: &[Vec2]) -> bool {
    let point = |index: usize| points[index % points.len()];
    let turns =
        || (0..points.len()).map(|at| (point(at + 1) - point(at)).perp_dot(point(at + 2) - point(at + 1)));
    turns().all(|turn| turn >= 0.0) || turns().all(|turn| turn <= 0.0)
}

/// A box with its corners cut as closely as fits around an ellipse of size `round`.
fn octagon(area: Rect, round: Vec2) -> [Vec2; 8] {
    let cut = round * (1.0 - std::f32::consts::FRAC_1_SQRT_2);
    let [wide, tall] = [Vec2::Y, Vec2::X].map(|axis| area.grown(-cut * axis).corners());
    [wide[0], tall[0], tall[1], wide[1], wide[2], tall[2], tall[3], wide[3]]
}
