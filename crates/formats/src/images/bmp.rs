//! Whether a BMP holds the rows that it declares.

use lutin_core::UVec2;

use super::CUT_SHORT;
use super::claims::{Claim, FREE_EMPTY_PIXELS};
use crate::LoadError;
use crate::error::Place;
use crate::limits::Budget;

/// The length of OS/2's header, which has 16-bit sides and no compression.
const CORE_HEADER_BYTES: u32 = 12;
const UNCOMPRESSED: u32 = 0;
const RUNS_OF_8_BITS: u32 = 1;
const RUNS_OF_4_BITS: u32 = 2;

// What follows a run length of 0. A higher number is a count of single pixels.
const END_OF_ROW: u8 = 0;
const END_OF_IMAGE: u8 = 1;
const SKIP: u8 = 2;

const RUN_OUTSIDE: &str = "the image is damaged: a run goes past its edge";

struct Header {
    /// Where the rows start in the file.
    rows_offset: usize,
    bits_per_pixel: u64,
    compression: u32,
}

pub(super) fn check(bytes: &[u8], claim: Claim, place: &Place, budget: &mut Budget) -> Result<(), LoadError> {
    if !claim.needs_proof() {
        return Ok(());
    }
    let invalid = |cause: &str| place.clone().invalid(cause);
    let header = read_header(bytes).ok_or_else(|| invalid(CUT_SHORT))?;
    let rows = bytes.get(header.rows_offset..).unwrap_or_default();

    if matches!(header.compression, RUNS_OF_8_BITS | RUNS_OF_4_BITS) {
        let stored = count_run_pixels(rows, claim.size, header.bits_per_pixel).map_err(invalid)?;
        return claim.reserve_emptiness(stored, FREE_EMPTY_PIXELS, place, budget);
    }
    // Each row is padded to 4 bytes.
    let row_bytes = (u64::from(claim.size.x) * header.bits_per_pixel).div_ceil(32) * 4;
    if (rows.len() as u64) < row_bytes * u64::from(claim.size.y) {
        return Err(invalid(CUT_SHORT));
    }
    Ok(())
}

fn read_header(bytes: &[u8]) -> Option<Header> {
    let u16_at = |offset: usize| Some(u16::from_le_bytes(*bytes.get(offset..)?.first_chunk()?));
    let u32_at = |offset: usize| Some(u32::from_le_bytes(*bytes.get(offset..)?.first_chunk()?));
    let rows_offset = u32_at(10)? as usize;
    let header_bytes = u32_at(14)?;
    if header_bytes == CORE_HEADER_BYTES {
        Some(Header { rows_offset, bits_per_pixel: u16_at(24)?.into(), compression: UNCOMPRESSED })
    } else {
        Some(Header { rows_offset, bits_per_pixel: u16_at(28)?.into(), compression: u32_at(30)? })
    }
}

/// Follows run-length rows to their end, and counts the pixels that they set.
fn count_run_pixels(mut runs: &[u8], size: UVec2, bits_per_pixel: u64) -> Result<u64, &'static str> {
    let width = u64::from(size.x);
    let height = u64::from(size.y);
    let mut column = 0;
    let mut row = 0;
    let mut stored = 0;
    while row < height {
        let room = width - column;
        let pixels = match take_pair(&mut runs)? {
            [0, END_OF_IMAGE] => break,
            [0, END_OF_ROW] => {
                column = 0;
                row += 1;
                0
            }
            [0, SKIP] => {
                let [right, up] = take_pair(&mut runs)?;
                column += u64::from(right);
                row += u64::from(up);
                if row >= height {
                    return Err(RUN_OUTSIDE);
                }
                0
            }
            [0, count] => {
                let padded_bytes = (u64::from(count) * bits_per_pixel).div_ceil(16) * 2;
                runs = runs.get(padded_bytes as usize..).ok_or(CUT_SHORT)?;
                u64::from(count)
            }
            // ImageMagick writes 8-bit runs that are longer than their row, and the decoder cuts them.
            [length, _] if bits_per_pixel == 8 => u64::from(length).min(room),
            [length, _] => u64::from(length),
        };
        column += pixels;
        stored += pixels;
        if column > width {
            return Err(RUN_OUTSIDE);
        }
    }
    Ok(stored)
}

fn take_pair(bytes: &mut &[u8]) -> Result<[u8; 2], &'static str> {
    let (pair, rest) = bytes.split_first_chunk().ok_or(CUT_SHORT)?;
    *bytes = rest;
    Ok(*pair)
}
