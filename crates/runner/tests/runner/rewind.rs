//! Going back by way of clones.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use lutin_core::*;
use lutin_runner::backend::{Runner, Speakers};
use lutin_runner::*;
use lutin_testing::Harness;

use crate::rig::*;

/// At 50 ticks a second. Space counts a coin and saves it; M changes the music.
#[derive(Clone)]
struct Purse {
    saves: Saves,
    sum: u64,
    /// The updates of all clones together. Each clone holds it, so it also tells how many there are.
    updates: Rc<Cell<u64>>,
}

impl Purse {
    fn coins(&self) -> u32 {
        self.saves.load("coins").unwrap().unwrap_or(0)
    }
}

impl Game for Purse {
    fn update(&mut self, tick: &mut Tick) {
        self.updates.set(self.updates.get() + 1);
        self.sum += tick.number();
        if tick.input.pressed(Key::Space) {
            self.saves.save("coins", &(self.coins() + 1));
        }
        if tick.number() == 1 {
            tick.play(&Sound::new("day", []).music().looped());
            tick.set_volume(Mix::Music, 0.5, 100);
        }
        if tick.input.pressed(Key::M) {
            tick.stop(Mix::Music, 0);
            tick.set_volume(Mix::Music, 0.9, 0);
            tick.play(&Sound::new("night", []).music().looped());
        }
    }

    fn draw(&self, _: &mut Canvas) {}

    fn stage(&self) -> Stage {
        Stage::new(8, 8, 50)
    }

    fn checksum(&self, state: &mut Checksum) {
        state.field("sum", self.sum);
        state.field("coins", self.coins());
    }
}

fn app() -> App<Purse> {
    let build = |setup: &Setup| Ok(Purse { saves: setup.saves.clone(), sum: 0, updates: Rc::default() });
    // With a save that is given, its store is in memory.
    App::new(build).with_save("coins", &0).rewindable().dev_tools()
}

fn run(rig: &mut Rig<Purse>, ticks: u64) {
    for _ in 0..ticks {
        rig.after(20);
    }
}

/// A replay with no input, opened at its last tick.
fn opened_at(tick: u64) -> Rig<Purse> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("long.replay");
    std::fs::write(&path, format!("replay 1\n{tick} end\n")).unwrap();
    Rig::new(app().options(options(|options| (options.replay, options.from) = (Some(path), Some(tick)))))
}

#[test]
fn a_step_back_plays_as_few_ticks_after_an_hour_as_after_a_minute() {
    for last in [3000, 180_000] {
        let mut rig = opened_at(last);
        assert!(Rc::strong_count(&rig.game().updates) < 120, "few snapshots are kept");
        for tick in (last - 200..last).rev() {
            let before = rig.game().updates.get();
            tap(&mut rig, Key::F6);
            assert_eq!((rig.tick(), rig.game().sum), (tick, tick * (tick + 1) / 2));
            assert!(rig.game().updates.get() - before < 16);
        }
    }
}

#[test]
fn holding_f6_scrubs_back_to_the_start_and_f7_forwards() {
    let mut rig = opened_at(400);
    rig.press(Key::F6);
    run(&mut rig, 15);
    assert_eq!(rig.tick(), 399, "a short press is one step");
    run(&mut rig, 100);
    assert_eq!(rig.tick(), 299);
    run(&mut rig, 400);
    assert_eq!((rig.tick(), rig.game().sum), (0, 0));
    rig.release(Key::F6);
    rig.press(Key::F7);
    run(&mut rig, 115);
    assert_eq!(rig.tick(), 101);
}

#[test]
fn saves_and_the_recording_go_back_too() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("run.replay");
    let mut rig = Rig::new(app().options(options(|options| options.record = Some(path.clone()))));
    for _ in 0..3 {
        run(&mut rig, 9);
        tap(&mut rig, Key::Space);
    }
    assert_eq!((rig.tick(), rig.game().coins()), (30, 3));
    for _ in 0..11 {
        tap(&mut rig, Key::F6);
    }
    assert_eq!((rig.tick(), rig.game().coins()), (19, 1));
    tap(&mut rig, Key::F5);
    run(&mut rig, 5);
    tap(&mut rig, Key::Space);
    drop(rig);
    assert_eq!(Harness::replay(app(), &path).game().coins(), 2);
}

/// The music that plays, with the milliseconds that it started at, and its volume.
#[derive(Clone, Default)]
struct Ear(Rc<RefCell<(Vec<String>, f32)>>);

impl Speakers for Ear {
    fn obey(&mut self, command: &SoundCommand) -> Result<(), String> {
        let (playing, volume) = &mut *self.0.borrow_mut();
        match command {
            SoundCommand::Play(_, sound) => playing.push(format!("{} {}", sound.name(), sound.skipped())),
            SoundCommand::Stop(Mix::Music, _) => playing.clear(),
            SoundCommand::Volume(Mix::Music, level, _) => *volume = *level,
            _ => {}
        }
        Ok(())
    }
}

