//! A game that notes what it sees, and a backend with no window.

use std::cell::Cell;
use std::time::Duration;

use lutin_core::input::{Button, Event};
use lutin_core::*;
use lutin_runner::backend::{Requests, Runner, WindowEvent};
use lutin_runner::internal::*;
use lutin_runner::*;
use lutin_soft::SoftRenderer;

/// At 50 ticks a second, so that a tick is 20 ms. S changes its stage, and Q quits.
pub struct Probe {
    pub stage: Stage,
    pub inputs: Vec<Input>,
    pub animator: Animator,
    pub frame_rate: Cell<Option<f32>>,
    /// Moves right by four pixels a tick.
    dot: Position,
}

impl Probe {
    pub fn app() -> App<Self> {
        Self::on(Stage::new(320, 180, 50))
    }

    pub fn on(stage: Stage) -> App<Self> {
        Self::playing(Clip::new(0..999, Hold::Millis(40)), stage)
    }

    pub fn playing(clip: Clip, stage: Stage) -> App<Self> {
        App::new(move |_| {
            let animator = Animator::new(&clip);
            Ok(Self {
                stage,
                inputs: Vec::new(),
                animator,
                frame_rate: Cell::new(None),
                dot: Position::default(),
            })
        })
    }
}

impl Game for Probe {
    fn update(&mut self, tick: &mut Tick) {
        self.inputs.push(tick.input.clone());
        self.animator.advance(tick);
        self.dot.move_by(vec2(4.0, 0.0), tick);
        if tick.input.pressed(Key::S) {
            self.stage = Stage::new(200, 200, 100);
        }
        if tick.input.pressed(Key::Q) {
            tick.quit();
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let mut dot = Body::new(Rect::new(0.0, 0.0, 1.0, 1.0));
        dot.position = self.dot;
        canvas.outline(dot, Color::WHITE);
    }

    fn stage(&self) -> Stage {
        self.stage
    }

    fn overlay(&self, _: &mut Canvas, status: &Status) {
        self.frame_rate.set(status.frame_rate);
    }
}

/// A probe that also does something of a test's own on each tick.
pub struct Scripted {
    pub inputs: Vec<Input>,
    script: fn(&mut Tick),
}

impl Scripted {
    pub fn app(script: fn(&mut Tick)) -> App<Self> {
        App::new(move |_| Ok(Self { inputs: Vec::new(), script }))
    }

    pub fn input(&self) -> &Input {
        self.inputs.last().unwrap()
    }
}

impl Game for Scripted {
    fn update(&mut self, tick: &mut Tick) {
        self.inputs.push(tick.input.clone());
        (self.script)(tick);
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.set_background(Color::rgb(0, 0, 255));
        canvas.rect(Rect::new(-8.0, -8.0, 16.0, 16.0), Color::WHITE);
        canvas.layer(effects::LayerStyle::new(), |canvas| {
            canvas.rect(Rect::new(160.0, 90.0, 4.0, 4.0), Color::WHITE)
        });
    }

    fn stage(&self) -> Stage {
        Stage::new(320, 180, 50)
    }
}

pub fn options(change: impl FnOnce(&mut Options)) -> Options {
    let mut options = Options::default();
    change(&mut options);
    options
}

pub fn headless<G: Game>(app: App<G>, change: impl FnOnce(&mut Options)) -> Result<(), Error> {
    let mut options = options(change);
    options.headless = true;
    backend::launch(app.options(options), |_| unreachable!())
}

/// Presses and releases a key, and shows a frame 20 ms later.
pub fn tap<G: Game>(rig: &mut Rig<G>, key: Key) {
    rig.press(key);
    rig.release(key);
    rig.after(20);
}

pub fn ms(millis: u64) -> Duration {
    Duration::from_millis(millis)
}

pub struct Rig<G> {
    pub runner: Runner<G>,
    pub renderer: SoftRenderer,
    pub window: UVec2,
    pub now: Duration,
}

impl<G: Game> Rig<G> {
    /// Shows the first frame, on a clock that does not start at zero.
    pub fn new(app: App<G>) -> Self {
        Self::of(Runner::new(app).unwrap())
    }

    pub fn of(runner: Runner<G>) -> Self {
        let mut rig =
            Self { window: runner.window().size, runner, renderer: SoftRenderer::new(), now: ms(5000) };
        rig.after(0);
        rig
    }

    pub fn try_frame_at(&mut self, now: Duration) -> Result<Requests, Error> {
        self.now = now;
        self.runner.frame(now, self.window, &mut self.renderer)
    }

    pub fn frame_at(&mut self, now: Duration) -> Requests {
        self.try_frame_at(now).unwrap()
    }

    /// Shows a frame this many milliseconds after the last.
    pub fn after(&mut self, millis: u64) -> Requests {
        self.frame_at(self.now + ms(millis))
    }

    pub fn press(&mut self, button: impl Into<Button>) {
        self.runner.event(WindowEvent::Input(Event::Press(button.into())));
    }

    pub fn release(&mut self, button: impl Into<Button>) {
        self.runner.event(WindowEvent::Input(Event::Release(button.into())));
    }

    pub fn game(&self) -> &G {
        self.runner.session().game()
    }

    pub fn tick(&self) -> u64 {
        self.runner.session().tick()
    }
}

impl Rig<Probe> {
    /// The ticks at which something was so.
    pub fn ticks(&self, when: impl Fn(&Input) -> bool) -> Vec<u64> {
        (1..).zip(&self.game().inputs).filter(|(_, input)| when(input)).map(|(tick, _)| tick).collect()
    }
}
