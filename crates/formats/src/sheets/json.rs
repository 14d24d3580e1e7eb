//! The JSON that Aseprite and TexturePacker export beside a sheet's image.

use std::collections::BTreeMap;
use std::fmt;

use lutin_core::{Direction, Frame, IRect, Image, Rect, Sheet, UVec2, Vec2, ivec2, uvec2, vec2};
use serde::de::{MapAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::value::{RawValue, Value};

use super::search::find_image;
use super::{Animation, SliceKey, Tag, USUAL_MILLIS};
use crate::error::quoted;
use crate::limits::Budget;
use crate::text::TextFile;
use crate::{Assets, LoadError, images};

#[derive(Deserialize)]
struct Root<'a> {
    #[serde(borrow)]
    frames: Option<&'a RawValue>,
    /// Phaser's form, with an image and frames for each page.
    #[serde(default, borrow)]
    textures: Vec<Page<'a>>,
    /// PixiJS's form of tags: the names of each one's frames.
    #[serde(default)]
    animations: BTreeMap<String, Vec<String>>,
    #[serde(default)]
    meta: Meta,
}

#[derive(Deserialize)]
struct Page<'a> {
    image: Option<String>,
    #[serde(default)]
    size: Value,
    #[serde(borrow)]
    frames: &'a RawValue,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Meta {
    image: Option<String>,
    size: Value,
    frame_tags: Option<Vec<JsonTag>>,
    slices: Option<Vec<JsonSlice>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct JsonFrame {
    filename: Option<String>,
    frame: Area,
    #[serde(default)]
    rotated: bool,
    sprite_source_size: Option<Point>,
    source_size: Option<Size>,
    duration: Option<f32>,
    /// As fractions of the untrimmed size; exporters use either name.
    pivot: Option<Point>,
    anchor: Option<Point>,
}

#[derive(Deserialize)]
struct JsonTag {
    name: String,
    from: usize,
    to: usize,
    direction: Option<String>,
    /// Aseprite writes this number as a string.
    repeat: Option<Value>,
}

#[derive(Deserialize)]
struct JsonSlice {
    name: String,
    keys: Vec<JsonKey>,
}

#[derive(Deserialize)]
struct JsonKey {
    frame: usize,
    bounds: Area,
    center: Option<Area>,
    pivot: Option<Point>,
}

#[derive(Clone, Copy, Deserialize)]
struct Area {
    x: f32,
    y: f32,
    w: f32,
    h: f32,
}

#[derive(Clone, Copy, Deserialize)]
struct Point {
    x: f32,
    y: f32,
}

#[derive(Clone, Copy, Deserialize)]
struct Size {
    w: f32,
    h: f32,
}

impl Area {
    fn rect(self) -> Rect {
        Rect::new(self.x, self.y, self.w, self.h)
    }
}

impl Point {
    fn vector(self) -> Vec2 {
        vec2(self.x, self.y)
    }
}

/// The entries of an object in the order of the file, which is the order of the frames.
struct Entries<'a>(Vec<(Option<String>, &'a RawValue)>);

impl<'de> Deserialize<'de> for Entries<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Entries(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Entries<'de> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an array or an object of frames")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some((name, frame)) = map.next_entry()? {
            self.0.push((Some(name), frame));
        }
        Ok(self)
    }
}

