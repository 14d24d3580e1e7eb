//! What lies around a body, found once for all the sweeps of its move.

use arrayvec::ArrayVec;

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
    /// The area whose pieces were gathered last.
    area: Option<Rect>,
    pieces: ArrayVec<(Piece, Solid), MOST_PIECES>,
    /// Whether more were found than were kept.
    has_overflowed: bool,
}

impl Nearby {
    #[inline]
    pub fn new(margin: f32) -> Self {
        Self { margin, area: None, pieces: ArrayVec::new(), has_overflowed: false }
    }

    /// Calls `visit` with each piece of a solid that may reach into `area`. Every call must be given the same map.
    #[inline]
    pub fn visit_pieces(&mut self, solids: &Solids, area: Rect, mut visit: impl FnMut(&Piece, Solid)) {
        if !self.covers(area) {
            self.gather(solids, area.grown(Vec2::splat(self.margin)));
        }
        while self.has_overflowed && self.margin > SPARE_REACH {
            self.margin /= 4.0;
            self.gather(solids, area.grown(Vec2::splat(self.margin)));
        }
        // Rounding or NaN can leave an area outside even its own surroundings.
        if self.has_overflowed || !self.covers(area) {
            return solids.visit_pieces(area, &mut visit);
        }
        for (piece, solid) in &self.pieces {
            visit(piece, *solid);
        }
        solids.visit_platforms(area, &mut visit);
    }

    fn covers(&self, inner: Rect) -> bool {
        self.area.is_some_and(|area| area.min.cmple(inner.min).all() && inner.max().cmple(area.max()).all())
    }

    #[inline(never)]
    fn gather(&mut self, solids: &Solids, area: Rect) {
        self.area = Some(area);
        self.pieces.clear();
        self.has_overflowed = false;
        let reach = area.grown(Vec2::splat(SPARE_REACH));
        solids.visit_candidates(area, |candidate| {
            let narrowed = match candidate {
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
