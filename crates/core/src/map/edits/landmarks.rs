//! Finding how far a map's content has moved since edits were made.
//!
//! When a map grows to the left or upwards, its editor moves all that is in it, and keeps no note of that. So edits hold
//! a few landmarks: the positions of some objects, and checksums of the cells around the edits. The shift is the one at
//! which most of them are found again.

use serde::{Deserialize, Serialize};

use super::names::Parts;
use super::objects::ObjectName;
use super::stored::{Changes, is_default, numbers_in};
use crate::base::{IRect, IVec2, UVec2, Vec2, ivec2, uvec2};
use crate::map::{Map, Object, Tile, Tiles};

/// Cells from the middle of a patch to its side.
const PATCH_REACH: i32 = 3;
const PATCH_SIDE: u32 = 2 * PATCH_REACH as u32 + 1;
/// How many cells from an edit a change of tile is looked for. Even ground would match anywhere.
const FARTHEST_EDGE: i32 = 256;
/// If a map has grown in both directions by more than this many cells, only the likely shifts are tried.
const MOST_SHIFTS: u64 = 1 << 16;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Landmarks {
    /// The map's columns and rows.
    size: UVec2,
    /// Each with its position in pixels.
    #[serde(default, skip_serializing_if = "is_default")]
    objects: Vec<(ObjectName, Vec2)>,
}

/// Parts of a layer as it was before the edits. Each is saved as `left,top,columns,rows,checksum`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(super) struct Patches(Vec<Patch>);

#[derive(Clone, Copy, Debug, PartialEq)]
struct Patch {
    cells: IRect,
    checksum: i32,
}

/// How far the content has moved, in cells of the map.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Shift(IVec2);

impl Shift {
    pub fn in_pixels(self, map: &Map) -> Vec2 {
        map.cell_bounds(self.0).min - map.cell_bounds(IVec2::ZERO).min
    }

    /// A layer of LDtk may have cells of another size than its map's.
    pub fn in_cells_of(self, tiles: &Tiles, map: &Map) -> IVec2 {
        let scale = map.cell_size().as_dvec2() / map.cell_size_of(tiles).as_dvec2();
        (self.0.as_dvec2() * scale).round().as_ivec2()
    }

    fn from_pixels(pixels: Vec2, map: &Map) -> Self {
        Self(map.cell_at(map.cell_bounds(IVec2::ZERO).center() + pixels))
    }
}

impl Landmarks {
    pub fn of(original: &Map) -> Option<Self> {
        let mut is_infinite = false;
        original.visit_layers(|layer| is_infinite |= layer.tiles().is_some_and(|tiles| !tiles.is_fixed()));
        if is_infinite {
            return None;
        }
        let has_lasting_name = |object: &&Object| object.id != 0 || !object.iid.is_empty();
        let named: Vec<&Object> = original.objects_as_stored().filter(has_lasting_name).collect();
        let mut objects: Vec<_> = [named.first(), named.last()]
            .into_iter()
            .flatten()
            .filter_map(|object| {
                // Of several objects with one name, it is the first that will be found.
                let name = ObjectName::of(object);
                let position = position_of(&name, original)?;
                Some((name, position))
            })
            .collect();
        objects.dedup();
        Some(Self { size: original.cells().size, objects })
    }
}

impl Patches {
    /// `edited` is row by row.
    pub fn around(edited: &[IVec2], tiles: &Tiles, map: &Map) -> Self {
        let (Some(&first), Some(&last)) = (edited.first(), edited.last()) else { return Self::default() };
        let edges = [IVec2::X, IVec2::Y].map(|direction| nearest_edge(first, direction, tiles));
        let mut patches: Vec<Patch> = Vec::new();
        for middle in [first, last].into_iter().chain(edges.into_iter().flatten()) {
            let square = IRect { min: middle - PATCH_REACH, size: UVec2::splat(PATCH_SIDE) };
            let cells = square.intersection(tiles.bounds());
            let is_covered = patches.iter().any(|patch| patch.cells.contains(middle));
            if !is_covered && !cells.is_empty() {
                patches.push(Patch { cells, checksum: checksum(cells, IVec2::ZERO, tiles, map) });
            }
        }
        Self(patches)
    }
}

/// The nearest cell, in this direction or against it, that holds something else than `from` does.
fn nearest_edge(from: IVec2, direction: IVec2, tiles: &Tiles) -> Option<IVec2> {
    let cells = (1..=FARTHEST_EDGE).flat_map(|steps| [from - direction * steps, from + direction * steps]);
    cells.filter(|&cell| tiles.bounds().contains(cell)).find(|&cell| tiles.get(cell) != tiles.get(from))
}

/// FNV-1a over a word for each cell. The words outlast a renamed or wider tileset.
fn checksum(cells: IRect, shift: IVec2, tiles: &Tiles, map: &Map) -> i32 {
    let word_of = |tile: Tile| {
        let Some(stamp) = map.kit.stamps.get(tile.index() as usize) else { return u32::MAX };
        let id = map.kit.tilesets[stamp.tileset].tiles[stamp.kind].id;
        let lasting_id = match map.kit.columns[stamp.tileset] {
            Some(columns) => ((id / columns) << 16) | (id % columns),
            None => id,
        };
        lasting_id.wrapping_add(1)
    };
    let words = cells.points().map(|cell| tiles.get(cell.saturating_add(shift)).map_or(0, word_of));
    words.fold(0x811c_9dc5_u32, |sum, word| (sum ^ word).wrapping_mul(0x0100_0193)).cast_signed()
}

