//! Which texel each pixel of a quad shows.

use lutin_core::render::{Batch, Pixel, Quad};
use lutin_core::{IRect, Rect, Vec2, vec2};

use crate::blend::blend_row;
use crate::surface::Surface;

/// Scratch rows, kept between quads.
#[derive(Debug, Default)]
pub(crate) struct Rasterizer {
    /// For each column of the quad, its place in the texture along the axis that runs that way.
    columns: Vec<usize>,
    texels: Vec<Pixel>,
}

impl Rasterizer {
    pub fn draw(&mut self, quad: &Quad, batch: &Batch, texture: &Surface, target: &mut Surface) {
        let clip = batch.clip.intersection(IRect::from_size(target.size()));
        if quad.rotation == 0.0 {
            self.upright(quad, batch, clip, texture, target);
        } else {
            self.turned(quad, batch, clip, texture, target);
        }
    }

    fn upright(&mut self, quad: &Quad, batch: &Batch, clip: IRect, texture: &Surface, target: &mut Surface) {
        let dest = IRect { min: quad.dest.min.as_ivec2(), size: quad.dest.size.as_uvec2() };
        let seen = dest.intersection(clip);
        if seen.is_empty() {
            return;
        }
        let [across, down] = [0, 1].map(|axis| Axis::new(quad, dest, axis));
        let (left, width) = (seen.min.x as usize, seen.size.x as usize);
        let is_copy = !quad.flip.diagonal && !quad.flip.x && across.pixels == across.texels;
        if !is_copy {
            self.columns.clear();
            self.columns.extend((seen.min.x..seen.max().x).map(|x| across.texel(x)));
        }
        let (first, mut gathered) = (across.texel(seen.min.x), None);
        for y in seen.min.y..seen.max().y {
            let line = down.texel(y);
            if !is_copy && gathered.replace(line) != Some(line) {
                self.texels.clear();
                if quad.flip.diagonal {
                    self.texels.extend(self.columns.iter().map(|&row| texture.row(row)[line]));
                } else {
                    let row = texture.row(line);
                    self.texels.extend(self.columns.iter().map(|&column| row[column]));
                }
            }
            let texels = if is_copy { &texture.row(line)[first..][..width] } else { &self.texels };
            blend_row(texels, &mut target.row_mut(y as usize)[left..][..width], quad.tint, batch.blend);
        }
    }

    fn turned(&mut self, quad: &Quad, batch: &Batch, clip: IRect, texture: &Surface, target: &mut Surface) {
        let seen = Rect::around(quad.corners()).round_out().intersection(clip);
        let (center, back) = (quad.dest.center(), Vec2::from_angle(-quad.rotation));
        let [left, top, width, height] = quad.source.map(usize::from);
        let mirror = vec2(if quad.flip.x { -1.0 } else { 1.0 }, if quad.flip.y { -1.0 } else { 1.0 });
        for y in (seen.min.y..seen.max().y).take_while(|_| seen.size.x > 0) {
            self.texels.clear();
            self.texels.extend((seen.min.x..seen.max().x).map(|x| {
                let part =
                    back.rotate(vec2(x as f32, y as f32) + 0.5 - center) * mirror / quad.dest.size + 0.5;
                if !Rect::new(0.0, 0.0, 1.0, 1.0).contains(part) {
                    return [0; 4];
                }
                let (u, v) = if quad.flip.diagonal { (part.y, part.x) } else { (part.x, part.y) };
                let (column, row) = ((u * width as f32) as usize, (v * height as f32) as usize);
                texture.row(top + row.min(height - 1))[left + column.min(width - 1)]
            }));
            blend_row(
                &self.texels,
                &mut target.row_mut(y as usize)[seen.min.x as usize..],
                quad.tint,
                batch.blend,
            );
        }
    }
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
    #[inline]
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
    #[inline]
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
