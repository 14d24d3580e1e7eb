//! What a player of burrow keeps.

use burrow::{Burrow, Cave, Progress};
use lutin::internal::Replay;
use lutin::prelude::*;
use lutin_testing::Harness;
use serde_json::{Value, json};

fn cave(run: &Harness<Burrow>) -> &Cave {
    run.game().cave().expect("the adventure is on")
}

fn saved(run: &Harness<Burrow>, name: &str) -> Progress {
    run.saves().load(name).unwrap().unwrap()
}

fn continued(progress: &Progress) -> Harness<Burrow> {
    Harness::new(burrow::app().with_save("progress", progress).start_in("caves"))
}

/// The whole game's input, up to a tick.
fn play_until(run: &mut Harness<Burrow>, last: u64) {
    let replay = Replay::load("tests/whole-game.replay").unwrap();
    for tick in run.tick() + 1..=last.min(replay.last_tick()) {
        replay.events(tick).iter().for_each(|&event| _ = run.send(event));
        run.run(1);
    }
}

/// The walls and the entities of every room.
fn contents(world: &World) -> Vec<(Vec<u32>, Vec<String>)> {
    let mut world = world.clone();
    let contents_of = |room| {
        let map = world.enter(room).unwrap();
        let walls = map.cells().points().map(|cell| map.value("Walls", cell)).collect();
        (walls, map.objects().into_iter().map(|entity| entity.iid).collect())
    };
    (0..9).map(contents_of).collect()
}

#[test]
fn closing_the_game_at_any_moment_loses_nothing() {
    let mut run = Harness::new(burrow::app());
    for tick in (500..5800).step_by(211) {
        play_until(&mut run, tick);
        let mut closed = run.game().clone();
        closed.before_exit();
        let again = continued(&saved(&run, "progress"));
        let state = |cave: &Cave| (cave.hero.health, json!(cave.progress.bag), contents(&cave.world));
        assert!(state(cave(&again)) == state(cave(&run)), "tick {tick}");
        assert!(cave(&again).hero.center().distance(cave(&run).hero.center()) < 0.01, "tick {tick}");
    }
}

/// The samples are as the first release of burrow wrote them, and may not change.
#[test]
fn the_first_releases_saves_go_on_where_they_were() {
    let mut run = Harness::new(burrow::app());
    for (folder, tick) in [("midway", 3638), ("with-ember", 5548)] {
        let mut old = Harness::open_saves(burrow::app(), format!("tests/old-saves/{folder}"));
        old.tap(Key::Enter).run(70).picture();
        play_until(&mut run, tick);
        assert_eq!(json!(cave(&old).progress.bag), json!(cave(&run).progress.bag));
        assert!(contents(&cave(&old).world) == contents(&cave(&run).world));
        assert_eq!(Some(cave(&old).hero.body.bounds().feet()), cave(&old).progress.lamp);
        assert_eq!(old.warnings(), [""; 0]);

        let saved_anew = saved(old.exit(), "progress");
        assert!(contents(&cave(&continued(&saved_anew)).world) == contents(&cave(&run).world));
    }
}

#[test]
fn the_ending_is_saved() {
    let mut run = Harness::new(burrow::app());
    play_until(&mut run, u64::MAX);
    let progress = saved(&run, "progress");
    assert!(progress.is_hearth_lit);
    let mut again = continued(&progress);
    let start = cave(&again).hero.center();
    assert!(cave(again.hold(Key::Down).run(20)).hero.center().y > start.y, "no talk begins by itself");
}

#[test]
fn a_new_game_is_asked_for_twice_and_leaves_a_way_back() {
    let mut run = Harness::open_saves(burrow::app(), "tests/old-saves/with-ember");
    run.tap(Key::Down).tap(Key::Enter).run(2).assert_golden("tests/asking.png");
    run.tap(Key::Enter).run(2);
    assert_eq!(run.saves().load::<Value>("slot"), Ok(None));

    run.tap(Key::Down).tap(Key::Enter).run(2).tap(Key::Down).tap(Key::Enter).run(2);
    run.type_text("Bo").tap(Key::Enter).run(80).tap(Key::Escape).run(2);
    assert_eq!(cave(&run).progress.name, "Bo");
    run.tap(Key::Escape).run(1).tap(Key::Up).tap(Key::Enter).run(45).assert_golden("tests/two-games.png");
    run.tap(Key::Down).tap(Key::Enter).run(70);
    assert!(cave(&run).progress.bag.has_ember && saved(&run, "progress-2").name == "Bo");
}

#[test]
fn a_hero_whose_place_is_now_a_wall_wakes_in_the_open() {
    let home = cave(&Harness::new(burrow::app().start_in("caves"))).hero.center();
    let corner =
        Assets::folder("assets").world("caves.ldtk").unwrap().room("Hearth").unwrap().position + 12.0;
    let progress = Progress { place: Some(corner), lamp: Some(Vec2::splat(1e6)), ..Progress::default() };
    assert_eq!(cave(&continued(&progress)).hero.center(), home);
}

#[test]
fn enter_goes_on_in_a_talk_and_the_screen_then_names_the_keys() {
    let mut run = Harness::new(burrow::app().start_in("caves"));
    for _ in 0..8 {
        run.tap(Key::Enter).run(1);
    }
    let start = cave(&run).hero.center();
    assert!(cave(run.hold(Key::Right).run(10)).hero.center().x > start.x);
    run.assert_golden("tests/controls.png");
}

#[test]
fn the_line_of_controls_follows_the_options_and_the_device() {
    let line = |run: &mut Harness<Burrow>| {
        let picture = run.picture();
        // The bright pixels at the bottom, where all else is dimmed by the pause.
        let is_bright = |at: &IVec2| picture.pixel(*at).is_some_and(|color| color.r > 200);
        IRect::new(0, 324, 640, 36).points().filter(is_bright).collect::<Vec<_>>()
    };
    let mut run = Harness::new(burrow::app().start_in("caves"));
    for _ in 0..8 {
        run.tap(Key::Enter).run(1);
    }
    let in_english = line(run.tap(Key::Escape).run(2));
    run.tap(Key::Down).tap(Key::Enter).run(1).tap(Key::Right);
    let in_french = line(run.tap(Key::Escape).run(2));
    let for_a_pad = line(run.tap(PadButton::Down).run(2));
    assert!(!in_french.is_empty() && in_french != in_english && for_a_pad != in_french);
    assert_eq!(line(run.tap(Key::Up).run(2)), in_french);
}
