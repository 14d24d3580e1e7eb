//! Looking for a way out of one moment.
//!
//! A random walk finds most. Where it does not, a search like the main one begins at that moment, and goes on until it
//! has long come to nothing new.

use std::collections::{BTreeSet, HashSet};

use lutin_core::Rng;

use super::archive::{Archive, Arrival, Moment, START};
use super::faults::Faults;
use super::player::{End, Key, Player};
use super::random::RandomInput;
use super::search::PATIENCE;
use super::trail::Trail;
use super::wide_areas::WideAreas;
use crate::app::Question;
use crate::game::Game;

/// A way out stays in safe situations for this many ticks on end. A touch is not enough, since a jump that falls just
/// short of a pit's rim comes into the same cells as a jump across the pit.
const SAFE_TICKS: u32 = 60;
/// After this many ticks in no situation the game is taken to be lost. That is no dead end: the explorer may only lack
/// the button that starts it again.
const LOST_TICKS: u32 = 600;
/// How long a walk is, and how long it holds a button on average, in ticks.
const WALK_TICKS: u64 = 1200;
const WALK_HOLD: f32 = 15.0;
/// If the game ends on each of so many walks, the hero is not stuck in it.
const MOST_WALKS: usize = 4;
/// One try in so many first stands still, for up to this many ticks, since a way out may have to be waited for.
const TRIES_PER_WAIT: u64 = 32;
const LONGEST_WAIT: u64 = 4000;
/// A search that still comes to new situations is left unfinished after this many times its patience.
const MOST_PATIENCES: u64 = 3;

/// After this many ticks with no news, a search has come to all that is next to where it can stay.
const SURVEY_TICKS: u64 = 50_000;
/// A try that spends this many ticks on end in one situation has stayed there, and is not flying through.
const STAY_TICKS: u64 = 60;

