//! A replay that is opened at a tick: taking over from it, recording on, and reloading.

use std::fs;
use std::path::{Path, PathBuf};

use lutin_core::input::{Event, PadAxis};
use lutin_core::*;
use lutin_formats::Assets;
use lutin_runner::backend::{Runner, WindowEvent};
use lutin_runner::internal::{Options, Replay};
use lutin_runner::*;
use lutin_testing::Harness;
use tempfile::TempDir;

use crate::rig::*;

/// At 50 ticks a second. Right and Left move it by the number in `speed.json`. F fails, and it quits past 1,000.
#[derive(Clone)]
struct Walker {
    x: i32,
    speed: i32,
    saves: Saves,
    reload: Reload,
}

impl Game for Walker {
    fn update(&mut self, tick: &mut Tick) {
        self.x += self.speed * tick.input.axis(Key::Left, Key::Right) as i32;
        if tick.input.pressed(Key::Right) {
            self.saves.save("starts", &(self.starts() + 1));
        }
        if tick.input.pressed(Key::F) {
            tick.fail("it fell");
        }
        if self.x > 1000 {
            tick.quit();
        }
    }

    fn draw(&self, _: &mut Canvas) {}

    fn stage(&self) -> Stage {
        Stage::new(8, 8, 50)
    }

    fn checksum(&self, state: &mut Checksum) {
        state.field("x", self.x);
    }

    fn reload(&mut self, setup: &Setup) -> Result<Reload, Error> {
        if self.reload == Reload::Done {
            self.speed = setup.assets.json("speed.json")?;
        }
        Ok(self.reload)
    }
}

impl Walker {
    fn starts(&self) -> u32 {
        self.saves.load("starts").unwrap().unwrap_or(0)
    }
}

/// A folder with a speed of 1, and a recording that holds Right for all of its 20 ticks.
struct Project {
    folder: TempDir,
    reload: Reload,
}

impl Project {
    fn new() -> Self {
        let project = Self { folder: tempfile::tempdir().unwrap(), reload: Reload::Restart };
        fs::write(project.path("speed.json"), "1").unwrap();
        fs::write(project.path("typed.replay"), "replay 1\n1 +right\n20 end").unwrap();
        headless(project.app(), |options| {
            options.replay = Some(project.path("typed.replay"));
            options.record = Some(project.path("old.replay"));
        })
        .unwrap();
        project
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn app(&self) -> App<Walker> {
        let reload = self.reload;
        let build = move |setup: &Setup| {
            Ok(Walker { x: 0, speed: setup.assets.json("speed.json")?, saves: setup.saves.clone(), reload })
        };
        App::new(build).assets(Assets::folder(self.folder.path()))
    }

    fn options(&self, from: u64, record: Option<&str>) -> Options {
        options(|options| {
            options.replay = Some(self.path("old.replay"));
            options.from = Some(from);
            options.record = record.map(|name| self.path(name));
        })
    }

    fn open(&self, from: u64, record: Option<&str>) -> Rig<Walker> {
        Rig::new(self.app().dev_tools().hot_reload().rewindable().options(self.options(from, record)))
    }

    /// Saves the speed, and lets a paused game notice.
    fn save(&self, rig: &mut Rig<Walker>, speed: &str) {
        fs::write(self.path("speed.json"), speed).unwrap();
        for _ in 0..3 {
            rig.after(200);
        }
    }

    /// The tick and the place at which a recording ends. It must verify.
    fn end_of(&self, name: &str) -> (u64, i32) {
        let run = Harness::replay(self.app(), self.path(name));
        (run.tick(), run.game().x)
    }
}

fn state(rig: &Rig<Walker>) -> (u64, i32) {
    (rig.tick(), rig.game().x)
}

/// Takes over with Left, for this many ticks.
fn walk_back(rig: &mut Rig<Walker>, ticks: u64) {
    rig.press(Key::Left);
    rig.after(0);
    rig.after(20 * ticks);
}

fn close<G: Game>(mut rig: Rig<G>) {
    rig.runner.event(WindowEvent::Close);
    assert!(rig.after(0).quit);
}

fn text_of(path: &Path) -> String {
    fs::read_to_string(path).unwrap()
}

#[test]
fn a_key_takes_over_from_the_pause_and_lets_go_of_the_recordings_keys() {
    let project = Project::new();
    let mut rig = project.open(10, None);
    tap(&mut rig, Key::LeftAlt);
    rig.after(200);
    assert_eq!(state(&rig), (10, 10));
    assert!(rig.runner.debug_text().contains("take over"));

    walk_back(&mut rig, 4);
    assert_eq!(state(&rig), (14, 6));
    rig.after(200);
    assert_eq!(state(&rig), (24, -4));
    tap(&mut rig, Key::F5);
    assert!(!rig.runner.debug_text().contains("take over"));
}

#[test]
fn f5_plays_the_recording_on_until_a_key_or_its_end() {
    let project = Project::new();
    let [mut interrupted, mut watched] = [(); 2].map(|()| project.open(10, None));
    for rig in [&mut interrupted, &mut watched] {
        tap(rig, Key::F5);
        rig.after(100);
        assert_eq!(state(rig), (15, 15));
    }
    walk_back(&mut interrupted, 2);
    assert_eq!(state(&interrupted), (17, 13));

    assert!(!watched.after(200).quit);
    assert_eq!(state(&watched), (25, 20));
}

#[test]
fn a_tap_between_two_frames_takes_over_and_is_heard_even_after_a_step_back() {
    let project = Project::new();
    let mut rig = project.open(10, None);
    tap(&mut rig, Key::F6);
    tap(&mut rig, Key::F);
    assert_eq!(rig.try_frame_at(rig.now + ms(20)).unwrap_err().to_string(), "it fell");
    assert_eq!(rig.tick(), 10);
}

#[test]
fn the_players_devices_replace_the_recordings() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("typed.replay");
    fs::write(&path, "replay 3\n1 pad1 on pad1-rightx 32767 focus off onscreen a 32767\n9 end").unwrap();
    let opened = options(|options| (options.replay, options.from) = (Some(path), Some(5)));
    let mut rig = Rig::new(Probe::app().dev_tools().options(opened));
    for event in [Event::Plug(1, true), Event::Tilt(1, PadAxis::LeftX, 900)] {
        rig.runner.event(WindowEvent::Input(event));
    }
    rig.after(100);
    assert_eq!(rig.tick(), 5, "a stick that drifts does not take over");

