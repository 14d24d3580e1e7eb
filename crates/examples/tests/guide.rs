//! Plays the programs of the guide, and holds its pictures to what they draw.
#![expect(dead_code, reason = "each program has a `main`")]

#[path = "../guide/animate.rs"]
mod animate;
#[path = "../guide/arcade.rs"]
mod arcade;
#[path = "../guide/camera.rs"]
mod camera;
#[path = "../guide/chase.rs"]
mod chase;
#[path = "../guide/comet.rs"]
mod comet;
#[path = "../guide/controls.rs"]
mod controls;
#[path = "../guide/crowd.rs"]
mod crowd;
#[path = "../guide/from_above.rs"]
mod from_above;
#[path = "../guide/garden.rs"]
mod garden;
#[path = "../guide/jukebox.rs"]
mod jukebox;
#[path = "../guide/lantern.rs"]
mod lantern;
#[path = "../guide/lens.rs"]
mod lens;
#[path = "../guide/patrol.rs"]
mod patrol;
#[path = "../guide/quick_save.rs"]
mod quick_save;
#[path = "action/rig.rs"]
mod rig;
#[path = "../guide/rooms.rs"]
mod rooms;
#[path = "../guide/side_view.rs"]
mod side_view;
#[path = "../guide/talk.rs"]
mod talk;

use lutin::input::Event;
use lutin::prelude::*;
use lutin_testing::Harness;
use rig::{assert_picture, start};

#[test]
fn a_flinch_plays_once() {
    let mut actor = start(animate::app());
    assert_picture(actor.tap(Key::Space).hold(Key::Right).run(130), "animate");
}

#[test]
fn a_jump_leaves_the_ground_and_lands() {
    let mut meadow = start(side_view::app());
    meadow.hold(Key::Right).run(60);
    assert!(meadow.game().body.is_on_ground());

    meadow.hold(Key::Space).run(12);
    assert!(!meadow.game().body.is_on_ground());
    meadow.assert_golden("../../docs/guide/pictures/side_view.png");

    meadow.run_until(90, |game| game.body.is_on_ground());
}

#[test]
fn a_beetle_turns_and_stays_on_its_ledge() {
    let mut patrol = start(patrol::app());
    assert_picture(patrol.run(20), "patrol");
    let island = patrol.game().beetle.body.bounds().max().y;
    patrol.run_until(200, |game| game.beetle.body.velocity.x < 0.0);
    patrol.run_until(200, |game| game.beetle.body.velocity.x > 0.0);
    assert_eq!(patrol.game().beetle.body.bounds().max().y, island);
}

#[test]
fn the_walker_stays_in_the_vault() {
    let mut vault = start(from_above::app());
    assert_picture(vault.hold(Key::Right).run(30).release(Key::Right), "from_above");
    assert!(vault.hold(Key::Down).run(300).game().body.touching().bottom);
}

#[test]
fn the_beetle_goes_round_the_pillars_to_the_mouse() {
    let goal = vec2(560.0, 144.0);
    let mut hunt = start(chase::app());
    assert_picture(hunt.send(Event::MouseMove(goal.as_ivec2())).run(12), "chase");
    hunt.run_until(600, |game| game.body.bounds().center().distance(goal) < 24.0);
}

#[test]
fn the_miner_digs() {
    let mut mine = start(rooms::app());
    mine.hold(Key::X).hold(Key::Down).run(40).release(Key::Down).hold(Key::Right).run(70);
    assert_picture(&mut mine, "rooms");
}

#[test]
fn the_camera_looks_ahead() {
    assert_picture(start(camera::app()).hold(Key::Right).run(60), "camera");
}

#[test]
fn the_lantern_casts_shadows() {
    assert_picture(start(lantern::app()).click(vec2(310.0, 170.0)).run(12), "lantern");
}

#[test]
fn the_lens_follows_the_mouse_and_the_page_quotes_its_shader() {
    assert_picture(start(lens::app()).click(vec2(345.0, 205.0)).run(14), "lens");
    let page = include_str!("../../../docs/guide/shaders.md");
    assert!(page.contains(include_str!("../../../assets/guide/lens.wgsl")));
}

