//! Aseprite's nineteen blend modes on straight alpha, with its rounding, so that a frame matches its export exactly.

use lutin_core::Color;

/// Each channel from 0 to 1.
type Rgb = [f64; 3];
/// Each channel from 0 to 255.
type Rgba = [i32; 4];

const RED: usize = 0;
const GREEN: usize = 1;
const BLUE: usize = 2;
const ALPHA: usize = 3;

#[derive(Clone, Copy)]
pub(super) enum Mode {
    Normal,
    /// Channel by channel, from the backdrop's and the source's, each from 0 to 255.
    Channels(fn(i32, i32) -> i32),
    /// On whole colours, each channel from 0 to 1.
    Colors(fn(Rgb, Rgb) -> Rgb),
}

impl Mode {
    pub fn from_number(number: u16) -> Option<Self> {
        Some(match number {
            0 => Self::Normal,
            1 => Self::Channels(multiply),
            2 => Self::Channels(screen),
            3 => Self::Channels(overlay),
            4 => Self::Channels(i32::min), // Darken.
            5 => Self::Channels(i32::max), // Lighten.
            6 => Self::Channels(color_dodge),
            7 => Self::Channels(color_burn),
            8 => Self::Channels(hard_light),
            9 => Self::Channels(soft_light),
            10 => Self::Channels(difference),
            11 => Self::Channels(exclusion),
            12 => Self::Colors(take_hue),
            13 => Self::Colors(take_saturation),
            14 => Self::Colors(take_color),
            15 => Self::Colors(take_luminosity),
            16 => Self::Channels(add),
            17 => Self::Channels(subtract),
            18 => Self::Channels(divide),
            _ => return None,
        })
    }

    /// In a grey sprite the modes that need a hue are plain.
    pub fn for_grey(self) -> Self {
        if matches!(self, Self::Colors(_)) { Self::Normal } else { self }
    }

    #[inline]
    pub fn apply(self, under: Color, over: Color, opacity: u8) -> Color {
        let under = channels(under);
        let over = channels(over);
        let opacity = i32::from(opacity);
        let mut result = normal(under, over, opacity);
        if let Some([r, g, b]) = self.mix(under, over) {
            // The mode counts only as far as there is a backdrop, and as far as both are opaque.
            let blended = normal(under, [r, g, b, over[ALPHA]], opacity);
            let shared_cover = multiply(under[ALPHA], multiply(over[ALPHA], opacity));
            result = fade(result, blended, under[ALPHA]);
            result = fade(result, blended, shared_cover);
        }
        let [r, g, b, a] = result.map(|channel| channel as u8);
        Color::rgba(r, g, b, a)
    }

    /// The colour that the mode makes of two opaque ones; `None` where it changes nothing.
    #[inline]
    fn mix(self, under: Rgba, over: Rgba) -> Option<[i32; 3]> {
        if under[ALPHA] == 0 || over[ALPHA] == 0 {
            return None;
        }
        match self {
            Self::Normal => None,
            Self::Channels(mix) => Some([RED, GREEN, BLUE].map(|channel| mix(under[channel], over[channel]))),
            Self::Colors(mix) => {
                let mixed = mix(fractions(under), fractions(over));
                Some(mixed.map(|channel| (channel * 255.0) as i32))
            }
        }
    }
}

/// The opacity of a cel in a layer.
pub(super) fn both_opacities(cel: u8, layer: u8) -> u8 {
    multiply(cel.into(), layer.into()) as u8
}

#[inline]
fn channels(color: Color) -> Rgba {
    [color.r, color.g, color.b, color.a].map(i32::from)
}

fn fractions(color: Rgba) -> Rgb {
    [RED, GREEN, BLUE].map(|channel| f64::from(color[channel]) / 255.0)
}

#[inline]
fn normal(under: Rgba, over: Rgba, opacity: i32) -> Rgba {
    let cover = multiply(over[ALPHA], opacity);
    if under[ALPHA] == 0 || cover == 255 {
        return [over[RED], over[GREEN], over[BLUE], cover];
    }
    let alpha = cover + under[ALPHA] - multiply(under[ALPHA], cover);
    let lay = |channel: usize| under[channel] + (over[channel] - under[channel]) * cover / alpha;
    [lay(RED), lay(GREEN), lay(BLUE), alpha]
}

