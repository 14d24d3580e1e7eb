//! A sound's frames at any rate and pitch.

use kira::{Frame, interpolate_frame};

/// The curve between two frames is drawn through them and one more on each side.
const WINDOW: usize = 4;

/// All that is to be played of a sound, its repeats included.
pub(crate) struct Source {
    pub frames: Box<dyn Iterator<Item = Frame> + Send>,
    /// Frames a second.
    pub rate: u32,
}

/// A place in a source, which may lie between two frames.
pub(crate) struct Resampler {
    source: Source,
    /// The previous frame, the current one and the next two.
    window: [Frame; WINDOW],
    /// How far it is from the current frame to the next, from 0 to 1.
    fraction: f64,
    /// The silent frames that have entered the window since the source ended.
    frames_past_end: usize,
}

impl Resampler {
    pub fn new(source: Source) -> Self {
        let mut resampler = Self { source, window: [Frame::ZERO; WINDOW], fraction: 0.0, frames_past_end: 0 };
        // Makes the source's first frame the current one.
        for _ in 1..WINDOW {
            resampler.shift_window();
        }
        resampler
    }

    pub fn frame(&self) -> Frame {
        let [previous, current, next, after_next] = self.window;
        interpolate_frame(previous, current, next, after_next, self.fraction as f32)
    }

    pub fn advance(&mut self, seconds: f64) {
        self.fraction += seconds * f64::from(self.source.rate);
        while self.fraction >= 1.0 {
            self.fraction -= 1.0;
            self.shift_window();
        }
    }

    pub fn has_run_out(&self) -> bool {
        self.frames_past_end >= WINDOW
    }

    fn shift_window(&mut self) {
        let frame = if self.frames_past_end == 0 { self.source.frames.next() } else { None };
        if frame.is_none() {
            self.frames_past_end += 1;
        }
        let [_, current, next, after_next] = self.window;
        self.window = [current, next, after_next, frame.unwrap_or(Frame::ZERO)];
    }
}
