//! Circles, arcs and polygons. Each row of one is worked out here, in pixels from the figure's position.

use std::f32::consts::TAU;
use std::ops::Range;

use super::region::{Region, pixels_in};
use super::runs::Runs;
use crate::base::{Color, Position, Rect, Vec2};
use crate::draw::{Cache, Canvas};

/// Up to this many pixels wide, an outline has square corners, since a round one would leave out the corner's pixel.
const THIN: f32 = 2.0;

/// How a shape is drawn. A [`Color`] serves as a paint that fills.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paint {
    color: Color,
    /// In pixels; `None` fills.
    outline_width: Option<f32>,
}

impl Paint {
    /// Only an outline, this many pixels wide, and never thinner than one pixel of the canvas.
    pub fn outline(color: Color, width: f32) -> Self {
        Self { color, outline_width: Some(width) }
    }
}

impl From<Color> for Paint {
    fn from(color: Color) -> Self {
        Self { color, outline_width: None }
    }
}

#[derive(Debug, Default)]
struct Scratch {
    row: Row,
    runs: Runs,
}

impl Cache for Scratch {}

/// One row of a figure.
#[derive(Debug, Default)]
struct Row {
    /// The height of its pixels' centres.
    y: f32,
    /// The pixels that can be seen.
    limits: Range<i32>,
    spans: Vec<Range<i32>>,
    /// Where a polygon's edges cross it.
    crossings: Vec<f32>,
}

impl Canvas<'_> {
    /// Draws a circle around a point or a [`Position`]. An outline lies inside the radius.
    ///
    /// ```
    /// # use lutin_core::{*, effects::*};
    /// let picture = lutin_soft::bake(uvec2(32, 32), |canvas| {
    ///     canvas.circle(vec2(16.0, 16.0), 8.0, Color::BLACK);
    ///     canvas.circle(vec2(16.0, 16.0), 12.0, Paint::outline(Color::WHITE, 1.0));
    /// })?;
    /// assert_eq!(picture.pixel(ivec2(4, 16)), Some(Color::WHITE));
    /// # Ok::<(), render::RenderError>(())
    /// ```
    pub fn circle(&mut self, center: impl Into<Position>, radius: f32, paint: impl Into<Paint>) {
        self.arc(center, radius, 0.0..TAU, paint);
    }

    /// Draws the part of a [`circle`](Self::circle) between two angles, in radians clockwise from the right: a slice of
    /// pie, or with an outline only the curve.
    pub fn arc(
        &mut self,
        center: impl Into<Position>,
        radius: f32,
        angles: Range<f32>,
        paint: impl Into<Paint>,
    ) {
        let paint = paint.into();
        let sweep = (angles.end - angles.start).abs();
        if !self.accepts_length(radius, "a circle's radius") || !self.accepts_length(sweep, "an arc's angles")
        {
            return;
        }
        if sweep == 0.0 || !self.accepts_paint(paint) {
            return;
        }
        let outer = radius * self.pen.zoom;
        let inner = self.outline_width(paint).map_or(0.0, |width| outer - width);
        let sector = (sweep < TAU).then(|| Region::sector(angles.start.min(angles.end), sweep));
        self.figure(center.into(), -outer..outer, paint.color, |row| {
            let outside = half_chord(outer, row.y);
            let inside = half_chord(inner, row.y);
            for side in [-outside..-inside, inside..outside] {
                let Some(wedges) = &sector else {
                    row.add(side);
                    continue;
                };
                for wedge in wedges {
                    let kept = wedge.across(row.y);
                    row.add(side.start.max(kept.start)..side.end.min(kept.end));
                }
            }
        });
    }

    /// Draws a polygon, which may be concave, with its corners given from a point, a [`Position`] or a body. An outline
    /// is centred on its edges. Where it crosses itself, what is enclosed twice is not filled.
    pub fn polygon(&mut self, corners: &[Vec2], at: impl Into<Position>, paint: impl Into<Paint>) {
        let paint = paint.into();
        if corners.iter().any(|corner| !corner.is_finite()) {
            return self.warn("a polygon's corners must not be NaN or infinite");
        }
        if !self.accepts_paint(paint) {
            return;
        }
        let zoom = self.pen.zoom;
        let width = self.outline_width(paint);
        let bounds = Rect::around(corners.iter().map(|&corner| corner * zoom));
        let reach = bounds.grown(Vec2::splat(width.unwrap_or(0.0)));
        self.figure(at.into(), reach.min.y..reach.max().y, paint.color, |row| {
            let ends = corners.iter().cycle().skip(1);
            let edges = corners.iter().zip(ends).map(|(&from, &to)| [from * zoom, to * zoom]);
            match width {
                Some(width) => edges.for_each(|edge| row.add_line(edge, width)),
                None => row.add_inside(edges),
            }
        });
    }

    fn accepts_paint(&mut self, paint: Paint) -> bool {
        paint.outline_width.is_none_or(|width| self.accepts_length(width, "an outline's width"))
    }

    /// In pixels of the canvas.
    fn outline_width(&self, paint: Paint) -> Option<f32> {
        paint.outline_width.map(|width| (width * self.pen.zoom).max(1.0))
    }

    /// Draws what `trace` adds to each row that can be seen. No pixel is drawn twice, so translucent figures are even.
    fn figure(&mut self, at: Position, heights: Range<f32>, color: Color, mut trace: impl FnMut(&mut Row)) {
        let at = self.point(at);
        let foot = at.y + heights.end;
        self.leave_unseen(foot);
        let seen = self.pen.clip.moved(-at).round_out();
        let rows = pixels_in(heights, &(seen.min.y..seen.max().y));

        let Scratch { mut row, mut runs } = std::mem::take(self.list.caches.get());
        row.limits = seen.min.x..seen.max().x;
        for y in rows.clone() {
            row.y = y as f32 + 0.5;
            row.spans.clear();
            trace(&mut row);
            row.join_spans();
            runs.add_row(y, &row.spans, |area| self.fill(area.as_rect().moved(at), color, foot));
        }
        runs.add_row(rows.end, &[], |area| self.fill(area.as_rect().moved(at), color, foot));
        *self.list.caches.get() = Scratch { row, runs };
    }
}

