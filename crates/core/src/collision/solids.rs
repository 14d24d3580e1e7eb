//! Finding the solids in an area.

use super::piece::Piece;
use super::{Contact, Hit, Platform, Surface};
use crate::map::{Content, Layout, Marks, Object, Properties, Stagger};
use crate::{Canvas, Color, IRect, IVec2, Map, Rect, Tile, Vec2, vec2};

/// Pixels of a ray that are searched at a time, so that a near hit spares the rest.
const RAY_STRETCH: f32 = 64.0;

/// What bodies collide with: a map, and perhaps moving platforms. A `&Map` serves wherever this is asked for.
///
/// | in Tiled | makes |
/// |---|---|
/// | a layer named `solid(s)` or `collision(s)`, or with the bool property `solid` | its tiles or objects solid |
/// | the bool property `solid` or `collides` on a tile or an object | it solid in any layer; false makes it never so |
/// | collision shapes on a tile | it solid in any layer, in those shapes; slopes are polygons |
/// | the bool property `one_way` on any of these | it solid from above only |
/// | the bool property `ladder` on any of these | it a ladder, whose top can be stood on |
///
/// Names may be in any case. Hidden layers count, and parallax does not. A polygon that is concave, or has more than
/// eight points, stops bodies at its outline from either side. To mark tiles in code, use [`Map::edit_kinds`].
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
    map: &'a Map,
    pub(super) platforms: &'a [Platform],
    /// While a platform pushes a body: its index, and the tick. It is left out, and later ones have not moved yet.
    pub(super) pusher: Option<(usize, u64)>,
}

/// A tile or an object, where its layer puts it.
#[derive(Clone, Copy)]
struct Thing<'a> {
    marks: Marks,
    offset: Vec2,
    what: What<'a>,
}

#[derive(Clone, Copy)]
enum What<'a> {
    Tile(IVec2, Tile, &'a crate::map::Tiles),
    Object(&'a Object),
}

impl<'a> From<&'a Map> for Solids<'a> {
    fn from(map: &'a Map) -> Self {
        Self::new(map)
    }
}

impl<'a> Solids<'a> {
    /// The solids of a map.
    pub fn new(map: &'a Map) -> Self {
        Self { map, platforms: &[], pusher: None }
    }

    /// With these platforms too. Move them before the bodies, each tick.
    #[must_use]
    pub fn with_platforms(self, platforms: &'a [Platform]) -> Self {
        Self { platforms, ..self }
    }

    /// Whether any solid, one-way or not, reaches into an area.
    pub fn overlaps(&self, area: Rect) -> bool {
        let mut is_found = false;
        self.visit(area, |piece, _| is_found |= piece.overlaps_inside(area));
        self.things(area, |thing| {
            is_found = is_found || (thing.marks.solid == Some(true) && self.encloses(thing, area.center()));
        });
        is_found
    }

    /// Whether a tile or an object with this bool property, such as `hurts`, reaches into an area. It need not be
    /// solid, and a tile's collision shapes are used if it has any.
    pub fn touches(&self, area: Rect, property: &str) -> bool {
        let mut is_found = false;
        self.things(area, |thing| {
            if self.properties(thing).is_some_and(|properties| properties.flag(property)) {
                self.pieces(thing, |piece| is_found |= piece.overlaps_inside(area));
                is_found = is_found || self.encloses(thing, area.center());
            }
        });
        is_found
    }

    /// The box around a piece of ladder that reaches into an area.
    pub fn ladder(&self, area: Rect) -> Option<Rect> {
        let mut found = None;
        self.things(area, |thing| {
            found = found.or(thing
                .marks
                .is_ladder
                .then(|| self.bounds(thing))
                .filter(|ladder| ladder.overlaps(area)));
        });
        found
    }

