//! What a player sees, and keeps, when a save fails, is damaged or is changed by another tab.

use lutin_core::input::SaveFault;
use lutin_core::*;
use lutin_runner::backend::WindowEvent;
use lutin_runner::internal::*;
use lutin_runner::*;

use crate::rig::{Rig, options, tap};
use crate::site::{self, ROOM, open_tab, put, stored};

/// It loads at the start and on L. C earns a coin, S saves, N saves NaN and Q quits.
pub struct Miser {
    pub coins: u32,
    saves: Saves,
    faults: Vec<Option<SaveFault>>,
    arrivals: u32,
}

impl Miser {
    pub fn app() -> App<Self> {
        App::new(|setup| {
            let saves = setup.saves.clone();
            let coins = saves.load("coins").unwrap_or_default().unwrap_or(0);
            Ok(Self { coins, saves, faults: vec![None], arrivals: 0 })
        })
    }
}

impl Game for Miser {
    fn update(&mut self, tick: &mut Tick) {
        self.coins += u32::from(tick.input.pressed(Key::C));
        if tick.input.pressed(Key::L) {
            self.coins = self.saves.load("coins").unwrap().unwrap();
        }
        if tick.input.pressed(Key::S) {
            self.saves.save("coins", &self.coins);
        }
        if tick.input.pressed(Key::N) {
            self.saves.save("coins", &f32::NAN);
        }
        if tick.input.pressed(Key::Q) {
            tick.quit();
        }
        self.faults.push(tick.input.save_fault());
        self.faults.dedup();
        self.arrivals += u32::from(tick.input.saved_elsewhere());
    }

    fn draw(&self, _: &mut Canvas) {}

    fn stage(&self) -> Stage {
        Stage::new(320, 180, 50)
    }

    fn checksum(&self, state: &mut Checksum) {
        state.bytes(format!("{} {:?} {}", self.coins, self.faults, self.arrivals));
    }

    fn before_exit(&mut self) {
        self.saves.save("coins", &self.coins);
    }

    fn save_notice(&self, notice: SaveNotice) -> &str {
        if notice == SaveNotice::Full { "No room!" } else { notice.english() }
    }
}

pub fn play(rig: &mut Rig<Miser>, keys: &[Key]) {
    keys.iter().for_each(|&key| tap(rig, key));
}

pub fn wait(rig: &mut Rig<Miser>, seconds: u64) {
    (0..10 * seconds).for_each(|_| _ = rig.after(100));
}

/// Gives the first answer to the question, or the second. Returns whether the game then ends.
pub fn answer(rig: &mut Rig<Miser>, is_second: bool) -> bool {
    wait(rig, 1);
    if is_second {
        tap(rig, Key::Down);
    }
    rig.press(Key::Enter);
    rig.release(Key::Enter);
    rig.after(20).quit
}

fn shown(rig: &mut Rig<Miser>) -> Image {
    (&mut rig.renderer as &mut dyn render::Renderer).read_image().unwrap()
}

#[test]
fn an_idle_tab_erases_nothing_and_then_loads_what_the_other_saved() {
    put("coins.json", "5\n");
    let (mut idle, mut busy) = (open_tab(Miser::app()), open_tab(Miser::app()));
    play(&mut busy, &[Key::C, Key::C, Key::S]);
    play(&mut idle, &[Key::S]);
    idle.runner.may_be_ended().unwrap();
    assert_eq!((stored("coins.json"), idle.runner.save_notice()), ("7".into(), None));

    wait(&mut idle, 3);
    play(&mut idle, &[Key::L, Key::C, Key::S]);
    assert_eq!((stored("coins.json"), idle.runner.save_notice()), ("8".into(), None));
}

