//! A copy of a map in which the objects near an area are found without looking at the rest.

use std::fmt;
use std::sync::Arc;

use super::box_tree::{BoxTree, NumberedBox};
use super::candidate::{Candidate, Inherited, TileLayer, visit_contents};
use super::placed_object::PlacedObject;
use crate::base::{Rect, Vec2};
use crate::map::{Content, Map, Object, Role, Tiles};

/// The most parts near one area that are put in order on the stack. With more, a search goes through all parts.
const MOST_SORTED: usize = 64;

/// A map's solids, sorted by place, for a map of hundreds of objects or more.
///
/// A move through a `&Map` looks once at each of its objects; a move through a `&SolidIndex` looks only at those
/// nearby. It serves wherever [`Solids`](crate::Solids) are asked for, and every result is the same to the bit.
///
/// **It is a copy of the map as it was.** Later edits of the map, to its tiles as well as its objects, do not show in
/// it: build it again after one, or use the map itself while it keeps changing. Building takes about the time and memory
/// of a clone of the map. Clones of the index share that copy, and cost nothing.
///
/// ```
/// # use lutin_core::{*, map::*};
/// # let mut map = Map::new(IRect::new(0, 0, 8, 8), uvec2(16, 16));
/// # let mut door = Object::new(Shape::Rectangle, Rect::new(20.0, 0.0, 4.0, 16.0));
/// # door.id = 7;
/// # map.layers.push(Layer::new("solid", Content::Objects(vec![door])));
/// # let input = Input::default();
/// # let tick = &Tick::new(1, 60, &input);
/// # let mut body = Body::new(Rect::new(0.0, 0.0, 8.0, 8.0));
/// let mut solids = SolidIndex::new(&map);
/// body.velocity.x = 30.0;
/// assert!(body.move_through(&solids, tick).right.is_some());
///
/// map.remove_object(7);
/// assert!(body.sense(&solids).right.is_some(), "the index still has the door");
/// solids = SolidIndex::new(&map);
/// assert!(body.sense(&solids).right.is_none());
/// ```
///
/// For platforms, rays and areas, start from `Solids::from(&index)`.
#[derive(Clone)]
pub struct SolidIndex(Arc<Snapshot>);

struct Snapshot {
    /// The map's layout and tilesets. Its layers have become `parts`.
    map: Map,
    /// In the map's order. A part's number is its place here.
    parts: Vec<Part>,
    /// The numbers of the tile layers, which are near every area.
    tile_layers: Vec<usize>,
    /// The numbers of the objects.
    objects: BoxTree,
}

/// A [`Candidate`] that owns what it is made of.
enum Part {
    Tiles { tiles: Tiles, inherited: Inherited, reach: Rect },
    Object { object: Object, offset: Vec2, role: Role, reach: Rect },
}

impl SolidIndex {
    /// Copies a map's tiles and objects, and sorts them.
    pub fn new(map: &Map) -> Self {
        let parts = parts_of(map);
        let mut tile_layers = Vec::new();
        let mut boxes = Vec::new();
        for (number, part) in parts.iter().enumerate() {
            match part {
                Part::Tiles { .. } => tile_layers.push(number),
                Part::Object { reach, .. } => boxes.push(NumberedBox { bounds: *reach, number }),
            }
        }
        Self(Arc::new(Snapshot {
            map: map.without_layers(),
            parts,
            tile_layers,
            objects: BoxTree::new(boxes),
        }))
    }

    /// Calls `visit` with the candidates of an area, in the map's order.
    pub(super) fn visit_candidates<'a>(&'a self, area: Rect, mut visit: impl FnMut(Candidate<'a>)) {
        let Snapshot { map, parts, tile_layers, objects } = &*self.0;
        let mut numbers = [0; MOST_SORTED];
        let mut count = 0;
        let mut add = |number: usize| {
            if let Some(slot) = numbers.get_mut(count) {
                *slot = number;
            }
            count += 1;
        };
        for &number in tile_layers {
            add(number);
        }
        objects.query(area, add);

        if let Some(found) = numbers.get_mut(..count) {
            found.sort_unstable();
            for &number in &*found {
                visit(parts[number].candidate(map));
            }
        } else {
            for part in parts.iter().filter(|part| part.is_near(area)) {
                visit(part.candidate(map));
            }
        }
    }
}

impl fmt::Debug for SolidIndex {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("SolidIndex").finish_non_exhaustive()
    }
}

impl Part {
    fn is_near(&self, area: Rect) -> bool {
        match self {
            Self::Tiles { .. } => true,
            Self::Object { reach, .. } => reach.overlaps(area),
        }
    }

    fn candidate<'a>(&'a self, map: &'a Map) -> Candidate<'a> {
        match *self {
            Self::Tiles { ref tiles, inherited, reach } => {
                Candidate::Tiles(TileLayer { map, tiles, inherited, reach })
            }
            Self::Object { ref object, offset, role, reach } => {
                Candidate::Object(PlacedObject { map, object, offset, role, reach })
            }
        }
    }
}

fn parts_of(map: &Map) -> Vec<Part> {
    let mut parts = Vec::new();
    visit_contents(map, Vec2::ZERO, |content, inherited| match content {
        Content::Tiles(tiles) => {
            let reach = TileLayer::new(map, tiles, inherited).narrowed(tiles.bounds()).reach;
            parts.push(Part::Tiles { tiles: tiles.clone(), inherited, reach });
        }
        Content::Objects(objects) => {
            for object in objects {
                let PlacedObject { offset, role, reach, .. } = PlacedObject::new(map, object, inherited);
                parts.push(Part::Object { object: object.clone(), offset, role, reach });
            }
        }
        _ => {}
    });
    parts
}
