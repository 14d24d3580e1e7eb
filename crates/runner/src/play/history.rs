//! Snapshots of a run: close together near the present, and further apart the older they are.

use crate::app::Copier;
use crate::game::Game;
use crate::simulation::{Simulation, Snapshot};

/// The ticks between the newest snapshots, and so the most that a step back plays again.
const CLOSEST: u64 = 16;
/// So many are kept for each doubling of age: about 100 after an hour, and 140 after a day.
const PER_DOUBLING: u64 = 8;

pub(crate) struct History<G> {
    copy: Copier<G>,
    /// In order of tick. The first is that of tick 0.
    snapshots: Vec<Snapshot<G>>,
}

impl<G: Game> History<G> {
    /// Starts with a simulation that is at tick 0.
    pub fn new(simulation: &Simulation<G>, copy: Copier<G>) -> Self {
        Self { copy, snapshots: vec![simulation.snapshot(copy)] }
    }

    pub fn restart(&mut self, simulation: &Simulation<G>) {
        *self = Self::new(simulation, self.copy);
    }

    /// A new history of another simulation of the same game, which is at tick 0.
    pub fn afresh(&self, simulation: &Simulation<G>) -> Self {
        Self::new(simulation, self.copy)
    }

    /// Call it after each tick. `present` is that tick, or the one that the simulation is hurrying to.
    pub fn follow(&mut self, simulation: &Simulation<G>, present: u64) {
        if is_kept(simulation.tick(), present) {
            self.snapshots.retain(|snapshot| is_kept(snapshot.tick(), present));
            self.snapshots.push(simulation.snapshot(self.copy));
        }
    }

    /// Puts the simulation at the last snapshot that is not after `goal`, and forgets the later ones.
    pub fn go_back(&mut self, simulation: &mut Simulation<G>, goal: u64) {
        self.snapshots.truncate(self.snapshots.partition_point(|snapshot| snapshot.tick() <= goal));
        if let Some(last) = self.snapshots.last() {
            simulation.restore(last);
        }
    }
}

fn is_kept(tick: u64, present: u64) -> bool {
    let spacing = ((present - tick) / PER_DOUBLING).max(CLOSEST);
    tick.is_multiple_of(1 << spacing.ilog2())
}
