//! The menu and the seven scenes as one game.

use lutin::prelude::*;
use lutin::{Checksum, Reload, Trace};

use crate::menu::Menu;
use crate::{SCENES, hud};

const SCENE_KEYS: [Key; 7] =
    [Key::Digit1, Key::Digit2, Key::Digit3, Key::Digit4, Key::Digit5, Key::Digit6, Key::Digit7];

/// Shows the menu or one scene, and switches on the number keys.
pub struct Demo {
    setup: Setup,
    showing: Showing,
    /// Ticks since it began to show, so that its animated tiles too start afresh.
    age: u64,
    shows_help: bool,
}

enum Showing {
    Menu(Menu),
    Scene(usize, Box<dyn Game>),
}

impl Demo {
    pub(crate) fn new(setup: &Setup) -> Result<Self, Error> {
        crate::balls::first_count(setup)?;
        let name = setup.scene.as_deref().or(setup.setting::<String>("map")?.map(|_| "world"));
        // A fault in the user's map is told now, and not when they come to that scene.
        if name != Some("world") {
            crate::world::users_map(setup)?;
        }
        let showing = Showing::new(SCENES.iter().position(|scene| Some(scene.name) == name), setup)?;
        Ok(Self { setup: setup.clone(), showing, age: 0, shows_help: false })
    }

    fn game(&self) -> &dyn Game {
        match &self.showing {
            Showing::Menu(menu) => menu,
            Showing::Scene(_, scene) => scene.as_ref(),
        }
    }

    fn show(&mut self, scene: Option<usize>, tick: &mut Tick) {
        tick.stop(Mix::Music, 200);
        match Showing::new(scene, &self.setup) {
            Ok(showing) => (self.showing, self.age) = (showing, 0),
            Err(error) => tick.fail(error),
        }
    }
}

impl Showing {
    fn new(scene: Option<usize>, setup: &Setup) -> Result<Self, Error> {
        Ok(match scene {
            Some(index) => Self::Scene(index, (SCENES[index].build)(setup)?),
            None => Self::Menu(Menu::new(setup)?),
        })
    }
}

impl Game for Demo {
    fn update(&mut self, tick: &mut Tick) {
        self.shows_help ^= tick.input.pressed(Key::F1);
        if tick.input.pressed(Key::Escape) {
            tick.quit();
        }
        let scene = SCENE_KEYS.iter().position(|&key| tick.input.pressed(key));
        if scene.is_some() || tick.input.pressed(Key::Digit0) {
            return self.show(scene, tick);
        }
        self.age += 1;
        match &mut self.showing {
            Showing::Scene(_, scene) => scene.update(tick),
            Showing::Menu(menu) => {
                menu.update(tick);
                if let Some(scene) = menu.chosen {
                    self.show(Some(scene), tick);
                }
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.set_time(self.age * 1000 / u64::from(self.stage().tick_rate));
        self.game().draw(canvas);
    }

    fn stage(&self) -> Stage {
        self.game().stage().with_scene(match self.showing {
            Showing::Menu(_) => "menu",
            Showing::Scene(index, _) => SCENES[index].name,
        })
    }

    fn overlay(&self, canvas: &mut Canvas, status: &Status) {
        self.game().overlay(canvas, status);
        match (&self.showing, self.shows_help) {
            (Showing::Scene(index, _), true) => hud::help(canvas, SCENES[*index].name, SCENES[*index].keys),
            (Showing::Scene(index, _), false) => {
                hud::hint(canvas, &format!("{} {}   F1: keys", index + 1, SCENES[*index].name))
            }
            (Showing::Menu(_), true) => hud::help(canvas, "menu", "Arrows, Enter or click: choose"),
            (Showing::Menu(_), false) => hud::hint(canvas, "F1: keys"),
        }
    }

    fn checksum(&self, state: &mut Checksum) {
        self.game().checksum(state);
    }

    fn trace(&self, trace: &mut Trace) {
        trace.field("scene", self.stage().scene);
        self.game().trace(trace);
    }

    fn reload(&mut self, setup: &Setup) -> Result<Reload, Error> {
        let Showing::Scene(index, scene) = &mut self.showing else { return Ok(Reload::Restart) };
        if scene.reload(setup)? == Reload::Restart {
            *scene = (SCENES[*index].build)(setup)?;
        }
        Ok(Reload::Done)
    }
}