/// What a way out leads to.
pub(super) enum Aim<'a, G> {
    /// The goal, or situations that are safe.
    Goal(WideAreas<'a, G>),
    /// What the game says is always possible.
    Possibility(&'a Question<G, bool>),
}

pub(super) enum Outcome {
    Found(Trail),
    /// With the situations that it came to and that are not safe.
    NotFound(HashSet<Key>),
    /// It too has the situations that it came to and that are not safe.
    Unfinished(HashSet<Key>),
    /// It is lost in this situation, which stands for more than one place.
    TooWide(Key),
    /// The game ends from there, or it leads to where a search has failed already.
    Moot,
}

/// What one tick comes to.
enum Step {
    GoesOn(Option<Key>),
    Escapes,
    Ends,
    MeetsFailedSearch,
}

/// The ticks on end that a try has spent in safe situations, and in none.
#[derive(Default)]
struct Streaks {
    safe: u32,
    unseen: u32,
}

pub(super) struct WayOut<'f, 'a, G> {
    aim: Aim<'a, G>,
    /// The situations from which a way towards the goal has been played. Nothing depends on the order of this set or
    /// the next.
    safe: HashSet<Key>,
    /// Those that a search came to which found no way towards the goal.
    failed: HashSet<Key>,
    faults: &'f mut Faults,
    rng: Rng,
}

impl<'f, 'a, G: Game> WayOut<'f, 'a, G> {
    pub fn new(aim: Aim<'a, G>, faults: &'f mut Faults, seed: u64) -> Self {
        Self { aim, safe: HashSet::new(), failed: HashSet::new(), faults, rng: Rng::new(seed) }
    }

    /// Whether another moment in the same situation has answered for it.
    pub fn is_settled(&self, key: Key) -> bool {
        self.safe.contains(&key) || self.failed.contains(&key)
    }

    /// Plays a way out from where the player is, and takes all of it as safe. A situation does not show what is still
    /// possible in it, so this and the next teach nothing but for the goal.
    pub fn learn_way(&mut self, player: &mut Player<G>, way: &Trail) {
        while matches!(self.aim, Aim::Goal(_)) && player.tick() < way.last_tick {
            self.safe.extend(player.key());
            if player.step(way.changes_at(player.tick() + 1)).is_err() {
                return;
            }
        }
    }

    pub fn learn_failure(&mut self, reached: HashSet<Key>) {
        if matches!(self.aim, Aim::Goal(_)) {
            self.failed.extend(reached);
        }
    }

    pub fn take_as_safe(&mut self, key: Key) {
        self.safe.insert(key);
    }

    /// It gives up `patience` ticks after it last came to a new situation.
    pub fn find(&mut self, player: &mut Player<G>, from: &Moment<G>, patience: u64) -> Outcome {
        self.walk(player, from).unwrap_or_else(|| self.search(player, from, patience))
    }

    /// `None` if the game goes on for a whole walk, with no way out.
    pub fn walk(&mut self, player: &mut Player<G>, from: &Moment<G>) -> Option<Outcome> {
        'walks: for _ in 0..MOST_WALKS {
            player.return_to(&from.bookmark);
            let mut trail = from.trail.clone();
            let mut input = RandomInput::with_mean_hold(&player.explorer.groups, WALK_HOLD);
            let mut streaks = Streaks::default();
            for _ in 0..WALK_TICKS {
                match self.step(player, &mut trail, &mut input, &mut streaks) {
                    Step::GoesOn(_) => {}
                    Step::Escapes => return Some(Outcome::Found(trail)),
                    Step::Ends => continue 'walks,
                    Step::MeetsFailedSearch => break 'walks,
                }
            }
            return None;
        }
        Some(Outcome::Moot)
    }

    /// A moment's score is its streak of safe ticks, so a try that goes on from it can finish that.
    fn search(&mut self, player: &mut Player<G>, from: &Moment<G>, patience: u64) -> Outcome {
        let mut archive = Archive::new();
        archive.visit(START, 0.0, 0, 0);
        player.return_to(&from.bookmark);
        archive.keep(START, player.bookmark(), from.trail.clone());

        let deadline = player.ticks_played + MOST_PATIENCES * patience;
        let mut played_at_news = player.ticks_played;
        let mut tries = 0;
        let mut stays = BTreeSet::new();
        let mut is_surveyed = false;
        while player.ticks_played - played_at_news < patience {
            if player.ticks_played > deadline || archive.is_full() {
                return Outcome::Unfinished(self.unsafe_situations(&archive));
            }
            if !is_surveyed && player.ticks_played - played_at_news >= SURVEY_TICKS {
                is_surveyed = true;
                if let Aim::Goal(wide_areas) = &mut self.aim
                    && let Some(key) = wide_areas.find(player, &stays, &archive, &mut self.rng)
                {
                    return Outcome::TooWide(key);
                }
            }
            tries += 1;
            let known_before = archive.len();
            if let Some(outcome) = self.try_once(player, &mut archive, &mut stays, tries) {
                return outcome;
            }
            if archive.len() > known_before {
                played_at_news = player.ticks_played;
            }
        }
        Outcome::NotFound(self.unsafe_situations(&archive))
    }

    /// Adds the situations that it stays in, and that are not safe, to `stays`.
    fn try_once(
        &mut self,
        player: &mut Player<G>,
        archive: &mut Archive<G>,
        stays: &mut BTreeSet<Key>,
        number: u64,
    ) -> Option<Outcome> {
        let kept = archive.choose(number, &mut self.rng);
        player.return_to(&kept.moment.bookmark);
        let mut trail = kept.moment.trail.clone();
        let (mut last_key, mut entered_at) = (kept.key, trail.last_tick);
        let mut streaks = Streaks { safe: kept.score as u32, unseen: 0 };
        let wait = if number.is_multiple_of(TRIES_PER_WAIT) { self.rng.range(0..LONGEST_WAIT) } else { 0 };
        let mut input = RandomInput::new(&player.explorer.groups, &mut self.rng).after_waiting(wait);

        let mut last_news = trail.last_tick + wait;
        while trail.last_tick < last_news + PATIENCE || streaks.unseen > 0 {
            let key = match self.step(player, &mut trail, &mut input, &mut streaks) {
                Step::GoesOn(Some(key)) => key,
                Step::GoesOn(None) => continue,
                Step::Escapes => return Some(Outcome::Found(trail)),
                Step::Ends => break,
                Step::MeetsFailedSearch => return Some(Outcome::Moot),
            };
            if key != last_key {
                (last_key, entered_at) = (key, trail.last_tick);
            } else if trail.last_tick - entered_at == STAY_TICKS && !self.safe.contains(&key) {
                stays.insert(key);
            }
            let arrival = archive.visit(key, streaks.safe.into(), trail.last_tick, number);
            if arrival == Arrival::New {
                last_news = last_news.max(trail.last_tick);
            }
            if arrival != Arrival::Usual {
                archive.keep(key, player.bookmark(), trail.clone());
            }
        }
        None
    }

    fn step(
        &mut self,
        player: &mut Player<G>,
        trail: &mut Trail,
        input: &mut RandomInput,
        streaks: &mut Streaks,
    ) -> Step {
        input.extend(trail, &player.held, &mut self.rng);
        let stepped = player.step(trail.changes_at(trail.last_tick));
        let is_at_aim = match (&self.aim, &stepped) {
            (_, Err(End::Fault(_))) => Ok(false),
            (Aim::Goal(_), _) => Ok(matches!(stepped, Err(End::Goal))),
            (Aim::Possibility(is_happening), _) => player.ask(is_happening),
        };
        match (is_at_aim, stepped) {
            (Ok(true), _) => Step::Escapes,
            (Err(fault), _) | (_, Err(End::Fault(fault))) => {
                self.faults.note(fault, trail.clone());
                Step::Ends
            }
            (_, Err(End::Goal | End::Quit)) => Step::Ends,
            (_, Ok(situation)) => self.arrive(situation.map(|situation| player.key_of(&situation)), streaks),
        }
    }

    fn arrive(&self, key: Option<Key>, streaks: &mut Streaks) -> Step {
        *streaks = match key {
            Some(key) if self.safe.contains(&key) => Streaks { safe: streaks.safe + 1, unseen: 0 },
            Some(key) if self.failed.contains(&key) => return Step::MeetsFailedSearch,
            Some(_) => Streaks::default(),
            None => Streaks { unseen: streaks.unseen + 1, ..*streaks },
        };
        let is_out = streaks.safe >= SAFE_TICKS || streaks.unseen >= LOST_TICKS;
        if is_out { Step::Escapes } else { Step::GoesOn(key) }
    }

    fn unsafe_situations(&self, archive: &Archive<G>) -> HashSet<Key> {
        archive.keys().filter(|key| *key != START && !self.safe.contains(key)).collect()
    }
}
