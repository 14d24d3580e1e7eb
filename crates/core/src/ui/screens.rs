//! A stack of screens.

use crate::{Canvas, Color, Tick};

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
    /// How dark it is, and how dark is black, in ticks of fading.
    shade: (u32, u32),
}

impl<S> Screens<S> {
    /// A stack of one.
    pub fn new(first: S) -> Self {
        Self { stack: vec![first], next: None, shade: (0, 0) }
    }

    /// The screen that runs.
    pub fn top(&self) -> &S {
        &self.stack[self.stack.len() - 1]
    }

    /// All screens, from the bottom.
    pub fn all(&self) -> &[S] {
        &self.stack
    }

    /// Runs the top screen for one tick, and goes where it says. Nothing runs while the picture fades out.
    pub fn update(&mut self, tick: &mut Tick, update: impl FnOnce(&mut S, &mut Tick) -> Go<S>) {
        if self.next.is_some() {
            self.shade.0 += 1;
        } else {
            self.shade.0 = self.shade.0.saturating_sub(1);
            match self.stack.last_mut().map_or(Go::Stay, |top| update(top, tick)) {
                Go::Stay => {}
                Go::Push(screen) => self.stack.push(screen),
                Go::Pop => self.stack.truncate((self.stack.len() - 1).max(1)),
                Go::Fade(screen, ticks) => {
                    // It darkens from the shade that the last fade has left, so that nothing flashes.
                    let dark = u64::from(self.shade.0) * u64::from(ticks) / u64::from(self.shade.1.max(1));
                    (self.next, self.shade) = (Some(screen), (dark as u32, ticks));
                }
            }
        }
        if let Some(next) = self.next.take_if(|_| self.shade.0 >= self.shade.1) {
            self.stack = vec![next];
        }
    }

    /// Draws each screen from the bottom, over all of the one beneath whatever its z, and then the fade.
    pub fn draw(&self, canvas: &mut Canvas, mut draw: impl FnMut(&S, &mut Canvas)) {
        self.stack.iter().for_each(|screen| canvas.flattened(|canvas| draw(screen, canvas)));
        if self.shade.0 > 0 {
            canvas.cover(Color::BLACK.faded(self.shade.0 as f32 / self.shade.1 as f32));
        }
    }
}
