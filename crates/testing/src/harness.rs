//! Playing a game from a test.

use std::path::Path;

use lutin_core::input::{Button, Event, Rumble, SaveFault};
use lutin_core::window::WindowCommand;
use lutin_core::{Image, MouseButton, SoundCommand, Vec2};
use lutin_runner::internal::{Replay, Session, Simulation, check_determinism, explore};
use lutin_runner::{App, Game, Saves, Stage};

use crate::old_saves::{self, Expectation};
use crate::{golden, or_fail, recording};

/// A game that a test plays. Its seed is 0 unless the app sets one.
///
/// Every method panics, and so fails the test, if the game returns an error.
///
/// ```
/// # use lutin_core::*;
/// # use lutin_runner::*;
/// # use lutin_testing::Harness;
/// # struct Cave { x: f32 }
/// # impl Game for Cave {
/// #     fn update(&mut self, tick: &mut Tick) { self.x += 4.0 * tick.input.axis(Key::Left, Key::Right); }
/// #     fn draw(&self, canvas: &mut Canvas) { canvas.rect(Rect::new(self.x, 0.0, 8.0, 8.0), Color::WHITE); }
/// # }
/// # let app = App::new(|_| Ok(Cave { x: 0.0 }));
/// let mut cave = Harness::new(app);
/// cave.hold(Key::Right).run(30);
/// assert_eq!(cave.game().x, 120.0);
/// assert_eq!(cave.picture().pixel(ivec2(120, 0)), Some(Color::WHITE));
/// ```
#[derive(Debug)]
pub struct Harness<G> {
    session: Session<G>,
    /// What the next tick will see.
    events: Vec<Event>,
    commands: Commands,
    /// What the saves had to say on the tick before, so that the game hears only of a change.
    save_fault: Option<SaveFault>,
    _old_saves: Option<Expectation>,
}

/// What a game has asked of the platform, each with its tick.
#[derive(Debug, Default)]
pub(crate) struct Commands {
    sounds: Vec<(u64, SoundCommand)>,
    window: Vec<(u64, WindowCommand)>,
    rumbles: Vec<(u64, Rumble)>,
}

impl<G: Game> Harness<G> {
    /// Builds the game, at tick 0.
    #[track_caller]
    pub fn new(app: App<G>) -> Self {
        Self::of(or_fail(Session::new(&app)), Commands::default())
    }

    /// Starts the game with a folder of saves from an earlier version of it, and runs one tick. It can go on from there,
    /// for a game that loads them later. The files are only read.
    ///
    /// # Panics
    /// When the harness is dropped, if the game has not loaded each `NAME.json` there, or has left out any part of one.
    #[track_caller]
    pub fn open_saves(app: App<G>, folder: impl AsRef<Path>) -> Self {
        let folder = folder.as_ref().to_owned();
        let simulation = or_fail(Simulation::with_saves(&app, or_fail(old_saves::read(&folder))));
        let mut harness = Self::of(simulation.into(), Commands::default());
        harness._old_saves = Some(Expectation { folder, saves: harness.saves().clone() });
        harness.run(1);
        harness
    }

    fn of(session: Session<G>, commands: Commands) -> Self {
        Self { session, events: Vec::new(), commands, save_fault: None, _old_saves: None }
    }

    /// Plays a replay file to its end, and can go on from there. [`App::verify`] says what is compared.
    ///
    /// # Panics
    /// At the first tick that differs from a recording's checksums, naming the tick, the field and the part of the
    /// screen, and leaving pictures beside the file. With `LUTIN_ACCEPT=1` the recording gets new checksums instead;
    /// with `LUTIN_ACCEPT=pictures`, only if its state is the same.
    #[track_caller]
    pub fn replay(app: App<G>, path: impl AsRef<Path>) -> Self {
        let mut commands = Commands::default();
        let session = or_fail(recording::play(&app, path.as_ref(), &mut commands));
        Self::of(session, commands)
    }

