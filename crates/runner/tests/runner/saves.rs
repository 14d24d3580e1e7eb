//! Saves: in memory, in recordings, and on a disk.

use std::collections::BTreeSet;
use std::fs;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::process::Command;

use lutin_core::input::Event;
use lutin_core::*;
use lutin_runner::backend::WindowEvent;
use lutin_runner::internal::*;
use lutin_runner::*;

use crate::rig::{Rig, options};
use crate::save_faults::{self, Miser, answer};

/// L loads the save `coins`, S saves one more, and P panics. The stored sample depends on this game.
struct Purse {
    saves: Saves,
    coins: Result<Option<u32>, SaveError>,
}

impl Game for Purse {
    fn update(&mut self, tick: &mut Tick) {
        if tick.input.pressed(Key::L) {
            self.coins = self.saves.load("coins");
        }
        if tick.input.pressed(Key::S) {
            let coins = self.coins.clone().unwrap_or_default().unwrap_or(0) + 1;
            self.saves.save("coins", &coins);
            self.coins = Ok(Some(coins));
        }
        assert!(!tick.input.pressed(Key::P), "as asked");
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.text(&format!("{:?}", self.coins), Vec2::ZERO, &TextStyle::new().wrap(160.0));
    }

    fn stage(&self) -> Stage {
        Stage::new(160, 60, 50)
    }
}

fn unnamed() -> App<Purse> {
    App::new(|setup| Ok(Purse { saves: setup.saves.clone(), coins: Ok(None) })).dev_tools()
}

fn app() -> App<Purse> {
    unnamed().saves("purse")
}

fn play(app: App<Purse>, keys: &[Key]) -> Rig<Purse> {
    let mut rig = Rig::new(app);
    tap(&mut rig, keys);
    rig
}

fn tap(rig: &mut Rig<Purse>, keys: &[Key]) {
    for &key in keys {
        rig.press(key);
        rig.release(key);
        rig.after(20);
    }
}

fn recording_to(path: &Path) -> App<Purse> {
    app().options(options(|options| options.record = Some(path.into())))
}

fn close(mut rig: Rig<Purse>) {
    rig.runner.event(WindowEvent::Close);
    rig.after(0);
}

/// Plays a replay to its end, and checks each tick.
fn replayed(app: &App<Purse>, replay: &Replay) -> Session<Purse> {
    let mut session = Session::for_replay(app, replay).unwrap();
    for tick in 1..=replay.last_tick() {
        session.step(replay.events(tick)).unwrap();
        replay.verify(&mut session).unwrap();
    }
    session
}

fn read(path: impl AsRef<Path>) -> String {
    fs::read_to_string(path).unwrap()
}

