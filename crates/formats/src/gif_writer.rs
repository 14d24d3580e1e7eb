//! Writing animated GIFs.

use std::fmt;
use std::io::{self, Write};

use gif::{DisposalMethod, Encoder, Frame, Repeat};
use lutin_core::{Color, IRect, IVec2, Image, UVec2};

/// GIF's shortest delay that browsers keep to, in hundredths of a second.
const SHORTEST_DELAY: u64 = 2;
const MICROS_PER_HUNDREDTH: u64 = 10_000;
/// A pixel with less alpha is written as clear, and any other as opaque.
const LEAST_OPAQUE_ALPHA: u8 = 128;
/// How hastily over 256 colours are reduced, from 1 (best) to 30.
const QUANTIZER_SPEED: i32 = 10;

/// Writes pictures of one size as an animated GIF.
///
/// A pixel is opaque or clear, and a frame has 256 colours at most. Over an opaque picture only what changed is stored.
pub struct GifWriter<W: Write> {
    encoder: Encoder<W>,
    size: UVec2,
    /// What is on show, if the next frame may be laid over it.
    shown: Option<Image>,
    /// The picture that waits to learn how long it stays.
    waiting: Option<Image>,
    /// The time of all pictures so far. Each delay comes from the totals, so that rounding never adds up.
    micros_given: u64,
    /// The time of all frames so far.
    hundredths_written: u64,
}

impl<W: Write> GifWriter<W> {
    /// Starts a GIF that plays for ever, or once.
    pub fn new(out: W, size: UVec2, loops: bool) -> io::Result<Self> {
        let width = u16::try_from(size.x).map_err(io::Error::other)?;
        let height = u16::try_from(size.y).map_err(io::Error::other)?;
        let mut encoder = Encoder::new(out, width, height, &[]).map_err(io::Error::other)?;
        if loops {
            encoder.set_repeat(Repeat::Infinite).map_err(io::Error::other)?;
        }
        Ok(Self { encoder, size, shown: None, waiting: None, micros_given: 0, hundredths_written: 0 })
    }

    /// Adds a picture that stays for some time. One that would stay under 20 ms gives its time to the next.
    pub fn push(&mut self, picture: &Image, time: std::time::Duration) -> io::Result<()> {
        if picture.size() != self.size {
            return Err(io::Error::other("the pictures of a GIF must all have one size"));
        }
        // Only the waiting picture can clear what is on show, so then it is written however short it is.
        let must_clear = self.shown.is_some() && !is_opaque(picture);
        let is_new = self.waiting.as_ref() != Some(picture);
        if is_new && (self.hundredths_owed() >= SHORTEST_DELAY || must_clear) {
            self.write_waiting(is_opaque(picture))?;
        }
        self.waiting = Some(picture.clone());
        self.micros_given += time.as_micros() as u64;
        Ok(())
    }

    /// Ends the file.
    pub fn finish(mut self) -> io::Result<W> {
        self.write_waiting(false)?;
        self.encoder.into_inner().map_err(io::Error::other)
    }

    /// The time that was given and is not written yet, to the nearest hundredth of a second.
    fn hundredths_owed(&self) -> u64 {
        let given = (self.micros_given + MICROS_PER_HUNDREDTH / 2) / MICROS_PER_HUNDREDTH;
        given.saturating_sub(self.hundredths_written)
    }

    /// `is_next_opaque` says whether the picture after it can be laid over it.
    fn write_waiting(&mut self, is_next_opaque: bool) -> io::Result<()> {
        let Some(picture) = self.waiting.take() else { return Ok(()) };
        let under = self.shown.take();
        let is_kept = is_next_opaque && is_opaque(&picture);
        // A frame that is cleared afterwards must span the picture, or older frames would stay around it.
        let area = if is_kept { changed_area(&picture, under.as_ref()) } else { picture.bounds() };

        let delay = self.hundredths_owed().max(SHORTEST_DELAY);
        let mut frame = patch(&picture, under.as_ref(), area);
        frame.dispose = if is_kept { DisposalMethod::Keep } else { DisposalMethod::Background };
        frame.delay = u16::try_from(delay).unwrap_or(u16::MAX);

        self.hundredths_written += delay;
        if is_kept {
            self.shown = Some(picture);
        }
        self.encoder.write_frame(&frame).map_err(io::Error::other)
    }
}

fn is_opaque(picture: &Image) -> bool {
    picture.pixels().iter().all(|color| color.a >= LEAST_OPAQUE_ALPHA)
}

fn has_changed(picture: &Image, under: Option<&Image>, at: IVec2) -> bool {
    under.is_none_or(|under| under.pixel(at) != picture.pixel(at))
}

/// The box around the pixels that changed. A frame cannot be empty, so it has one pixel at the least.
fn changed_area(picture: &Image, under: Option<&Image>) -> IRect {
    let changed = picture.bounds().points().filter(|&at| has_changed(picture, under, at));
    let spots = changed.map(|min| IRect { min, size: UVec2::ONE });
    spots.reduce(IRect::union).unwrap_or(IRect::new(0, 0, 1, 1))
}

/// A frame of an area of the picture, which is clear wherever `under` has the same pixel.
fn patch(picture: &Image, under: Option<&Image>, area: IRect) -> Frame<'static> {
    let mut rgba = Vec::with_capacity(area.count() as usize * 4);
    for at in area.points() {
        let Color { r, g, b, a } = picture.pixel(at).unwrap_or(Color::TRANSPARENT);
        let is_drawn = a >= LEAST_OPAQUE_ALPHA && has_changed(picture, under, at);
        rgba.extend(if is_drawn { [r, g, b, 255] } else { [0; 4] });
    }
    let mut frame =
        Frame::from_rgba_speed(area.size.x as u16, area.size.y as u16, &mut rgba, QUANTIZER_SPEED);
    frame.left = area.min.x as u16;
    frame.top = area.min.y as u16;
    frame
}

impl<W: Write> fmt::Debug for GifWriter<W> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("GifWriter").field("size", &self.size).finish_non_exhaustive()
    }
}
