//! What lies around a body, found once for all the sweeps of its move.

use arrayvec::ArrayVec;
use glam::Vec4;

use super::Solids;
use super::candidate::Candidate;
use super::piece::Piece;
use super::solids::Solid;
use crate::base::{Rect, Vec2};

/// The most pieces that are kept. The list is on the stack, so that a move allocates nothing.
const MOST_PIECES: usize = 96;
/// Pixels by which a piece may miss an area and still be gathered, so that no rounding loses one.
const SPARE_REACH: f32 = 1.0;

/// A cache of the pieces around a body. A move has about ten sweeps, and without it each would search the map, and
/// work out the shape of every tile that it passes.
///
/// It gives the pieces of [`Solids::visit_pieces`] in the same order, give or take some that are too far away to matter.
/// Where there are too many to keep, it calls just that.
pub(super) struct Nearby {
    /// Pixels around a sweep that are gathered with it, for the sweeps that follow.
    margin: f32,
    /// The area to gather first, if the first sweep is in it.
    likely_area: Option<Rect>,
    /// The [edges](Rect::edges) of the area whose pieces were gathered last, and at first NaN.
    covered: Vec4,
    pieces: ArrayVec<(Piece, Solid), MOST_PIECES>,
    /// Whether more were found than were kept.
    has_overflowed: bool,
}

impl Nearby {
    #[inline]
    pub fn new(likely_area: Rect, margin: f32) -> Self {
        Self {
            margin,
            likely_area: Some(likely_area),
            covered: Vec4::NAN,
            pieces: ArrayVec::new(),
            has_overflowed: false,
        }
    }

    /// The pieces that may reach into `area`, as a list. `None` if there are platforms, or too many pieces to keep.
    #[inline(always)]
    pub fn list(&mut self, solids: &Solids, area: Rect) -> Option<&[(Piece, Solid)]> {
        let has_all =
            solids.platforms.is_empty() && (self.has_all_of(area) || self.gather_around(solids, area));
        has_all.then_some(&self.pieces)
    }

    /// Calls `visit` with each piece of a solid that may reach into `area`. Every call must be given the same map.
    #[inline]
    pub fn visit_pieces(&mut self, solids: &Solids, area: Rect, mut visit: impl FnMut(&Piece, Solid)) {
        if !self.has_all_of(area) && !self.gather_around(solids, area) {
            return solids.visit_pieces(area, &mut visit);
        }
        for (piece, solid) in &self.pieces {
            visit(piece, *solid);
        }
        solids.visit_platforms(area, &mut visit);
    }

    #[inline]
    fn has_all_of(&self, area: Rect) -> bool {
        self.covered.cmple(area.edges()).all() && !self.has_overflowed
    }

    /// Returns whether it now has all the pieces of an area. Rounding or NaN can leave one outside even its own surroundings.
    #[inline(never)]
    fn gather_around(&mut self, solids: &Solids, area: Rect) -> bool {
        if !self.covered.cmple(area.edges()).all() {
            let likely = self.likely_area.take().filter(|&likely| likely.edges().cmple(area.edges()).all());
            self.gather(solids, likely.unwrap_or_else(|| area.grown(Vec2::splat(self.margin))));
        }
        while self.has_overflowed && self.margin > SPARE_REACH {
            self.margin /= 4.0;
            self.gather(solids, area.grown(Vec2::splat(self.margin)));
        }
        self.has_all_of(area)
    }

    #[inline(never)]
    fn gather(&mut self, solids: &Solids, area: Rect) {
        self.covered = area.edges();
        self.pieces.clear();
        self.has_overflowed = false;
        let reach = area.grown(Vec2::splat(SPARE_REACH));
        solids.visit_candidates(area, |candidate| {
            let narrowed = match candidate {
                Candidate::Tiles(layer) if !layer.map.may_stop_bodies(layer.tiles, layer.inherited.marks) => {
                    return;
                }
                Candidate::Tiles(layer) => Candidate::Tiles(layer.narrowed_to(area)),
                Candidate::Object(_) => candidate,
            };
            solids.visit_pieces_of(&narrowed, area, &mut |piece, solid| {
                if !piece.is_apart_from(reach) {
                    self.has_overflowed |= self.pieces.try_push((*piece, solid)).is_err();
                }
            });
        });
    }
}
