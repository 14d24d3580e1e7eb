//! The `.atlas` files of libGDX and Spine, in the old words and the new.
//!
//! A line with no colon starts a block, and the `key: value` lines under it are its fields. The first block, and each
//! after a blank line, is a page. The others are the frames on it.

use lutin_core::{IVec2, Image, Sheet, ivec2};

use super::packed::{Packed, PackedFrame, Turn};
use super::search::find_image;
use crate::error::quoted;
use crate::text::TextFile;
use crate::{Assets, LoadError};

struct Block<'a> {
    file: &'a TextFile,
    name: &'a str,
    is_page: bool,
    fields: Vec<Field<'a>>,
}

struct Field<'a> {
    key: &'a str,
    value: &'a str,
}

pub(crate) fn load(assets: &Assets, file: &TextFile) -> Result<Sheet, LoadError> {
    let place = assets.place(&file.path);
    let mut budget = assets.budget();
    let blocks = blocks(file);
    let pages: Vec<&[Block]> = blocks.chunk_by(|_, next| !next.is_page).collect();
    let mut paths = Vec::new();
    for page in &pages {
        paths.push(find_image(assets, &file.path, Some(page[0].name), pages.len() == 1)?);
    }
    assets.check_pixels(&paths).map_err(|cause| place.clone().over_limit(cause))?;

    let mut frames = Vec::new();
    for (page, path) in pages.iter().zip(&paths) {
        let image =
            assets.image_within(path, &mut budget).map_err(|error| error.referred_to_by(place.clone()))?;
        for block in &page[1..] {
            frames.push(block.frame(&image)?);
        }
    }
    Packed::with_clips_by_name(frames).into_sheet(assets, &place, &mut budget)
}

fn blocks(file: &TextFile) -> Vec<Block<'_>> {
    let mut blocks: Vec<Block> = Vec::new();
    let mut follows_blank = true;
    for line in file.text.lines().flat_map(|line| line.split('\r')).map(str::trim) {
        match (line.split_once(':'), blocks.last_mut()) {
            (Some((key, value)), Some(block)) => {
                block.fields.push(Field { key: key.trim(), value: value.trim() })
            }
            // Fields of the whole file.
            (Some(_), None) => continue,
            (None, _) if line.is_empty() => {}
            (None, _) => blocks.push(Block { file, name: line, is_page: follows_blank, fields: Vec::new() }),
        }
        follows_blank = line.is_empty();
    }
    // A blank line before a frame is somebody's tidying.
    for block in blocks.iter_mut().skip(1) {
        block.is_page &= block.field("xy").or(block.field("bounds")).is_none();
    }
    blocks
}

impl<'a> Block<'a> {
    fn frame(&self, page: &Image) -> Result<PackedFrame, LoadError> {
        let place = || self.file.place_of(self.name);
        let Some([corner, size]) = self.two_pairs("bounds", "xy", "size")? else {
            return Err(place().invalid(format!("{} has no bounds, nor an xy and a size", quoted(self.name))));
        };
        let [from_bottom_left, untrimmed] =
            self.two_pairs("offsets", "offset", "orig")?.unwrap_or([IVec2::ZERO, size]);
        let from_top = untrimmed.y.saturating_sub(size.y).saturating_sub(from_bottom_left.y);
        let turn = match self.field("rotate").unwrap_or("0") {
            "false" | "0" => Turn::Upright,
            "true" | "90" => Turn::QuarterAnticlockwise,
            "270" => Turn::QuarterClockwise,
            other => {
                return Err(self
                    .file
                    .place_of(other)
                    .invalid(format!("a frame cannot be turned by {}", quoted(other))));
            }
        };
        // The packer takes the number off a name such as `run_3`.
        let name = match self.numbers("index")? {
            Some([index]) if index >= 0 => format!("{}_{index}", self.name),
            _ => self.name.to_owned(),
        };
        let frame = PackedFrame {
            name: Some(name),
            turn,
            offset: ivec2(from_bottom_left.x, from_top),
            untrimmed_size: untrimmed.as_uvec2(),
            ..PackedFrame::new(page, corner, size.as_uvec2())
        };
        frame.check().map_err(|cause| place().invalid(cause))?;
        Ok(frame)
    }

    /// A corner and a size: one field in the new words, and two in the old.
    fn two_pairs(&self, both: &str, corner: &str, size: &str) -> Result<Option<[IVec2; 2]>, LoadError> {
        if let Some([x, y, width, height]) = self.numbers(both)? {
            return Ok(Some([ivec2(x, y), ivec2(width, height)]));
        }
        Ok(self.numbers(corner)?.zip(self.numbers(size)?).map(|(corner, size)| [corner.into(), size.into()]))
    }

    fn numbers<const COUNT: usize>(&self, key: &str) -> Result<Option<[i32; COUNT]>, LoadError> {
        let Some(value) = self.field(key) else { return Ok(None) };
        let numbers: Option<Vec<i32>> = value.split(',').map(|word| word.trim().parse().ok()).collect();
        match numbers.and_then(|numbers| numbers.try_into().ok()) {
            Some(numbers) => Ok(Some(numbers)),
            None => Err(self
                .file
                .place_of(value)
                .invalid(format!("{key} needs {COUNT} whole numbers, not {}", quoted(value)))),
        }
    }

    fn field(&self, key: &str) -> Option<&'a str> {
        self.fields.iter().find(|field| field.key == key).map(|field| field.value)
    }
}
