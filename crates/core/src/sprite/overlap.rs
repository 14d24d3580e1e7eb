//! Whether two sprites share a pixel.
//!
//! The plain way asks both sprites about every pixel of the box that they share. Its cost grows with the square of
//! their scale, so a very large box is searched by texels instead: wherever a texel of one sprite lies on a texel of
//! the other, only the pixels in the middle of that patch are asked about. That cost depends on the frames alone.

use glam::{DAffine2, DMat2, DVec2, dvec2};

use super::look::Placement;
use crate::base::{Flip, IRect, Position, Rect, Vec2, ivec2, snap};
use crate::sprite::{Frame, Sprite};

/// A shared box of up to this many pixels is always searched pixel by pixel.
const MOST_PIXELS_SCANNED: u64 = 2048 * 2048;
/// A shared box is also searched pixel by pixel if it has at most this many pixels for each texel of the larger frame.
/// Going by texels would save nothing there.
const PIXELS_SCANNED_PER_TEXEL: u64 = 32;

impl Sprite {
    /// Whether two sprites, drawn at these positions, share a pixel that both show. Flips, scale and rotation count.
    ///
    /// It answers at any scale. Between turned sprites that are magnified to thousands of pixels, an overlap thinner
    /// than two pixels may go unseen. A sprite whose position, scale or rotation is NaN or infinite overlaps nothing.
    pub fn overlaps(&self, at: impl Into<Position>, other: &Self, other_at: impl Into<Position>) -> bool {
        let position = snap(at.into().get());
        let other_position = snap(other_at.into().get());
        let shared = self.bounds(position).round_out().intersection(other.bounds(other_position).round_out());
        if shared.is_empty() {
            return false;
        }
        let Some(first) = Silhouette::new(self, position) else { return false };
        let Some(second) = Silhouette::new(other, other_position) else { return false };

        let texels = first.texels().count().max(second.texels().count());
        if shared.count() <= MOST_PIXELS_SCANNED.max(texels * PIXELS_SCANNED_PER_TEXEL) {
            overlap_by_pixels(&first, &second, shared)
        } else {
            overlap_by_texels(&first, &second)
        }
    }
}

/// Where a sprite shows in the world.
struct Silhouette<'a> {
    frame: &'a Frame,
    position: Vec2,
    /// What the frame covers before it turns, in pixels from the position.
    area: Rect,
    /// What it turns about, in pixels from the position.
    axle: Vec2,
    /// The unit vector that undoes its rotation.
    turn_back: Vec2,
    flip: Flip,
}

impl<'a> Silhouette<'a> {
    /// `None` if the sprite shows nowhere.
    fn new(sprite: &'a Sprite, position: Vec2) -> Option<Self> {
        let frame = sprite.frame()?;
        let Placement { mut area, axle } = sprite.look().place(frame, frame.bounds());
        if sprite.rotation == 0.0 {
            area = Rect::between(snap(area.min), snap(area.max()));
        }
        let is_finite = position.is_finite() && area.max().is_finite() && sprite.rotation.is_finite();
        if !is_finite || area.size.min_element() <= 0.0 {
            return None;
        }
        let turn_back = Vec2::from_angle(-sprite.rotation);
        Some(Self { frame, position, area, axle, turn_back, flip: sprite.look().total_flip() })
    }

    /// Whether it shows at a point of the world.
    fn shows_at(&self, point: Vec2) -> bool {
        let upright = self.axle + self.turn_back.rotate(point - self.position - self.axle);
        if !self.area.contains(upright) {
            return false;
        }
        let mirrors = Flip { diagonal: false, ..self.flip };
        let unmirrored = mirrors.point(upright - self.area.min, self.area.size);
        let texel = self.flip.size(unmirrored) * self.frame.size().as_vec2() / self.flip.size(self.area.size);
        self.frame.pixel(texel.floor().as_ivec2()).a > 0
    }

    /// From the world to the frame's texels: the steps of `shows_at` as one transform.
    fn world_to_texels(&self) -> DAffine2 {
        let axle = self.axle.as_dvec2();
        let size = self.area.size.as_dvec2();
        let turn_back = self.turn_back.as_dvec2();

        let from_axle = DAffine2::from_translation(-self.position.as_dvec2() - axle);
        let upright = DAffine2::from_mat2(DMat2::from_cols(turn_back, turn_back.perp())) * from_axle;
        let mut in_area = DAffine2::from_translation(axle - self.area.min.as_dvec2()) * upright;
        if self.flip.x {
            in_area = DAffine2::from_cols(DVec2::NEG_X, DVec2::Y, dvec2(size.x, 0.0)) * in_area;
        }
        if self.flip.y {
            in_area = DAffine2::from_cols(DVec2::X, DVec2::NEG_Y, dvec2(0.0, size.y)) * in_area;
        }
        if self.flip.diagonal {
            in_area = DAffine2::from_cols(DVec2::Y, DVec2::X, DVec2::ZERO) * in_area;
        }
        let texels_per_pixel = self.frame.size().as_dvec2() / self.flip.size(self.area.size).as_dvec2();
        DAffine2::from_scale(texels_per_pixel) * in_area
    }

