//! A layer that lasts from tick to tick.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::sync::{Arc, Mutex, PoisonError};

use lutin_core::render::{DrawList, Moment, Painter, RenderError, Renderer};
use lutin_core::{Canvas, Color, IRect, IVec2, Image, UVec2, ivec2, uvec2};
use serde::{Deserialize, Serialize};

use crate::SoftRenderer;

/// Pixels on a side of a square.
const SIDE: u16 = 64;
/// 256 MiB.
const MOST_SQUARES: usize = 16_384;
/// 2¹⁶ ÷ the golden ratio, whose multiples spread evenly.
const ROUNDING_STEP: u16 = 40_503;

/// A square's row and column, so that they sort from the top left.
type Place = (i32, i32);

/// A picture that keeps what is painted on it, for decals, footprints and trails.
///
/// It is a part of the game's state: paint it in `update`, and draw it in `draw`. So it rewinds, replays and is saved as
/// any other field is. It lies in squares of 64×64 pixels, of which only the painted ones take memory, and clones share
/// those that neither has changed. It may be as large as a whole level, with up to 256 MiB painted.
///
/// ```
/// # use lutin_core::*;
/// # use lutin_soft::{KeptLayer, bake};
/// let mut stains = KeptLayer::new(uvec2(4000, 4000));
/// let earlier = stains.clone();
/// stains.paint(|canvas| canvas.circle(vec2(20.0, 20.0), 4.0, Color::BLACK));
/// assert_eq!(stains.pixel(ivec2(20, 20)), Color::BLACK);
/// assert_eq!(earlier.pixel(ivec2(20, 20)), Color::TRANSPARENT);
/// assert_eq!(bake(uvec2(32, 32), |canvas| stains.draw(canvas))?.pixel(ivec2(20, 20)), Some(Color::BLACK));
/// # Ok::<(), render::RenderError>(())
/// ```
#[derive(Clone, Serialize, Deserialize)]
#[serde(into = "Stored", try_from = "Stored")]
pub struct KeptLayer {
    size: UVec2,
    /// Those that are not wholly transparent.
    squares: Arc<BTreeMap<Place, Image>>,
    /// What the last fade added before it rounded down, in 65,536ths.
    rounding: u16,
    /// The last mistake in painting. Drawing warns of it.
    mistake: Option<Arc<str>>,
    workshop: Arc<Mutex<Workshop>>,
}

/// What painting needs. Nothing in it carries over to the next painting but memory, so clones share it.
#[derive(Default)]
struct Workshop {
    list: DrawList,
    painter: Painter,
    renderer: SoftRenderer,
}

impl KeptLayer {
    /// A transparent layer whose top left is at (0, 0). A side is at most 65,535 pixels.
    pub fn new(size: UVec2) -> Self {
        let size = size.min(UVec2::splat(Image::MAX_SIDE));
        Self { size, squares: Arc::default(), rounding: 0, mistake: None, workshop: Arc::default() }
    }

    /// In pixels.
    pub fn size(&self) -> UVec2 {
        self.size
    }

    /// Adds what `draw` draws to what is there. It is painted on the CPU, so the pixels are the same everywhere.
    pub fn paint(&mut self, draw: impl FnOnce(&mut Canvas)) {
        // It is taken out meanwhile, since `draw` may paint a clone.
        let shared = self.workshop.clone();
        let lock = || shared.lock().unwrap_or_else(PoisonError::into_inner);
        let mut workshop = std::mem::take(&mut *lock());
        workshop.list.begin(self.size, Color::TRANSPARENT);
        workshop.list.record(Moment::STILL, |canvas| canvas.over_what_is_kept(draw));
        let failure = self.paint_list(&mut workshop).err().map(|error| error.to_string());
        if let Some(mistake) = std::iter::from_fn(|| workshop.list.take_warning()).last().or(failure) {
            self.mistake = Some(mistake.into());
        }
        *lock() = workshop;
    }

    fn paint_list(&mut self, workshop: &mut Workshop) -> Result<(), RenderError> {
        let Workshop { list, painter, renderer } = workshop;
        let mut places = BTreeSet::new();
        let mut squares = self.squares.len();
        for place in list.reaches().flat_map(|reach| self.places_in(reach)) {
            squares += usize::from(places.insert(place) && !self.squares.contains_key(&place));
            if squares > MOST_SQUARES {
                return Err(RenderError::new(
                    "a kept layer would take more than 256 MiB, so a stroke is left out",
                ));
            }
        }
        let old = places.iter().filter_map(|place| Some((self.squares.get(place)?, area_of(*place))));
        list.put_beneath(old);
        painter.prepare(list, renderer)?;
        for place in places {
            let area = area_of(place);
            painter.paint_part(list, area, renderer)?;
            let square = (renderer as &mut dyn Renderer).read_image()?;
            if is_clear(&square) {
                Arc::make_mut(&mut self.squares).remove(&place);
            } else {
                Arc::make_mut(&mut self.squares).insert(place, square);
            }
        }
        Ok(())
    }

