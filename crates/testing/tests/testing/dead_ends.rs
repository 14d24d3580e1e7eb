//! The search for dead ends, on small levels with pits.

use std::path::Path;

use lutin_core::map::Tiles;
use lutin_core::*;
use lutin_runner::*;
use lutin_testing::Harness;

use crate::harness::failure;

/// In pixels. A jump rises 88 pixels, which is more than five cells and less than six.
const CELL: f32 = 16.0;
const ROWS: u32 = 32;
/// The row that the level's rim is in.
const RIM: i32 = 8;
const DYING_TICKS: u32 = 40;

/// How many cells below the rim the ground of each column lies. The hero starts on the left, and the goal is on the right.
type Ground = Vec<i32>;
/// Out of the map.
const BOTTOMLESS: i32 = 100;

/// Runs of columns: how many, and how deep.
fn ground(runs: &[(usize, i32)]) -> Ground {
    runs.iter().flat_map(|&(columns, depth)| vec![depth; columns]).collect()
}

fn pit(depth: i32) -> Ground {
    ground(&[(8, 0), (4, depth), (8, 0)])
}

#[derive(Clone, Copy, PartialEq)]
enum Twist {
    None,
    /// After a fall out of the map the hero is not brought back.
    OneLife,
    /// The hero starts twelve columns from the goal, and after a fall is brought back at the far left.
    FarLamp,
    /// In a pit, a jump works only from four pixels of the floor, and on one tick in eight.
    HardExit,
    /// A jump from the first column is the last one that works.
    LegsJam,
    /// After each jump the next has to wait for half a minute.
    LegsTire,
}

#[derive(Clone)]
struct Pits {
    map: Map,
    hero: Body,
    legs: PlatformerController,
    twist: Twist,
    has_jumped: bool,
    /// Jumping works from this tick on.
    rested_at: u64,
    ticks_fallen_out: u32,
}

fn new_hero() -> Body {
    Body::new(Rect::standing(vec2(56.0, RIM as f32 * CELL), vec2(12.0, 24.0)))
}

impl Pits {
    fn new(ground: &Ground, twist: Twist) -> Self {
        let is_solid = |cell: IVec2| cell.y >= RIM + ground[cell.x as usize];
        let tiles =
            Tiles::from_fn(uvec2(ground.len() as u32, ROWS), |cell| is_solid(cell).then(|| Tile::new(0)));
        let mut map = Map::from_tiles(&Sheet::new([Image::filled(16, 16, Color::WHITE)]), tiles);
        map.layers[0].name = "solid".into();
        let legs = PlatformerController::default();
        let mut hero = new_hero();
        if twist == Twist::FarLamp {
            hero = Body::new(Rect { min: vec2(map.bounds().max().x - 12.0 * CELL, 104.0), ..hero.bounds() });
        }
        Self { map, hero, legs, twist, has_jumped: false, rested_at: 0, ticks_fallen_out: 0 }
    }

    /// In cells below the rim.
    fn depth(&self) -> f32 {
        self.hero.bounds().max().y / CELL - RIM as f32
    }

    fn is_home(&self) -> bool {
        self.hero.is_on_ground() && self.hero.bounds().min.x > self.map.bounds().max().x - 2.0 * CELL
    }

    fn can_jump(&self, tick: &Tick) -> bool {
        let is_in_pit = self.twist == Twist::HardExit && self.depth() > 1.0;
        let is_just_right =
            (150.0..154.0).contains(&self.hero.bounds().min.x) && tick.number().is_multiple_of(8);
        tick.number() >= self.rested_at && (!is_in_pit || is_just_right)
    }
}

