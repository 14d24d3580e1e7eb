//! The faults that have been met, each with the quickest way to it.

use super::player::Fault;
use super::trail::Trail;

const MOST_FAULTS: usize = 32;

#[derive(Default)]
pub(super) struct Faults(Vec<(Fault, Trail)>);

impl Faults {
    pub fn all(&self) -> &[(Fault, Trail)] {
        &self.0
    }

    pub fn note(&mut self, fault: Fault, trail: Trail) {
        match self.0.iter().position(|(known, _)| known.is_same(&fault)) {
            Some(index) if trail.last_tick < self.0[index].1.last_tick => self.0[index] = (fault, trail),
            None if self.0.len() < MOST_FAULTS => self.0.push((fault, trail)),
            _ => {}
        }
    }
}
