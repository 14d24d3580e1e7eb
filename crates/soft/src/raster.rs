//! Which texel each pixel of a quad shows.

use lutin_core::render::{Pixel, Quad};
use lutin_core::{Blend, IRect, IVec2, Rect, Vec2, ivec2, vec2};

use crate::blend::{Blender, Block};
use crate::surface::Surface;

/// Scratch rows, kept between quads.
#[derive(Debug, Default)]
pub(crate) struct Rasterizer {
    /// For each column of the quad, its place in the texture along the axis that runs that way.
    columns: Vec<usize>,
    texels: Vec<Pixel>,
}

impl Rasterizer {
    /// Draws the part of a quad that is in `clip`, which is inside the target.
    #[inline(always)]
    pub fn draw(
        &mut self,
        blender: impl Blender,
        quad: &Quad,
        blend: Blend,
        clip: IRect,
        texture: &Surface,
        target: &mut Surface,
    ) {
        let [left, top, width, height] = quad.source.map(i32::from);
        let Some((corner, min, max)) = copied_part(quad, clip) else {
            return self.draw_gathered(blender, quad, blend, clip, texture, target);
        };
        if min.cmpge(max).any() {
            return;
        }
        let (stride, skipped) = (texture.stride(), min - corner);
        let column = left + if quad.flip.x { corner.x + width - max.x } else { skipped.x };
        let row = top + if quad.flip.y { height - 1 - skipped.y } else { skipped.y };
        blender.blend(Block {
            texels: texture.pixels(),
            first_texel: row as usize * stride + column as usize,
            texel_step: if quad.flip.y { -(stride as isize) } else { stride as isize },
            target_step: target.stride(),
            target: target.pixels_from(min),
            width: (max.x - min.x) as usize,
            height: (max.y - min.y) as usize,
            is_mirrored: quad.flip.x,
            tint: quad.tint,
            blend,
        });
    }

    /// A scaled, transposed or rotated quad is fetched a row, or a run of equal rows, at a time.
    #[inline(never)]
    fn draw_gathered(
        &mut self,
        blender: impl Blender,
        quad: &Quad,
        blend: Blend,
        clip: IRect,
        texture: &Surface,
        target: &mut Surface,
    ) {
        let is_turned = quad.rotation != 0.0;
        let dest = if is_turned {
            Rect::around(quad.corners()).round_out()
        } else {
            IRect { min: quad.dest.min.as_ivec2(), size: quad.dest.size.as_uvec2() }
        };
        let (seen, down) = (dest.intersection(clip), Axis::new(quad, dest, 1));
        if seen.is_empty() {
            return;
        }
        if !is_turned {
            self.map_columns(&Axis::new(quad, dest, 0), seen);
        }
        let mut y = seen.min.y;
        while y < seen.max().y {
            let rows = if is_turned {
                self.gather_turned(quad, y, seen, texture)
            } else {
                self.gather(quad, &down, y, seen, texture)
            };
            blender.blend_any(Block {
                texels: &self.texels,
                first_texel: 0,
                texel_step: 0,
                target_step: target.stride(),
                target: target.pixels_from(seen.min.with_y(y)),
                width: seen.size.x as usize,
                height: rows as usize,
                is_mirrored: false,
                tint: quad.tint,
                blend,
            });
            y += rows;
        }
    }

    fn map_columns(&mut self, across: &Axis, seen: IRect) {
        self.columns.clear();
        if across.texels == 1 {
            self.columns.resize(seen.size.x as usize, across.first_texel);
        } else {
            self.columns.extend((seen.min.x..seen.max().x).map(|x| across.texel(x)));
        }
    }

    /// Fetches row `y` of a scaled or transposed quad. Returns how many rows from there are the same.
    fn gather(&mut self, quad: &Quad, down: &Axis, y: i32, seen: IRect, texture: &Surface) -> i32 {
        let line = down.texel(y);
        self.texels.clear();
        if quad.flip.diagonal {
            self.texels.extend(self.columns.iter().map(|&row| texture.row(row)[line]));
        } else {
            let row = texture.row(line);
            self.texels.extend(self.columns.iter().map(|&column| row[column]));
        }
        (y..seen.max().y).take_while(|&below| down.texel(below) == line).count() as i32
    }

    /// Fetches row `y` of a rotated quad, which is always one row.
    fn gather_turned(&mut self, quad: &Quad, y: i32, seen: IRect, texture: &Surface) -> i32 {
        let (center, back) = (quad.dest.center(), Vec2::from_angle(-quad.rotation));
        let [left, top, width, height] = quad.source.map(usize::from);
        let mirror = vec2(if quad.flip.x { -1.0 } else { 1.0 }, if quad.flip.y { -1.0 } else { 1.0 });
        self.texels.clear();
        self.texels.extend((seen.min.x..seen.max().x).map(|x| {
            let part = back.rotate(vec2(x as f32, y as f32) + 0.5 - center) * mirror / quad.dest.size + 0.5;
            if !Rect::new(0.0, 0.0, 1.0, 1.0).contains(part) {
                return [0; 4];
            }
            let (u, v) = if quad.flip.diagonal { (part.y, part.x) } else { (part.x, part.y) };
            let (column, row) = ((u * width as f32) as usize, (v * height as f32) as usize);
            texture.row(top + row.min(height - 1))[left + column.min(width - 1)]
        }));
        1
    }
}

/// If a quad is a copy, texel for pixel and perhaps mirrored: its top left, and the corners of its part in `clip`.
#[inline(always)]
pub(crate) fn copied_part(quad: &Quad, clip: IRect) -> Option<(IVec2, IVec2, IVec2)> {
    /// Adding this to a whole number under 2²² leaves it in the low bits, at a fraction of the cost of a checked cast.
    const SHIFT: f32 = 12_582_912.0;
    let size = ivec2(quad.source[2].into(), quad.source[3].into());
    let is_near = quad.dest.min.abs().cmplt(Vec2::splat(1e6)).all();
    ((quad.rotation == 0.0) & !quad.flip.diagonal & (quad.dest.size == size.as_vec2()) & is_near).then(|| {
        let corner = IVec2::from(
            quad.dest.min.to_array().map(|at| (at + SHIFT).to_bits() as i32 - SHIFT.to_bits() as i32),
        );
        (corner, corner.max(clip.min), (corner + size).min(clip.min + clip.size.as_ivec2()))
    })
}

/// How one axis of the target runs through the texture.
struct Axis {
    first_pixel: i32,
    pixels: u64,
    first_texel: usize,
    texels: u64,
    is_mirrored: bool,
}

impl Axis {
    #[inline(always)]
    fn new(quad: &Quad, dest: IRect, axis: usize) -> Self {
        let source_axis = axis ^ usize::from(quad.flip.diagonal);
        Self {
            first_pixel: dest.min[axis],
            pixels: dest.size[axis].into(),
            first_texel: quad.source[source_axis].into(),
            texels: quad.source[source_axis + 2].into(),
            is_mirrored: [quad.flip.x, quad.flip.y][axis],
        }
    }

    /// The texel under the centre of a pixel.
    #[inline(always)]
    fn texel(&self, pixel: i32) -> usize {
        let along = u64::from(pixel.abs_diff(self.first_pixel));
        let along = if self.is_mirrored { self.pixels - 1 - along } else { along };
        let texel = if self.pixels == self.texels {
            along
        } else {
            (2 * along + 1) * self.texels / (2 * self.pixels)
        };
        self.first_texel + texel as usize
    }
}
