//! Drawing circles, arcs and polygons.

use std::f32::consts::TAU;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::recorded::{Figure, Figures, Polygon, Round, Sector, Shape};
use super::{WHITE, WHITE_TEXEL};
use crate::base::{Color, Position, Rect, Vec2};
use crate::draw::{Canvas, DrawList, Form, State};
use crate::renderer::Quad;

/// How a shape is drawn. A [`Color`] serves as a paint that fills.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Paint {
    color: Color,
    /// In pixels; `None` fills.
    outline_width: Option<f32>,
}

impl Paint {
    /// Only an outline, this many pixels wide, and never thinner than one pixel of the canvas.
    #[inline]
    pub fn outline(color: Color, width: f32) -> Self {
        Self { color, outline_width: Some(width) }
    }
}

impl From<Color> for Paint {
    #[inline]
    fn from(color: Color) -> Self {
        Self { color, outline_width: None }
    }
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
        self.draw_arc(center.into(), radius, angles, paint.into());
    }

    fn draw_arc(&mut self, center: Position, radius: f32, angles: Range<f32>, paint: Paint) {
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
        let sector = (sweep < TAU).then(|| Sector { start: angles.start.min(angles.end), sweep });
        let reach = Rect { min: Vec2::splat(-outer), size: Vec2::splat(2.0 * outer) };
        self.figure(center, Shape::Round(Round { outer, inner, sector }), reach, paint.color);
    }

    /// Draws a polygon, which may be concave, with its corners given from a point, a [`Position`] or a body. An outline
    /// is centred on its edges. Where it crosses itself, what is enclosed twice is not filled.
    pub fn polygon(&mut self, corners: &[Vec2], at: impl Into<Position>, paint: impl Into<Paint>) {
        self.draw_polygon(corners, at.into(), paint.into());
    }

    fn draw_polygon(&mut self, corners: &[Vec2], at: Position, paint: Paint) {
        // With no way out half way, the loop is done in vectors.
        if !corners.iter().fold(true, |so_far, corner| so_far & corner.x.is_finite() & corner.y.is_finite()) {
            return self.warn("a polygon's corners must not be NaN or infinite");
        }
        if !self.accepts_paint(paint) {
            return;
        }
        let zoom = self.pen.zoom;
        let outline_width = self.outline_width(paint);
        let all_corners = &mut self.list.figures.corners;
        let first = all_corners.len();
        all_corners.extend(corners.iter().map(|&corner| corner * zoom));
        let bounds = Rect::around(corners.iter().map(|&corner| corner * zoom));
        let reach = bounds.grown(Vec2::splat(outline_width.unwrap_or(0.0)));
        let polygon = Polygon { corners: first..all_corners.len(), outline_width };
        if !self.figure(at, Shape::Polygon(polygon), reach, paint.color) {
            self.list.figures.corners.truncate(first);
        }
    }

    #[inline]
    fn accepts_paint(&mut self, paint: Paint) -> bool {
        paint.outline_width.is_none_or(|width| self.accepts_length(width, "an outline's width"))
    }

    /// In pixels of the canvas.
    #[inline]
    fn outline_width(&self, paint: Paint) -> Option<f32> {
        paint.outline_width.map(|width| (width * self.pen.zoom).max(1.0))
    }

    /// Draws a figure, and returns whether the list has kept it whole.
    #[inline(always)]
    fn figure(&mut self, at: Position, shape: Shape, reach: Rect, color: Color) -> bool {
        let figure = Figure { shape, at: self.point(at), reach, clip: self.pen.clip };
        let foot = figure.at.y + figure.heights().end;
        self.leave_unseen(foot);
        if self.keeps_figures_whole() && figure.suits_patches() {
            return self.push_whole(figure, color, foot);
        }
        self.push_rows(&figure, color, foot);
        false
    }

    #[inline(always)]
    fn keeps_figures_whole(&self) -> bool {
        let State { shading, glows, .. } = self.list.states[self.pen.state as usize];
        // A shader runs on quads. What glows in a layer is copied a quad at a time, and turned with that layer.
        self.list.figures.are_wanted_whole.get() && shading.is_none() && !(glows && self.pen.is_in_layer)
    }

    /// Adds the quad that stands for a figure, and returns whether it can be seen.
    #[inline(always)]
    fn push_whole(&mut self, figure: Figure, color: Color, foot: f32) -> bool {
        let quad = Figures::quad(self.list.figures.all.len(), &figure);
        let before = self.list.quads.len();
        let plain_state = self.pen.state;
        self.pen.state = self.list.figure_state(plain_state);
        self.push(&WHITE, quad, color, foot, 0);
        self.pen.state = plain_state;
        let is_seen = self.list.quads.len() > before;
        if is_seen {
            self.list.figures.all.push(figure);
        }
        is_seen
    }

    fn push_rows(&mut self, figure: &Figure, color: Color, foot: f32) {
        let Figures { cutter, corners, .. } = &mut self.list.figures;
        let Some(&first) = cutter.cut(figure, corners).first() else { return };
        let index = self.list.quads.len();
        self.push(&WHITE, Quad::new(WHITE_TEXEL, first), color, foot, 0);

        // The others differ from that one only in where they lie.
        let DrawList { quads, tags, figures, .. } = &mut *self.list;
        let (Some(&quad), Some(&tag)) = (quads.get(index), tags.get(index)) else { return };
        quads.extend(figures.cutter.areas()[1..].iter().map(|&dest| Quad { dest, ..quad }));
        tags.resize(quads.len(), tag);
    }
}

impl DrawList {
    /// The slot of the same state for figures.
    #[inline(always)]
    fn figure_state(&mut self, plain: u32) -> u32 {
        if let Some((known, slot)) = self.figures.last_state
            && known == plain
        {
            return slot;
        }
        let slot = self.state_slot(State { form: Form::Figures, ..self.states[plain as usize] });
        self.figures.last_state = Some((plain, slot));
        slot
    }
}
