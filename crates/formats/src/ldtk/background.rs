//! The picture behind a level. It keeps its own size, and is scaled or repeated as it is drawn.

use std::sync::{Mutex, PoisonError};

use lutin_core::internal::{Band, Stretch};
use lutin_core::map::{Content, Layer, Picture};
use lutin_core::{Image, UVec2};

use super::bands::{self, Scaled};
use super::schema::{LevelHead, PicturePlace};
use crate::{Assets, ErrorKind, LoadError, paths};

/// In pixels. Past this an `f32` no longer tells one pixel from the next.
const LONGEST_LEVEL_SIDE: u32 = 1 << 24;
/// In pixels. A smaller picture that repeats is first tiled up to this, so that few copies fill a view.
const LEAST_REPEATED_SIDE: u32 = 128;

pub(super) struct Background {
    path: String,
    place: PicturePlace,
    /// For a picture that repeats, the point of the level and of the picture that meet, from 0 to 1.
    repeats_from: Option<[f64; 2]>,
}

/// The last image that was read, with its path, since rooms that lie together often have the same.
#[derive(Default)]
pub(super) struct Backgrounds(Mutex<Option<(String, Image)>>);

impl Background {
    pub fn of(head: &LevelHead, project_path: &str) -> Option<Self> {
        let repeats = head.bg_pos.as_deref() == Some("Repeat");
        Some(Self {
            path: paths::resolve(project_path, head.bg_rel_path.as_ref()?),
            place: head.picture_place?,
            repeats_from: repeats.then_some([head.bg_pivot_x, head.bg_pivot_y]),
        })
    }

    /// The image as it fills a level of this many pixels.
    fn picture(&self, source: Image, level: UVec2) -> Picture {
        let source_size = source.size();
        let image = if self.repeats_from.is_some() { tiled_up(source) } else { source };
        let bands_along = |axis: usize| -> Vec<Band> {
            let Some(pivot) = self.repeats_from else {
                return self.scaled_along(axis).bands(source_size[axis], level[axis]);
            };
            let period = f64::from(source_size[axis]);
            let first_copy = (pivot[axis] * (f64::from(level[axis]) - period)).trunc();
            bands::repeated((-first_copy).rem_euclid(period) as u32, image.size()[axis], level[axis])
        };
        let stretch = Stretch { size: level, columns: bands_along(0), rows: bands_along(1) };
        Picture::stretched(image, stretch)
    }

    fn scaled_along(&self, axis: usize) -> Scaled {
        let PicturePlace { top_left_px, scale, crop_rect } = self.place;
        Scaled {
            first_pixel: top_left_px[axis],
            pixels_per_texel: scale[axis],
            first_texel: crop_rect[axis],
            texels_shown: crop_rect[axis + 2],
        }
    }
}

fn tiled_up(source: Image) -> Image {
    if source.bounds().is_empty() {
        return source;
    }
    let size = source.size().map(|side| LEAST_REPEATED_SIDE.next_multiple_of(side));
    if size == source.size() {
        return source;
    }
    let period = source.size().as_ivec2();
    Image::from_fn(size.x as u16, size.y as u16, |at| source.pixel(at % period).unwrap_or_default())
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
        if size.max_element() > LONGEST_LEVEL_SIDE {
            return Err(project().over_limit(format!(
                "a level with a background is {}×{} pixels, and the limit on a side is {LONGEST_LEVEL_SIDE}",
                size.x, size.y
            )));
        }
        let source = match self.image(&background.path, assets) {
            Err(error) if error.kind() == ErrorKind::Missing => {
                assets.warn(project(), format!("a background is left out: {error}"));
                return Ok(None);
            }
            other => other.map_err(|error| error.referred_to_by(project()))?,
        };
        Ok(Some(Layer::new("(background)", Content::Picture(background.picture(source, size)))))
    }

    fn image(&self, path: &str, assets: &Assets) -> Result<Image, LoadError> {
        let mut last = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, image)) = last.as_ref().filter(|(last_path, _)| last_path == path) {
            return Ok(image.clone());
        }
        let image = assets.image(path)?;
        *last = Some((path.to_owned(), image.clone()));
        Ok(image)
    }
}
