//! A stack of screens.

use std::cell::RefCell;

use serde::{Deserialize, Serialize};

use crate::base::{Color, Tick};
use crate::draw::Canvas;
use crate::effects::Transition;

/// Where a game goes after a screen's tick.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Go<S> {
    /// Stays on this screen.
    Stay,
    /// Opens a screen over this one, which is paused but still drawn.
    Push(S),
    /// Goes back to the screen beneath. On the only screen it does nothing.
    Pop,
    /// Replaces all screens with this one. The picture fades to black for this many ticks, and back for as many. With 0
    /// it cuts at once.
    Fade(S, u32),
    /// Replaces all screens with this one, by a transition of this many ticks. The new screen runs from half way.
    Transition(S, Transition, u32),
}

/// A stack of screens, of which only the top one runs. `S` is usually an enum of the game's own.
///
/// ```
/// # use lutin_core::*;
/// enum Screen { Play, Paused }
///
/// # let mut input = Input::default();
/// # input.advance(&[input::Event::Press(Key::P.into())]);
/// # let tick = &mut Tick::new(1, 60, &input);
/// let mut screens = Screens::new(Screen::Play);
/// // Each tick; here P has just been pressed:
/// screens.update(tick, |screen, tick| match (screen, tick.input.pressed(Key::P)) {
///     (Screen::Play, true) => Go::Push(Screen::Paused),
///     (Screen::Paused, true) => Go::Pop,
///     _ => Go::Stay,
/// });
/// assert!(matches!(screens.all(), [Screen::Play, Screen::Paused]));
/// ```
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "UncheckedScreens<S>")]
pub struct Screens<S> {
    /// Never empty.
    stack: Vec<S>,
    leaving: Option<Leaving<S>>,
}

/// The screens that a fade or a transition is leaving. They are drawn, but do not run.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Leaving<S> {
    stack: Vec<S>,
    effect: Effect,
    elapsed: u64,
    /// The length of the whole change.
    ticks: u64,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Effect {
    /// Unlike [`Transition::fade`], this gives the screens no background, so what was drawn beneath them still shows.
    Fade,
    Transition(Transition),
}

#[derive(Deserialize)]
#[serde(rename = "Screens")]
struct UncheckedScreens<S> {
    stack: Vec<S>,
    leaving: Option<Leaving<S>>,
}

impl<S> TryFrom<UncheckedScreens<S>> for Screens<S> {
    type Error = &'static str;

    fn try_from(UncheckedScreens { stack, leaving }: UncheckedScreens<S>) -> Result<Self, Self::Error> {
        if stack.is_empty() {
            return Err("a stack of screens must have a screen");
        }
        // A change that cannot go on is over.
        Ok(Self { stack, leaving: leaving.filter(Leaving::can_go_on) })
    }
}

impl<S> Leaving<S> {
    fn can_go_on(&self) -> bool {
        let shortest = if self.is_fade() { 2 } else { 1 };
        let lengths = shortest..=2 * u64::from(u32::MAX);
        !self.stack.is_empty() && lengths.contains(&self.ticks) && self.elapsed <= self.ticks
    }

    /// Whether the new screen must still wait. In a fade it waits for the black tick too.
    fn holds_new_screen(&self) -> bool {
        match self.effect {
            Effect::Fade => self.elapsed <= self.ticks / 2,
            Effect::Transition(_) => self.elapsed < self.ticks / 2,
        }
    }

    fn is_fade(&self) -> bool {
        matches!(self.effect, Effect::Fade)
    }
}

impl<S> Screens<S> {
    /// A stack of one.
    pub fn new(first: S) -> Self {
        Self { stack: vec![first], leaving: None }
    }

    /// The screen that runs.
    pub fn top(&self) -> &S {
        let all = self.all();
        &all[all.len() - 1]
    }

    /// All screens, from the bottom. While the picture fades out, these are the ones that are still seen.
    pub fn all(&self) -> &[S] {
        match &self.leaving {
            Some(leaving) if leaving.is_fade() && leaving.elapsed < leaving.ticks / 2 => &leaving.stack,
            _ => &self.stack,
        }
    }

    /// Runs the top screen for one tick, and goes where it says. Nothing runs while the picture fades out, nor in
    /// the first half of a transition.
    pub fn update(&mut self, tick: &mut Tick, update: impl FnOnce(&mut S, &mut Tick) -> Go<S>) {
        if let Some(leaving) = &mut self.leaving {
            leaving.elapsed += 1;
        }
        self.leaving.take_if(|leaving| leaving.elapsed >= leaving.ticks);
        if self.leaving.as_ref().is_some_and(Leaving::holds_new_screen) {
            return;
        }
        if let Some(top) = self.stack.last_mut() {
            let go = update(top, tick);
            self.go(go);
        }
    }

    fn go(&mut self, go: Go<S>) {
        match go {
            Go::Stay => {}
            Go::Push(screen) => self.stack.push(screen),
            Go::Pop if self.stack.len() == 1 => {}
            Go::Pop => self.stack.truncate(self.stack.len() - 1),
            // A cut ends a fade, but a transition goes on to reveal the new screen.
            Go::Fade(screen, 0) => {
                self.stack = vec![screen];
                self.leaving.take_if(|leaving| leaving.is_fade());
            }
            Go::Fade(screen, ticks) => {
                let elapsed = self.head_start_of_fade(ticks.into());
                self.leave(screen, Effect::Fade, elapsed, 2 * u64::from(ticks));
            }
            Go::Transition(screen, transition, ticks) => {
                self.leave(screen, Effect::Transition(transition), 0, ticks.into());
            }
        }
    }

    fn leave(&mut self, to: S, effect: Effect, elapsed: u64, ticks: u64) {
        let stack = std::mem::replace(&mut self.stack, vec![to]);
        self.leaving = (ticks > 0).then_some(Leaving { stack, effect, elapsed, ticks });
    }

    /// A fade that interrupts another starts as dark as that one is, so that nothing flashes.
    fn head_start_of_fade(&self, ticks_to_black: u64) -> u64 {
        let Some(earlier) = self.leaving.as_ref().filter(|leaving| leaving.is_fade()) else { return 0 };
        (earlier.ticks - earlier.elapsed) * ticks_to_black / (earlier.ticks / 2)
    }

    /// Draws each screen from the bottom, over all of the one beneath whatever its z, and then any fade or transition.
    pub fn draw(&self, canvas: &mut Canvas, mut draw: impl FnMut(&S, &mut Canvas)) {
        let mut draw_stack = |stack: &[S], canvas: &mut Canvas| {
            for screen in stack {
                canvas.flattened(|canvas| draw(screen, canvas));
            }
        };
        let Some(leaving) = &self.leaving else { return draw_stack(&self.stack, canvas) };
        let time = leaving.elapsed as f32 - canvas.pen.moment.lag;
        let length = leaving.ticks as f32;
        match &leaving.effect {
            Effect::Fade => {
                draw_stack(if time < length / 2.0 { &leaving.stack } else { &self.stack }, canvas);
                let from_nearer_end = time.min(length - time).max(0.0);
                canvas.cover(Color::BLACK.faded(from_nearer_end / (length / 2.0)));
            }
            Effect::Transition(transition) => {
                // Both pictures borrow `draw_stack`, though never at once.
                let draw_stack = RefCell::new(draw_stack);
                let old = |canvas: &mut Canvas| draw_stack.borrow_mut()(&leaving.stack, canvas);
                let new = |canvas: &mut Canvas| draw_stack.borrow_mut()(&self.stack, canvas);
                canvas.transition(transition, time / length, old, new);
            }
        }
    }
}
