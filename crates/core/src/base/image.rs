//! Pictures in memory.

use std::fmt;
use std::sync::{Arc, Weak};

use super::stored_image::{Change, Origin};
use crate::base::{Capacity, Color, IRect, IVec2, UVec2, uvec2};

const BYTES_PER_PIXEL: u64 = 4;

/// A picture with straight alpha. Clones share their pixels. Drawing one uploads it on first use, and dropping its
/// last clone frees it everywhere.
///
/// An image need not be drawn: a hidden mask is an image that the game asks with [`pixel`](Self::pixel).
///
/// ```
/// # use lutin_core::*;
/// let mask = Image::from_fn(8, 8, |at| if at.x < 4 { Color::BLACK } else { Color::WHITE });
/// assert_eq!(mask.pixel(ivec2(1, 5)), Some(Color::BLACK));
/// assert_eq!(mask.pixel(ivec2(8, 0)), None);
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Image(Arc<Pixels>);

#[derive(Clone, Eq)]
pub(crate) struct Pixels {
    size: UVec2,
    rgba: Vec<u8>,
    /// The mistakes that were made in baking it. A draw list that draws it takes them over.
    warnings: Vec<String>,
    /// How to make it again from a file, if that can be done.
    origin: Option<Box<Origin>>,
}

impl PartialEq for Pixels {
    fn eq(&self, other: &Self) -> bool {
        self.size == other.size && self.rgba == other.rgba
    }
}

/// Why some bytes are no image.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ImageError {
    /// A side is over [`Image::MAX_SIDE`].
    #[error("{}×{} pixels is too large: a side may be {} at most", .0.x, .0.y, Image::MAX_SIDE)]
    TooLarge(UVec2),
    /// The bytes are not four for each pixel.
    #[error("{found} bytes were given where the size needs {expected}")]
    WrongLength {
        /// Bytes needed.
        expected: u64,
        /// Bytes given.
        found: u64,
    },
}

impl Image {
    /// The most pixels on a side.
    pub const MAX_SIDE: u32 = u16::MAX as u32;

    /// An image from red, green, blue and alpha bytes, row by row from the top.
    pub fn from_rgba(size: UVec2, rgba: Vec<u8>) -> Result<Self, ImageError> {
        if size.max_element() > Self::MAX_SIDE {
            return Err(ImageError::TooLarge(size));
        }
        let expected = IRect::from_size(size).count() * BYTES_PER_PIXEL;
        let found = rgba.len() as u64;
        if expected != found {
            return Err(ImageError::WrongLength { expected, found });
        }
        Ok(Self::new(size, rgba))
    }

    /// An image coloured pixel by pixel.
    ///
    /// # Panics
    /// If it would have more than 2³¹ pixels, which take 8 GiB, or does not fit in memory.
    #[track_caller]
    pub fn from_fn(width: u16, height: u16, mut color: impl FnMut(IVec2) -> Color) -> Self {
        let size = uvec2(width.into(), height.into());
        let mut rgba = Vec::new();
        Capacity::IMAGE.reserve_grid(&mut rgba, size, BYTES_PER_PIXEL);
        for at in IRect::from_size(size).points() {
            rgba.extend_from_slice(bytemuck::bytes_of(&color(at)));
        }
        Self::new(size, rgba)
    }

    /// An image of one colour.
    ///
    /// # Panics
    /// If it would have more than 2³¹ pixels, which take 8 GiB, or does not fit in memory.
    #[track_caller]
    pub fn filled(width: u16, height: u16, color: Color) -> Self {
        Self::from_fn(width, height, |_| color)
    }

    /// Width and height in pixels.
    #[inline]
    pub fn size(&self) -> UVec2 {
        self.0.size
    }

    /// The whole image as a rectangle.
    #[inline]
    pub fn bounds(&self) -> IRect {
        IRect::from_size(self.0.size)
    }

    /// The colour at a pixel, or `None` outside the image.
    #[inline]
    pub fn pixel(&self, at: IVec2) -> Option<Color> {
        if !self.bounds().contains(at) {
            return None;
        }
        let width = self.size().x as usize;
        Some(self.pixels()[at.y as usize * width + at.x as usize])
    }

    /// All pixels, row by row from the top.
    #[inline]
    pub fn pixels(&self) -> &[Color] {
        bytemuck::cast_slice(&self.0.rgba)
    }

    /// The same as red, green, blue and alpha bytes.
    pub fn as_rgba(&self) -> &[u8] {
        &self.0.rgba
    }

    /// All pixels, to change. Other clones keep the old picture, and this one is uploaded again when next drawn.
    pub fn pixels_mut(&mut self) -> &mut [Color] {
        // With an atlas watching, `make_mut` moves to a new address, which the atlas takes for a new image.
        let pixels = Arc::make_mut(&mut self.0);
        pixels.origin = None;
        bytemuck::cast_slice_mut(&mut pixels.rgba)
    }

    /// A copy of the part of `area` that lies in the image.
    #[must_use]
    pub fn crop(&self, area: IRect) -> Self {
        let area = area.intersection(self.bounds());
        if area == self.bounds() {
            return self.clone();
        }
        let color = |at: IVec2| self.pixel(area.min + at).unwrap_or_default();
        let origin = self.origin().map(|origin| origin.then(Change::Crop(area)));
        Self::from_fn(area.size.x as u16, area.size.y as u16, color).with_origin(origin)
    }

    /// This image with every pixel of the key's red, green and blue made transparent.
    #[must_use]
    pub fn keyed(mut self, key: Color) -> Self {
        let origin = self.origin().map(|origin| origin.then(Change::Key(key)));
        for pixel in self.pixels_mut() {
            if pixel.r == key.r && pixel.g == key.g && pixel.b == key.b {
                *pixel = Color::TRANSPARENT;
            }
        }
        self.with_origin(origin)
    }

    /// This image, with the mistakes that were made in baking it.
    #[doc(hidden)]
    #[must_use]
    pub fn with_warnings(mut self, warnings: Vec<String>) -> Self {
        Arc::make_mut(&mut self.0).warnings = warnings;
        self
    }

    /// The mistakes that were made in baking it.
    #[doc(hidden)]
    pub fn warnings(&self) -> &[String] {
        &self.0.warnings
    }

    fn new(size: UVec2, rgba: Vec<u8>) -> Self {
        Self(Arc::new(Pixels { size, rgba, warnings: Vec::new(), origin: None }))
    }

    pub(super) fn origin(&self) -> Option<&Origin> {
        self.0.origin.as_deref()
    }

    pub(super) fn with_origin(mut self, origin: Option<Origin>) -> Self {
        Arc::make_mut(&mut self.0).origin = origin.map(Box::new);
        self
    }

    /// The same for all clones.
    pub(super) fn address(&self) -> *const Pixels {
        Arc::as_ptr(&self.0)
    }

    /// The same for all clones, and unique for as long as the image or a watch of it lives.
    #[inline]
    pub(crate) fn identity(&self) -> usize {
        Arc::as_ptr(&self.0).addr()
    }

    /// A handle that tells when the last clone is dropped, and does not keep the pixels.
    pub(crate) fn watch(&self) -> Weak<Pixels> {
        Arc::downgrade(&self.0)
    }
}

impl fmt::Debug for Image {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Image({}×{})", self.0.size.x, self.0.size.y)
    }
}
