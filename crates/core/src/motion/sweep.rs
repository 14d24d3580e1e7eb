//! Moving a body through a map's solid tiles.

use crate::{Body, Map, Rect, Sides, Tick, Vec2};

/// Boxes that overlap by less than this, in pixels, only touch.
const SKIN: f32 = 1.0 / 256.0;

impl Body {
    /// Moves by the velocity, at any speed, and stops flush against the map's solid tiles. The blocked part of the
    /// velocity becomes zero.
    pub fn move_through(&mut self, map: &Map, tick: &Tick) {
        let mut bounds = self.bounds();
        // Short legs keep a fast diagonal on its line.
        let leg = map.cell_size().min_element() as f32 * 0.5;
        let legs = (self.velocity.abs().max_element() / leg).ceil().clamp(1.0, 4096.0);
        for _ in 0..legs as u32 {
            for axis in 0..2 {
                let wanted = self.velocity[axis] / legs;
                match stop(map, bounds, axis, wanted) {
                    Some(flush) => (bounds.min[axis], self.velocity[axis]) = (flush, 0.0),
                    None => bounds.min[axis] += wanted,
                }
            }
        }
        self.position.move_to(bounds.min, tick);
        self.sense(map);
    }

    /// Finds what it touches without moving it, so that a body placed on the ground can jump on its first tick.
    pub fn sense(&mut self, map: &Map) {
        let touches = |axis, side: f32| stop(map, self.bounds(), axis, side * SKIN).is_some();
        self.touching = Sides {
            left: touches(0, -1.0),
            right: touches(0, 1.0),
            top: touches(1, -1.0),
            bottom: touches(1, 1.0),
        };
    }
}

/// Where on `axis` a box stops, if a solid is in the way of its move.
fn stop(map: &Map, bounds: Rect, axis: usize, by: f32) -> Option<f32> {
    let mut swept = bounds.union(bounds.moved(Vec2::AXES[axis] * by));
    swept = swept.grown(Vec2::AXES[1 - axis] * -SKIN);
    let solids = map.solids_in(swept).filter(|solid| solid.overlaps(swept));
    let from = bounds.min[axis];
    if by > 0.0 {
        solids
            .map(|solid| solid.min[axis] - bounds.size[axis])
            .filter(|&at| at > from - SKIN)
            .reduce(f32::min)
    } else if by < 0.0 {
        solids.map(|solid| solid.max()[axis]).filter(|&at| at < from + SKIN).reduce(f32::max)
    } else {
        None
    }
}
