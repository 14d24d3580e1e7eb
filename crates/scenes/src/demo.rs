//! The menu and the seven scenes as one game.

use std::any::Any;

use lutin::prelude::*;
use lutin::{Checksum, Reload, Trace};

use crate::menu::Menu;
use crate::platformer::Platformer;
use crate::pong::Pong;
use crate::question::{Answer, LeaveQuestion};
use crate::{CAN_QUIT, SCENES, Scene, SceneGame, hud, platformer};

const SCENE_KEYS: [Key; 7] =
    [Key::Digit1, Key::Digit2, Key::Digit3, Key::Digit4, Key::Digit5, Key::Digit6, Key::Digit7];
const MENU_KEY: Key = Key::Digit0;
/// Milliseconds in which a scene's music fades out when it is left.
const MUSIC_FADE: u32 = 200;

/// Shows the menu or one scene, and switches on the number keys.
#[derive(Clone)]
pub struct Demo {
    setup: Setup,
    showing: Showing,
    /// Ticks since it began to show, so that its animated tiles too start afresh.
    age: u64,
    /// While it is open, the scene waits.
    question: Option<LeaveQuestion>,
    shows_help: bool,
    /// Whether the player has used a finger, and so may have no F1.
    is_touched: bool,
    /// Whether the scene is waiting for any key, which must then not be taken for one of the demo's.
    is_input_claimed: bool,
    /// Each key that an on-screen control presses, as an action of the same name.
    touch_keys: Actions<Key>,
}

#[derive(Clone)]
enum Showing {
    Menu(Menu),
    Scene {
        /// Its place in `SCENES`.
        index: usize,
        game: Box<dyn SceneGame>,
    },
}

impl Demo {
    pub(crate) fn new(setup: &Setup) -> Result<Self, Error> {
        // A fault in the user's count or map is told at the start, and not when they come to that scene.
        crate::balls::first_count(setup)?;
        let name = first_scene(setup)?;
        if name != Some("world") {
            crate::world::users_map(setup)?;
        }
        let index = SCENES.iter().position(|scene| Some(scene.name) == name);
        let showing = Showing::new(index, setup)?;
        let touch_keys = Key::ALL.iter().fold(Actions::new(), |actions, &key| actions.with(key, key));
        Ok(Self {
            setup: setup.clone(),
            showing,
            age: 0,
            question: None,
            shows_help: false,
            is_touched: false,
            is_input_claimed: false,
            touch_keys,
        })
    }

    /// The scene that is showing, if it is of this type.
    pub(crate) fn scene<G: Any>(&self) -> Option<&G> {
        let Showing::Scene { game, .. } = &self.showing else { return None };
        let game: &dyn Any = game.as_ref();
        game.downcast_ref()
    }

    fn game(&self) -> &dyn Game {
        match &self.showing {
            Showing::Menu(menu) => menu,
            Showing::Scene { game, .. } => game.as_ref(),
        }
    }

    /// Starts the scene of this index afresh, or with `None` the menu.
    fn show(&mut self, scene: Option<usize>, tick: &mut Tick) {
        tick.stop(Mix::Music, MUSIC_FADE);
        match Showing::new(scene, &self.setup) {
            Ok(showing) => {
                self.showing = showing;
                self.age = 0;
                self.question = None;
            }
            Err(error) => tick.fail(error),
        }
    }

    fn draw_help(&self, canvas: &mut Canvas) {
        match self.showing {
            Showing::Menu(_) => hud::help(canvas, "menu", "Arrows, Enter or click: choose"),
            Showing::Scene { index, .. } => {
                let Scene { name, keys, .. } = SCENES[index];
                match keys.contains("{jump}") {
                    true => hud::help(
                        canvas,
                        name,
                        &keys.replace("{jump}", &platformer::jump_key(&self.setup.saves)),
                    ),
                    false => hud::help(canvas, name, keys),
                }
            }
        }
    }

    fn offer_touch_controls(&self, tick: &mut Tick) {
        let Showing::Scene { index, .. } = self.showing else { return };
        let Scene { has_stick, button, .. } = SCENES[index];
        if has_stick {
            tick.touch_stick(&self.touch_keys, Key::ARROWS);
        }
        if let Some((key, label)) = button {
            tick.touch_button(&self.touch_keys, key, label);
        }
        if !self.is_input_claimed {
            tick.touch_menu_button(&self.touch_keys, MENU_KEY, "Menu");
        }
    }

