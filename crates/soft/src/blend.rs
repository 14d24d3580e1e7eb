//! The blend equations, on a row of pixels.

use lutin_core::Blend;
use lutin_core::render::Pixel;

/// a × b ÷ 255, to the nearest.
#[inline]
fn multiply(a: u8, b: u8) -> u8 {
    let product = u16::from(a) * u16::from(b) + 128;
    ((product + (product >> 8)) >> 8) as u8
}

#[inline]
fn blend_pixel(texel: Pixel, under: Pixel, tint: Pixel, blend: Blend) -> Pixel {
    let source: Pixel = std::array::from_fn(|channel| multiply(texel[channel], tint[channel]));
    std::array::from_fn(|channel| {
        let (s, d) = (source[channel], under[channel]);
        match blend {
            Blend::Add => s.saturating_add(d),
            Blend::Multiply => multiply(s, d).saturating_add(multiply(d, 255 - source[3])),
            _ => s.saturating_add(multiply(d, 255 - source[3])),
        }
    })
}

#[inline]
pub(crate) fn blend_row(texels: &[Pixel], target: &mut [Pixel], tint: Pixel, blend: Blend) {
    let is_plain = tint == [255; 4] && blend == Blend::Alpha;
    for (&texel, under) in texels.iter().zip(target) {
        if is_plain && texel[3] == 255 {
            *under = texel;
        } else if texel != [0; 4] {
            *under = blend_pixel(texel, *under, tint, blend);
        }
    }
}
