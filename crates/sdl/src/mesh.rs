//! Quads as the vertices that SDL takes.

use glam::{Vec4, Vec4Swizzles};
use lutin_core::render::{Pixel, Quad};
use lutin_core::{Flip, Vec2};

/// Quads in one call: few enough for their vertices, and SDL's copy of them, to stay in cache.
pub(crate) const QUADS_PER_CALL: usize = 1024;

/// An array for each attribute, which is quicker to fill than one of vertices.
pub(crate) struct Mesh {
    pub corners: Vec<[[f32; 4]; 2]>,
    pub uvs: Vec<[[f32; 4]; 2]>,
    pub tints: Vec<[Pixel; 4]>,
    pub indices: Vec<[u32; 6]>,
    /// How many of each are in use.
    pub quads: usize,
}

impl Mesh {
    pub fn new() -> Self {
        Self {
            corners: vec![Default::default(); QUADS_PER_CALL],
            uvs: vec![Default::default(); QUADS_PER_CALL],
            tints: vec![Default::default(); QUADS_PER_CALL],
            indices: (0..QUADS_PER_CALL as u32)
                .map(|quad| [0, 1, 2, 0, 2, 3].map(|corner| quad * 4 + corner))
                .collect(),
            quads: 0,
        }
    }

    /// `texel` is the size of one in SDL's texture coordinates.
    pub fn fill(&mut self, quads: &[Quad], texel: Vec2) {
        self.quads = quads.len();
        for (((quad, corners), uvs), tints) in
            quads.iter().zip(&mut self.corners).zip(&mut self.uvs).zip(&mut self.tints)
        {
            let (dest, source) =
                (Vec4::from((quad.dest.min, quad.dest.size)), Vec4::from(quad.source.map(f32::from)));
            let is_plain =
                (dest.cmpeq(source).bitmask() >= 0b1100) & (quad.rotation == 0.0) & (quad.flip == Flip::NONE);
            let (points, texels) = if is_plain { (around(dest), around(source)) } else { in_general(quad) };
            *corners = points.map(Vec4::into);
            // SDL refuses a coordinate above 1, which the nudge can make at a texture's far edge.
            *uvs = texels.map(|pair| (pair * Vec4::from((texel, texel))).min(Vec4::ONE).into());
            *tints = [quad.tint; 4];
        }
    }
}

/// The corners, two to a vector, of a rectangle given as left, top, width and height.
#[inline(always)]
fn around(area: Vec4) -> [Vec4; 2] {
    let edges = area.xyxy() + area.zwzw() * Vec4::new(0.0, 0.0, 1.0, 1.0);
    [edges.xyzy(), edges.zwxw()]
}

#[inline(never)]
fn in_general(quad: &Quad) -> ([Vec4; 2], [Vec4; 2]) {
    let pairs = |[a, b, c, d]: [Vec2; 4]| [Vec4::from((a, b)), Vec4::from((c, d))];
    (pairs(quad.corners()), pairs(quad.texels()))
}