    fn places_in(&self, area: IRect) -> impl Iterator<Item = Place> + use<> {
        let area = area.intersection(IRect::from_size(self.size));
        let first = area.min / i32::from(SIDE);
        let count =
            if area.is_empty() { IVec2::ZERO } else { (area.max() - 1) / i32::from(SIDE) + 1 - first };
        IRect { min: first, size: count.as_uvec2() }.points().map(|square| (square.y, square.x))
    }

    /// Multiplies the alpha of every pixel by a number from 0 to 1, such as 0.9 on each tick for a trail. Any factor
    /// under 1 leaves nothing in the end.
    pub fn fade(&mut self, factor: f32) {
        if factor.is_nan() {
            self.mistake = Some("a kept layer cannot fade by NaN".into());
            return;
        }
        let in_65536ths = (factor.clamp(0.0, 1.0) * 65536.0) as u32;
        // Alpha is a byte, so rounding the same way each time would make a slow fade far too fast, or stop it.
        self.rounding = self.rounding.wrapping_add(ROUNDING_STEP);
        let rounding = u32::from(self.rounding);
        if 255 * (65536 - in_65536ths) <= rounding {
            return;
        }
        Arc::make_mut(&mut self.squares).retain(|_, square| {
            for pixel in square.pixels_mut() {
                let a = ((u32::from(pixel.a) * in_65536ths + rounding) >> 16) as u8;
                *pixel = if a == 0 { Color::TRANSPARENT } else { Color { a, ..*pixel } };
            }
            !is_clear(square)
        });
    }

    /// Makes all of it transparent.
    pub fn clear(&mut self) {
        self.squares = Arc::default();
    }

    /// The colour of a pixel, which is transparent outside the layer.
    pub fn pixel(&self, at: IVec2) -> Color {
        let place = at.div_euclid(IVec2::splat(SIDE.into()));
        let square = self.squares.get(&(place.y, place.x));
        square.and_then(|square| square.pixel(at - place * i32::from(SIDE))).unwrap_or(Color::TRANSPARENT)
    }

    /// Draws it with its top left at (0, 0) of the canvas, or of the world through a camera. To move, scale or turn it,
    /// draw it in a [`layer`](Canvas::layer).
    pub fn draw(&self, canvas: &mut Canvas) {
        let squares = self.squares.iter().map(|(&place, square)| (square, area_of(place)));
        canvas.mosaic(squares, self.mistake.as_deref());
    }
}

fn area_of((row, column): Place) -> IRect {
    IRect { min: ivec2(column, row) * i32::from(SIDE), size: UVec2::splat(SIDE.into()) }
}

fn is_clear(square: &Image) -> bool {
    square.pixels().iter().all(|pixel| pixel.a == 0)
}

impl PartialEq for KeptLayer {
    fn eq(&self, other: &Self) -> bool {
        self.size == other.size && self.squares == other.squares
    }
}

impl fmt::Debug for KeptLayer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "KeptLayer({}×{}, {} squares)", self.size.x, self.size.y, self.squares.len())
    }
}

/// The saved form.
#[derive(Serialize, Deserialize)]
struct Stored {
    width: u32,
    height: u32,
    rounding: u16,
    squares: Vec<StoredSquare>,
}

#[derive(Serialize, Deserialize)]
struct StoredSquare {
    column: u16,
    row: u16,
    /// Row by row: how many pixels have a colour, and that colour as 0xRRGGBBAA.
    runs: Vec<(u16, u32)>,
}

impl From<KeptLayer> for Stored {
    fn from(layer: KeptLayer) -> Self {
        let store = |(&(row, column), square): (&Place, &Image)| {
            let runs = square.pixels().chunk_by(PartialEq::eq);
            let runs = runs.map(|run| (run.len() as u16, u32::from_be_bytes(bytemuck::cast(run[0]))));
            StoredSquare { column: column as u16, row: row as u16, runs: runs.collect() }
        };
        Self {
            width: layer.size.x,
            height: layer.size.y,
            rounding: layer.rounding,
            squares: layer.squares.iter().map(store).collect(),
        }
    }
}

impl TryFrom<Stored> for KeptLayer {
    type Error = String;

    fn try_from(stored: Stored) -> Result<Self, String> {
        if stored.squares.len() > MOST_SQUARES {
            return Err(format!("a kept layer has more than {MOST_SQUARES} squares"));
        }
        let mut squares = BTreeMap::new();
        for StoredSquare { column, row, runs } in stored.squares {
            let pixels: u64 = runs.iter().map(|&(length, _)| u64::from(length)).sum();
            if pixels != u64::from(SIDE).pow(2) {
                return Err(format!("a square of a kept layer has {pixels} pixels, and not {SIDE}×{SIDE}"));
            }
            let rgba =
                runs.iter().flat_map(|&(length, color)| color.to_be_bytes().repeat(length.into())).collect();
            let square =
                Image::from_rgba(UVec2::splat(SIDE.into()), rgba).map_err(|error| error.to_string())?;
            squares.insert((row.into(), column.into()), square);
        }
        Ok(Self {
            squares: Arc::new(squares),
            rounding: stored.rounding,
            ..Self::new(uvec2(stored.width, stored.height))
        })
    }
}
