//! One picture of a sheet.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::sheet_file::KeyedFile;
use crate::base::{Color, Flip, IRect, IVec2, Image, Pixel, Rect, UVec2, Vec2};
use crate::renderer::Quad;

/// A part of an image, with what its editor said about it.
#[derive(Clone, Debug)]
pub struct Frame {
    pub(crate) image: Image,
    /// Its pixels in `image`.
    pub(crate) source: IRect,
    /// The same as a quad has them.
    texels: [u16; 4],
    /// The area that has pixels, in the untrimmed frame.
    content: Rect,
    /// Where `source` sits in the untrimmed frame.
    pub(crate) offset: IVec2,
    /// The untrimmed size in pixels.
    size: UVec2,
    /// The same as floats, which drawing would otherwise make for every sprite.
    extent: Vec2,
    pivot: Option<Vec2>,
    slices: Vec<Slice>,
    name: Option<Box<str>>,
    /// The file that it is in, and its number there. A frame that code has changed has none.
    pub(super) origin: Option<(Arc<KeyedFile>, usize)>,
}

/// A named area of a frame, such as a hit box.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Slice {
    /// Its name in the editor.
    pub name: String,
    /// Its area, in pixels of the untrimmed frame.
    pub bounds: Rect,
    /// The middle that stretches, if it is a nine-slice panel. It is in pixels of the untrimmed frame.
    pub center: Option<Rect>,
    /// Its pivot, in pixels of the untrimmed frame.
    pub pivot: Option<Vec2>,
}

impl Slice {
    /// A slice with no middle and no pivot.
    pub fn new(name: impl Into<String>, bounds: Rect) -> Self {
        Self { name: name.into(), bounds, center: None, pivot: None }
    }
}

impl Frame {
    /// The part of `source` that lies in the image.
    pub fn new(image: &Image, source: IRect) -> Self {
        let source = source.intersection(image.bounds());
        Self {
            image: image.clone(),
            source,
            texels: Quad::new(source, Rect::default()).source,
            content: IRect::from_size(source.size).as_rect(),
            offset: IVec2::ZERO,
            size: source.size,
            extent: source.size.as_vec2(),
            pivot: None,
            slices: Vec::new(),
            name: None,
            origin: None,
        }
    }

    /// Gives back the empty border that a packer trimmed: the pixels sit at `offset` in a frame of `size`.
    #[must_use]
    pub fn untrimmed(self, offset: IVec2, size: UVec2) -> Self {
        let content = Rect { min: offset.as_vec2(), size: self.content.size };
        Self { offset, size, extent: size.as_vec2(), content, origin: None, ..self }
    }

    /// Sets the point used by [`Pivot::Frame`](crate::Pivot::Frame).
    #[must_use]
    pub fn with_pivot(self, pivot: Vec2) -> Self {
        Self { pivot: Some(pivot), origin: None, ..self }
    }

    /// Adds a slice. The first slice with a pivot gives the frame its pivot.
    #[must_use]
    pub fn with_slice(mut self, slice: Slice) -> Self {
        self.pivot = self.pivot.or(slice.pivot);
        self.slices.push(slice);
        self.origin = None;
        self
    }

    /// Gives it a name.
    #[must_use]
    pub fn with_name(self, name: impl Into<Box<str>>) -> Self {
        Self { name: Some(name.into()), origin: None, ..self }
    }

    /// The name that a packed sheet gives it.
    pub fn name(&self) -> Option<&str> {
        self.name.as_deref()
    }

    /// The colour at a pixel of the untrimmed frame; transparent outside it.
    #[inline]
    pub fn pixel(&self, at: IVec2) -> Color {
        let in_image = at.saturating_sub(self.offset).saturating_add(self.source.min);
        if !self.source.contains(in_image) {
            return Color::TRANSPARENT;
        }
        self.image.pixel(in_image).unwrap_or(Color::TRANSPARENT)
    }

    /// The untrimmed size in pixels.
    #[inline]
    pub fn size(&self) -> UVec2 {
        self.size
    }

    /// The pivot that the file gave, in pixels of the untrimmed frame.
    #[inline]
    pub fn pivot(&self) -> Option<Vec2> {
        self.pivot
    }

    /// All slices.
    pub fn slices(&self) -> &[Slice] {
        &self.slices
    }

    /// The slice of this name.
    pub fn slice(&self, name: &str) -> Option<&Slice> {
        self.slices.iter().find(|slice| slice.name == name)
    }

    /// The untrimmed frame as an image.
    ///
    /// # Panics
    /// If it was [`untrimmed`](Self::untrimmed) to more pixels than [`Image::from_fn`] makes.
    #[track_caller]
    pub fn to_image(&self) -> Image {
        let is_trimmed = self.offset != IVec2::ZERO || self.size != self.source.size;
        if !is_trimmed {
            return self.image.crop(self.source);
        }
        let size = self.size.min(UVec2::splat(Image::MAX_SIDE));
        Image::from_fn(size.x as u16, size.y as u16, |at| self.pixel(at))
    }

    /// Its [`size`](Self::size) as floats.
    #[inline]
    pub(crate) fn extent(&self) -> Vec2 {
        self.extent
    }

    /// The same frame with the pixels of an image that is as large as its source.
    pub(super) fn with_pixels(self, image: Image) -> Self {
        let Self { image, source, texels, .. } = image.into();
        Self { image, source, texels, origin: None, ..self }
    }

    /// A quad that shows its pixels on a rectangle of the canvas.
    #[inline(always)]
    pub(crate) fn quad(&self, dest: Rect, tint: Pixel) -> Quad {
        Quad { dest, source: self.texels, tint, rotation: 0.0, flip: Flip::NONE }
    }

    /// The whole untrimmed frame.
    pub(super) fn bounds(&self) -> Rect {
        IRect::from_size(self.size).as_rect()
    }

    /// The area that has pixels, in the untrimmed frame.
    #[inline]
    pub(crate) fn content(&self) -> Rect {
        self.content
    }
}

impl From<Image> for Frame {
    fn from(image: Image) -> Self {
        Self::new(&image, image.bounds())
    }
}
