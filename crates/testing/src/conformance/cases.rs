//! What each case draws.

use lutin_core::render::{Pass, Pixel, Quad};
use lutin_core::{Blend, Color, Flip, IRect, IVec2, Rect, UVec2, Vec2, ivec2, uvec2, vec2};

use super::bench::{BLUE, Bench, Drawn, Item, SIZE, WHOLE};
use super::layers;
use super::sheet::{LETTER, MAGENTA, RAMP, pattern};

/// How far a renderer's picture may be from the software renderer's.
#[derive(Clone, Copy)]
pub(super) enum Tolerance {
    Exact,
    /// Each channel may be off by 2 for each of this many tints and translucent layers.
    Rounding {
        layers: u8,
    },
    /// A pixel may show what its neighbour should.
    Edges,
    /// As for `Rounding`, and one pixel in 200 may be anything, since it lies on a threshold or an edge.
    Boundaries {
        layers: u8,
    },
}

pub(super) struct Case {
    pub name: &'static str,
    pub tolerance: Tolerance,
    pub draw: fn(&mut Bench) -> Drawn,
}

const ONE_LAYER: Tolerance = Tolerance::Rounding { layers: 1 };
const TWO_LAYERS: Tolerance = Tolerance::Rounding { layers: 2 };
const THREE_LAYERS: Tolerance = Tolerance::Rounding { layers: 3 };

pub(super) const CASES: &[Case] = &[
    case("clear", Tolerance::Exact, clear),
    case("flips", Tolerance::Exact, flips),
    case("flips at zoom 3", Tolerance::Exact, zoomed_flips),
    case("fractional zoom", Tolerance::Edges, fractional_zoom),
    case("one texel stretched", Tolerance::Exact, one_texel_stretched),
    case("off the edges", Tolerance::Exact, off_the_edges),
    case("rotation", Tolerance::Edges, rotation),
    case("tint", ONE_LAYER, tint),
    case("alpha blend", ONE_LAYER, alpha_blend),
    case("alpha on a transparent target", ONE_LAYER, alpha_on_a_transparent_target),
    case("translucent tint", TWO_LAYERS, translucent_tint),
    case("add blend", ONE_LAYER, add_blend),
    case("multiply blend", ONE_LAYER, multiply_blend),
    case("clip", Tolerance::Exact, clip),
    case("texture update", Tolerance::Exact, texture_update),
    case("texture freed and made again", Tolerance::Exact, texture_freed_and_made_again),
    case("largest texture", Tolerance::Exact, largest_texture),
    case("200,000 quads in one batch", Tolerance::Exact, crowd_in_one_batch),
    case("200,000 quads, textures interleaved", Tolerance::Exact, crowd_interleaved),
    case("target resized", Tolerance::Exact, target_resized),
    case("pixels written", Tolerance::Exact, pixels_written),
    case("layer", Tolerance::Exact, layers::plain),
    case("layer drawn again", Tolerance::Exact, layers::drawn_again),
    case("layer in a layer", Tolerance::Exact, layers::nested),
    case("layer freed and made again", Tolerance::Exact, layers::freed_and_made_again),
    case("translucent layer", THREE_LAYERS, layers::translucent),
    case("layer of light", TWO_LAYERS, layers::light),
    case("mask", TWO_LAYERS, layers::mask),
    case("mask cut out", TWO_LAYERS, layers::mask_cut_out),
];

pub(super) const fn case(name: &'static str, tolerance: Tolerance, draw: fn(&mut Bench) -> Drawn) -> Case {
    Case { name, tolerance, draw }
}

fn clear(bench: &mut Bench) -> Drawn {
    bench.draw([10, 20, 30, 77], [])
}

fn flips(bench: &mut Bench) -> Drawn {
    bench.draw_from_sheet(letters(1.0))
}

fn zoomed_flips(bench: &mut Bench) -> Drawn {
    bench.draw_from_sheet(letters(3.0))
}

