//! How far a script has got, and one tick of its running.

use serde::{Deserialize, Serialize};

use super::cue::Order;
use super::steps::{Step, Steps};
use super::{Cue, Script, Task};
use crate::base::Tick;

/// Steps that one tick may run.
const MOST_STEPS: u32 = 10_000;

/// A place in a list of steps. A saved one may not fit its steps, so nothing here indexes by it unchecked.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Cursor {
    /// The index of the current step. All else is about that step.
    pub step: usize,
    /// Ticks that it has lasted.
    ticks: u32,
    /// Rounds that it has ended, if it repeats.
    round: u32,
    /// What was chosen, if it is a branch.
    answer: Option<usize>,
    /// A place in each of the lists that it is running.
    inner: Vec<Cursor>,
    /// Its turn in a dialogue, once it has opened one.
    #[serde(skip_serializing_if = "Option::is_none")]
    turn: Option<u64>,
}

impl Cursor {
    /// Its places in this many lists.
    fn places(&mut self, lists: usize) -> &mut [Self] {
        self.inner.resize_with(lists, Self::default);
        &mut self.inner
    }
}

type Perform<'a, A> = dyn FnMut(&A, &mut Cue, &mut Tick) -> Task + 'a;

/// One tick of a script. Its methods return whether what they ran has ended, and take the round of the innermost loop.
pub(super) struct Run<'a, 'input, A> {
    tick: &'a mut Tick<'input>,
    perform: &'a mut Perform<'a, A>,
    pub is_skipping: bool,
    /// In a skip, the ticks that the waits which are under way leap over.
    leap: u32,
    /// In a skip, the fewest ticks that any wait has left after this pass.
    shortest_wait: Option<u32>,
    steps_left: u32,
}

impl<'a, 'input, A> Run<'a, 'input, A> {
    pub fn new(tick: &'a mut Tick<'input>, perform: &'a mut Perform<'a, A>, script: &Script<A>) -> Self {
        let is_skipping = script.is_skipping;
        Self { tick, perform, is_skipping, leap: 0, shortest_wait: None, steps_left: MOST_STEPS }
    }

    /// A skip leaps from the end of one wait to the end of the next, so that parallel lanes keep their order.
    pub fn whole_script(&mut self, steps: &[Step<A>], cursor: &mut Cursor) -> bool {
        while !self.sequence(steps, cursor, 0) {
            match self.shortest_wait.take() {
                Some(ticks) if self.is_skipping => self.leap = ticks,
                _ => return false,
            }
        }
        true
    }

    fn sequence(&mut self, steps: &[Step<A>], cursor: &mut Cursor, round: u32) -> bool {
        while let Some(step) = steps.get(cursor.step) {
            if !self.has_time() {
                return false;
            }
            if !self.step(step, cursor, round) {
                cursor.ticks = cursor.ticks.saturating_add(1);
                return false;
            }
            *cursor = Cursor { step: cursor.step + 1, ..Cursor::default() };
        }
        true
    }

    fn step(&mut self, step: &Step<A>, cursor: &mut Cursor, round: u32) -> bool {
        match step {
            Step::Effect(_) if self.is_skipping && cursor.ticks == 0 => true,
            Step::Do(action) | Step::Effect(action) => {
                let order = if self.is_skipping { Order::Skip } else { Order::Go };
                self.act(action, cursor, round, order) != Task::Busy
            }
            Step::Wait(ticks) => self.wait(*ticks, cursor),
            Step::Together(lanes) => {
                let mut have_all_ended = true;
                for (lane, place) in lanes.iter().zip(cursor.places(lanes.len())) {
                    have_all_ended &= self.sequence(lane, place, round);
                }
                have_all_ended
            }
            Step::Race(lanes) => self.race(lanes, cursor, round),
            Step::Repeat { times, steps } => self.rounds(steps, cursor, Some(*times)),
            Step::Forever(steps) => self.rounds(steps, cursor, None),
            Step::Branch { on, answers } => self.branch(on, answers, cursor, round),
        }
    }

    fn wait(&mut self, ticks: u32, cursor: &mut Cursor) -> bool {
        if self.is_skipping && cursor.ticks > 0 {
            cursor.ticks = cursor.ticks.saturating_add(self.leap);
        }
        if self.is_skipping && cursor.ticks < ticks {
            let left = ticks - cursor.ticks - 1;
            self.shortest_wait = Some(self.shortest_wait.map_or(left, |shortest| shortest.min(left)));
        }
        cursor.ticks >= ticks
    }

