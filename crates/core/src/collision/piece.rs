//! Convex pieces: the one shape that all solids come down to. They are worked on in `f64`, so that what is flush stays flush
//! far from the origin.

use glam::DVec2;

use crate::base::{Rect, Vec2};
use crate::map::{Object, Shape};

const MOST_POINTS: usize = 8;

/// Pixels by which the box around a piece has to miss something for its edges not to be looked at. It is far more than
/// their rounding, and far less than a skin.
const CLEAR_GAP: f64 = 1e-5;

/// The thinnest skin, in pixels.
const LEAST_SKIN: f64 = 1.0 / 1024.0;
/// A distance from the origin over its skin: 2²¹, which makes a skin two to four roundings of an `f32`.
const DISTANCE_PER_SKIN: f32 = 2_097_152.0;

/// Pixels from the origin within which bodies move exactly. Beyond it, an `f32` holds no fraction of a pixel.
pub(super) const FARTHEST: f32 = 8_388_608.0;
/// The thickest skin, in pixels. It is still two roundings of a position at [`FARTHEST`]. A thicker one would be a large
/// part of a small body, which would then stick.
const MOST_SKIN: f64 = 0.5;

/// The overlap, in pixels, under which two shapes in this area only touch.
pub(super) fn skin(area: Rect) -> f64 {
    let distance = area.min.abs().max(area.max().abs()).max_element();
    let skin = f64::from(distance / DISTANCE_PER_SKIN).max(LEAST_SKIN);
    skin.min(MOST_SKIN)
}

/// A convex polygon, or a single edge.
#[derive(Clone, Copy)]
pub(super) struct Piece {
    points: [Vec2; MOST_POINTS],
    count: u8,
    /// The corners of the box around it.
    min: Vec2,
    max: Vec2,
    /// Whether it is all of that box.
    is_box: bool,
    /// If it is an edge of a polygon, whether that runs clockwise on screen.
    rim_is_clockwise: Option<bool>,
}

#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub from: DVec2,
    pub to: DVec2,
}

/// A strip of the world: all between two coordinates of one axis.
#[derive(Clone, Copy)]
pub(super) struct Band {
    pub low: f64,
    pub high: f64,
}

/// Where something that moves along an axis first meets a piece.
#[derive(Clone, Copy)]
pub(super) struct Front {
    /// The coordinate, times the way of the move (1 or −1), so that less is sooner.
    pub depth: f64,
    /// The edge that is met at its slant, or `None` if the piece is met head on.
    pub slant: Option<Edge>,
}

/// Which side of a piece's edges is outside it.
#[derive(Clone, Copy)]
pub(super) enum Sidedness {
    /// It has an inside, and its corners run this way round on screen.
    Convex { is_clockwise: bool },
    /// It is one edge of a polygon, with this normal.
    Rim { outwards: DVec2 },
    /// It has no inside.
    Line,
}

impl Piece {
    /// From at most eight points.
    pub fn new(points: impl IntoIterator<Item = Vec2>) -> Self {
        let mut piece = Self {
            points: [Vec2::ZERO; _],
            count: 0,
            min: Vec2::INFINITY,
            max: Vec2::NEG_INFINITY,
            is_box: false,
            rim_is_clockwise: None,
        };
        for (slot, point) in piece.points.iter_mut().zip(points) {
            *slot = point;
            piece.count += 1;
            piece.min = piece.min.min(point);
            piece.max = piece.max.max(point);
        }
        let [a, b, c, d, ..] = piece.points;
        piece.is_box =
            piece.count == 4 && b == c.with_y(a.y) && d == c.with_x(a.x) && a.is_finite() && c.is_finite();
        piece
    }

    /// Plainly `Piece::new(area.corners())`, but its front is found without a look at its edges.
    #[inline]
    pub fn of_box(area: Rect) -> Self {
        let [a, b, c, d] = area.corners();
        let points = [a, b, c, d, Vec2::ZERO, Vec2::ZERO, Vec2::ZERO, Vec2::ZERO];
        Self {
            points,
            count: 4,
            min: a.min(c),
            max: a.max(c),
            is_box: a.is_finite() && c.is_finite(),
            rim_is_clockwise: None,
        }
    }

    /// Whether the box around it is clear of an area.
    #[inline]
    pub fn is_apart_from(&self, area: Rect) -> bool {
        (self.max.cmplt(area.min) | self.min.cmpgt(area.max())).any()
    }

