//! What a game tells the search that plays it.

use std::fmt;
use std::hash::{BuildHasher, BuildHasherDefault, Hash};

use lutin_core::input::Button;
use lutin_core::world::World;
use lutin_core::{IVec2, Map, Vec2};
use twox_hash::XxHash64;

const USUAL_BUDGET: u64 = 10_000_000;
/// In pixels.
const USUAL_CELL_SIDE: f32 = 16.0;

pub(crate) type Question<G, Answer> = Box<dyn Fn(&G) -> Answer>;
type Part<G, T> = Box<dyn Fn(&G) -> Option<&T>>;

/// How a game can play itself. The search remembers each [`Situation`] that it comes to, goes back to those that it has
/// seen least, and tries random input from there. Give it to [`App::explorer`](crate::App::explorer).
///
/// ```
/// # use lutin_core::*;
/// # use lutin_runner::*;
/// # struct Cave { map: Map, hero: Body, has_key: bool, has_won: bool, is_jumping: bool }
/// let explorer = Explorer::new(|cave: &Cave| Some(Situation::new("cave", cave.hero.bounds().center()).with(cave.has_key)))
///     .one_of([Key::Left, Key::Right])
///     .one_of([Key::Space])
///     .goal(|cave| cave.has_won)
///     .rule("the hero is in the map", |cave| cave.map.bounds().overlaps(cave.hero.bounds()))
///     .always_possible("the hero can jump", |cave| cave.is_jumping)
///     .map(|cave| Some(&cave.map));
/// ```
pub struct Explorer<G> {
    pub(crate) situation: Question<G, Option<Situation>>,
    /// Groups of choices. At any time, at most one choice of each group is held.
    pub(crate) groups: Vec<Vec<Choice>>,
    pub(crate) goal: Option<Question<G, bool>>,
    pub(crate) rules: Vec<(String, Question<G, bool>)>,
    pub(crate) possibilities: Vec<(String, Question<G, bool>)>,
    pub(crate) allows_dead_ends: bool,
    pub(crate) backdrop: Option<Backdrop<G>>,
    /// In pixels.
    pub(crate) cell_side: f32,
    /// In ticks.
    pub(crate) budget: u64,
}

#[derive(Clone, Copy)]
pub(crate) enum Choice {
    Button(Button),
    /// The left mouse button, on this pixel of the canvas.
    Click(IVec2),
}

pub(crate) enum Backdrop<G> {
    Map(Part<G, Map>),
    World(Part<G, World>),
}

/// Where a game is, roughly. Two are the same if they have the same level, cell and [facts](Self::with).
#[derive(Clone, Debug)]
pub struct Situation {
    pub(crate) level: String,
    pub(crate) point: Vec2,
    /// A hash of them all.
    pub(crate) facts: u64,
    pub(crate) score: f64,
}

impl<G> Explorer<G> {
    /// Makes an explorer from a function that says where the game is. It should return `None` at moments that are not
    /// worth coming back to, as while the hero dies or a cutscene plays.
    pub fn new(situation: impl Fn(&G) -> Option<Situation> + 'static) -> Self {
        Self {
            situation: Box::new(situation),
            groups: Vec::new(),
            goal: None,
            rules: Vec::new(),
            possibilities: Vec::new(),
            allows_dead_ends: false,
            backdrop: None,
            cell_side: USUAL_CELL_SIDE,
            budget: USUAL_BUDGET,
        }
    }

    /// Adds buttons to try, of which one or none is held at a time. Those of different calls are held together.
    #[must_use]
    pub fn one_of(mut self, buttons: impl IntoIterator<Item = impl Into<Button>>) -> Self {
        self.groups.push(buttons.into_iter().map(|button| Choice::Button(button.into())).collect());
        self
    }

    /// Adds pixels of the canvas to try clicking on.
    #[must_use]
    pub fn clicks(mut self, points: impl IntoIterator<Item = Vec2>) -> Self {
        self.groups.push(points.into_iter().map(|point| Choice::Click(point.floor().as_ivec2())).collect());
        self
    }

    /// Sets what to reach. A place from which no way towards it is found is reported as a dead end. Without a goal, the
    /// whole budget goes to looking for faults.
    #[must_use]
    pub fn goal(self, is_reached: impl Fn(&G) -> bool + 'static) -> Self {
        Self { goal: Some(Box::new(is_reached)), ..self }
    }

    /// Adds something that must hold after every tick. Breaking it is a fault, as a panic is.
    #[must_use]
    pub fn rule(mut self, name: impl Into<String>, holds: impl Fn(&G) -> bool + 'static) -> Self {
        self.rules.push((name.into(), Box::new(holds)));
        self
    }

    /// Adds something that the player must always be able to do again; `is_happening` says whether they are doing it
    /// now. A moment from which no way to do it is found is reported as a dead end.
    #[must_use]
    pub fn always_possible(
        mut self,
        name: impl Into<String>,
        is_happening: impl Fn(&G) -> bool + 'static,
    ) -> Self {
        self.possibilities.push((name.into(), Box::new(is_happening)));
        self
    }

    /// Says that the goal is meant to go out of reach, as after a wrong move in a puzzle, so that this is not reported.
    /// What is [always possible](Self::always_possible) is still checked.
    #[must_use]
    pub fn allow_dead_ends(self) -> Self {
        Self { allows_dead_ends: true, ..self }
    }

    /// Names the map of the present level, on which its picture shows where the search got to.
    #[must_use]
    pub fn map(self, map: impl Fn(&G) -> Option<&Map> + 'static) -> Self {
        Self { backdrop: Some(Backdrop::Map(Box::new(map))), ..self }
    }

    /// Use this in place of [`map`](Self::map) if the level is a world of many rooms.
    #[must_use]
    pub fn world(self, world: impl Fn(&G) -> Option<&World> + 'static) -> Self {
        Self { backdrop: Some(Backdrop::World(Box::new(world))), ..self }
    }

    /// Sets the side of the cells that points are rounded to, in pixels. The default is 16; about a tile is best.
    #[must_use]
    pub fn cell_side(self, pixels: f32) -> Self {
        Self { cell_side: if pixels > 0.0 { pixels } else { USUAL_CELL_SIDE }, ..self }
    }

    /// Sets the most ticks that the search plays. The default is 10,000,000.
    #[must_use]
    pub fn budget(self, ticks: u64) -> Self {
        Self { budget: ticks, ..self }
    }
}

impl Situation {
    /// Says that the hero is at this point of this level, in pixels of the world. The report has a picture of each
    /// level.
    pub fn new(level: impl fmt::Display, point: Vec2) -> Self {
        Self { level: level.to_string(), point, facts: 0, score: 0.0 }
    }

    /// Adds what else makes a place worth visiting again, such as the keys that the hero has.
    #[must_use]
    pub fn with(self, fact: impl Hash) -> Self {
        Self { facts: BuildHasherDefault::<XxHash64>::new().hash_one((self.facts, fact)), ..self }
    }

    /// Gives the situation a score, such as the lives that are left. Of two ways to one situation, the search keeps the
    /// one with the higher score, or else the quicker. It tries situations with higher scores more often.
    #[must_use]
    pub fn score(self, score: impl Into<f64>) -> Self {
        Self { score: score.into(), ..self }
    }
}

impl<G> fmt::Debug for Explorer<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Explorer").field("budget", &self.budget).finish_non_exhaustive()
    }
}
