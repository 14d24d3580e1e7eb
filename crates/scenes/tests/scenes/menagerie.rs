use lutin::prelude::*;

use crate::support::{self, *};

/// Name, frame size, frames, columns, start, dx and hold, in the order of drawing.
const CAST: [(&str, Vec2, usize, usize, Vec2, f32, usize); 6] = [
    ("dragon", vec2(128.0, 64.0), 6, 3, vec2(500.0, 0.0), -5.0, 6),
    ("fish", vec2(64.0, 32.0), 3, 3, vec2(300.0, 400.0), 3.0, 9),
    ("crab", vec2(64.0, 32.0), 4, 4, vec2(300.0, 212.0), 2.0, 21),
    ("bee", vec2(50.0, 40.0), 6, 6, vec2(100.0, 122.0), -3.0, 9),
    ("mosquito", vec2(50.0, 40.0), 6, 6, vec2(500.0, 70.0), 4.0, 3),
    ("snake", vec2(100.0, 50.0), 7, 4, vec2(350.0, 200.0), -2.0, 5),
];

#[test]
fn each_creature_animates_moves_and_wraps() {
    for (name, size, frames, _, mut at, dx, hold) in CAST {
        let mut play = support::start("menagerie");
        for tick in 0..800 {
            let actor = play.actor(name);
            assert_eq!(
                (actor.at(), actor.size(), actor.frame),
                (at, size, tick / hold % frames),
                "{name} {tick}"
            );
            at.x = match at.x + dx {
                x if x + size.x < 0.0 => 640.0,
                x if x > 640.0 => -size.x,
                x => x,
            };
            play.run(1);
        }
    }
}

#[test]
fn the_picture_is_the_backdrop_then_the_keyed_creatures_in_order() {
    let mut play = support::start("menagerie");
    for _ in 0..12 {
        let mut expected = image("menagerie/backdrop.png");
        for (name, size, _, columns, ..) in CAST {
            let actor = play.actor(name);
            let frame = frame(&image(&format!("menagerie/{name}.png")), size, columns, actor.frame);
            stamp(&mut expected, &frame, actor.at(), frame.pixel(IVec2::ZERO));
        }
        assert_eq!(differences(&play.picture(), &expected).first(), None);
        play.run(11);
    }
}
