//! Thicket: up to four small animals hold a forest against thousands, until the Hollow Stag comes.
//!
//! | module | job |
//! |---|---|
//! | `content` | what is read from `assets`: the balance, the pictures and the sounds |
//! | `run` | the fight |
//! | `screens` | all that is around it: the title, the lobby, the cards and the charms |
//! | `grove`, `settings` | what is saved |
//! | `kit` | what every screen shares |
//! | `mood` | the music and the mix |
//! | `glance` | what tests and the autopilot can see |

mod content;
mod glance;
mod grove;
mod kit;
mod mood;
mod run;
mod screens;
mod settings;

use lutin::input::Device;
use lutin::prelude::*;
use serde::{Deserialize, Serialize};

pub use crate::glance::{Glance, HeroGlance};
use crate::kit::Kit;
use crate::mood::Mood;
pub use crate::run::Outcome;
use crate::screens::Screen;

/// The canvas in pixels, and ticks a second. The output is twice as fine, so that the camera can zoom out.
const STAGE: Stage = Stage::new(480, 270, 60).with_detail(2);
const SCREEN: Rect = Rect::new(0.0, 0.0, STAGE.size.x as f32, STAGE.size.y as f32);

/// How to build the game, for `main` and for the tests.
pub fn app() -> App<Thicket> {
    App::new(Thicket::new)
        .title("Thicket")
        .icon("icon.png")
        .assets(lutin::embed!("$CARGO_MANIFEST_DIR/assets"))
        .scenes(["title", "fight", "swarm", "boss"])
        .saves("lutin-thicket")
        .rewindable()
        .keep_crashes()
        .dev_tools()
        .hot_reload()
        .live_editing()
}

/// The whole game.
#[derive(Clone, Serialize, Deserialize)]
pub struct Thicket {
    screens: Screens<Screen>,
    kit: Kit,
    mood: Mood,
}

impl Thicket {
    /// At the title, or in the part of a run that the setup's scene names.
    pub fn new(setup: &Setup) -> Result<Self, Error> {
        let mut kit = Kit::load(setup)?;
        let boss_second = kit.content.balance.boss.second;
        // Each is a second of the run, and the level that a player has reached by then.
        let start = match setup.scene.as_deref() {
            Some("fight") => Some((0, 1)),
            Some("swarm") => Some((boss_second.saturating_sub(32), 32)),
            Some("boss") => Some((boss_second.saturating_sub(1), 38)),
            _ => None,
        };
        let mut first = Screen::title(&kit);
        if let Some((second, level)) = start {
            kit.players.join(Device::Keyboard);
            kit.start_run(second, level);
            first = Screen::Fight;
        }
        Ok(Self { screens: Screens::new(first), kit, mood: Mood::default() })
    }
}

impl Game for Thicket {
    fn stage(&self) -> Stage {
        STAGE
    }

    fn update(&mut self, tick: &mut Tick) {
        let kit = &mut self.kit;
        if tick.number() == 1 {
            kit.settings.apply(tick);
        }
        kit.players.set_open(matches!(self.screens.top(), Screen::Lobby(_)));
        kit.update(tick);
        self.screens.update(tick, |screen, tick| screen.update(kit, tick));
        self.mood.update(&self.screens, kit, tick);
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.screens.draw(canvas, |screen, canvas| {
            let is_on_top = std::ptr::eq(screen, self.screens.top());
            if is_on_top || screen.is_backdrop() {
                screen.draw(&self.kit, canvas);
            }
        });
    }

    fn before_exit(&mut self) {
        self.kit.save_run();
    }

    fn trace(&self, trace: &mut Trace) {
        trace.field("screen", self.screens.top().name());
        if let Some(run) = &self.kit.run {
            trace.field("foes", run.arena.horde.foes.len());
            trace.field("cutscene", run.arena.story.is_playing());
        }
    }

    fn checksum(&self, state: &mut Checksum) {
        state.field("screen", self.screens.top().name());
        if let Some(run) = &self.kit.run {
            let heroes: Vec<_> = run.arena.heroes.iter().map(|hero| (hero.body, hero.health)).collect();
            state.field("heroes", heroes);
            state.field("foes", (run.arena.horde.foes.len(), run.arena.tally.kills));
            state.field("dice", &run.arena.rng);
        }
    }
}
