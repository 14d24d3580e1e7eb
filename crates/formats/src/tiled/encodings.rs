//! The ways in which cells are written: CSV, or base64 that may be compressed. Each is decoded a piece at a time.

use std::fmt::Display;
use std::io::Read;

use base64::Engine;
use base64::engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig};
use flate2::bufread::{GzDecoder, ZlibDecoder};
use ruzstd::decoding::StreamingDecoder;

use super::block::Block;
use super::element::Node;
use super::gids::parse_gid;
use crate::LoadError;
use crate::error::quoted;

/// Enough to inflate quickly, and few enough to stay in cache.
const BYTES_PER_PIECE: u64 = 1 << 17;
/// The most ids of a CSV line that are held at once. A whole layer may be on one line.
const GIDS_PER_PIECE: usize = 4096;
const GZIP_MAGIC: &[u8] = b"\x1f\x8b";

/// Fills a block from its content. The layer's `data` element says how that is encoded.
pub(super) fn decode(data: Node, block: &mut Block) -> Result<(), LoadError> {
    let is_base64 = data.choice("encoding", &[("csv", false), ("base64", true)])?;
    if is_base64 {
        let bytes = base64(block.node)?;
        let stream = decompressor(data, &bytes)?;
        read_binary(data, stream, block)
    } else {
        check_rows(block)?;
        read_csv(block)
    }
}

/// The bytes in an element's base64 content, which may be wrapped.
pub(super) fn base64(node: Node) -> Result<Vec<u8>, LoadError> {
    const ANY_PADDING: GeneralPurposeConfig =
        GeneralPurposeConfig::new().with_decode_padding_mode(DecodePaddingMode::Indifferent);
    let unwrapped: String = node.content().split_ascii_whitespace().collect();
    GeneralPurpose::new(&base64::alphabet::STANDARD, ANY_PADDING)
        .decode(unwrapped)
        .map_err(|error| node.invalid(format!("the base64 data is damaged: {error}")))
}

fn decompressor<'a>(data: Node, bytes: &'a [u8]) -> Result<Box<dyn Read + 'a>, LoadError> {
    match data.filled("compression") {
        None => Ok(Box::new(bytes)),
        // Tiled reads either under both names, so some exporters mix them up.
        Some("zlib" | "gzip") if bytes.starts_with(GZIP_MAGIC) => Ok(Box::new(GzDecoder::new(bytes))),
        Some("zlib" | "gzip") => Ok(Box::new(ZlibDecoder::new(bytes))),
        Some("zstd") => {
            let decoder = StreamingDecoder::new(bytes).map_err(|error| damaged(data, error))?;
            Ok(Box::new(decoder))
        }
        Some(other) => Err(data.invalid(format!("compression is {}, not zlib, gzip or zstd", quoted(other)))),
    }
}

fn damaged(data: Node, cause: impl Display) -> LoadError {
    data.invalid(format!("the compressed data is damaged: {cause}"))
}

/// Reads ids of four little-endian bytes each.
fn read_binary(data: Node, mut stream: impl Read, block: &mut Block) -> Result<(), LoadError> {
    let mut piece = Vec::new();
    loop {
        piece.clear();
        stream
            .by_ref()
            .take(BYTES_PER_PIECE)
            .read_to_end(&mut piece)
            .map_err(|error| damaged(data, error))?;
        if piece.is_empty() {
            return Ok(());
        }
        let (gids, spare_bytes) = piece.as_chunks();
        if !spare_bytes.is_empty() {
            let cause = format!("the data of layer {} ends inside a tile", block.layer_name);
            return Err(block.node.invalid(cause));
        }
        // A binary id has no place of its own in the file.
        block.extend(gids.iter().map(|&gid| u32::from_le_bytes(gid)), "")?;
    }
}

fn read_csv(block: &mut Block) -> Result<(), LoadError> {
    let node = block.node;
    let mut piece = Vec::new();
    for line in node.content().lines() {
        // This is `line.split(separators)`, by bytes so that no UTF-8 is decoded. Every separator is one byte.
        let mut start = 0;
        for word_bytes in line.as_bytes().split(is_separator) {
            if !word_bytes.is_empty() {
                let word = &line[start..start + word_bytes.len()];
                let Some(gid) = parse_gid(word) else {
                    return Err(node.invalid_at(word, format!("{} is not a tile id", quoted(word))));
                };
                piece.push(gid);
            }
            start += word_bytes.len() + 1;
            if piece.len() == GIDS_PER_PIECE {
                block.extend(piece.iter().copied(), line)?;
                piece.clear();
            }
        }
        block.extend(piece.iter().copied(), line)?;
        piece.clear();
    }
    Ok(())
}

fn is_separator(byte: &u8) -> bool {
    matches!(byte, b',' | b' ' | b'\t' | b'\r')
}

/// A line of CSV that is not blank.
struct Row<'a> {
    line: &'a str,
    tile_count: usize,
}

impl<'a> Row<'a> {
    fn new(line: &'a str) -> Self {
        let words = line.as_bytes().split(is_separator).filter(|word| !word.is_empty());
        Self { line, tile_count: words.count() }
    }
}

/// Tiled writes a row to a line, and a short line beside a long one would shift every tile between them.
fn check_rows(block: &Block) -> Result<(), LoadError> {
    let node = block.node;
    let width = block.area.size.x as usize;
    let height = block.area.size.y as usize;
    let lines = node.content().lines().filter(|line| !line.trim().is_empty());
    let has_line_per_row = lines.clone().count() == height;
    if !has_line_per_row {
        return Ok(());
    }
    let rows: Vec<Row> = lines.map(Row::new).collect();
    let Some(odd_row) = rows.iter().find(|row| row.tile_count != width) else { return Ok(()) };

    let total: usize = rows.iter().map(|row| row.tile_count).sum();
    let is_row_at_fault = if total == width * height {
        // A formatter wraps a JSON array wherever it likes.
        !node.is_json()
    } else {
        // With no full row, it is the layer's size that is wrong.
        rows.iter().any(|row| row.tile_count == width)
    };
    if !is_row_at_fault {
        return Ok(());
    }
    let cause =
        format!("this row of layer {} has {} tiles, not {width}", block.layer_name, odd_row.tile_count);
    Err(node.invalid_at(odd_row.line, cause))
}