    /// The first solid on the way from one point to another. One-way solids stop only a ray from above.
    pub fn cast(&self, from: Vec2, to: Vec2) -> Option<Hit> {
        let stretches = (from.distance(to) / RAY_STRETCH).ceil().clamp(1.0, 4096.0);
        let (start, step) = (from.as_dvec2(), to.as_dvec2() - from.as_dvec2());
        (0..stretches as u32).find_map(|stretch| {
            let [begin, end] = [stretch, stretch + 1].map(|ends| ends as f32 / stretches);
            let mut first: Option<(f64, Contact)> = None;
            self.visit(
                Rect::between(from.lerp(to, begin), from.lerp(to, end)).grown(Vec2::ONE),
                |piece, contact| {
                    let Some((part, normal)) = piece.ray(start, step).filter(|&(part, _)| part <= end.into())
                    else {
                        return;
                    };
                    if (!contact.is_one_way || normal.y < 0.0) && first.is_none_or(|(best, _)| part < best) {
                        first = Some((part, Contact { normal: normal.as_vec2() + 0.0, ..contact }));
                    }
                },
            );
            first.map(|(part, contact)| Hit { point: (start + step * part).as_vec2(), contact })
        })
    }

    /// Calls `visit` with each piece of a solid that may reach into `area`. The contact's normal is not yet set.
    pub(super) fn visit(&self, area: Rect, mut visit: impl FnMut(&Piece, Contact)) {
        let contact = |surface, is_one_way| Contact { surface, normal: Vec2::ZERO, is_one_way };
        self.things(area, |thing| {
            let (surface, is_ladder_top) = match thing.what {
                What::Object(object) => (Surface::Object(object.id), thing.marks.is_ladder),
                What::Tile(cell, tile, tiles) => {
                    let goes_on = |above: Tile| {
                        above == tile || self.marks(above).is_ladder || !self.marks(tile).is_ladder
                    };
                    (
                        Surface::Tile(cell, tile),
                        thing.marks.is_ladder && !tiles.get(cell - IVec2::Y).is_some_and(goes_on),
                    )
                }
            };
            if thing.marks.solid == Some(true) {
                self.pieces(thing, |piece| visit(&piece, contact(surface, thing.marks.is_one_way)));
            } else if is_ladder_top {
                visit(&Piece::new(self.bounds(thing).corners()), contact(surface, true));
            }
        });
        for (index, platform) in self.platforms.iter().enumerate() {
            let bounds = match self.pusher {
                Some((pusher, _)) if index == pusher => continue,
                Some((pusher, tick)) if index > pusher => platform.body.bounds_before(tick),
                _ => platform.body.bounds(),
            };
            if bounds.overlaps(area) {
                visit(&Piece::new(bounds.corners()), contact(Surface::Platform(index), platform.is_one_way));
            }
        }
    }

    fn things(&self, area: Rect, mut visit: impl FnMut(Thing)) {
        let (map, cell) = (self.map, self.map.cell_size().as_vec2());
        map.visit_placed(|layer, offset| match &layer.content {
            Content::Tiles(tiles) => {
                // A tile's shapes lie where its picture does, which may be outside its cell.
                let (area, reach) =
                    (area.moved(-offset), map.reach.union(Rect { min: vec2(0.0, -cell.y), size: cell }));
                let feet = Rect::between(area.min - reach.max(), area.max() - reach.min);
                let cells = match map.layout {
                    Layout::Orthogonal => {
                        Rect::between(feet.min / cell, feet.max() / cell).moved(Vec2::NEG_Y).round_out()
                    }
                    layout => layout.cells_under(feet, map.cell_size()),
                };
                let of_layer = Marks::of_layer(layer);
                tiles.visit(IRect::intersection(cells, tiles.bounds()), |cell, tile| {
                    visit(Thing {
                        marks: self.marks(tile).within(of_layer),
                        offset,
                        what: What::Tile(cell, tile, tiles),
                    });
                });
            }
            Content::Objects(objects) => {
                let of_layer = Marks::of_layer(layer);
                for object in objects.iter().filter(|object| object.bounds().moved(offset).overlaps(area)) {
                    visit(Thing {
                        marks: Marks::of(&object.properties).within(of_layer),
                        offset,
                        what: What::Object(object),
                    });
                }
            }
            _ => {}
        });
    }

