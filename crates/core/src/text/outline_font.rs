//! Fonts whose glyphs are looked up when they are first measured, and drawn when they are first seen.
//!
//! The font keeps the measures, and the pictures of its own size until they fill 16 MiB. Other pictures are kept by the
//! draw list, which drops those that are long unused.

use std::fmt;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering};

use crate::base::{Color, Image, Rect};
use crate::text::Glyph;

/// Once a font keeps this many pixels of pictures, it keeps no more.
const MOST_KEPT_PIXELS: u64 = 1 << 22;
/// Characters whose shapes are kept side by side. A script's letters have neighbouring numbers.
const BLOCK_LENGTH: usize = 256;
const BLOCK_COUNT: usize = (char::MAX as usize + 1) / BLOCK_LENGTH;
/// Pairs of glyphs whose kerning is remembered. A prime, so that both glyphs count towards the slot.
const PAIR_SLOTS: usize = 4093;
/// No font has a glyph 65,535, so this is no pair.
const EMPTY_SLOT: u64 = u64::MAX;

/// A font file, as `lutin-formats` reads it. Lengths are in the font's units.
pub trait Outlines: Send + Sync + UnwindSafe + RefUnwindSafe {
    /// `None` if it lacks the character.
    fn shape(&self, character: char) -> Option<Shape>;

    /// What to add between two glyphs.
    fn kerning(&self, left: u16, right: u16) -> f32;

    /// A glyph in white, at `scale` pixels to a unit. The picture starts at the whole pixel in which the top left of
    /// its shape's bounds lies.
    fn draw(&self, glyph: u16, scale: f32) -> Image;
}

/// The measures of a glyph, in the font's units.
#[derive(Clone, Copy, Debug)]
pub struct Shape {
    /// Its number in the font.
    pub glyph: u16,
    /// How far the pen moves on.
    pub advance: f32,
    /// From the pen on the baseline, with y down. It is empty for a space.
    pub bounds: Rect,
}

/// What is known of one character.
pub(super) struct Entry {
    pub shape: Shape,
    /// In pixels, rounded.
    pub whole_advance: f32,
    /// At the font's own size. Its offset is from the pen on the baseline.
    pub picture: OnceLock<Glyph>,
}

type Block = Box<[OnceLock<Option<Box<Entry>>>]>;

/// A font file at one size, with what has been looked up in it so far.
pub struct OutlineFont {
    pub(super) outlines: Box<dyn Outlines>,
    /// Pixels to a unit.
    pub(super) scale: f32,
    /// Stands for this font in a draw list, which drops what was made from an image once that image is gone.
    pub(super) token: Image,
    blocks: Box<[OnceLock<Block>]>,
    /// In the pictures of all entries.
    kept_pixels: AtomicU64,
    /// Each slot holds a pair in its high half, and the bits of that pair's kerning in its low half. A new pair takes
    /// the place of an old one, so that this never grows. The plain way is to search the file's tables every time.
    recent_pairs: Box<[AtomicU64]>,
}

impl OutlineFont {
    /// A font of `scale` pixels to a unit.
    pub fn new(outlines: Box<dyn Outlines>, scale: f32) -> Self {
        Self {
            outlines,
            scale,
            token: Image::filled(0, 0, Color::TRANSPARENT),
            blocks: (0..BLOCK_COUNT).map(|_| OnceLock::new()).collect(),
            kept_pixels: AtomicU64::new(0),
            recent_pairs: (0..PAIR_SLOTS).map(|_| AtomicU64::new(EMPTY_SLOT)).collect(),
        }
    }

    #[inline(always)]
    pub(super) fn entry(&self, character: char) -> Option<&Entry> {
        let number = character as usize;
        let empty_block = || (0..BLOCK_LENGTH).map(|_| OnceLock::new()).collect();
        let block = self.blocks[number / BLOCK_LENGTH].get_or_init(empty_block);
        block[number % BLOCK_LENGTH].get_or_init(|| self.look_up(character)).as_deref()
    }

    fn look_up(&self, character: char) -> Option<Box<Entry>> {
        let shape = self.outlines.shape(character)?;
        Some(Box::new(Entry {
            shape,
            whole_advance: (shape.advance * self.scale).round(),
            picture: OnceLock::new(),
        }))
    }

    /// Draws an entry's picture and keeps it, unless the font is full.
    pub(super) fn keep_picture<'a>(&self, entry: &'a Entry) -> Option<&'a Glyph> {
        let draw = || {
            let image = self.outlines.draw(entry.shape.glyph, self.scale);
            self.kept_pixels.fetch_add(image.bounds().count(), Ordering::Relaxed);
            let corner = (entry.shape.bounds.min * self.scale).floor();
            Glyph::new(image.into(), corner.as_ivec2(), entry.whole_advance as i32)
        };
        let has_room = self.kept_pixels.load(Ordering::Relaxed) < MOST_KEPT_PIXELS;
        has_room.then(|| entry.picture.get_or_init(draw))
    }

    /// The pixels to add between two glyphs, with their fraction.
    #[inline]
    pub(super) fn kerning(&self, left: &Shape, right: &Shape) -> f32 {
        let pair = (u64::from(left.glyph) << 16) | u64::from(right.glyph);
        let slot = &self.recent_pairs[pair as usize % PAIR_SLOTS];
        let remembered = slot.load(Ordering::Relaxed);
        if remembered >> 32 == pair {
            return f32::from_bits(remembered as u32);
        }
        let pixels = self.outlines.kerning(left.glyph, right.glyph) * self.scale;
        slot.store((pair << 32) | u64::from(pixels.to_bits()), Ordering::Relaxed);
        pixels
    }
}

impl fmt::Debug for OutlineFont {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("OutlineFont").field("scale", &self.scale).finish_non_exhaustive()
    }
}
