//! Where each rectangular cell heads for, once all have their distances.

use super::ways::{Aim, NO_GOAL};
use crate::base::{IVec2, Vec2, ivec2, vec2};
use crate::crowd::ground::Ground;

/// Cells ahead at which a cell in the open aims, so that all of it has much the same direction.
const FAR_AIM: f32 = 8.0;
/// A goal is a cell's nearest if the straight line to it is at most this many times the cell's distance, which is rounded.
const NEAREST_SLACK: f32 = 1.001;

/// Aims each place down the slope of the distances, but for those that have a goal already.
pub(super) fn aim_downhill(ground: &Ground, distances: &[f32], aims: &mut [Aim]) {
    let stride = ground.stride();
    let cell_size = ground.cell_size.as_vec2();
    let far = FAR_AIM * cell_size.max_element();
    for row in 0..ground.cells.size.y as usize {
        for column in 0..ground.cells.size.x as usize {
            let place = (row + 1) * stride + column + 1;
            if distances[place] == f32::INFINITY || aims[place].goal != NO_GOAL {
                continue;
            }
            let before = vec2(distances[place - 1], distances[place - stride]);
            let after = vec2(distances[place + 1], distances[place + stride]);
            // Pixels of distance that are lost for each pixel along an axis.
            let fall = (distances[place] - before.min(after)).max(Vec2::ZERO) / cell_size;
            let way = IVec2::select(after.cmplt(before), IVec2::ONE, IVec2::NEG_ONE);
            let step = IVec2::select(fall.cmpgt(Vec2::ZERO), way, IVec2::ZERO);

            let ahead = if is_clear_ahead(ground, place, step) {
                fall * step.as_vec2() * far
            } else {
                // Heading for the middle of a cell lines a body up with a gap, so that it does not catch on a corner.
                let is_slanted = fall.min_element() > 0.5 * fall.max_element();
                let is_corner_nearer = distances[ground.beside(place, step)] < distances[place];
                let steeper_step = if fall.x >= fall.y { step.with_y(0) } else { step.with_x(0) };
                (if is_slanted && is_corner_nearer { step } else { steeper_step }).as_vec2() * cell_size
            };
            let cell = ground.cells.min.wrapping_add(ivec2(column as i32, row as i32));
            aims[place].point = (cell.as_vec2() + 0.5) * cell_size + ahead;
        }
    }
}

/// Aims straight at a goal from each cell that is nearest to it, if all cells of the box between the two are open.
pub(super) fn aim_at_goal(
    ground: &Ground,
    goal: u32,
    goal_place: usize,
    distances: &mut [f32],
    aims: &mut [Aim],
) {
    let cell_size = ground.cell_size.as_vec2();
    for quarter in [ivec2(1, 1), ivec2(-1, 1), ivec2(1, -1), ivec2(-1, -1)] {
        // A row is in sight only as far as the row before it was. The closed border ends each.
        let mut columns = i32::MAX;
        let mut row = 0;
        while columns > 0 {
            for column in 0..columns {
                let from_goal = ivec2(column, row) * quarter;
                let place = ground.beside(goal_place, from_goal);
                let distance = (from_goal.as_vec2() * cell_size).length_squared().sqrt();
                if !ground.is_open[place] || distance > distances[place] * NEAREST_SLACK {
                    columns = column;
                    break;
                }
                if is_clear_ahead(ground, place, -from_goal.signum()) {
                    distances[place] = distance;
                    aims[place].goal = goal;
                }
            }
            row += 1;
        }
    }
}

/// Whether a body that is anywhere in a place, and hangs over its edges, can take a step without meeting a wall.
#[inline]
fn is_clear_ahead(ground: &Ground, place: usize, step: IVec2) -> bool {
    let is_open = |x: i32, y: i32| ground.is_open[ground.beside(place, ivec2(x, y))];
    let is_column_open = is_open(step.x, -1) & is_open(step.x, 0) & is_open(step.x, 1);
    let is_row_open = is_open(-1, step.y) & is_open(0, step.y) & is_open(1, step.y);
    (is_column_open | (step.x == 0)) & (is_row_open | (step.y == 0))
}