#[test]
fn a_tab_that_has_fallen_behind_asks_and_loses_neither_save() {
    for replaces in [false, true] {
        site::clear();
        put("coins.json", "5\n");
        let (mut behind, mut ahead) = (open_tab(Miser::app()), open_tab(Miser::app()));
        play(&mut ahead, &[Key::C, Key::C, Key::S]);
        play(&mut behind, &[Key::C, Key::S]);
        assert_eq!(behind.runner.save_notice(), Some(SaveNotice::Changed));

        // A player who is still hammering a key answers nothing, and the game waits.
        let tick = behind.tick();
        (0..100).for_each(|_| tap(&mut behind, Key::Space));
        assert_eq!((behind.runner.save_notice(), behind.tick()), (Some(SaveNotice::Changed), tick));
        assert_eq!([stored("coins.json"), stored("coins.json.unsaved")], ["7", "6"]);

        answer(&mut behind, replaces);
        play(&mut behind, &[Key::C, Key::S]);
        let expected = if replaces { ["7", "7"] } else { ["8", "6"] };
        assert_eq!([stored("coins.json"), stored("coins.json.kept-1")], expected);
        assert_eq!((behind.game().coins, behind.runner.save_notice()), (8 - u32::from(replaces), None));
    }
}

#[test]
fn another_tabs_save_is_kept_though_the_game_has_glanced_at_it() {
    let mut rig = open_tab(Miser::app());
    put("coins.json", "5");
    wait(&mut rig, 3);
    rig.game().saves.load::<u32>("coins").unwrap();
    play(&mut rig, &[Key::C, Key::S]);
    assert_eq!([stored("coins.json"), stored("coins.json.kept-1")], ["1", "5"]);
}

#[test]
fn a_save_that_was_changed_from_outside_does_not_cost_the_last_good_one() {
    let mut rig = open_tab(Miser::app());
    play(&mut rig, &[Key::C, Key::C, Key::S]);
    put("coins.json", " 2 \r\n");
    play(&mut rig, &[Key::C, Key::S]);
    assert_eq!(
        (stored("coins.json"), rig.runner.save_notice()),
        ("3".into(), None),
        "white space is no change"
    );

    put("coins.json", "0");
    play(&mut open_tab(Miser::app()), &[Key::C, Key::S]);
    assert_eq!([1, 2, 3].map(|age| stored(&format!("coins.json.backup-{age}"))), ["1", "0", "3"]);
}

#[test]
fn a_question_about_one_save_costs_no_progress_in_another() {
    let answers: [fn(&mut Rig<Miser>); 2] =
        [|rig| _ = answer(rig, false), |rig| rig.runner.may_be_ended().unwrap()];
    for (coins, leave) in (1..).zip(answers) {
        let mut rig = open_tab(Miser::app());
        let saves = rig.game().saves.clone();
        saves.load::<u32>("volume").unwrap();
        put("volume.json", &format!("{coins}0"));
        saves.save("volume", &5);
        play(&mut rig, &[Key::C]);
        assert_eq!(rig.runner.save_notice(), Some(SaveNotice::Changed));
        leave(&mut rig);
        assert_eq!([stored("coins.json"), stored("volume.json")], [format!("{coins}"), format!("{coins}0")]);
    }
}

#[test]
fn full_storage_is_shown_heard_and_tried_again() {
    put("coins.json", "9\n");
    let mut rig = open_tab(Miser::app());
    let blank = shown(&mut rig);
    ROOM.set(2);
    play(&mut rig, &[Key::C, Key::S]);
    assert_eq!((stored("coins.json"), rig.runner.save_notice()), ("9".into(), Some(SaveNotice::Full)));
    lutin_testing::assert_golden(&shown(&mut rig), "tests/runner/save-notice.png");
    assert!(rig.runner.export_saves().unwrap().1.contains("10"), "an export has what could not be stored");
    wait(&mut rig, 8);
    assert_eq!(rig.runner.save_notice(), Some(SaveNotice::Unsaved));

    ROOM.set(100);
    wait(&mut rig, 3);
    assert_eq!((stored("coins.json"), rig.runner.save_notice()), ("10".into(), Some(SaveNotice::SavedAgain)));
    wait(&mut rig, 8);
    assert_eq!(rig.game().faults, [None, Some(SaveFault::Full), None]);
    assert_eq!(shown(&mut rig), blank);
}