    /// Whether a point is inside a polygon whose pieces are only its edges.
    fn encloses(&self, thing: Thing, point: Vec2) -> bool {
        let mut winding = 0;
        self.pieces(thing, |piece| winding += piece.winding(point.as_dvec2()));
        winding != 0
    }

    fn marks(&self, tile: Tile) -> Marks {
        self.map.marks.get(tile.index() as usize).copied().unwrap_or_default()
    }

    fn properties<'t>(&'t self, thing: Thing<'t>) -> Option<&'t Properties> {
        match thing.what {
            What::Tile(_, tile, _) => self.map.kind(tile).map(|kind| &kind.properties),
            What::Object(object) => Some(&object.properties),
        }
    }

    fn bounds(&self, thing: Thing) -> Rect {
        match thing.what {
            What::Tile(cell, ..) => self.map.cell_bounds(cell).moved(thing.offset),
            What::Object(object) => object.bounds().moved(thing.offset),
        }
    }

    fn pieces(&self, thing: Thing, mut visit: impl FnMut(Piece)) {
        let (cell, tile) = match thing.what {
            What::Object(object) => return Piece::of_object(object, |point| point + thing.offset, visit),
            What::Tile(cell, tile, _) => (cell, tile),
        };
        let shaped = self
            .map
            .kind(tile)
            .zip(self.map.stamps.get(tile.index() as usize))
            .filter(|_| thing.marks.has_shapes);
        let Some((kind, stamp)) = shaped else { return visit(self.outline(self.bounds(thing))) };
        let (flip, size) = (tile.flip(), kind.frame.size().as_vec2());
        let area = if flip.diagonal { stamp.transposed() } else { stamp.area };
        let area = area.moved(self.map.layout.feet(self.map.cell_size())(cell) + thing.offset);
        let place = |point| area.min + flip.point(point, size) * (area.size / flip.size(size));
        kind.shapes.iter().for_each(|shape| Piece::of_object(shape, place, &mut visit));
    }

    /// The shape of the cell that has this box.
    fn outline(&self, cell: Rect) -> Piece {
        let (stagger, side) = match self.map.layout {
            Layout::Hexagonal { stagger, side } => (stagger, side as f32),
            Layout::Staggered(_) | Layout::Isometric { .. } => (Stagger::OddRows, 0.0),
            Layout::Oblique { skew } => {
                let (size, skew) = (self.map.cell_size().as_vec2(), skew.as_vec2());
                let (start, right, down) =
                    (cell.min - skew.min(Vec2::ZERO), vec2(size.x, skew.y), vec2(skew.x, size.y));
                return Piece::new([start, start + right, start + right + down, start + down]);
            }
            Layout::Orthogonal => return Piece::new(cell.corners()),
        };
        let pointed = if matches!(stagger, Stagger::OddRows | Stagger::EvenRows) { Vec2::Y } else { Vec2::X };
        let (tip, flank, half_side) =
            (cell.size * 0.5 * pointed, cell.size * 0.5 * (1.0 - pointed), pointed * side * 0.5);
        Piece::new(
            [-tip, flank - half_side, flank + half_side, tip, half_side - flank, -half_side - flank]
                .map(|at| cell.center() + at),
        )
    }
}

impl Piece {
    /// Whether it reaches into an area by more than touching it.
    fn overlaps_inside(&self, area: Rect) -> bool {
        let skin = super::mover::skin(area);
        self.overlaps(area.min.as_dvec2() + skin, area.max().as_dvec2() - skin)
    }
}

impl Canvas<'_> {
    /// Outlines the solids in view, for debugging: one-way ones in yellow, the rest in red.
    pub fn solids<'a>(&mut self, solids: impl Into<Solids<'a>>) {
        solids.into().visit(self.view(), |piece, contact| {
            let color = if contact.is_one_way { Color::hex(0xfdd95e) } else { Color::hex(0xd1453f) };
            piece.edges().for_each(|(from, to)| self.line(from.as_vec2(), to.as_vec2(), 0.0, color));
        });
    }
}