    /// The texels of the untrimmed frame that may show.
    fn texels(&self) -> IRect {
        let content = IRect { min: self.frame.offset, size: self.frame.source.size };
        content.intersection(IRect::from_size(self.frame.size()))
    }

    /// Square pixels that one texel covers.
    fn texel_area(&self) -> f64 {
        (self.area.size.as_dvec2() / self.frame.size().as_dvec2()).element_product()
    }
}

fn overlap_by_pixels(first: &Silhouette, second: &Silhouette, shared: IRect) -> bool {
    let mut centers = shared.points().map(|pixel| pixel.as_vec2() + 0.5);
    centers.any(|center| first.shows_at(center) && second.shows_at(center))
}

fn overlap_by_texels(first: &Silhouette, second: &Silhouette) -> bool {
    // Cutting small texels by the edges of large ones keeps their precision, however unlike the two scales are.
    if first.texel_area() > second.texel_area() {
        return overlap_by_texels(second, first);
    }
    let to_first = first.world_to_texels();
    let to_second = second.world_to_texels();
    let from_first = to_first.inverse();

    let in_reach = Patch::of_texels(second.texels(), &to_second.inverse()).texels_under(&to_first);
    for texel in in_reach.intersection(first.texels()).points() {
        if first.frame.pixel(texel).a == 0 {
            continue;
        }
        let patch = Patch::of_texels(IRect::new(texel.x, texel.y, 1, 1), &from_first);
        if overlap_in(&patch, first, second, &to_second) {
            return true;
        }
    }
    false
}

/// Cuts a patch into the texels of `second`, and asks about each piece that shows.
fn overlap_in(patch: &Patch, first: &Silhouette, second: &Silhouette, to_second: &DAffine2) -> bool {
    let rows = patch.texels_under(to_second).intersection(second.texels());
    for row in rows.min.y..rows.max().y {
        let strip = patch.within(to_second, Y, row);
        let columns = strip.texels_under(to_second).intersection(second.texels());
        for column in columns.min.x..columns.max().x {
            let shows = second.frame.pixel(ivec2(column, row)).a > 0;
            if shows && both_show_at_middle(&strip.within(to_second, X, column), first, second) {
                return true;
            }
        }
    }
    false
}

/// Whether both show on one of the four pixels around the middle of a patch.
fn both_show_at_middle(patch: &Patch, first: &Silhouette, second: &Silhouette) -> bool {
    let Some(middle) = patch.middle() else { return false };
    let top_left_center = (middle - 0.5).floor().as_vec2() + 0.5;
    let centers = Rect { min: top_left_center, size: Vec2::ONE }.corners();
    centers.into_iter().any(|center| first.shows_at(center) && second.shows_at(center))
}

const X: usize = 0;
const Y: usize = 1;

/// A convex piece of the world. It may be empty.
struct Patch {
    /// In order round its outline, in pixels.
    corners: Vec<DVec2>,
}

impl Patch {
    fn of_texels(texels: IRect, to_world: &DAffine2) -> Self {
        let min = texels.min.as_dvec2();
        let max = texels.max().as_dvec2();
        let corners = [min, dvec2(max.x, min.y), max, dvec2(min.x, max.y)];
        Self { corners: corners.map(|corner| to_world.transform_point2(corner)).into() }
    }

    fn middle(&self) -> Option<DVec2> {
        if self.corners.is_empty() {
            return None;
        }
        Some(self.corners.iter().sum::<DVec2>() / self.corners.len() as f64)
    }

    /// The box of texels that it touches, if only with an edge.
    fn texels_under(&self, to_texels: &DAffine2) -> IRect {
        let mut min = DVec2::INFINITY;
        let mut max = DVec2::NEG_INFINITY;
        for &corner in &self.corners {
            let texel = to_texels.transform_point2(corner);
            min = min.min(texel);
            max = max.max(texel);
        }
        IRect::from_edges((min.ceil() - 1.0).as_ivec2(), (max.floor() + 1.0).as_ivec2())
    }

    /// Its part in one column (on the axis `X`) or row (on `Y`) of texels.
    fn within(&self, to_texels: &DAffine2, axis: usize, line: i32) -> Self {
        let past_start = |point: DVec2| to_texels.transform_point2(point)[axis] - f64::from(line);
        self.cut(past_start).cut(|point| 1.0 - past_start(point))
    }

    /// Its part on one side of a straight line: where `depth` is not negative.
    fn cut(&self, depth: impl Fn(DVec2) -> f64) -> Self {
        let mut corners = Vec::with_capacity(self.corners.len() + 1);
        for (index, &from) in self.corners.iter().enumerate() {
            let to = self.corners[(index + 1) % self.corners.len()];
            let from_depth = depth(from);
            let to_depth = depth(to);
            if from_depth >= 0.0 {
                corners.push(from);
            }
            if (from_depth >= 0.0) != (to_depth >= 0.0) {
                corners.push(from + (to - from) * (from_depth / (from_depth - to_depth)));
            }
        }
        Self { corners }
    }
}
