//! The state of a crowd, added to a checksum with names and without.

use std::hint::black_box;

use lutin::prelude::*;

use crate::Result;
use crate::link::Link;

#[derive(Clone, Copy)]
pub enum Way {
    /// `Checksum::point` for each position.
    Points,
    /// One `Checksum::field` that lists them all.
    OneField,
    /// A `Checksum::field` for each position.
    FieldEach,
}

pub fn add_positions(mut link: Link, count: usize, way: Way) -> Result {
    let mut rng = Rng::new(1);
    let positions: Vec<Vec2> =
        (0..count).map(|_| vec2(rng.range(0.0..800.0), rng.range(0.0..600.0))).collect();
    let names: Vec<String> = (0..count).map(|number| format!("enemy-{number}")).collect();
    while link.next_frame()? {
        let mut state = Checksum::default();
        match way {
            Way::Points => positions.iter().for_each(|&position| state.point(position)),
            Way::OneField => state.field("enemies", &positions),
            Way::FieldEach => {
                names.iter().zip(&positions).for_each(|(name, position)| state.field(name, position))
            }
        }
        black_box(state);
    }
    Ok(())
}
