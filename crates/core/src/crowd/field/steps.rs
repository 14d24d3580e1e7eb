//! Dijkstra's search from the goals, for diamonds and hexagons.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::ways::Way;
use crate::crowd::ground::Ground;

/// Gives a way to each place that can be reached from the sources, which have theirs.
pub(super) fn spread(ground: &Ground, sources: &[usize], ways: &mut [Way]) {
    // Distances are never negative, so they sort as their bits do.
    let entry = |distance: f32, place: usize| Reverse((distance.to_bits(), place));
    let mut queue: BinaryHeap<_> = sources.iter().map(|&place| entry(ways[place].distance, place)).collect();
    while let Some(Reverse((bits, place))) = queue.pop() {
        let is_outdated = bits != ways[place].distance.to_bits();
        if is_outdated {
            continue;
        }
        let center = ground.center(ground.cell(place));
        for next in ground.open_neighbours(place) {
            let distance = ways[place].distance + center.distance(ground.center(ground.cell(next)));
            if distance < ways[next].distance {
                ways[next] = Way { distance, aim: center, ..Way::NONE };
                queue.push(entry(distance, next));
            }
        }
    }
}
