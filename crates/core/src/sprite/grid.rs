//! Cutting an image into equal frames.

use serde::{Deserialize, Serialize};

use crate::base::{Capacity, IRect, Image, UVec2, uvec2};
use crate::sprite::Frame;

/// Where the frames of a sheet lie. They are counted left to right, then down.
///
/// ```
/// # use lutin_core::*;
/// let image = Image::filled(329, 131, Color::WHITE);
/// let kit = Sheet::from_grid(&image, Grid::new(32, 32).spacing(1).count(39))?;
/// assert_eq!(kit.frames().len(), 39);
/// # Ok::<(), GridError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Grid {
    /// The size of a frame in pixels.
    frame: UVec2,
    /// The pixel at which the margin starts.
    origin: UVec2,
    /// Pixels above and left of the first frame.
    margin: u32,
    /// Pixels between frames.
    spacing: u32,
    /// `None` is as many as fit.
    columns: Option<u32>,
    /// `None` is as many as fit.
    count: Option<u32>,
}

/// A grid that asks for more than its image has, or for more frames than a sheet may hold.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{cause}")]
pub struct GridError {
    cause: Cause,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
enum Cause {
    /// `image` and `frame` are in pixels, and the others in columns and rows.
    #[error(
        "the {}×{} image has room for {} columns and {} rows of {}×{} frames, but the grid needs {} and {}",
        .image.x, .image.y, .room.x, .room.y, .frame.x, .frame.y, .needed.x, .needed.y
    )]
    NoRoom { image: UVec2, frame: UVec2, room: UVec2, needed: UVec2 },
    #[error("{}", Capacity::SHEET.refusal(.0))]
    TooManyFrames(usize),
}

impl GridError {
    pub(super) fn too_many_frames(count: usize) -> Self {
        Self { cause: Cause::TooManyFrames(count) }
    }
}

impl Grid {
    /// As many frames of this size, in pixels, as fit.
    pub const fn new(width: u32, height: u32) -> Self {
        Self {
            frame: uvec2(width, height),
            origin: UVec2::ZERO,
            margin: 0,
            spacing: 0,
            columns: None,
            count: None,
        }
    }

    /// Starts at this pixel, for an image that holds several sequences.
    #[must_use]
    pub const fn origin(self, x: u32, y: u32) -> Self {
        Self { origin: uvec2(x, y), ..self }
    }

    /// Skips this many pixels above and left of the first frame.
    #[must_use]
    pub const fn margin(self, margin: u32) -> Self {
        Self { margin, ..self }
    }

    /// Skips this many pixels between frames.
    #[must_use]
    pub const fn spacing(self, spacing: u32) -> Self {
        Self { spacing, ..self }
    }

    /// Starts a new row after this many frames.
    #[must_use]
    pub const fn columns(self, columns: u32) -> Self {
        Self { columns: Some(columns), ..self }
    }

    /// Takes only this many frames.
    #[must_use]
    pub const fn count(self, count: u32) -> Self {
        Self { count: Some(count), ..self }
    }

    /// This grid, with no more columns and frames than an image has room for.
    #[doc(hidden)]
    #[must_use]
    pub fn cut_to_fit(self, image: &Image) -> Self {
        let columns = self.columns.unwrap_or(u32::MAX).min(self.room(image, 0));
        let count = self.count.unwrap_or(u32::MAX).min(columns.max(1).saturating_mul(self.room(image, 1)));
        self.columns(columns).count(count)
    }

    /// The frames, of which there is at least one.
    #[doc(hidden)]
    pub fn frames(self, image: &Image) -> Result<impl ExactSizeIterator<Item = Frame>, GridError> {
        let room = uvec2(self.room(image, 0), self.room(image, 1));
        let columns = self.columns.unwrap_or(room.x).max(1);
        let count = self.count.unwrap_or(columns.saturating_mul(room.y)).max(1);
        let needed = uvec2(columns.min(count), count.div_ceil(columns));
        if needed.cmpgt(room).any() {
            let cause = Cause::NoRoom { image: image.size(), frame: self.frame, room, needed };
            return Err(GridError { cause });
        }
        Ok((0..count).map(move |index| {
            let cell = uvec2(index % columns, index / columns);
            let min = self.start() + cell * self.step();
            Frame::new(image, IRect { min: min.as_ivec2(), size: self.frame })
        }))
    }

    /// The top-left pixel of the first frame.
    fn start(self) -> UVec2 {
        self.origin.saturating_add(UVec2::splat(self.margin))
    }

    /// Pixels from one frame to the next.
    fn step(self) -> UVec2 {
        self.frame.saturating_add(UVec2::splat(self.spacing))
    }

    /// How many frames fit in the image along an axis.
    fn room(self, image: &Image, axis: usize) -> u32 {
        let side = image.size()[axis];
        let end_of_first = self.start()[axis].saturating_add(self.frame[axis]);
        if self.frame[axis] == 0 || end_of_first > side {
            return 0;
        }
        (side - end_of_first) / self.step()[axis] + 1
    }
}
