//! The parts of a WAV file that symphonia leaves out, or trusts too much.

use std::ops::Range;
use std::sync::Arc;

use crate::loop_points::WHOLE_FILE;

/// Bytes before the first chunk: "RIFF", the file's size, and "WAVE".
const FILE_HEADER: usize = 12;
/// Bytes before the content of a chunk, or of the file: a name and a size.
const CHUNK_HEADER: usize = 8;

/// The file, or a copy in which sizes that are too small reach to its end. Some writers miscount the file's size, and
/// a recorder that was stopped leaves that of the samples at 0 too. Players go by what is there.
pub(crate) fn with_true_sizes(file: &Arc<[u8]>) -> Arc<[u8]> {
    let Some(samples) = chunks_named(file, b"data").next() else { return file.clone() };
    let samples_start = samples.as_ptr().addr() - file.as_ptr().addr();
    let declared_end = (u32_at(file, 4).unwrap_or(0) as usize).saturating_add(CHUNK_HEADER);
    let is_unfinished = samples.is_empty() && declared_end <= samples_start;
    if declared_end >= samples_start + samples.len() && !is_unfinished {
        return file.clone();
    }

    let mut mended = file.to_vec();
    let mut reach_to_end = |content_start: usize| {
        let size = u32::try_from(file.len() - content_start).unwrap_or(u32::MAX);
        mended[content_start - 4..content_start].copy_from_slice(&size.to_le_bytes());
    };
    reach_to_end(CHUNK_HEADER);
    if is_unfinished {
        reach_to_end(samples_start);
    }
    mended.into()
}

/// symphonia overflows on a wild count or layout of channels, so those are looked at first.
pub(crate) fn check_channels(file: &[u8]) -> Result<(), String> {
    // Bytes into the format chunk.
    const ENCODING: usize = 0;
    const CHANNEL_COUNT: usize = 2;
    const SPEAKER_MASK: usize = 20;
    /// The encoding that has a mask, with a bit for each speaker.
    const EXTENSIBLE: u16 = 0xfffe;
    /// The highest bit of the mask, which names no one speaker.
    const ANY_SPEAKER: u32 = 1 << 31;

    for format in chunks_named(file, b"fmt ") {
        let Some(channels) = u16_at(format, CHANNEL_COUNT) else { continue };
        if !matches!(channels, 1 | 2) {
            return Err(format!("it has {channels} channels, not 1 or 2"));
        }
        let has_mask = u16_at(format, ENCODING) == Some(EXTENSIBLE);
        if has_mask && channels == 2 && u32_at(format, SPEAKER_MASK) == Some(ANY_SPEAKER) {
            return Err("it names no speakers for its channels".into());
        }
    }
    Ok(())
}

/// The first loop of the sampler chunk, or the whole file if there is none.
pub(crate) fn loop_points(file: &[u8]) -> Result<Range<u32>, String> {
    // Bytes into the sampler chunk.
    const LOOP_COUNT: usize = 28;
    const FIRST_FRAME: usize = 44;
    const LAST_FRAME: usize = 48;

    let Some(sampler) = chunks_named(file, b"smpl").next() else { return Ok(WHOLE_FILE) };
    let number = |offset| u32_at(sampler, offset).ok_or("its smpl chunk is cut short");
    if number(LOOP_COUNT)? == 0 {
        return Ok(WHOLE_FILE);
    }
    Ok(number(FIRST_FRAME)?..number(LAST_FRAME)?.saturating_add(1))
}

/// The content of each chunk of that name, as far as the file has it.
fn chunks_named<'a>(file: &'a [u8], wanted: &[u8; 4]) -> impl Iterator<Item = &'a [u8]> {
    let mut rest = file.get(FILE_HEADER..).unwrap_or_default();
    std::iter::from_fn(move || {
        loop {
            let (name, after_name) = rest.split_first_chunk()?;
            let (size, after_size) = after_name.split_first_chunk()?;
            let size = after_size.len().min(u32::from_le_bytes(*size) as usize);
            // A chunk of an odd size has a byte of padding.
            rest = after_size.get(size.next_multiple_of(2)..).unwrap_or_default();
            if name == wanted {
                return Some(&after_size[..size]);
            }
        }
    })
}

fn u16_at(bytes: &[u8], offset: usize) -> Option<u16> {
    bytes.get(offset..)?.first_chunk().copied().map(u16::from_le_bytes)
}

fn u32_at(bytes: &[u8], offset: usize) -> Option<u32> {
    bytes.get(offset..)?.first_chunk().copied().map(u32::from_le_bytes)
}
