//! Triangles that a game makes: trails, ropes and bent sprites.

use serde::{Deserialize, Serialize};

use crate::base::{Color, Vec2, vec2};

/// At a sharp bend, a strip's edge goes at most this many half widths from its middle.
const LONGEST_MITRE: f32 = 2.0;
/// The most cells on a side of a grid.
const MOST_CELLS: u16 = 256;

/// A corner of the triangles of a [`Mesh`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Vertex {
    /// In pixels, from where the mesh is drawn.
    pub position: Vec2,
    /// The point of the frame that it shows, from 0 to 1 across and down.
    pub uv: Vec2,
    /// Multiplies the frame, or is the colour if there is none.
    pub color: Color,
}

impl Vertex {
    /// A white vertex that shows the top left of a frame.
    pub const fn new(position: Vec2) -> Self {
        Self { position, uv: Vec2::ZERO, color: Color::WHITE }
    }

    /// Showing this point of a frame, from 0 to 1 across and down.
    #[must_use]
    pub const fn with_uv(self, uv: Vec2) -> Self {
        Self { uv, ..self }
    }

    /// In this colour.
    #[must_use]
    pub const fn with_color(self, color: Color) -> Self {
        Self { color, ..self }
    }
}

/// Coloured triangles, for [`Canvas::mesh`](crate::Canvas::mesh) and
/// [`Canvas::textured_mesh`](crate::Canvas::textured_mesh).
///
/// ```
/// # use lutin_core::{*, effects::*};
/// let points = [vec2(0.0, 4.0), vec2(8.0, 4.0), vec2(16.0, 4.0)];
/// let trail = Mesh::strip(&points, |along| 8.0 * along).colored(|uv| Color::WHITE.faded(uv.x));
/// let picture = lutin_soft::bake(uvec2(16, 8), |canvas| canvas.mesh(&trail, Vec2::ZERO))?;
/// assert_eq!(picture.pixel(ivec2(0, 0)), Some(Color::TRANSPARENT));
/// assert!(picture.pixel(ivec2(15, 1)).is_some_and(|color| color.a > 240));
/// # Ok::<(), render::RenderError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Mesh {
    /// The corners.
    pub vertices: Vec<Vertex>,
    /// Three indices into the vertices for each triangle, in either direction. Later triangles cover earlier ones.
    pub triangles: Vec<[u32; 3]>,
}

impl Mesh {
    /// Any triangles.
    pub fn new(vertices: impl Into<Vec<Vertex>>, triangles: impl Into<Vec<[u32; 3]>>) -> Self {
        Self { vertices: vertices.into(), triangles: triangles.into() }
    }

    /// A ribbon through some points, for a trail or a rope. `width` is asked for each point, with how far along that
    /// is, from 0 to 1. A frame lies along it from left to right.
    pub fn strip(points: &[Vec2], mut width: impl FnMut(f32) -> f32) -> Self {
        // A thing that stands still leaves the same point many times, and those have no direction.
        let mut points = points.to_vec();
        points.dedup();
        let length: f32 = points.windows(2).map(|pair| pair[0].distance(pair[1])).sum();
        let mut mesh = Self::default();
        if points.len() < 2 {
            return mesh;
        }
        let mut travelled = 0.0;
        for (index, &point) in points.iter().enumerate() {
            let before = points[index.saturating_sub(1)];
            let after = *points.get(index + 1).unwrap_or(&point);
            travelled += point.distance(before);
            let along = travelled / length;
            let to_edge = mitre(point - before, after - point) * width(along) * 0.5;
            mesh.vertices.push(Vertex::new(point - to_edge).with_uv(vec2(along, 0.0)));
            mesh.vertices.push(Vertex::new(point + to_edge).with_uv(vec2(along, 1.0)));
        }
        for first in (0..points.len() as u32 - 1).map(|index| 2 * index) {
            mesh.add_cell([first, first + 2, first + 3, first + 1]);
        }
        mesh
    }

    /// A frame cut into cells, from 1 to 256 on each side, for a flag or a jelly. `position` is asked where each corner
    /// goes, with the point of the frame that it shows, from 0 to 1 across and down.
    pub fn grid(columns: u16, rows: u16, mut position: impl FnMut(Vec2) -> Vec2) -> Self {
        let [columns, rows] = [columns, rows].map(|cells| u32::from(cells.clamp(1, MOST_CELLS)));
        let mut mesh = Self::default();
        for row in 0..=rows {
            for column in 0..=columns {
                let uv = vec2(column as f32 / columns as f32, row as f32 / rows as f32);
                let here = mesh.vertices.len() as u32;
                mesh.vertices.push(Vertex::new(position(uv)).with_uv(uv));
                if row < rows && column < columns {
                    let below = here + columns + 1;
                    mesh.add_cell([here, here + 1, below + 1, below]);
                }
            }
        }
        mesh
    }

    /// With each vertex in the colour that is given for its `uv`.
    #[must_use]
    pub fn colored(mut self, mut color: impl FnMut(Vec2) -> Color) -> Self {
        for vertex in &mut self.vertices {
            vertex.color = color(vertex.uv);
        }
        self
    }

    /// Adds two triangles for four corners that go round.
    fn add_cell(&mut self, [a, b, c, d]: [u32; 4]) {
        self.triangles.extend([[a, b, c], [a, c, d]]);
    }
}

/// From the middle of a strip of half width 1 to its edge, where two steps meet. At an end, one of them is zero.
fn mitre(step_in: Vec2, step_out: Vec2) -> Vec2 {
    let [direction_in, direction_out] = [step_in, step_out].map(Vec2::normalize_or_zero);
    let direction = (direction_in + direction_out).normalize_or(direction_in);
    let cosine = direction.dot(direction_in).max(direction.dot(direction_out));
    direction.perp() / cosine.max(LONGEST_MITRE.recip())
}
