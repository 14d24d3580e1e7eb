//! Recording a mesh. It is ordered as one quad, the box around it, whose state names its triangles.

use std::ops::Range;

use super::list::Form;
use super::shapes::WHITE;
use super::{Canvas, Mesh, State};
use crate::base::{Color, IRect, Image, Position, Rect, Vec2, multiply};
use crate::renderer::{Corner, Quad, Triangle};

/// The most pixels across a mesh on the canvas. Beyond that, floats no longer hold sixteenths of a pixel.
const LARGEST: f32 = 500_000.0;

/// The meshes of one picture.
#[derive(Debug, Default)]
pub(crate) struct Meshes {
    all: Vec<RecordedMesh>,
    /// Their points are from the top left of their mesh's box, and their sources are not set.
    triangles: Vec<Triangle>,
}

#[derive(Debug)]
struct RecordedMesh {
    triangles: Range<usize>,
    /// Of its box, in pixels of the canvas.
    size: Vec2,
}

impl Meshes {
    pub fn clear(&mut self) {
        self.all.clear();
        self.triangles.clear();
    }

    pub fn is_empty(&self) -> bool {
        self.all.is_empty()
    }

    /// A mesh's triangles on the canvas, with the place, the source and the tint of the quad that stands for it.
    pub fn placed(&self, number: u32, quad: Quad) -> impl Iterator<Item = Triangle> {
        let RecordedMesh { triangles, size } = &self.all[number as usize];
        let [top_left, ..] = quad.corners();
        let stretch = quad.dest.size / size;
        let turn = Vec2::from_angle(quad.rotation);
        let place = move |corner: Corner| Corner {
            point: top_left + turn.rotate(corner.point * stretch),
            uv: corner.uv,
            source: quad.source,
            tint: std::array::from_fn(|channel| multiply(corner.tint[channel], quad.tint[channel])),
        };
        self.triangles[triangles.clone()].iter().map(move |triangle| triangle.map(place))
    }
}

impl Canvas<'_> {
    /// Draws a mesh in the colours of its vertices, from a point, a [`Position`] or a [`Body`](crate::Body).
    pub fn mesh(&mut self, mesh: &Mesh, at: impl Into<Position>) {
        self.push_mesh(mesh, &WHITE, WHITE.bounds(), at.into());
    }

    pub(crate) fn push_mesh(&mut self, mesh: &Mesh, image: &Image, source: IRect, at: Position) {
        if mesh.triangles.is_empty() || !self.accepts_mesh(mesh) {
            return;
        }
        let zoom = self.pen.zoom;
        let exact = Rect::around(mesh.vertices.iter().map(|vertex| vertex.position * zoom));
        if exact.size.max_element() > LARGEST {
            return self.warn("a mesh must not be more than 500,000 pixels across");
        }
        let bounds = Rect::between(exact.min.floor(), exact.max().ceil());
        let quad = Quad::new(source, bounds.moved(self.point(at)));
        let foot = quad.dest.max().y;
        if !self.can_see(&quad) {
            return self.leave_unseen(foot);
        }

        let Meshes { all, triangles } = &mut self.list.meshes;
        let corner = |index: u32| {
            let vertex = &mesh.vertices[index as usize];
            let point = vertex.position * zoom - bounds.min;
            let uv = vertex.uv.clamp(Vec2::ZERO, Vec2::ONE);
            Corner { point, uv, source: [0; 4], tint: vertex.color.premultiplied() }
        };
        let first = triangles.len();
        triangles.extend(mesh.triangles.iter().map(|indices| indices.map(corner)));
        let form = Form::Mesh(all.len() as u32);
        all.push(RecordedMesh { triangles: first..triangles.len(), size: bounds.size });

        let mut canvas = self.scope();
        canvas.set_state(State { form, ..canvas.state() });
        canvas.push(image, quad, Color::WHITE, foot, 0);
        if canvas.list.render_scale() > 1 {
            canvas.keep_last_on_grid();
        }
    }

    fn accepts_mesh(&mut self, mesh: &Mesh) -> bool {
        let count = mesh.vertices.len();
        if mesh.triangles.as_flattened().iter().any(|&index| index as usize >= count) {
            self.warn("a mesh's triangles must name only vertices that it has");
            return false;
        }
        if mesh.vertices.iter().any(|vertex| !vertex.position.is_finite() || !vertex.uv.is_finite()) {
            self.warn("a mesh's positions and uvs must not be NaN or infinite");
            return false;
        }
        true
    }
}
