//! Colours as games and files give them.

/// Red, green, blue and alpha, premultiplied.
pub type Pixel = [u8; 4];

/// An sRGB colour with straight (not premultiplied) alpha.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    bytemuck::Pod,
    bytemuck::Zeroable,
    serde::Serialize,
    serde::Deserialize,
)]
#[repr(C)]
pub struct Color {
    /// Red.
    pub r: u8,
    /// Green.
    pub g: u8,
    /// Blue.
    pub b: u8,
    /// Opacity: 0 is invisible, 255 is solid.
    pub a: u8,
}

impl Color {
    /// Nothing at all.
    pub const TRANSPARENT: Self = Self::rgba(0, 0, 0, 0);
    /// Black.
    pub const BLACK: Self = Self::rgb(0, 0, 0);
    /// White; as a tint it changes nothing.
    pub const WHITE: Self = Self::rgb(255, 255, 255);

    /// An opaque colour.
    pub const fn rgb(r: u8, g: u8, b: u8) -> Self {
        Self { r, g, b, a: 255 }
    }

    /// A colour with its opacity.
    pub const fn rgba(r: u8, g: u8, b: u8, a: u8) -> Self {
        Self { r, g, b, a }
    }

    /// An opaque colour from `0xRRGGBB`.
    pub const fn hex(rgb: u32) -> Self {
        let [_, r, g, b] = rgb.to_be_bytes();
        Self::rgb(r, g, b)
    }

    /// This colour with its opacity multiplied by `factor`, from 0 to 1.
    #[must_use]
    pub const fn faded(self, factor: f32) -> Self {
        Self { a: (self.a as f32 * factor + 0.5) as u8, ..self }
    }

    /// The two multiplied, channel by channel.
    #[must_use]
    #[inline]
    pub const fn tinted(self, by: Self) -> Self {
        Self::rgba(
            multiply(self.r, by.r),
            multiply(self.g, by.g),
            multiply(self.b, by.b),
            multiply(self.a, by.a),
        )
    }

    /// Whether it is [`WHITE`](Self::WHITE), in one comparison rather than four.
    #[inline(always)]
    pub(crate) fn is_white(self) -> bool {
        bytemuck::cast::<_, u32>(self) == u32::MAX
    }

    /// This colour as renderers take it.
    #[inline]
    pub const fn premultiplied(self) -> Pixel {
        let Self { r, g, b, a } = self;
        if a == 255 { [r, g, b, a] } else { multiply_all([r, g, b, 255], a) }
    }

    /// The colour that a renderer's pixel stands for.
    pub fn from_premultiplied([r, g, b, a]: Pixel) -> Self {
        match a {
            0 => Self::TRANSPARENT,
            255 => Self::rgb(r, g, b),
            _ => Self::rgba(divide(r, a), divide(g, a), divide(b, a), a),
        }
    }
}

/// a × b ÷ 255, to the nearest.
#[inline]
pub(crate) const fn multiply(a: u8, b: u8) -> u8 {
    ((a as u16 * b as u16 + 127) / 255) as u8
}

/// Does [`multiply`] to four channels at once. Each has 16 bits of one number, which its product cannot overflow.
#[inline]
const fn multiply_all(channels: [u8; 4], by: u8) -> [u8; 4] {
    const LOW_BYTES: u64 = 0x00ff_00ff_00ff_00ff;
    const HALVES: u64 = 0x0080_0080_0080_0080;

    let packed = u32::from_le_bytes(channels) as u64;
    let products = ((packed | packed << 24) & LOW_BYTES) * by as u64 + HALVES;
    // In this range, x ÷ 255 is (x + x ÷ 256) ÷ 256.
    let quotients = (products + (products >> 8 & LOW_BYTES)) >> 8 & LOW_BYTES;
    ((quotients | quotients >> 24) as u32).to_le_bytes()
}

/// channel × 255 ÷ alpha, to the nearest and 255 at most.
#[inline]
fn divide(channel: u8, alpha: u8) -> u8 {
    let alpha = u32::from(alpha);
    let nearest = (u32::from(channel) * 255 + alpha / 2) / alpha;
    nearest.min(255) as u8
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn four_channels_at_once_are_multiplied_as_each_alone_is() {
        for (level, by) in (0..=255).flat_map(|level| (0..=255).map(move |by| (level, by))) {
            for channels in [[level; 4], [level, 255, !level, 0], [255, level, 1, !level]] {
                assert_eq!(multiply_all(channels, by), channels.map(|channel| multiply(channel, by)));
            }
        }
    }
}