fn fractional_zoom(bench: &mut Bench) -> Drawn {
    let zooms = [2.35, 1.5, 1.05, 0.6];
    bench.draw_from_sheet(zooms.into_iter().flat_map(letters))
}

fn one_texel_stretched(bench: &mut Bench) -> Drawn {
    let texel = IRect { min: LETTER.min, size: UVec2::ONE };
    bench.draw_from_sheet([Quad::new(texel, WHOLE.as_rect())])
}

fn off_the_edges(bench: &mut Bench) -> Drawn {
    let over_each_corner = [vec2(-9.0, -20.0), vec2(190.0, -5.0), vec2(-3.0, 140.0), vec2(195.0, 130.0)];
    let far_outside = [vec2(-500.0, 9.0), vec2(30.0, 9000.0)];
    let corners = over_each_corner.into_iter().chain(far_outside);
    bench.draw_from_sheet(corners.map(|min| Quad::new(LETTER, Rect { min, size: vec2(32.0, 64.0) })))
}

fn rotation(bench: &mut Bench) -> Drawn {
    const RADIANS_APART: f32 = 0.7;

    let mut quads = letters(2.0);
    for (index, quad) in quads.iter_mut().enumerate() {
        quad.rotation = RADIANS_APART * (index + 1) as f32;
    }
    bench.draw_from_sheet(quads)
}

fn tint(bench: &mut Bench) -> Drawn {
    let orange = Color::rgb(250, 130, 40);
    bench.draw_from_sheet(letters(2.0).into_iter().map(|quad| tinted(quad, orange)))
}

fn alpha_blend(bench: &mut Bench) -> Drawn {
    draw_ramp(bench, BLUE, Blend::Alpha, Color::WHITE)
}

fn alpha_on_a_transparent_target(bench: &mut Bench) -> Drawn {
    draw_ramp(bench, [0, 30, 60, 90], Blend::Alpha, Color::WHITE)
}

fn translucent_tint(bench: &mut Bench) -> Drawn {
    draw_ramp(bench, BLUE, Blend::Alpha, Color::rgba(255, 200, 90, 128))
}

fn add_blend(bench: &mut Bench) -> Drawn {
    draw_ramp(bench, [20, 40, 120, 128], Blend::Add, Color::WHITE)
}

fn multiply_blend(bench: &mut Bench) -> Drawn {
    draw_ramp(bench, [120, 140, 200, 220], Blend::Multiply, Color::WHITE)
}

fn clip(bench: &mut Bench) -> Drawn {
    let fill = Item::new(Quad::new(LETTER, Rect::new(0.0, 0.0, 208.0, 160.0)), bench.sheet);
    let clips = [IRect::new(5, 9, 70, 31), IRect::new(100, 60, 103, 91), IRect::new(0, 140, 1, 1)];
    let items = clips.map(|clip| Item { clip, ..fill });
    bench.draw(BLUE, items)?;
    // Nor may a clip outlive its pass, and spare a part of the next from being cleared.
    bench.draw([90, 0, 0, 255], items)
}

fn texture_update(bench: &mut Bench) -> Drawn {
    bench.draw_from_sheet(letters(1.0))?;
    let area = IRect::new(5, 9, 3, 7);
    let patch: Vec<Pixel> = (0..area.count() as u8).map(|index| [index * 12, 255, 0, 255]).collect();
    bench.renderer.update_texture(bench.sheet, area, &patch)?;
    bench.draw_from_sheet(letters(2.0))
}

fn texture_freed_and_made_again(bench: &mut Bench) -> Drawn {
    let red = bench.solid_texture([255, 0, 0, 255])?;
    let green = bench.solid_texture([0, 255, 0, 255])?;
    bench.free_texture(red);
    let yellow = bench.solid_texture([255, 255, 0, 255])?;
    let left = Item::new(square(vec2(0.0, 3.0), 8.0), green);
    let right = Item::new(square(vec2(9.0, 3.0), 8.0), yellow);
    bench.draw(BLUE, [left, right])
}