    /// The pieces of an object, with each point moved by `place`. A concave outline is just its edges.
    pub fn of_object(object: &Object, place: impl Fn(Vec2) -> Vec2, mut visit: impl FnMut(&Self)) {
        let turn = if object.rotation == 0.0 { Vec2::X } else { Vec2::from_angle(object.rotation) };
        let placed = |from_anchor: Vec2| place(object.position + turn.rotate(from_anchor));
        let area = object.upright().moved(-object.position);
        match &object.shape {
            Shape::Polygon(points) if points.len() <= MOST_POINTS && is_convex(points) => {
                visit(&Self::new(points.iter().copied().map(placed)));
            }
            Shape::Polygon(points) => {
                // A tile that is flipped mirrors its shapes. The triangle is large, so that rounding cannot flatten it.
                let is_mirrored =
                    twice_area(&[Vec2::ZERO, Vec2::X, Vec2::Y].map(|corner| placed(corner * 256.0))) < 0.0;
                let rim_is_clockwise = Some((twice_area(points) > 0.0) != is_mirrored);
                for (index, &from) in points.iter().enumerate() {
                    let to = points[(index + 1) % points.len()];
                    visit(&Self { rim_is_clockwise, ..Self::new([from, to].map(placed)) });
                }
            }
            Shape::Polyline(points) => {
                for ends in points.windows(2) {
                    visit(&Self::new(ends.iter().copied().map(placed)));
                }
            }
            _ if area.size.min_element() <= 0.0 => {}
            Shape::Ellipse => visit(&Self::new(octagon(area, area.size).map(placed))),
            Shape::Capsule => {
                let round_end = Vec2::splat(area.size.min_element());
                visit(&Self::new(octagon(area, round_end).map(placed)));
            }
            Shape::Rectangle | Shape::Tile(_) => visit(&Self::new(area.corners().map(placed))),
            Shape::Point | Shape::Text(_) => {}
        }
    }

    /// The upright box that it is, if it is one.
    pub fn as_box(&self) -> Option<Rect> {
        self.is_box.then(|| Rect::between(self.min, self.max))
    }

    pub fn with_corners(&self, visit: impl FnOnce(&mut [Vec2])) {
        let mut points = self.points;
        visit(&mut points[..self.count.into()]);
    }

    pub fn edges(&self) -> impl Iterator<Item = Edge> {
        let points = &self.points[..self.count.into()];
        let after = |index: usize| *points.get(index + 1).unwrap_or(&points[0]);
        (0..points.len())
            .map(move |index| Edge { from: points[index].as_dvec2(), to: after(index).as_dvec2() })
    }

    /// Its front to a move along `axis`, whose `way` is 1 or −1, within a band of the other axis.
    #[inline(always)]
    pub fn front(&self, axis: usize, way: f64, band: Band) -> Option<Front> {
        // The edges give the same for a box, but slowly, and most pieces are boxes.
        if !self.is_box {
            return if axis == 0 {
                self.front_of_edges::<0>(way, band)
            } else {
                self.front_of_edges::<1>(way, band)
            };
        }
        let is_in_band =
            f64::from(self.max[1 - axis]) >= band.low && f64::from(self.min[1 - axis]) <= band.high;
        let side = if way > 0.0 { self.min[axis] } else { self.max[axis] };
        is_in_band.then(|| Front { depth: f64::from(side) * way, slant: None })
    }

    /// The box around it, as its least and its greatest corner.
    #[inline(always)]
    pub fn extent(&self) -> [DVec2; 2] {
        [self.min.as_dvec2(), self.max.as_dvec2()]
    }

    #[inline(never)]
    fn front_of_edges<const AXIS: usize>(&self, way: f64, band: Band) -> Option<Front> {
        // With the axis a constant, the coordinates stay in registers.
        let axis = AXIS;
        let across = 1 - axis;
        let mut nearest: Option<Front> = None;
        for edge in self.edges() {
            let Edge { from, to } = edge;
            if !band.is_reached_by(from[across], to[across]) {
                continue;
            }
            let along = to - from;
            for end in [from, to] {
                // A corner inside the band is met head on; an edge that leaves the band is met at its slant.
                let cut = band.nearest_to(end[across]);
                let is_corner = cut == end[across];
                let depth = if is_corner {
                    end[axis] * way
                } else {
                    (end[axis] + along[axis] * (cut - end[across]) / along[across]) * way
                };
                if nearest.is_none_or(|nearest| depth < nearest.depth) {
                    nearest = Some(Front { depth, slant: (!is_corner).then_some(edge) });
                }
            }
        }
        nearest
    }

    /// Whether the box around it is so far from the box between two corners that its edges need no look.
    #[inline(always)]
    pub fn is_clear_of(&self, min: DVec2, max: DVec2) -> bool {
        let [least, greatest] = self.extent();
        (greatest.cmplt(min - CLEAR_GAP) | least.cmpgt(max + CLEAR_GAP)).any()
    }

