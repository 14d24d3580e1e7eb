//! Going through the moments that the search came to, for those that have no way out.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use super::archive::Moment;
use super::player::{Key, Player};
use super::search::{Findings, PROGRESS_EVERY};
use super::tidy::{Ending, Tidier};
use super::trail::Trail;
use super::way_out::{Aim, Outcome, WayOut};
use super::wide_areas::WideAreas;
use crate::app::Situation;
use crate::console::say;
use crate::game::Game;

/// A way out is not given up before this many ticks have brought nothing new.
const LEAST_PATIENCE: u64 = 200_000;
/// The ticks that may go to one aim, besides those spent on its dead ends: as many as the search played, or this many.
const LEAST_BUDGET: u64 = 1_000_000;
/// The most ticks that go to tidying the way into one dead end.
const TIDYING_TICKS: u64 = 500_000;
/// A replay ends with this many ticks of no input, so that it shows the floor of a pit and not the step off its rim.
const REST_TICKS: u64 = 60;
const MOST_ON_THE_WAY_TO_THE_GOAL: usize = 8;

pub(super) struct DeadEnd {
    /// One line.
    pub description: String,
    /// Tidied.
    pub trail: Trail,
}

#[derive(Default)]
pub(super) struct DeadEnds {
    pub found: Vec<DeadEnd>,
    /// Whether the budget left some moment with no answer.
    pub is_unfinished: bool,
    /// What it took to look for them.
    pub ticks: u64,
    pub time: Duration,
}

/// One pass through the moments, for one aim.
struct Check<'f, 'a, G> {
    way_out: WayOut<'f, 'a, G>,
    /// Ends the sentence "no way found …".
    wording: String,
    most_dead_ends: usize,
    /// In ticks, as is the budget.
    patience: u64,
    budget: u64,
}

impl DeadEnds {
    /// Any fault that it meets is added to the findings.
    pub fn find<G: Game>(player: &mut Player<G>, findings: &mut Findings<G>, seed: u64) -> Self {
        let (start, played_before) = (Instant::now(), player.ticks_played);
        let explorer = player.explorer;
        let budget = findings.ticks.max(LEAST_BUDGET);
        // The quickest first: they give the shortest replays, and make the mouth of a passage safe before its far end.
        findings.moments.sort_by_key(|moment| moment.trail.last_tick);
        let mut dead_ends = Self::default();

        for (name, is_happening) in &explorer.possibilities {
            let way_out = WayOut::new(Aim::Possibility(is_happening), &mut findings.faults, seed);
            let wording = format!("back to {name:?}");
            let check = Check { way_out, wording, most_dead_ends: 1, patience: LEAST_PATIENCE, budget };
            check.run(player, &findings.moments, &mut dead_ends);
        }
        if let (Some(way), Some((ticks_to_goal, _))) = (&findings.goal, findings.first_success)
            && !explorer.allows_dead_ends
        {
            let wide_areas = WideAreas { moves: &mut findings.moves, moments: &findings.moments };
            let mut way_out = WayOut::new(Aim::Goal(wide_areas), &mut findings.faults, seed);
            player.return_to_start();
            way_out.learn_way(player, way);
            // A way out may be as hard to find as the way through the whole game was.
            let patience = ticks_to_goal.max(LEAST_PATIENCE);
            let wording = "towards the goal".into();
            let check =
                Check { way_out, wording, most_dead_ends: MOST_ON_THE_WAY_TO_THE_GOAL, patience, budget };
            check.run(player, &findings.moments, &mut dead_ends);
        }
        Self { ticks: player.ticks_played - played_before, time: start.elapsed(), ..dead_ends }
    }
}

impl<G: Game> Check<'_, '_, G> {
    fn run(mut self, player: &mut Player<G>, moments: &[Moment<G>], dead_ends: &mut DeadEnds) {
        let most_found = dead_ends.found.len() + self.most_dead_ends;
        let mut deadline = player.ticks_played + self.budget;
        let mut last_progress = Instant::now();
        for (index, moment) in moments.iter().enumerate() {
            player.return_to(&moment.bookmark);
            if player.key().is_none_or(|key| self.way_out.is_settled(key)) {
                continue;
            }
            let played_before = player.ticks_played;
            if played_before > deadline {
                dead_ends.is_unfinished = true;
                return;
            }
            if last_progress.elapsed() > PROGRESS_EVERY {
                last_progress = Instant::now();
                say(format_args!("moment {index} of {}: looking for a way {}", moments.len(), self.wording));
            }

            match self.way_out.find(player, moment, self.patience) {
                Outcome::Found(way) => {
                    player.return_to(&moment.bookmark);
                    self.way_out.learn_way(player, &way);
                }
                Outcome::NotFound(reached) => {
                    let shortest = self.shorten(player, moment, &reached);
                    dead_ends.found.push(self.describe(player, shortest.as_ref().unwrap_or(moment)));
                    self.way_out.learn_failure(reached);
                    deadline += player.ticks_played - played_before;
                }
                Outcome::Unfinished(reached) => {
                    dead_ends.is_unfinished = true;
                    self.way_out.learn_failure(reached);
                }
                Outcome::TooWide(key) => self.way_out.take_as_safe(key),
                Outcome::Moot => {}
            }
            if dead_ends.found.len() == most_found {
                return;
            }
        }
    }

    /// A quicker way into the same dead end. Tidying can afford only a walk from the end of each way that it tries, so
    /// the last of them gets a whole search.
    fn shorten(
        &mut self,
        player: &mut Player<G>,
        stuck: &Moment<G>,
        area: &HashSet<Key>,
    ) -> Option<Moment<G>> {
        let mut seems_stuck = |player: &mut Player<G>, trail: &Trail| {
            rest_in(area, player, trail).is_some_and(|rested| self.way_out.walk(player, &rested).is_none())
        };
        let tidy =
            Tidier::new(player, stuck.trail.clone(), Ending::Such(&mut seems_stuck), TIDYING_TICKS).run();
        player.return_to_start();
        player.play(&tidy, tidy.last_tick).ok()?;
        let rested = rest_in(area, player, &tidy)?;
        matches!(self.way_out.find(player, &rested, self.patience), Outcome::NotFound(_)).then_some(rested)
    }

    fn describe(&self, player: &mut Player<G>, stuck: &Moment<G>) -> DeadEnd {
        player.return_to(&stuck.bookmark);
        let from =
            |Situation { level, point, .. }| format!(", from {} in the level {level:?}", point.round());
        let whereabouts = player.situation().map(from).unwrap_or_default();
        DeadEnd {
            description: format!("no way found {}{whereabouts}", self.wording),
            trail: stuck.trail.clone(),
        }
    }
}

/// Lets go of every button at the end of a trail, where the player is, and waits. `None` if that leaves the area.
fn rest_in<G: Game>(area: &HashSet<Key>, player: &mut Player<G>, trail: &Trail) -> Option<Moment<G>> {
    let mut trail = trail.clone();
    trail.rest(&player.held, REST_TICKS);
    player.play(&trail, trail.last_tick).ok()?;
    area.contains(&player.key()?).then(|| Moment { bookmark: player.bookmark(), trail })
}
