//! What each case of layers draws.

use lutin_core::render::{Masking, Pixel, Quad, RenderError, TextureId};
use lutin_core::{Blend, Color, IRect, IVec2, Rect, UVec2, ivec2, uvec2, vec2};

use super::bench::{BLUE, Bench, Drawn, Item};
use super::sheet::{LETTER, RAMP};

/// Of each layer, in pixels. It is not the target's, and its sides are odd.
const SIZE: UVec2 = uvec2(75, 49);
const WHOLE: IRect = IRect::from_size(SIZE);
const CLEAR: Pixel = [0; 4];
const GREEN: Pixel = [0, 160, 40, 255];

/// It must be the right way up, clear where nothing was drawn, and clipped in its own pixels.
pub(super) fn plain(bench: &mut Bench) -> Drawn {
    let layer = bench.new_layer(SIZE)?;
    let clipped = Item { clip: IRect::new(40, 3, 9, 20), ..letter(bench, ivec2(38, 1)) };
    bench.draw_layer(layer, SIZE, CLEAR, [letter(bench, ivec2(2, 5)), clipped])?;
    bench.draw(BLUE, [laid(layer, ivec2(7, 11))])
}

pub(super) fn drawn_again(bench: &mut Bench) -> Drawn {
    let layer = letters_layer(bench, GREEN)?;
    bench.draw(BLUE, [laid(layer, IVec2::ZERO)])?;
    bench.draw_layer(layer, SIZE, CLEAR, [letter(bench, ivec2(30, 9))])?;
    bench.draw(BLUE, [laid(layer, IVec2::ZERO)])
}

pub(super) fn nested(bench: &mut Bench) -> Drawn {
    let inner = letters_layer(bench, CLEAR)?;
    let outer = bench.new_layer(SIZE)?;
    bench.draw_layer(outer, SIZE, GREEN, [Item { clip: WHOLE, ..laid(inner, ivec2(5, -3)) }])?;
    let zoomed = Quad::new(IRect::new(3, 4, 40, 30), Rect::new(80.0, 55.0, 120.0, 90.0));
    bench.draw(BLUE, [laid(outer, IVec2::ONE), Item::new(zoomed, inner)])
}

pub(super) fn freed_and_made_again(bench: &mut Bench) -> Drawn {
    let first = letters_layer(bench, GREEN)?;
    bench.free_texture(first);
    let second = letters_layer(bench, CLEAR)?;
    bench.draw(BLUE, [laid(second, IVec2::ONE)])
}

pub(super) fn translucent(bench: &mut Bench) -> Drawn {
    let layer = ramp_layer(bench)?;
    let mut item = laid(layer, ivec2(4, 4));
    item.quad.tint = Color::rgba(255, 200, 90, 128).premultiplied();
    bench.draw(BLUE, [item])
}

/// As light is: added into a layer, which multiplies the picture.
pub(super) fn light(bench: &mut Bench) -> Drawn {
    let layer = bench.new_layer(SIZE)?;
    let lamp = Item { blend: Blend::Add, ..ramp(bench) };
    bench.draw_layer(layer, SIZE, [30, 30, 60, 255], [lamp])?;
    bench.draw([240, 200, 160, 255], [Item { blend: Blend::Multiply, ..laid(layer, ivec2(9, 2)) }])
}

pub(super) fn mask(bench: &mut Bench) -> Drawn {
    draw_masked(bench, false)
}

pub(super) fn mask_cut_out(bench: &mut Bench) -> Drawn {
    draw_masked(bench, true)
}

/// Only a part of the layer is masked, by a part of the mask that lies elsewhere.
fn draw_masked(bench: &mut Bench, cuts_out: bool) -> Drawn {
    let layer = letters_layer(bench, GREEN)?;
    let mask = ramp_layer(bench)?;
    bench.renderer.mask_layer(layer, &Masking::new(mask, IRect::new(1, 2, 60, 40), ivec2(9, 5), cuts_out))?;
    bench.draw(BLUE, [laid(layer, ivec2(20, 30))])
}

fn letters_layer(bench: &mut Bench, clear: Pixel) -> Result<TextureId, RenderError> {
    let layer = bench.new_layer(SIZE)?;
    bench.draw_layer(layer, SIZE, clear, [letter(bench, ivec2(2, 5)), letter(bench, ivec2(50, 15))])?;
    Ok(layer)
}

fn ramp_layer(bench: &mut Bench) -> Result<TextureId, RenderError> {
    let layer = bench.new_layer(SIZE)?;
    bench.draw_layer(layer, SIZE, CLEAR, [ramp(bench)])?;
    Ok(layer)
}

fn letter(bench: &Bench, corner: IVec2) -> Item {
    let quad = Quad::new(LETTER, IRect { min: corner, size: LETTER.size }.as_rect());
    Item { clip: WHOLE, ..Item::new(quad, bench.sheet) }
}

fn ramp(bench: &Bench) -> Item {
    let quad = Quad::new(RAMP, Rect { min: vec2(4.0, 6.0), size: RAMP.size.as_vec2() * 2.0 });
    Item { clip: WHOLE, ..Item::new(quad, bench.sheet) }
}

fn laid(layer: TextureId, corner: IVec2) -> Item {
    Item::new(Quad::new(WHOLE, IRect { min: corner, size: SIZE }.as_rect()), layer)
}