#[test]
fn backups_give_up_their_room_to_the_save() {
    let mut rig = open_tab(Miser::app());
    play(&mut rig, &[Key::C; 9]);
    play(&mut rig, &[Key::S]);
    ROOM.set(4);
    play(&mut rig, &[Key::C, Key::S]);
    assert_eq!((stored("coins.json"), rig.runner.save_notice()), ("10".into(), None));
}

#[test]
fn nan_is_a_fault_until_the_next_good_save() {
    let mut rig = open_tab(Miser::app());
    play(&mut rig, &[Key::C, Key::S, Key::N]);
    assert_eq!((stored("coins.json"), rig.runner.save_notice()), ("1".into(), Some(SaveNotice::Invalid)));
    play(&mut rig, &[Key::S, Key::A]);
    let mut harness = lutin_testing::Harness::new(Miser::app());
    harness.tap(Key::N).tap(Key::S).run(1);
    assert_eq!([&rig.game().faults, &harness.game().faults], [&[None, Some(SaveFault::Invalid), None]; 2]);
}

#[test]
fn a_recording_plays_the_same_through_faults_and_another_tabs_saves() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("run.replay");
    let mut rig = open_tab(Miser::app().options(options(|options| options.record = Some(path.clone()))));
    put("coins.json", "99\n");
    wait(&mut rig, 3);
    ROOM.set(3);
    play(&mut rig, &[Key::L, Key::C, Key::S, Key::A]);
    ROOM.set(100);
    wait(&mut rig, 3);
    rig.runner.may_be_ended().unwrap();
    rig.runner.event(WindowEvent::Close);
    assert!(rig.after(0).quit);

    let text = std::fs::read_to_string(&path).unwrap();
    for words in ["replay 3\n", " save coins \"99\\n\"\n", " unsaved full\n", " saved\n", " exit\n"] {
        assert!(text.contains(words), "{words}");
    }
    let played = lutin_testing::Harness::replay(Miser::app(), &path);
    assert_eq!((played.game().coins, played.game().arrivals), (100, 1));
    let error = text.replace("replay 3", "replay 2").parse::<Replay>().unwrap_err();
    assert!(error.to_string().contains("`save` needs `replay 3`"), "{error}");
}

#[test]
fn the_game_has_a_last_chance_however_it_ends() {
    let endings: [fn(&mut Rig<Miser>); 3] = [
        |rig| rig.runner.may_be_ended().unwrap(),
        |rig| tap(rig, Key::Q),
        |rig| {
            rig.runner.event(WindowEvent::Close);
            assert!(rig.after(0).quit);
        },
    ];
    for (coins, end) in (1..).zip(endings) {
        let mut rig = open_tab(Miser::app());
        play(&mut rig, &[Key::C]);
        end(&mut rig);
        assert_eq!(stored("coins.json"), format!("{coins}"));
    }
}

#[test]
fn a_window_stays_open_to_say_that_the_last_save_failed() {
    ROOM.set(0);
    let closed = || {
        let mut rig = open_tab(Miser::app());
        play(&mut rig, &[Key::C]);
        rig.runner.event(WindowEvent::Close);
        assert!(!rig.after(0).quit && rig.runner.save_notice() == Some(SaveNotice::Full));
        rig
    };
    assert!(answer(&mut closed(), true));
    let mut rig = closed();
    rig.runner.event(WindowEvent::Close);
    assert!(rig.after(0).quit);

    let mut rig = closed();
    assert!(!answer(&mut rig, false));
    rig.after(20);
    lutin_testing::assert_golden(&shown(&mut rig), "tests/runner/save-question.png");
    ROOM.set(100);
    assert!(answer(&mut rig, false) && stored("coins.json") == "1");
}

