//! Going back to a situation, and trying random input from there.

use std::hash::{BuildHasher, BuildHasherDefault};
use std::time::{Duration, Instant};

use lutin_core::Rng;
use twox_hash::XxHash64;

use super::archive::{Archive, Arrival, Key};
use super::picture::Levels;
use super::player::{End, Fault, Player, catching};
use super::trail::{Change, Trail};
use crate::app::Situation;
use crate::console::say;
use crate::error::Error;
use crate::game::Game;

/// A try ends this many ticks after it last came to something new.
const PATIENCE: u64 = 90;
/// In no situation, as in a scene that plays itself, most tries are as patient as that. One in eight waits this long.
const LONG_PATIENCE: u64 = 1800;
/// For each try, each group changes on average once in one of these numbers of ticks.
const MEAN_HOLDS: [f32; 4] = [6.0, 15.0, 30.0, 60.0];
/// After the goal, it looks for faults for as long again, and at least this many ticks.
const LEAST_AFTER_GOAL: u64 = 200_000;
/// A game that has been in no situation by then is not going to be.
const TICKS_TO_FIRST_SITUATION: u64 = 200_000;
const MOST_FAULTS: usize = 32;
const PROGRESS_EVERY: Duration = Duration::from_secs(3);

/// Beside the archive's own situations, the start is kept under this.
const START: Key = 0;

pub(super) struct Findings<G> {
    /// The quickest way that was found.
    pub goal: Option<Trail>,
    /// The ticks that were played, and the time that had passed, when the goal was first reached.
    pub first_success: Option<(u64, Duration)>,
    /// Each with the quickest way to it.
    pub faults: Vec<(Fault, Trail)>,
    pub levels: Levels<G>,
    pub situations: usize,
    pub ticks: u64,
    pub time: Duration,
}

pub(super) struct Search<'p, 'a, G> {
    player: &'p mut Player<'a, G>,
    archive: Archive<G>,
    findings: Findings<G>,
    rng: Rng,
    /// In ticks.
    budget: u64,
    tries: u64,
    /// Only what is printed depends on the time.
    start: Instant,
}

impl<'p, 'a, G: Game> Search<'p, 'a, G> {
    pub fn new(player: &'p mut Player<'a, G>, seed: u64, budget: u64) -> Self {
        let findings = Findings {
            goal: None,
            first_success: None,
            faults: Vec::new(),
            levels: Levels::new(player.explorer.cell_side),
            situations: 0,
            ticks: 0,
            time: Duration::ZERO,
        };
        // The game's own generator starts from the seed itself.
        Self {
            player,
            archive: Archive::new(),
            findings,
            rng: Rng::new(!seed),
            budget,
            tries: 0,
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
                && self.findings.faults.is_empty()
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
            situations,
            ticks: self.player.ticks_played,
            time: self.start.elapsed(),
            ..self.findings
        })
    }

    fn try_once(&mut self) {
        self.tries += 1;
        let kept = self.archive.choose(self.tries, &mut self.rng);
        self.player.return_to(&kept.bookmark);
        let mut trail = kept.trail.clone();
        let mean_hold = |_| self.rng.pick(&MEAN_HOLDS).copied().unwrap_or(1.0);
        let mean_holds: Vec<f32> = self.player.held.iter().map(mean_hold).collect();
        let waits_long = self.rng.chance(1.0 / 8.0);

        let first_tick = trail.last_tick + 1;
        let mut last_news = trail.last_tick;
        let mut patience = PATIENCE;
        while trail.last_tick - last_news < patience && self.player.ticks_played < self.budget {
            trail.last_tick += 1;
            let is_first = trail.last_tick == first_tick;
            self.change_input(&mut trail, &mean_holds, is_first);
            let stepped = self.player.step(trail.changes_at(trail.last_tick));
            patience = if waits_long && matches!(stepped, Ok(None)) { LONG_PATIENCE } else { PATIENCE };
            match stepped.and_then(|situation| self.arrive(situation, &trail)) {
                Ok(Arrival::New) => last_news = trail.last_tick,
                Ok(Arrival::Better | Arrival::Usual) => {}
                Err(end) => return self.note_end(end, trail),
            }
        }
    }

    /// Adds what changes on the trail's last tick. Much does on the first tick of a try, or it would only go the way
    /// that it came.
    fn change_input(&mut self, trail: &mut Trail, mean_holds: &[f32], is_first: bool) {
        for (group, choices) in self.player.explorer.groups.iter().enumerate() {
            if !self.rng.chance(if is_first { 0.5 } else { 1.0 / mean_holds[group] }) || choices.is_empty() {
                continue;
            }
            let held = self.player.held[group];
            // Any of the others, where the one past the last is none.
            let options = choices.len() + 1;
            let place = (held.unwrap_or(choices.len()) + self.rng.range(1..options)) % options;
            let choice = Some(place).filter(|&place| place < choices.len());
            trail.changes.push(Change { tick: trail.last_tick, group, choice });
        }
    }

    fn arrive(&mut self, situation: Option<Situation>, trail: &Trail) -> Result<Arrival, End> {
        let Some(situation) = situation else { return Ok(Arrival::Usual) };
        let cell = (situation.point / self.player.explorer.cell_side).floor().as_ivec2();
        let key = BuildHasherDefault::<XxHash64>::new().hash_one((&situation.level, cell, situation.facts));
        let arrival = self.archive.visit(key, situation.score, trail.last_tick, self.tries);
        if arrival == Arrival::New {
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
            End::Fault(fault) => match faults.iter().position(|(known, _)| known.is_same(&fault)) {
                Some(place) if trail.last_tick < faults[place].1.last_tick => faults[place] = (fault, trail),
                None if faults.len() < MOST_FAULTS => faults.push((fault, trail)),
                _ => {}
            },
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
            self.findings.faults.len(),
        ));
    }
}
