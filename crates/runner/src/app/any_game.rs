//! A game of any type. A backend that runs this one type is compiled once, and not again with each edit of a game's fields.

use std::any::Any;
use std::fmt;
use std::rc::Rc;

use lutin_core::{Canvas, TextStyle, Tick};

use super::{App, Backdrop, Codec, Copier, Explorer, Question};
use crate::error::Error;
use crate::game::{Checksum, Game, Reload, Setup, Stage, Status, Trace};
use crate::saves::SaveNotice;

/// A game whose type is hidden. See [`App::of_any_game`].
pub struct AnyGame(Box<dyn Holder>);

trait Holder: Any {
    fn game(&self) -> &dyn Game;
    fn game_mut(&mut self) -> &mut dyn Game;
    fn copy(&self) -> AnyGame;
}

struct Held<G> {
    game: G,
    copy: Option<Copier<G>>,
}

impl<G: Game + 'static> Holder for Held<G> {
    fn game(&self) -> &dyn Game {
        &self.game
    }

    fn game_mut(&mut self) -> &mut dyn Game {
        &mut self.game
    }

    fn copy(&self) -> AnyGame {
        let copy = self.copy.expect("only the app of a game that can be copied asks for it");
        AnyGame::new(copy(&self.game), self.copy)
    }
}

impl AnyGame {
    fn new<G: Game + 'static>(game: G, copy: Option<Copier<G>>) -> Self {
        Self(Box::new(Held { game, copy }))
    }

    fn revealed<G: 'static>(&self) -> &G {
        let held: Option<&Held<G>> = (&*self.0 as &dyn Any).downcast_ref();
        &held.expect("an app builds games of one type").game
    }
}

impl<G: Game + 'static> App<G> {
    /// The same app with its game's type hidden. It is for backends: one that passes this to a function that is not generic
    /// takes seconds off each rebuild of a game.
    pub fn of_any_game(self) -> App<AnyGame> {
        let (build, copy) = (self.build, self.copy);
        let codec = self.codec.map(|Codec { write, read }| Codec {
            write: Box::new(move |game: &AnyGame, writer| write(game.revealed(), writer)),
            read: Box::new(move |reader| Ok(AnyGame::new(read(reader)?, copy))),
        });
        App {
            build: Rc::new(move |setup| Ok(AnyGame::new(build(setup)?, copy))),
            copy: copy.map(|_| (|game| game.0.copy()) as Copier<AnyGame>),
            codec,
            explorer: self.explorer.map(explorer_of_any_game),
            title: self.title,
            icon: self.icon,
            assets: self.assets,
            saves_folder: self.saves_folder,
            type_name: self.type_name,
            upgrades: self.upgrades,
            given_saves: self.given_saves,
            scaling: self.scaling,
            scenes: self.scenes,
            settings: self.settings,
            options: self.options,
            has_dev_tools: self.has_dev_tools,
            has_hot_reload: self.has_hot_reload,
            keeps_crashes: self.keeps_crashes,
            page_storage: self.page_storage,
            speakers: self.speakers,
            pads: self.pads,
        }
    }
}

fn explorer_of_any_game<G: 'static>(explorer: Explorer<G>) -> Explorer<AnyGame> {
    fn asked<G: 'static, Answer: 'static>(question: Question<G, Answer>) -> Question<AnyGame, Answer> {
        Box::new(move |game| question(game.revealed()))
    }
    let all_asked =
        |named: Vec<(String, _)>| named.into_iter().map(|(name, question)| (name, asked(question))).collect();
    Explorer {
        situation: asked(explorer.situation),
        groups: explorer.groups,
        goal: explorer.goal.map(asked),
        rules: all_asked(explorer.rules),
        possibilities: all_asked(explorer.possibilities),
        allows_dead_ends: explorer.allows_dead_ends,
        backdrop: explorer.backdrop.map(|backdrop| match backdrop {
            Backdrop::Map(map) => Backdrop::Map(Box::new(move |game: &AnyGame| map(game.revealed()))),
            Backdrop::World(world) => Backdrop::World(Box::new(move |game: &AnyGame| world(game.revealed()))),
        }),
        cell_side: explorer.cell_side,
        budget: explorer.budget,
    }
}

#[deny(clippy::missing_trait_methods)]
impl Game for AnyGame {
    fn update(&mut self, tick: &mut Tick) {
        self.0.game_mut().update(tick);
    }

    fn draw(&self, canvas: &mut Canvas) {
        self.0.game().draw(canvas);
    }

    fn stage(&self) -> Stage {
        self.0.game().stage()
    }

    fn overlay(&self, canvas: &mut Canvas, status: &Status) {
        self.0.game().overlay(canvas, status);
    }

    fn before_exit(&mut self) {
        self.0.game_mut().before_exit();
    }

    fn save_notice(&self, notice: SaveNotice) -> &str {
        self.0.game().save_notice(notice)
    }

    fn notice_style(&self) -> Option<TextStyle> {
        self.0.game().notice_style()
    }

    fn checksum(&self, state: &mut Checksum) {
        self.0.game().checksum(state);
    }

    fn trace(&self, trace: &mut Trace) {
        self.0.game().trace(trace);
    }

    fn reload(&mut self, setup: &Setup) -> Result<Reload, Error> {
        self.0.game_mut().reload(setup)
    }
}

impl fmt::Debug for AnyGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("AnyGame").finish_non_exhaustive()
    }
}