/// `amount` is from 0 to 255.
fn fade(from: Rgba, to: Rgba, amount: i32) -> Rgba {
    std::array::from_fn(|channel| from[channel] + multiply(to[channel] - from[channel], amount))
}

/// `a * b / 255`, rounded to the nearest. The shifts also decide how a negative product rounds.
fn multiply(a: i32, b: i32) -> i32 {
    let product = a * b + 128;
    (product + (product >> 8)) >> 8
}

fn divide(under: i32, over: i32) -> i32 {
    if under == 0 {
        0
    } else if under >= over {
        255
    } else {
        (under * 255 + over / 2) / over
    }
}

fn add(under: i32, over: i32) -> i32 {
    (under + over).min(255)
}

fn subtract(under: i32, over: i32) -> i32 {
    (under - over).max(0)
}

fn difference(under: i32, over: i32) -> i32 {
    (under - over).abs()
}

fn exclusion(under: i32, over: i32) -> i32 {
    under + over - 2 * multiply(under, over)
}

fn color_dodge(under: i32, over: i32) -> i32 {
    divide(under, 255 - over)
}

fn color_burn(under: i32, over: i32) -> i32 {
    255 - divide(255 - under, over)
}

fn overlay(under: i32, over: i32) -> i32 {
    hard_light(over, under)
}

fn screen(under: i32, over: i32) -> i32 {
    under + over - multiply(under, over)
}

fn hard_light(under: i32, over: i32) -> i32 {
    if over < 128 { multiply(under, over * 2) } else { screen(under, over * 2 - 255) }
}

fn soft_light(under: i32, over: i32) -> i32 {
    let under = f64::from(under) / 255.0;
    let over = f64::from(over) / 255.0;
    let lifted = if under <= 0.25 { ((16.0 * under - 12.0) * under + 4.0) * under } else { under.sqrt() };
    let result = if over <= 0.5 {
        under - (1.0 - 2.0 * over) * under * (1.0 - under)
    } else {
        under + (2.0 * over - 1.0) * (lifted - under)
    };
    (result * 255.0 + 0.5) as i32
}

fn take_hue(under: Rgb, over: Rgb) -> Rgb {
    with_luminosity(with_saturation(over, saturation(under)), luminosity(under))
}

fn take_saturation(under: Rgb, over: Rgb) -> Rgb {
    with_luminosity(with_saturation(under, saturation(over)), luminosity(under))
}

fn take_color(under: Rgb, over: Rgb) -> Rgb {
    with_luminosity(over, luminosity(under))
}

fn take_luminosity(under: Rgb, over: Rgb) -> Rgb {
    with_luminosity(under, luminosity(over))
}

fn luminosity([r, g, b]: Rgb) -> f64 {
    0.3 * r + 0.59 * g + 0.11 * b
}

fn lowest([r, g, b]: Rgb) -> f64 {
    r.min(g).min(b)
}

fn highest([r, g, b]: Rgb) -> f64 {
    r.max(g).max(b)
}

fn saturation(color: Rgb) -> f64 {
    highest(color) - lowest(color)
}

fn with_luminosity(color: Rgb, wanted: f64) -> Rgb {
    let shift = wanted - luminosity(color);
    let mut color = color.map(|channel| channel + shift);
    let level = luminosity(color);
    let low = lowest(color);
    let high = highest(color);
    // A channel that left the range is pulled back towards grey, and the others with it.
    if low < 0.0 {
        color = color.map(|channel| level + (channel - level) * level / (level - low));
    }
    if high > 1.0 {
        color = color.map(|channel| level + (channel - level) * (1.0 - level) / (high - level));
    }
    color
}

/// Before 1.3.15.1 Aseprite went wrong where two channels were equal.
fn with_saturation(color: Rgb, wanted: f64) -> Rgb {
    let low = lowest(color);
    let range = saturation(color);
    if range > 0.0 { color.map(|channel| (channel - low) * wanted / range) } else { [0.0; 3] }
}
