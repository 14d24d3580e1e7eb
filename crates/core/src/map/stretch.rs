//! How a small image covers a large area, as the backdrop of an LDtk level does.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::base::{IRect, Rect, UVec2, ivec2, vec2};

/// A grid of parts of an image, each stretched evenly over a rectangle of whole pixels.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stretch {
    /// The size of the area, in pixels.
    pub size: UVec2,
    /// From the left.
    pub columns: Vec<Band>,
    /// From the top.
    pub rows: Vec<Band>,
}

/// One column or one row of a [`Stretch`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Band {
    /// Its part of the image.
    pub texels: Range<u32>,
    /// Its part of the area.
    pub pixels: Range<u32>,
}

impl Stretch {
    /// Each part that reaches into `view`, as its texels in the image and its pixels in the area.
    pub(super) fn parts_in(&self, view: Rect) -> impl Iterator<Item = (IRect, Rect)> {
        let columns = bands_in(&self.columns, view.min.x..view.max().x);
        let rows = bands_in(&self.rows, view.min.y..view.max().y);
        rows.iter().flat_map(move |row| columns.iter().map(move |column| part(column, row)))
    }
}

fn bands_in(bands: &[Band], pixels: Range<f32>) -> &[Band] {
    let from_first = &bands[bands.partition_point(|band| (band.pixels.end as f32) < pixels.start)..];
    &from_first[..from_first.partition_point(|band| band.pixels.start as f32 <= pixels.end)]
}

fn part(column: &Band, row: &Band) -> (IRect, Rect) {
    let texel = |x: u32, y: u32| ivec2(x as i32, y as i32);
    let pixel = |x: u32, y: u32| vec2(x as f32, y as f32);
    (
        IRect::from_edges(
            texel(column.texels.start, row.texels.start),
            texel(column.texels.end, row.texels.end),
        ),
        Rect::between(pixel(column.pixels.start, row.pixels.start), pixel(column.pixels.end, row.pixels.end)),
    )
}