#[test]
fn a_damaged_save_gives_way_to_its_newest_good_backup_in_bounded_room() {
    for _ in 0..4 {
        play(&mut open_tab(Miser::app()), &[Key::C, Key::S, Key::C, Key::S]);
    }
    for (file, coins) in [("coins.json", 8), ("coins.json.backup-1", 6), ("coins.json.backup-2", 4)] {
        put(file, "{ oh");
        let rig = open_tab(Miser::app());
        assert_eq!((rig.game().coins, rig.runner.save_notice()), (coins, Some(SaveNotice::Restored)));
    }
    put("coins.json.backup-3", "");
    assert_eq!(open_tab(Miser::app()).runner.save_notice(), Some(SaveNotice::Damaged));

    for number in 0..20 {
        put("coins.json", &format!("[{number}"));
        play(&mut open_tab(Miser::app()), &[Key::C, Key::S]);
    }
    assert_eq!([1, 2, 3].map(|age| stored(&format!("coins.json.kept-{age}"))), ["[19", "[18", "[17"]);
    assert_eq!((site::files().len(), stored("coins.json")), (7, "20".into()));
}

#[test]
fn a_save_of_a_newer_version_stays_unless_the_player_replaces_it() {
    let newer = r#"{"lutin-version":2,"value":[5,"gold"]}"#;
    put("coins.json", newer);
    put("coins.json.backup-2", "3");
    let mut rig = open_tab(Miser::app());
    assert_eq!((rig.game().coins, rig.runner.save_notice()), (0, Some(SaveNotice::OtherVersion)));
    play(&mut rig, &[Key::C, Key::S]);
    answer(&mut rig, false);
    play(&mut rig, &[Key::C, Key::S]);
    wait(&mut rig, 3);
    assert_eq!((rig.game().coins, rig.runner.save_notice()), (2, Some(SaveNotice::Unsaved)));
    assert_eq!([stored("coins.json"), stored("coins.json.unsaved")], [newer, "2"]);

    let mut rig = open_tab(Miser::app());
    play(&mut rig, &[Key::S]);
    answer(&mut rig, true);
    assert_eq!([stored("coins.json"), stored("coins.json.kept-1")], ["0", newer]);
}

#[test]
fn exported_saves_can_be_imported_and_no_other_file_can() {
    let mut rig = open_tab(Miser::app());
    play(&mut rig, &[Key::C, Key::C]);
    let (name, file) = rig.runner.export_saves().unwrap();
    assert_eq!(name, "game-saves.json");
    assert_eq!(
        file,
        include_str!("exported-saves.json").trim_end().replace('\r', ""),
        "the sample may not change"
    );

    site::clear();
    let mut rig = open_tab(Miser::app());
    play(&mut rig, &[Key::C]);
    let of_other_game = file.replace("\"game\",", "\"other\",");
    for bad in
        [&file[..30], "[]", &of_other_game, &file.replace("coins", "../coins"), &file.replace("2\\n", "{")]
    {
        rig.runner.import_saves(bad.as_bytes()).unwrap();
        assert_eq!((rig.game().coins, rig.runner.save_notice()), (1, Some(SaveNotice::NotImported)), "{bad}");
    }
    rig.runner.import_saves(format!("\u{feff}{}", file.replace('\n', "\r\n")).as_bytes()).unwrap();
    assert_eq!((rig.game().coins, rig.runner.save_notice()), (2, Some(SaveNotice::Imported)));
    assert_eq!([stored("coins.json"), stored("coins.json.kept-1")], ["2", "1"]);

    // Where nothing can be stored, the game still goes on from the file.
    site::clear();
    ROOM.set(0);
    let mut rig = open_tab(Miser::app());
    rig.runner.import_saves(file.as_bytes()).unwrap();
    assert_eq!(rig.game().coins, 2);
}
