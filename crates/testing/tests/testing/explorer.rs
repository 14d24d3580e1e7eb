//! The search, on a game of one hard jump.

use std::panic::catch_unwind;

use lutin_core::map::Tiles;
use lutin_core::*;
use lutin_runner::*;
use lutin_testing::Harness;

use crate::harness::failure;

/// The pit can be crossed only by a full jump from its last few pixels. Cells are 16 pixels wide.
const FLOOR: &[u8] = b"###########........####";

#[derive(Clone, Copy, PartialEq)]
enum Trap {
    None,
    InUpdate,
    InDraw,
    Failure,
}

#[derive(Clone)]
struct Leap {
    map: Map,
    hero: Body,
    legs: PlatformerController,
    trap: Trap,
    saves: Saves,
}

impl Leap {
    fn is_across(&self) -> bool {
        self.hero.is_on_ground() && self.hero.bounds().min.x > 320.0
    }
}

impl Game for Leap {
    fn update(&mut self, tick: &mut Tick) {
        let intent = Intent::new(tick.input.direction(Key::ARROWS), tick.input.pressed(Key::Space), true);
        self.legs.update(&mut self.hero, intent, &self.map, tick);
        assert!(!self.is_across() || self.trap != Trap::InUpdate, "a trap at {}", self.hero.bounds().min);
        if self.is_across() && self.trap == Trap::Failure {
            tick.fail("the next level is missing");
        }

        // Each moment that the search goes back to has the saves of that moment.
        let saved: Option<u64> = self.saves.load("tick").unwrap();
        assert_eq!(saved.unwrap_or(0), (tick.number() - 1) / 16 * 16);
        if tick.number().is_multiple_of(16) {
            self.saves.save("tick", &tick.number());
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        assert!(!self.is_across() || self.trap != Trap::InDraw, "a trap in the picture");
        canvas.rect(self.hero, Color::WHITE);
    }

    fn stage(&self) -> Stage {
        Stage::new(64, 64, 60)
    }
}

fn situation(leap: &Leap) -> Option<Situation> {
    let point = leap.hero.bounds().center();
    (point.y < 160.0).then(|| Situation::new("../a pit", point).with(leap.is_across()))
}

fn app(trap: Trap, explorer: Explorer<Leap>) -> App<Leap> {
    let build = move |setup: &Setup| {
        let tiles = Tiles::from_fn(uvec2(23, 8), |cell| {
            (cell.y == 7 && FLOOR[cell.x as usize] == b'#').then(|| Tile::new(0))
        });
        let mut map = Map::from_tiles(&Sheet::new([Image::filled(16, 16, Color::WHITE)]), tiles);
        map.layers[0].name = "solid".into();
        let hero = Body::new(Rect::new(8.0, 100.0, 12.0, 12.0));
        Ok(Leap { map, hero, legs: PlatformerController::default(), trap, saves: setup.saves.clone() })
    };
    App::new(build).explorer(explorer.one_of([Key::Left, Key::Right]).one_of([Key::Space]).budget(150_000))
}

#[test]
fn the_way_to_the_goal_has_no_needless_input() {
    let folder = tempfile::tempdir().unwrap();
    let leap =
        Harness::explore(app(Trap::None, Explorer::new(situation).goal(Leap::is_across)), folder.path());
    assert!(leap.game().is_across());
    // 313 pixels at 4 a tick.
    assert!((79..=90).contains(&leap.tick()), "{}", leap.tick());
    let replay = std::fs::read_to_string(folder.path().join("goal.replay")).unwrap();
    assert!(replay.matches(" +").count() <= 3, "{replay}");
    assert!(folder.path().join("reached----a-pit.png").exists());
}

#[test]
fn a_panic_behind_a_hard_jump_is_found_once_and_plays_again() {
    for (trap, message) in [(Trap::InUpdate, "a trap at"), (Trap::InDraw, "a trap in the picture")] {
        let folder = tempfile::tempdir().unwrap();
        let report = failure(|| Harness::explore(app(trap, Explorer::new(situation)), folder.path()));
        assert!(report.starts_with("the explorer met a fault") && report.contains(message), "{report}");

        let path = folder.path().join("panic-1.replay");
        let panic =
            catch_unwind(|| drop(Harness::replay(app(trap, Explorer::new(situation)), path))).unwrap_err();
        let text = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref().copied());
        assert!(text.unwrap().contains(message));
    }
}

#[test]
fn a_games_own_failure_is_a_fault() {
    let folder = tempfile::tempdir().unwrap();
    let report = failure(|| Harness::explore(app(Trap::Failure, Explorer::new(situation)), folder.path()));
    assert!(report.contains("error-1.replay") && report.contains("the next level is missing"), "{report}");
    let again = failure(|| {
        Harness::replay(app(Trap::Failure, Explorer::new(situation)), folder.path().join("error-1.replay"))
    });
    assert!(again.contains("the next level is missing"), "{again}");
}

#[test]
fn a_search_that_could_not_see_anything_does_not_pass() {
    let folder = tempfile::tempdir().unwrap();
    let report = failure(|| Harness::explore(app(Trap::None, Explorer::new(|_| None)), folder.path()));
    assert!(report.starts_with("nothing to explore"), "{report}");
}
