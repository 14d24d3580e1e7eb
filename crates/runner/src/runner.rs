//! The loop: events in, due ticks run, one picture out.

use std::fmt;
use std::hash::{BuildHasher, RandomState};
use std::time::Duration;

use lutin_core::input::{Button, Event};
use lutin_core::render::{DrawList, Moment, Renderer, Stats};
use lutin_core::{IRect, Key, UVec2};
use lutin_soft::SoftRenderer;

use crate::debugger::Debugger;
use crate::hot_reload::Watcher;
use crate::pacing::{FrameClock, Ticker};
use crate::play::Play;
use crate::queue::Queue;
use crate::screen::{self, Screen};
use crate::window::{Requests, WindowConfig, WindowEvent};
use crate::{App, Error, Game, RenderMode, Replay, Scaling, Session, Status, gif_export};

/// Ticks between frames when a run is counted, and so as fast as possible.
const COUNTED_TICKS_PER_FRAME: u32 = 64;
/// Frames a second without `--fps`, for drivers whose vsync does not hold; the second is for those on the CPU.
const DEFAULT_FPS: (u32, u32) = (240, 60);

/// A running game, as its backend sees it.
pub struct Runner<G> {
    play: Play<G>,
    config: WindowConfig,
    scaling: Scaling,
    window_size: UVec2,
    queue: Queue,
    ticker: Ticker,
    clock: FrameClock,
    list: DrawList,
    /// Made on the first frame, with the time that a frame should take.
    screen: Option<(Screen, Duration)>,
    /// The runner's own keys that are down, so that their repeats do nothing.
    own_keys: Vec<Key>,
    watcher: Option<Watcher>,
    debugger: Option<Debugger>,
    /// What the last picture took.
    stats: Stats,
    requests: Requests,
}

impl<G: Game> Runner<G> {
    /// Builds the game, with no look at the command line; [`launch`](crate::backend::launch) has one.
    pub fn new(app: App<G>) -> Result<Self, Error> {
        let replay = app.options.replay.as_ref().map(Replay::load).transpose()?;
        Self::playing(app, replay, RandomState::new().hash_one(0) >> 32)
    }

    /// `entropy` is the seed if nothing else gives one. No recording or trace starts until the first frame.
    pub(crate) fn playing(mut app: App<G>, replay: Option<Replay>, entropy: u64) -> Result<Self, Error> {
        let play = Play::new(&mut app, replay, entropy)?;
        let config = WindowConfig {
            title: app.title.replace(char::is_control, " "),
            icon: app.icon.map(|path| app.assets.image(&path)).transpose()?,
            size: screen::window_for(play.session.stage().size),
            fullscreen: play.options.fullscreen,
            vsync: play.options.ticks.is_none(),
        };
        Ok(Self {
            watcher: (app.has_hot_reload && play.is_live() && play.options.record.is_none())
                .then(Watcher::default),
            debugger: app.has_dev_tools.then(Debugger::default),
            stats: Stats::default(),
            play,
            window_size: config.size,
            config,
            scaling: app.scaling,
            queue: Queue::default(),
            ticker: Ticker::default(),
            clock: FrameClock::default(),
            list: DrawList::new(),
            screen: None,
            own_keys: Vec::new(),
            requests: Requests::default(),
        })
    }

    /// The window to open.
    pub fn window(&self) -> &WindowConfig {
        &self.config
    }

    /// The game and its tick.
    #[doc(hidden)]
    pub fn session(&self) -> &Session<G> {
        &self.play.session
    }

    /// Takes an event. Pass on every one, in order.
    pub fn event(&mut self, event: WindowEvent) {
        let event = match event {
            WindowEvent::Input(event) => event,
            WindowEvent::MouseMove(pixel) => {
                Event::MouseMove(screen::to_canvas(pixel, self.viewport(), self.session().stage().size))
            }
            WindowEvent::FocusLost => {
                self.own_keys.clear();
                return self.queue.release_all();
            }
            WindowEvent::Close => return self.requests.quit = true,
        };
        match event {
            Event::Press(Button::Key(key)) if self.own_keys.contains(&key) => {}
            Event::Press(Button::Key(key)) if self.obey(key) => self.own_keys.push(key),
            Event::Release(Button::Key(key)) if self.own_keys.contains(&key) => {
                self.own_keys.retain(|&own| own != key)
            }
            _ if self.play.is_live() => self.queue.push(event),
            _ => {}
        }
    }

    /// Runs the ticks that are due at `now`, on any steady clock, then draws and presents. `window_size` is in
    /// physical pixels. After an error or a request to quit, the run is over.
    pub fn frame(
        &mut self,
        now: Duration,
        window_size: UVec2,
        renderer: &mut dyn Renderer,
    ) -> Result<Requests, Error> {
        self.window_size = window_size.max(UVec2::ONE);
        let period = self.begin(renderer)?;
        let canvas = self.session().stage().size;
        if let Some(watcher) = &mut self.watcher {
            watcher.poll(now, &mut self.play.session);
        }
        let ticked = self.run_due_ticks(now, period);
        self.requests.quit |= self.play.is_over();
        if self.requests.quit || ticked.is_err() {
            let finished = self.finish(renderer);
            return ticked.and(finished).map(|()| self.requests);
        }
        self.play.flush()?;
        self.draw(
            if self.is_counted() || self.is_paused() { 1.0 } else { self.ticker.progress() },
            renderer,
        )?;
        renderer.present(self.viewport())?;

        // A window that the player has not resized follows the canvas, and so stays crisp.
        let (old, new) = (screen::window_for(canvas), screen::window_for(self.session().stage().size));
        self.requests.resize =
            (old != new && old == self.window_size && !self.config.fullscreen).then_some(new);
        self.requests.next_frame = self.clock.frame(now, period);
        Ok(std::mem::take(&mut self.requests))
    }

