//! Showing what collides, for debugging.

use super::Solids;
use super::piece::Piece;
use super::thing::Thing;
use crate::base::{Color, Rect};
use crate::draw::{Canvas, DrawList, OutlineShape, Outlines};
use crate::map::{Map, MapOutliner};

const SOLID: Color = Color::hex(0xd1453f);
const ONE_WAY: Color = Color::hex(0xfdd95e);
const LADDER: Color = Color::hex(0x4fa4ff);
/// What stops nothing, but has a bool property that [`Solids::touches`] can find.
const FLAGGED: Color = Color::hex(0xff9a2e);
const BODY: Color = Color::hex(0x3dff6e);

impl Canvas<'_> {
    /// Outlines the solids in view, for debugging: one-way ones in yellow, the rest in red.
    pub fn solids<'a>(&mut self, solids: impl Into<Solids<'a>>) {
        solids.into().as_drawn().visit_pieces(self.view(), &mut |piece, solid| {
            let color = if solid.is_one_way { ONE_WAY } else { SOLID };
            for edge in piece.edges() {
                self.line(edge.from.as_vec2(), edge.to.as_vec2(), 0.0, color);
            }
        });
    }
}

impl DrawList {
    /// Lays outlines over the first [`record`](Self::record) of each picture, until it is called with `None`.
    ///
    /// | colour | what |
    /// |---|---|
    /// | red, yellow, blue | the solids, the one-way platforms and the ladders of each map that is drawn |
    /// | orange | its other tiles and objects that have a bool property ticked, such as `hurts` |
    /// | magenta | the slices of each sprite and frame that is drawn |
    /// | green | `bodies`, through each camera of the picture, or on the canvas if it has none |
    ///
    /// What is drawn in an off-screen layer is outlined where it was drawn, however that layer is laid down.
    #[doc(hidden)]
    pub fn show_collision(&mut self, bodies: Option<Vec<Rect>>) {
        self.outlines = bodies.map(|bodies| Box::new(Outlines::new(bodies, BODY)));
        self.caches.get::<MapOutliner>().outline = Some(note_map);
    }
}

fn note_map(canvas: &mut Canvas, map: &Map) {
    Solids::new(map).visit_things(canvas.view(), |thing| {
        let role = thing.role();
        if role.is_solid {
            note_thing(canvas, thing, if role.is_one_way { ONE_WAY } else { SOLID });
        } else if role.is_ladder {
            // A ladder is climbed as its whole box, whatever its shape.
            canvas.note_outline(OutlineShape::Box(thing.bounds()), LADDER);
        } else if thing.has_any_flag() {
            note_thing(canvas, thing, FLAGGED);
        }
    });
}

fn note_thing(canvas: &mut Canvas, thing: &Thing, color: Color) {
    thing.visit_pieces(|piece: &Piece| match piece.as_box() {
        Some(area) => canvas.note_outline(OutlineShape::Box(area), color),
        None => {
            for edge in piece.edges() {
                canvas.note_outline(OutlineShape::Line(edge.from.as_vec2(), edge.to.as_vec2()), color);
            }
        }
    });
}