#[test]
fn music_that_had_been_stopped_is_taken_up_where_it_was() {
    let ear = Ear::default();
    let mut rig = Rig::new(app().speakers(ear.clone()));
    run(&mut rig, 51);
    tap(&mut rig, Key::M);
    assert_eq!(*ear.0.borrow(), (vec!["night 0".into()], 0.9));
    tap(&mut rig, Key::F6);
    assert!(ear.0.borrow().0.is_empty());
    tap(&mut rig, Key::F5);
    run(&mut rig, 2);
    assert_eq!(*ear.0.borrow(), (vec!["day 1000".into()], 0.5));
}

/// At 50 ticks a second: 200 ms as they are, 200 ms at half speed, and then a pause, until M changes everything.
#[derive(Clone)]
struct Cave;

impl Game for Cave {
    fn update(&mut self, tick: &mut Tick) {
        let sound = |name: &str| Sound::new(name, name.as_bytes());
        tick.add_bus("world", Mix::Effects);
        tick.listen_from(Rect::centered(vec2(tick.number() as f32, 0.0), Vec2::ZERO));
        match tick.number() {
            1 => {
                tick.play(&sound("theme").music().looped());
                let river = tick.play_at(&sound("river").looped().on_bus("world"), Vec2::ZERO);
                tick.move_voice(river, vec2(5.0, 0.0));
                tick.set_low_pass("world", 800.0, 100);
                tick.set_reverb("world", 0.5, 100);
            }
            11 => {
                tick.fade_pitch("world", 0.5, 0);
                tick.play(&sound("blast").on_bus("world"));
                tick.play(&sound("blast").on_bus("world"));
                tick.play(&sound("click"));
            }
            21 => tick.pause("world", 50),
            _ => {}
        }
        if tick.input.pressed(Key::M) {
            tick.resume("world", 0);
            tick.stop("world", 0);
            tick.set_low_pass("world", None, 0);
            tick.add_bus("later", Mix::Music);
        }
    }

    fn draw(&self, _: &mut Canvas) {}

    fn stage(&self) -> Stage {
        Stage::new(8, 8, 50)
    }
}

/// The commands since the last reset, in words.
#[derive(Clone, Default)]
struct Log(Rc<RefCell<Vec<String>>>);

impl Speakers for Log {
    fn obey(&mut self, command: &SoundCommand) -> Result<(), String> {
        let mut log = self.0.borrow_mut();
        match command {
            SoundCommand::Reset => log.clear(),
            SoundCommand::Play(_, sound) => log.push(format!("{} from {}", sound.name(), sound.skipped())),
            SoundCommand::Place(_, point) => log.push(format!("moved to {}", point.x)),
            SoundCommand::Listen(view) => log.push(format!("heard from {}", view.center().x)),
            other => log.push(format!("{other:?}")),
        }
        Ok(())
    }
}

#[test]
fn buses_and_paused_voices_come_back_as_they_were_with_clones_or_without() {
    let cave = || App::new(|_: &Setup| Ok(Cave)).dev_tools();
    for app in [cave().rewindable(), cave()] {
        let log = Log::default();
        let mut rig = Rig::new(app.speakers(log.clone()));
        for _ in 0..51 {
            rig.after(20);
        }
        tap(&mut rig, Key::M);
        tap(&mut rig, Key::F6);
        tap(&mut rig, Key::F5);
        rig.after(20);
        let expected = [
            r#"AddBus("world", Effects)"#,
            r#"LowPass(Bus("world"), Some(800.0), 0)"#,
            r#"Reverb(Bus("world"), Reverb { amount: 0.5, seconds: 1.5 }, 0)"#,
            r#"FadePitch(Bus("world"), 0.5, 0)"#,
            r#"Pause(Bus("world"), 0)"#,
            "heard from 51",
            "theme from 1000",
            "river from 300",
            "moved to 5",
            "blast from 100",
            // The next tick.
            r#"AddBus("world", Effects)"#,
        ];
        assert_eq!(log.0.borrow()[..expected.len()], expected);
    }
}

/// Counts how often it is asked for a fault.
struct Asked(Rc<Cell<u32>>);

impl Speakers for Asked {
    fn obey(&mut self, _: &SoundCommand) -> Result<(), String> {
        Ok(())
    }

    fn take_fault(&mut self) -> Option<String> {
        self.0.set(self.0.get() + 1);
        None
    }
}

#[test]
fn speakers_are_asked_for_faults_on_ticks_with_no_commands() {
    let times_asked = Rc::default();
    let mut rig = Rig::new(app().speakers(Asked(Rc::clone(&times_asked))));
    run(&mut rig, 5);
    times_asked.set(0);
    run(&mut rig, 5);
    assert_eq!(times_asked.get(), 5);
}

#[test]
fn a_tick_to_open_at_needs_a_replay() {
    let error = Runner::new(app().options(options(|options| options.from = Some(5)))).unwrap_err();
    assert_eq!(error.to_string(), "--from needs --replay FILE");
}
