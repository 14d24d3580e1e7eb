//! A long file's frames, decoded as the mixer asks for them.

use std::ops::Range;

use kira::Frame;

use crate::reader::{Place, Reader};

/// How many frames from the start of a loop are kept decoded: 128 KB, or 0.4 s at 44.1 kHz. A shorter loop never goes
/// back in the file, so no loop points can make the mixer seek more often than that.
const OPENING_FRAMES: usize = 1 << 14;

/// A file once through. It ends early where it is damaged.
pub struct Stream {
    reader: Reader,
    /// Taken at the first fault, as a loop would meet it again and again.
    warn: Option<Box<dyn FnOnce(String) + Send>>,
}

impl Stream {
    pub fn new(reader: Reader, warn: impl FnOnce(String) + Send + 'static) -> Self {
        Self { reader, warn: Some(Box::new(warn)) }
    }

    fn report(&mut self, why: &str) {
        if let Some(warn) = self.warn.take() {
            warn(format!("cannot be played to its end: {why}"));
        }
    }
}

impl Iterator for Stream {
    type Item = Frame;

    fn next(&mut self) -> Option<Frame> {
        self.reader.next_frame().inspect_err(|why| self.report(why)).ok()?
    }
}

/// A file up to the end of its loop, and then that loop for ever.
///
/// On its first way through, it keeps the opening of the loop and bookmarks the place where that ends. Each later round
/// is the opening, and then the file from the bookmark.
pub struct LoopedStream {
    stream: Stream,
    /// In frames. The file may end sooner.
    repeat: Range<u32>,
    /// The number in the file of the next frame.
    position: u32,
    opening: Vec<Frame>,
    after_opening: Option<Place>,
}

impl LoopedStream {
    pub fn new(stream: Stream, repeat: Range<u32>) -> Self {
        Self { stream, repeat, position: 0, opening: Vec::with_capacity(OPENING_FRAMES), after_opening: None }
    }

    fn next_of_this_round(&mut self) -> Option<Frame> {
        if self.position >= self.repeat.end {
            return None;
        }
        let frame = match self.position.checked_sub(self.repeat.start) {
            Some(index) => self.opening.get(index as usize).copied().or_else(|| self.read_in_loop()),
            None => self.stream.next(),
        }?;
        self.position += 1;
        Some(frame)
    }

    fn read_in_loop(&mut self) -> Option<Frame> {
        let frame = self.stream.next()?;
        if self.opening.len() < OPENING_FRAMES {
            self.opening.push(frame);
            if self.opening.len() == OPENING_FRAMES {
                self.after_opening = Some(self.stream.reader.bookmark());
            }
        }
        Some(frame)
    }

    fn start_next_round(&mut self) -> Result<(), String> {
        if let Some(bookmark) = &self.after_opening {
            self.stream.reader.go_back_to(bookmark)?;
        }
        self.position = self.repeat.start;
        Ok(())
    }
}

impl Iterator for LoopedStream {
    type Item = Frame;

    fn next(&mut self) -> Option<Frame> {
        self.next_of_this_round().or_else(|| {
            self.start_next_round().inspect_err(|why| self.stream.report(why)).ok()?;
            self.next_of_this_round()
        })
    }
}
