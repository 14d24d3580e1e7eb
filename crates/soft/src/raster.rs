//! Which texel each pixel of a quad shows: the one under the pixel's centre.
//!
//! Most quads are copies, a texel for each pixel, and are blended straight from the texture's rows. For any other, each
//! row's texels are first gathered into a scratch row. Gathering would do for copies too, and give the same bytes. It
//! is also the plain equivalent of `scaled.rs`, `enlarged.rs`, `filled.rs` and `turned.rs`.

use lutin_core::render::{Pixel, Quad};
use lutin_core::{Blend, IRect, IVec2, Rect, Vec2, ivec2, vec2};

use crate::blend::{Blender, Block};
use crate::rows::Rows;
use crate::surface::Surface;

const TRANSPARENT: Pixel = [0; 4];
/// In pixels. A narrower copy fills no vector, and is drawn sooner as if it were scaled.
const LEAST_COPY_WIDTH: u16 = 4;
/// The axes, as indices of a vector.
const ACROSS: usize = 0;
const DOWN: usize = 1;

/// Scratch rows, kept between quads.
#[derive(Debug, Default)]
pub(crate) struct Rasterizer {
    /// For each column of the quad, its index in the texture along the axis that runs that way.
    columns: Vec<usize>,
    /// The row that was gathered last.
    texels: Vec<Pixel>,
}