#[test]
fn the_comet_leaves_dust_until_it_is_swept() {
    let mut sky = start(comet::app());
    assert_picture(sky.run(520), "comet");
    assert_eq!(sky.tap(Key::Space).game().dust, KeptLayer::new(uvec2(320, 180)));
}

#[test]
fn a_room_is_paid_for() {
    let mut inn = start(talk::app());
    assert_picture(inn.tap(Key::Space).run(90), "talk");
    assert_eq!(inn.tap(Key::Enter).game().coins, 7);
}

#[test]
fn a_pad_dashes() {
    let mut dot = start(controls::app());
    assert_picture(dot.hold(PadButton::Right).tap(PadButton::South).run(5), "controls");
}

#[test]
fn a_click_rings_over_the_music() {
    let mut jukebox = start(jukebox::app());
    assert_picture(jukebox.run(4).click(vec2(240.0, 100.0)), "jukebox");
    assert_eq!(jukebox.played("platformer/sound/theme.ogg"), [1]);
    assert_eq!(jukebox.played("platformer/sound/coin.wav").len(), 1);
}

#[test]
fn the_garden_is_there_next_time() {
    let mut garden = start(garden::app());
    for place in [vec2(60.0, 120.0), vec2(110.0, 70.0), vec2(190.0, 130.0), vec2(250.0, 60.0)] {
        garden.click(place).run(1);
    }
    let saved: Option<garden::Progress> = garden.saves().load("progress").unwrap();
    let mut again = start(garden::app().with_save("progress", &saved));
    assert_eq!(again.game().progress.flowers.len(), 4);
    assert_picture(&mut again, "garden");
}

#[test]
fn a_quick_save_brings_back_the_place_and_the_step() {
    let mut walk = start(quick_save::app());
    let saved = walk.hold(Key::Right).run(20).tap(Key::S).picture();
    assert!(walk.run(33).picture() != saved);
    assert!(walk.tap(Key::L).picture() == saved);
    assert_eq!((walk.game().place.x, walk.game().hero.clip()), (161.0, Some("walk")));
}

#[derive(serde::Deserialize)]
struct OldGarden {
    flowers: Vec<Vec2>,
}

#[derive(serde::Serialize, serde::Deserialize)]
struct Flower {
    place: Vec2,
    age: u32,
}

fn with_ages(app: App<garden::Garden>) -> App<garden::Garden> {
    let grown = |place| Flower { place, age: 100 };
    app.upgrade_save("progress", 2, move |old: OldGarden| {
        old.flowers.into_iter().map(grown).collect::<Vec<_>>()
    })
}

#[test]
fn an_old_garden_loads_whole_and_can_be_upgraded() {
    Harness::open_saves(garden::app(), "tests/garden-1.0");
    let upgraded = Harness::open_saves(with_ages(garden::app()), "tests/garden-1.0");
    let flowers: Vec<Flower> = upgraded.saves().load("progress").unwrap().unwrap();
    assert!(matches!(flowers[..], [Flower { place, age: 100 }] if place == vec2(60.0, 120.0)));
}

#[test]
fn coins_that_touch_turn_red() {
    assert_picture(start(crowd::app()).run(1), "crowd");
}

#[test]
fn a_shot_scores_and_a_coin_that_lands_ends_the_round() {
    use arcade::{Arcade, Screen};

    let is_under_a_coin = |game: &Arcade| {
        let Screen::Playing(round) = game.screens.top() else { return false };
        round.coins.iter().any(|coin| (coin.center().get().x - round.ship.center().get().x).abs() < 4.0)
    };
    let mut run = start(arcade::app());
    run.tap(Key::Enter).run(200).hold(Key::Left).run(50).release(Key::Left);
    run.hold(Key::Right).run_until(100, is_under_a_coin).release(Key::Right);
    run.tap(Key::Space)
        .run_until(60, |game| matches!(game.screens.top(), Screen::Playing(round) if round.score == 1));
    // The second shot misses.
    run.hold(Key::Right).run(8).release(Key::Right);
    assert_picture(run.tap(Key::Space).run(6), "arcade");
    run.run_until(600, |game| matches!(game.screens.top(), Screen::GameOver { score: 1 }));
}
