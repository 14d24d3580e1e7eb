//! Aseprite's nineteen blend modes on straight alpha, with its rounding, so that a frame matches its export exactly.

use lutin_core::Color;

type Rgb = [f64; 3];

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
            3 => Self::Channels(|under, over| hard_light(over, under)),
            4 => Self::Channels(i32::min),
            5 => Self::Channels(i32::max),
            6 => Self::Channels(|under, over| divide(under, 255 - over)),
            7 => Self::Channels(|under, over| 255 - divide(255 - under, over)),
            8 => Self::Channels(hard_light),
            9 => Self::Channels(soft_light),
            10 => Self::Channels(|under, over| (under - over).abs()),
            11 => Self::Channels(|under, over| under + over - 2 * multiply(under, over)),
            12 => Self::Colors(|under, over| {
                with_luminosity(with_saturation(over, saturation(under)), luminosity(under))
            }),
            13 => Self::Colors(|under, over| {
                with_luminosity(with_saturation(under, saturation(over)), luminosity(under))
            }),
            14 => Self::Colors(|under, over| with_luminosity(over, luminosity(under))),
            15 => Self::Colors(|under, over| with_luminosity(under, luminosity(over))),
            16 => Self::Channels(|under, over| (under + over).min(255)),
            17 => Self::Channels(|under, over| (under - over).max(0)),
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
        let ([under, over], opacity) =
            ([under, over].map(|c| [c.r, c.g, c.b, c.a].map(i32::from)), i32::from(opacity));
        let plain = normal(under, over, opacity);
        let unit = |color: [i32; 4]| [0, 1, 2].map(|channel| f64::from(color[channel]) / 255.0);
        let mixed = match self {
            _ if under[3] == 0 || over[3] == 0 => None,
            Self::Normal => None,
            Self::Channels(mix) => Some([0, 1, 2].map(|channel| mix(under[channel], over[channel]))),
            Self::Colors(mix) => Some(mix(unit(under), unit(over)).map(|channel| (channel * 255.0) as i32)),
        };
        // The mode counts only as far as there is a backdrop, and as far as both are opaque.
        let result = mixed.map_or(plain, |[r, g, b]| {
            let blended = normal(under, [r, g, b, over[3]], opacity);
            fade(fade(plain, blended, under[3]), blended, multiply(under[3], multiply(over[3], opacity)))
        });
        let [r, g, b, a] = result.map(|channel| channel as u8);
        Color::rgba(r, g, b, a)
    }
}

#[inline]
fn normal(under: [i32; 4], over: [i32; 4], opacity: i32) -> [i32; 4] {
    let cover = multiply(over[3], opacity);
    if under[3] == 0 || cover == 255 {
        return [over[0], over[1], over[2], cover];
    }
    let alpha = cover + under[3] - multiply(under[3], cover);
    let [r, g, b] =
        [0, 1, 2].map(|channel| under[channel] + (over[channel] - under[channel]) * cover / alpha);
    [r, g, b, alpha]
}

fn fade(from: [i32; 4], to: [i32; 4], amount: i32) -> [i32; 4] {
    std::array::from_fn(|channel| from[channel] + multiply(to[channel] - from[channel], amount))
}

fn multiply(a: i32, b: i32) -> i32 {
    let product = a * b + 128;
    (product + (product >> 8)) >> 8
}

fn divide(under: i32, over: i32) -> i32 {
    match under {
        0 => 0,
        _ if under >= over => 255,
        _ => (under * 255 + over / 2) / over,
    }
}

fn screen(under: i32, over: i32) -> i32 {
    under + over - multiply(under, over)
}

fn hard_light(under: i32, over: i32) -> i32 {
    if over < 128 { multiply(under, over * 2) } else { screen(under, over * 2 - 255) }
}

fn soft_light(under: i32, over: i32) -> i32 {
    let (under, over) = (f64::from(under) / 255.0, f64::from(over) / 255.0);
    let lifted = if under <= 0.25 { ((16.0 * under - 12.0) * under + 4.0) * under } else { under.sqrt() };
    let result = match over <= 0.5 {
        true => under - (1.0 - 2.0 * over) * under * (1.0 - under),
        false => under + (2.0 * over - 1.0) * (lifted - under),
    };
    (result * 255.0 + 0.5) as i32
}

fn luminosity([r, g, b]: Rgb) -> f64 {
    0.3 * r + 0.59 * g + 0.11 * b
}

fn extremes([r, g, b]: Rgb) -> (f64, f64) {
    (r.min(g).min(b), r.max(g).max(b))
}

fn saturation(color: Rgb) -> f64 {
    let (low, high) = extremes(color);
    high - low
}

fn with_luminosity(color: Rgb, wanted: f64) -> Rgb {
    let shift = wanted - luminosity(color);
    let mut color = color.map(|channel| channel + shift);
    let (level, (low, high)) = (luminosity(color), extremes(color));
    if low < 0.0 {
        color = color.map(|channel| level + (channel - level) * level / (level - low));
    }
    if high > 1.0 {
        color = color.map(|channel| level + (channel - level) * (1.0 - level) / (high - level));
    }
    color
}

fn with_saturation(mut color: Rgb, wanted: f64) -> Rgb {
    // Where channels are equal, Aseprite may pick one channel for two of these roles. Its pictures depend on that, so
    // ties fall here as they do there.
    let [r, g, b] = color;
    let low = if r < g.min(b) { 0 } else { 2 - usize::from(g < b) };
    let high = if r > g.max(b) { 0 } else { 2 - usize::from(g > b) };
    let middle = match (r > g, g > b) {
        (true, true) | (false, false) => 1,
        (true, false) => 2 * usize::from(r > b),
        (false, true) => 2 * usize::from(b > r),
    };
    if color[high] > color[low] {
        color[middle] = (color[middle] - color[low]) * wanted / (color[high] - color[low]);
        color[high] = wanted;
    } else {
        (color[middle], color[high]) = (0.0, 0.0);
    }
    color[low] = 0.0;
    color
}
