//! Aseprite's own files. They are read here because the crates that draw them panic on damaged files, have no
//! limits, and ignore z-indices and flipped tiles.
//!
//! [`parse`] turns the bytes into a [`File`] whose pixels are still compressed. Its cost is reserved, [`unpack`] proves
//! the pixels of a suspiciously small file, and only then does [`compose`] draw the frames.

mod blend;
mod bytes;
mod compose;
mod file;
mod layers;
mod parse;
mod unpack;
mod user_data;

use lutin_core::{Image, Sheet};

use self::compose::Composer;
use self::file::File;
pub(crate) use self::layers::Layers;
use crate::error::Place;
use crate::images::claims::{self, Claim};
use crate::limits::{Budget, Cost};
use crate::{Assets, ErrorKind, LoadError, images};

/// The pixels that a nearly empty file may have at no extra cost. It is more than an image may have, because the editor
/// always trims its cels, however large the canvas is.
const FREE_EMPTY_PIXELS: u64 = 8192 * 8192;

/// What is wrong with a file.
struct Fault {
    kind: ErrorKind,
    /// In bytes from the start of the file.
    offset: usize,
    cause: String,
}

impl Fault {
    fn invalid(offset: usize, cause: impl Into<String>) -> Self {
        Self { kind: ErrorKind::Invalid, offset, cause: cause.into() }
    }

    fn over_limit(offset: usize, cause: String) -> Self {
        Self { kind: ErrorKind::OverLimit, offset, cause }
    }

    fn into_error(self, place: &Place) -> LoadError {
        place.clone().error(self.kind, format!("at byte {}: {}", self.offset, self.cause))
    }
}

pub(crate) fn is_aseprite(bytes: &[u8]) -> bool {
    bytes.get(4..6) == Some(&[0xe0, 0xa5])
}

/// How many pixels the header declares, in all frames.
pub(crate) fn declared_pixels(bytes: &[u8]) -> Option<u64> {
    let header = parse::header(bytes).ok()?;
    Some(images::pixel_count(header.size) * u64::from(header.frame_count))
}

pub(crate) fn sheet(
    assets: &Assets,
    bytes: &[u8],
    layers: Layers,
    place: &Place,
) -> Result<Sheet, LoadError> {
    let file = open(assets, bytes, layers, place, &mut assets.budget())?;
    let composer = Composer::new(&file).map_err(|fault| fault.into_error(place))?;
    let mut frames = Vec::new();
    for frame in &file.frames {
        frames.push(composer.draw(frame).map_err(|fault| fault.into_error(place))?.into());
    }
    Ok(file.animation.into_sheet(frames, assets, place))
}

/// Those of these names that the file has a layer for.
pub(crate) fn known_layers<'a>(
    assets: &Assets,
    bytes: &[u8],
    names: &'a [String],
    place: &Place,
) -> Result<Vec<&'a str>, LoadError> {
    let file = parse::file(bytes, Layers::VISIBLE, assets.limits(), &mut assets.budget())
        .map_err(|fault| fault.into_error(place))?;
    Ok(names.iter().map(String::as_str).filter(|name| layers::is_among(name, &file.layers)).collect())
}

pub(crate) fn first_frame(
    assets: &Assets,
    bytes: &[u8],
    place: &Place,
    budget: &mut Budget,
) -> Result<Image, LoadError> {
    let file = open(assets, bytes, Layers::VISIBLE, place, budget)?;
    let located = |fault: Fault| fault.into_error(place);
    // A file that is damaged further on is refused as an image too.
    for frame in &file.frames[1..] {
        unpack::prove_frame(&file, frame).map_err(located)?;
    }
    Composer::new(&file).map_err(located)?.draw(&file.frames[0]).map_err(located)
}

/// Parses a file, and reserves all that drawing it takes. It has at least one frame.
fn open<'a>(
    assets: &Assets,
    bytes: &'a [u8],
    layers: Layers,
    place: &Place,
    budget: &mut Budget,
) -> Result<File<'a>, LoadError> {
    let file =
        parse::file(bytes, layers, assets.limits(), budget).map_err(|fault| fault.into_error(place))?;
    layers.check(&file.layers).map_err(|cause| place.clone().invalid(cause))?;
    let size = file.header.size;
    for _ in 0..file.frames.len() + file.group_canvases() {
        claims::reserve(size, place, budget)?;
    }
    budget.spend(Cost::Bytes, compose::work(&file)).map_err(|cause| place.clone().over_limit(cause))?;
    file.animation.reserve(place, budget)?;

    let claim = Claim { size, frames: file.frames.len() + file.group_canvases(), file_bytes: bytes.len() };
    if claim.needs_proof_with(file.unpacked_pixels()) {
        unpack::prove_file(&file).map_err(|fault| fault.into_error(place))?;
        claim.reserve_emptiness(file.covered_pixels(), FREE_EMPTY_PIXELS, place, budget)?;
    }
    Ok(file)
}
