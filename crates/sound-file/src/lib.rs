//! Reading WAV and Ogg Vorbis files. A frame is one sample of each channel.
//!
//! It is apart from `lutin-audio` so that `lutin check` needs no sound card. It serves those two alone, and may change in
//! any release.

#![doc(hidden)]

pub mod loop_points;
mod reader;
mod stream;
mod wav;

use std::ops::Range;

pub use self::reader::Reader;
pub use self::stream::{LoopedStream, Stream};

/// What a file says of itself.
#[derive(Clone)]
pub struct Header {
    /// Frames a second.
    pub rate: u32,
    /// In frames. A file that was cut short may not say, or may claim too many.
    pub length: Option<u32>,
    /// The frames that repeat, which may not fit the file; or why they cannot be read.
    pub loop_points: Result<Range<u32>, String>,
}