    /// Shows the last tick again, in a window that outlives the run.
    #[doc(hidden)]
    pub fn linger(&mut self, window_size: UVec2, renderer: &mut dyn Renderer) -> Result<(), Error> {
        self.window_size = window_size.max(UVec2::ONE);
        self.draw(1.0, renderer)?;
        Ok(renderer.present(self.viewport())?)
    }

    pub(crate) fn run_headless(mut self) -> Result<(), Error> {
        let options = &mut self.play.options;
        options.render = RenderMode::Gpu;
        if options.ticks.is_none() && options.replay.is_none() {
            let no_end =
                || Error::Usage("a run with no window needs an end: give --ticks N or --replay FILE".into());
            options.ticks = Some(options.screenshot.as_ref().map(|_| 0).ok_or_else(no_end)?);
        }
        let renderer = &mut SoftRenderer::new();
        let mut ticked = self.begin(renderer).map(drop);
        if let Some(path) = self.play.options.gif.take() {
            ticked = ticked.and_then(|()| gif_export::export(&mut self.play, &path));
        }
        while ticked.is_ok() && !self.play.is_over() {
            ticked = self.play.step(&[]);
        }
        ticked.and(self.finish(renderer))
    }

    /// Does what the first frame needs, and returns the time that a frame should take.
    fn begin(&mut self, renderer: &dyn Renderer) -> Result<Duration, Error> {
        if let Some((_, period)) = self.screen {
            return Ok(period);
        }
        let usual = if renderer.capabilities().is_emulated { DEFAULT_FPS.1 } else { DEFAULT_FPS.0 };
        let fps = self.play.options.fps.unwrap_or(usual).max(1);
        let period = if self.is_counted() { Duration::ZERO } else { Duration::from_secs(1) / fps };
        self.screen = Some((Screen::new(self.play.options.render, renderer)?, period));
        self.play.begin().map(|()| period)
    }

    fn run_due_ticks(&mut self, now: Duration, period: Duration) -> Result<(), Error> {
        self.ticker.begin_frame(now, period, self.play.session.stage().tick_rate);
        if let Some(debugger) = &mut self.debugger {
            debugger.take_steps(&mut self.play, &mut self.queue)?;
        }
        if self.is_paused() {
            self.ticker = Ticker::default();
            return Ok(());
        }
        for count in 0.. {
            let is_due = match self.is_counted() {
                true => count < COUNTED_TICKS_PER_FRAME,
                false => self.ticker.take_tick(self.play.session.stage().tick_rate),
            };
            if !is_due || self.requests.quit || self.play.is_over() {
                break;
            }
            match &mut self.debugger {
                Some(debugger) => debugger.step_live(&mut self.play, &mut self.queue)?,
                None => self.play.step(self.queue.take())?,
            }
        }
        Ok(())
    }

    /// Acts on a key if it is the runner's own.
    fn obey(&mut self, key: Key) -> bool {
        match key {
            Key::F11 => {
                self.config.fullscreen ^= true;
                self.requests.fullscreen = Some(self.config.fullscreen);
            }
            Key::Escape if !self.play.is_live() || self.is_paused() => self.requests.quit = true,
            _ => return self.debugger.as_mut().is_some_and(|debugger| debugger.obey(key)),
        }
        true
    }

    fn draw(&mut self, progress: f32, renderer: &mut dyn Renderer) -> Result<(), Error> {
        let status = Status { frame_rate: self.clock.frame_rate };
        self.play.session.draw(&mut self.list, progress, (!self.play.options.no_hud).then_some(&status));
        if let Some(watcher) = &self.watcher {
            self.list.record(Moment::STILL, |canvas| watcher.draw(canvas));
        }
        if let Some(debugger) = self.debugger.as_ref().filter(|_| !self.play.options.no_hud) {
            self.list.record(Moment::STILL, |canvas| {
                debugger.draw(canvas, self.play.session.tick(), &self.clock, self.stats)
            });
        }
        if let Some((screen, _)) = &mut self.screen {
            self.stats = screen.draw(&self.list, renderer)?;
        }
        Ok(())
    }

    /// Closes the files, and saves the screenshot: after a mismatch too, since it shows the tick at fault.
    fn finish(&mut self, renderer: &mut dyn Renderer) -> Result<(), Error> {
        self.play.finish()?;
        let Some(path) = self.play.options.screenshot.take() else { return Ok(()) };
        self.draw(1.0, renderer)?;
        let png = lutin_formats::encode_png(&renderer.read_image()?);
        png.and_then(|png| std::fs::write(&path, png)).map_err(Error::writing(&path))
    }

    fn is_paused(&self) -> bool {
        self.debugger.as_ref().is_some_and(|debugger| debugger.is_paused)
    }

    fn is_counted(&self) -> bool {
        self.play.options.ticks.is_some()
    }

    fn viewport(&self) -> IRect {
        self.scaling.viewport(self.session().stage().size, self.window_size)
    }
}

impl<G> fmt::Debug for Runner<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Runner").field("session", &self.play.session).finish_non_exhaustive()
    }
}
