//! Layer data in every encoding, decoded as a stream so that only the cells themselves take memory.

use std::io::{self, Read};

use base64::Engine;
use base64::engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig};
use lutin_core::map::Tiles;
use lutin_core::{IRect, Tile, UVec2, ivec2, uvec2};

use super::Reader;
use super::element::Node;
use super::gids::{Gids, parse_gid, unknown_tile};
use crate::error::quoted;
use crate::limits::Cost;
use crate::{ErrorKind, LoadError};

impl Reader<'_> {
    /// Takes the declared size of every layer from the budget, before any is decoded.
    pub(super) fn reserve_cells(&mut self, parent: Node) -> Result<(), LoadError> {
        parent.children("group").try_for_each(|group| self.reserve_cells(group))?;
        for layer in parent.children("layer") {
            let is_compressed = layer.child("data").is_some_and(|data| data.filled("compression").is_some());
            for (node, area) in self.blocks(layer)? {
                // A sparse layer holds whole 16×16 chunks, however thin the block.
                let held = |start: i32, size: u32| {
                    (u64::from(size) + start.rem_euclid(16) as u64).next_multiple_of(16)
                };
                let cells = match node.name() {
                    "chunk" => held(area.min.x, area.size.x) * held(area.min.y, area.size.y),
                    _ => area.count(),
                };
                self.spend(node, Cost::Cells, cells)?;
                self.spend(
                    node,
                    Cost::Bytes,
                    if is_compressed { area.count().saturating_mul(4) } else { 0 },
                )?;
            }
        }
        Ok(())
    }

    /// The elements that hold a layer's cells, each with its area.
    fn blocks<'a>(&self, layer: Node<'a>) -> Result<Vec<(Node<'a>, IRect)>, LoadError> {
        let data = match layer.child("data") {
            Some(data) => data,
            None if self.is_infinite => return Ok(Vec::new()),
            None => return Err(layer.invalid(format!("layer {} has no data", quoted(&layer.string("name"))))),
        };
        if data.child("chunk").is_none() && !(self.is_infinite && data.content().trim().is_empty()) {
            let side =
                |name, default| if layer.filled(name).is_some() { layer.positive(name) } else { Ok(default) };
            let map = self.map.cells().size.max(UVec2::ONE);
            return Ok(vec![(data, IRect::from_size(uvec2(side("width", map.x)?, side("height", map.y)?)))]);
        }
        let block = |chunk: Node<'a>| {
            let min = ivec2(chunk.required("x")?, chunk.required("y")?);
            let area = IRect { min, size: uvec2(chunk.positive("width")?, chunk.positive("height")?) };
            match min.min_element() < -(1 << 30) || area.max().max_element() > 1 << 30 {
                true => Err(chunk.invalid("this chunk is more than 2³⁰ cells from the origin")),
                false => Ok((chunk, area)),
            }
        };
        data.children("chunk").map(block).collect()
    }

    pub(super) fn read_tiles(&self, layer: Node, gids: &Gids) -> Result<Tiles, LoadError> {
        let (mut sparse, name) = (Tiles::infinite(), quoted(&layer.string("name")));
        for (node, area) in self.blocks(layer)? {
            let cells = decode(layer.child("data").unwrap_or(node), Block::new(node, area, &name, gids)?)?;
            if node.name() == "data" && !self.is_infinite {
                return Ok(Tiles::from_rows(area.size.x, cells));
            }
            for (cell, tile) in area.points().zip(cells).filter(|(_, tile)| tile.is_some()) {
                sparse.set(cell, tile);
            }
        }
        Ok(sparse)
    }
}

/// The cells of a layer or a chunk, as they arrive.
struct Block<'a> {
    node: Node<'a>,
    area: IRect,
    layer: &'a str,
    gids: &'a Gids,
    cells: Vec<Option<Tile>>,
}

impl<'a> Block<'a> {
    fn new(node: Node<'a>, area: IRect, layer: &'a str, gids: &'a Gids) -> Result<Self, LoadError> {
        let mut cells = Vec::new();
        let room = cells.try_reserve_exact(area.count().try_into().unwrap_or(usize::MAX));
        room.map_err(|_| {
            node.place().error(ErrorKind::OverLimit, format!("layer {layer} does not fit in memory"))
        })?;
        Ok(Self { node, area, layer, gids, cells })
    }

    fn wrong_count(&self, found: &str) -> LoadError {
        let (layer, UVec2 { x, y }) = (self.layer, self.area.size);
        self.node.invalid(format!(
            "layer {layer} has {found} tiles where {x}×{y} cells need {}",
            self.area.count()
        ))
    }

