//! The programs for crowds and for maps made in code.

#[expect(dead_code, reason = "its `main` is not called")]
#[path = "../../guide/cave.rs"]
mod cave;
#[expect(dead_code, reason = "its `main` is not called")]
#[path = "../../guide/horde.rs"]
mod horde;

use lutin::crowd::{Circle, FlowField, Regions};
use lutin::input::Event;
use lutin::prelude::*;

use crate::rig::{assert_picture, start};

fn slimes_near_hero(game: &horde::Horde) -> usize {
    let near = Circle::new(game.hero.bounds().center(), 60.0);
    game.slimes.iter().filter(|slime| near.hits(&slime.body)).count()
}

fn gems(map: &Map) -> Vec<IVec2> {
    map.cells().points().filter(|&cell| map.tile("gems", cell).is_some()).collect()
}

#[test]
fn slimes_surround_the_hero_until_a_blast_clears_them() {
    let mut run = start(horde::app());
    let place = run.game().hero.position.get();
    let game = run.run(900).game();
    assert!(slimes_near_hero(game) > 100, "{}", slimes_near_hero(game));
    assert!(game.hero.position.get().distance(place) < 1.0);
    assert!(game.slimes.iter().all(|slime| !Solids::new(&game.map).overlaps(slime.body.bounds())));

    let game = run.hold(Key::Space).run(1).game();
    assert_eq!(slimes_near_hero(game), 0);
    assert!(game.score > 100);
}

#[test]
fn a_beam_cuts_through_the_horde() {
    let mut run = start(horde::app());
    run.run(330).send(Event::MouseMove(ivec2(620, 230))).hold(MouseButton::Left).run(2);
    assert!(run.game().score > 5);
    assert_picture(&mut run, "horde");
}

#[test]
fn every_cave_is_new_and_its_gems_can_be_reached() {
    let mut run = start(cave::app());
    assert_picture(&mut run, "cave");
    for _ in 0..50 {
        let before = gems(&run.game().map);
        let game = run.tap(Key::Space).run(1).game();
        let (regions, miner) = (Regions::of(&game.map), game.map.cell_at(game.miner.bounds().center()));
        let gems = gems(&game.map);
        assert!(gems.len() == 12 && gems != before);
        assert!(gems.iter().all(|&gem| regions.connects(miner, gem)));
    }
}

#[test]
fn the_miner_gathers_every_gem() {
    let mut run = start(cave::app());
    let mut field = FlowField::new();
    for _ in 0..5000 {
        let cave::Cave { map, miner, .. } = run.game();
        field.update(map, gems(map).into_iter().map(|gem| map.cell_bounds(gem).center()));
        let way = field.direction(miner.bounds().center());
        for (key, part) in [(Key::Left, -way.x), (Key::Right, way.x), (Key::Up, -way.y), (Key::Down, way.y)] {
            if part > 0.1 {
                run.hold(key)
            } else {
                run.release(key)
            };
        }
        run.run(1);
    }
    assert_eq!(gems(&run.game().map), []);
}
