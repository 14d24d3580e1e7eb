//! Splitting a polygon of many corners into slices that each fit a patch, as a pie is cut. It is quicker than
//! [tiles](super::tiles), and suits convex polygons, stars and most rocks.

use super::recorded::edges;
use crate::base::Vec2;
use crate::renderer::Patch;

/// A slice has the hub, and one more corner than it has of the polygon's edges.
const EDGES_IN_SLICE: usize = Patch::MOST_POINTS - 2;

/// Whether the corners go once around a hub and never turn back, so that slices from there do not overlap.
pub(super) fn goes_once_around(corners: &[Vec2], hub: Vec2) -> bool {
    let (mut clockwise, mut anticlockwise, mut crossings) = (0, 0, 0);
    for [from, to] in edges(corners) {
        let turn = (from - hub).perp_dot(to - hub);
        clockwise += usize::from(turn > 0.0);
        anticlockwise += usize::from(turn < 0.0);
        // Of the hub's row.
        crossings += usize::from((from.y < hub.y) != (to.y < hub.y));
    }
    crossings == 2 && clockwise.max(anticlockwise) == corners.len()
}

/// Visits the corners of each slice.
pub(super) fn visit_slices(corners: &[Vec2], hub: Vec2, mut visit: impl FnMut(&[Vec2])) {
    let mut slice = [hub; Patch::MOST_POINTS];
    for first in (0..corners.len()).step_by(EDGES_IN_SLICE) {
        let end = corners.len().min(first + EDGES_IN_SLICE);
        let count = end - first;
        slice[1..=count].copy_from_slice(&corners[first..end]);
        slice[count + 1] = *corners.get(end).unwrap_or(&corners[0]);
        visit(&slice[..count + 2]);
    }
}
