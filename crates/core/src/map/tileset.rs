//! The tiles that a map can use.

use super::{Object, Properties};
use crate::{Frame, Rect, UVec2, Vec2, vec2};

/// A named set of tiles.
#[derive(Clone, Debug)]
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
}

/// How a tile fills a box of another shape.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum TileFit {
    /// It is stretched.
    #[default]
    Stretch,
    /// It keeps its shape, as large as fits, in the middle.
    KeepAspect,
}

/// What all copies of a tile share.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct TileKind {
    /// Its id in the editor.
    pub id: u32,
    /// Its picture.
    pub frame: Frame,
    /// The tiles that it cycles through, by their place in the tileset, each with its milliseconds. As in Tiled, it
    /// stops on one that has 0.
    pub animation: Vec<(usize, u32)>,
    /// Its collision shapes, in pixels from its top left. Those drawn on an isometric grid are loaded projected.
    pub shapes: Vec<Object>,
    /// Its class in the editor.
    pub class: String,
    /// Its custom properties.
    pub properties: Properties,
}

impl Tileset {
    /// A tileset of these pictures, with ids from 0.
    pub fn new(name: impl Into<String>, frames: impl IntoIterator<Item = Frame>) -> Self {
        let kind = |(id, frame)| TileKind {
            id,
            frame,
            animation: Vec::new(),
            shapes: Vec::new(),
            class: String::new(),
            properties: Properties::default(),
        };
        Self {
            name: name.into(),
            tiles: (0..).zip(frames).map(kind).collect(),
            offset: Vec2::ZERO,
            cell_sized: false,
            fit: TileFit::Stretch,
            class: String::new(),
            properties: Properties::default(),
        }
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
        let min = area.min + (area.size - size * scale) * 0.5 + (self.offset + part.min) * scale;
        Rect { min, size: part.size * scale }
    }

    /// For one of its tiles, if it is at this place among a map's tilesets and its first tile has this index.
    pub(super) fn stamp(&self, kind: usize, tileset: usize, first: u32, cell_size: UVec2) -> Stamp {
        let tile = &self.tiles[kind];
        let size = if self.cell_sized { cell_size } else { tile.frame.size() }.as_vec2();
        let mut end = 0_u64;
        let known = tile.animation.iter().filter(|(shown, _)| *shown < self.tiles.len());
        let animation = known.map(|&(shown, millis)| {
            end = if millis == 0 { u64::MAX } else { end.saturating_add(millis.into()) };
            (first + shown as u32, end)
        });
        Stamp {
            tileset,
            kind,
            frame: tile.frame.clone(),
            area: self.fill(&tile.frame, Rect { min: vec2(0.0, -size.y), size }),
            size,
            y_sort_offset: tile.properties.number("y_sort_offset").unwrap_or(0.0),
            animation: animation.collect(),
        }
    }
}

/// What drawing needs of a tile, worked out once.
#[derive(Clone, Debug)]
pub(crate) struct Stamp {
    pub tileset: usize,
    pub kind: usize,
    pub frame: Frame,
    /// Where its picture goes, from the bottom-left corner of its cell.
    pub area: Rect,
    /// The box that `area` fills.
    pub size: Vec2,
    /// Pixels below its cell at which it stands.
    pub y_sort_offset: f32,
    /// The index of each tile shown, and the millisecond of the cycle at which it ends.
    animation: Box<[(u32, u64)]>,
}

impl Stamp {
    /// The index of the tile that stands in for this one at a time, if it is animated.
    #[inline]
    pub fn shown(&self, millis: u64) -> Option<u32> {
        let &(_, length) = self.animation.last()?;
        let now = millis % length;
        Some(self.animation[self.animation.partition_point(|&(_, end)| end <= now)].0)
    }

    /// Where its picture goes with rows and columns swapped; the box keeps its bottom-left corner.
    pub fn transposed(&self) -> Rect {
        let size = vec2(self.area.size.y, self.area.size.x);
        Rect { min: self.area.center() + (self.size.y - self.size.x) * 0.5 - size * 0.5, size }
    }

    /// All that it can cover, however it is flipped or turned.
    pub fn reach(&self) -> Rect {
        let spare = (Vec2::splat(self.area.size.length()) - self.area.size) * 0.5;
        self.area.grown(spare).union(self.transposed())
    }
}
