//! Dijkstra's search from the goals, for diamonds and hexagons.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::ways::{Aim, NO_GOAL};
use crate::crowd::ground::Ground;

/// Gives a distance and an aim to each place that can be reached from the sources, which have theirs.
pub(super) fn spread(ground: &Ground, sources: &[usize], distances: &mut [f32], aims: &mut [Aim]) {
    // Distances are never negative, so they sort as their bits do.
    let entry = |distance: f32, place: usize| Reverse((distance.to_bits(), place));
    let mut queue: BinaryHeap<_> = sources.iter().map(|&place| entry(distances[place], place)).collect();
    while let Some(Reverse((bits, place))) = queue.pop() {
        let is_outdated = bits != distances[place].to_bits();
        if is_outdated {
            continue;
        }
        let center = ground.center(ground.cell(place));
        for next in ground.open_neighbours(place) {
            let distance = distances[place] + center.distance(ground.center(ground.cell(next)));
            if distance < distances[next] {
                distances[next] = distance;
                aims[next] = Aim { point: center, goal: NO_GOAL };
                queue.push(entry(distance, next));
            }
        }
    }
}
