//! Taking out of a trail the time and the input that it does not need.

use super::player::{Bookmark, End, Fault, Player};
use super::trail::Trail;
use crate::game::Game;

/// The lengths of the cuts that are tried, in ticks.
const CUTS: [u64; 4] = [256, 64, 16, 4];
/// In ticks.
const LONGEST_DETOUR: u64 = 32;

/// What a trail has to end in.
pub(super) enum Ending<'p, 'a, G> {
    Goal,
    Fault(&'p Fault),
    /// A moment that passes this test, which is given the player at the trail's end and may play on.
    Such(&'p mut dyn FnMut(&mut Player<'a, G>, &Trail) -> bool),
}

pub(super) struct Tidier<'p, 'a, G> {
    player: &'p mut Player<'a, G>,
    trail: Trail,
    ending: Ending<'p, 'a, G>,
    /// It stops once the player has played this many ticks.
    deadline: u64,
    /// A moment on the trail, before the tick that is being worked on.
    bookmark: Bookmark<G>,
}

impl<'p, 'a, G: Game> Tidier<'p, 'a, G> {
    /// `budget` is in ticks.
    pub fn new(player: &'p mut Player<'a, G>, trail: Trail, ending: Ending<'p, 'a, G>, budget: u64) -> Self {
        player.return_to_start();
        Self { bookmark: player.bookmark(), deadline: player.ticks_played + budget, player, trail, ending }
    }

    /// Whole spans go first, since every later attempt is then shorter.
    pub fn run(mut self) -> Trail {
        loop {
            let size_before = (self.trail.last_tick, self.trail.changes.len());
            for (round, length) in CUTS.into_iter().enumerate() {
                self.cut_spans(length);
                if round % 2 == 1 {
                    self.drop_changes();
                }
            }
            if size_before == (self.trail.last_tick, self.trail.changes.len()) && !self.cut_a_detour() {
                return self.trail;
            }
        }
    }

    fn cut_spans(&mut self, length: u64) {
        let mut first = 1;
        while first + length <= self.trail.last_tick && self.has_time() {
            if !self.attempt(self.trail.without_ticks(first, length), first) {
                first += length;
            }
        }
    }

    /// A step back and forth before a hard jump goes only if it is cut to the tick. Returns whether one went.
    fn cut_a_detour(&mut self) -> bool {
        let turns: Vec<u64> = self.trail.changes.iter().map(|change| change.tick).collect();
        turns.into_iter().any(|first| {
            let longest = LONGEST_DETOUR.min(self.trail.last_tick - first);
            let mut lengths = (1..=longest).rev();
            lengths
                .any(|length| self.has_time() && self.attempt(self.trail.without_ticks(first, length), first))
        })
    }

    /// Tries each press as none at all, and each change as never made.
    fn drop_changes(&mut self) {
        let mut index = 0;
        while let Some(&change) = self.trail.changes.get(index).filter(|_| self.has_time()) {
            let mut unpressed = self.trail.clone();
            unpressed.changes[index].choice = None;
            let mut unmade = self.trail.clone();
            unmade.changes.remove(index);
            let is_dropped = (change.choice.is_some()
                && self.attempt(unpressed.without_idle_changes(), change.tick))
                || self.attempt(unmade.without_idle_changes(), change.tick);
            index += usize::from(!is_dropped);
        }
    }

    fn has_time(&self) -> bool {
        self.player.ticks_played < self.deadline
    }

    /// Takes a trail that is the same before the tick `first` in place of its own, if it ends as wanted.
    fn attempt(&mut self, mut trail: Trail, first: u64) -> bool {
        if self.bookmark.snapshot.tick() < first {
            self.player.return_to(&self.bookmark);
        } else {
            self.player.return_to_start();
        }
        let mut end = self.player.play(&trail, first - 1).err();
        if end.is_none() {
            self.bookmark = self.player.bookmark();
            end = self.player.play(&trail, trail.last_tick).and_then(|()| self.player.draw()).err();
        }
        trail.end_at(self.player.tick());
        let is_wanted = match (end, &mut self.ending) {
            (Some(End::Goal), Ending::Goal) => true,
            (Some(End::Fault(met)), Ending::Fault(wanted)) => met.is_same(wanted),
            (None, Ending::Such(passes)) => passes(self.player, &trail),
            _ => false,
        };
        if is_wanted {
            self.trail = trail;
        }
        is_wanted
    }
}
