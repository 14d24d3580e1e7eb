//! The tiles that a map can use.

use serde::{Deserialize, Serialize};

use super::{Object, Properties, TerrainSet};
use crate::base::{Capacity, Rect, UVec2, Vec2, vec2};
use crate::sprite::Frame;

/// A named set of tiles.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Tileset {
    /// Its name in the editor.
    pub name: String,
    /// Its tiles.
    pub tiles: Vec<TileKind>,
    /// Pixels by which its tiles are drawn off their cells.
    pub offset: Vec2,
    /// Whether its tiles are drawn at the size of a cell rather than at their own.
    pub cell_sized: bool,
    /// How a tile fills a box of another shape.
    pub fit: TileFit,
    /// Its class in the editor.
    pub class: String,
    /// Its custom properties.
    pub properties: Properties,
    /// The terrains that [`Map::paint`](super::Map::paint) lays with its tiles.
    #[doc(hidden)]
    pub terrain_sets: Vec<TerrainSet>,
    /// What its editor keeps for it when it is renamed or moved, by which saved edits find it.
    #[doc(hidden)]
    pub lasting_id: String,
}

/// How a tile fills a box of another shape.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum TileFit {
    /// It is stretched.
    #[default]
    Stretch,
    /// It keeps its shape, as large as fits, in the middle.
    KeepAspect,
}

/// What all copies of a tile share.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct TileKind {
    /// Its id in the editor.
    pub id: u32,
    /// Its picture.
    pub frame: Frame,
    /// The tiles that it cycles through, by their index in the tileset, each with its milliseconds. As in Tiled, it
    /// stops on one that has 0.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub animation: Vec<(usize, u32)>,
    /// Its collision shapes, in pixels from its top left. Those drawn on an isometric grid are loaded projected.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub shapes: Vec<Object>,
    /// Its class in the editor.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub class: String,
    /// Its custom properties.
    #[serde(default, skip_serializing_if = "Properties::is_empty")]
    pub properties: Properties,
}

impl TileKind {
    /// A tile that is only a picture.
    fn plain(id: u32, frame: Frame) -> Self {
        Self {
            id,
            frame,
            animation: Vec::new(),
            shapes: Vec::new(),
            class: String::new(),
            properties: Properties::default(),
        }
    }
}

impl Tileset {
    /// A tileset of these pictures, with ids from 0.
    ///
    /// # Panics
    /// If there are more than a [`Sheet`](crate::Sheet) may have, 2²⁶, as from an endless iterator.
    #[track_caller]
    pub fn new(name: impl Into<String>, frames: impl IntoIterator<Item = Frame>) -> Self {
        let frames = Capacity::TILESET.collect(frames);
        let tiles = (0..).zip(frames).map(|(id, frame)| TileKind::plain(id, frame)).collect();
        Self {
            name: name.into(),
            tiles,
            offset: Vec2::ZERO,
            cell_sized: false,
            fit: TileFit::Stretch,
            class: String::new(),
            properties: Properties::default(),
            terrain_sets: Vec::new(),
            lasting_id: String::new(),
        }
    }

    /// The columns of the picture that it was cut from, if its tiles are all the cells of one, row by row. Named frames
    /// come from a packed sheet, in which their order counts and not where they lie.
    pub(super) fn columns(&self) -> Option<u32> {
        let first = &self.tiles.get(..2)?[0].frame;
        let is_in_first_row = |kind: &&TileKind| kind.frame.source.min.y == first.source.min.y;
        let columns = self.tiles.iter().take_while(is_in_first_row).count();
        let is_in_grid = |(index, kind): (usize, &TileKind)| {
            let is_in_column = kind.frame.source.min.x == self.tiles[index % columns].frame.source.min.x;
            let is_of_picture =
                kind.frame.image.identity() == first.image.identity() && kind.frame.name().is_none();
            kind.id as usize == index && is_in_column && is_of_picture
        };
        let is_grid =
            self.tiles.len().is_multiple_of(columns) && self.tiles.iter().enumerate().all(is_in_grid);
        is_grid.then_some(columns as u32)
    }

    /// Where a tile's picture is drawn to fill `area`.
    pub(crate) fn fill(&self, frame: &Frame, area: Rect) -> Rect {
        self.place(frame, frame.content(), area)
    }

