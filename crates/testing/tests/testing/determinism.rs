//! Games that depend on something outside their input.

use std::cell::Cell;
use std::collections::HashSet;
use std::rc::Rc;
use std::time::SystemTime;

use lutin_core::*;
use lutin_runner::*;
use lutin_testing::Harness;

use crate::harness::failure;

/// From tick 20 on, its number is whatever `source` gives.
#[derive(Clone)]
struct Leaky {
    source: fn(&Leaky) -> u64,
    shared: Rc<Cell<u64>>,
    number: u64,
}

impl Game for Leaky {
    fn update(&mut self, tick: &mut Tick) {
        if tick.number() >= 20 {
            self.number = (self.source)(self);
        }
    }

    fn draw(&self, _: &mut Canvas) {}

    fn stage(&self) -> Stage {
        Stage::new(8, 8, 60)
    }

    fn checksum(&self, state: &mut Checksum) {
        state.field("number", self.number);
    }
}

fn check(source: fn(&Leaky) -> u64) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("wait.replay");
    std::fs::write(&path, "replay 1\n40 end\n").unwrap();
    Harness::check_determinism(
        App::new(move |_| Ok(Leaky { source, shared: Rc::default(), number: 0 })).rewindable(),
        path,
    );
}

const IN_A_SECOND_RUN: &str = "the game is not deterministic: at tick 20 of a second run with the same input";

#[test]
fn a_hash_sets_order_is_found_where_a_plain_count_passes() {
    check(|game| game.number + 1);
    let in_order = |_: &Leaky| {
        (0..50)
            .collect::<HashSet<u64>>()
            .iter()
            .fold(0, |sum: u64, item| sum.wrapping_mul(31).wrapping_add(*item))
    };
    let message = failure(|| check(in_order));
    assert!(message.starts_with(IN_A_SECOND_RUN) && message.contains("`number`"), "{message}");
}

#[test]
fn a_clock_of_whole_seconds_is_found() {
    let message = failure(|| check(|_| SystemTime::UNIX_EPOCH.elapsed().unwrap().as_secs()));
    assert!(message.starts_with(IN_A_SECOND_RUN), "{message}");
}

#[test]
fn state_that_clones_share_is_found() {
    let message = failure(|| check(|game| game.shared.replace(game.shared.get() + 1)));
    assert!(
        message.starts_with("the game is not deterministic: at tick 20 of a run from a clone"),
        "{message}"
    );
}
