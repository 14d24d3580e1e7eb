//! A short, whole game: two levels, a pause menu and an ending. It shows animation states, gravity, collision and a
//! dead-zone camera.

mod controls;
mod enemy;
mod kit;
mod level;
mod pages;
mod player;
mod view;

use lutin::prelude::*;
use lutin::{Checksum, Go, Saves, Screens, Trace};

use self::controls::Controls;
use self::kit::Kit;
use self::level::{Level, Outcome};
use self::pages::{Choice, Page};
use self::view::View;
use crate::trace::{self, Actor};

const STAGE: Stage = Stage::new(800, 480, 60);
const FADE_TICKS: u32 = 24;

pub struct Platformer {
    screens: Screens<Screen>,
    world: World,
}

enum Screen {
    Playing(Box<Level>),
    Showing(Page),
}

/// What every screen shares.
struct World {
    kit: Kit,
    controls: Controls,
    view: View,
    saves: Saves,
    best_ticks: Option<u32>,
    has_music: bool,
}

/// What is carried from one level to the next.
#[derive(Clone, Copy, serde::Serialize)]
pub struct Progress {
    level: usize,
    lives: u32,
    coins: u32,
    ticks: u32,
}

impl Progress {
    const START: Self = Self { level: 0, lives: 3, coins: 0, ticks: 0 };
}

impl Platformer {
    pub fn new(setup: &Setup) -> Result<Self, Error> {
        // A damaged save has been reported and kept, and the game starts without it.
        let world = World {
            kit: Kit::load(&setup.assets)?,
            controls: Controls::load(&setup.saves),
            view: View::default(),
            saves: setup.saves.clone(),
            best_ticks: setup.saves.load("best-time").unwrap_or_default(),
            has_music: false,
        };
        Ok(Self { screens: Screens::new(world.start(Progress::START)), world })
    }

    fn level(&self) -> Option<&Level> {
        match self.screens.all().first() {
            Some(Screen::Playing(level)) => Some(level),
            _ => None,
        }
    }
}

impl World {
    fn start(&self, progress: Progress) -> Screen {
        Screen::Playing(Level::new(&self.kit, progress).into())
    }

    fn play(&mut self, level: &mut Level, tick: &mut Tick) -> Go<Screen> {
        if self.controls.pauses(tick.input) {
            tick.set_volume(Mix::Music, 0.3, 200);
            return Go::Push(Screen::Showing(Page::pause(&self.controls)));
        }
        self.view.obey(tick.input);
        let (outcome, progress) =
            (level.update(&self.kit, self.controls.intent(tick.input), self.view, tick), level.progress);
        match outcome {
            Outcome::Playing => Go::Stay,
            Outcome::Lost => Go::Push(Screen::Showing(Page::game_over())),
            Outcome::Won if progress.level + 1 < self.kit.levels.len() => {
                Go::Fade(self.start(Progress { level: progress.level + 1, ..progress }), FADE_TICKS)
            }
            Outcome::Won => {
                let page = Page::ending(progress, self.best_ticks);
                if self.best_ticks.is_none_or(|best| progress.ticks < best) {
                    self.best_ticks = Some(progress.ticks);
                    self.saves.save("best-time", &progress.ticks);
                }
                Go::Fade(Screen::Showing(page), 2 * FADE_TICKS)
            }
        }
    }

    fn browse(&mut self, page: &mut Page, tick: &mut Tick) -> Go<Screen> {
        let Some(choice) = page.update(&mut self.controls, &self.saves, tick.input) else { return Go::Stay };
        tick.play(&self.kit.sounds.select);
        tick.set_volume(Mix::Music, 1.0, 200);
        match choice {
            Choice::Resume => Go::Pop,
            Choice::Restart => Go::Fade(self.start(Progress::START), FADE_TICKS),
        }
    }
}

impl Game for Platformer {
    fn update(&mut self, tick: &mut Tick) {
        if !std::mem::replace(&mut self.world.has_music, true) {
            tick.set_volume(Mix::Music, 1.0, 0);
            tick.play(&self.world.kit.sounds.theme);
        }
        self.screens.update(tick, |screen, tick| match screen {
            Screen::Playing(level) => self.world.play(level, tick),
            Screen::Showing(page) => self.world.browse(page, tick),
        });
    }

    fn draw(&self, canvas: &mut Canvas) {
        let World { kit, view, .. } = &self.world;
        self.screens.draw(canvas, |screen, canvas| match screen {
            Screen::Playing(level) => {
                level.draw(kit, *view, canvas);
                pages::draw_status(level, kit, self.world.best_ticks, canvas);
            }
            Screen::Showing(page) => page.draw(kit, canvas),
        });
    }

    fn stage(&self) -> Stage {
        STAGE
    }

    fn checksum(&self, state: &mut Checksum) {
        self.level().into_iter().for_each(|level| state.number(level.progress.ticks));
    }

    fn trace(&self, trace: &mut Trace) {
        let camera = self.level().map_or(Vec2::ZERO, |level| level.camera.view().min);
        trace::write(trace, camera, self.level().into_iter().flat_map(Level::actors).collect::<Vec<Actor>>());
        trace.field("progress", self.level().map(|level| level.progress));
        trace.field(
            "screen",
            if let Screen::Showing(page) = self.screens.top() { page.name } else { "playing" },
        );
    }
}
