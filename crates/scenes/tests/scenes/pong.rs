use std::collections::BTreeSet;

use lutin::prelude::*;

use crate::support::{self, *};

#[test]
fn a_ball_is_added_in_the_centre_every_60_ticks_up_to_20() {
    let mut play = support::start("pong");
    for tick in 1..1400 {
        let balls = play.run(1).actors("ball");
        assert_eq!(balls.len(), (tick / 60).min(20), "tick {tick}");
        if tick % 60 == 0 && tick <= 1200 {
            assert_eq!(balls.last().unwrap().center(), vec2(400.0, 300.0));
        }
    }
}

#[test]
fn balls_fly_at_speed_4_and_reflect_off_all_four_walls() {
    let mut play = support::start("pong");
    let (mut before, mut velocities, mut walls) = (Vec::<Actor>::new(), Vec::new(), BTreeSet::new());
    for _ in 0..2000 {
        let after = play.run(1).actors("ball");
        for (index, (was, is)) in before.iter().zip(&after).enumerate() {
            if index == velocities.len() {
                let velocity = is.at() - was.at();
                assert!((velocity.length() - 4.0).abs() < 0.001 && velocity.abs().min_element() > 0.0);
                velocities.push(velocity);
            }
            let (mut expected, room) = (was.at() + velocities[index], vec2(800.0, 600.0) - is.size());
            for axis in 0..2 {
                let wall = expected[axis].clamp(0.0, room[axis]);
                if wall != expected[axis] {
                    walls.insert((axis, wall == 0.0));
                    expected[axis] = 2.0 * wall - expected[axis];
                    velocities[index][axis] *= -1.0;
                }
                assert!((0.0..=room[axis]).contains(&is.at()[axis]));
            }
            assert_near(is.at(), expected);
        }
        before = after;
    }
    assert_eq!(walls.len(), 4);
    assert!(velocities.windows(2).all(|pair| pair[0].abs() != pair[1].abs()));
}

#[test]
fn each_ball_is_the_one_keyed_picture_with_a_tint_from_50_to_254() {
    let (mut play, file) = (support::start("pong"), image("pong/ball.bmp"));
    let mut tints = BTreeSet::new();
    for count in 1..=20 {
        let empty = play.run(59).picture();
        let area = IRect { min: play.run(1).actors("ball")[count - 1].at().as_ivec2(), size: file.size() };
        let shown = play.picture().crop(area);
        let pixels = || file.pixels().iter().zip(shown.pixels());
        if count == 1 {
            assert!(
                pixels().zip(empty.crop(area).pixels()).all(|((&own, is), was)| own != MAGENTA || is == was)
            );
        }
        tints.insert([0, 1, 2].map(|channel| {
            let of = |color: &Color| f32::from([color.r, color.g, color.b][channel]);
            let fits = |tint: &u8| {
                let mut solid = pixels().filter(|&(&own, _)| own != MAGENTA);
                solid.all(|(own, is)| (of(own) * f32::from(*tint) / 255.0 - of(is)).abs() <= 0.5)
            };
            (50..=254).find(fits).expect("a tint in range")
        }));
    }
    assert_eq!(tints.len(), 20);
    assert!(tints.iter().flatten().any(|&tint| tint < 75) && tints.iter().flatten().any(|&tint| tint > 230));
}

#[test]
fn space_starts_a_match_whose_side_walls_are_goals() {
    let mut play = support::start("pong");
    assert!(play.run(1200).actors("paddle").is_empty());
    assert_eq!(play.tap(Key::Space).actors("paddle").len(), 2);
    play.hold(Key::W).hold(Key::Up);
    let mut score = play.state().score;
    for _ in 0..300 {
        let (before, after) = (play.actors("ball"), play.run(1).actors("ball"));
        for (was, is) in before.iter().zip(&after).filter(|(was, is)| was.at().distance(is.at()) > 4.01) {
            assert!(was.x < 4.0 || was.x + was.w > 796.0, "{was:?}");
            assert_eq!(is.center(), vec2(400.0, 300.0));
            score[usize::from(was.x < 400.0)] += 1;
        }
        assert_eq!(play.state().score, score);
    }
    assert!(score.iter().all(|&goals| goals > 0), "{score:?}");
}

#[test]
fn the_computer_returns_a_lone_ball() {
    let mut returns = 0;
    for seed in 0..8 {
        let mut play = support::start_with("pong", seed, &[]);
        play.tap(Key::Space).run(59);
        let xs: Vec<_> = (0..120).map(|_| play.run(1).actor("ball").x).collect();
        returns += xs.windows(3).filter(|x| (x[1] - x[0]) * (x[2] - x[1]) < 0.0).count();
        assert_eq!(play.state().score, [0, 0]);
    }
    assert!(returns > 0);
}

#[test]
fn the_computer_plays_a_side_until_its_keys_are_touched() {
    for (side, up, down) in [(0, Key::W, Key::S), (1, Key::Up, Key::Down)] {
        let mut play = support::start("pong");
        let moves = |play: &mut Play| {
            let heights: Vec<_> = (0..300).map(|_| play.run(1).actors("paddle")).collect();
            [side, 1 - side].map(|side| heights.iter().any(|paddles| paddles[side].y != heights[0][side].y))
        };
        assert_eq!(moves(play.tap(Key::Space).run(200)), [true, true]);
        assert_eq!(moves(play.tap(up)), [false, true]);
        assert_eq!(play.hold(up).run(90).actors("paddle")[side].y, 0.0);
        let paddle = &play.release(up).hold(down).run(90).actors("paddle")[side];
        assert_eq!(paddle.y + paddle.h, 600.0);
    }
}
