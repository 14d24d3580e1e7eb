//! An animated GIF as a sheet with one clip.

use std::io::Cursor;

use image::codecs::gif::GifDecoder;
use image::{AnimationDecoder, ImageDecoder};
use lutin_core::{Direction, Image, Sheet, uvec2};

use super::{Animation, Tag, USUAL_MILLIS};
use crate::error::Place;
use crate::{Assets, LoadError, images};

pub(crate) fn is_gif(bytes: &[u8]) -> bool {
    bytes.starts_with(b"GIF8")
}

pub(crate) fn decode(assets: &Assets, bytes: &[u8], place: &Place) -> Result<Sheet, LoadError> {
    let (mut budget, damaged) = (assets.budget(), |error| images::damaged(place, &error));
    let decoder = GifDecoder::new(Cursor::new(bytes)).map_err(damaged)?;
    let (width, height) = decoder.dimensions();

    // A pass over the headers alone, since a GIF does not declare how many frames it has.
    let mut options = gif::DecodeOptions::new();
    options.skip_frame_decoding(true);
    let unreadable = |error| place.clone().invalid(format!("the image is damaged or cut short: {error}"));
    let mut headers = options.read_info(bytes).map_err(unreadable)?;
    let mut has_frames = false;
    while let Some(frame) = headers.read_next_frame().map_err(unreadable)? {
        images::reserve(width.max(frame.width.into()), height.max(frame.height.into()), place, &mut budget)?;
        has_frames = true;
    }
    // The decoder would make a canvas of the declared size all the same.
    if !has_frames {
        return Err(place.clone().invalid("it has no frames"));
    }
    // The count is of repeats after the first showing. A GIF with none at all is a sprite, and loops.
    let repeat =
        if let gif::Repeat::Finite(again @ 1..) = headers.repeat() { again.saturating_add(1) } else { 0 };

    let mut animation = Animation::default();
    for frame in decoder.into_frames() {
        let frame = frame.map_err(damaged)?;
        let millis = u16::try_from(std::time::Duration::from(frame.delay()).as_millis()).unwrap_or(u16::MAX);
        let image = Image::from_rgba(uvec2(width, height), frame.into_buffer().into_raw());
        // Browsers show a delay under 20 ms as 100 ms, and GIFs are made to look right there.
        animation.frames.push((
            image.map_err(|error| place.clone().invalid(error))?.into(),
            if millis < 20 { USUAL_MILLIS } else { millis },
        ));
    }
    let runs = vec![(0, animation.frames.len().saturating_sub(1))];
    animation.tags.push(Tag { name: "default".into(), runs, direction: Direction::Forward, repeat });
    super::assemble(animation, assets, place, &mut budget)
}
