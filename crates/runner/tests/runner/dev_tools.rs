//! Debug keys, hot reload, GIF export, and recordings that outlive their game.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;

use lutin_core::*;
use lutin_formats::Assets;
use lutin_runner::internal::*;
use lutin_runner::*;

use crate::rig::{Probe, Rig, options};

fn tap<G: Game>(rig: &mut Rig<G>, key: Key) {
    rig.press(key);
    rig.release(key);
    rig.after(20);
}

fn headless<G: Game>(app: App<G>, change: impl FnOnce(&mut Options)) -> Result<(), Error> {
    let mut options = options(change);
    options.headless = true;
    backend::launch(app.options(options), |_| unreachable!())
}

#[test]
fn the_debug_keys_are_the_games_own_until_it_opts_in() {
    let mut rig = Rig::new(Probe::app());
    tap(&mut rig, Key::F5);
    assert_eq!(rig.ticks(|input| input.pressed(Key::F5)), [1]);
}

#[test]
fn pause_stops_the_ticks_and_still_sleeps() {
    let mut rig = Rig::new(Probe::app().dev_tools());
    rig.after(100);
    tap(&mut rig, Key::F5);
    assert!(rig.after(3000).next_frame > rig.now);
    assert_eq!(rig.tick(), 5);
    rig.press(Key::Right);
    tap(&mut rig, Key::F7);
    assert_eq!((rig.tick(), rig.ticks(|input| input.held(Key::Right))), (6, vec![6]));
    tap(&mut rig, Key::F5);
    rig.after(40);
    assert_eq!(rig.tick(), 8, "the pause is not caught up");
}

#[test]
fn stepping_back_plays_the_input_again_and_the_recording_follows() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("run.replay");
    let mut rig =
        Rig::new(Probe::app().dev_tools().options(options(|options| options.record = Some(path.clone()))));
    rig.after(40);
    rig.press(Key::A);
    rig.after(40);
    rig.release(Key::A);
    rig.press(Key::B);
    rig.after(40);
    (0..3).for_each(|_| tap(&mut rig, Key::F6));
    assert_eq!((rig.tick(), rig.ticks(|input| input.held(Key::A))), (3, vec![3]));
    tap(&mut rig, Key::F7);
    assert_eq!(rig.ticks(|input| input.held(Key::A)), [3, 4], "forwards is what had happened");

    // Going on replaces the future, with the keys as they are now.
    rig.release(Key::B);
    rig.press(Key::C);
    tap(&mut rig, Key::F5);
    rig.after(40);
    assert_eq!(
        [Key::A, Key::B, Key::C].map(|key| rig.ticks(|input| input.held(key))),
        [vec![3, 4], vec![], vec![5, 6]]
    );
    tap(&mut rig, Key::Q);
    assert_eq!(Replay::load(&path).unwrap().last_tick(), 7);
    headless(Probe::app(), |options| options.replay = Some(path)).unwrap();
}

#[test]
fn the_figures_are_on_the_screen_but_not_in_the_picture() {
    let mut rig = Rig::new(Probe::app().dev_tools());
    let lit = |rig: &Rig<Probe>| rig.renderer.pixels().1.iter().filter(|&&pixel| pixel == [255; 4]).count();
    tap(&mut rig, Key::F8);
    assert!(lit(&rig) > 100);
    tap(&mut rig, Key::F8);
    assert_eq!(lit(&rig), 1);
}

/// Shows the first number of a matrix, and panics on X.
struct Level(i32);

impl Game for Level {
    fn update(&mut self, tick: &mut Tick) {
        assert!(!tick.input.pressed(Key::X), "the game's own bug");
    }

    fn draw(&self, _: &mut Canvas) {}
}

fn level(folder: &Path) -> App<Level> {
    let build = |setup: &Setup| Ok(Level(setup.assets.matrix("level.csv")?.get(0, IVec2::ZERO).unwrap()));
    App::new(build).assets(Assets::folder(folder)).hot_reload()
}

/// Saves the level, lets the runner notice, and says what is shown and whether an error is.
fn save(rig: &mut Rig<Level>, folder: &Path, text: &str) -> (i32, bool) {
    std::fs::write(folder.join("level.csv"), text).unwrap();
    (0..3).for_each(|_| _ = rig.after(200));
    (rig.game().0, rig.renderer.pixels().1[0] != [0, 0, 0, 255])
}

#[test]
fn hot_reload_takes_a_good_save_and_shows_a_broken_one() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("level.csv"), "1").unwrap();
    let mut rig = Rig::new(level(folder.path()));
    assert_eq!(save(&mut rig, folder.path(), "2,2"), (2, false));
    assert_eq!(save(&mut rig, folder.path(), "3,3\n3"), (2, true));
    assert_eq!(save(&mut rig, folder.path(), ""), (2, true));
    assert_eq!(save(&mut rig, folder.path(), "4,4\n4,4"), (4, false));
}

#[test]
fn hot_reload_is_off_while_recording_or_replaying() {
    let folder = tempfile::tempdir().unwrap();
    let (folder, typed) = (folder.path(), folder.path().join("typed.replay"));
    std::fs::write(&typed, "replay 1\n999 end").unwrap();
    for options in [
        options(|options| options.record = Some(folder.join("r"))),
        options(|options| options.replay = Some(typed)),
    ] {
        std::fs::write(folder.join("level.csv"), "1").unwrap();
        assert_eq!(save(&mut Rig::new(level(folder).options(options)), folder, "2,2"), (1, false));
    }
}

#[test]
fn a_recording_survives_a_panic_and_plays_into_it() {
    let folder = tempfile::tempdir().unwrap();
    let (folder, path) = (folder.path(), folder.path().join("crash.replay"));
    std::fs::write(folder.join("level.csv"), "1").unwrap();
    let played = catch_unwind(AssertUnwindSafe(|| {
        let mut rig = Rig::new(level(folder).options(options(|options| options.record = Some(path.clone()))));
        rig.after(100);
        tap(&mut rig, Key::X);
    }));
    assert!(played.is_err());
    assert_eq!(
        Replay::load(&path).unwrap().warning().unwrap(),
        "the recording is cut short: the game panicked at tick 7"
    );
    let again =
        catch_unwind(AssertUnwindSafe(|| headless(level(folder), |options| options.replay = Some(path))));
    assert_eq!(again.unwrap_err().downcast_ref::<&str>(), Some(&"the game's own bug"));
}

#[test]
fn a_game_that_does_not_start_leaves_an_old_recording_alone() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("old.replay");
    std::fs::write(&path, "precious").unwrap();
    let result = headless(level(folder.path()), |options| {
        (options.record, options.ticks) = (Some(path.clone()), Some(1))
    });
    assert!(matches!(result, Err(Error::Load(_))));
    assert_eq!(std::fs::read_to_string(path).unwrap(), "precious");
}

#[test]
fn a_gif_has_the_runs_pictures_and_its_pace() {
    let folder = tempfile::tempdir().unwrap();
    headless(Probe::app(), |options| {
        (options.gif, options.ticks) = (Some(folder.path().join("run.gif")), Some(10))
    })
    .unwrap();
    let sheet = Assets::folder(folder.path()).sheet("run.gif").unwrap();
    let dot =
        |frame: &Frame| (0..320).filter(|&x| frame.pixel(ivec2(x, 0)) != Color::BLACK).collect::<Vec<_>>();
    assert_eq!(sheet.frames().iter().flat_map(dot).collect::<Vec<_>>(), [0, 8, 16, 24, 32, 40]);
    assert!(sheet.clip("default").unwrap().steps().all(|(_, hold)| hold == Hold::Millis(40)));
}
