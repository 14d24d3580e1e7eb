//! The JSON that Aseprite and TexturePacker export beside a sheet's image.

use std::collections::BTreeMap;

use lutin_core::{Direction, Frame, IRect, IVec2, Image, Sheet, UVec2, Vec2, ivec2, uvec2, vec2};
use serde_json::value::RawValue;

use super::json_schema::{Area, JsonFrame, JsonSlice, JsonTag, NamedFrames, Page, Point, RawFrame, Root};
use super::search::find_image;
use super::{Animation, Run, SliceKey, SliceTrack, Tag, USUAL_MILLIS};
use crate::error::{Place, quoted};
use crate::images::claims;
use crate::limits::Budget;
use crate::text::TextFile;
use crate::{Assets, LoadError};

/// A frame that is checked, but not cut from its image yet.
struct PackedFrame {
    name: Option<String>,
    image: Image,
    /// Where it lies in the image.
    stored: IRect,
    /// Whether it lies there a quarter turn clockwise.
    is_rotated: bool,
    /// Where its pixels sit in the untrimmed frame.
    offset: IVec2,
    untrimmed_size: UVec2,
    /// In pixels from the top left of the untrimmed frame.
    pivot: Option<Vec2>,
    millis: u16,
}

pub(crate) fn load(assets: &Assets, file: &TextFile) -> Result<Sheet, LoadError> {
    let place = assets.place(&file.path);
    let mut budget = assets.budget();
    let Root { frames, textures: mut pages, animations, meta } = file.json(&file.text)?;
    if let Some(frames) = frames {
        pages.push(Page { image: meta.image, size: meta.size, frames });
    }
    if pages.is_empty() {
        return Err(place.invalid("not a sprite sheet: it has no \"frames\""));
    }
    let frames = read_pages(assets, file, &pages, &mut budget)?;

    let invalid = |cause: String| place.clone().invalid(cause);
    let mut tags = Vec::new();
    for tag in meta.frame_tags.unwrap_or_default() {
        tags.push(read_tag(tag).map_err(invalid)?);
    }
    tags.extend(read_named_animations(animations, &frames).map_err(invalid)?);
    let animation = Animation {
        millis: frames.iter().map(|frame| frame.millis).collect(),
        tags,
        slices: meta.slices.unwrap_or_default().into_iter().map(read_slice).collect(),
    };
    animation.reserve(&place, &mut budget)?;

    let frames = frames.into_iter().map(PackedFrame::cut).collect();
    Ok(animation.into_sheet(frames, assets, &place))
}

fn read_pages(
    assets: &Assets,
    file: &TextFile,
    pages: &[Page],
    budget: &mut Budget,
) -> Result<Vec<PackedFrame>, LoadError> {
    let place = assets.place(&file.path);
    let is_only_page = pages.len() == 1;
    let mut image_paths = Vec::new();
    for page in pages {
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
            let frame = PackedFrame::read(file, raw, &image)?;
            if frame.needs_copy() {
                claims::reserve(frame.upright_size(), &place, budget)?;
            }
            frames.push(frame);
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

impl PackedFrame {
    fn read(file: &TextFile, raw: RawFrame, image: &Image) -> Result<Self, LoadError> {
        let json: JsonFrame = file.json(raw.json.get())?;
        let area = json.frame.rect();
        let upright_size = area.size.as_uvec2();
        let stored_size = if json.rotated { turned(upright_size) } else { upright_size };
        let stored = IRect { min: area.min.as_ivec2(), size: stored_size };
        let untrimmed_size = json.source_size.map_or(upright_size, |size| vec2(size.w, size.h).as_uvec2());

        let is_inside = stored.intersection(image.bounds()) == stored;
        let is_empty = untrimmed_size.min_element() == 0 || json.frame.w.min(json.frame.h) < 0.0;
        if !is_inside || is_empty || untrimmed_size.max_element() > Image::MAX_SIDE {
            let UVec2 { x: width, y: height } = image.size();
            let cause = format!("this frame is empty, too large or not inside the {width}×{height} image");
            return Err(file.place_of(raw.json.get()).invalid(cause));
        }
        Ok(Self {
            name: raw.name.or(json.filename),
            image: image.clone(),
            stored,
            is_rotated: json.rotated,
            offset: json.sprite_source_size.map_or(IVec2::ZERO, |corner| corner.vector().as_ivec2()),
            untrimmed_size,
            pivot: json.pivot.or(json.anchor).map(|fractions| fractions.vector() * untrimmed_size.as_vec2()),
            millis: json.duration.map_or(USUAL_MILLIS, |millis| millis.round() as u16),
        })
    }

    /// A rotated frame is turned upright into an image of its own. The others share their page's.
    fn needs_copy(&self) -> bool {
        self.is_rotated && !self.stored.is_empty()
    }

    fn upright_size(&self) -> UVec2 {
        if self.is_rotated { turned(self.stored.size) } else { self.stored.size }
    }

    fn upright_copy(&self) -> Image {
        let size = self.upright_size();
        Image::from_fn(size.x as u16, size.y as u16, |at| {
            let stored_at = self.stored.min + ivec2(size.y as i32 - 1 - at.y, at.x);
            self.image.pixel(stored_at).unwrap_or_default()
        })
    }

    fn cut(self) -> Frame {
        let trimmed =
            if self.needs_copy() { self.upright_copy().into() } else { Frame::new(&self.image, self.stored) };
        let mut frame = trimmed.untrimmed(self.offset, self.untrimmed_size);
        if let Some(pivot) = self.pivot {
            frame = frame.with_pivot(pivot);
        }
        if let Some(name) = self.name {
            frame = frame.with_name(name);
        }
        frame
    }
}

/// A size after a quarter turn.
fn turned(size: UVec2) -> UVec2 {
    uvec2(size.y, size.x)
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
    Ok(Tag { name: tag.name, runs: vec![Run { first: tag.from, last: tag.to }], direction, repeat })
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
        tags.push(Tag { name, runs, direction: Direction::Forward, repeat: 0 });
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