/// The landmarks of some edits, beside the map as it is now.
struct Evidence<'a> {
    map: &'a Map,
    patches: Vec<(Patch, &'a Tiles)>,
    /// How far each object that is still there has moved.
    object_shifts: Vec<Shift>,
}

impl Evidence<'_> {
    fn matching_patches(&self, shift: Shift) -> usize {
        let is_matching = |(patch, tiles): &&(Patch, &Tiles)| {
            checksum(patch.cells, shift.in_cells_of(tiles, self.map), tiles, self.map) == patch.checksum
        };
        self.patches.iter().filter(is_matching).count()
    }

    fn all_patches_match(&self, shift: Shift) -> bool {
        self.matching_patches(shift) == self.patches.len()
    }

    /// Objects are moved more often than ground is painted anew, so they count half.
    fn score(&self, shift: Shift) -> usize {
        2 * self.matching_patches(shift) + self.object_shifts.iter().filter(|&&moved| moved == shift).count()
    }
}

/// `position` is where the map lies in its world now, if it is in one.
pub(super) fn find_shift(changes: &Changes, map: &Map, position: Option<Vec2>) -> Shift {
    let Some(landmarks) = &changes.landmarks else { return Shift::default() };
    let evidence = gather_evidence(changes, landmarks, map);
    let growth = map.cells().size.as_ivec2().saturating_sub(landmarks.size.as_ivec2());
    // A room that grows to the left starts further left, and its content stays where it is in the world.
    let position_then = changes.room.as_ref().and_then(|room| room.position);
    let room_shift = position_then.zip(position).map(|(then, now)| Shift::from_pixels(then - now, map));

    if growth == IVec2::ZERO {
        shift_at_same_size(&evidence, room_shift)
    } else {
        shift_after_growth(&evidence, room_shift, growth)
    }
}

fn gather_evidence<'a>(changes: &Changes, landmarks: &Landmarks, map: &'a Map) -> Evidence<'a> {
    let names = Parts::layers_of(map);
    let layers = map.all_layers();
    let mut patches = Vec::new();
    for edited in &changes.layers {
        let Some(tiles) = names.find(&edited.layer).and_then(|index| layers[index].tiles()) else { continue };
        patches.extend(edited.around.0.iter().map(|&patch| (patch, tiles)));
    }
    let shift_of = |(name, position): &(ObjectName, Vec2)| {
        Some(Shift::from_pixels(position_of(name, map)? - *position, map))
    };
    Evidence { map, patches, object_shifts: landmarks.objects.iter().filter_map(shift_of).collect() }
}

fn position_of(name: &ObjectName, map: &Map) -> Option<Vec2> {
    let object = map.objects_as_stored().find(|object| ObjectName::of(object) == *name)?;
    Some(object.position)
}

/// Such a map has hardly ever moved its content, so every landmark has to say that it did.
fn shift_at_same_size(evidence: &Evidence, room_shift: Option<Shift>) -> Shift {
    if evidence.all_patches_match(Shift::default()) {
        return Shift::default();
    }
    let objects = &evidence.object_shifts;
    let is_proven =
        |&shift: &Shift| evidence.all_patches_match(shift) && objects.iter().all(|&moved| moved == shift);
    objects.iter().copied().chain(room_shift).find(is_proven).unwrap_or_default()
}

/// `growth` is in cells, and is below zero where the map has shrunk.
fn shift_after_growth(evidence: &Evidence, room_shift: Option<Shift>, growth: IVec2) -> Shift {
    let least = growth.min(IVec2::ZERO);
    let most = growth.max(IVec2::ZERO);
    let is_within_growth = |shift: &Shift| shift.0.clamp(least, most) == shift.0;
    let is_along_growth =
        |shift: &&Shift| (growth.x != 0 || shift.0.x == 0) && (growth.y != 0 || shift.0.y == 0);

    // The likeliest first, since the first of equals wins.
    let mut shifts: Vec<Shift> = room_shift.into_iter().filter(is_within_growth).collect();
    shifts.push(Shift::default());
    shifts.extend(evidence.object_shifts.iter().chain(&room_shift).filter(is_along_growth));
    shifts.extend([growth, ivec2(growth.x, 0), ivec2(0, growth.y)].map(Shift));

    // It may have grown on both sides.
    let all_shifts = IRect { min: least, size: uvec2(growth.x.unsigned_abs(), growth.y.unsigned_abs()) + 1 };
    if !shifts.iter().any(|&shift| evidence.all_patches_match(shift)) && all_shifts.count() <= MOST_SHIFTS {
        shifts.extend(all_shifts.points().map(Shift));
    }
    shifts.into_iter().rev().max_by_key(|&shift| evidence.score(shift)).unwrap_or_default()
}

impl From<Patches> for String {
    fn from(patches: Patches) -> Self {
        let word_of = |Patch { cells: IRect { min, size }, checksum }: &Patch| {
            format!("{},{},{},{},{checksum}", min.x, min.y, size.x, size.y)
        };
        patches.0.iter().map(word_of).collect::<Vec<_>>().join(" ")
    }
}

impl TryFrom<String> for Patches {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let patch_of = |word: &str| {
            let [left, top, columns, rows, checksum] = numbers_in(word)?[..] else { return None };
            let size =
                UVec2::try_from(ivec2(columns, rows)).ok().filter(|size| size.max_element() <= PATCH_SIDE)?;
            Some(Patch { cells: IRect { min: ivec2(left, top), size }, checksum })
        };
        let patches: Option<Vec<Patch>> = text.split_whitespace().map(patch_of).collect();
        patches
            .filter(|patches| patches.len() <= 4)
            .map(Self)
            .ok_or("expected at most four patches of five numbers")
    }
}
