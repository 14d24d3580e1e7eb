//! Figures that a list keeps whole for a renderer that draws patches, against those that are cut into rows at once.

use lutin_core::effects::*;
use lutin_core::render::*;
use lutin_core::*;
use lutin_soft::SoftRenderer;

use crate::figure_scenes::{self, Numbers};

fn scenes() -> impl Iterator<Item = (u64, Numbers)> {
    (0..1500).flat_map(|seed| [(seed, Numbers::Round), (seed, Numbers::Any)])
}

/// A list whose next picture keeps its figures whole.
fn expect_patches(list: &mut DrawList) {
    list.begin(UVec2::ONE, Color::BLACK);
    Painter::new().paint(list, &mut PatchRenderer::default()).unwrap();
}

#[test]
fn figures_keep_the_pixels_that_recordings_depend_on() {
    let (mut list, mut painter, mut renderer) = (DrawList::new(), Painter::new(), SoftRenderer::new());
    let mut checksum = 0_u64;
    for (seed, numbers) in scenes() {
        figure_scenes::record(&mut list, seed, numbers);
        painter.paint(&list, &mut renderer).unwrap();
        for &pixel in renderer.pixels().1 {
            checksum ^= u64::from(u32::from_le_bytes(pixel));
            checksum = checksum.wrapping_mul(0x100_0000_01b3).rotate_left(5);
        }
    }
    assert_eq!(checksum, 3_613_351_778_829_584_016);
}

#[test]
fn a_list_that_was_recorded_for_patches_has_the_same_rows() {
    let (mut painter, mut renderer) = (Painter::new(), SoftRenderer::new());
    let (mut cut, mut whole) = (DrawList::new(), DrawList::new());
    for (seed, numbers) in scenes() {
        expect_patches(&mut whole);
        let [expected, found] = [&mut cut, &mut whole].map(|list| {
            figure_scenes::record(list, seed, numbers);
            let part =
                if seed % 4 == 0 { IRect::new(31, 17, 64, 64) } else { IRect::from_size(list.output_size()) };
            painter.prepare(list, &mut renderer).unwrap();
            painter.paint_part(list, part, &mut renderer).unwrap();
            renderer.read_pixels().unwrap()
        });
        assert!(found == expected, "scene {seed} with {numbers:?} numbers");
    }
}

#[test]
fn patches_settle_ties_as_rows_do() {
    figure_scenes::check_ties(&mut PatchRenderer::default(), |_| {});
}

#[test]
fn patches_have_the_pixels_of_rows() {
    figure_scenes::check_scenes(&mut PatchRenderer::default(), 300);
}

/// The patches of a picture of 1280×720.
fn patches_of(draw: impl FnOnce(&mut Canvas)) -> Vec<Patch> {
    let (mut list, mut renderer) = (DrawList::new(), PatchRenderer::default());
    expect_patches(&mut list);
    list.begin(uvec2(1280, 720), Color::BLACK);
    list.record(Moment::STILL, draw);
    Painter::new().paint(&list, &mut renderer).unwrap();
    renderer.patches
}

#[test]
fn a_small_figure_is_one_patch_even_in_a_layer() {
    let corners = [vec2(0.0, 0.0), vec2(30.0, 5.0), vec2(10.0, 10.0), vec2(5.0, 30.0)];
    let draw = |canvas: &mut Canvas| {
        canvas.circle(vec2(50.0, 50.0), 30.0, Color::WHITE);
        canvas.arc(vec2(50.0, 50.0), 30.0, 1.0..5.0, Paint::outline(Color::WHITE, 2.0));
        canvas.polygon(&corners, vec2(50.0, 50.0), Color::WHITE);
        canvas.polygon(&corners, vec2(50.0, 50.0), Paint::outline(Color::WHITE.faded(0.5), 3.0));
    };
    assert_eq!(patches_of(draw).len(), 4);
    assert_eq!(patches_of(|canvas| canvas.layer(LayerStyle::new(), draw)).len(), 4);
}

#[test]
fn a_gpu_tests_little_of_the_inside_of_a_large_outline() {
    let tested = |patches: Vec<Patch>| -> f32 {
        patches.iter().map(|&Patch { hull: [a, b, c, d], .. }| (c - a).perp_dot(d - b).abs() / 2.0).sum()
    };
    let (at, in_box) = (vec2(640.0, 360.0), 700.0 * 700.0);
    let diamond = [Vec2::X, Vec2::Y, -Vec2::X, -Vec2::Y].map(|corner| corner * 350.0);
    let [opaque, translucent] = [1.0, 0.5].map(|alpha| Paint::outline(Color::WHITE.faded(alpha), 3.0));
    assert!(tested(patches_of(|canvas| canvas.circle(at, 350.0, translucent))) < in_box * 0.1);
    assert!(tested(patches_of(|canvas| canvas.arc(at, 350.0, 0.0..1.0, translucent))) < in_box * 0.03);
    assert!(tested(patches_of(|canvas| canvas.polygon(&diamond, at, opaque))) < in_box * 0.05);
    assert!(tested(patches_of(|canvas| canvas.polygon(&diamond, at, translucent))) < in_box * 0.5);
}

#[test]
fn each_of_many_figures_is_found_again() {
    let radius = |number: usize| 0.1 + number as f32 / 1e6;
    let patches = patches_of(|canvas| {
        (0..70_000).for_each(|number| canvas.circle(vec2(9.0, 9.0), radius(number), Color::WHITE));
    });
    assert!(patches.iter().map(|patch| patch.sizes[1]).eq((0..70_000).map(|n| radius(n) * radius(n))));
}