impl Row {
    fn add(&mut self, range: Range<f32>) {
        let span = pixels_in(range, &self.limits);
        if !span.is_empty() {
            self.spans.push(span);
        }
    }

    fn add_inside(&mut self, edges: impl Iterator<Item = [Vec2; 2]>) {
        self.crossings.clear();
        for [from, to] in edges {
            // From the top down whichever way the edge runs, so that polygons that share it agree on it.
            let [top, bottom] = if from.y < to.y { [from, to] } else { [to, from] };
            if (top.y..bottom.y).contains(&self.y) {
                self.crossings.push(top.x + (bottom.x - top.x) * (self.y - top.y) / (bottom.y - top.y));
            }
        }
        self.crossings.sort_unstable_by(f32::total_cmp);
        for pair in 0..self.crossings.len() / 2 {
            self.add(self.crossings[2 * pair]..self.crossings[2 * pair + 1]);
        }
    }

    fn add_line(&mut self, [from, to]: [Vec2; 2], width: f32) {
        let is_near = self.y > from.y.min(to.y) - width && self.y < from.y.max(to.y) + width;
        if !is_near {
            return;
        }
        let half = width * 0.5;
        let along = (to - from).try_normalize().unwrap_or(Vec2::X);
        let side = along.perp();
        let overshoot = if width <= THIN { along * half } else { Vec2::ZERO };
        let between_ends = Region::PLANE.cut(from - overshoot, along).cut(to + overshoot, -along);
        let line = between_ends.cut(from - side * half, side).cut(from + side * half, -side);
        self.add(line.across(self.y));
        if width > THIN {
            let joint = half_chord(half, self.y - from.y);
            self.add(from.x - joint..from.x + joint);
        }
    }

    /// Sorts the spans, and makes one of any that touch.
    fn join_spans(&mut self) {
        self.spans.sort_unstable_by_key(|span| span.start);
        self.spans.dedup_by(|next, kept| {
            let touches = next.start <= kept.end;
            if touches {
                kept.end = kept.end.max(next.end);
            }
            touches
        });
    }
}

/// Half the width of a circle at a height from its centre, or 0 outside it.
pub(crate) fn half_chord(radius: f32, y: f32) -> f32 {
    if y.abs() < radius { ((radius - y) * (radius + y)).sqrt() } else { 0.0 }
}