    /// Lets the game play itself, as [`App::explorer`] says, and leaves replays and pictures in a folder. It can go on
    /// from the goal, or from tick 0 if the explorer has none.
    ///
    /// # Panics
    /// If the goal is not found within the budget, or the search meets a panic, a broken rule or a dead end.
    #[track_caller]
    pub fn explore(app: App<G>, folder: impl AsRef<Path>) -> Self {
        let report = or_fail(explore(&app, folder.as_ref()));
        or_fail(report.verdict().map_err(|failure| format!("{failure}\n{report}")));
        let mut harness = Self::new(app);
        if let Some(path) = &report.goal {
            let replay = or_fail(Replay::load(path));
            for tick in 1..=replay.last_tick() {
                harness.events = replay.events(tick).to_vec();
                harness.run(1);
            }
        }
        harness
    }

    /// Plays a replay's input twice, and for a [rewindable](App::rewindable) game once more from snapshots. The replay's
    /// own checksums are not used. [`App::verify`] says what is compared.
    ///
    /// # Panics
    /// At the first tick that is not the same each time, as when the game goes by the clock or a `HashMap`'s order.
    #[track_caller]
    pub fn check_determinism(app: App<G>, path: impl AsRef<Path>) {
        let replay = or_fail(Replay::load(path));
        or_fail(check_determinism(&app, &replay, replay.last_tick()));
    }

    /// Holds a key or a button down from the next tick on.
    pub fn hold(&mut self, button: impl Into<Button>) -> &mut Self {
        self.send(Event::Press(button.into()))
    }

    /// Releases a key or a button from the next tick on.
    pub fn release(&mut self, button: impl Into<Button>) -> &mut Self {
        self.send(Event::Release(button.into()))
    }

    /// Runs one tick with a key or a button down; it is up on the next.
    #[track_caller]
    pub fn tap(&mut self, button: impl Into<Button>) -> &mut Self {
        let button = button.into();
        self.hold(button).run(1).release(button)
    }

    /// Runs one tick with the left mouse button down on a pixel of the canvas.
    #[track_caller]
    pub fn click(&mut self, at: Vec2) -> &mut Self {
        self.send(Event::MouseMove(at.floor().as_ivec2())).tap(MouseButton::Left)
    }

    /// Runs one tick in which this text is typed, as by an input method or a paste. [`tap`](Self::tap) Backspace, the
    /// arrows and Enter.
    ///
    /// # Panics
    /// If the last tick did not [take text](lutin_core::Tick::take_text), since a player could not type then.
    #[track_caller]
    pub fn type_text(&mut self, text: &str) -> &mut Self {
        assert!(
            self.session.text_area().is_some(),
            "{text:?} cannot be typed: the game did not call `take_text` on tick {}",
            self.tick()
        );
        self.events.extend(text.chars().map(Event::Text));
        self.run(1)
    }

    /// Gives the next tick any event, such as a stick's, a finger's or the loss of focus.
    pub fn send(&mut self, event: Event) -> &mut Self {
        self.events.push(event);
        self
    }

    /// Runs some ticks, or fewer if the game quits.
    #[track_caller]
    pub fn run(&mut self, ticks: u64) -> &mut Self {
        for _ in 0..ticks {
            if self.session.has_quit() {
                break;
            }
            let events = std::mem::take(&mut self.events);
            if let Err(error) = self.session.step(&events) {
                panic!("at tick {}: {error}", self.session.tick());
            }
            self.commands.note(&self.session);
            // A window would answer with this event.
            for command in self.session.window_commands() {
                if let WindowCommand::Fullscreen(is_on) = *command {
                    self.events.push(Event::Fullscreen(is_on));
                }
            }
            let fault = self.saves().fault();
            if std::mem::replace(&mut self.save_fault, fault) != fault {
                self.events.push(Event::SaveFault(fault));
            }
        }
        self
    }