fn largest_texture(bench: &mut Bench) -> Drawn {
    /// Texels. No more is tried, whatever the device allows.
    const WIDEST: u32 = 16384;

    let width = bench.renderer.capabilities().max_texture_side.min(WIDEST);
    let texture = bench.new_texture(uvec2(width, 4))?;
    let far_end = IRect::new(width as i32 - 8, 0, 8, 4);
    bench.renderer.update_texture(texture, far_end, &pattern(far_end.size))?;
    bench.draw(BLUE, [Item::new(Quad::new(far_end, Rect::new(2.0, 2.0, 8.0, 4.0)), texture)])
}

fn crowd_in_one_batch(bench: &mut Bench) -> Drawn {
    draw_crowd(bench, usize::MAX)
}

fn crowd_interleaved(bench: &mut Bench) -> Drawn {
    draw_crowd(bench, 7)
}

fn target_resized(bench: &mut Bench) -> Drawn {
    bench.renderer.draw(&Pass::new(uvec2(640, 9), MAGENTA, &[], &[]))?;
    bench.draw_from_sheet(letters(1.0))
}

fn pixels_written(bench: &mut Bench) -> Drawn {
    let size = uvec2(37, 5);
    bench.renderer.write_pixels(size, &pattern(size))
}

fn draw_ramp(bench: &mut Bench, clear: Pixel, blend: Blend, tint: Color) -> Drawn {
    let quad = tinted(Quad::new(RAMP, Rect::new(4.0, 4.0, 96.0, 48.0)), tint);
    bench.draw(clear, [Item { blend, ..Item::new(quad, bench.sheet) }])
}

/// Single pixels that change texture every `batch_length` quads. Each tenth has a pixel to itself, so that a stretch
/// that is dropped shows; the others cover each other, so that their order does.
fn draw_crowd(bench: &mut Bench, batch_length: usize) -> Drawn {
    const QUADS: usize = 200_000;
    /// A prime, so that the quads on one pixel differ in colour.
    const SHARED_PIXELS: usize = 9973;
    const WIDTH: usize = SIZE.x as usize;

    let textures = [bench.solid_texture([255; 4])?, bench.solid_texture(MAGENTA)?];
    let item = |number: usize| {
        let pixel = if number.is_multiple_of(10) { number / 10 } else { QUADS / 10 + number % SHARED_PIXELS };
        let quad = square(vec2((pixel % WIDTH) as f32, (pixel / WIDTH) as f32), 1.0);
        let texture = textures[number / batch_length % textures.len()];
        Item::new(tinted(quad, crowd_color(number)), texture)
    };
    bench.draw(BLUE, (0..QUADS).map(item))
}

/// Each channel is on or off, which no renderer can round, and switches with a period of its own.
fn crowd_color(number: usize) -> Color {
    let channel = |period: usize, steps_off: usize| if number % period < steps_off { 0 } else { 255 };
    Color::rgb(channel(3, 1), channel(7, 3), channel(11, 5))
}

/// The letter in all eight flips, in two rows.
fn letters(zoom: f32) -> Vec<Quad> {
    const GRID: IRect = IRect::new(0, 0, 4, 2);
    const CELL_SIZE: IVec2 = ivec2(50, 98);

    let upright = (LETTER.size.as_vec2() * zoom).round();
    let mut quads = Vec::new();
    for (flip, cell) in Flip::all().into_iter().zip(GRID.points()) {
        let min = (cell * CELL_SIZE + 1).as_vec2();
        let size = if flip.diagonal { vec2(upright.y, upright.x) } else { upright };
        let mut quad = Quad::new(LETTER, Rect { min, size });
        quad.flip = flip;
        quads.push(quad);
    }
    quads
}

/// A square of a texture's first texel.
fn square(min: Vec2, side: f32) -> Quad {
    Quad::new(IRect::from_size(UVec2::ONE), Rect { min, size: Vec2::splat(side) })
}

fn tinted(mut quad: Quad, tint: Color) -> Quad {
    quad.tint = tint.premultiplied();
    quad
}
