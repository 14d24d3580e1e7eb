//! The loop: due ticks run, one picture out.

use std::fmt;
use std::hash::{BuildHasher, RandomState};
use std::time::Duration;

use lutin_core::render::{DrawList, Moment, Renderer, Stats};
use lutin_core::window::WindowCommand;
use lutin_core::{Key, UVec2};

use super::commands::Changes;
use super::crash::Crash;
use super::cursor::Pointer;
use super::pacing::{FrameClock, Ticker};
use super::rumble::Motors;
use super::saving::Saving;
use super::screen::{self, Screen};
use super::touch::TouchScreen;
use super::{Requests, WindowConfig};
use crate::app::{App, Letterbox, RenderMode, Scaling};
use crate::dev_tools::{Debugger, Figures, Watcher};
use crate::error::Error;
use crate::game::{Game, Status};
use crate::meter::{Meter, system_clock};
use crate::play::Play;
use crate::replay::Replay;
use crate::simulation::Session;

/// Ticks between frames when a run is counted, and so as fast as possible.
const COUNTED_TICKS_PER_FRAME: u32 = 64;
/// Frames a second without `--fps`, for drivers whose vsync does not hold.
const USUAL_FPS: u32 = 240;
/// The same, for drivers that run on the CPU.
const USUAL_EMULATED_FPS: u32 = 60;

/// A running game, as its backend sees it.
pub struct Runner<G> {
    pub(crate) play: Play<G>,
    pub(super) config: WindowConfig,
    pub(super) changes: Changes,
    pub(super) scaling: Scaling,
    /// In physical pixels.
    pub(super) window_size: UVec2,
    /// Physical pixels to one of the units in which the window is sized.
    pub(super) density: f32,
    ticker: Ticker,
    clock: FrameClock,
    /// The time that a frame should take.
    period: Duration,
    pub(super) list: DrawList,
    /// Made on the first frame.
    pub(super) screen: Option<Screen>,
    /// What the last picture took.
    stats: Stats,
    draw_meter: Meter,
    paint_meter: Meter,
    /// The runner's own keys that are down, so that their repeats do nothing.
    pub(super) own_keys: Vec<Key>,
    pub(super) touch_screen: TouchScreen,
    pub(super) pointer: Pointer,
    motors: Motors,
    watcher: Option<Watcher>,
    pub(super) debugger: Option<Debugger>,
    pub(super) requests: Requests,
    pub(super) saving: Saving,
    pub(super) crash: Option<Crash>,
}

impl<G: Game> Runner<G> {
    /// Builds the game, with no look at the command line; [`launch`](crate::backend::launch) has one.
    pub fn new(app: App<G>) -> Result<Self, Error> {
        let replay = app.options.replay.as_ref().map(Replay::load).transpose()?;
        // Short enough for a player to read out or type.
        let entropy = RandomState::new().hash_one(0) >> 32;
        Self::playing(app, replay, entropy)
    }

    /// `entropy` is the seed if nothing else gives one. No recording or trace starts until the first frame.
    pub(crate) fn playing(mut app: App<G>, replay: Option<Replay>, entropy: u64) -> Result<Self, Error> {
        let play = Play::new(&mut app, replay, entropy)?;
        let mut debugger = app.has_debug_keys().then(Debugger::default);
        if let Some(debugger) = &mut debugger {
            debugger.is_paused = play.options.from.is_some() && play.options.ticks.is_none();
        }
        let saving = Saving::new(app.folder());
        let config = WindowConfig {
            title: app.title.replace(char::is_control, " "),
            icon: app.icon.map(|path| app.assets.image(&path)).transpose()?,
            size: screen::window_for(play.session().stage().size),
            fullscreen: play.options.fullscreen,
            vsync: play.options.ticks.is_none(),
        };
        let may_reload = play.may_reload();
        let mut runner = Self {
            play,
            window_size: config.size,
            config,
            changes: Changes::default(),
            scaling: app.scaling,
            density: 1.0,
            ticker: Ticker::default(),
            clock: FrameClock::default(),
            period: Duration::ZERO,
            list: DrawList::new(),
            screen: None,
            stats: Stats::default(),
            draw_meter: Meter::default(),
            paint_meter: Meter::default(),
            own_keys: Vec::new(),
            touch_screen: TouchScreen::default(),
            pointer: Pointer::default(),
            motors: Motors::default(),
            watcher: (app.has_hot_reload && may_reload).then(Watcher::default),
            debugger,
            requests: Requests::default(),
            saving,
            crash: None,
        };
        if let Some(clock) = system_clock().filter(|_| !runner.play.options.headless) {
            runner.set_clock(clock);
        }
        Ok(runner)
    }

