//! Cutting a figure into rectangles of whole pixels. Each row is worked out in pixels from the figure's position.

use std::ops::Range;

use super::recorded::{Figure, Polygon, Round, Shape, edges, has_round_joints};
use super::region::{Region, pixels_in};
use super::runs::Runs;
use crate::base::{IRect, Rect, Vec2};

/// Keeps its memory from one figure to the next.
#[derive(Debug, Default)]
pub(crate) struct Cutter {
    tracer: Tracer,
    /// The ends of a filled polygon's edges, with the top one first.
    edges: Vec<[Vec2; 2]>,
    strokes: Vec<Stroke>,
}

#[derive(Debug, Default)]
struct Tracer {
    row: Row,
    runs: Runs,
    areas: Vec<Rect>,
}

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

/// One edge of an outline, with the joint at its start.
#[derive(Debug)]
struct Stroke {
    /// It is in no row beyond these.
    heights: Range<f32>,
    line: Region,
    start: Vec2,
    /// 0 if it has none.
    joint_radius: f32,
}

impl Cutter {
    /// The rectangles of the canvas that a figure covers within its clip. No two share a pixel, so translucent figures are
    /// even. `all_corners` are the picture's.
    pub fn cut(&mut self, figure: &Figure, all_corners: &[Vec2]) -> &[Rect] {
        match &figure.shape {
            Shape::Round(round) => self.cut_round(figure, round),
            Shape::Polygon(Polygon { corners, outline_width: None }) => {
                self.cut_polygon(figure, &all_corners[corners.clone()]);
            }
            Shape::Polygon(Polygon { corners, outline_width: Some(width) }) => {
                self.cut_outline(figure, &all_corners[corners.clone()], *width);
            }
        }
        self.areas()
    }

    /// Those of the figure that was cut last.
    pub fn areas(&self) -> &[Rect] {
        &self.tracer.areas
    }

    fn cut_round(&mut self, figure: &Figure, &Round { outer, inner, sector }: &Round) {
        let Some(sector) = sector else {
            return self.tracer.trace(figure, |row| sides_of_ring(outer, inner, row.y, |side| row.add(side)));
        };
        let wedges = Region::sector(sector.start, sector.sweep);
        self.tracer.trace(figure, |row| {
            let in_wedges = wedges.each_ref().map(|wedge| wedge.across(row.y));
            sides_of_ring(outer, inner, row.y, |side| {
                for kept in in_wedges.iter().filter(|kept| !kept.is_empty()) {
                    row.add(side.start.max(kept.start)..side.end.min(kept.end));
                }
            });
        });
    }

    fn cut_polygon(&mut self, figure: &Figure, corners: &[Vec2]) {
        self.edges.clear();
        // From the top down whichever way an edge runs, so that polygons that share it agree on it.
        self.edges
            .extend(edges(corners).map(|[from, to]| if from.y < to.y { [from, to] } else { [to, from] }));
        self.tracer.trace(figure, |row| row.add_inside(&self.edges));
    }

    fn cut_outline(&mut self, figure: &Figure, corners: &[Vec2], width: f32) {
        self.strokes.clear();
        self.strokes.extend(edges(corners).map(|edge| Stroke::new(edge, width)));
        self.tracer.trace(figure, |row| self.strokes.iter().for_each(|stroke| row.add_stroke(stroke)));
    }
}

impl Tracer {
    /// Makes rectangles of what `add_spans` adds to each row that can be seen.
    #[inline]
    fn trace(&mut self, figure: &Figure, mut add_spans: impl FnMut(&mut Row)) {
        let Self { row, runs, areas } = self;
        let seen = figure.seen();
        let rows = pixels_in(figure.heights(), &(seen.min.y..seen.max().y));
        let (clip_min, clip_max) = (figure.clip.min, figure.clip.max());
        areas.clear();
        let mut add_area = |pixels: IRect| {
            // In a finer output, the clip may cut through a pixel.
            let whole = pixels.as_rect().moved(figure.at);
            let min = whole.min.max(clip_min);
            let size = whole.max().min(clip_max) - min;
            if size.x > 0.0 && size.y > 0.0 {
                areas.push(Rect { min, size });
            }
        };
        row.limits = seen.min.x..seen.max().x;
        for y in rows.clone() {
            row.y = y as f32 + 0.5;
            row.spans.clear();
            add_spans(row);
            row.join_spans();
            runs.add_row(y, &row.spans, &mut add_area);
        }
        runs.add_row(rows.end, &[], &mut add_area);
    }
}

impl Stroke {
    fn new([from, to]: [Vec2; 2], width: f32) -> Self {
        let half = width * 0.5;
        let along = (to - from).try_normalize().unwrap_or(Vec2::X);
        let side = along.perp();
        let (overshoot, joint_radius) =
            if has_round_joints(width) { (Vec2::ZERO, half) } else { (along * half, 0.0) };
        let between_ends = Region::PLANE.cut(from - overshoot, along).cut(to + overshoot, -along);
        Self {
            heights: from.y.min(to.y) - width..from.y.max(to.y) + width,
            line: between_ends.cut(from - side * half, side).cut(from + side * half, -side),
            start: from,
            joint_radius,
        }
    }
}

impl Row {
    #[inline]
    fn add(&mut self, range: Range<f32>) {
        let span = pixels_in(range, &self.limits);
        if !span.is_empty() {
            self.spans.push(span);
        }
    }

    #[inline]
    fn add_inside(&mut self, edges: &[[Vec2; 2]]) {
        self.crossings.clear();
        for [top, bottom] in edges {
            if (top.y..bottom.y).contains(&self.y) {
                self.crossings.push(top.x + (bottom.x - top.x) * (self.y - top.y) / (bottom.y - top.y));
            }
        }
        match self.crossings[..] {
            // Each row of a convex polygon, which needs no sort.
            [left, right] if left <= right => return self.add(left..right),
            [right, left] if left < right => return self.add(left..right),
            _ => self.crossings.sort_unstable_by(f32::total_cmp),
        }
        for pair in 0..self.crossings.len() / 2 {
            self.add(self.crossings[2 * pair]..self.crossings[2 * pair + 1]);
        }
    }

    #[inline]
    fn add_stroke(&mut self, stroke: &Stroke) {
        let Stroke { heights, line, start, joint_radius } = stroke;
        let is_near = self.y > heights.start && self.y < heights.end;
        if !is_near {
            return;
        }
        self.add(line.across(self.y));
        let joint = half_chord(*joint_radius, self.y - start.y);
        if joint != 0.0 {
            self.add(start.x - joint..start.x + joint);
        }
    }

    /// Sorts the spans, and makes one of any that touch.
    #[inline]
    fn join_spans(&mut self) {
        if self.spans.is_sorted_by(|span, next| span.end < next.start) {
            return;
        }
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

/// Visits where a ring lies at a height from its centre: on both sides of its hole, or all across.
#[inline(always)]
fn sides_of_ring(outer: f32, inner: f32, y: f32, mut visit: impl FnMut(Range<f32>)) {
    let outside = half_chord(outer, y);
    let inside = half_chord(inner, y);
    if inside == 0.0 {
        return visit(-outside..outside);
    }
    visit(-outside..-inside);
    visit(inside..outside);
}

/// Half the width of a circle at a height from its centre, or 0 outside it.
#[inline]
pub(crate) fn half_chord(radius: f32, y: f32) -> f32 {
    if y.abs() < radius { ((radius - y) * (radius + y)).sqrt() } else { 0.0 }
}
