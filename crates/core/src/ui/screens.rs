//! A stack of screens.

use std::cell::RefCell;

use crate::base::{Color, Tick};
use crate::draw::Canvas;
use crate::effects::Transition;

/// Where a game goes after a screen's tick.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Go<S> {
    /// Nowhere.
    Stay,
    /// To a screen over this one, which is paused but still drawn.
    Push(S),
    /// Back to the screen beneath. The last one stays.
    Pop,
    /// To a screen in place of them all: fading to black for this many ticks, and back for as many. 0 is a cut.
    Fade(S, u32),
    /// To a screen in place of them all, by a transition of this many ticks. The new screen runs from half way.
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
#[derive(Clone, Debug)]
pub struct Screens<S> {
    /// Never empty.
    stack: Vec<S>,
    /// The screen that is being faded to.
    next: Option<S>,
    shade: Shade,
    leaving: Option<Leaving<S>>,
}

/// The screens that a transition is leaving. They are drawn, but do not run.
#[derive(Clone, Debug)]
struct Leaving<S> {
    stack: Vec<S>,
    transition: Transition,
    elapsed: u32,
    ticks: u32,
}

/// How dark a fade has made the picture.
#[derive(Clone, Copy, Debug, Default)]
struct Shade {
    /// Ticks of fading from clear.
    ticks: u32,
    /// The ticks at which it is black.
    black_at: u32,
}

impl Shade {
    /// As dark as this, in a fade of another length, so that nothing flashes when one fade follows another.
    fn rescaled(self, black_at: u32) -> Self {
        let ticks = u64::from(self.ticks) * u64::from(black_at) / u64::from(self.black_at.max(1));
        Self { ticks: ticks as u32, black_at }
    }
}

impl<S> Screens<S> {
    /// A stack of one.
    pub fn new(first: S) -> Self {
        Self { stack: vec![first], next: None, shade: Shade::default(), leaving: None }
    }

    /// The screen that runs.
    pub fn top(&self) -> &S {
        &self.stack[self.stack.len() - 1]
    }

    /// All screens, from the bottom.
    pub fn all(&self) -> &[S] {
        &self.stack
    }

    /// Runs the top screen for one tick, and goes where it says. Nothing runs while the picture fades out, nor in
    /// the first half of a transition.
    pub fn update(&mut self, tick: &mut Tick, update: impl FnOnce(&mut S, &mut Tick) -> Go<S>) {
        if let Some(leaving) = &mut self.leaving {
            leaving.elapsed += 1;
        }
        self.leaving.take_if(|leaving| leaving.elapsed >= leaving.ticks);
        if self.leaving.as_ref().is_some_and(|leaving| leaving.elapsed < leaving.ticks / 2) {
            return;
        }
        if self.next.is_some() {
            self.shade.ticks += 1;
        } else if let Some(top) = self.stack.last_mut() {
            self.shade.ticks = self.shade.ticks.saturating_sub(1);
            let go = update(top, tick);
            self.go(go);
        }
        let is_black = self.shade.ticks >= self.shade.black_at;
        if is_black && let Some(next) = self.next.take() {
            self.stack = vec![next];
        }
    }

    fn go(&mut self, go: Go<S>) {
        match go {
            Go::Stay => {}
            Go::Push(screen) => self.stack.push(screen),
            Go::Pop if self.stack.len() == 1 => {}
            Go::Pop => self.stack.truncate(self.stack.len() - 1),
            Go::Fade(screen, ticks) => {
                self.next = Some(screen);
                self.shade = self.shade.rescaled(ticks);
            }
            Go::Transition(screen, transition, ticks) => {
                let stack = std::mem::replace(&mut self.stack, vec![screen]);
                self.leaving = (ticks > 0).then_some(Leaving { stack, transition, elapsed: 0, ticks });
            }
        }
    }

    /// Draws each screen from the bottom, over all of the one beneath whatever its z, and then any fade or transition.
    pub fn draw(&self, canvas: &mut Canvas, mut draw: impl FnMut(&S, &mut Canvas)) {
        let mut draw_stack = |stack: &[S], canvas: &mut Canvas| {
            for screen in stack {
                canvas.flattened(|canvas| draw(screen, canvas));
            }
        };
        match &self.leaving {
            Some(leaving) => {
                let progress = (leaving.elapsed as f32 - canvas.pen.moment.lag) / leaving.ticks as f32;
                // Both pictures borrow `draw_stack`, though never at once.
                let draw_stack = RefCell::new(draw_stack);
                let old = |canvas: &mut Canvas| draw_stack.borrow_mut()(&leaving.stack, canvas);
                let new = |canvas: &mut Canvas| draw_stack.borrow_mut()(&self.stack, canvas);
                canvas.transition(&leaving.transition, progress, old, new);
            }
            None => draw_stack(&self.stack, canvas),
        }
        if self.shade.ticks > 0 {
            canvas.cover(Color::BLACK.faded(self.shade.ticks as f32 / self.shade.black_at as f32));
        }
    }
}
