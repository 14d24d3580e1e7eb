//! An animated GIF as a sheet with one clip.
//!
//! A GIF does not declare how many frames it has, so its headers are all read before a frame is drawn.

use std::io::Cursor;

use gif::Repeat;
use image::AnimationDecoder;
use image::codecs::gif::GifDecoder;
use lutin_core::{Frame, Image, Sheet, UVec2};

use super::{Animation, Tag, USUAL_MILLIS};
use crate::error::Place;
use crate::images::claims::{self, Claim, FREE_EMPTY_PIXELS};
use crate::images::gif::Skimmer;
use crate::limits::Budget;
use crate::{Assets, LoadError, images};

/// Browsers show a shorter delay as 100 ms, and GIFs are made to look right there.
const SHORTEST_MILLIS: u16 = 20;

/// What the headers say.
struct Outline {
    screen: UVec2,
    animation: Animation,
    /// The most pixels that one frame has beyond those of the screen.
    overhang: u64,
}

pub(crate) fn decode(assets: &Assets, bytes: &[u8], place: &Place) -> Result<Sheet, LoadError> {
    let mut budget = assets.budget();
    let Outline { screen, animation, overhang } = read_headers(bytes, place, &mut budget)?;
    animation.reserve(place, &mut budget)?;

    let claim = Claim { size: screen, frames: animation.millis.len(), file_bytes: bytes.len() };
    if claim.needs_proof_with(overhang) {
        let stored = prove_frames(bytes, place)?;
        claim.reserve_emptiness(stored, FREE_EMPTY_PIXELS, place, &mut budget)?;
    }
    let frames = draw_frames(bytes, screen, place)?;
    Ok(animation.into_sheet(frames, assets, place))
}

/// Reserves the pixels of each frame as it comes.
fn read_headers(bytes: &[u8], place: &Place, budget: &mut Budget) -> Result<Outline, LoadError> {
    let mut skimmer = Skimmer::new(bytes, place)?;
    let screen = skimmer.screen();
    let mut animation = Animation::default();
    let mut overhang = 0;
    while let Some(header) = skimmer.next_header()? {
        claims::reserve(screen.max(header.size), place, budget)?;
        overhang = images::pixel_count(header.size).saturating_sub(images::pixel_count(screen)).max(overhang);
        let millis = header.delay.saturating_mul(10);
        animation.millis.push(if millis < SHORTEST_MILLIS { USUAL_MILLIS } else { millis });
    }

    let mut tag = Tag::of_all_frames(animation.millis.len());
    // The count is of repeats after the first showing. A GIF with none at all is a sprite, and loops.
    if let Repeat::Finite(again @ 1..) = skimmer.repeat() {
        tag.repeat = again.saturating_add(1);
    }
    animation.tags.push(tag);
    Ok(Outline { screen, animation, overhang })
}

/// Decodes every frame, keeps none, and counts their pixels.
fn prove_frames(bytes: &[u8], place: &Place) -> Result<u64, LoadError> {
    let mut skimmer = Skimmer::new(bytes, place)?;
    let mut stored = 0;
    while let Some(pixels) = skimmer.prove_next_frame()? {
        stored += pixels;
    }
    Ok(stored)
}

fn draw_frames(bytes: &[u8], screen: UVec2, place: &Place) -> Result<Vec<Frame>, LoadError> {
    let damaged = |error| images::damaged(place, &error);
    let decoder = GifDecoder::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut frames = Vec::new();
    for frame in decoder.into_frames() {
        let rgba = frame.map_err(damaged)?.into_buffer().into_raw();
        let image = Image::from_rgba(screen, rgba).map_err(|error| place.clone().invalid(error))?;
        frames.push(image.into());
    }
    Ok(frames)
}