/// A quad that is no plain copy, and all that drawing it takes.
pub(crate) struct Job<'a, 'rows> {
    pub quad: &'a Quad,
    pub blend: Blend,
    /// The pixels around it on the target.
    pub dest: IRect,
    /// Those of them that may be changed. It is inside the target, and not empty.
    pub seen: IRect,
    pub texture: &'a Surface,
    pub target: &'a mut Rows<'rows>,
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
        target: &mut Rows,
    ) {
        let Some(part) = CopiedPart::of(quad, clip).filter(|_| quad.source[2] >= LEAST_COPY_WIDTH) else {
            self.draw_gathered(blender, quad, blend, clip, texture, target);
            return;
        };
        if part.is_empty() {
            return;
        }
        let CopiedPart { min, max, .. } = part;
        let (first_texel, texel_step) = part.texels(quad, texture.stride());
        blender.blend(Block {
            texels: texture.pixels(),
            first_texel,
            texel_step,
            target_step: target.width(),
            target: target.pixels_from(min),
            width: (max.x - min.x) as usize,
            height: (max.y - min.y) as usize,
            is_mirrored: quad.flip.x,
            tint: quad.tint,
            blend,
        });
    }

    /// A narrow, scaled, transposed or rotated quad is fetched a row, or a run of equal rows, at a time.
    #[inline(never)]
    fn draw_gathered(
        &mut self,
        blender: impl Blender,
        quad: &Quad,
        blend: Blend,
        clip: IRect,
        texture: &Surface,
        target: &mut Rows,
    ) {
        let is_turned = quad.rotation != 0.0;
        let dest = if is_turned {
            Rect::around(quad.corners()).round_out()
        } else {
            IRect { min: quad.dest.min.as_ivec2(), size: quad.dest.size.as_uvec2() }
        };
        let seen = dest.intersection(clip);
        if seen.is_empty() || blender.draw_quickly(&mut Job { quad, blend, dest, seen, texture, target }) {
            return;
        }
        let down = Axis::new(quad, dest, DOWN);
        if !is_turned {
            self.map_columns(&Axis::new(quad, dest, ACROSS), seen);
        }
        let mut y = seen.min.y;
        while y < seen.max().y {
            let rows = if is_turned {
                self.gather_turned(quad, y, seen, texture);
                1
            } else {
                let line = down.texel(y);
                self.gather(quad, line, texture);
                // An enlarged quad shows the same line of texels on several rows.
                (y..seen.max().y).take_while(|&below| down.texel(below) == line).count() as i32
            };
            blender.blend_any(Block {
                texels: &self.texels,
                first_texel: 0,
                texel_step: 0,
                target_step: target.width(),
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
        // A filled rectangle is one texel stretched, and needs no division for each column.
        if across.texels == 1 {
            self.columns.resize(seen.size.x as usize, across.first_texel);
        } else {
            self.columns.extend((seen.min.x..seen.max().x).map(|x| across.texel(x)));
        }
    }

    /// Fetches a row of a scaled or transposed quad from a line of the texture: a row, or if transposed a column.
    fn gather(&mut self, quad: &Quad, line: usize, texture: &Surface) {
        self.texels.clear();
        if quad.flip.diagonal {
            self.texels.extend(self.columns.iter().map(|&row| texture.row(row)[line]));
        } else {
            let row = texture.row(line);
            self.texels.extend(self.columns.iter().map(|&column| row[column]));
        }
    }

    /// Fetches row `y` of a rotated quad, by turning each pixel's centre back into the upright quad.
    fn gather_turned(&mut self, quad: &Quad, y: i32, seen: IRect, texture: &Surface) {
        const UNIT_SQUARE: Rect = Rect::new(0.0, 0.0, 1.0, 1.0);

        let center = quad.dest.center();
        let turn_back = Vec2::from_angle(-quad.rotation);
        let mirror = vec2(if quad.flip.x { -1.0 } else { 1.0 }, if quad.flip.y { -1.0 } else { 1.0 });
        let [left, top, width, height] = quad.source.map(usize::from);
        let texel_at = |x: i32| {
            let from_center = vec2(x as f32, y as f32) + 0.5 - center;
            // How far across and down the quad it is, from 0 to 1.
            let part = turn_back.rotate(from_center) * mirror / quad.dest.size + 0.5;
            if !UNIT_SQUARE.contains(part) {
                return TRANSPARENT;
            }
            let uv = if quad.flip.diagonal { vec2(part.y, part.x) } else { part };
            let column = (uv.x * width as f32) as usize;
            let row = (uv.y * height as f32) as usize;
            texture.row(top + row.min(height - 1))[left + column.min(width - 1)]
        };
        self.texels.clear();
        self.texels.extend((seen.min.x..seen.max().x).map(texel_at));
    }
}

/// What a clip leaves of a quad that is a copy: a texel for each pixel, perhaps mirrored. In pixels of the target.
#[derive(Clone, Copy)]
pub(crate) struct CopiedPart {
    /// The top left of the whole quad.
    pub corner: IVec2,
    /// The top left of the part.
    pub min: IVec2,
    /// One past the bottom right of the part.
    pub max: IVec2,
}

impl CopiedPart {
    /// `None` if the quad is scaled, transposed or rotated.
    #[inline(always)]
    pub fn of(quad: &Quad, clip: IRect) -> Option<Self> {
        /// Pixels from the origin, well within what `to_integer` takes.
        const FARTHEST: f32 = 1e6;

        let [.., width, height] = quad.source;
        let size = ivec2(width.into(), height.into());
        let is_near = quad.dest.min.abs().cmplt(Vec2::splat(FARTHEST)).all();
        // `&` makes one branch where `&&` would make four.
        let is_copy =
            (quad.rotation == 0.0) & !quad.flip.diagonal & (quad.dest.size == size.as_vec2()) & is_near;
        if !is_copy {
            return None;
        }
        let corner = ivec2(to_integer(quad.dest.min.x), to_integer(quad.dest.min.y));
        let clip_max = clip.min + clip.size.as_ivec2();
        Some(Self { corner, min: corner.max(clip.min), max: (corner + size).min(clip_max) })
    }

    /// The index of the leftmost texel that is seen in its top row, and the step from there to the next row's.
    #[inline(always)]
    pub fn texels(self, quad: &Quad, stride: usize) -> (usize, isize) {
        let [left, top, width, height] = quad.source.map(i32::from);
        let clipped_left = self.min.x - self.corner.x;
        let clipped_right = self.corner.x + width - self.max.x;
        let clipped_top = self.min.y - self.corner.y;
        let column = left + if quad.flip.x { clipped_right } else { clipped_left };
        let row = top + if quad.flip.y { height - 1 - clipped_top } else { clipped_top };
        let step = if quad.flip.y { -(stride as isize) } else { stride as isize };
        (row as usize * stride + column as usize, step)
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.min.cmpge(self.max).any()
    }
}

/// Plainly `whole as i32`, for a whole number within ±2²², without that cast's checks for NaN and overflow.
#[inline(always)]
fn to_integer(whole: f32) -> i32 {
    /// 1.5 × 2²³. Floats from 2²³ to 2²⁴ are 1 apart, so there adding 1 to a float adds 1 to its bits.
    const BIAS: f32 = 12_582_912.0;
    (whole + BIAS).to_bits() as i32 - BIAS.to_bits() as i32
}

/// How one axis of the target runs through the texture.
struct Axis {
    /// Where the quad starts on the target, and how long it is there.
    first_pixel: i32,
    pixels: u64,
    /// Where its source starts in the texture, and how long that is.
    first_texel: usize,
    texels: u64,
    is_mirrored: bool,
}

impl Axis {
    /// `axis` is [`ACROSS`] or [`DOWN`].
    #[inline(always)]
    fn new(quad: &Quad, dest: IRect, axis: usize) -> Self {
        let [left, top, width, height] = quad.source;
        // A diagonal flip swaps the texture's axes.
        let runs_across_texture = (axis == ACROSS) != quad.flip.diagonal;
        Self {
            first_pixel: dest.min[axis],
            pixels: dest.size[axis].into(),
            first_texel: usize::from(if runs_across_texture { left } else { top }),
            texels: u64::from(if runs_across_texture { width } else { height }),
            is_mirrored: if axis == ACROSS { quad.flip.x } else { quad.flip.y },
        }
    }

    /// The texel under the centre of a pixel.
    #[inline(always)]
    fn texel(&self, pixel: i32) -> usize {
        let from_start = u64::from(pixel.abs_diff(self.first_pixel));
        let along = if self.is_mirrored { self.pixels - 1 - from_start } else { from_start };
        let texel = if self.pixels == self.texels {
            along
        } else {
            // (along + ½) × texels ÷ pixels, in whole numbers.
            (2 * along + 1) * self.texels / (2 * self.pixels)
        };
        self.first_texel + texel as usize
    }
}
