//! A `.world` file: maps at positions, listed or found by their names.

use lutin_core::world::{Room, World};
use lutin_core::{Map, Rect, Vec2, ivec2, uvec2};
use regex_lite::Regex;
use serde::Deserialize;
use serde_json::value::RawValue;

use super::shelf::Shelf;
use crate::error::quoted;
use crate::text::TextFile;
use crate::{Assets, LoadError, paths};

#[derive(Deserialize)]
#[serde(expecting = "a Tiled world")]
struct WorldFile<'a> {
    #[serde(borrow)]
    maps: Option<Vec<&'a RawValue>>,
    #[serde(borrow)]
    patterns: Option<Vec<&'a RawValue>>,
}

/// Lengths are in pixels.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct ListedMap {
    file_name: String,
    #[serde(default)]
    x: f32,
    #[serde(default)]
    y: f32,
    #[serde(default)]
    width: f32,
    #[serde(default)]
    height: f32,
}

/// Lengths are in pixels.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Pattern {
    /// Its two groups are a column and a row.
    regexp: String,
    multiplier_x: Option<i32>,
    multiplier_y: Option<i32>,
    #[serde(default)]
    offset_x: i32,
    #[serde(default)]
    offset_y: i32,
    map_width: Option<u32>,
    map_height: Option<u32>,
}

struct Maps {
    assets: Assets,
    world_path: String,
    shelf: Shelf,
}

pub(crate) fn load(assets: &Assets, path: &str) -> Result<World, LoadError> {
    let file = assets.text(path)?.strict()?;
    let WorldFile { maps: listed, patterns } = file.json(&file.text)?;
    if listed.is_none() && patterns.is_none() {
        return Err(file.place(0).invalid("not a Tiled world: it has neither maps nor patterns"));
    }

    let maps = Maps { assets: assets.clone(), world_path: file.path.clone(), shelf: Shelf::default() };
    let mut rooms = Vec::new();
    for written in listed.unwrap_or_default() {
        rooms.push(maps.listed_room(file.json(written.get())?)?);
    }
    if let Some(patterns) = patterns.filter(|patterns| !patterns.is_empty()) {
        let names = assets.names_in(paths::folder(&file.path))?;
        for written in patterns {
            rooms.extend(matching_rooms(&file, written.get(), &names)?);
        }
    }
    if rooms.is_empty() {
        assets.warn(assets.place(path), "it has no maps");
    }
    Ok(crate::recent_rooms::world(rooms, move |room| maps.load(&room.name)))
}

impl Maps {
    fn load(&self, name: &str) -> Result<Map, LoadError> {
        let map =
            super::load_sharing(&self.assets, &paths::resolve(&self.world_path, name), Some(&self.shelf));
        map.map_err(|error| error.referred_to_by(self.assets.place(&self.world_path)))
    }

    /// Old worlds give no sizes, so their maps are read to be measured.
    fn listed_room(&self, listed: ListedMap) -> Result<Room, LoadError> {
        let position = Vec2::new(listed.x, listed.y);
        let size = Vec2::new(listed.width, listed.height);
        let own_bounds = if size.min_element() > 0.0 {
            Rect { min: Vec2::ZERO, size }
        } else {
            self.load(&listed.file_name)?.bounds()
        };
        let mut room = Room::new(listed.file_name, own_bounds.moved(position));
        room.position = position;
        Ok(room)
    }
}

/// `written` is the pattern's part of the file.
fn matching_rooms(file: &TextFile, written: &str, names: &[String]) -> Result<Vec<Room>, LoadError> {
    let pattern: Pattern = file.json(written)?;
    let refuse = |cause: &str| {
        file.place_of(written).invalid(format!("the pattern {} {cause}", quoted(&pattern.regexp)))
    };
    let regex = Regex::new(&pattern.regexp).map_err(|error| refuse(&format!("cannot be read: {error}")))?;
    // The whole match counts as a group too.
    if regex.captures_len() != 3 {
        return Err(refuse("needs two groups in brackets, for the column and the row"));
    }
    let step = ivec2(pattern.multiplier_x.unwrap_or(1), pattern.multiplier_y.unwrap_or(1));
    let size = uvec2(
        pattern.map_width.unwrap_or(step.x.unsigned_abs()),
        pattern.map_height.unwrap_or(step.y.unsigned_abs()),
    );

    let mut rooms = Vec::new();
    for name in names {
        let Some(groups) = regex.captures(name) else { continue };
        let place = |group: usize, step: i32, offset: i32| {
            let count: i32 = groups.get(group)?.as_str().parse().ok()?;
            count.checked_mul(step)?.checked_add(offset)
        };
        let (Some(x), Some(y)) = (place(1, step.x, pattern.offset_x), place(2, step.y, pattern.offset_y))
        else {
            return Err(refuse(&format!("gives {} no place that fits in 32 bits", quoted(name))));
        };
        rooms.push(Room::new(name, Rect { min: ivec2(x, y).as_vec2(), size: size.as_vec2() }));
    }
    Ok(rooms)
}