    /// Runs one tick after which the game has its [last chance to save](Game::before_exit), as when its tab is closed.
    #[track_caller]
    pub fn exit(&mut self) -> &mut Self {
        self.send(Event::Exit).run(1)
    }

    /// Runs until `is_done` holds, which may be at once.
    ///
    /// # Panics
    /// If it does not hold within `most_ticks`.
    #[track_caller]
    pub fn run_until(&mut self, most_ticks: u64, mut is_done: impl FnMut(&G) -> bool) -> &mut Self {
        let start = self.tick();
        while !is_done(self.game()) {
            assert!(
                !self.session.has_quit(),
                "the game quit at tick {} before the condition held",
                self.tick()
            );
            assert!(
                self.tick() - start < most_ticks,
                "the condition did not hold within {most_ticks} ticks of tick {start}"
            );
            self.run(1);
        }
        self
    }

    /// The game's state.
    pub fn game(&self) -> &G {
        self.session.game()
    }

    /// The game's state, which a test may change to set up a situation.
    pub fn game_mut(&mut self) -> &mut G {
        self.session.game_mut()
    }

    /// The last tick that was run.
    pub fn tick(&self) -> u64 {
        self.session.tick()
    }

    /// The canvas size, tick rate and scene.
    pub fn stage(&self) -> Stage {
        self.session.stage()
    }

    /// Whether the game has asked to end.
    pub fn has_quit(&self) -> bool {
        self.session.has_quit()
    }

    /// Each distinct warning so far, such as a clip's misspelt name. A mistake in drawing is among them once a picture
    /// has been drawn, as by [`picture`](Self::picture).
    pub fn warnings(&self) -> &[String] {
        self.session.warnings()
    }

    /// The game's saves, which are in memory.
    pub fn saves(&self) -> &Saves {
        &self.session.setup().saves
    }

    /// This tick's line of JSON, as `--trace` writes it.
    #[track_caller]
    pub fn trace(&self) -> String {
        or_fail(self.session.trace())
    }

    /// Every command that the game gave the speakers, with its tick.
    pub fn sounds(&self) -> &[(u64, SoundCommand)] {
        &self.commands.sounds
    }

    /// Every command that the game gave its window, with its tick.
    pub fn window_commands(&self) -> &[(u64, WindowCommand)] {
        &self.commands.window
    }

    /// Every rumble that the game asked of a pad, with its tick.
    pub fn rumbles(&self) -> &[(u64, Rumble)] {
        &self.commands.rumbles
    }

    /// The ticks at which the sound with this path was started.
    pub fn played(&self, name: &str) -> Vec<u64> {
        let is_it =
            |command: &SoundCommand| matches!(command, SoundCommand::Play(_, sound) if sound.name() == name);
        self.sounds().iter().filter(|(_, command)| is_it(command)).map(|&(tick, _)| tick).collect()
    }

    /// The canvas at this tick, without the overlay.
    #[track_caller]
    pub fn picture(&mut self) -> Image {
        or_fail(self.session.picture())
    }

    /// The canvas as a window shows it at this size, through the game's
    /// [shader for the display](lutin_core::Canvas::set_display_shader). Without one, it is the [`picture`](Self::picture).
    #[track_caller]
    pub fn display(&mut self, size: lutin_core::UVec2) -> Image {
        or_fail(self.session.display(size))
    }

    /// Asserts that the canvas is the PNG at `path`. See [`assert_golden`](crate::assert_golden).
    #[track_caller]
    pub fn assert_golden(&mut self, path: impl AsRef<Path>) -> &mut Self {
        golden::assert_golden(&self.picture(), path);
        self
    }
}

impl Commands {
    pub fn note<G: Game>(&mut self, session: &Session<G>) {
        let tick = session.tick();
        self.sounds.extend(session.sounds().iter().map(|command| (tick, command.clone())));
        self.rumbles.extend(session.rumbles().iter().map(|&rumble| (tick, rumble)));
        self.window.extend(session.window_commands().iter().map(|command| (tick, command.clone())));
    }
}