    /// Acts on the keys that work in every scene, and says whether another scene has begun.
    fn read_own_keys(&mut self, tick: &mut Tick) -> bool {
        if CAN_QUIT && tick.input.pressed(Key::Escape) {
            tick.quit();
        }
        let scene = SCENE_KEYS.iter().position(|&key| tick.input.pressed(key));
        let wants_menu = tick.input.pressed(MENU_KEY);
        let switches = scene.is_some() || (wants_menu && !self.is_in_run());
        if switches {
            self.show(scene, tick);
        } else if wants_menu {
            self.question = Some(LeaveQuestion::new(self.stage()));
        }
        switches
    }

    /// Whether the player has something to lose by leaving the scene.
    fn is_in_run(&self) -> bool {
        self.scene().is_some_and(Platformer::is_in_run) || self.scene().is_some_and(Pong::is_in_match)
    }

    fn draw_hint(&self, canvas: &mut Canvas) {
        match self.showing {
            Showing::Menu(_) => hud::hint(canvas, "F1: keys"),
            Showing::Scene { index, .. } => {
                hud::hint(canvas, &format!("{} {}   F1: keys", index + 1, SCENES[index].name));
            }
        }
    }
}

/// The scene that the command line names. `--map` alone means `world`.
fn first_scene(setup: &Setup) -> Result<Option<&str>, Error> {
    let has_map = setup.setting::<String>("map")?.is_some();
    if setup.scene.is_none() && has_map {
        return Ok(Some("world"));
    }
    Ok(setup.scene.as_deref())
}

impl Showing {
    fn new(scene: Option<usize>, setup: &Setup) -> Result<Self, Error> {
        match scene {
            Some(index) => Ok(Self::Scene { index, game: (SCENES[index].build)(setup)? }),
            None => Ok(Self::Menu(Menu::new(setup)?)),
        }
    }
}

impl Game for Demo {
    fn update(&mut self, tick: &mut Tick) {
        self.is_touched = tick.input.is_touch_screen();
        if tick.input.pressed(Key::F1) {
            self.shows_help = !self.shows_help;
        }
        if !self.is_input_claimed && self.read_own_keys(tick) {
            return;
        }
        if let Some(question) = &mut self.question {
            match question.update(tick.input) {
                Some(Answer::Stay) => self.question = None,
                Some(Answer::Leave) => self.show(None, tick),
                None => {}
            }
            return;
        }
        self.offer_touch_controls(tick);
        self.age += 1;
        match &mut self.showing {
            Showing::Scene { game, .. } => game.update(tick),
            Showing::Menu(menu) => {
                menu.update(tick);
                if let Some(scene) = menu.chosen {
                    self.show(Some(scene), tick);
                }
            }
        }
        self.is_input_claimed = tick.is_input_claimed();
    }

    fn draw(&self, canvas: &mut Canvas) {
        let millis = self.age * 1000 / u64::from(self.stage().tick_rate);
        canvas.set_time(millis);
        match &self.question {
            Some(question) => {
                canvas.flattened(|canvas| self.game().draw(canvas));
                question.draw(canvas);
            }
            None => self.game().draw(canvas),
        }
    }

    fn stage(&self) -> Stage {
        let name = match self.showing {
            Showing::Menu(_) => "menu",
            Showing::Scene { index, .. } => SCENES[index].name,
        };
        self.game().stage().with_scene(name)
    }

    fn overlay(&self, canvas: &mut Canvas, status: &Status) {
        self.game().overlay(canvas, status);
        if self.shows_help {
            self.draw_help(canvas);
        } else if !self.is_touched {
            self.draw_hint(canvas);
        }
    }

    fn checksum(&self, state: &mut Checksum) {
        self.game().checksum(state);
    }

    fn trace(&self, trace: &mut Trace) {
        trace.field("scene", self.stage().scene);
        self.game().trace(trace);
        if self.question.is_some() {
            trace.field("asks", "leave");
        }
    }

    fn reload(&mut self, setup: &Setup) -> Result<Reload, Error> {
        let Showing::Scene { index, game } = &mut self.showing else { return Ok(Reload::Restart) };
        // Only the scene starts again, so that the demo stays in it.
        if game.reload(setup)? == Reload::Restart {
            *game = (SCENES[*index].build)(setup)?;
        }
        Ok(Reload::Done)
    }
}
