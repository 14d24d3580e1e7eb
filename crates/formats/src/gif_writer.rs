//! Writing animated GIFs.

use std::fmt;
use std::io::{self, Write};

use gif::{DisposalMethod, Encoder, Frame, Repeat};
use lutin_core::{Color, IRect, IVec2, Image, UVec2};

/// GIF's shortest delay that browsers keep to, in hundredths of a second.
const SHORTEST_DELAY: u64 = 2;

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
    /// Time given and time written, in microseconds and in hundredths; the rounding never adds up.
    clock: (u64, u64),
}

impl<W: Write> GifWriter<W> {
    /// Starts a GIF that plays for ever, or once.
    pub fn new(out: W, size: UVec2, loops: bool) -> io::Result<Self> {
        let [width, height] = size.to_array().map(|side| u16::try_from(side).map_err(io::Error::other));
        let mut encoder = Encoder::new(out, width?, height?, &[]).map_err(io::Error::other)?;
        if loops {
            encoder.set_repeat(Repeat::Infinite).map_err(io::Error::other)?;
        }
        Ok(Self { encoder, size, shown: None, waiting: None, clock: (0, 0) })
    }

    /// Adds a picture that stays for some time. One that would stay under 20 ms gives its time to the next.
    pub fn push(&mut self, picture: &Image, time: std::time::Duration) -> io::Result<()> {
        if picture.size() != self.size {
            return Err(io::Error::other("the pictures of a GIF must all have one size"));
        }
        // Only the waiting picture can clear what is on show, so then it is written however short it is.
        let must_clear = self.shown.is_some() && !is_opaque(picture);
        if self.waiting.as_ref() != Some(picture) && (self.owed() >= SHORTEST_DELAY || must_clear) {
            self.write_waiting(is_opaque(picture))?;
        }
        self.waiting = Some(picture.clone());
        self.clock.0 += time.as_micros() as u64;
        Ok(())
    }

    /// Ends the file.
    pub fn finish(mut self) -> io::Result<W> {
        self.write_waiting(false)?;
        self.encoder.into_inner().map_err(io::Error::other)
    }

    fn owed(&self) -> u64 {
        ((self.clock.0 + 5000) / 10_000).saturating_sub(self.clock.1)
    }

    /// `is_next_opaque` says whether the picture after it can be laid over it.
    fn write_waiting(&mut self, is_next_opaque: bool) -> io::Result<()> {
        let Some(picture) = self.waiting.take() else { return Ok(()) };
        // A frame that is cleared afterwards must span the picture, or older frames would stay around it.
        let is_kept = is_next_opaque && is_opaque(&picture);
        let under = self.shown.take();
        let changed = |at: &IVec2| under.as_ref().is_none_or(|under| under.pixel(*at) != picture.pixel(*at));
        let spots = picture.bounds().points().filter(changed).map(|min| IRect { min, size: UVec2::ONE });
        let area = if is_kept {
            spots.reduce(IRect::union).unwrap_or(IRect::new(0, 0, 1, 1))
        } else {
            picture.bounds()
        };
        let visible = |at| {
            picture
                .pixel(at)
                .filter(|color| color.a >= 128 && changed(&at))
                .map(|Color { r, g, b, .. }| [r, g, b, 255])
        };
        let mut rgba: Vec<u8> = area.points().flat_map(|at| visible(at).unwrap_or_default()).collect();
        let mut frame = Frame::from_rgba_speed(area.size.x as u16, area.size.y as u16, &mut rgba, 10);
        (frame.left, frame.top) = (area.min.x as u16, area.min.y as u16);
        frame.dispose = if is_kept { DisposalMethod::Keep } else { DisposalMethod::Background };
        frame.delay = self.owed().clamp(SHORTEST_DELAY, u16::MAX.into()) as u16;
        self.clock.1 += self.owed().max(SHORTEST_DELAY);
        self.shown = is_kept.then_some(picture);
        self.encoder.write_frame(&frame).map_err(io::Error::other)
    }
}

fn is_opaque(picture: &Image) -> bool {
    picture.pixels().iter().all(|color| color.a >= 128)
}

impl<W: Write> fmt::Debug for GifWriter<W> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("GifWriter").field("size", &self.size).finish_non_exhaustive()
    }
}
