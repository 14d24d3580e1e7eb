//! Whether a GIF holds the frames that it declares.

use gif::{Decoder, Repeat};
use lutin_core::{UVec2, uvec2};

use super::claims::{self, Claim, FREE_EMPTY_PIXELS};
use super::pixel_count;
use crate::LoadError;
use crate::error::Place;
use crate::limits::{Budget, Cost};

pub(crate) fn is_gif(bytes: &[u8]) -> bool {
    bytes.starts_with(b"GIF8")
}

/// Walks through a GIF's frames, and holds one row of pixels at most.
pub(crate) struct Skimmer<'a> {
    decoder: Decoder<&'a [u8]>,
    place: &'a Place,
}

#[derive(Clone, Copy)]
pub(crate) struct FrameHeader {
    /// In pixels. A frame may cover only a part of the screen, or reach past it.
    pub size: UVec2,
    /// In hundredths of a second.
    pub delay: u16,
}

impl<'a> Skimmer<'a> {
    pub fn new(bytes: &'a [u8], place: &'a Place) -> Result<Self, LoadError> {
        let decoder = Decoder::new(bytes).map_err(|error| unreadable(place, error))?;
        Ok(Self { decoder, place })
    }

    /// The size of the picture on which the frames are laid.
    pub fn screen(&self) -> UVec2 {
        uvec2(self.decoder.width().into(), self.decoder.height().into())
    }

    pub fn repeat(&self) -> Repeat {
        self.decoder.repeat()
    }

    /// Passes over any pixels that were not read, and reads the next header.
    pub fn next_header(&mut self) -> Result<Option<FrameHeader>, LoadError> {
        let frame = self.decoder.next_frame_info().map_err(|error| unreadable(self.place, error))?;
        Ok(frame.map(|frame| FrameHeader {
            size: uvec2(frame.width.into(), frame.height.into()),
            delay: frame.delay,
        }))
    }

    /// Decodes the pixels of the frame whose header was just read, and counts them.
    pub fn prove_pixels(&mut self, header: FrameHeader) -> Result<u64, LoadError> {
        if header.size.min_element() == 0 {
            return Err(unreadable(self.place, "a frame has no pixels"));
        }
        let mut row = vec![0; header.size.x as usize];
        for _ in 0..header.size.y {
            let is_whole =
                self.decoder.fill_buffer(&mut row).map_err(|error| unreadable(self.place, error))?;
            if !is_whole {
                return Err(unreadable(self.place, "a frame has too few pixels"));
            }
        }
        Ok(pixel_count(header.size))
    }

    /// Decodes the next frame, if there is one, and counts its pixels.
    pub fn prove_next_frame(&mut self) -> Result<Option<u64>, LoadError> {
        match self.next_header()? {
            Some(header) => self.prove_pixels(header).map(Some),
            None => Ok(None),
        }
    }
}

fn unreadable(place: &Place, why: impl std::fmt::Display) -> LoadError {
    place.clone().invalid(format!("the image is damaged or cut short: {why}"))
}

/// For a GIF that is read as a still image, and whose screen is already reserved.
pub(super) fn check_first_frame(
    bytes: &[u8],
    claim: Claim,
    place: &Place,
    budget: &mut Budget,
) -> Result<(), LoadError> {
    let mut skimmer = Skimmer::new(bytes, place)?;
    let Some(first) = skimmer.next_header()? else {
        return Err(place.clone().invalid("it has no frames"));
    };
    // A frame that is larger than the screen is decoded whole all the same.
    let overhang = pixel_count(first.size).saturating_sub(claim.pixels());
    budget.spend(Cost::Pixels, overhang).map_err(|why| claims::too_large(first.size, &why, place))?;
    if !claim.needs_proof_with(overhang) {
        return Ok(());
    }

    let mut stored = skimmer.prove_pixels(first)?;
    // The screen may be so large for the sake of later frames. Damage in those does no harm to the first.
    while claim.is_nearly_empty(stored) {
        let Ok(Some(pixels)) = skimmer.prove_next_frame() else { break };
        stored += pixels;
    }
    claim.reserve_emptiness(stored, FREE_EMPTY_PIXELS, place, budget)
}
