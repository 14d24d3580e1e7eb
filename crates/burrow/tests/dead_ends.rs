//! The mole is never stuck: after each kind of talk, and wherever the explorer gets to.

use std::borrow::Borrow;
use std::panic::catch_unwind;

use burrow::{Burrow, Cave, Progress};
use lutin::input::Event;
use lutin::prelude::*;
use lutin_testing::Harness;

/// Values of the layer "Walls".
const ICE: u32 = 3;
const DOOR: u32 = 4;
/// In pixels.
const CELL: f32 = 16.0;

type Run = Harness<Burrow>;

fn cave(run: &Run) -> &Cave {
    run.game().cave().expect("the adventure is on")
}

fn talk(run: &Run) -> Option<&str> {
    cave(run).lines_heard().map(|(talk, _)| talk)
}

fn swings(run: &Run) -> usize {
    run.played("sound/swipe.ogg").len()
}

/// Continues a save in which the mole stands at a point, and turns it.
fn standing(middle: Vec2, facing: Key) -> Run {
    let mut progress =
        Progress { name: "Pip".into(), lamp: Some(middle + vec2(0.0, 4.0)), ..Progress::default() };
    progress.bag.hearts = 4;
    let mut run = Harness::new(burrow::app().with_save("progress", &progress));
    run.run(1).tap(Key::Enter).run(70).tap(facing).run(5);
    run
}

/// The mole faces the first wall of this kind that has room beside it.
fn facing_wall(kind: u32) -> Run {
    let mut world = Assets::folder("assets").world("caves.ldtk").unwrap();
    let sides =
        [(Key::Down, Vec2::Y), (Key::Right, Vec2::X), (Key::Left, Vec2::NEG_X), (Key::Up, Vec2::NEG_Y)];
    for room in 0..world.rooms().len() {
        world.enter(room).unwrap();
        let bounds = world.rooms()[room].bounds;
        for cell in IRect::from_size((bounds.size / CELL).as_uvec2()).points() {
            let middle = bounds.min + (cell.as_vec2() + 0.5) * CELL;
            let is_wall = |(_, side): &&(Key, Vec2)| world.value("Walls", middle + *side * CELL) == kind;
            if let Some(&(key, _)) = sides.iter().find(is_wall).filter(|_| world.value("Walls", middle) == 0)
            {
                return standing(middle, key);
            }
        }
    }
    panic!("no wall has the value {kind}");
}

/// Taps as a player does, with the key down for several ticks, until the talk is over.
fn hear_out(run: &mut Run) {
    for _ in 0..20 {
        if talk(run).is_some() {
            run.hold(Key::Space).run(8).release(Key::Space).run(30);
        }
    }
    assert_eq!(talk(run), None, "the talk does not end");
}

#[track_caller]
fn assert_digs_after(run: &mut Run, name: &str) {
    assert_eq!(talk(run.run(20)), Some(name));
    hear_out(run);
    let swings_before = swings(run);
    // Away from a friend, or the key would begin another talk.
    run.hold(Key::Left).run(if name == "gran" { 30 } else { 0 }).release(Key::Left);
    assert_eq!(swings(run.tap(Key::Space)), swings_before + 1);
}

#[test]
fn the_mole_digs_after_a_locked_door() {
    assert_digs_after(facing_wall(DOOR).tap(Key::Space), "locked");
}

#[test]
fn the_mole_digs_after_ice() {
    assert_digs_after(facing_wall(ICE).tap(Key::Space), "ice");
}

#[test]
fn the_mole_digs_after_a_talk_that_begins_in_a_swing() {
    let mut world = Assets::folder("assets").world("caves.ldtk").unwrap();
    let home = world.room("Hearth").unwrap().id;
    world.enter(home).unwrap();
    let gran = world.objects(home).into_iter().find(|entity| entity.class == "Friend").unwrap().position;

    // It swings with its back to her, turns round, and speaks.
    let mut run = standing(gran + vec2(0.0, 18.0), Key::Down);
    run.tap(Key::Space).tap(Key::Up).run(1);
    assert!(cave(&run).hero.is_swinging());
    assert_digs_after(run.tap(Key::Space), "gran");
}

#[test]
fn the_key_that_ends_a_talk_does_not_strike_the_door_again() {
    let mut run = facing_wall(DOOR);
    run.tap(Key::Space).run(600);
    assert_eq!(talk(&run), Some("locked"));
    run.hold(Key::Space).run(60);
    assert_eq!((talk(&run), swings(&run)), (None, 1));
}

#[test]
#[ignore = "takes minutes"]
fn the_explorer_finishes_burrow() {
    let folder = concat!(env!("CARGO_TARGET_TMPDIR"), "/burrow");
    let run = Harness::explore(burrow::app().start_in("caves"), folder);
    assert!(run.game().ending().is_some_and(|progress| progress.bag.has_ember));
}

/// Burrow with a fault: once a talk has cut a swing short, the key that digs works only in talks, until the mole faints.
#[derive(Clone)]
struct Jamming {
    game: Burrow,
    /// What the game is shown of the keys.
    input: Input,
    is_jammed: bool,
}

impl Borrow<Burrow> for Jamming {
    fn borrow(&self) -> &Burrow {
        &self.game
    }
}

impl Game for Jamming {
    fn update(&mut self, tick: &mut Tick) {
        let Some(cave) = self.game.cave() else { return };
        let is_talking = cave.lines_heard().is_some();
        self.is_jammed |= is_talking && cave.hero.is_swinging();
        self.is_jammed &= cave.hero.health > 0;

        let mut events = Vec::new();
        for key in Key::ARROWS.into_iter().chain([Key::Space]) {
            let works = key != Key::Space || is_talking || !self.is_jammed;
            match (self.input.held(key), works && tick.input.held(key)) {
                (false, true) => events.push(Event::Press(key.into())),
                (true, false) => events.push(Event::Release(key.into())),
                _ => {}
            }
        }
        self.input.advance(&events);
        self.game.update(&mut Tick::new(tick.number(), tick.rate(), &self.input));
    }

    fn draw(&self, _: &mut Canvas) {}

    fn stage(&self) -> Stage {
        self.game.stage()
    }
}

fn jamming() -> App<Jamming> {
    App::new(|setup| Ok(Jamming { game: Burrow::new(setup)?, input: Input::default(), is_jammed: false }))
        .assets(Assets::folder("assets"))
        .scenes(["caves"])
        .start_in("caves")
        .explorer(burrow::explorer().budget(200_000))
}

#[test]
#[ignore = "takes minutes"]
fn the_explorer_finds_a_mole_that_cannot_dig() {
    let folder = concat!(env!("CARGO_TARGET_TMPDIR"), "/jamming");
    let failure = catch_unwind(|| drop(Harness::explore(jamming(), folder))).unwrap_err();
    let report = failure.downcast_ref::<String>().unwrap();
    assert_eq!(report.matches(r#"no way found back to "the mole can dig""#).count(), 1, "{report}");

    let run = Harness::replay(jamming(), format!("{folder}/dead-end-1.replay"));
    assert!(run.game().is_jammed && run.tick() < 1200, "{report}");
}
