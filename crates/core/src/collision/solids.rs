//! Questions about the solids in an area.

use std::fmt::Debug;

use glam::DVec2;

use super::candidate::{self, Candidate};
use super::open_ground;
use super::piece::Piece;
use super::sweep::TOLERANCE_IN_SKINS;
use super::thing::Thing;
use super::{Contact, Platform, Surface};
use crate::base::{Rect, Vec2};
use crate::map::{Map, Mistakes};

/// What bodies collide with: a map or a world, and perhaps moving platforms. A `&Map` or a `&World` serves wherever this
/// is asked for. A move or a question looks only at the tiles and objects near it, however many the map has.
///
/// | in Tiled | result |
/// |---|---|
/// | a layer or a group named `solid(s)` or `collision(s)`, or with the bool property `solid` | All its tiles and objects are solid. |
/// | the bool property `solid` or `collides` on a tile or an object | If it is true, the tile or object is solid in any layer. If it is false, it is never solid. |
/// | collision shapes on a tile | The tile is solid in those shapes, in any layer, in a cell or as an object. Draw a slope as a polygon. |
/// | the bool property `one_way` on any of these | It is a one-way platform, which is solid only from above. |
/// | the bool property `ladder` on any of these | It is a ladder, and its top can be stood on. |
///
/// Names may be in any case. A group's properties hold for every layer in it, and a `solid` of false at any level wins.
/// Hidden layers count, and parallax does not. A polygon that is concave, or has more than eight points, stops bodies
/// at its outline from either side. To mark tiles in code, use [`Map::edit_kinds`].
///
/// Solids must lie within 8,388,608 pixels of the origin. A body that meets one further out gives a warning.
///
/// ```
/// # use lutin_core::{*, map::*};
/// # let kit = Sheet::new([Image::filled(16, 16, Color::WHITE)]);
/// let mut map = Map::from_tiles(&kit, Tiles::from_fn(uvec2(8, 8), |cell| (cell.y == 7).then(|| Tile::new(0))));
/// map.layers[0].name = "solid".into();
/// let hit = Solids::new(&map).cast(vec2(20.0, 0.0), vec2(20.0, 500.0));
/// assert_eq!(hit.map(|hit| hit.point), Some(vec2(20.0, 112.0)));
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Solids<'a> {
    source: Source<'a>,
    pub(super) platforms: &'a [Platform],
    pub(super) pusher: Option<Pusher>,
}

/// Where the solids that stand still are looked up.
#[derive(Clone, Copy, Debug)]
enum Source<'a> {
    Map(&'a Map),
    Rooms(&'a dyn Rooms),
    /// Only the rooms that are drawn.
    LoadedRooms(&'a dyn Rooms),
}

/// Maps at positions, as a world has them.
pub(crate) trait Rooms: Debug + Sync {
    /// Calls `visit` with each map whose solids may reach into `area`, and with where its point (0, 0) lies.
    fn visit_maps(&self, area: Rect, visit: &mut dyn FnMut(&Map, Vec2));

    /// The same for those of them that are loaded.
    fn visit_loaded_maps(&self, area: Rect, visit: &mut dyn FnMut(&Map, Vec2));

    fn mistakes(&self) -> &Mistakes;
}

/// The platform that is pushing or carrying a body. It is left out of the solids, and later ones have not moved yet.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pusher {
    /// Its index among the platforms.
    pub index: usize,
    pub tick: u64,
}

/// What a piece is part of.
#[derive(Clone, Copy)]
pub(super) struct Solid {
    pub surface: Surface,
    pub is_one_way: bool,
}

impl Solid {
    pub fn contact(self, normal: DVec2) -> Contact {
        // Adding zero turns −0 into 0.
        Contact { surface: self.surface, normal: normal.as_vec2() + 0.0, is_one_way: self.is_one_way }
    }
}

impl<'a> From<&'a Map> for Solids<'a> {
    fn from(map: &'a Map) -> Self {
        Self::new(map)
    }
}

impl<'a> Solids<'a> {
    /// The solids of a map.
    pub fn new(map: &'a Map) -> Self {
        Self::of(Source::Map(map))
    }

