//! A short, whole game: two levels, a pause menu and an ending. It shows animation states, gravity, collision and a
//! dead-zone camera.
//!
//! This file goes from screen to screen. `level` has the rules, `player`, `enemy` and `prop` are what is in a level, and
//! `pages` and `status` are what is written over it. `kit` loads the assets, `controls` reads the keys, and `view` is
//! the camera. `explorer` lets the game play itself.

mod controls;
mod enemy;
mod explorer;
mod kit;
mod level;
mod pages;
mod player;
mod prop;
mod status;
mod view;

use std::rc::Rc;

use lutin::prelude::*;
use lutin::{Checksum, Trace};

use self::controls::Controls;
pub use self::explorer::explorer;
use self::kit::Kit;
use self::level::{Level, Outcome};
use self::pages::{Choice, Page};
use self::view::View;
use crate::trace;

const STAGE: Stage = Stage::new(800, 480, 60);
const FADE_TICKS: u32 = 24;
/// Pixels a tick that falling gains each tick, and the most that it reaches.
const GRAVITY: f32 = 0.6;
const TOP_FALL_SPEED: f32 = 15.0;
/// The music's volume in a pause, and the milliseconds that it takes to get there and back.
const PAUSED_VOLUME: f32 = 0.3;
const VOLUME_FADE: u32 = 200;
const BEST_TIME_SAVE: &str = "best-time";

#[derive(Clone)]
pub struct Platformer {
    screens: Screens<Screen>,
    world: World,
}

#[derive(Clone)]
enum Screen {
    Playing(Box<Level>),
    Showing(Box<Page>),
}

/// What every screen shares.
#[derive(Clone)]
struct World {
    kit: Rc<Kit>,
    controls: Controls,
    view: View,
    saves: Saves,
    /// How long the quickest whole game took.
    best_ticks: Option<u32>,
    has_started_music: bool,
}

/// What is carried from one level to the next.
#[derive(Clone, Copy, serde::Serialize)]
pub struct Progress {
    /// An index into the kit's levels.
    level: usize,
    lives: u32,
    coins: u32,
    /// How long the game has been played.
    ticks: u32,
}

impl Progress {
    const START: Self = Self { level: 0, lives: 3, coins: 0, ticks: 0 };
}

impl Platformer {
    pub fn new(setup: &Setup) -> Result<Self, Error> {
        let world = World {
            kit: Rc::new(Kit::load(&setup.assets)?),
            controls: Controls::load(&setup.saves),
            view: View::default(),
            saves: setup.saves.clone(),
            best_ticks: best_ticks(&setup.saves),
            has_started_music: false,
        };
        Ok(Self { screens: Screens::new(world.start(Progress::START)), world })
    }

    /// Whether a game has begun, and is neither won nor lost.
    pub fn is_in_run(&self) -> bool {
        self.level().is_some_and(|level| level.progress.ticks > 0 && level.progress.lives > 0)
    }

    /// The level that is being played, or that lies under a page.
    fn level(&self) -> Option<&Level> {
        match self.screens.all().first() {
            Some(Screen::Playing(level)) => Some(level),
            _ => None,
        }
    }
}

fn best_ticks(saves: &Saves) -> Option<u32> {
    // lutin tells the player of a save that cannot be loaded, and the game goes on without it.
    saves.load(BEST_TIME_SAVE).unwrap_or_default()
}

/// The name of the key that jumps, with a capital.
pub fn jump_key(saves: &Saves) -> String {
    let mut name = Controls::load(saves).jump_key();
    if let Some(first) = name.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    name
}

impl World {
    fn start(&self, progress: Progress) -> Screen {
        Screen::Playing(Box::new(Level::new(&self.kit, progress)))
    }

    fn update_level(&mut self, level: &mut Level, tick: &mut Tick) -> Go<Screen> {
        self.controls.offer_to_fingers(tick);
        if self.controls.pauses(tick.input) || tick.input.lost_focus() {
            tick.set_volume(Mix::Music, PAUSED_VOLUME, VOLUME_FADE);
            return Go::Push(Screen::Showing(Box::new(Page::pause(&self.controls))));
        }
        self.view.read_keys(tick.input);
        let intent = self.controls.intent(tick.input);
        match level.update(&self.kit, intent, self.view, tick) {
            Outcome::Playing => Go::Stay,
            Outcome::Lost => Go::Push(Screen::Showing(Box::new(Page::game_over()))),
            Outcome::Won => self.finish_level(level.progress),
        }
    }

    /// Goes on to the next level, or after the last to the ending.
    fn finish_level(&mut self, progress: Progress) -> Go<Screen> {
        let next = Progress { level: progress.level + 1, ..progress };
        if next.level < self.kit.levels.len() {
            return Go::Fade(self.start(next), FADE_TICKS);
        }
        // Another tab may have set a better time meanwhile.
        self.best_ticks = best_ticks(&self.saves);
        let ending = Page::ending(progress, self.best_ticks);
        if self.best_ticks.is_none_or(|best| progress.ticks < best) {
            self.best_ticks = Some(progress.ticks);
            self.saves.save(BEST_TIME_SAVE, &progress.ticks);
        }
        Go::Fade(Screen::Showing(Box::new(ending)), 2 * FADE_TICKS)
    }

    fn update_page(&mut self, page: &mut Page, tick: &mut Tick) -> Go<Screen> {
        let choice = page.update(&mut self.controls, &self.saves, tick.input);
        if page.awaits_button() {
            tick.claim_input();
        }
        let Some(choice) = choice else { return Go::Stay };
        tick.play(&self.kit.sounds.select);
        tick.set_volume(Mix::Music, 1.0, VOLUME_FADE);
        match choice {
            Choice::Resume => Go::Pop,
            Choice::Restart => Go::Fade(self.start(Progress::START), FADE_TICKS),
        }
    }
}

impl Game for Platformer {
    fn update(&mut self, tick: &mut Tick) {
        if !self.world.has_started_music {
            self.world.has_started_music = true;
            tick.set_volume(Mix::Music, 1.0, 0);
            tick.play(&self.world.kit.sounds.theme);
        }
        self.screens.update(tick, |screen, tick| match screen {
            Screen::Playing(level) => self.world.update_level(level, tick),
            Screen::Showing(page) => self.world.update_page(page, tick),
        });
    }

    fn draw(&self, canvas: &mut Canvas) {
        let kit = &self.world.kit;
        self.screens.draw(canvas, |screen, canvas| match screen {
            Screen::Playing(level) => {
                level.draw(kit, self.world.view, canvas);
                status::draw(level, kit, self.world.best_ticks, canvas);
            }
            Screen::Showing(page) => page.draw(kit, canvas),
        });
    }

    fn stage(&self) -> Stage {
        STAGE
    }

    fn checksum(&self, state: &mut Checksum) {
        if let Some(level) = self.level() {
            state.number(level.progress.ticks);
            level.add_fields(state);
        }
    }

    fn trace(&self, trace: &mut Trace) {
        match self.level() {
            Some(level) => trace::write(trace, level.camera.view().min, level.actors()),
            None => trace::write(trace, Vec2::ZERO, []),
        }
        trace.field("progress", self.level().map(|level| level.progress));
        let screen = match self.screens.top() {
            Screen::Playing(_) => "playing",
            Screen::Showing(page) => page.name,
        };
        trace.field("screen", screen);
    }
}