fn names(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap();
    let mut names: Vec<_> = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

/// Runs a test again in a process with a data folder of its own, and gives it the game's folder there. The first
/// process gets what the second printed to stderr.
fn on_disk(test: impl FnOnce(&Path)) -> Option<String> {
    if let Some(data) = std::env::var_os("LUTIN_TEST_DATA") {
        let folder = PathBuf::from(data).join("purse");
        fs::create_dir(&folder).unwrap();
        test(&folder);
        return None;
    }
    let (data, thread) = (tempfile::tempdir().unwrap(), std::thread::current());
    let mut command = Command::new(std::env::current_exe().unwrap());
    command.args(["--exact", thread.name().unwrap()]).env("LUTIN_TEST_DATA", data.path());
    let output = command.env("XDG_DATA_HOME", data.path()).output().unwrap();
    let printed = String::from_utf8_lossy(&output.stdout);
    assert!(output.status.success() && printed.contains(" 1 passed"), "{printed}");
    Some(String::from_utf8_lossy(&output.stderr).into_owned())
}

#[test]
fn a_test_fills_the_store_and_reads_it_back() {
    let app = app().with_save("coins", &7);
    let mut session = Session::new(&app).unwrap();
    session.step(&[Event::Press(Key::L.into()), Event::Press(Key::S.into())]).unwrap();
    let saves = &session.setup().saves;
    assert_eq!((saves.load("coins"), saves.load::<u32>("other")), (Ok(Some(8)), Ok(None)));
    assert!(session.warnings().is_empty());
    assert_eq!(
        Session::new(&app).unwrap().setup().saves.load("coins"),
        Ok(Some(7)),
        "sessions share nothing"
    );
}

#[test]
fn a_players_save_outlives_the_run() {
    on_disk(|folder| {
        fs::remove_dir(folder).unwrap();
        assert_eq!(play(app(), &[Key::L]).game().coins, Ok(None));
        assert!(!folder.exists());
        play(app(), &[Key::S, Key::S]);
        let rig = play(app(), &[Key::L, Key::S]);
        assert!(rig.runner.session().warnings().is_empty());
        assert_eq!(names(folder), [".lock", "coins.json", "coins.json.backup-1", "coins.json.backup-2"]);
        assert_eq!(read(folder.join("coins.json")), "3\n");

        fs::write(folder.join("coins.json"), "\u{feff}\r\n41\r\n").unwrap();
        assert_eq!(play(app(), &[Key::L, Key::S]).game().coins, Ok(Some(42)));
        assert!(names(folder).iter().all(|name| !name.contains("kept")));
    });
}

#[test]
fn no_other_run_touches_the_disk() {
    on_disk(|folder| {
        let (file, replay) = (folder.join("coins.json"), folder.with_file_name("typed.replay"));
        fs::write(&file, "41").unwrap();
        fs::write(&replay, "replay 1\n1 +l +s\n9 end").unwrap();
        let runs = [
            options(|options| options.ticks = Some(9)),
            options(|options| options.headless = true),
            options(|options| options.replay = Some(replay)),
        ];
        let apps = runs.map(|run| app().options(run)).into_iter().chain([app().with_save("other", &0)]);
        let mut stores: Vec<_> =
            apps.map(|app| backend::Runner::new(app).unwrap().session().setup().saves.clone()).collect();
        stores.push(Session::new(&app()).unwrap().setup().saves.clone());
        for saves in stores {
            assert_eq!(saves.load::<u32>("coins"), Ok(None));
            saves.save("coins", &1);
        }
        assert_eq!((names(folder).len(), read(file)), (1, "41".into()));
    });
}

#[test]
fn each_damaged_save_is_reported_and_kept() {
    on_disk(|folder| {
        let file = folder.join("coins.json");
        for bytes in [&b"{\"coins\": 4"[..], b"", b"\"\xe9\""] {
            let _ = fs::remove_file(folder.join("coins.json.backup-1"));
            fs::write(&file, bytes).unwrap();
            let mut rig = play(app(), &[Key::L]);
            assert!(rig.game().coins.as_ref().unwrap_err().to_string().starts_with("coins.json: "));
            assert!(rig.runner.session().warnings()[0].starts_with(file.to_str().unwrap()));
            assert_eq!(fs::read(&file).unwrap(), bytes);
            tap(&mut rig, &[Key::S, Key::S]);
            assert_eq!(
                (fs::read(folder.join("coins.json.kept-1")).unwrap(), read(&file)),
                (bytes.into(), "2\n".into())
            );
        }
        assert_eq!(read(folder.join("coins.json.kept-3")), "{\"coins\": 4");
    });
}

#[test]
fn a_save_is_kept_if_it_was_never_loaded_and_old_drafts_are_swept_away() {
    on_disk(|folder| {
        for (name, text) in
            [("coins.json", "41"), ("coins.json.1234.tmp", "4"), ("coins.json.damaged-1", "[")]
        {
            fs::write(folder.join(name), text).unwrap();
        }
        play(app(), &[Key::S]);
        assert_eq!(read(folder.join("coins.json.kept-1")), "41");
        assert!(!folder.join("coins.json.1234.tmp").exists() && folder.join("coins.json.damaged-1").exists());
    });
}

#[test]
fn a_save_that_was_unreadable_at_the_start_is_not_replaced_unasked() {
    on_disk(|folder| {
        // A folder in its place is unreadable on every platform, and to every user.
        let file = folder.join("coins.json");
        fs::create_dir(&file).unwrap();
        let [mut early, mut late] = [(); 2].map(|()| Rig::new(Miser::app().saves("purse")));
        assert_eq!(early.runner.save_notice(), Some(SaveNotice::Unreadable));
        save_faults::play(&mut early, &[Key::C, Key::S]);
        assert!(file.is_dir());
        answer(&mut early, true);
        assert!(folder.join("coins.json.kept-1").is_dir() && read(&file) == "1\n");

        fs::write(&file, "41").unwrap();
        save_faults::play(&mut late, &[Key::C, Key::S]);
        assert_eq!((late.runner.save_notice(), read(&file)), (Some(SaveNotice::Changed), "41".into()));
        answer(&mut late, false);
        assert_eq!(late.game().coins, 41);
    });
}

#[test]
fn a_write_that_is_refused_for_a_moment_goes_through_later() {
    on_disk(|folder| {
        let mut rig = Rig::new(Miser::app().saves("purse"));
        let in_the_way = folder.join("coins.json.tmp");
        fs::create_dir(&in_the_way).unwrap();
        save_faults::play(&mut rig, &[Key::C, Key::S]);
        assert_eq!(rig.runner.save_notice(), Some(SaveNotice::Blocked));
        fs::remove_dir(in_the_way).unwrap();
        save_faults::wait(&mut rig, 3);
        assert_eq!(read(folder.join("coins.json")), "1\n");
    });
}

#[test]
fn names_that_differ_only_in_case_have_files_that_differ_in_more() {
    on_disk(|folder| {
        fs::write(folder.join("Anna.json"), "1").unwrap();
        let saves = Rig::new(app()).game().saves.clone();
        assert_eq!((saves.load("Anna"), saves.load::<u32>("anna")), (Ok(Some(1)), Ok(None)));
        saves.save("anna", &2);
        saves.save("ANNA", &3);
        let folded: BTreeSet<String> = names(folder).iter().map(|name| name.to_lowercase()).collect();
        assert_eq!(folded.len(), names(folder).len());

        let mut rig = Rig::new(app());
        assert_eq!(
            ["Anna", "anna", "ANNA"].map(|name| rig.game().saves.load(name).unwrap()),
            [1, 2, 3].map(Some)
        );
        assert!(rig.runner.export_saves().unwrap().1.contains(r#""anna": "2\n""#));
    });
}

#[test]
fn a_disk_fault_is_printed_once_and_changes_no_tick() {
    let printed = on_disk(|folder| {
        fs::remove_dir(folder).unwrap();
        fs::write(folder, "in the way").unwrap();
        assert_eq!(play(app(), &[Key::S, Key::S, Key::S, Key::L]).game().coins, Ok(Some(3)));
    });
    assert!(printed.is_none_or(|printed| printed.matches("coins.json: cannot be written").count() == 1));
}

#[test]
fn a_name_cannot_leave_the_folder() {
    on_disk(|folder| {
        let saves = Rig::new(app()).game().saves.clone();
        let absolute = folder.with_file_name("out").display().to_string();
        for name in ["../out", "..\\out", "a/b", "..", "", "c:out", "nul", "a\nb", &absolute] {
            saves.save(name, &1);
            assert!(saves.load::<u32>(name).unwrap_err().to_string().contains("cannot name a save"));
            assert!(matches!(Session::new(&unnamed().saves(name)), Err(Error::Usage(_))));
            assert!(matches!(Session::new(&app().with_save(name, &1)), Err(Error::Usage(_))));
        }
        assert_eq!((names(folder.parent().unwrap()), names(folder).len()), (vec!["purse".into()], 0));
    });
}

#[test]
fn a_game_that_names_no_folder_still_keeps_its_saves() {
    on_disk(|folder| {
        let rig = play(unnamed(), &[Key::S, Key::S]);
        assert!(matches!(rig.runner.session().warnings(), [warning] if warning.contains("App::saves")));
        assert_eq!(play(unnamed(), &[Key::L]).game().coins, Ok(Some(2)));
        assert!(folder.with_file_name("lutin-game-runner").join("coins.json").is_file());
    });
}

#[test]
fn a_recording_carries_what_was_read_at_the_start() {
    on_disk(|folder| {
        let path = folder.with_file_name("run.replay");
        fs::write(folder.join("unread.json"), "1").unwrap();
        for (bytes, line) in [(&b"41\r\n"[..], r#""41\r\n""#), (b"{ # oh", r#""42\n""#), (b"\xff", r#""""#)] {
            // The second falls back to a backup of the first, and the third has none.
            if line == r#""""# {
                (1..=3).for_each(|age| _ = fs::remove_file(folder.join(format!("coins.json.backup-{age}"))));
            }
            fs::write(folder.join("coins.json"), bytes).unwrap();
            let rig = play(recording_to(&path), &[Key::A, Key::L, Key::S, Key::L]);
            let coins = rig.game().coins.clone();
            close(rig);
            let text = read(&path);
            assert!(text.contains(&format!("\nsave coins {line}\n2 = ")), "{text}");
            assert_eq!(text.matches("save ").count(), 1);
            assert_eq!(replayed(&app().with_save("coins", &9), &text.parse().unwrap()).game().coins, coins);
        }
    });
}

#[test]
fn a_recording_has_the_save_that_led_to_a_panic() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("run.replay");
    let run = || {
        let mut rig = Rig::new(recording_to(&path).with_save("coins", &5));
        rig.press(Key::L);
        tap(&mut rig, &[Key::P]);
    };
    assert!(catch_unwind(AssertUnwindSafe(run)).is_err());
    assert!(read(&path).ends_with("save coins \"5\\n\"\n1 panic\n"));
}

#[test]
fn stepping_back_starts_from_the_same_saves_and_writes_nothing() {
    on_disk(|folder| {
        let (file, path) = (folder.join("coins.json"), folder.with_file_name("run.replay"));
        fs::write(&file, "10").unwrap();
        let mut rig = play(recording_to(&path), &[Key::A, Key::L, Key::S, Key::S, Key::F6]);
        assert_eq!((rig.tick(), &rig.game().coins, read(&file)), (3, &Ok(Some(11)), "12\n".into()));

        // Back to before the read, so that its line is cut off and must be written again.
        tap(&mut rig, &[Key::F6, Key::F6, Key::F5, Key::A, Key::L, Key::S]);
        assert_eq!((&rig.game().coins, read(&file)), (&Ok(Some(11)), "11\n".into()));
        close(rig);
        assert_eq!(replayed(&app(), &Replay::load(&path).unwrap()).game().coins, Ok(Some(11)));
    });
}

#[test]
fn a_save_line_can_be_typed() {
    let typed = "replay 1\n1 +l\nSAVE coins 12 # a dozen".parse().unwrap();
    assert_eq!(replayed(&app(), &typed).game().coins, Ok(Some(12)));
    for (lines, cause) in [
        ("save", "line 2: expected the name of a save"),
        ("save coins", "line 2: expected a name or a value"),
        ("save ../coins 1", "line 2: \"../coins\" cannot name a save"),
        ("save coins 1\nsave coins 2", "line 3: the save was already given"),
    ] {
        let error = format!("replay 1\n{lines}").parse::<Replay>().unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}

/// The sample stands for users' files, and may not change to pass the test.
#[test]
fn the_stored_sample_still_plays_and_keeps_its_saves_when_recorded_again() {
    let stored = PathBuf::from("tests/runner/version-1-saves.replay");
    let replay = Replay::load(&stored).unwrap();
    assert!(replay.is_recording() && replay.warning().is_none());
    assert_eq!(replayed(&app(), &replay).game().coins, Ok(Some(42)));

    let folder = tempfile::tempdir().unwrap();
    let again = folder.path().join("again.replay");
    let run =
        options(|run| (run.replay, run.record, run.ticks) = (Some(stored), Some(again.clone()), Some(4)));
    Rig::new(app().options(run));
    assert_eq!(Replay::load(again).unwrap(), replay);
}
