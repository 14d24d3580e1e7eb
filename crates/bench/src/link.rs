//! A contestant's side of its talk with the judge: a number of frames comes in, and their nanoseconds go out.

use std::path::PathBuf;
use std::time::Instant;

use crate::Result;

pub struct Link {
    /// Where its picture goes.
    picture: PathBuf,
    turn: Option<Turn>,
    wants_picture: bool,
}

struct Turn {
    start: Instant,
    frames_left: u64,
}

impl Link {
    pub fn new(picture: PathBuf) -> Self {
        Self { picture, turn: None, wants_picture: false }
    }

    /// Whether to do another frame. Between turns it reports, and waits for the next.
    pub fn next_frame(&mut self) -> Result<bool> {
        if let Some(turn) = self.turn.take_if(|turn| turn.frames_left == 0) {
            println!("{}", turn.start.elapsed().as_nanos());
        }
        if let Some(turn) = &mut self.turn {
            turn.frames_left -= 1;
            return Ok(true);
        }
        let Some(order) = std::io::stdin().lines().next().transpose()? else { return Ok(false) };
        self.wants_picture = order == "picture";
        let frames = if self.wants_picture { 1 } else { order.parse()? };
        self.turn = Some(Turn { start: Instant::now(), frames_left: frames - 1 });
        Ok(true)
    }

    /// Saves this frame's result if the judge asked for it: red, green and blue bytes, or any other state.
    pub fn offer(&self, bytes: impl FnOnce() -> Result<Vec<u8>>) -> Result {
        if self.wants_picture {
            std::fs::write(&self.picture, bytes()?)?;
        }
        Ok(())
    }
}

/// Drops the fourth byte of each pixel.
pub fn rgb(rgba: &[u8]) -> Vec<u8> {
    rgba.as_chunks().0.iter().flat_map(|&[r, g, b, _]| [r, g, b]).collect()
}
