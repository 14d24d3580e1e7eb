//! Going back to a situation, and trying random input from there.

use std::time::{Duration, Instant};

use lutin_core::Rng;

use super::archive::{Archive, Arrival, Moment, START};
use super::faults::Faults;
use super::moves::Moves;
use super::picture::Levels;
use super::player::{End, Key, Player, catching};
use super::random::RandomInput;
use super::sample::Sample;
use super::trail::Trail;
use crate::app::Situation;
use crate::console::say;
use crate::error::Error;
use crate::game::Game;

/// A try ends this many ticks after it last came to something new.
pub(super) const PATIENCE: u64 = 90;
/// In no situation, as in a scene that plays itself, most tries are as patient as that. One in eight waits this long.
const LONG_PATIENCE: u64 = 1800;
/// After the goal, it looks for faults for as long again, and at least this many ticks.
const LEAST_AFTER_GOAL: u64 = 200_000;
/// A game that has been in no situation by then is not going to be.
const TICKS_TO_FIRST_SITUATION: u64 = 200_000;
pub(super) const PROGRESS_EVERY: Duration = Duration::from_secs(3);

pub(super) struct Findings<G> {
    /// The quickest way that was found.
    pub goal: Option<Trail>,
    /// The ticks that were played, and the time that had passed, when the goal was first reached.
    pub first_success: Option<(u64, Duration)>,
    pub faults: Faults,
    /// Some of those that it came to, to look for dead ends among.
    pub moments: Vec<Moment<G>>,
    pub moves: Moves,
    pub levels: Levels<G>,
    pub situations: usize,
    pub ticks: u64,
    pub time: Duration,
}

pub(super) struct Search<'p, 'a, G> {
    player: &'p mut Player<'a, G>,
    archive: Archive<G>,
    sample: Sample<G>,
    findings: Findings<G>,
    rng: Rng,
    /// In ticks.
    budget: u64,
    tries: u64,
    /// The situation that this try was last in.
    last_key: Key,
    /// Only what is printed depends on the time.
    start: Instant,
}

impl<'p, 'a, G: Game> Search<'p, 'a, G> {
    pub fn new(player: &'p mut Player<'a, G>, seed: u64, budget: u64) -> Self {
        let findings = Findings {
            goal: None,
            first_success: None,
            faults: Faults::default(),
            moments: Vec::new(),
            moves: Moves::default(),
            levels: Levels::new(player.explorer.cell_side),
            situations: 0,
            ticks: 0,
            time: Duration::ZERO,
        };
        // The game's own generator starts from the seed itself.
        Self {
            player,
            archive: Archive::new(),
            sample: Sample::new(),
            findings,
            rng: Rng::new(!seed),
            budget,
            tries: 0,
            last_key: START,
            start: Instant::now(),
        }
    }

    pub fn run(mut self) -> Result<Findings<G>, Error> {
        self.archive.visit(START, f64::NEG_INFINITY, 0, 0);
        self.archive.keep(START, self.player.bookmark(), Trail::default());
        let at_start = catching(|| self.player.judge()).map_err(End::Fault).flatten();
        if let Err(end) = at_start.and_then(|situation| self.arrive(situation, &Trail::default())) {
            self.note_end(end, Trail::default());
            self.budget = 0;
        }

        let mut next_progress = PROGRESS_EVERY;
        while self.player.ticks_played < self.budget {
            self.try_once();
            let has_waited = self.player.ticks_played >= TICKS_TO_FIRST_SITUATION.min(self.budget);
            if has_waited
                && self.archive.len() == 1
                && self.findings.goal.is_none()
                && self.findings.faults.all().is_empty()
            {
                return Err(Error::game(
                    "nothing to explore: the game's Explorer has named no situation so far",
                ));
            }
            if self.start.elapsed() > next_progress {
                next_progress += PROGRESS_EVERY;
                self.show_progress();
            }
        }
        let situations = self.archive.len() - 1;
        Ok(Findings {
            moments: self.archive.into_moments().chain(self.sample.moments).collect(),
            situations,
            ticks: self.player.ticks_played,
            time: self.start.elapsed(),
            ..self.findings
        })
    }

    fn try_once(&mut self) {
        self.tries += 1;
        let kept = self.archive.choose(self.tries, &mut self.rng);
        self.player.return_to(&kept.moment.bookmark);
        self.last_key = kept.key;
        let mut trail = kept.moment.trail.clone();
        let mut input = RandomInput::new(&self.player.explorer.groups, &mut self.rng);
        let waits_long = self.rng.chance(1.0 / 8.0);

        let mut last_news = trail.last_tick;
        let mut patience = PATIENCE;
        while trail.last_tick - last_news < patience && self.player.ticks_played < self.budget {
            input.extend(&mut trail, &self.player.held, &mut self.rng);
            let stepped = self.player.step(trail.changes_at(trail.last_tick));
            patience = if waits_long && matches!(stepped, Ok(None)) { LONG_PATIENCE } else { PATIENCE };
            match stepped.and_then(|situation| self.arrive(situation, &trail)) {
                Ok(Arrival::New) => last_news = trail.last_tick,
                Ok(Arrival::Better | Arrival::Usual) => {}
                Err(end) => return self.note_end(end, trail),
            }
        }
        self.sample.offer(|| Moment { bookmark: self.player.bookmark(), trail });
    }

    fn arrive(&mut self, situation: Option<Situation>, trail: &Trail) -> Result<Arrival, End> {
        let Some(situation) = situation else { return Ok(Arrival::Usual) };
        let key = self.player.key_of(&situation);
        if !self.archive.is_full() {
            self.findings.moves.note(self.last_key, key);
        }
        self.last_key = key;
        let arrival = self.archive.visit(key, situation.score, trail.last_tick, self.tries);
        if arrival == Arrival::New {
            let cell = self.player.cell_of(&situation);
            self.findings.levels.note(&situation.level, cell, || self.player.bookmark());
            self.player.draw()?;
        }
        if arrival != Arrival::Usual {
            self.archive.keep(key, self.player.bookmark(), trail.clone());
        }
        Ok(arrival)
    }

    fn note_end(&mut self, end: End, trail: Trail) {
        let Findings { goal, first_success, faults, .. } = &mut self.findings;
        match end {
            End::Goal => {
                let played = self.player.ticks_played;
                first_success.get_or_insert((played, self.start.elapsed()));
                self.budget = self.budget.min(played + played.max(LEAST_AFTER_GOAL));
                if goal.as_ref().is_none_or(|best| trail.last_tick < best.last_tick) {
                    *goal = Some(trail);
                }
            }
            End::Fault(fault) => faults.note(fault, trail),
            End::Quit => {}
        }
    }

    fn show_progress(&self) {
        let goal = if self.findings.goal.is_some() { ", goal reached" } else { "" };
        say(format_args!(
            "tick {} of {}: {} situations in {} levels, {} faults{goal}",
            self.player.ticks_played,
            self.budget,
            self.archive.len() - 1,
            self.findings.levels.len(),
            self.findings.faults.all().len(),
        ));
    }
}