    pub(crate) fn of_rooms(rooms: &'a dyn Rooms) -> Self {
        Self::of(Source::Rooms(rooms))
    }

    fn of(source: Source<'a>) -> Self {
        Self { source, platforms: &[], pusher: None }
    }

    /// With these platforms too. Move them before the bodies, each tick.
    #[must_use]
    pub fn with_platforms(self, platforms: &'a [Platform]) -> Self {
        Self { platforms, ..self }
    }

    /// Whether any solid, one-way or not, reaches into an area. Lying against one does not count. So after a move, the
    /// bounds of a body that is not [crushed](super::Contacts::is_crushed) overlap nothing but one-way solids. The
    /// exception is a body that was put inside a concave polygon: it moves freely there, but all of that inside counts.
    pub fn overlaps(&self, area: Rect) -> bool {
        self.reach_into(area, TOLERANCE_IN_SKINS)
    }

    /// Whether a move would be stopped on its way into an area. That takes less than to be inside a solid.
    pub(super) fn block(&self, area: Rect) -> bool {
        self.reach_into(area, 1.0)
    }

    /// Whether a solid that stops a body from every side reaches into an area.
    pub(crate) fn has_wall_in(&self, area: Rect) -> bool {
        /// Pixels from the origin within which an area is placed to less than the least tolerance.
        const EXACT: f32 = 16_384.0;
        /// Pixels. It is less than the least tolerance, and keeps the neighbours of a cell out of the quick test.
        const INSET: f32 = 1.0 / 512.0;

        let is_exact = area.edges().abs().max_element() < EXACT;
        if is_exact && self.has_open_ground(area.grown(Vec2::splat(-INSET))) {
            return false;
        }
        let mut is_found = false;
        self.visit_things(area, |thing| {
            let role = thing.role();
            is_found = is_found
                || (role.is_solid && !role.is_one_way && thing.reaches_into(area, TOLERANCE_IN_SKINS));
        });
        is_found
    }

