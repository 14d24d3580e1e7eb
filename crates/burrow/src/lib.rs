//! Burrow: a young mole digs down for an ember to light the family's hearth. This file leads from screen to screen, and
//! the rules are in `cave`.

mod cave;
mod explorer;
mod hints;
mod kit;
mod menus;
mod progress;
mod settings;
mod slots;
mod words;

use lutin::SaveNotice;
use lutin::prelude::*;
use serde::{Deserialize, Serialize};

pub use crate::cave::Cave;
pub use crate::explorer::explorer;
use crate::kit::Kit;
pub use crate::progress::Progress;

/// The canvas in pixels, and ticks a second. The output is twice as fine, so that the camera glides.
const STAGE: Stage = Stage::new(320, 180, 60).with_detail(2);

/// How to build the game, for `main` and for the tests.
pub fn app() -> App<Burrow> {
    App::new(Burrow::new)
        .title("Burrow")
        .icon("icon.png")
        .assets(lutin::embed!("$CARGO_MANIFEST_DIR/assets"))
        .scenes(["title", "caves"])
        .saves("lutin-burrow")
        .explorer(explorer())
        .rewindable()
        .keep_crashes()
        .dev_tools()
        .hot_reload()
        .live_editing()
}

#[derive(Clone, Serialize, Deserialize)]
enum Screen {
    Title(Form),
    /// Whether to start a new game, and the words that say what becomes of the old ones.
    Asking(Form, String),
    Naming(Form, String),
    Options(Form),
    Cave(Box<Cave>),
    Pause(Form),
    Ending(Progress, Timer),
}

/// Where a screen leads after a tick.
type Next = Result<Go<Screen>, Error>;

/// The whole game.
#[derive(Clone, Serialize, Deserialize)]
pub struct Burrow {
    screens: Screens<Screen>,
    kit: Kit,
}

impl Burrow {
    /// At the title, or in the caves if the setup names that scene.
    pub fn new(setup: &Setup) -> Result<Self, Error> {
        let kit = Kit::load(setup)?;
        let first = match setup.scene.as_deref() {
            Some("caves") => {
                Screen::Cave(Cave::new(kit.slots.current().unwrap_or(Progress::new("Pip")), &kit)?.into())
            }
            _ => menus::title(&kit),
        };
        Ok(Self { screens: Screens::new(first), kit })
    }

    /// The adventure, while there is one.
    pub fn cave(&self) -> Option<&Cave> {
        let Screen::Cave(cave) = &self.screens.all()[0] else { return None };
        Some(cave)
    }

    /// What the player did, once the ending shows.
    pub fn ending(&self) -> Option<&Progress> {
        let Screen::Ending(progress, _) = self.screens.top() else { return None };
        Some(progress)
    }
}

impl Game for Burrow {
    fn stage(&self) -> Stage {
        STAGE
    }

    fn update(&mut self, tick: &mut Tick) {
        let kit = &mut self.kit;
        if tick.number() == 1 {
            kit.settings.apply(tick);
        }
        kit.follow_device(tick.input);
        self.screens.update(tick, |screen, tick| {
            let go = match screen {
                Screen::Title(form) => menus::update_title(form, kit, tick),
                Screen::Asking(form, _) => Ok(menus::update_asking(form, kit, tick)),
                Screen::Naming(form, name) => menus::update_naming(form, name, kit, tick),
                Screen::Options(form) => Ok(menus::update_options(form, kit, tick)),
                Screen::Cave(cave) => cave.update(kit, tick),
                Screen::Pause(form) => Ok(menus::update_pause(form, kit, tick)),
                Screen::Ending(_, wait) => Ok(menus::update_ending(wait, kit, tick)),
            };
            go.unwrap_or_else(|error| {
                tick.fail(error);
                Go::Stay
            })
        });
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.screens.draw(canvas, |screen, canvas| match screen {
            Screen::Title(form) | Screen::Naming(form, _) => {
                canvas.image(&self.kit.art.title, Vec2::ZERO);
                canvas.form(form);
            }
            Screen::Asking(form, question) => menus::draw_asking(form, question, &self.kit, canvas),
            Screen::Options(form) | Screen::Pause(form) => {
                canvas.cover(Color::BLACK.faded(0.5));
                canvas.form(form);
            }
            Screen::Cave(cave) => cave.draw(&self.kit, canvas),
            Screen::Ending(progress, _) => menus::draw_ending(progress, &self.kit, canvas),
        });
        match self.screens.top() {
            Screen::Pause(_) => self.kit.draw_controls(canvas),
            Screen::Cave(cave) if cave.is_setting_out() => self.kit.draw_controls(canvas),
            _ => {}
        }
    }

    fn before_exit(&mut self) {
        if let Some(cave) = self.cave() {
            cave.save(&self.kit);
        }
    }

    fn save_notice(&self, notice: SaveNotice) -> &str {
        self.kit.words().notices.get(notice.name()).map_or(notice.english(), String::as_str)
    }

    fn checksum(&self, state: &mut Checksum) {
        state.field("hero", self.cave().map(|cave| cave.hero.body));
        state.field("health", self.cave().map(|cave| cave.hero.health));
        state.field("bag", self.cave().map(|cave| cave.progress.bag));
    }
}
