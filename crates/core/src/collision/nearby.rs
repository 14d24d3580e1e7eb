//! What lies around a body, found once for all the sweeps of its move.

use super::Solids;
use super::candidate::Candidate;
use super::piece::Piece;
use super::solids::Solid;
use crate::{Rect, Vec2};

/// The most tile layers and solid objects that are kept. The list is on the stack, so that a move allocates nothing.
const MOST_CANDIDATES: usize = 48;

/// A cache of the candidates around a body. A move has about ten sweeps, and without it each would look at every
/// object of the map.
///
/// It gives the pieces of [`Solids::visit_pieces`] in the same order, less some that are too far away to matter. Where
/// there are too many candidates to keep, it calls just that.
pub(super) struct Nearby<'a> {
    /// Pixels around a sweep that are gathered with it, for the sweeps that follow.
    margin: f32,
    /// The area whose candidates were gathered last.
    area: Option<Rect>,
    candidates: [Option<Candidate<'a>>; MOST_CANDIDATES],
    /// How many were found, which may be more than were kept.
    count: usize,
}

impl<'a> Nearby<'a> {
    pub fn new(margin: f32) -> Self {
        Self { margin, area: None, candidates: [const { None }; _], count: 0 }
    }

    /// Calls `visit` with each piece of a solid that may reach into `area`. Every call must be given the same map.
    pub fn visit_pieces(&mut self, solids: &Solids<'a>, area: Rect, mut visit: impl FnMut(&Piece, Solid)) {
        if !self.covers(area) {
            self.gather(solids, area.grown(Vec2::splat(self.margin)));
        }
        // Rounding or NaN can leave an area outside even its own surroundings.
        if self.count > MOST_CANDIDATES || !self.covers(area) {
            return solids.visit_pieces(area, visit);
        }
        for candidate in self.candidates[..self.count].iter().flatten() {
            solids.visit_pieces_of(candidate, area, &mut visit);
        }
        solids.visit_platforms(area, &mut visit);
    }

    fn covers(&self, inner: Rect) -> bool {
        self.area.is_some_and(|area| area.min.cmple(inner.min).all() && inner.max().cmple(area.max()).all())
    }

    fn gather(&mut self, solids: &Solids<'a>, area: Rect) {
        self.area = Some(area);
        self.count = 0;
        solids.visit_candidates(area, |candidate| {
            let kept = match candidate {
                Candidate::Tiles(layer) => Candidate::Tiles(layer.narrowed_to(area)),
                Candidate::Object(object) if object.role.is_solid || object.role.is_ladder => candidate,
                Candidate::Object(_) => return,
            };
            if let Some(slot) = self.candidates.get_mut(self.count) {
                *slot = Some(kept);
            }
            self.count += 1;
        });
    }
}
