//! Whether a PNG holds the rows that it declares.

use std::io::Cursor;

use png::{Decoder, DecodingError, Transformations};

use super::CUT_SHORT;
use super::claims::Claim;
use crate::LoadError;
use crate::error::Place;

/// Bytes for the longest row and for any real colour profile.
const BASE_WORKING_MEMORY: usize = 4 << 20;

/// The bytes that the decoder may hold beside the pixels. It inflates a colour profile, which nothing here uses, up to
/// this size, and passes over a larger one.
pub(super) fn working_memory(bytes: &[u8]) -> usize {
    // A chunk of text or of EXIF is held in a buffer that grows by doubling, and is then copied.
    BASE_WORKING_MEMORY.saturating_add(bytes.len().saturating_mul(4))
}

pub(super) fn check(bytes: &[u8], claim: Claim, place: &Place) -> Result<(), LoadError> {
    if !claim.needs_proof() {
        return Ok(());
    }
    read_through(bytes).map_err(|error| match error {
        DecodingError::IoError(_) => place.clone().invalid(CUT_SHORT),
        _ => place.clone().invalid(format!("the image is damaged: {}", error.to_string().trim())),
    })
}

/// Decodes one row at a time, and keeps none.
fn read_through(bytes: &[u8]) -> Result<(), DecodingError> {
    let limits = png::Limits { bytes: working_memory(bytes) };
    let mut decoder = Decoder::new_with_limits(Cursor::new(bytes), limits);
    // Expanding shows up an indexed image that has no palette.
    decoder.set_transformations(Transformations::EXPAND);
    let mut reader = decoder.read_info()?;
    while reader.next_row()?.is_some() {}
    Ok(())
}
