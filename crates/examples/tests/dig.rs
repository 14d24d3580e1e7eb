//! The example `dig`, played.

#[expect(dead_code, reason = "its `main` is not called")]
#[path = "../dig.rs"]
mod dig;

use dig::{AIR, BRICK, EARTH, GROUND, Mine};
use lutin::prelude::*;
use lutin_testing::Harness;

fn room(mine: &Mine) -> &str {
    &mine.world.room_at(mine.body.bounds().center()).unwrap().name
}

fn picture(map: &Map) -> Image {
    lutin::bake(map.bounds().size.as_uvec2(), |canvas| canvas.map(map)).unwrap()
}

#[test]
fn the_tiles_that_the_mine_stores_are_those_of_its_rules() {
    let mut world = Harness::new(dig::app()).game().world.clone();
    for room in 0..world.rooms().len() {
        let stored = world.enter(room).unwrap();
        let mut auto_tiled = stored.clone();
        auto_tiled.run_rules();
        assert!(picture(stored) == picture(&auto_tiled), "room {room}");
    }
}

#[test]
fn a_wall_is_built_stops_the_miner_and_is_dug_away() {
    let mut game = Harness::new(dig::app());
    let ahead = game.game().body.bounds().center() + vec2(16.0, 0.0);
    game.tap(Key::C).hold(Key::Right).run(30);
    assert_eq!(game.game().world.value(GROUND, ahead), BRICK);
    assert_eq!(game.game().body.bounds().max().x, 128.0);
    game.tap(Key::X).run(40);
    assert_eq!(game.game().world.value(GROUND, ahead), AIR);
    assert!(game.game().body.bounds().min.x > 128.0);
}

#[test]
fn a_shaft_leads_to_the_room_below_and_is_still_there_after_a_long_way() {
    let mut game = Harness::new(dig::app());
    let below = game.game().body.bounds().center() + vec2(0.0, 16.0);
    assert_eq!(game.game().world.value(GROUND, below), EARTH);
    game.hold(Key::Down).hold(Key::X).run(400).release(Key::Down);
    assert_eq!(room(game.game()), "Mushroom_grotto");

    game.hold(Key::Right).run(2000);
    assert_eq!(room(game.game()), "Crystal_vault");
    let mut world = game.game().world.clone();
    assert!(world.map(0).is_none());
    world.enter(0).unwrap();
    assert_eq!(world.value(GROUND, below), AIR);
}

#[test]
fn grass_that_was_cut_or_planted_in_an_auto_layer_stays_so_after_a_save() {
    let mut world = Harness::new(dig::app()).game().world.clone();
    let original = world.enter(0).unwrap().clone();
    let tufts: Vec<IVec2> =
        original.cells().points().filter(|&cell| original.tile("Grass", cell).is_some()).collect();
    for seed in 0..20 {
        let mut rng = Rng::new(seed);
        let mut map = original.clone();
        // Digging before a cut must not undo it, and digging after one may grow the grass again.
        let tuft = *rng.pick(&tufts).unwrap();
        for _ in 0..6 {
            map.set_value(GROUND, tuft + ivec2(rng.range(-2..=2), 2), *rng.pick(&[AIR, EARTH]).unwrap());
            map.set_tile("Grass", tuft + ivec2(rng.range(-2..=2), 0), None);
        }
        map.set_tile("Grass", tuft, None);
        map.set_tile("Grass", ivec2(3, 1), original.tile("Grass", tuft));

        let mut loaded = original.clone();
        assert!(loaded.apply_edits(&map.edits_since(&original)));
        assert!(picture(&loaded) == picture(&map), "seed {seed}");
        assert_eq!(loaded.tile("Grass", tuft), None);
    }
}
