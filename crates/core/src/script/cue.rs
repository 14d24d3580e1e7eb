//! What an action of a script is told, and what it answers.

use std::cell::LazyCell;

use serde::{Deserialize, Serialize};

use crate::base::{Body, Tick, Vec2};
use crate::ui::{Dialogue, Reply, Speech};

/// What the game says of an action that a [`Script`](super::Script) has handed it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Task {
    /// It goes on, so the script hands it over again on the next tick.
    Busy,
    /// It has ended.
    Done,
    /// It has ended, and a [`branch`](super::Script::branch) is to take this answer, counted from 0.
    Chose(usize),
}

impl Task {
    /// Done if the condition holds, and busy until then.
    pub fn until(is_done: bool) -> Self {
        if is_done { Self::Done } else { Self::Busy }
    }
}

/// Where an action stands in its script. Its methods are the usual actions, and each of them can be skipped.
#[derive(Debug)]
pub struct Cue {
    pub(super) ticks: u32,
    pub(super) round: u32,
    pub(super) order: Order,
    /// The turn that this action has in a dialogue, once it has opened one.
    pub(super) turn: Option<u64>,
}

/// What the script wants of an action.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Order {
    Go,
    Skip,
    Stop,
}

impl Cue {
    /// Whether this is the action's first tick.
    pub fn is_first(&self) -> bool {
        self.ticks == 0
    }

    /// Ticks since the action began.
    pub fn ticks(&self) -> u32 {
        self.ticks
    }

    /// Which round of the innermost `repeat` or `forever` this is, from 0: for the angle of a spiral's next shot.
    pub fn round(&self) -> u32 {
        self.round
    }

    /// Whether the script is being skipped. The action should then go to its end state, and be done.
    pub fn is_skipping(&self) -> bool {
        self.order == Order::Skip
    }

    /// Whether the action has lost a [`race`](super::Script::race). This is its last call, in which to tidy up.
    pub fn is_stopping(&self) -> bool {
        self.order == Order::Stop
    }

    /// Lasts some ticks, and calls `change` on each with the part that is done, which ends at 1: for a fade or a pan.
    pub fn over(&self, ticks: u32, change: impl FnOnce(f32)) -> Task {
        if self.is_stopping() {
            return Task::Done;
        }
        if self.is_skipping() || self.ticks >= ticks {
            change(1.0);
            return Task::Done;
        }
        change((self.ticks + 1) as f32 / ticks as f32);
        Task::Busy
    }

    /// Moves a body straight to have its middle on a point, through anything, at `speed` pixels a tick. It sets the
    /// body's velocity too, so that the game can choose a clip by it. Do not also move the body by that velocity.
    pub fn walk(&self, body: &mut Body, to: Vec2, speed: f32, tick: &mut Tick) -> Task {
        let from = body.position.get();
        let goal = to - body.size * 0.5;
        let next = from.move_towards(goal, speed);
        let can_arrive = speed > 0.0 && next.is_finite() && (next != from || from == goal);
        if !can_arrive {
            tick.warn(format!(
                "a script's walk needs a real point and a speed above 0, not {to} and {speed}"
            ));
        }
        if self.is_skipping() || !can_arrive {
            body.position.teleport(goal);
        }
        // It ends on the tick after it arrives, or a second walk would move the body twice in one tick.
        if self.order != Order::Go || !can_arrive || from == goal {
            body.velocity = Vec2::ZERO;
            return Task::Done;
        }
        body.velocity = next - from;
        body.position.move_to(next, tick);
        Task::Busy
    }

    /// Has a dialogue say a speech, and ends when that is dismissed, with the choice if it had any. It updates the dialogue,
    /// so the game need not. If the box is in use, it waits its turn. A speech with choices ends a skip.
    pub fn say<S: Into<Speech>>(
        &mut self,
        dialogue: &mut Dialogue,
        tick: &mut Tick,
        speech: impl FnOnce() -> S,
    ) -> Task {
        let speech = LazyCell::new(|| speech().into());
        if self.is_skipping() && Speech::is_question(&speech) {
            self.order = Order::Go;
        }
        let is_showing = |dialogue: &Dialogue| self.turn.is_some_and(|turn| dialogue.is_turn_of(turn));
        if self.order == Order::Go {
            dialogue.update_once(tick);
        } else if is_showing(dialogue) {
            dialogue.close();
        }
        match self.turn.and_then(|turn| dialogue.take_reply(turn)) {
            Some(Reply::Chose(answer)) => Task::Chose(answer),
            Some(Reply::Closed) => Task::Done,
            None if self.order != Order::Go => Task::Done,
            None => {
                // After a load, it may have a turn that this box knows nothing of.
                if !dialogue.is_open() {
                    self.turn = Some(dialogue.begin_turn(Speech::clone(&speech), tick));
                }
                Task::Busy
            }
        }
    }
}
