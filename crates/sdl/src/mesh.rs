//! Quads and triangles as the vertices that SDL takes.

use glam::{Vec4, Vec4Swizzles};
use lutin_core::render::{Pixel, Quad, Triangle};
use lutin_core::{Flip, Vec2};

/// Quads in one call: few enough for their vertices, and SDL's copy of them, to stay in cache.
pub(crate) const QUADS_PER_CALL: usize = 1024;

/// A quad's two triangles, as numbers of its corners.
const TRIANGLES: [u32; 6] = [0, 1, 2, 0, 2, 3];

/// A quad's four points, clockwise from the top left and two to a vector: `[x0, y0, x1, y1]`, `[x2, y2, x3, y3]`.
type Points = [[f32; 4]; 2];

/// An array for each attribute, which is quicker to fill than one of vertices. Each has an item for each quad.
pub(crate) struct Mesh {
    /// In pixels of the target.
    corners: Vec<Points>,
    /// From 0 to 1 across the texture.
    uvs: Vec<Points>,
    tints: Vec<[Pixel; 4]>,
    indices: Vec<[u32; 6]>,
    /// How many items of each array are in use.
    quads: usize,
}

/// A quad's points, laid out as [`Points`] are.
struct Vertices {
    /// In pixels of the target.
    corners: [Vec4; 2],
    /// In texels.
    texels: [Vec4; 2],
}

impl Mesh {
    pub fn new() -> Self {
        let indices = (0..QUADS_PER_CALL as u32).map(|quad| TRIANGLES.map(|corner| quad * 4 + corner));
        Self {
            corners: vec![Points::default(); QUADS_PER_CALL],
            uvs: vec![Points::default(); QUADS_PER_CALL],
            tints: vec![Default::default(); QUADS_PER_CALL],
            indices: indices.collect(),
            quads: 0,
        }
    }

    /// Takes at most [`QUADS_PER_CALL`] quads. `texel_size` is in SDL's texture coordinates.
    pub fn fill(&mut self, quads: &[Quad], texel_size: Vec2) {
        self.quads = quads.len();
        let texels_to_uvs = Vec4::from((texel_size, texel_size));
        let slots = self.corners.iter_mut().zip(&mut self.uvs).zip(&mut self.tints);
        for (quad, ((corners, uvs), tints)) in quads.iter().zip(slots) {
            let vertices = Vertices::of(quad);
            *corners = vertices.corners.map(Vec4::into);
            // SDL refuses a coordinate above 1, which the nudge of `Quad::texels` can make at a texture's far edge.
            *uvs = vertices.texels.map(|pair| (pair * texels_to_uvs).min(Vec4::ONE).into());
            *tints = [quad.tint; 4];
        }
    }

    /// Takes as many triangles. Each is a quad whose last corner is its first again, so its second half has no area.
    pub fn fill_with_triangles(&mut self, triangles: &[Triangle], texel_size: Vec2) {
        self.quads = triangles.len();
        let in_pairs = |[a, b, c, d]: [Vec2; 4]| [[a.x, a.y, b.x, b.y], [c.x, c.y, d.x, d.y]];
        for (index, &[a, b, c]) in triangles.iter().enumerate() {
            let corners = [a, b, c, a];
            self.corners[index] = in_pairs(corners.map(|corner| corner.point));
            self.uvs[index] = in_pairs(corners.map(|corner| corner.texel() * texel_size));
            self.tints[index] = corners.map(|corner| corner.tint);
        }
    }

    /// Each vertex's position on the target.
    pub fn corners(&self) -> &[[f32; 2]] {
        one_by_one(&self.corners[..self.quads])
    }

    /// Each vertex's position in the texture.
    pub fn uvs(&self) -> &[[f32; 2]] {
        one_by_one(&self.uvs[..self.quads])
    }

    /// Each vertex's colour.
    pub fn tints(&self) -> &[Pixel] {
        self.tints[..self.quads].as_flattened()
    }

    /// Three vertices for each triangle.
    pub fn indices(&self) -> &[u32] {
        self.indices[..self.quads].as_flattened()
    }
}

impl Vertices {
    /// The same as [`of_any`](Self::of_any), with a short cut for a quad that is not scaled, turned or flipped.
    #[inline(always)]
    fn of(quad: &Quad) -> Self {
        /// The bits of a comparison's mask that stand for the width and the height.
        const SIZE_LANES: u32 = 0b1100;

        let dest = Vec4::from((quad.dest.min, quad.dest.size));
        let source = Vec4::from(quad.source.map(f32::from));
        let is_same_size = dest.cmpeq(source).bitmask() & SIZE_LANES == SIZE_LANES;
        // `&` makes one branch where `&&` would make three.
        let is_plain_copy = is_same_size & (quad.rotation == 0.0) & (quad.flip == Flip::NONE);
        if is_plain_copy {
            Self { corners: corners_of(dest), texels: corners_of(source) }
        } else {
            Self::of_any(quad)
        }
    }

    #[inline(never)]
    fn of_any(quad: &Quad) -> Self {
        let in_pairs = |[a, b, c, d]: [Vec2; 4]| [Vec4::from((a, b)), Vec4::from((c, d))];
        Self { corners: in_pairs(quad.corners()), texels: in_pairs(quad.texels()) }
    }
}

/// The corners, two to a vector, of a rectangle given as left, top, width and height.
#[inline(always)]
fn corners_of(area: Vec4) -> [Vec4; 2] {
    // Left, top, right and bottom.
    let edges = area.xyxy() + area.zwzw() * Vec4::new(0.0, 0.0, 1.0, 1.0);
    [edges.xyzy(), edges.zwxw()]
}

/// The same floats, as an x and a y for each point.
fn one_by_one(points: &[Points]) -> &[[f32; 2]] {
    let floats = points.as_flattened().as_flattened();
    let (pairs, _) = floats.as_chunks();
    pairs
}