    /// Adds cells; `text` is where they are written.
    fn extend(&mut self, gids: impl ExactSizeIterator<Item = u32>, text: &str) -> Result<(), LoadError> {
        let (start, mut lookup, mut unknown) = (self.cells.len(), self.gids.lookup(), None);
        if (start + gids.len()) as u64 > self.area.count() {
            return Err(self.wrong_count("too many"));
        }
        self.cells.extend(gids.enumerate().map(|(place, gid)| {
            lookup(gid).unwrap_or_else(|id| {
                unknown.get_or_insert((start + place, id));
                None
            })
        }));
        let Some((place, id)) = unknown else { return Ok(()) };
        let width = self.area.size.x as usize;
        let cell = self.area.min + ivec2((place % width) as i32, (place / width) as i32);
        Err(self.node.invalid_at(
            text,
            format!("layer {}, cell ({}, {}): {}", self.layer, cell.x, cell.y, unknown_tile(id)),
        ))
    }
}

fn decode(data: Node, mut block: Block) -> Result<Vec<Option<Tile>>, LoadError> {
    if data.choice("encoding", &[("csv", false), ("base64", true)])? {
        let bytes = base64(block.node)?;
        let damaged = |error: &dyn ToString| {
            data.invalid(format!("the compressed data is damaged: {}", error.to_string()))
        };
        let stream: Box<dyn Read> = match data.filled("compression") {
            None => Box::new(&bytes[..]),
            // Tiled reads either under both names, so some exporters mix them up.
            Some("zlib" | "gzip") if bytes.starts_with(b"\x1f\x8b") => {
                Box::new(flate2::bufread::GzDecoder::new(&bytes[..]))
            }
            Some("zlib" | "gzip") => Box::new(flate2::bufread::ZlibDecoder::new(&bytes[..])),
            Some("zstd") => Box::new(
                ruzstd::decoding::StreamingDecoder::new(&bytes[..]).map_err(|error| damaged(&error))?,
            ),
            Some(other) => {
                return Err(data.invalid(format!("compression is {}, not zlib, gzip or zstd", quoted(other))));
            }
        };
        read_binary(stream, &mut block).map_err(|error| damaged(&error))??;
    } else {
        read_csv(&mut block)?;
    }
    match block.cells.len() as u64 == block.area.count() {
        true => Ok(block.cells),
        false => Err(block.wrong_count(&format!("only {}", block.cells.len()))),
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

fn read_binary(mut stream: impl Read, block: &mut Block) -> io::Result<Result<(), LoadError>> {
    /// Bytes at a time: enough to inflate quickly, few enough to stay in cache.
    const PIECE: u64 = 1 << 17;
    let mut piece = Vec::new();
    loop {
        piece.clear();
        stream.by_ref().take(PIECE).read_to_end(&mut piece)?;
        let (gids, spare) = piece.as_chunks();
        if !spare.is_empty() {
            return Ok(Err(block
                .node
                .invalid(format!("the data of layer {} ends inside a tile", block.layer))));
        }
        let added = block.extend(gids.iter().map(|&gid| u32::from_le_bytes(gid)), "");
        if added.is_err() || piece.is_empty() {
            return Ok(added);
        }
    }
}

fn read_csv(block: &mut Block) -> Result<(), LoadError> {
    /// Cells at a time, when a whole layer is on one line.
    const PIECE: usize = 4096;
    check_rows(block)?;
    let (node, mut gids) = (block.node, Vec::new());
    for line in node.content().lines() {
        let mut start = 0;
        for word in line.as_bytes().split(is_separator) {
            if !word.is_empty() {
                let word = &line[start..start + word.len()];
                let refuse = || node.invalid_at(word, format!("{} is not a tile id", quoted(word)));
                gids.push(parse_gid(word).ok_or_else(refuse)?);
            }
            start += word.len() + 1;
            if gids.len() == PIECE {
                block.extend(gids.drain(..), line)?;
            }
        }
        block.extend(gids.drain(..), line)?;
    }
    Ok(())
}

fn is_separator(byte: &u8) -> bool {
    matches!(byte, b',' | b' ' | b'\t' | b'\r')
}

/// Tiled writes a row to a line, and a short line beside a long one would shift every tile between them.
fn check_rows(block: &Block) -> Result<(), LoadError> {
    let (node, width, height) = (block.node, block.area.size.x as usize, block.area.size.y as usize);
    let lines = || node.content().lines().filter(|line| !line.trim().is_empty());
    if lines().count() != height {
        return Ok(());
    }
    let words = |line: &str| line.as_bytes().split(is_separator).filter(|word| !word.is_empty()).count();
    let rows: Vec<_> = lines().map(|line| (line, words(line))).collect();
    let is_ragged = match rows.iter().map(|(_, count)| count).sum::<usize>() == width * height {
        // A formatter wraps a JSON array wherever it likes.
        true => !node.is_json(),
        // With no full row, it is the layer's size that is wrong.
        false => rows.iter().any(|&(_, count)| count == width),
    };
    match rows.iter().find(|&&(_, count)| count != width) {
        Some((line, count)) if is_ragged => Err(node
            .invalid_at(line, format!("this row of layer {} has {count} tiles, not {width}", block.layer))),
        _ => Ok(()),
    }
}
