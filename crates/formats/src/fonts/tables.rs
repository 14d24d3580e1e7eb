//! Checks of a TrueType file that its parser leaves out. It passes over a table that is cut off, which would give a
//! font of empty glyphs, and it follows glyphs that are made of other glyphs until memory runs out.

use std::collections::BTreeMap;

const DIRECTORY_HEADER_BYTES: usize = 12;
const RECORD_BYTES: usize = 16;
/// The count of contours, and a box.
const GLYPH_HEADER_BYTES: usize = 10;
/// Where the `head` table says whether the offsets in `loca` have 32 bits.
const OFFSET_FORMAT_AT: usize = 50;

// The flags of a part of a composite glyph.
const PART_HAS_WIDE_OFFSET: u16 = 0x01;
const PART_HAS_OFFSET: u16 = 0x02;
const PART_HAS_SCALE: u16 = 0x08;
const PART_IS_NOT_LAST: u16 = 0x20;
const PART_HAS_TWO_SCALES: u16 = 0x40;
const PART_HAS_MATRIX: u16 = 0x80;

/// The format allows 65,535 points, and each part counts as one more here.
const MOST_POINTS_IN_GLYPH: u64 = 131_072;
/// A font of 65,535 Chinese characters has about 10 million.
const MOST_POINTS_IN_FONT: u64 = 100_000_000;
/// As deep as the parser follows parts.
const MOST_DEPTH: usize = 32;
const TOO_MANY_POINTS: &str = "its glyphs have too many points, or are made of themselves";

pub(super) struct Tables<'a> {
    /// Of two tables with one tag the last counts, as it does for the parser.
    by_tag: BTreeMap<&'a [u8], &'a [u8]>,
}

impl<'a> Tables<'a> {
    /// The tables of a font, or of the first in a collection.
    pub fn read(bytes: &'a [u8]) -> Result<Self, &'static str> {
        let start = match bytes.first_chunk() {
            Some(b"\0\x01\0\0" | b"OTTO" | b"true") => Some(0),
            Some(b"ttcf") => u32_at(bytes, 12),
            _ => return Err("it does not start as a TrueType or OpenType font does"),
        };
        start.and_then(|start| Self::read_directory(bytes, start)).ok_or("the file is cut short")
    }

    fn read_directory(bytes: &'a [u8], start: usize) -> Option<Self> {
        let directory = bytes.get(start..)?;
        let count = usize::from(u16_at(directory, 4)?);
        let records = directory.get(DIRECTORY_HEADER_BYTES..)?.get(..count * RECORD_BYTES)?;
        let mut by_tag = BTreeMap::new();
        for record in records.chunks(RECORD_BYTES) {
            let offset = u32_at(record, 8)?;
            let length = u32_at(record, 12)?;
            by_tag.insert(&record[..4], bytes.get(offset..)?.get(..length)?);
        }
        Some(Self { by_tag })
    }

    /// Refuses glyphs whose outlines are too large to build. A glyph of two copies of a glyph of two copies, and so
    /// on, has billions of points in a kilobyte.
    pub fn check_points(&self) -> Result<(), &'static str> {
        // Each glyph has an offset there, of two bytes or four.
        let most_glyphs = self.by_tag.get(&b"loca"[..]).map_or(0, |offsets| offsets.len() / 2);
        let mut counted = BTreeMap::new();
        let mut total = 0;
        for id in (0..=u16::MAX).take(most_glyphs) {
            total += self.count_points(id, 0, &mut counted)?;
        }
        if total > MOST_POINTS_IN_FONT { Err(TOO_MANY_POINTS) } else { Ok(()) }
    }

    /// The points of a glyph with all its parts. `counted` saves counting a glyph of parts again each time
    /// that it is used.
    fn count_points(
        &self,
        id: u16,
        depth: usize,
        counted: &mut BTreeMap<u16, u64>,
    ) -> Result<u64, &'static str> {
        if let Some(&points) = counted.get(&id) {
            return Ok(points);
        }
        if depth > MOST_DEPTH {
            return Err(TOO_MANY_POINTS);
        }
        let glyph = self.glyph(id).unwrap_or_default();
        let contours = u16_at(glyph, 0).unwrap_or(0) as i16;
        let mut points = 0;
        if contours > 0 {
            // Each contour gives the number of its last point.
            let last_contour = GLYPH_HEADER_BYTES + 2 * (contours as usize - 1);
            points = u16_at(glyph, last_contour).map_or(0, |last| u64::from(last) + 1);
        } else if contours < 0 {
            for part in parts(glyph) {
                points += 1 + self.count_points(part, depth + 1, counted)?;
            }
        }
        if points > MOST_POINTS_IN_GLYPH {
            return Err(TOO_MANY_POINTS);
        }
        if contours < 0 {
            counted.insert(id, points);
        }
        Ok(points)
    }

    /// A glyph's bytes; `None` if it has none, or if the font's outlines are of the PostScript kind.
    fn glyph(&self, id: u16) -> Option<&'a [u8]> {
        let table = |tag: &[u8]| self.by_tag.get(tag).copied();
        let offsets = table(b"loca")?;
        let has_wide_offsets = u16_at(table(b"head")?, OFFSET_FORMAT_AT)? != 0;
        let offset_of = |index: usize| {
            if has_wide_offsets {
                u32_at(offsets, 4 * index)
            } else {
                u16_at(offsets, 2 * index).map(|half| 2 * usize::from(half))
            }
        };
        let index = usize::from(id);
        table(b"glyf")?.get(offset_of(index)?..offset_of(index + 1)?)
    }
}

/// The ids of the glyphs that a composite glyph is made of.
fn parts(glyph: &[u8]) -> Vec<u16> {
    let mut ids = Vec::new();
    let mut at = GLYPH_HEADER_BYTES;
    while let Some(flags) = u16_at(glyph, at)
        && let Some(id) = u16_at(glyph, at + 2)
    {
        ids.push(id);
        if flags & PART_IS_NOT_LAST == 0 {
            break;
        }
        at += 4 + placement_bytes(flags);
    }
    ids
}

/// The bytes after a part's flags and id, as the parser counts them: it reads no arguments but an offset.
fn placement_bytes(flags: u16) -> usize {
    let offset_bytes = if flags & PART_HAS_OFFSET == 0 {
        0
    } else if flags & PART_HAS_WIDE_OFFSET != 0 {
        4
    } else {
        2
    };
    let scale_bytes = if flags & PART_HAS_MATRIX != 0 {
        8
    } else if flags & PART_HAS_TWO_SCALES != 0 {
        4
    } else if flags & PART_HAS_SCALE != 0 {
        2
    } else {
        0
    };
    offset_bytes + scale_bytes
}

fn u16_at(bytes: &[u8], offset: usize) -> Option<u16> {
    Some(u16::from_be_bytes(*bytes.get(offset..)?.first_chunk()?))
}

fn u32_at(bytes: &[u8], offset: usize) -> Option<usize> {
    Some(u32::from_be_bytes(*bytes.get(offset..)?.first_chunk()?) as usize)
}
