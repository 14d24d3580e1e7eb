//! Hot reload, and what it means for sound and for stepping back.

use std::cell::RefCell;
use std::fs;
use std::rc::Rc;

use lutin_core::*;
use lutin_formats::Assets;
use lutin_runner::backend::Speakers;
use lutin_runner::*;
use tempfile::TempDir;

use crate::rig::{Rig, options, tap};

/// Adds the first number of its file to a total on each tick. It starts its music on its second tick.
struct Level {
    number: i32,
    total: i32,
    ticks: u32,
    reload: Reload,
}

impl Game for Level {
    fn update(&mut self, tick: &mut Tick) {
        self.total += self.number;
        self.ticks += 1;
        if self.ticks == 2 {
            tick.play(&Sound::new("theme", []).music().looped());
        }
    }

    fn draw(&self, _: &mut Canvas) {}

    fn stage(&self) -> Stage {
        Stage::new(320, 180, 50)
    }

    fn reload(&mut self, setup: &Setup) -> Result<Reload, Error> {
        self.number = first_number(setup)?;
        Ok(self.reload)
    }
}

fn first_number(setup: &Setup) -> Result<i32, Error> {
    Ok(setup.assets.matrix("level.csv")?.get(0, IVec2::ZERO).unwrap())
}

/// The voices that are playing.
#[derive(Clone, Default)]
struct Ear(Rc<RefCell<Vec<Voice>>>);

impl Speakers for Ear {
    fn obey(&mut self, command: &SoundCommand) -> Result<(), String> {
        let mut playing = self.0.borrow_mut();
        match *command {
            SoundCommand::Play(voice, _) => playing.push(voice),
            SoundCommand::Stop(Mix::Voice(stopped), _) => playing.retain(|&voice| voice != stopped),
            SoundCommand::Stop(Mix::Music, _) => playing.clear(),
            _ => {}
        }
        Ok(())
    }
}

/// A folder whose level holds 1.
fn folder() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("level.csv"), "1").unwrap();
    folder
}

fn app(folder: &TempDir, reload: Reload) -> App<Level> {
    let build = move |setup: &Setup| Ok(Level { number: first_number(setup)?, total: 0, ticks: 0, reload });
    App::new(build).assets(Assets::folder(folder.path())).hot_reload().dev_tools()
}

/// Saves the level, and lets the runner notice.
fn save(rig: &mut Rig<Level>, folder: &TempDir, text: &str) {
    fs::write(folder.path().join("level.csv"), text).unwrap();
    for _ in 0..3 {
        rig.after(200);
    }
}

fn shows_an_error(rig: &Rig<Level>) -> bool {
    let (_, pixels) = rig.renderer.pixels();
    pixels[0] != [0, 0, 0, 255]
}

#[test]
fn a_good_save_is_taken_and_a_broken_one_is_shown() {
    let folder = folder();
    let mut rig = Rig::new(app(&folder, Reload::Restart));
    for (text, number, is_broken) in
        [("2,2", 2, false), ("3,3\n3", 2, true), ("", 2, true), ("4,4\n4,4", 4, false)]
    {
        save(&mut rig, &folder, text);
        assert_eq!(rig.game().number, number, "{text:?}");
        assert_eq!(shows_an_error(&rig), is_broken, "{text:?}");
    }
}

#[test]
fn it_is_off_while_recording_or_replaying() {
    let files = tempfile::tempdir().unwrap();
    let typed = files.path().join("typed.replay");
    fs::write(&typed, "replay 1\n999 end").unwrap();
    let recording = options(|options| options.record = Some(files.path().join("run.replay")));
    let replaying = options(|options| options.replay = Some(typed));
    for options in [recording, replaying] {
        let folder = folder();
        let mut rig = Rig::new(app(&folder, Reload::Restart).options(options));
        save(&mut rig, &folder, "2,2");
        assert_eq!(rig.game().number, 1);
        assert!(!shows_an_error(&rig));
    }
}

#[test]
fn music_plays_once_however_often_the_game_reloads() {
    for reload in [Reload::Restart, Reload::Done] {
        let folder = folder();
        let ear = Ear::default();
        let mut rig = Rig::new(app(&folder, reload).speakers(ear.clone()));
        for text in ["2,2", "3,3,3", "4,4,4,4"] {
            save(&mut rig, &folder, text);
            assert_eq!(ear.0.borrow().len(), 1, "{reload:?}");
        }
    }
}

#[test]
fn music_plays_once_after_a_step_back_to_before_it_began() {
    let folder = folder();
    let ear = Ear::default();
    let mut rig = Rig::new(app(&folder, Reload::Restart).speakers(ear.clone()));
    rig.after(60);
    tap(&mut rig, Key::F6);
    assert_eq!(ear.0.borrow().len(), 1);
    tap(&mut rig, Key::F6);
    assert_eq!(ear.0.borrow().len(), 0);
    tap(&mut rig, Key::F7);
    assert_eq!(ear.0.borrow().len(), 1);
}

#[test]
fn a_step_back_after_a_restart_lands_on_the_tick_before() {
    let folder = folder();
    let mut rig = Rig::new(app(&folder, Reload::Restart));
    rig.after(200);
    save(&mut rig, &folder, "7,7");
    let total = rig.game().total;
    tap(&mut rig, Key::F6);
    assert_eq!(rig.game().total, total - 7);
}

#[test]
fn a_step_back_is_refused_while_the_game_has_a_past_with_other_files() {
    let folder = folder();
    let mut rig = Rig::new(app(&folder, Reload::Done));
    rig.after(200);
    save(&mut rig, &folder, "7,7");
    let total = rig.game().total;
    tap(&mut rig, Key::F6);
    assert_eq!(rig.game().total, total);
}

#[test]
fn a_step_back_is_refused_after_a_broken_save() {
    let folder = folder();
    let mut rig = Rig::new(app(&folder, Reload::Restart));
    save(&mut rig, &folder, "3,3\n3");
    let tick = rig.tick();
    tap(&mut rig, Key::F6);
    assert_eq!(rig.tick(), tick);
}
