//! Stepping a game that may panic, and seeing how each tick ends.

use std::cell::RefCell;
use std::hash::{BuildHasher, BuildHasherDefault};
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

use lutin_core::IVec2;
use lutin_core::render::DrawList;
use twox_hash::XxHash64;

use super::trail::{self, Change, Held, Trail};
use crate::app::{App, Copier, Explorer, Question, Situation};
use crate::error::Error;
use crate::game::Game;
use crate::simulation::{Simulation, Snapshot};

thread_local! {
    /// While this thread catches panics, the last of them.
    static CAUGHT: RefCell<Option<Fault>> = const { RefCell::new(None) };
}

/// A hash of a situation.
pub(super) type Key = u64;

#[derive(Clone, Debug)]
pub(super) struct Fault {
    pub kind: FaultKind,
    /// Two faults of one kind are the same if this is: a rule's name, or a panic's place in the source.
    pub identity: String,
    /// One line.
    pub description: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum FaultKind {
    Panic,
    Rule,
    /// The game called `Tick::fail`.
    Error,
}

impl Fault {
    pub fn is_same(&self, other: &Self) -> bool {
        self.kind == other.kind && self.identity == other.identity
    }
}

/// Why there is no going on from a tick.
pub(super) enum End {
    Goal,
    Fault(Fault),
    Quit,
}

/// A moment to come back to.
pub(super) struct Bookmark<G> {
    pub snapshot: Snapshot<G>,
    held: Held,
}

pub(super) struct Player<'a, G> {
    pub explorer: &'a Explorer<G>,
    simulation: Simulation<G>,
    copy: Copier<G>,
    pub held: Held,
    list: DrawList,
    /// All that it has played, from whichever bookmark.
    pub ticks_played: u64,
    start: Bookmark<G>,
}

impl<'a, G: Game> Player<'a, G> {
    /// Its saves are in memory.
    pub fn new(app: &App<G>, explorer: &'a Explorer<G>, copy: Copier<G>) -> Result<Self, Error> {
        let simulation = Simulation::new(app)?;
        let held = vec![None; explorer.groups.len()];
        let start = Bookmark { snapshot: simulation.snapshot(copy), held: held.clone() };
        Ok(Self { explorer, simulation, copy, held, list: DrawList::new(), ticks_played: 0, start })
    }

    pub fn tick(&self) -> u64 {
        self.simulation.tick()
    }

    pub fn seed(&self) -> u64 {
        self.simulation.setup().seed
    }

    pub fn bookmark(&self) -> Bookmark<G> {
        Bookmark { snapshot: self.simulation.snapshot(self.copy), held: self.held.clone() }
    }

    pub fn return_to(&mut self, bookmark: &Bookmark<G>) {
        self.simulation.restore(&bookmark.snapshot);
        self.held.clone_from(&bookmark.held);
    }

    pub fn return_to_start(&mut self) {
        self.simulation.restore(&self.start.snapshot);
        self.held.fill(None);
    }

    /// Runs one tick. After an `End`, return to a bookmark before the next.
    pub fn step(&mut self, changes: &[Change]) -> Result<Option<Situation>, End> {
        self.ticks_played += 1;
        let events = trail::events(&self.explorer.groups, &mut self.held, changes);
        let stepped = catching(|| match self.simulation.step(&events) {
            Ok(()) => self.judge(),
            Err(error) => {
                let description = format!("the game failed: {error}");
                Err(End::Fault(Fault { kind: FaultKind::Error, identity: description.clone(), description }))
            }
        });
        stepped.map_err(End::Fault)?
    }

    /// Goes on along a trail, up to a tick.
    pub fn play(&mut self, trail: &Trail, last_tick: u64) -> Result<(), End> {
        while self.tick() < last_tick {
            self.step(trail.changes_at(self.tick() + 1))?;
        }
        Ok(())
    }

    pub fn ask<Answer>(&self, question: &Question<G, Answer>) -> Result<Answer, Fault> {
        catching(|| question(self.simulation.game()))
    }

    pub fn situation(&self) -> Option<Situation> {
        self.ask(&self.explorer.situation).ok().flatten()
    }

    /// The key of the situation that the game is in.
    pub fn key(&self) -> Option<Key> {
        self.situation().map(|situation| self.key_of(&situation))
    }

    pub fn key_of(&self, situation: &Situation) -> Key {
        let parts = (&situation.level, self.cell_of(situation), situation.facts);
        BuildHasherDefault::<XxHash64>::new().hash_one(parts)
    }

    pub fn cell_of(&self, situation: &Situation) -> IVec2 {
        (situation.point / self.explorer.cell_side).floor().as_ivec2()
    }

    /// Gives `draw` its chance to panic.
    pub fn draw(&mut self) -> Result<(), End> {
        catching(|| self.simulation.draw_into(&mut self.list)).map_err(|fault| {
            self.list = DrawList::new();
            End::Fault(fault)
        })
    }

    pub fn judge(&self) -> Result<Option<Situation>, End> {
        let game = self.simulation.game();
        if let Some((name, _)) = self.explorer.rules.iter().find(|(_, holds)| !holds(game)) {
            let description = format!("the rule {name:?} is broken");
            return Err(End::Fault(Fault { kind: FaultKind::Rule, identity: name.clone(), description }));
        }
        if self.explorer.goal.as_ref().is_some_and(|is_reached| is_reached(game)) {
            return Err(End::Goal);
        }
        if self.simulation.has_quit() {
            return Err(End::Quit);
        }
        Ok((self.explorer.situation)(game))
    }
}

/// Runs `work`, and turns a panic into a fault with nothing printed. The game's state is thrown away after one.
pub(super) fn catching<T>(work: impl FnOnce() -> T) -> Result<T, Fault> {
    static HOOK: Once = Once::new();
    HOOK.call_once(add_hook);
    let unknown = Fault { kind: FaultKind::Panic, identity: String::new(), description: String::new() };
    CAUGHT.set(Some(unknown));
    let outcome = panic::catch_unwind(AssertUnwindSafe(work));
    let caught = CAUGHT.take();
    match (outcome, caught) {
        (Ok(value), _) => Ok(value),
        (Err(_), Some(fault)) => Err(fault),
        (Err(panic), None) => panic::resume_unwind(panic),
    }
}

/// Only a hook is told where a panic was. Those of other threads go to the hook that was there.
fn add_hook() {
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        CAUGHT.with_borrow_mut(|caught| match caught {
            Some(fault) if cfg!(panic = "unwind") => {
                let message = panic.payload_as_str().unwrap_or_default().replace(char::is_control, " ");
                fault.identity = panic.location().map(ToString::to_string).unwrap_or_default();
                fault.description = format!("a panic at {}: {message}", fault.identity);
            }
            _ => usual_hook(panic),
        });
    }));
}
