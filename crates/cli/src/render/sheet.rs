//! The picture of a frame, and the GIF of a clip.

use std::time::Duration;

use lutin::Frame;
use lutin::formats::internal::GifWriter;
use lutin::prelude::*;

use super::Arguments;

/// How far into a clip `--frame` can reach. With its repeats, a clip may be far longer.
const MOST_STEPS: usize = 1 << 20;
/// A frame of a GIF counts as so many pixels at the least, since writing even a tiny one takes time.
const LEAST_PIXELS_PER_FRAME: u64 = 1024;
/// The shortest time for which a GIF shows a frame.
const SHORTEST_MILLIS: u16 = 20;

impl Arguments {
    pub(super) fn draw_frame(&self, sheet: &Sheet) -> Result<Image, Error> {
        let frames: Vec<&Frame> = if self.clip.is_some() {
            let clip = self.chosen_clip(sheet)?;
            clip.steps().take(MOST_STEPS).filter_map(|(number, _)| sheet.frames().get(number)).collect()
        } else {
            sheet.frames().iter().collect()
        };
        let number = self.frame.unwrap_or(0);
        let Some(frame) = frames.get(number) else {
            let count = frames.len();
            return Err(Error::Usage(format!(
                "{:?} has no frame {number}: it has {count}, counted from 0",
                self.file
            )));
        };
        self.picture_of(frame, UVec2::ZERO)
    }

    pub(super) fn encode_clip(&self, sheet: &Sheet) -> Result<Vec<u8>, Error> {
        if self.frame.is_some() {
            return Err(Error::Usage("--frame draws one picture; write it to a .png".into()));
        }
        let clip = self.chosen_clip(sheet)?;
        let size = self.gif_size(sheet, &clip)?;
        let mut gif = GifWriter::new(Vec::new(), size, clip.is_looped()).map_err(Error::game)?;
        for (number, hold) in clip.steps() {
            let Some(frame) = sheet.frames().get(number) else { continue };
            let Hold::Millis(millis) = hold else { continue };
            // Every frame is kept, even one that is too short for a GIF.
            let time = Duration::from_millis(millis.max(SHORTEST_MILLIS).into());
            gif.push(&self.picture_of(frame, size)?, time).map_err(Error::game)?;
        }
        gif.finish().map_err(Error::game)
    }

    /// The size that has room for every frame of a clip, unless the clip is too much to export.
    fn gif_size(&self, sheet: &Sheet, clip: &Clip) -> Result<UVec2, Error> {
        let most = self.input.max_pixels;
        let mut size = UVec2::ONE;
        let mut pixels = 0;
        for frame in clip.steps().filter_map(|(number, _)| sheet.frames().get(number)) {
            size = match self.region {
                Some(region) => region.size,
                None => size.max(frame.size()),
            };
            self.check_size(size)?;
            pixels += IRect::from_size(size).count().max(LEAST_PIXELS_PER_FRAME);
            if pixels > most {
                return Err(Error::Usage(format!(
                    "the clip is too long to export: the limit on pixels is {most}"
                )));
            }
        }
        Ok(size)
    }

    /// A frame's own pixels, untrimmed, in a picture of the region or of at least `least_size`.
    fn picture_of(&self, frame: &Frame, least_size: UVec2) -> Result<Image, Error> {
        let region = self.region.unwrap_or(IRect::from_size(frame.size().max(least_size)));
        self.check_size(region.size)?;
        let pixel_at = |at| frame.pixel(region.min.saturating_add(at));
        Ok(Image::from_fn(region.size.x as u16, region.size.y as u16, pixel_at))
    }

    /// The one that `--clip` names, or else the first, or else a clip of the first frame.
    fn chosen_clip(&self, sheet: &Sheet) -> Result<Clip, Error> {
        let Some(name) = &self.clip else {
            return Ok(match sheet.clips().next() {
                Some((_, first)) => first.clone(),
                None => Clip::new([0], Hold::Millis(100)),
            });
        };
        sheet.clip(name).cloned().ok_or_else(|| {
            let names: Vec<_> = sheet.clips().map(|(name, _)| name).collect();
            Error::Usage(format!("{:?} has no clip named {name:?}; it has {names:?}", self.file))
        })
    }
}
