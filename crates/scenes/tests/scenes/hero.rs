use lutin::prelude::*;

use crate::support::{self, *};

/// Each arrow, its way and its first frame.
const ARROWS: [(Key, Vec2, usize); 4] = [
    (Key::Up, Vec2::NEG_Y, 0),
    (Key::Right, Vec2::X, 2),
    (Key::Down, Vec2::Y, 4),
    (Key::Left, Vec2::NEG_X, 6),
];

#[test]
fn it_waits_in_the_centre_on_frame_0() {
    let mut play = support::start("hero");
    for _ in 0..8 {
        let hero = play.actor("hero");
        assert_eq!((hero.center(), hero.frame), (vec2(400.0, 300.0), 0));
        play.run(1);
    }
}

#[test]
fn an_arrow_moves_it_10_on_two_frames_of_hold_3_and_it_rests_on_the_first() {
    for (key, way, first) in ARROWS {
        let mut play = support::start("hero");
        let start = play.hold(key).actor("hero").at();
        for tick in 0..10 {
            let hero = play.run(1).actor("hero");
            assert_eq!(
                (hero.at(), hero.frame),
                (start + way * 10.0 * (tick + 1) as f32, first + tick / 3 % 2)
            );
        }
        play.release(key);
        for _ in 0..7 {
            let hero = play.run(1).actor("hero");
            assert_eq!((hero.at(), hero.frame), (start + way * 100.0, first));
        }
    }
}

#[test]
fn two_arrows_add_up_or_cancel_and_it_faces_the_later() {
    for (earlier, one, _) in ARROWS {
        for (later, other, first) in ARROWS.into_iter().filter(|&(later, ..)| later != earlier) {
            let mut play = support::start("hero");
            let before = play.hold(earlier).run(2).actor("hero");
            let after = play.hold(later).run(1).actor("hero");
            assert_eq!((after.at() - before.at(), after.frame), (10.0 * (one + other), first));
        }
    }
}

#[test]
fn it_stays_on_the_canvas() {
    let mut play = support::start("hero");
    assert_eq!(play.hold(Key::Left).hold(Key::Up).run(90).actor("hero").at(), Vec2::ZERO);
    let hero =
        play.release(Key::Left).release(Key::Up).hold(Key::Right).hold(Key::Down).run(90).actor("hero");
    assert_eq!(hero.at() + hero.size(), vec2(800.0, 600.0));
}

#[test]
fn m_cycles_the_key_from_black_to_none_to_one_of_its_own_colours() {
    let (mut play, file, ground) =
        (support::start("hero"), image("hero/hero0.bmp"), image("hero/ground.png"));
    let at = play.actor("hero").at();
    let behind = ground.crop(IRect { min: at.as_ivec2(), size: file.size() });
    assert!(behind.pixels().iter().all(|color| color.r > color.g && color.r > color.b), "the ground is red");
    let keyed = |key| {
        let mut expected = ground.clone();
        stamp(&mut expected, &file, at, key);
        expected
    };
    assert_shows(&play.picture(), &keyed(Some(Color::BLACK)));
    assert_shows(&play.tap(Key::M).picture(), &keyed(None));

    let picture = play.tap(Key::M).picture();
    let hole = differences(&picture, &keyed(None)).into_iter().find(|&point| !in_caption(point)).unwrap();
    let own = file.pixel(hole - at.as_ivec2()).unwrap();
    assert_ne!(own, Color::BLACK);
    assert_shows(&picture, &keyed(Some(own)));
    assert_shows(&play.tap(Key::M).picture(), &keyed(Some(Color::BLACK)));
}
