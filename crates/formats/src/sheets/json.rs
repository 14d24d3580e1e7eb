//! The JSON that Aseprite and TexturePacker export beside a sheet's image.

use std::collections::{BTreeMap, BTreeSet};

use lutin_core::{Direction, IVec2, Image, Sheet, UVec2, vec2};
use serde_json::value::{RawValue, Value};

use super::json_schema::{Area, JsonFrame, JsonSlice, JsonTag, NamedFrames, Page, Point, RawFrame, Root};
use super::packed::{Packed, PackedFrame, Turn};
use super::search::find_image;
use super::{Event, Run, SliceKey, SliceTrack, Tag, USUAL_MILLIS, event_name, renumber};
use crate::error::{Place, quoted};
use crate::limits::Budget;
use crate::text::TextFile;
use crate::{Assets, ErrorKind, LoadError, paths};

pub(crate) fn load(assets: &Assets, file: &TextFile) -> Result<Sheet, LoadError> {
    let place = assets.place(&file.path);
    let mut budget = assets.budget();
    let mut root: Root = file.json(&file.text)?;
    let frames = read_frames(assets, file, &mut root, &mut budget)?;

    let invalid = |cause: String| place.clone().invalid(cause);
    let mut tags = Vec::new();
    for tag in root.meta.frame_tags.unwrap_or_default() {
        // Aseprite ends a tag at -1 where it has left out all its frames for being empty.
        if tag.to < 0 {
            assets.warn(place.clone(), format!("tag {} has no frames, and is left out", quoted(&tag.name)));
        } else {
            tags.push(read_tag(tag).map_err(invalid)?);
        }
    }
    let slices = root.meta.slices.unwrap_or_default().into_iter().map(read_slice).collect();
    let mut sheet = Packed { frames, tags, slices, events: read_events(&root.meta.layers) };
    renumber::fit_tags_to_frames(&mut sheet);

    let mut animations = root.animations;
    for other in related_files(assets, file, &root.meta.related_multi_packs)? {
        let referred = |error: LoadError| error.referred_to_by(place.clone());
        let mut pack: Root = other.json(&other.text).map_err(referred)?;
        sheet.frames.extend(read_frames(assets, &other, &mut pack, &mut budget).map_err(referred)?);
        for (name, frame_names) in pack.animations {
            animations.entry(name).or_insert(frame_names);
        }
    }
    sheet.tags.extend(read_named_animations(animations, &sheet.frames).map_err(invalid)?);
    sheet.into_sheet(assets, &place, &mut budget)
}

/// The other files of a sheet that TexturePacker has spread over several. Each lists all the others.
fn related_files(assets: &Assets, file: &TextFile, names: &[String]) -> Result<Vec<TextFile>, LoadError> {
    let place = assets.place(&file.path);
    let mut seen = BTreeSet::from([file.path.clone()]);
    let mut files = Vec::new();
    for path in
        names.iter().map(|name| paths::resolve(&file.path, name)).filter(|path| seen.insert(path.clone()))
    {
        match assets.text(&path).and_then(TextFile::strict) {
            Ok(other) => files.push(other),
            // This part may be all that the game needs.
            Err(error) if error.kind() == ErrorKind::Missing => {
                assets.warn(
                    place.clone(),
                    format!("its other part {} is missing, and is left out", quoted(&path)),
                );
            }
            Err(error) => return Err(error.referred_to_by(place)),
        }
    }
    Ok(files)
}

/// Takes the pages out of `root`.
fn read_frames(
    assets: &Assets,
    file: &TextFile,
    root: &mut Root,
    budget: &mut Budget,
) -> Result<Vec<PackedFrame>, LoadError> {
    let place = assets.place(&file.path);
    let mut pages = std::mem::take(&mut root.textures);
    if let Some(frames) = root.frames {
        pages.push(Page { image: root.meta.image.take(), size: root.meta.size.take(), frames });
    }
    if pages.is_empty() {
        return Err(place.invalid("not a sprite sheet: it has no \"frames\""));
    }

    let is_only_page = pages.len() == 1;
    let mut image_paths = Vec::new();
    for page in &pages {
        image_paths.push(find_image(assets, &file.path, page.image.as_deref(), is_only_page)?);
    }
    if !is_only_page {
        assets.check_pixels(&image_paths).map_err(|cause| place.clone().over_limit(cause))?;
    }

    let mut frames = Vec::new();
    for (page, path) in pages.iter().zip(&image_paths) {
        let image = assets.image_within(path, budget).map_err(|error| error.referred_to_by(place.clone()))?;
        warn_of_other_size(assets, page, image.size(), &place);
        for raw in list_frames(file, page.frames)? {
            frames.push(read_frame(file, raw, &image)?);
        }
    }
    Ok(frames)
}