impl Game for Pits {
    fn update(&mut self, tick: &mut Tick) {
        let jumps = tick.input.pressed(Key::Space) && self.can_jump(tick);
        let intent = Intent::new(tick.input.direction(Key::ARROWS), jumps, true);
        self.has_jumped = self.legs.update(&mut self.hero, intent, &self.map, tick).jumped;
        self.hero.clamp(Rect::new(0.0, -1000.0, self.map.bounds().size.x, 2000.0));
        match self.twist {
            Twist::LegsJam if self.has_jumped && self.hero.bounds().min.x < CELL => self.rested_at = u64::MAX,
            Twist::LegsTire if self.has_jumped => self.rested_at = tick.number() + 1800,
            _ => {}
        }

        self.ticks_fallen_out += u32::from(self.hero.bounds().min.y > self.map.bounds().max().y);
        if self.ticks_fallen_out == DYING_TICKS && self.twist != Twist::OneLife {
            (self.hero, self.ticks_fallen_out) = (new_hero(), 0);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        canvas.rect(self.hero, Color::WHITE);
    }

    fn stage(&self) -> Stage {
        Stage::new(64, 64, 60)
    }
}

fn explorer() -> Explorer<Pits> {
    let situation = |game: &Pits| {
        (game.ticks_fallen_out == 0).then(|| Situation::new("pits", game.hero.bounds().center()))
    };
    Explorer::new(situation)
        .one_of([Key::Left, Key::Right])
        .one_of([Key::Space])
        .goal(Pits::is_home)
        .budget(30_000)
}

fn jumping_explorer() -> Explorer<Pits> {
    explorer().always_possible("the hero can jump", |game| game.has_jumped)
}

fn app(ground: Ground, twist: Twist, explorer: Explorer<Pits>) -> App<Pits> {
    App::new(move |_| Ok(Pits::new(&ground, twist))).explorer(explorer)
}

fn report(app: App<Pits>, folder: &Path) -> String {
    failure(|| Harness::explore(app, folder))
}

#[track_caller]
fn assert_passes(app: App<Pits>) {
    let folder = tempfile::tempdir().unwrap();
    assert!(Harness::explore(app, folder.path()).game().is_home());
}

#[test]
fn a_pit_that_is_too_deep_is_one_dead_end_with_a_short_replay() {
    // From six cells down, a jump brings the hero's middle above the rim.
    for depth in [6, 12] {
        let folder = tempfile::tempdir().unwrap();
        let report = report(app(pit(depth), Twist::None, explorer()), folder.path());
        assert!(report.starts_with("the explorer met a dead end\n"), "{report}");
        assert!(report.contains("no way found towards the goal, from ["), "{report}");

        let path = folder.path().join("dead-end-1.replay");
        let stuck = Harness::replay(app(pit(depth), Twist::None, explorer()), &path);
        assert_eq!(stuck.game().depth(), depth as f32);
        assert!(stuck.tick() < 120, "{report}");
        let replay = std::fs::read_to_string(path).unwrap();
        assert!(replay.matches(" +").count() <= 2 && replay.contains("# no way found"), "{replay}");
    }
}

#[test]
fn two_pits_are_two_dead_ends_and_a_seed_gives_the_same_ones() {
    let two_pits = ground(&[(8, 0), (4, 7), (10, 0), (4, 9), (8, 0)]);
    let [first, second] = [(); 2].map(|()| {
        let folder = tempfile::tempdir().unwrap();
        let report = report(app(two_pits.clone(), Twist::None, explorer()).seed(5), folder.path());
        assert!(report.starts_with("the explorer met 2 dead ends\n"), "{report}");
        ["dead-end-1.replay", "dead-end-2.replay"]
            .map(|name| std::fs::read(folder.path().join(name)).unwrap())
    });
    assert!(first == second && first[0] != first[1]);
}

#[test]
fn a_pit_that_can_be_left_is_none_and_an_old_report_goes() {
    let folder = tempfile::tempdir().unwrap();
    let old = folder.path().join("dead-end-1.replay");
    std::fs::write(&old, "of an earlier search").unwrap();
    Harness::explore(app(pit(5), Twist::None, jumping_explorer()), folder.path());
    assert!(!old.exists());
}

#[test]
fn a_pit_that_is_hard_to_leave_is_none() {
    assert_passes(app(pit(5), Twist::HardExit, jumping_explorer()));
}

#[test]
fn falling_to_ones_death_is_none() {
    for twist in [Twist::None, Twist::OneLife] {
        assert_passes(app(pit(BOTTOMLESS), twist, jumping_explorer()));
    }
}

#[test]
fn a_drop_that_leads_on_is_none() {
    assert_passes(app(ground(&[(8, 0), (8, 10), (8, 20)]), Twist::None, jumping_explorer()));
}

#[test]
fn a_wide_area_that_counts_as_one_place_is_none() {
    let situation = |game: &Pits| {
        let point = Some(game.hero.bounds().center()).filter(|point| point.x > 960.0 * CELL);
        (game.ticks_fallen_out == 0).then(|| Situation::new("pits", point.unwrap_or_default()))
    };
    let explorer = Explorer::new(situation).one_of([Key::Left, Key::Right]).one_of([Key::Space]);
    let level = ground(&[(1000, 0), (4, BOTTOMLESS), (7, 0)]);
    assert_passes(app(level, Twist::FarLamp, explorer.goal(Pits::is_home).budget(30_000)));
}

#[test]
fn a_game_may_allow_them() {
    assert_passes(app(pit(12), Twist::None, explorer().allow_dead_ends()));
}

#[test]
fn a_move_that_is_lost_for_good_is_found_though_the_goal_does_not_need_it() {
    let jamming = || app(ground(&[(60, 0)]), Twist::LegsJam, jumping_explorer());
    let folder = tempfile::tempdir().unwrap();
    let report = report(jamming(), folder.path());
    assert!(report.starts_with("the explorer met a dead end\n"), "{report}");
    assert!(report.contains(r#"no way found back to "the hero can jump""#), "{report}");

    let stuck = Harness::replay(jamming(), folder.path().join("dead-end-1.replay"));
    assert!(stuck.game().rested_at == u64::MAX && stuck.tick() < 120, "{report}");
}

#[test]
fn a_move_that_is_slow_to_come_back_is_not_lost() {
    assert_passes(app(ground(&[(20, 0)]), Twist::LegsTire, jumping_explorer().budget(1_000)));
}

#[test]
fn a_panic_in_the_games_own_question_is_a_fault() {
    let explorer = explorer().always_possible("anything", |_| panic!("a bad question")).budget(3_000);
    let folder = tempfile::tempdir().unwrap();
    let report = report(app(pit(0), Twist::None, explorer), folder.path());
    assert!(
        report.starts_with("the explorer met a fault\n") && report.contains("a bad question"),
        "{report}"
    );
}
