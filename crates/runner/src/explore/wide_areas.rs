//! Telling a dead end from a wide area that counts as one situation.
//!
//! A game may count several rooms as one situation, and a search that begins deep in them has nothing to lead it out.
//! From their edge, though, that same situation leads on to others, which the search never came to.

use std::collections::BTreeSet;

use lutin_core::Rng;

use super::archive::{Archive, Moment};
use super::moves::Moves;
use super::player::{Key, Player};
use super::random::RandomInput;
use super::trail::Trail;
use crate::game::Game;

/// How many tries step in from the edge, and for how many ticks each.
const TRIES: usize = 400;
const TICKS_PER_TRY: u64 = 150;

/// What the main search knows.
pub(super) struct WideAreas<'a, G> {
    pub moves: &'a mut Moves,
    pub moments: &'a [Moment<G>],
}

impl<G: Game> WideAreas<'_, G> {
    /// One of the situations that a search stayed in which leads to more than it has `reached`.
    pub fn find(
        &mut self,
        player: &mut Player<G>,
        stays: &BTreeSet<Key>,
        reached: &Archive<G>,
        rng: &mut Rng,
    ) -> Option<Key> {
        let leads_in =
            |key: Key| !reached.contains(key) && self.moves.after(key).any(|next| stays.contains(&next));
        let is_at_edge = |moment: &&Moment<G>| {
            player.return_to(&moment.bookmark);
            player.key().is_some_and(leads_in)
        };
        let edge: Vec<&Moment<G>> = self.moments.iter().filter(is_at_edge).collect();
        for moment in edge.into_iter().cycle().take(TRIES) {
            self.note_moves_from(player, moment, rng);
        }
        stays.iter().copied().find(|&key| self.moves.after(key).any(|next| !reached.contains(next)))
    }

    fn note_moves_from(&mut self, player: &mut Player<G>, moment: &Moment<G>, rng: &mut Rng) {
        player.return_to(&moment.bookmark);
        let mut input = RandomInput::new(&player.explorer.groups, rng);
        let mut trail = Trail::default();
        let mut last_key = None;
        while trail.last_tick < TICKS_PER_TRY {
            input.extend(&mut trail, &player.held, rng);
            let Ok(Some(situation)) = player.step(trail.changes_at(trail.last_tick)) else { return };
            let key = player.key_of(&situation);
            self.moves.note(last_key.replace(key).unwrap_or(key), key);
        }
    }
}
