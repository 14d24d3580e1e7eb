//! The debug keys, and GIF export.

use std::cell::Cell;
use std::time::Duration;

use lutin_core::*;
use lutin_formats::Assets;
use lutin_runner::internal::*;
use lutin_runner::{App, Game, Stage};

use crate::rig::{Probe, Rig, headless, ms, options, tap};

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

#[test]
fn a_gif_has_the_runs_pictures_and_its_pace() {
    let folder = tempfile::tempdir().unwrap();
    headless(Probe::app(), |options| {
        options.gif = Some(folder.path().join("run.gif"));
        options.ticks = Some(10);
    })
    .unwrap();
    let sheet = Assets::folder(folder.path()).sheet("run.gif").unwrap();
    let dot =
        |frame: &Frame| (0..320).filter(|&x| frame.pixel(ivec2(x, 0)) != Color::BLACK).collect::<Vec<_>>();
    assert_eq!(sheet.frames().iter().flat_map(dot).collect::<Vec<_>>(), [0, 8, 16, 24, 32, 40]);
    assert!(sheet.clip("default").unwrap().steps().all(|(_, hold)| hold == Hold::Millis(40)));
}

thread_local! {
    /// A clock that only [`Busy`] moves.
    static WORK_CLOCK: Cell<Duration> = const { Cell::new(Duration::ZERO) };
}

/// Its updates take 2 ms and 6 ms in turn, and its drawing 1 ms.
struct Busy;

impl Game for Busy {
    fn update(&mut self, tick: &mut Tick) {
        WORK_CLOCK.set(WORK_CLOCK.get() + ms(2 + tick.number() % 2 * 4));
    }

    fn draw(&self, _: &mut Canvas) {
        WORK_CLOCK.set(WORK_CLOCK.get() + ms(1));
    }

    fn stage(&self) -> Stage {
        Stage::new(320, 180, 50)
    }
}

#[test]
fn f8_shows_what_update_draw_and_paint_cost_without_the_recording() {
    let folder = tempfile::tempdir().unwrap();
    let recording = options(|options| options.record = Some(folder.path().join("run.replay")));
    let mut rig = Rig::new(App::new(|_| Ok(Busy)).dev_tools().options(recording));
    rig.runner.set_clock(|| WORK_CLOCK.get());
    tap(&mut rig, Key::F8);
    assert!(!rig.runner.debug_text().contains("update"));
    for _ in 0..200 {
        rig.after(20);
    }
    let text = rig.runner.debug_text();
    let rest = "ms, worst 6.00\ndraw 1.00 ms, worst 1.00\npaint 0.00 ms, worst 0.00\n";
    // A second may hold one more of either kind of update.
    let has_mean = |mean: &&str| text.contains(&format!("update {mean} {rest}"));
    assert!(["3.99", "4.00", "4.01"].iter().any(has_mean), "{text}");
}