    /// Gives it a steady clock, with which F8 shows what update, draw and paint cost. Only a platform on which
    /// `std::time::Instant` does not work, such as a browser, needs to call it.
    pub fn set_clock(&mut self, clock: fn() -> Duration) {
        let meter = || Meter::new(self.debugger.is_some().then_some(clock));
        self.play.set_update_meter(meter());
        self.draw_meter = meter();
        self.paint_meter = meter();
    }

    /// What the debug keys show, for lutin's own tests.
    #[doc(hidden)]
    pub fn debug_text(&self) -> String {
        self.debugger.as_ref().map(|debugger| debugger.text(&self.figures())).unwrap_or_default()
    }

    /// The window to open.
    pub fn window(&self) -> &WindowConfig {
        &self.config
    }

    /// Whether the run is in [`RenderMode::Gpu`]. If it is not, and the graphics driver runs on the CPU, a backend may
    /// do without that driver and only show the pixels that it is given.
    pub fn insists_on_gpu(&self) -> bool {
        self.play.options.render == RenderMode::Gpu
    }

    /// The last tick that was run.
    pub fn tick(&self) -> u64 {
        self.session().tick()
    }

    /// The name of the game's present scene, if it has one.
    pub fn scene(&self) -> Option<&'static str> {
        self.session().stage().scene
    }

    /// The game and all else about its present tick, for lutin's own tests.
    #[doc(hidden)]
    pub fn session(&self) -> &Session<G> {
        self.play.session()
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
        let mut requests = if self.play.keeps_crashes() {
            self.guarded_frame(now, renderer)?
        } else {
            self.play_frame(now, renderer)?
        };
        if requests.quit {
            self.play.settle_draft()?;
        }
        let is_played = self.is_being_played() && !requests.quit;
        requests.window.extend(self.pointer.new_mode(is_played).map(WindowCommand::CursorMode));
        requests.rumbles = self.motors.follow(std::mem::take(&mut self.play.rumbles), now, is_played);
        Ok(requests)
    }

    /// Whether the game has a player's attention, and so may hold their mouse and shake their pad.
    fn is_being_played(&self) -> bool {
        let is_interrupted = self.is_paused() || self.saving.is_asking() || self.crash.is_some();
        self.play.is_live() && self.play.queue.has_focus() && !is_interrupted
    }

    pub(super) fn play_frame(
        &mut self,
        now: Duration,
        renderer: &mut dyn Renderer,
    ) -> Result<Requests, Error> {
        if self.screen.is_none() {
            self.begin(renderer)?;
            self.note_fullscreen(self.config.fullscreen);
        }
        let canvas_before = self.session().stage().size;
        if let Some(watcher) = &mut self.watcher {
            watcher.poll(now, &mut self.play);
        }

        self.poll_saves(now);
        let ticked = self.run_due_ticks(now);
        self.follow_saves(now);
        // A replay that was opened at its last tick stays there to be looked at.
        let stays_open = self.saving.is_ending() || (self.is_paused() && self.play.options.from.is_some());
        self.requests.quit |= self.play.is_over() && !stays_open;
        if self.requests.quit && ticked.is_ok() {
            self.requests.quit = self.settle_saves();
        }
        if self.requests.quit || ticked.is_err() {
            let finished = self.finish(renderer);
            return ticked.and(finished).map(|()| std::mem::take(&mut self.requests));
        }
        self.play.flush()?;
        self.follow_window_commands();
        if self.saving.is_asking() {
            self.question_frame(now, renderer)?;
        } else {
            self.show_game(renderer)?;
        }
        if self.requests.quit {
            self.finish(renderer)?;
        }
        let new_size = self.new_window_size(canvas_before);
        self.requests.window.extend(new_size.map(WindowCommand::Size));
        self.requests.next_frame = self.clock.frame(now, self.period);
        Ok(std::mem::take(&mut self.requests))
    }

    fn show_game(&mut self, renderer: &mut dyn Renderer) -> Result<(), Error> {
        self.work_touch_controls();
        let is_between_ticks = !self.is_counted() && !self.is_paused();
        self.record(if is_between_ticks { self.ticker.progress() } else { 1.0 });
        self.draw_save_notice();
        self.draw_pointer();
        let area = self.draw_touch_controls();
        self.paint(area.size, renderer)?;
        Ok(renderer.present(area)?)
    }

    /// Draws and presents the last tick again. Call it in place of [`frame`](Self::frame) once the run is over, if the
    /// window stays open as a web page does.
    pub fn linger(&mut self, window_size: UVec2, renderer: &mut dyn Renderer) -> Result<(), Error> {
        self.window_size = window_size.max(UVec2::ONE);
        self.record(1.0);
        let area = self.letterbox().area;
        self.paint(area.size, renderer)?;
        Ok(renderer.present(area)?)
    }

    /// Does what the first frame needs.
    pub(crate) fn begin(&mut self, renderer: &dyn Renderer) -> Result<(), Error> {
        if !self.is_counted() {
            let usual = if renderer.capabilities().is_emulated { USUAL_EMULATED_FPS } else { USUAL_FPS };
            self.period = Duration::from_secs(1) / self.play.options.fps.unwrap_or(usual).max(1);
        }
        self.screen = Some(Screen::new(self.play.options.render, renderer)?);
        self.play.begin()
    }

    /// Closes the files, and saves the screenshot: after a mismatch too, since it shows the tick at fault.
    pub(crate) fn finish(&mut self, renderer: &mut dyn Renderer) -> Result<(), Error> {
        self.play.finish()?;
        // A web page has no files, and saying so here leaves the PNG encoder out of its download.
        let path = self.play.options.screenshot.take().filter(|_| cfg!(not(target_family = "wasm")));
        let Some(path) = path else { return Ok(()) };
        self.record(1.0);
        self.play.print_warnings();
        // The size must not depend on the window, so that the file does not.
        self.paint(screen::window_for(self.session().stage().size), renderer)?;
        let png = lutin_formats::encode_png(&renderer.read_image()?);
        png.and_then(|png| std::fs::write(&path, png)).map_err(Error::writing(&path))
    }

    pub(super) fn is_paused(&self) -> bool {
        self.debugger.as_ref().is_some_and(|debugger| debugger.is_paused)
    }

    pub(super) fn letterbox(&self) -> Letterbox {
        Letterbox::new(self.scaling, self.session().stage().size, self.window_size)
    }

    pub(super) fn is_counted(&self) -> bool {
        self.play.options.ticks.is_some()
    }

    fn run_due_ticks(&mut self, now: Duration) -> Result<(), Error> {
        self.ticker.begin_frame(now, self.period, self.session().stage().tick_rate);
        if let Some(debugger) = &mut self.debugger {
            if self.play.can_scrub() {
                debugger.scrub(&self.own_keys, now, self.play.session().stage().tick_rate);
            }
            debugger.take_steps(&mut self.play)?;
        }
        if self.is_paused() || self.saving.is_asking() {
            self.ticker = Ticker::default();
            return Ok(());
        }
        for ticks_run in 0.. {
            let is_due = if self.is_counted() {
                ticks_run < COUNTED_TICKS_PER_FRAME
            } else {
                self.ticker.take_tick(self.session().stage().tick_rate)
            };
            if !is_due || self.requests.quit || self.play.is_over() {
                break;
            }
            self.play.step()?;
        }
        Ok(())
    }

    fn record(&mut self, progress: f32) {
        let has_hud = !self.play.options.no_hud;
        let status = Status { frame_rate: self.clock.frame_rate };
        let session = self.play.session_mut();
        self.draw_meter.time(|| session.draw(&mut self.list, progress, has_hud.then_some(&status)));
        if let Some(watcher) = &self.watcher {
            self.list.record(Moment::STILL, |canvas| watcher.draw(canvas));
        }
        if has_hud && let Some(debugger) = &self.debugger {
            let figures = self.figures();
            self.list.record(Moment::STILL, |canvas| debugger.draw(canvas, &figures));
        }
    }

    fn figures(&self) -> Figures {
        Figures {
            tick: self.tick(),
            awaits_take_over: self.play.awaits_take_over(),
            frame_rate: self.clock.frame_rate,
            worst_frame: self.clock.worst,
            update: self.play.update_meter().cost(),
            draw: self.draw_meter.cost(),
            paint: self.paint_meter.cost(),
            stats: self.stats,
        }
    }

    /// `display` is the size at which the picture is shown, and so that at which a shader for the display runs.
    fn paint(&mut self, display: UVec2, renderer: &mut dyn Renderer) -> Result<(), Error> {
        self.list.fit_to_display(display);
        if let Some(screen) = &mut self.screen {
            self.stats = self.paint_meter.time(|| screen.draw(&self.list, renderer))?;
        }
        Ok(())
    }
}

impl<G> fmt::Debug for Runner<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Runner").finish_non_exhaustive()
    }
}
