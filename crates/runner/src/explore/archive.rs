//! The situations that the search has come to, and which to go back to.

use std::collections::HashMap;

use lutin_core::Rng;

use super::player::{Bookmark, Key};
use super::trail::Trail;

/// The most situations that are kept with a clone of the game. Beyond that, the most visited lose theirs.
const MOST_KEPT: usize = 8000;
/// The most that are known at all, at about 50 bytes each.
const MOST_KNOWN: usize = 500_000;
/// How many are drawn from one reckoning of the odds.
const DRAWS_PER_RECKONING: usize = 32;
/// After so many tries from one moment, a slower way there may take its place: the quickest may be a doomed one, or
/// out of step with something that moves.
const TRIES_BEFORE_CHANGE: u32 = 12;

/// Beside the situations, the moment that a search begins at is kept under this.
pub(super) const START: Key = 0;

/// A moment, and the way there from tick 0.
pub(super) struct Moment<G> {
    pub bookmark: Bookmark<G>,
    pub trail: Trail,
}

pub(super) struct Archive<G> {
    /// Nothing depends on its order, which is not the same on every run.
    known: HashMap<Key, Known>,
    kept: Vec<Kept<G>>,
    /// The indexes in `kept` that were drawn and not yet handed out.
    drawn: Vec<usize>,
}

struct Known {
    /// How many tries came to it or started there.
    visits: u32,
    /// The number of the last of them.
    last_try: u64,
    score: f64,
    /// Its index in `kept`.
    index: Option<usize>,
}

pub(super) struct Kept<G> {
    pub key: Key,
    pub moment: Moment<G>,
    pub score: f64,
    tries: u32,
}

/// What coming to a situation means.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Arrival {
    New,
    Better,
    Usual,
}

impl Known {
    /// Squared, or hundreds of well-known situations would together outweigh the few at the frontier.
    fn weight(&self) -> f32 {
        let visits = self.visits as f32 + 1.0;
        1.0 / (visits * visits)
    }
}

impl<G> Archive<G> {
    pub fn new() -> Self {
        Self { known: HashMap::new(), kept: Vec::new(), drawn: Vec::new() }
    }

    pub fn len(&self) -> usize {
        self.known.len()
    }

    pub fn is_full(&self) -> bool {
        self.len() >= MOST_KNOWN
    }

    /// In no order.
    pub fn keys(&self) -> impl Iterator<Item = Key> {
        self.known.keys().copied()
    }

    pub fn contains(&self, key: Key) -> bool {
        self.known.contains_key(&key)
    }

    pub fn into_moments(self) -> impl Iterator<Item = Moment<G>> {
        self.kept.into_iter().map(|kept| kept.moment)
    }

    /// Counts a visit. Unless it is `Usual`, the caller has to [`keep`](Self::keep) the moment.
    pub fn visit(&mut self, key: Key, score: f64, tick: u64, try_number: u64) -> Arrival {
        let is_full = self.is_full();
        let Some(known) = self.known.get_mut(&key) else {
            if is_full {
                return Arrival::Usual;
            }
            self.known.insert(key, Known { visits: 1, last_try: try_number, score, index: None });
            return Arrival::New;
        };
        let is_first_of_try = std::mem::replace(&mut known.last_try, try_number) != try_number;
        known.visits = known.visits.saturating_add(u32::from(is_first_of_try));
        if score > known.score {
            known.score = score;
            // All that lies around it is worth trying again.
            known.visits = known.visits.div_ceil(2);
            return Arrival::Better;
        }
        let is_outdone = |kept: &Kept<G>| {
            tick < kept.moment.trail.last_tick || (is_first_of_try && kept.tries >= TRIES_BEFORE_CHANGE)
        };
        let is_better =
            score == known.score && known.index.is_some_and(|index| is_outdone(&self.kept[index]));
        if is_better { Arrival::Better } else { Arrival::Usual }
    }

    pub fn keep(&mut self, key: Key, bookmark: Bookmark<G>, trail: Trail) {
        let kept = Kept { key, moment: Moment { bookmark, trail }, score: self.known[&key].score, tries: 0 };
        if let Some(index) = self.known[&key].index {
            self.kept[index] = kept;
            return;
        }
        if self.kept.len() == MOST_KEPT {
            self.drop_most_visited();
        }
        self.kept.push(kept);
        self.set_index(key, Some(self.kept.len() - 1));
    }

    /// A moment to try from. The archive must keep at least one.
    pub fn choose(&mut self, try_number: u64, rng: &mut Rng) -> &Kept<G> {
        if self.drawn.is_empty() {
            self.draw(rng);
        }
        let kept = &mut self.kept[self.drawn.pop().unwrap_or(0)];
        kept.tries += 1;
        if let Some(known) = self.known.get_mut(&kept.key) {
            known.visits = known.visits.saturating_add(1);
            known.last_try = try_number;
        }
        kept
    }

    /// Half are drawn from all situations, and half from the quarter with the best scores. The less one has been
    /// visited, the likelier it is.
    fn draw(&mut self, rng: &mut Rng) {
        let all: Vec<&Known> = self.kept.iter().map(|kept| &self.known[&kept.key]).collect();
        let mut scores: Vec<f64> = all.iter().map(|known| known.score).collect();
        let good_score = *scores.select_nth_unstable_by(all.len() * 3 / 4, f64::total_cmp).1;
        for least_score in [f64::NEG_INFINITY, good_score] {
            let mut total = 0.0;
            let add = |known: &&Known| {
                total += if known.score < least_score { 0.0 } else { known.weight() };
                total
            };
            let running_totals: Vec<f32> = all.iter().map(add).collect();
            for _ in 0..DRAWS_PER_RECKONING / 2 {
                let drawn = rng.range(0.0..total);
                self.drawn.push(running_totals.partition_point(|&sum| sum <= drawn).min(all.len() - 1));
            }
        }
    }

    /// Makes room for a tenth more.
    fn drop_most_visited(&mut self) {
        self.drawn.clear();
        self.kept.sort_by_cached_key(|kept| self.known[&kept.key].visits);
        for index in 0..self.kept.len() {
            self.set_index(self.kept[index].key, Some(index).filter(|&index| index < MOST_KEPT * 9 / 10));
        }
        self.kept.truncate(MOST_KEPT * 9 / 10);
    }

    fn set_index(&mut self, key: Key, index: Option<usize>) {
        if let Some(known) = self.known.get_mut(&key) {
            known.index = index;
        }
    }
}
