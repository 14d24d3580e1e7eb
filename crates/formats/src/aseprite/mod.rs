//! Aseprite's own files. They are read here because the crates that draw them panic on damaged files, have no
//! limits, and ignore z-indices and flipped tiles.

mod blend;
mod bytes;
mod compose;
mod parse;

use lutin_core::{Frame, Sheet};

use crate::error::Place;
use crate::limits::Cost;
use crate::sheets::{self, Animation};
use crate::{Assets, ErrorKind, LoadError, images};

/// What is wrong with a file: the kind, the byte and the cause.
struct Fault(ErrorKind, usize, String);

impl Fault {
    fn invalid(offset: usize, cause: impl Into<String>) -> Self {
        Self(ErrorKind::Invalid, offset, cause.into())
    }

    fn at(self, place: &Place) -> LoadError {
        place.clone().error(self.0, format!("at byte {}: {}", self.1, self.2))
    }
}

pub(crate) fn is_aseprite(bytes: &[u8]) -> bool {
    bytes.get(4..6) == Some(&[0xe0, 0xa5])
}

pub(crate) fn decode(
    assets: &Assets,
    bytes: &[u8],
    place: &Place,
    budget: &mut crate::limits::Budget,
) -> Result<Sheet, LoadError> {
    let file = parse::file(bytes, assets.limits(), budget).map_err(|fault| fault.at(place))?;
    // Each group that is composed apart needs a canvas of its own.
    let deepest =
        file.layers.iter().map(|layer| layer.depth).max().filter(|_| file.composes_groups).unwrap_or(0);
    for _ in 0..file.frames.len() + deepest {
        images::reserve(file.size.x, file.size.y, place, budget)?;
    }
    let over = |cause| place.clone().error(ErrorKind::OverLimit, cause);
    budget.spend(Cost::Bytes, compose::work(&file)).map_err(over)?;
    let pictures = compose::frames(&file).map_err(|fault| fault.at(place))?;
    let frames =
        pictures.into_iter().map(Frame::from).zip(file.frames.iter().map(|frame| frame.millis)).collect();
    sheets::assemble(Animation { frames, tags: file.tags, slices: file.slices }, assets, place, budget)
}
