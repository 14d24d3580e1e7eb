//! The picture behind a level.

use std::sync::{Mutex, PoisonError};

use lutin_core::map::{Content, Layer, Picture};
use lutin_core::{Color, IVec2, Image, UVec2, ivec2};

use super::schema::{LevelHead, PicturePlace};
use crate::{Assets, ErrorKind, LoadError, paths};

#[derive(Clone, PartialEq)]
pub(super) struct Background {
    path: String,
    place: PicturePlace,
    /// For a picture that repeats, the point of the level and of the picture that meet, from 0 to 1.
    repeats_from: Option<[f64; 2]>,
}

/// The last background that was made, since rooms that lie together often have the same.
#[derive(Default)]
pub(super) struct Backgrounds(Mutex<Option<Made>>);

struct Made {
    background: Background,
    source: Image,
    fitted: Image,
}

impl Background {
    pub fn of(head: &LevelHead, project_path: &str) -> Option<Self> {
        let repeats = head.bg_pos.as_deref() == Some("Repeat");
        Some(Self {
            path: paths::resolve(project_path, head.bg_rel_path.as_ref()?),
            place: head.picture_place?,
            repeats_from: repeats.then_some([head.bg_pivot_x, head.bg_pivot_y]),
        })
    }

    /// The picture as it fills a level of this many pixels: each takes the texel that is nearest to its middle.
    fn fitted(&self, source: &Image, level: UVec2) -> Image {
        let texels_along = |axis: usize| -> Vec<Option<i32>> {
            let lengths = Lengths { level: level[axis], picture: source.bounds().size[axis] };
            (0..level[axis]).map(|pixel| self.texel(axis, f64::from(pixel) + 0.5, lengths)).collect()
        };
        let (columns, rows) = (texels_along(0), texels_along(1));
        let color_at =
            |point: IVec2| source.pixel(ivec2(columns[point.x as usize]?, rows[point.y as usize]?));
        Image::from_fn(level.x as u16, level.y as u16, |point| color_at(point).unwrap_or(Color::TRANSPARENT))
    }

    fn texel(&self, axis: usize, middle: f64, lengths: Lengths) -> Option<i32> {
        if let Some(pivot) = self.repeats_from {
            let picture = f64::from(lengths.picture);
            let start = (pivot[axis] * (f64::from(lengths.level) - picture)).trunc();
            return Some((middle - start).rem_euclid(picture) as i32);
        }
        let PicturePlace { top_left_px, scale, crop_rect } = self.place;
        let within_crop = (middle - top_left_px[axis]) / scale[axis];
        (0.0..crop_rect[axis + 2])
            .contains(&within_crop)
            .then(|| (crop_rect[axis] + within_crop).floor() as i32)
    }
}

/// Along one axis, in pixels.
#[derive(Clone, Copy)]
struct Lengths {
    level: u32,
    picture: u32,
}

impl Backgrounds {
    /// The layer behind a level of this many pixels. A missing picture is a warning, as it is often only a sketch to
    /// draw over.
    pub fn layer(
        &self,
        background: &Background,
        size: UVec2,
        assets: &Assets,
        project_path: &str,
    ) -> Result<Option<Layer>, LoadError> {
        let project = || assets.place(project_path);
        let mut budget = assets.budget();
        let too_large = |cause: String| project().over_limit(format!("a level with a background: {cause}"));
        super::reserve_image(size, &mut budget).map_err(too_large)?;

        let mut last = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let made = match last.take().filter(|made| made.background.path == background.path) {
            Some(made) if made.background == *background && made.fitted.bounds().size == size => made,
            same_file => {
                let source = match same_file {
                    Some(made) => Ok(made.source),
                    None => assets.image_within(&background.path, &mut budget),
                };
                let source = match source {
                    Err(error) if error.kind() == ErrorKind::Missing => {
                        assets.warn(project(), format!("a background is left out: {error}"));
                        return Ok(None);
                    }
                    other => other.map_err(|error| error.referred_to_by(project()))?,
                };
                Made { background: background.clone(), fitted: background.fitted(&source, size), source }
            }
        };
        let picture = Picture::new(last.insert(made).fitted.clone());
        Ok(Some(Layer::new("(background)", Content::Picture(picture))))
    }
}