#[test]
fn odd_figures_draw_as_they_do_in_rows() {
    let lengths = [0.0, 1e-30, 0.4, 3.0, 2047.0, 5000.0, 1e12, f32::MAX];
    let places = [8.0, -2040.0, 1e9, f32::INFINITY, f32::NAN].map(|x| vec2(x, 8.0));
    let mut renderers: [Box<dyn Renderer>; 2] =
        [Box::new(SoftRenderer::new()), Box::new(PatchRenderer::default())];
    let (mut list, mut painters) = (DrawList::new(), [Painter::new(), Painter::new()]);
    for (length, at) in lengths.into_iter().flat_map(|length| places.map(|at| (length, at))) {
        for paint in
            [Color::WHITE.into(), Paint::outline(Color::WHITE, 1.0), Paint::outline(Color::WHITE, length)]
        {
            for count in 0..5 {
                let [rows, patches] = [0, 1].map(|index| {
                    // The second picture is recorded for the renderer of the first.
                    for _ in 0..2 {
                        list.begin(uvec2(16, 16), Color::BLACK);
                        list.record(Moment::STILL, |canvas| match count {
                            4 => canvas.circle(at, length, paint),
                            _ => canvas.polygon(
                                &[Vec2::ZERO, Vec2::X * length, Vec2::Y * length][..count],
                                at,
                                paint,
                            ),
                        });
                        painters[index].paint(&list, &mut *renderers[index]).unwrap();
                    }
                    renderers[index].read_pixels().unwrap()
                });
                assert!(rows == patches, "{count} corners of {length} at {at} in {paint:?}");
            }
        }
    }
}

/// Draws patches as their documentation says, a pixel at a time.
#[derive(Default)]
struct PatchRenderer {
    soft: SoftRenderer,
    white: Option<TextureId>,
    /// All that it has drawn.
    patches: Vec<Patch>,
}

impl PatchRenderer {
    /// The same pass with a quad for each pixel of its patches.
    fn without_patches(&mut self, pass: &Pass) -> Result<(Vec<Batch>, Vec<Quad>), RenderError> {
        let texel = IRect::from_size(UVec2::ONE);
        let white = match self.white {
            Some(white) => white,
            None => *self.white.insert(self.soft.create_texture(UVec2::ONE)?),
        };
        self.soft.update_texture(white, texel, &[[255; 4]])?;
        self.patches.extend(pass.patches);
        let (mut batches, mut quads) = (pass.batches.to_vec(), Vec::new());
        for batch in &mut batches {
            let first = quads.len();
            quads.extend(&pass.quads[batch.quads.clone()]);
            for patch in &pass.patches[std::mem::take(&mut batch.patches)] {
                batch.texture = white;
                let hull = patch.hull.map(|corner| patch.origin + corner * patch.scale);
                for pixel in Rect::around(hull).round_out().intersection(batch.clip).points() {
                    let center = pixel.as_vec2() + 0.5;
                    if is_in_hull(center, hull) && patch.holds(center) {
                        let mut quad = Quad::new(texel, Rect { min: pixel.as_vec2(), size: Vec2::ONE });
                        quad.tint = patch.tint;
                        quads.push(quad);
                    }
                }
            }
            batch.quads = first..quads.len();
        }
        batches.retain(|batch| !batch.quads.is_empty());
        Ok((batches, quads))
    }
}

fn is_in_hull(point: Vec2, hull: [Vec2; 4]) -> bool {
    let passes_left = |&index: &usize| {
        let (from, to) = (hull[index], hull[(index + 1) % 4]);
        let (top, bottom) = if from.y < to.y { (from, to) } else { (to, from) };
        (top.y..bottom.y).contains(&point.y) && (bottom - top).perp_dot(point - top) <= 0.0
    };
    (0..4).filter(passes_left).count() == 1
}

impl Renderer for PatchRenderer {
    fn capabilities(&self) -> Capabilities {
        let mut capabilities = Capabilities::default();
        capabilities.draws_patches = true;
        capabilities
    }

    fn create_texture(&mut self, size: UVec2) -> Result<TextureId, RenderError> {
        self.soft.create_texture(size)
    }

    fn update_texture(&mut self, id: TextureId, area: IRect, pixels: &[Pixel]) -> Result<(), RenderError> {
        self.soft.update_texture(id, area, pixels)
    }

    fn free_texture(&mut self, texture: TextureId) {
        self.soft.free_texture(texture);
    }

    fn draw(&mut self, pass: &Pass) -> Result<(), RenderError> {
        let (batches, quads) = self.without_patches(pass)?;
        self.soft.draw(&Pass::new(pass.size, pass.clear, &batches, &quads))
    }

    fn read_pixels(&mut self) -> Result<(UVec2, Vec<Pixel>), RenderError> {
        self.soft.read_pixels()
    }

    fn write_pixels(&mut self, size: UVec2, pixels: &[Pixel]) -> Result<(), RenderError> {
        self.soft.write_pixels(size, pixels)
    }

    fn present(&mut self, viewport: IRect) -> Result<(), RenderError> {
        self.soft.present(viewport)
    }

    fn create_layer(&mut self, size: UVec2) -> Result<TextureId, RenderError> {
        self.soft.create_layer(size)
    }

    fn draw_layer(&mut self, layer: TextureId, pass: &Pass) -> Result<(), RenderError> {
        let (batches, quads) = self.without_patches(pass)?;
        self.soft.draw_layer(layer, &Pass::new(pass.size, pass.clear, &batches, &quads))
    }

    fn mask_layer(&mut self, layer: TextureId, masking: &Masking) -> Result<(), RenderError> {
        self.soft.mask_layer(layer, masking)
    }
}