    /// The map, if these are the solids of one map and of no platform.
    pub(crate) fn only_map(&self) -> Option<&'a Map> {
        match self.source {
            Source::Map(map) if self.platforms.is_empty() => Some(map),
            _ => None,
        }
    }

    /// Whether it is plain at a glance that no solid, ladder or platform is in an area, or was when the tick began.
    #[inline(always)]
    pub(super) fn is_open(&self, area: Rect, tick: u64) -> bool {
        let is_apart = |platform: &Platform| {
            let swept = platform.body.bounds().union(platform.body.bounds_before(tick));
            platform.body.size.min_element() >= 0.0 && swept.max().is_finite() && !swept.overlaps(area)
        };
        self.platforms.iter().all(is_apart) && self.has_open_ground(area)
    }

    /// The same for what stands still.
    #[inline(always)]
    fn has_open_ground(&self, area: Rect) -> bool {
        match self.source {
            Source::Map(map) => open_ground::is_open(map, Vec2::ZERO, area),
            Source::Rooms(rooms) => {
                let mut is_open = true;
                rooms.visit_maps(area, &mut |map, position| {
                    is_open &= open_ground::is_open(map, position, area)
                });
                is_open
            }
            Source::LoadedRooms(_) => false,
        }
    }

    fn reach_into(&self, area: Rect, skins: f64) -> bool {
        let mut is_found = false;
        self.visit_things(area, |thing| {
            if thing.role().is_solid {
                is_found |= thing.reaches_into(area, skins);
            } else if thing.is_ladder_top() {
                is_found |= self.ladder_top(thing).reaches_into(area, skins);
            }
        });
        self.visit_platforms(area, &mut |piece, _| is_found |= piece.reaches_into(area, skins));
        is_found
    }

    /// Whether a tile or an object with this bool property, such as `hurts`, reaches into an area. It need not be
    /// solid, and a tile's collision shapes are used if it has any.
    pub fn touches(&self, area: Rect, property: &str) -> bool {
        let mut is_found = false;
        self.visit_things(area, |thing| {
            is_found |= thing.has_flag(property) && thing.reaches_into(area, TOLERANCE_IN_SKINS);
        });
        is_found
    }

    /// The box around a piece of ladder that reaches into an area.
    pub fn ladder(&self, area: Rect) -> Option<Rect> {
        let mut found = None;
        self.visit_things(area, |thing| {
            if found.is_none() && thing.role().is_ladder {
                found = Some(thing.bounds()).filter(|ladder| ladder.overlaps(area));
            }
        });
        found
    }

    /// Calls `visit` with the corners of each piece near an area that is solid from every side. It may change them.
    pub(crate) fn visit_opaque(&self, area: Rect, mut visit: impl FnMut(&mut [Vec2])) {
        self.as_drawn().visit_pieces(area, &mut |piece, solid| {
            if !solid.is_one_way {
                piece.with_corners(&mut visit);
            }
        });
    }

    /// Calls `visit` with each piece of a solid that may reach into `area`: the map's, and then the platforms'.
    pub(super) fn visit_pieces(&self, area: Rect, mut visit: &mut dyn FnMut(&Piece, Solid)) {
        self.visit_candidates(area, |candidate| self.visit_pieces_of(&candidate, area, &mut visit));
        self.visit_platforms(area, &mut visit);
    }

    pub(super) fn visit_candidates(&self, area: Rect, mut visit: impl FnMut(Candidate)) {
        let mut visit_map = |map: &Map, position| candidate::visit_near(map, position, area, &mut visit);
        match self.source {
            Source::Map(map) => visit_map(map, Vec2::ZERO),
            Source::Rooms(rooms) => rooms.visit_maps(area, &mut visit_map),
            Source::LoadedRooms(rooms) => rooms.visit_loaded_maps(area, &mut visit_map),
        }
    }

    /// Only what is drawn, so that drawing never reads a room.
    pub(super) fn as_drawn(self) -> Self {
        match self.source {
            Source::Rooms(rooms) => Self { source: Source::LoadedRooms(rooms), ..self },
            Source::Map(_) | Source::LoadedRooms(_) => self,
        }
    }

    /// Where a mistake waits to be told of.
    pub(crate) fn mistakes(&self) -> &Mistakes {
        match self.source {
            Source::Map(map) => &map.mistakes,
            Source::Rooms(rooms) | Source::LoadedRooms(rooms) => rooms.mistakes(),
        }
    }

    pub(super) fn visit_pieces_of(
        &self,
        candidate: &Candidate,
        area: Rect,
        visit: &mut impl FnMut(&Piece, Solid),
    ) {
        candidate.visit_things(area, &mut |thing| {
            let role = thing.role();
            if role.is_solid {
                let solid = Solid { surface: thing.surface(), is_one_way: role.is_one_way };
                thing.visit_pieces(|piece| visit(piece, solid));
            } else if thing.is_ladder_top() {
                visit(&self.ladder_top(thing), Solid { surface: thing.surface(), is_one_way: true });
            }
        });
    }

    pub(super) fn visit_platforms(&self, area: Rect, visit: &mut impl FnMut(&Piece, Solid)) {
        for (index, platform) in self.platforms.iter().enumerate() {
            let bounds = match self.pusher {
                Some(pusher) if index == pusher.index => continue,
                Some(pusher) if index > pusher.index => platform.body.bounds_before(pusher.tick),
                _ => platform.body.bounds(),
            };
            if bounds.overlaps(area) {
                let solid = Solid { surface: Surface::Platform(index), is_one_way: platform.is_one_way };
                visit(&Piece::of_box(bounds), solid);
            }
        }
    }

    /// Calls `visit` with each tile and object, solid or not, that may reach into `area`.
    pub(super) fn visit_things(&self, area: Rect, mut visit: impl FnMut(&Thing)) {
        self.visit_candidates(area, |candidate| candidate.visit_things(area, &mut visit));
    }

    /// The top of a ladder is stood on as its whole box, whatever its shape.
    fn ladder_top(&self, thing: &Thing) -> Piece {
        Piece::of_box(thing.bounds())
    }
}
