//! Swapping colours.

use std::hash::{BuildHasher, Hash, Hasher};
use std::sync::Arc;

use rustc_hash::FxBuildHasher;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::base::{Color, Image, shelf};

/// Colours to replace, for a sprite's [`palette`](crate::Sprite::palette) or [`Image::recolored`]. Clones are cheap.
///
/// A pixel is matched by its red, green and blue. Its alpha is multiplied by that of its new colour.
///
/// ```
/// # use lutin_core::{*, effects::*};
/// let red = Color::hex(0xd1453f);
/// let blue = Color::hex(0x3f74d1);
/// let blue_team = Palette::new([(red, blue)]);
/// assert_eq!(Image::filled(1, 1, red).recolored(&blue_team).pixels(), [blue]);
/// ```
#[derive(Clone, Debug, Eq)]
pub struct Palette {
    swaps: Arc<[Swap]>,
    /// The hash of the swaps. It is worked out once, since each sprite that is drawn looks its palette up.
    hash: u64,
}

impl PartialEq for Palette {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.swaps, &other.swaps) || self.swaps == other.swaps
    }
}

impl Hash for Palette {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write_u64(self.hash);
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Swap {
    old: [u8; 3],
    new: Color,
}

impl Palette {
    /// From pairs of an old colour and its new one. Of two pairs for one colour, the first counts.
    pub fn new(pairs: impl IntoIterator<Item = (Color, Color)>) -> Self {
        let mut swaps: Vec<Swap> = pairs.into_iter().map(|(old, new)| Swap { old: rgb(old), new }).collect();
        swaps.sort_by_key(|swap| swap.old);
        swaps.dedup_by_key(|swap| swap.old);
        Self { hash: FxBuildHasher.hash_one(&swaps), swaps: swaps.into() }
    }

    /// From a picture of swatches: its top row has the old colours, and each row below makes one palette.
    pub fn from_rows(swatches: &Image) -> Vec<Self> {
        let mut rows = swatches.pixels().chunks(swatches.size().x.max(1) as usize);
        let old = rows.next().unwrap_or_default();
        let palette = |new: &[Color]| {
            let pairs = old.iter().copied().zip(new.iter().copied());
            Self::new(pairs.filter(|(old, _)| old.a > 0))
        };
        rows.map(palette).collect()
    }

    fn swap(&self, color: Color) -> Color {
        let swaps = &self.swaps;
        match swaps.binary_search_by_key(&rgb(color), |swap| swap.old) {
            Ok(index) => swaps[index].new.tinted(Color { a: color.a, ..Color::WHITE }),
            Err(_) => color,
        }
    }
}

fn rgb(color: Color) -> [u8; 3] {
    [color.r, color.g, color.b]
}

impl Image {
    /// A copy with its colours swapped.
    #[must_use]
    pub fn recolored(&self, palette: &Palette) -> Self {
        let mut copy = self.clone();
        for pixel in copy.pixels_mut() {
            *pixel = palette.swap(*pixel);
        }
        copy
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Palette")]
struct StoredPalette {
    /// Each old colour, and its new one.
    swaps: Vec<(Color, Color)>,
}

impl Serialize for Palette {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let pair = |&Swap { old: [r, g, b], new }| (Color::rgb(r, g, b), new);
        let stored = || StoredPalette { swaps: self.swaps.iter().map(pair).collect() };
        shelf::write_shared(self.swaps.as_ptr(), stored, serializer)
    }
}

impl<'de> Deserialize<'de> for Palette {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        shelf::read_shared(|stored: StoredPalette| Ok(Self::new(stored.swaps)), deserializer)
    }
}