fn warn_of_other_size(assets: &Assets, page: &Page, found: UVec2, place: &Place) {
    let Some(width) = page.size["w"].as_u64() else { return };
    let Some(height) = page.size["h"].as_u64() else { return };
    if width != u64::from(found.x) || height != u64::from(found.y) {
        let cause =
            format!("it was made for an image of {width}×{height}, but its image is {}×{}", found.x, found.y);
        assets.warn(place.clone(), cause);
    }
}

/// The frames are an array, or an object that names them.
fn list_frames<'a>(file: &TextFile, frames: &'a RawValue) -> Result<Vec<RawFrame<'a>>, LoadError> {
    if frames.get().starts_with('[') {
        let array: Vec<&RawValue> = file.json(frames.get())?;
        Ok(array.into_iter().map(|json| RawFrame { name: None, json }).collect())
    } else {
        let object: NamedFrames = file.json(frames.get())?;
        Ok(object.frames)
    }
}

fn read_frame(file: &TextFile, raw: RawFrame, page: &Image) -> Result<PackedFrame, LoadError> {
    let json: JsonFrame = file.json(raw.json.get())?;
    let padding = json.inner_padding();
    let area = json.frame.rect().grown(vec2(-padding, -padding));
    let size = area.size.as_uvec2();
    let is_backwards = json.frame.w.min(json.frame.h) < 0.0;
    let untrimmed_size = json.source_size.map_or(size, |size| vec2(size.w, size.h).as_uvec2());
    let mut frame = PackedFrame {
        name: raw.name.or(json.filename),
        turn: if json.rotated { Turn::QuarterClockwise } else { Turn::Upright },
        untrimmed_size: if is_backwards { UVec2::ZERO } else { untrimmed_size },
        pivot: json.pivot.or(json.anchor).map(|fractions| fractions.vector() * untrimmed_size.as_vec2()),
        millis: json.duration.map_or(USUAL_MILLIS, |millis| millis.round() as u16),
        ..PackedFrame::new(page, area.min.as_ivec2(), size)
    };
    frame.check().map_err(|cause| file.place_of(raw.json.get()).invalid(cause))?;
    // Aseprite's Split Grid counts from the corner of the whole sprite, and gives one cell's size as the sprite's.
    let offset = json.sprite_source_size.map_or(IVec2::ZERO, |kept| vec2(kept.x, kept.y).as_ivec2());
    frame.offset = IVec2::select(offset.cmpgt(IVec2::ZERO), offset % untrimmed_size.as_ivec2(), offset);
    Ok(frame)
}

fn read_tag(tag: JsonTag) -> Result<Tag, String> {
    let refuse =
        |what: &str, value: &str| format!("tag {} has the {what} {}", quoted(&tag.name), quoted(value));
    let direction = match tag.direction.as_deref().unwrap_or("forward") {
        "forward" => Direction::Forward,
        "reverse" => Direction::Reverse,
        "pingpong" => Direction::PingPong,
        "pingpong_reverse" => Direction::PingPongReverse,
        other => return Err(refuse("unknown direction", other)),
    };
    let repeat = match &tag.repeat {
        Some(value) => {
            let digits = value.to_string().replace('"', "");
            digits.parse().map_err(|_| refuse("impossible repeat count", &digits))?
        }
        None => 0,
    };
    Ok(Tag {
        name: tag.name,
        runs: vec![Run { first: tag.from, last: tag.to.unsigned_abs() }],
        direction,
        repeat,
        event: tag.data.as_str().and_then(event_name),
    })
}

fn read_events(layers: &Value) -> Vec<Event> {
    let cels = layers.as_array().into_iter().flatten().filter_map(|layer| layer["cels"].as_array()).flatten();
    let event_of = |cel: &Value| {
        let frame = cel["frame"].as_u64()?.try_into().ok()?;
        Some(Event { frame, name: event_name(cel["data"].as_str()?)? })
    };
    cels.filter_map(event_of).collect()
}

/// Tags from PixiJS's lists of frame names.
fn read_named_animations(
    animations: BTreeMap<String, Vec<String>>,
    frames: &[PackedFrame],
) -> Result<Vec<Tag>, String> {
    let mut numbers = BTreeMap::new();
    for (number, frame) in frames.iter().enumerate() {
        if let Some(name) = &frame.name {
            numbers.insert(name, number);
        }
    }
    let mut tags = Vec::new();
    for (name, frame_names) in animations {
        let mut runs = Vec::new();
        for frame_name in &frame_names {
            let Some(&number) = numbers.get(frame_name) else {
                return Err(format!(
                    "animation {} names {}, which is no frame",
                    quoted(&name),
                    quoted(frame_name)
                ));
            };
            runs.push(Run { first: number, last: number });
        }
        tags.push(Tag::looping(name, runs));
    }
    Ok(tags)
}

fn read_slice(slice: JsonSlice) -> SliceTrack {
    let keys = slice.keys.into_iter().map(|key| SliceKey {
        frame: key.frame,
        bounds: key.bounds.rect(),
        center: key.center.map(Area::rect),
        pivot: key.pivot.map(Point::vector),
    });
    SliceTrack { name: slice.name, keys: keys.collect() }
}