pub(crate) fn load(assets: &Assets, file: &TextFile) -> Result<Sheet, LoadError> {
    let (mut root, mut budget, place): (Root, _, _) =
        (file.json(&file.text)?, assets.budget(), assets.place(&file.path));
    root.textures.extend(root.frames.map(|frames| Page {
        image: root.meta.image.take(),
        size: root.meta.size.take(),
        frames,
    }));
    if root.textures.is_empty() {
        return Err(place.invalid("not a sprite sheet: it has no \"frames\""));
    }
    let mut animation = Animation::default();
    for page in &root.textures {
        let image = find_image(assets, file, page.image.as_deref(), root.textures.len() == 1, &mut budget)?;
        let (declared, UVec2 { x, y }) = (page.size["w"].as_u64().zip(page.size["h"].as_u64()), image.size());
        if let Some((width, height)) = declared.filter(|&declared| declared != (x.into(), y.into())) {
            assets.warn(
                place.clone(),
                format!("it was made for an image of {width}×{height}, but its image is {x}×{y}"),
            );
        }
        let entries = match page.frames.get() {
            array if array.starts_with('[') => {
                file.json::<Vec<_>>(array)?.into_iter().map(|frame| (None, frame)).collect()
            }
            object => file.json::<Entries>(object)?.0,
        };
        for (name, text) in entries {
            animation.frames.push(frame(file, text.get(), name, &image, &mut budget)?);
        }
    }
    animation.tags = root
        .meta
        .frame_tags
        .into_iter()
        .flatten()
        .map(tag)
        .collect::<Result<_, _>>()
        .map_err(|cause| place.clone().invalid(cause))?;
    let numbers: BTreeMap<_, _> = animation
        .frames
        .iter()
        .zip(0..)
        .filter_map(|((frame, _), number)| Some((frame.name()?, number)))
        .collect();
    for (name, frames) in root.animations {
        let unknown = |frame: &str| {
            place.clone().invalid(format!(
                "animation {} names {}, which is no frame",
                quoted(&name),
                quoted(frame)
            ))
        };
        let runs = frames.iter().map(|frame| {
            numbers.get(frame.as_str()).map(|&number| (number, number)).ok_or_else(|| unknown(frame))
        });
        animation.tags.push(Tag {
            runs: runs.collect::<Result<_, _>>()?,
            name,
            direction: Direction::Forward,
            repeat: 0,
        });
    }
    let key = |JsonKey { frame, bounds, center, pivot }| SliceKey {
        frame,
        bounds: bounds.rect(),
        center: center.map(Area::rect),
        pivot: pivot.map(Point::vector),
    };
    animation.slices = root
        .meta
        .slices
        .into_iter()
        .flatten()
        .map(|slice| (slice.name, slice.keys.into_iter().map(key).collect()))
        .collect();
    super::assemble(animation, assets, &place, &mut budget)
}

fn frame(
    file: &TextFile,
    text: &str,
    name: Option<String>,
    image: &Image,
    budget: &mut Budget,
) -> Result<(Frame, u16), LoadError> {
    let json: JsonFrame = file.json(text)?;
    let (min, size) = (json.frame.rect().min.as_ivec2(), json.frame.rect().size.as_uvec2());
    // A rotated frame lies a quarter turn clockwise in the image, and its size is given upright.
    let stored = IRect { min, size: if json.rotated { uvec2(size.y, size.x) } else { size } };
    let whole = json.source_size.map_or(size, |Size { w, h }| vec2(w, h).as_uvec2());
    if stored.intersection(image.bounds()) != stored
        || whole.max_element() > Image::MAX_SIDE
        || whole.min_element() == 0
        || json.frame.w.min(json.frame.h) < 0.0
    {
        let cause = format!(
            "this frame is empty, too large or not inside the {}×{} image",
            image.size().x,
            image.size().y
        );
        return Err(file.place_of(text).invalid(cause));
    }
    let mut frame = Frame::new(image, stored);
    if json.rotated && !stored.is_empty() {
        images::reserve(size.x, size.y, &crate::error::Place::file(&file.name), budget)?;
        let upright = |at: lutin_core::IVec2| {
            image.pixel(min + ivec2(size.y as i32 - 1 - at.y, at.x)).unwrap_or_default()
        };
        frame = Image::from_fn(size.x as u16, size.y as u16, upright).into();
    }
    frame = frame.untrimmed(json.sprite_source_size.map(Point::vector).unwrap_or_default().as_ivec2(), whole);
    frame = json
        .pivot
        .or(json.anchor)
        .into_iter()
        .fold(frame, |frame, pivot| frame.with_pivot(pivot.vector() * whole.as_vec2()));
    frame = name.or(json.filename).into_iter().fold(frame, Frame::with_name);
    Ok((frame, json.duration.map_or(USUAL_MILLIS, |millis| millis.round() as u16)))
}

fn tag(JsonTag { name, from, to, direction, repeat }: JsonTag) -> Result<Tag, String> {
    let refuse = |what: &str, value: &str| format!("tag {} has the {what} {}", quoted(&name), quoted(value));
    let direction = match direction.as_deref().unwrap_or("forward") {
        "forward" => Direction::Forward,
        "reverse" => Direction::Reverse,
        "pingpong" => Direction::PingPong,
        "pingpong_reverse" => Direction::PingPongReverse,
        other => return Err(refuse("unknown direction", other)),
    };
    let repeat = repeat.map_or("0".into(), |repeat| repeat.to_string().replace('"', ""));
    let repeat = repeat.parse().map_err(|_| refuse("impossible repeat count", &repeat))?;
    Ok(Tag { name, runs: vec![(from, to)], direction, repeat })
}