    rig.runner.event(WindowEvent::Input(Event::Tilt(1, PadAxis::LeftX, i16::MIN)));
    rig.after(0);
    rig.after(20);
    let input = &rig.game().inputs[5];
    assert_eq!(input.pad(0).unwrap().right_stick(), Vec2::ZERO);
    assert_eq!(input.pad(1).unwrap().left_stick(), Vec2::NEG_X);
    assert!(input.has_focus() && !input.held(Key::A));
}

#[test]
fn the_new_recording_has_the_old_input_and_then_the_players() {
    let project = Project::new();
    let mut rig = project.open(10, Some("new.replay"));
    tap(&mut rig, Key::F6);
    walk_back(&mut rig, 4);
    close(rig);
    assert_eq!(project.end_of("new.replay"), (13, 5));
    assert_eq!(project.end_of("old.replay"), (20, 20));
}

#[test]
fn a_recording_replaces_its_own_replay_only_after_a_take_over_that_ends_well() {
    let project = Project::new();
    let [old, draft] = ["old.replay", "old.replay.new"].map(|name| project.path(name));
    let before = text_of(&old);

    close(project.open(10, Some("old.replay")));
    assert_eq!((text_of(&old), draft.exists()), (before.clone(), false));

    let mut rig = project.open(10, Some("old.replay"));
    walk_back(&mut rig, 2);
    rig.press(Key::F);
    assert!(rig.try_frame_at(rig.now + ms(20)).is_err());
    drop(rig);
    assert_eq!((text_of(&old), Replay::load(&draft).unwrap().last_tick()), (before, 13));

    let mut rig = project.open(10, Some("old.replay"));
    walk_back(&mut rig, 3);
    close(rig);
    assert_eq!((project.end_of("old.replay"), draft.exists()), ((13, 7), false));
}

#[test]
fn a_mismatch_at_the_opening_tick_writes_nothing() {
    let project = Project::new();
    fs::write(project.path("speed.json"), "2").unwrap();
    let before = text_of(&project.path("typed.replay"));
    let app = project.app().dev_tools().options(project.options(10, Some("typed.replay")));
    let outcome = Runner::new(app).unwrap().frame(ms(0), uvec2(8, 8), &mut lutin_soft::SoftRenderer::new());
    assert!(matches!(outcome, Err(Error::Mismatch(_))));
    assert_eq!(text_of(&project.path("typed.replay")), before);
}

#[test]
fn a_saved_file_plays_the_input_again_to_the_same_tick() {
    let project = Project::new();
    let mut rig = project.open(10, None);
    project.save(&mut rig, "3 ");
    assert_eq!((state(&rig), rig.game().starts()), ((10, 30), 1));
    tap(&mut rig, Key::F6);
    assert_eq!(state(&rig), (9, 27));
    (0..3).for_each(|_| tap(&mut rig, Key::F7));
    assert_eq!(state(&rig), (12, 36), "the old checksums are not compared");

    walk_back(&mut rig, 2);
    tap(&mut rig, Key::F5);
    project.save(&mut rig, "5  ");
    assert_eq!(state(&rig), (14, 50));
}

#[test]
fn files_that_are_broken_or_end_the_game_early_leave_the_game_and_its_recording_as_they_were() {
    let project = Project::new();
    let mut rig = project.open(10, Some("new.replay"));
    let recorded = text_of(&project.path("new.replay"));
    for speed in ["[]", "500"] {
        project.save(&mut rig, speed);
        assert_eq!(state(&rig), (10, 10));
        assert_eq!(text_of(&project.path("new.replay")), recorded);
    }
}

#[test]
fn a_game_that_swaps_its_files_in_stays_where_it_is_unless_it_is_recorded() {
    let project = Project { reload: Reload::Done, ..Project::new() };
    let mut rig = project.open(10, None);
    project.save(&mut rig, "3 ");
    assert_eq!((state(&rig), rig.game().speed), ((10, 10), 3));

    let project = Project { reload: Reload::Done, ..Project::new() };
    let mut rig = project.open(10, Some("old.replay"));
    project.save(&mut rig, "3 ");
    walk_back(&mut rig, 2);
    close(rig);
    assert_eq!(project.end_of("old.replay"), (12, 24));
}

#[test]
fn a_run_with_no_player_ends_with_its_replay_and_records_only_from_tick_0() {
    let project = Project::new();
    let counted = |record| {
        let mut options = project.options(10, record);
        options.ticks = Some(15);
        project.app().dev_tools().options(options)
    };
    let refusal = Runner::new(counted(Some("new.replay"))).unwrap_err().to_string();
    assert!(refusal.starts_with("--from goes with --record only"), "{refusal}");

    let mut runner = Runner::new(counted(None)).unwrap();
    runner.event(WindowEvent::Input(Event::Press(Key::Left.into())));
    assert_eq!(state(&Rig::of(runner)), (15, 15));

    headless(project.app(), |options| *options = project.options(10, None)).unwrap();
}
