//! Cutscenes and attack patterns that read from top to bottom.
//!
//! A [`Script`] is a list of steps and a cursor. Its actions are values of a type of your own, usually an enum. On each
//! tick the script hands the game the actions that are due, and the game says whether each is done.
//!
//! ```
//! # use lutin_core::{*, script::*};
//! #[derive(Clone)]
//! enum Act { Walk(Vec2), Fire }
//!
//! let volley = Script::of(Act::Fire).wait(10);
//! let mut attack = Script::of(Act::Walk(vec2(40.0, 0.0))).wait(30).repeat(3, volley);
//!
//! let (mut boss, mut shots) = (Body::default(), 0);
//! # let input = Input::default();
//! # for number in 1..=100 {
//! # let tick = &mut Tick::new(number, 60, &input);
//! // Each tick:
//! attack.advance(tick, |act, cue, tick| match act {
//!     Act::Walk(to) => cue.walk(&mut boss, *to, 2.0, tick),
//!     Act::Fire => {
//!         shots += 1;
//!         Task::Done
//!     }
//! });
//! # }
//! assert!(attack.is_finished() && shots == 3);
//! ```

mod cue;
mod cursor;
mod steps;

use serde::{Deserialize, Serialize};

pub use self::cue::{Cue, Task};
use self::cursor::{Cursor, Run};
use self::steps::{Step, Steps};
use crate::base::Tick;

/// Steps that run one after another, and how far they have got: see [the module](self).
///
/// Clones share the steps, so many enemies can each run their own copy of a pattern. It can be saved in the middle, and
/// read from a data file, with `serde`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Script<A> {
    steps: Steps<A>,
    #[serde(default)]
    cursor: Cursor,
    #[serde(default)]
    is_skipping: bool,
}

impl<A> Default for Script<A> {
    fn default() -> Self {
        Self { steps: Steps::default(), cursor: Cursor::default(), is_skipping: false }
    }
}

impl<A: Clone> Script<A> {
    /// A script with no steps.
    pub fn new() -> Self {
        Self::default()
    }

    /// A script that begins with this action.
    pub fn of(action: A) -> Self {
        Self::new().then(action)
    }

    /// Does an action, on every tick until the game says that it is done.
    #[must_use]
    pub fn then(self, action: A) -> Self {
        self.with(Step::Do(action))
    }

    /// Does an action that a [`skip`](Self::skip) leaves out, such as a shake or a sound.
    #[must_use]
    pub fn effect(self, action: A) -> Self {
        self.with(Step::Effect(action))
    }

    /// Goes on this many ticks later.
    #[must_use]
    pub fn wait(self, ticks: u32) -> Self {
        self.with(Step::Wait(ticks))
    }

    /// Runs several scripts at once, and goes on when all have ended.
    #[must_use]
    pub fn together(self, scripts: impl IntoIterator<Item = Self>) -> Self {
        self.with(Step::Together(steps_of(scripts)))
    }

    /// Runs several scripts at once, and goes on when one has ended. The actions of the others are handed over
    /// once more, with [`Cue::is_stopping`], and stop where they are.
    #[must_use]
    pub fn race(self, scripts: impl IntoIterator<Item = Self>) -> Self {
        self.with(Step::Race(steps_of(scripts)))
    }

    /// Runs a script this many times. [`Cue::round`] counts them.
    #[must_use]
    pub fn repeat(self, times: u32, script: Self) -> Self {
        self.with(Step::Repeat { times, steps: script.steps })
    }

    /// Runs a script again and again. If a round takes no time, it warns and waits a tick. A skip ends it after the round.
    #[must_use]
    pub fn forever(self, script: Self) -> Self {
        self.with(Step::Forever(script.steps))
    }

    /// Does an action that ends in [`Task::Chose`], and runs the script of that number. After [`Task::Done`] it runs none.
    /// The action may ask the player, look at the game, or roll a die.
    #[must_use]
    pub fn branch(self, question: A, answers: impl IntoIterator<Item = Self>) -> Self {
        self.with(Step::Branch { on: question, answers: steps_of(answers) })
    }

    fn with(mut self, step: Step<A>) -> Self {
        self.steps.push(step);
        self
    }
}

impl<A> Script<A> {
    /// Lets one tick pass. It calls `perform` for each action that is due, and goes straight on after those that are
    /// done. After 10,000 steps in one tick it warns, and leaves the rest for the next.
    pub fn advance(&mut self, tick: &mut Tick, mut perform: impl FnMut(&A, &mut Cue, &mut Tick) -> Task) {
        let mut run = Run::new(tick, &mut perform, self);
        let has_ended = run.whole_script(&self.steps, &mut self.cursor);
        self.is_skipping = run.is_skipping && !has_ended;
    }

    /// Has the next [`advance`](Self::advance) run to the end, so that the game is left as if it had been watched. Effects
    /// are left out, and each other action is told to finish at once by [`Cue::is_skipping`]. Waits pass in no time, but still
    /// decide the order of parallel scripts, and who wins a race. A question that waits for its answer ends the skip.
    pub fn skip(&mut self) {
        self.is_skipping = !self.is_finished();
    }

    /// Whether its last step has ended.
    pub fn is_finished(&self) -> bool {
        self.cursor.step >= self.steps.len()
    }

    /// Goes back to the first step.
    pub fn restart(&mut self) {
        self.cursor = Cursor::default();
        self.is_skipping = false;
    }
}

fn steps_of<A>(scripts: impl IntoIterator<Item = Script<A>>) -> Vec<Steps<A>> {
    scripts.into_iter().map(|script| script.steps).collect()
}
