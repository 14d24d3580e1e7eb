//! Questions about the solids in an area.

use std::fmt::Debug;

use glam::DVec2;

use super::candidate::{self, Candidate};
use super::piece::Piece;
use super::thing::Thing;
use super::{Contact, Hit, Platform, SolidIndex, Surface};
use crate::base::{Color, Rect, Vec2};
use crate::draw::Canvas;
use crate::map::Map;

/// Pixels of a ray that are searched at a time, so that a near hit spares the rest.
const RAY_STRETCH: f32 = 64.0;
/// A longer ray has longer stretches.
const MOST_STRETCHES: f32 = 4096.0;

const SOLID_OUTLINE: Color = Color::hex(0xd1453f);
const ONE_WAY_OUTLINE: Color = Color::hex(0xfdd95e);

/// What bodies collide with: a map, and perhaps moving platforms. A `&Map` serves wherever this is asked for, and
/// so does a [`&SolidIndex`](SolidIndex), which is quicker among many objects.
///
/// | in Tiled | makes |
/// |---|---|
/// | a layer or a group named `solid(s)` or `collision(s)`, or with the bool property `solid` | its tiles or objects solid |
/// | the bool property `solid` or `collides` on a tile or an object | it solid in any layer; false makes it never so |
/// | collision shapes on a tile | it solid in any layer, in those shapes, in a cell or as an object; slopes are polygons |
/// | the bool property `one_way` on any of these | it solid from above only |
/// | the bool property `ladder` on any of these | it a ladder, whose top can be stood on |
///
/// Names may be in any case. A group's marks hold for every layer in it, and a `solid` of false at any level wins.
/// Hidden layers count, and parallax does not. A polygon that is concave, or has more than eight points, stops bodies
/// at its outline from either side. To mark tiles in code, use [`Map::edit_kinds`].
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
    Index(&'a SolidIndex),
    Rooms(&'a dyn Rooms),
}

/// Maps at places, as a world has them.
pub(crate) trait Rooms: Debug + Sync {
    /// Calls `visit` with each map whose solids may reach into `area`, and with where its point (0, 0) lies.
    fn visit_maps<'a>(&'a self, area: Rect, visit: &mut dyn FnMut(&'a Map, Vec2));
}

/// The platform that is pushing or carrying a body. It is left out of the solids, and later ones have not moved yet.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pusher {
    /// Its place among the platforms.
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

impl<'a> From<&'a SolidIndex> for Solids<'a> {
    fn from(index: &'a SolidIndex) -> Self {
        Self::of(Source::Index(index))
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

    /// Whether any solid, one-way or not, reaches into an area.
    pub fn overlaps(&self, area: Rect) -> bool {
        let mut is_found = false;
        self.visit_things(area, |thing| {
            if thing.role().is_solid {
                is_found |= thing.overlaps(area);
            } else if thing.is_ladder_top() {
                is_found |= self.ladder_top(thing).overlaps_inside(area);
            }
        });
        self.visit_platforms(area, &mut |piece, _| is_found |= piece.overlaps_inside(area));
        is_found
    }

    /// Whether a tile or an object with this bool property, such as `hurts`, reaches into an area. It need not be
    /// solid, and a tile's collision shapes are used if it has any.
    pub fn touches(&self, area: Rect, property: &str) -> bool {
        let mut is_found = false;
        self.visit_things(area, |thing| {
            is_found |= thing.has_flag(property) && thing.overlaps(area);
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

    /// The first solid on the way from one point to another. One-way solids stop only a ray from above.
    pub fn cast(&self, from: Vec2, to: Vec2) -> Option<Hit> {
        if !from.is_finite() || !to.is_finite() {
            return None;
        }
        let stretches = (from.distance(to) / RAY_STRETCH).ceil().clamp(1.0, MOST_STRETCHES);
        (0..stretches as u32).find_map(|stretch| {
            self.cast_stretch(from, to, stretch as f32 / stretches, (stretch + 1) as f32 / stretches)
        })
    }

    /// The first hit of a ray between two parts of its length, each from 0 to 1.
    fn cast_stretch(&self, from: Vec2, to: Vec2, begin: f32, end: f32) -> Option<Hit> {
        let start = from.as_dvec2();
        let step = to.as_dvec2() - start;
        let area = Rect::between(from.lerp(to, begin), from.lerp(to, end)).grown(Vec2::ONE);
        let mut first = None;
        let mut first_part = f64::INFINITY;
        self.visit_pieces(area, |piece, solid| {
            let Some(hit) = piece.ray(start, step) else { return };
            let is_stopped = !solid.is_one_way || hit.normal.y < 0.0;
            if is_stopped && hit.part <= f64::from(end) && hit.part < first_part {
                first_part = hit.part;
                first = Some(Hit {
                    point: (start + step * hit.part).as_vec2(),
                    contact: solid.contact(hit.normal),
                });
            }
        });
        first
    }

    /// Calls `visit` with the corners of each piece near an area that is solid from every side. It may change them.
    pub(crate) fn visit_opaque(&self, area: Rect, mut visit: impl FnMut(&mut [Vec2])) {
        self.visit_pieces(area, |piece, solid| {
            if !solid.is_one_way {
                piece.with_corners(&mut visit);
            }
        });
    }

    /// Calls `visit` with each piece of a solid that may reach into `area`: the map's, and then the platforms'.
    pub(super) fn visit_pieces(&self, area: Rect, mut visit: impl FnMut(&Piece, Solid)) {
        self.visit_candidates(area, |candidate| self.visit_pieces_of(&candidate, area, &mut visit));
        self.visit_platforms(area, &mut visit);
    }

    pub(super) fn visit_candidates(&self, area: Rect, mut visit: impl FnMut(Candidate<'a>)) {
        match self.source {
            Source::Map(map) => candidate::scan(map, Vec2::ZERO, area, visit),
            Source::Index(index) => index.visit_candidates(area, visit),
            Source::Rooms(rooms) => {
                rooms.visit_maps(area, &mut |map, position| candidate::scan(map, position, area, &mut visit));
            }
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
    fn visit_things(&self, area: Rect, mut visit: impl FnMut(&Thing)) {
        self.visit_candidates(area, |candidate| candidate.visit_things(area, &mut visit));
    }

    /// The top of a ladder is stood on as its whole box, whatever its shape.
    fn ladder_top(&self, thing: &Thing) -> Piece {
        Piece::of_box(thing.bounds())
    }
}

impl Canvas<'_> {
    /// Outlines the solids in view, for debugging: one-way ones in yellow, the rest in red.
    pub fn solids<'a>(&mut self, solids: impl Into<Solids<'a>>) {
        solids.into().visit_pieces(self.view(), |piece, solid| {
            let color = if solid.is_one_way { ONE_WAY_OUTLINE } else { SOLID_OUTLINE };
            for edge in piece.edges() {
                self.line(edge.from.as_vec2(), edge.to.as_vec2(), 0.0, color);
            }
        });
    }
}