    /// Whether it reaches into the box between two corners.
    #[inline]
    pub fn overlaps(&self, min: DVec2, max: DVec2) -> bool {
        if self.is_clear_of(min, max) {
            return false;
        }
        let rows = Band { low: min.y, high: max.y };
        let Some(left) = self.front(0, 1.0, rows) else { return false };
        let Some(right) = self.front(0, -1.0, rows) else { return false };
        left.depth < max.x && -right.depth > min.x
    }

    /// Whether it reaches into an area by more than this many skins.
    pub fn reaches_into(&self, area: Rect, skins: f64) -> bool {
        // Shrinking stops at the middle of a tiny area, or a wall that it lies across would be missed.
        let most_depth = (area.size.as_dvec2() * 0.5).max(DVec2::splat(skin(area)));
        let depth = most_depth.min(DVec2::splat(skins * skin(area)));
        self.overlaps(area.min.as_dvec2() + depth, area.max().as_dvec2() - depth)
    }

    /// Summed over the edges of a polygon, this is how often it winds around a point: 0 if the point is outside.
    pub fn winding(&self, point: DVec2) -> i32 {
        let [from, to] = [self.points[0], self.points[1]].map(|point| point.as_dvec2());
        // 1 if the edge goes down past the point's height, −1 if up past it, and else 0.
        let way = i32::from(to.y > point.y) - i32::from(from.y > point.y);
        let passes_on_the_right = (to - from).perp_dot(point - from) * f64::from(way) > 0.0;
        if self.rim_is_clockwise.is_some() && passes_on_the_right { way } else { 0 }
    }

    pub fn sidedness(&self) -> Sidedness {
        if let Some(is_clockwise) = self.rim_is_clockwise {
            let outwards = self.edges().next().and_then(|edge| edge.outwards(is_clockwise));
            return outwards.map_or(Sidedness::Line, |outwards| Sidedness::Rim { outwards });
        }
        let area = twice_area(&self.points[..self.count.into()]);
        if area == 0.0 { Sidedness::Line } else { Sidedness::Convex { is_clockwise: area > 0.0 } }
    }
}

// `min` and `max` would be plainer, but they take several instructions each to look out for NaN.
impl Band {
    /// Whether any of the stretch between two coordinates is in it.
    #[inline(always)]
    fn is_reached_by(self, a: f64, b: f64) -> bool {
        ((a >= self.low) | (b >= self.low)) & ((a <= self.high) | (b <= self.high))
    }

    #[inline(always)]
    fn nearest_to(self, coordinate: f64) -> f64 {
        let raised = if coordinate > self.low { coordinate } else { self.low };
        if raised < self.high { raised } else { self.high }
    }
}

impl Edge {
    /// Of its two normals, the one on the side that `direction` points to.
    pub fn normal_towards(self, direction: DVec2) -> DVec2 {
        let across = (self.to - self.from).perp();
        // The same bits as `normalize`, which makes a library call for the square root.
        across * across.length_squared().sqrt().recip() * across.dot(direction).signum()
    }

    /// The normal that points out of an outline which runs this way round; `None` if the edge has no length.
    pub fn outwards(self, is_clockwise: bool) -> Option<DVec2> {
        let to_the_right = (self.to - self.from).perp().try_normalize()?;
        Some(if is_clockwise { -to_the_right } else { to_the_right })
    }
}

/// Twice the area inside an outline. It is negative if the outline runs anticlockwise on screen.
fn twice_area(points: &[Vec2]) -> f64 {
    let Some(first) = points.first() else { return 0.0 };
    let from_first = |point: Vec2| point.as_dvec2() - first.as_dvec2();
    points.windows(2).map(|ends| from_first(ends[0]).perp_dot(from_first(ends[1]))).sum()
}

/// Whether an outline turns the same way at every corner.
fn is_convex(points: &[Vec2]) -> bool {
    let point = |index: usize| points[index % points.len()];
    let turn = |at: usize| (point(at + 1) - point(at)).perp_dot(point(at + 2) - point(at + 1));
    (0..points.len()).all(|at| turn(at) >= 0.0) || (0..points.len()).all(|at| turn(at) <= 0.0)
}

/// A box with its corners cut as closely as fits around an ellipse of size `round`.
fn octagon(area: Rect, round: Vec2) -> [Vec2; 8] {
    let cut = round * (1.0 - std::f32::consts::FRAC_1_SQRT_2);
    let wide = area.grown(-cut * Vec2::Y).corners();
    let tall = area.grown(-cut * Vec2::X).corners();
    [wide[0], tall[0], tall[1], wide[1], wide[2], tall[2], tall[3], wide[3]]
}