    /// Where a part of a tile, in pixels from its top left, lies when the tile fills `area`.
    #[inline]
    pub(crate) fn place(&self, frame: &Frame, part: Rect, area: Rect) -> Rect {
        let size = frame.size().max(UVec2::ONE).as_vec2();
        let mut scale = area.size / size;
        if self.fit == TileFit::KeepAspect {
            scale = Vec2::splat(scale.min_element());
        }
        let margin = (area.size - size * scale) * 0.5;
        let min = area.min + margin + (self.offset + part.min) * scale;
        Rect { min, size: part.size * scale }
    }

    /// The stamp of `self.tiles[kind]`, in a map that has this tileset at `slot`.
    pub(super) fn stamp(&self, kind: usize, slot: TilesetSlot, cell_size: UVec2) -> Stamp {
        let tile = &self.tiles[kind];
        let size = if self.cell_sized { cell_size.as_vec2() } else { tile.frame.size().as_vec2() };
        let standing_box = Rect { min: vec2(0.0, -size.y), size };
        Stamp {
            tileset: slot.index,
            kind,
            frame: tile.frame.clone(),
            area: self.fill(&tile.frame, standing_box),
            size,
            y_sort_offset: tile.properties.number("y_sort_offset").unwrap_or(0.0),
            animation: self.animation_steps(tile, slot.first_tile),
        }
    }

    /// A tile's animation, without the steps that show a tile which this tileset lacks.
    fn animation_steps(&self, tile: &TileKind, first_tile: u32) -> Box<[AnimationStep]> {
        let mut steps = Vec::new();
        let mut end_millis = 0_u64;
        for &(shown, millis) in &tile.animation {
            if shown >= self.tiles.len() {
                continue;
            }
            let lasts_for_ever = millis == 0;
            end_millis = if lasts_for_ever { u64::MAX } else { end_millis.saturating_add(millis.into()) };
            steps.push(AnimationStep { tile_index: first_tile + shown as u32, end_millis });
        }
        steps.into()
    }
}

/// Where a tileset is in a map.
#[derive(Clone, Copy)]
pub(super) struct TilesetSlot {
    /// Its index among the map's tilesets.
    pub index: usize,
    /// The index in the map of its first tile.
    pub first_tile: u32,
}

#[derive(Clone, Copy, Debug)]
struct AnimationStep {
    /// The index in the map of the tile that is shown.
    tile_index: u32,
    /// When it ends, from the start of the cycle.
    end_millis: u64,
}

/// What drawing needs of a tile, worked out once.
#[derive(Clone, Debug)]
pub(crate) struct Stamp {
    /// The index of its tileset among the map's.
    pub tileset: usize,
    /// Its index in that tileset.
    pub kind: usize,
    pub frame: Frame,
    /// Where its picture goes, from the bottom-left corner of its cell.
    pub area: Rect,
    /// The box that `area` fills.
    pub size: Vec2,
    /// Pixels below its cell at which it stands.
    pub y_sort_offset: f32,
    /// Empty if it is not animated.
    animation: Box<[AnimationStep]>,
}

impl Stamp {
    /// The index of the tile that stands in for this one at a time, if it is animated.
    #[inline]
    pub fn shown(&self, millis: u64) -> Option<u32> {
        let cycle_millis = self.animation.last()?.end_millis;
        let now = millis % cycle_millis;
        let steps_over = self.animation.partition_point(|step| step.end_millis <= now);
        Some(self.animation[steps_over].tile_index)
    }

    /// Where its picture goes with rows and columns swapped; the box keeps its bottom-left corner.
    pub fn transposed(&self) -> Rect {
        let size = vec2(self.area.size.y, self.area.size.x);
        // A tall box that is laid on its side has its middle further right and further down, by the same amount.
        let shift = (self.size.y - self.size.x) * 0.5;
        let center = self.area.center() + shift;
        Rect { min: center - size * 0.5, size }
    }

    /// All that it can cover, however it is flipped or turned.
    pub fn reach(&self) -> Rect {
        // At any angle, it fits in a square as wide as its diagonal.
        let diagonal = self.area.size.length();
        let spare = (Vec2::splat(diagonal) - self.area.size) * 0.5;
        self.area.grown(spare).union(self.transposed())
    }
}
