//! Decompressing cels and tilesets, and proving that they are good without keeping them.

use std::borrow::Cow;
use std::io::{self, Read};

use flate2::bufread::ZlibDecoder;

use super::Fault;
use super::bytes::Bytes;
use super::file::{Cel, File, Frame, Tileset};

/// The first files with tile maps marked an empty cell so.
pub(super) const OLD_EMPTY_CELL: u32 = u32::MAX;
const BYTES_PER_CELL: u64 = 4;

/// A cel's pixels, or a tile map's cells, row by row.
pub(super) fn cel<'a>(file: &File, cel: &Cel<'a>) -> Result<Cow<'a, [u8]>, Fault> {
    let length = cel_length(file, cel);
    if cel.is_compressed {
        return inflate(cel.data, length).map(Cow::Owned);
    }
    let mut data = cel.data;
    Ok(Cow::Borrowed(data.take(length as usize)?.rest))
}

/// The pixels of one tile after another.
pub(super) fn tileset(file: &File, tileset: &Tileset) -> Result<Vec<u8>, Fault> {
    inflate(tileset.data, tileset_length(file, tileset))
}

/// Finds any fault that drawing the file would meet.
pub(super) fn prove_file(file: &File) -> Result<(), Fault> {
    for tileset in file.tilesets.values() {
        prove_inflates(tileset.data, tileset_length(file, tileset))?;
    }
    for frame in &file.frames {
        prove_frame(file, frame)?;
    }
    Ok(())
}

/// Finds any fault that drawing a frame's cels would meet.
pub(super) fn prove_frame(file: &File, frame: &Frame) -> Result<(), Fault> {
    for (&layer, cel) in &frame.cels {
        if cel.area.is_empty() {
            continue;
        }
        if cel.is_compressed {
            prove_inflates(cel.data, cel_length(file, cel))?;
        } else {
            self::cel(file, cel)?;
        }
        if cel.tile_masks.is_some() {
            file.tileset_of(&file.layers[layer]).ok_or_else(|| missing_tileset(cel))?;
        }
    }
    Ok(())
}

pub(super) fn missing_tileset(cel: &Cel) -> Fault {
    cel.data.invalid("a tile map's tileset is not in this file")
}

/// In bytes, once decompressed.
fn cel_length(file: &File, cel: &Cel) -> u64 {
    let each = if cel.tile_masks.is_some() { BYTES_PER_CELL } else { file.header.bytes_per_pixel as u64 };
    cel.area.count() * each
}

/// In bytes, once decompressed.
fn tileset_length(file: &File, tileset: &Tileset) -> u64 {
    tileset.pixels() * file.header.bytes_per_pixel as u64
}

/// The buffer grows as the bytes come, so a false `length` takes no memory.
fn inflate(data: Bytes, length: u64) -> Result<Vec<u8>, Fault> {
    let mut bytes = Vec::new();
    let found = inflater(data, length).read_to_end(&mut bytes).map_err(|error| damaged(data, &error))?;
    check_length(data, found as u64, length)?;
    Ok(bytes)
}

fn prove_inflates(data: Bytes, length: u64) -> Result<(), Fault> {
    let found =
        io::copy(&mut inflater(data, length), &mut io::sink()).map_err(|error| damaged(data, &error))?;
    check_length(data, found, length)
}

/// It stops one byte past `length`, which is enough to tell that there are too many.
fn inflater(data: Bytes<'_>, length: u64) -> impl Read {
    ZlibDecoder::new(data.rest).take(length + 1)
}

fn check_length(data: Bytes, found: u64, length: u64) -> Result<(), Fault> {
    if found == length {
        return Ok(());
    }
    Err(data.invalid(format!("the compressed pixels are not the {length} bytes that their size needs")))
}

fn damaged(data: Bytes, error: &io::Error) -> Fault {
    data.invalid(format!("the compressed pixels are damaged: {error}"))
}
