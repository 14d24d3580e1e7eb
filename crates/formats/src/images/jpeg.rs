//! Whether a JPEG holds the picture that it declares. The decoder would paint the missing part grey, and say nothing.

use super::CUT_SHORT;
use super::claims::Claim;
use crate::LoadError;
use crate::error::Place;

const START_MARKER: [u8; 2] = [0xff, 0xd8];
const END_MARKER: [u8; 2] = [0xff, 0xd9];

/// Each block of 8×8 takes a bit at the least, which makes 512. Unusual subsampling can halve the number of blocks.
const MOST_PIXELS_PER_BYTE: u64 = 1024;

pub(super) fn check(bytes: &[u8], claim: Claim, place: &Place) -> Result<(), LoadError> {
    let scans = from_first_scan(bytes);
    let has_end = scans.array_windows().any(|marker| *marker == END_MARKER);
    let has_room = claim.pixels() <= scans.len() as u64 * MOST_PIXELS_PER_BYTE;
    if has_end && has_room { Ok(()) } else { Err(place.clone().invalid(CUT_SHORT)) }
}

/// The file without the segments before its first scan. They may hold a thumbnail, with an end marker of its own.
fn from_first_scan(bytes: &[u8]) -> &[u8] {
    let mut rest = bytes.strip_prefix(&START_MARKER).unwrap_or(bytes);
    // A segment is any marker but the scan's 0xda, and then a length that counts itself.
    while let [0xff, 0xc0..=0xd9 | 0xdb..=0xfe, high, low, ..] = *rest {
        let length = usize::from(u16::from_be_bytes([high, low]));
        rest = rest.get(2 + length..).unwrap_or_default();
    }
    rest
}