    fn act(&mut self, action: &A, cursor: &mut Cursor, round: u32, order: Order) -> Task {
        let mut cue = Cue { ticks: cursor.ticks, round, order, turn: cursor.turn };
        let task = (self.perform)(action, &mut cue, self.tick);
        cursor.turn = cue.turn;
        let has_refused_to_skip = order == Order::Skip && cue.order == Order::Go && task == Task::Busy;
        self.is_skipping &= !has_refused_to_skip;
        task
    }

    fn race(&mut self, lanes: &[Steps<A>], cursor: &mut Cursor, round: u32) -> bool {
        let (mut has_winner, mut have_all_ended) = (false, true);
        for (lane, place) in lanes.iter().zip(cursor.places(lanes.len())) {
            let has_ended = self.sequence(lane, place, round);
            have_all_ended &= has_ended;
            // A skip ends an endless lane too, but that one would never have won.
            has_winner = has_ended && !is_endless(lane);
            if has_winner {
                break;
            }
        }
        let has_one_ended = has_winner || have_all_ended;
        if has_one_ended {
            self.stop_lanes(lanes, cursor, round);
        }
        has_one_ended
    }

    fn stop_lanes(&mut self, lanes: &[Steps<A>], cursor: &mut Cursor, round: u32) {
        for (lane, place) in lanes.iter().zip(&mut cursor.inner) {
            self.stop(lane, place, round);
        }
    }

    /// Tells the actions that are under way that they have lost a race.
    fn stop(&mut self, steps: &[Step<A>], cursor: &mut Cursor, round: u32) {
        let Some(step) = steps.get(cursor.step).filter(|_| cursor.ticks > 0) else { return };
        match (step, cursor.answer) {
            (Step::Wait(_), _) => {}
            (Step::Do(action) | Step::Effect(action), _) | (Step::Branch { on: action, .. }, None) => {
                self.act(action, cursor, round, Order::Stop);
            }
            (Step::Branch { answers, .. }, Some(answer)) => {
                self.stop_lanes(answers.get(answer..).unwrap_or_default(), cursor, round);
            }
            (Step::Together(lanes) | Step::Race(lanes), _) => self.stop_lanes(lanes, cursor, round),
            (Step::Repeat { steps, .. } | Step::Forever(steps), _) => {
                self.stop_lanes(std::slice::from_ref(steps), cursor, cursor.round);
            }
        }
    }

    /// `times` is `None` for ever.
    fn rounds(&mut self, steps: &[Step<A>], cursor: &mut Cursor, times: Option<u32>) -> bool {
        while times.is_none_or(|times| cursor.round < times) {
            let round = cursor.round;
            let began_on_this_tick = cursor.inner.is_empty();
            if !self.has_time() || !self.sequence(steps, &mut cursor.places(1)[0], round) {
                return false;
            }
            cursor.round = round.saturating_add(1);
            cursor.inner.clear();
            if times.is_none() && self.is_skipping {
                return true;
            }
            if times.is_none() && began_on_this_tick {
                self.tick.warn("a round of a script's `forever` took no time; add a `wait` to it");
                return false;
            }
        }
        true
    }

    fn branch(&mut self, question: &A, answers: &[Steps<A>], cursor: &mut Cursor, round: u32) -> bool {
        let answer = match cursor.answer {
            Some(answer) => answer,
            None => match self.act(question, cursor, round, Order::Go) {
                Task::Chose(answer) => *cursor.answer.insert(answer),
                Task::Done => return true,
                Task::Busy => {
                    self.is_skipping = false;
                    return false;
                }
            },
        };
        let Some(steps) = answers.get(answer) else {
            let count = answers.len();
            self.tick.warn(format!(
                "a script's `branch` has {count} answers, but {answer} was chosen, counted from 0"
            ));
            return true;
        };
        self.sequence(steps, &mut cursor.places(1)[0], round)
    }

    /// Counts a step, unless the tick has had all that it may.
    fn has_time(&mut self) -> bool {
        if self.steps_left == 0 {
            self.tick.warn(format!("a script ran {MOST_STEPS} steps in one tick; add a `wait` to its loop"));
            return false;
        }
        self.steps_left -= 1;
        true
    }
}

fn is_endless<A>(steps: &[Step<A>]) -> bool {
    steps.iter().any(|step| match step {
        Step::Forever(_) => true,
        Step::Together(lanes) => lanes.iter().any(|lane| is_endless(lane)),
        Step::Repeat { times, steps } => *times > 0 && is_endless(steps),
        _ => false,
    })
}
