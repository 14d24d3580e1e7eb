//! Cutting an image into equal frames.

use crate::{Frame, IRect, Image, UVec2, uvec2};

/// Where the frames of a sheet lie. They are counted left to right, then down.
///
/// ```
/// # use lutin_core::*;
/// let image = Image::filled(329, 131, Color::WHITE);
/// let kit = Sheet::from_grid(&image, Grid::new(32, 32).spacing(1).count(39))?;
/// assert_eq!(kit.frames().len(), 39);
/// # Ok::<(), GridError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid {
    frame: UVec2,
    origin: UVec2,
    margin: u32,
    spacing: u32,
    columns: Option<u32>,
    count: Option<u32>,
}

/// A grid that asks for more than its image has.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "the {}×{} image has room for {} columns and {} rows of {}×{} frames, but the grid needs {} and {}",
    .image.x, .image.y, .room.x, .room.y, .frame.x, .frame.y, .needed.x, .needed.y
)]
pub struct GridError {
    image: UVec2,
    frame: UVec2,
    room: UVec2,
    needed: UVec2,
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

    /// The frames, of which there is at least one.
    #[doc(hidden)]
    pub fn frames(self, image: &Image) -> Result<impl ExactSizeIterator<Item = Frame>, GridError> {
        let start = self.origin.saturating_add(UVec2::splat(self.margin));
        let step = self.frame.saturating_add(UVec2::splat(self.spacing));
        let fit = |axis: usize| match image.size()[axis]
            .checked_sub(start[axis].saturating_add(self.frame[axis]))
        {
            Some(spare) if self.frame[axis] > 0 => spare / step[axis] + 1,
            _ => 0,
        };
        let room = uvec2(fit(0), fit(1));
        let columns = self.columns.unwrap_or(room.x).max(1);
        let count = self.count.unwrap_or(columns.saturating_mul(room.y)).max(1);
        let needed = uvec2(columns.min(count), count.div_ceil(columns));
        if needed.cmpgt(room).any() {
            return Err(GridError { image: image.size(), frame: self.frame, room, needed });
        }
        Ok((0..count).map(move |index| {
            let min = (start + uvec2(index % columns, index / columns) * step).as_ivec2();
            Frame::new(image, IRect { min, size: self.frame })
        }))
    }
}
